#![no_main]

use loshu_fuzz::{answer, check_reading};

libfuzzer_sys::fuzz_target!(|input: &str| {
    check_reading("/magic-squares/count", input);
    answer("/magic-squares/count", input);
    answer("/magic-squares/validate", input);
});

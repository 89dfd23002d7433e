#![no_main]

use loshu_fuzz::{answer, check_reading};

libfuzzer_sys::fuzz_target!(|input: &str| {
    check_reading("/equation-grid/validate", input);
    answer("/equation-grid/validate", input);
    answer("/equation-grid/solutions", input);
});

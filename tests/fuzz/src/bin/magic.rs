#![no_main]

use loshu::core::magic::{count, validate};
use loshu_fuzz::{answer, check_reading};

libfuzzer_sys::fuzz_target!(|input: &str| {
    check_reading(count, input);
    answer(count, input);
    answer(validate, input);
});

#![no_main]

use loshu::core::equation::{solutions, validate};
use loshu_fuzz::{answer, check_reading};

libfuzzer_sys::fuzz_target!(|input: &str| {
    check_reading(validate, input);
    answer(validate, input);
    answer(solutions, input);
});

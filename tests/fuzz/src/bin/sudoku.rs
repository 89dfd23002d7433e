#![no_main]

use loshu::core::sudoku::{solutions, validate, validate_batch};
use loshu_fuzz::{answer, check_reading};

libfuzzer_sys::fuzz_target!(|input: &str| {
    check_reading(validate, input);
    answer(validate, input);
    answer(solutions, input);
    answer(|grids, options, budget| validate_batch(grids, options, budget).map(drop), input);
});

#![no_main]

use loshu_fuzz::{answer, check_reading};

libfuzzer_sys::fuzz_target!(|input: &str| {
    check_reading("/sudoku/validate", input);
    answer("/sudoku/validate", input);
    answer("/sudoku/solutions", input);
    answer("/sudoku/hint", input);
    answer("/sudoku/grade", input);
    answer("/sudoku/generate", input);
    answer("/sudoku/validate/batch", input);
});

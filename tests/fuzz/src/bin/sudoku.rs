#![no_main]

use loshu_fuzz::{answer, check_reading};

libfuzzer_sys::fuzz_target!(|input: &str| {
    check_reading("/sudoku/validate", input);
    for route in ["validate", "validate/batch", "solutions", "hint", "grade", "generate", "draw"] {
        answer(&format!("/sudoku/{route}"), input);
    }
});

#![no_main]

use loshu_fuzz::{answer, check_reading};

libfuzzer_sys::fuzz_target!(|input: &str| {
    check_reading("/equation-grid/validate", input);
    for route in ["validate", "solutions", "solutions/batch", "hint", "grade", "generate", "draw"] {
        answer(&format!("/equation-grid/{route}"), input);
    }
});

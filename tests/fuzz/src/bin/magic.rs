#![no_main]

use loshu_fuzz::{answer, check_reading};

libfuzzer_sys::fuzz_target!(|input: &str| {
    check_reading("/magic-squares/count", input);
    check_reading("/magic-squares/validate", input);
    for route in [
        "count",
        "count/batch",
        "validate",
        "validate/batch",
        "solutions",
        "solutions/batch",
        "hint",
        "generate",
        "draw",
    ] {
        answer(&format!("/magic-squares/{route}"), input);
    }
});

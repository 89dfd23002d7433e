#![no_main]

use loshu_fuzz::answer;

// The input is tried both as a link's payload, and as the JSON inside one.
libfuzzer_sys::fuzz_target!(|input: &str| {
    for payload in [input.to_owned(), lz_str::compress_to_base64(input)] {
        let link = format!("f-puzzles.com/?load={payload}");
        for route in ["/sudoku/validate", "/sudoku/solutions", "/sudoku/hint"] {
            answer(route, &link);
        }
    }
});

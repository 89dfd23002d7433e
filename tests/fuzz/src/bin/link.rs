#![no_main]

use loshu_fuzz::answer;

// The input is tried as what follows each site's address, and as the JSON inside a packed link.
libfuzzer_sys::fuzz_target!(|input: &str| {
    let packed = lz_str::compress_to_base64(input);
    for link in [
        format!("f-puzzles.com/?load={input}"),
        format!("f-puzzles.com/?load={packed}"),
        format!("sudokumaker.app/?puzzle={packed}"),
        format!("sigh.github.io/?q={input}"),
        format!("puzz.link/p?{input}"),
    ] {
        // The other routes refuse what this one cannot read.
        if answer("/sudoku/solutions", &format!("??ignore_unread=true\n{link}")).is_some() {
            for route in ["/sudoku/validate", "/sudoku/hint", "/sudoku/link", "/sudoku/draw"] {
                answer(route, &link);
            }
        }
    }
});

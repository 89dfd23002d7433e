//! The files of the playground and the reference page, embedded in the binary.

pub const INDEX: &str = include_str!("index.html");
pub const DOCS: &str = include_str!("docs.html");

macro_rules! embed {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!($name))),*] };
}

/// What the pages load, by name.
pub const ASSETS: &[(&str, &str)] = &embed![
    "boards.css",
    "caller.js",
    "docs.js",
    "dom.js",
    "equation.js",
    "examples.js",
    "icon.svg",
    "json.js",
    "magic-board.js",
    "magic.js",
    "main.js",
    "options.js",
    "page.css",
    "sudoku-board.js",
    "sudoku.js",
    "verdict.js"
];

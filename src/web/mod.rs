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
    "coach.js",
    "cursor.js",
    "docs.js",
    "dom.js",
    "equation/board.js",
    "equation/examples.js",
    "equation/making.js",
    "equation/tab.js",
    "errors.js",
    "icon.svg",
    "json.js",
    "magic/board.js",
    "magic/examples.js",
    "magic/finding.js",
    "magic/judging.js",
    "magic/making.js",
    "magic/tab.js",
    "main.js",
    "notation.js",
    "options.js",
    "page.css",
    "solutions.js",
    "store.js",
    "sudoku/board.css",
    "sudoku/board.js",
    "sudoku/constraints.js",
    "sudoku/examples.js",
    "sudoku/geometry.js",
    "sudoku/making.js",
    "sudoku/paste.js",
    "sudoku/tab.js",
    "tab.js",
    "verdict.js",
    "worksheet.css",
    "worksheet.js",
];

/// What the reference page loads, by name, gzipped.
pub const SWAGGER_UI: [(&str, &[u8]); 2] = [
    ("swagger-ui-bundle.js", include_bytes!("swagger-ui/swagger-ui-bundle.js.gz")),
    ("swagger-ui.css", include_bytes!("swagger-ui/swagger-ui.css.gz")),
];

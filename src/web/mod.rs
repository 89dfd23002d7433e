//! The files of the playground and the reference page, embedded in the binary.

pub const INDEX: &str = include_str!("index.html");
pub const DOCS: &str = include_str!("docs.html");

macro_rules! embed {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!($name))),*] };
}

/// What the pages load, by name.
pub const ASSETS: &[(&str, &str)] = &embed![
    "address.js",
    "blanks.js",
    "board.css",
    "board.js",
    "cells.js",
    "coach.js",
    "cursor.js",
    "docs.js",
    "dom.js",
    "dragging.js",
    "editor.js",
    "equation/document.js",
    "equation/examples.js",
    "equation/faults.js",
    "equation/hints.js",
    "equation/kind.js",
    "equation/making.js",
    "errors.js",
    "exchange.js",
    "icon.svg",
    "job.js",
    "json.js",
    "lane.js",
    "magic/document.js",
    "magic/examples.js",
    "magic/finding.js",
    "magic/hints.js",
    "magic/judging.js",
    "magic/kind.js",
    "magic/making.js",
    "magic/table.js",
    "main.js",
    "maker.js",
    "memory.js",
    "notation.js",
    "options.js",
    "page.css",
    "reading.js",
    "records.js",
    "solutions.js",
    "store.js",
    "sudoku/diagnosis.js",
    "sudoku/document.js",
    "sudoku/examples.js",
    "sudoku/faults.js",
    "sudoku/hints.js",
    "sudoku/kind.js",
    "sudoku/links.js",
    "sudoku/making.js",
    "sudoku/notes.js",
    "sudoku/picture.js",
    "sudoku/searching.js",
    "sudoku/setter.js",
    "sudoku/types.js",
    "tab.js",
    "typing.js",
    "verdict.js",
    "words.js",
];

/// What the reference page loads, by name, gzipped.
pub const SWAGGER_UI: [(&str, &[u8]); 2] = [
    ("swagger-ui-bundle.js", include_bytes!("swagger-ui/swagger-ui-bundle.js.gz")),
    ("swagger-ui.css", include_bytes!("swagger-ui/swagger-ui.css.gz")),
];

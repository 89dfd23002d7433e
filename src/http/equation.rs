//! The equation-grid routes.

use super::endpoint::Endpoint;
use super::memory::MIB;
use super::work::Effort;
use crate::core::equation::{
    self, Judgement, MAX_TABLE_BYTES, Solutions, SolveOptions, ValidateOptions,
};
use crate::core::room::MAX_LIST_BYTES;

pub const SOLUTIONS: Endpoint<SolveOptions, Solutions> = Endpoint {
    path: "/equation-grid/solutions",
    summary: "List every way to fill the blanks",
    description: "Every run of tokens, across or down, must become a true equation in exact \
                  arithmetic. `?` is a blank and `.` a gap. Where there is no solution, \
                  `suggestions` says which change of rule would give one.",
    example: r#"{"grid": ["? + ? - 9 = 4", "+ . - . - . .", "? - ? * ? = 4", "/ . * . - . .",
                          "? + ? - ? = 4", "= . = . = . .", "4 . 4 . 4 . ."]}"#,
    effort: Effort::Searching,
    // The tables are gone by the time the solutions are written.
    memory: |_| MAX_TABLE_BYTES + MAX_LIST_BYTES,
    run: equation::solutions,
};

pub const VALIDATE: Endpoint<ValidateOptions, Judgement> = Endpoint {
    path: "/equation-grid/validate",
    summary: "Judge a player's filling",
    description: "Takes the puzzle as `grid`, and a whole or partial filling as `values`. Only the \
                  bounds that are given are checked.",
    example: r#"{"grid": ["? + ? = 5", "* . - . .", "? + ? = 5", "= . = . .", "8 . 2 . ."],
                 "values": [2, 4, 4, null]}"#,
    effort: Effort::Judging,
    memory: |_| 8 * MIB,
    run: equation::validate,
};

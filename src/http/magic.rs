//! The magic-square routes.

use super::endpoint::Endpoint;
use super::memory::MIB;
use super::work::Effort;
use crate::core::magic::{self, Count, CountOptions, Judgement, ValidateOptions};
use crate::core::room::MAX_LIST_BYTES;

/// A cell takes at least two bytes of the body, and at most twelve of memory while the grid widens.
const GRID_PER_BYTE: usize = 6;

pub const COUNT: Endpoint<CountOptions, Count> = Endpoint {
    path: "/magic-squares/count",
    summary: "Count and locate the magic squares inside a grid",
    description: "Counts every contiguous square, overlapping ones too, in a rectangle of integers \
                  within ±10^15. By default it seeks squares of order 3 that hold 1 to 9.",
    example: r#"{"grid": [[4, 3, 8, 4], [9, 5, 1, 9], [2, 7, 6, 2]]}"#,
    effort: Effort::Searching,
    memory: |body| 8 * MIB + GRID_PER_BYTE * body,
    run: magic::count,
};

pub const VALIDATE: Endpoint<ValidateOptions, Judgement> = Endpoint {
    path: "/magic-squares/validate",
    summary: "Judge and classify one square",
    description: "Names the lines that miss the sum and the numbers that do not belong, and lists \
                  the square's properties, such as `pandiagonal`.",
    example: r#"{"grid": [[16, 3, 2, 13], [5, 10, 11, 8], [9, 6, 7, 12], [4, 15, 14, 1]]}"#,
    effort: Effort::Judging,
    // The grid, a sorted copy of it, and the violations before and after they are written.
    memory: |body| 2 * MAX_LIST_BYTES + 2 * GRID_PER_BYTE * body,
    run: magic::validate,
};

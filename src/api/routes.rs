//! The list of routes. The router, the metrics and the spec are all made from it.

use super::endpoint::Route;
use super::reply_limit::MAX_LIST_BYTES;
use super::{equation, magic, sudoku};
use crate::core::equation::MAX_TABLE_BYTES;

pub static ROUTES: &[&dyn Route] = &[
    &sudoku::VALIDATE,
    &sudoku::VALIDATE_BATCH,
    &sudoku::SOLUTIONS,
    &sudoku::SOLUTIONS_BATCH,
    &sudoku::HINT,
    &sudoku::GRADE,
    &sudoku::GRADE_BATCH,
    &sudoku::GENERATE,
    &equation::SOLUTIONS,
    &equation::SOLUTIONS_BATCH,
    &equation::VALIDATE,
    &equation::HINT,
    &equation::GRADE,
    &equation::GENERATE,
    &magic::COUNT,
    &magic::COUNT_BATCH,
    &magic::VALIDATE,
    &magic::VALIDATE_BATCH,
    &magic::SOLUTIONS,
    &magic::GENERATE,
];

/// The most memory that any route claims as it runs, beyond what it starts with.
pub const MAX_GROWTH_BYTES: usize = MAX_TABLE_BYTES + MAX_LIST_BYTES;

/// The route at `path`, which may have a slash after it.
pub fn route(path: &str) -> Option<&'static dyn Route> {
    let path = path.strip_suffix('/').unwrap_or(path);
    ROUTES.iter().copied().find(|route| route.about().path == path)
}

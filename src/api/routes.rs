//! The list of routes. The router, the metrics and the spec are all made from it.

use super::endpoint::Route;
use super::error::Quote;
use super::problem::{Code, Problem};
use super::reply_limit::MAX_LIST_BYTES;
use super::{equation, magic, sudoku};
use crate::core::equation::MAX_TABLE_BYTES;

pub const ROUTES: &[&dyn Route] = &[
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
    &equation::VALIDATE_BATCH,
    &equation::HINT,
    &equation::GRADE,
    &equation::GRADE_BATCH,
    &equation::GENERATE,
    &magic::COUNT,
    &magic::COUNT_BATCH,
    &magic::VALIDATE,
    &magic::VALIDATE_BATCH,
    &magic::SOLUTIONS,
    &magic::SOLUTIONS_BATCH,
    &magic::GENERATE,
];

/// The most memory that any route claims as it runs, beyond what it starts with.
pub const MAX_GROWTH_BYTES: usize = MAX_TABLE_BYTES + MAX_LIST_BYTES;

/// The route at `path`, which may have a slash after it.
pub fn route(path: &str) -> Option<&'static dyn Route> {
    let path = path.strip_suffix('/').unwrap_or(path);
    ROUTES.iter().copied().find(|route| route.about().path == path)
}

pub fn no_such_route(path: &str) -> Problem {
    let routes = ROUTES.iter().map(|route| route.about().path).filter(|it| !it.ends_with("/batch"));
    let of = |puzzle: &str| {
        let own = routes.clone().filter_map(|route| route.strip_prefix(puzzle));
        format!("{puzzle} with {}", Vec::from_iter(own).join(", "))
    };
    let all = ["/sudoku", "/equation-grid", "/magic-squares"].map(of).join("; ");
    let founding = "/sudoku/validate, /equation-grid/solutions and /magic-squares/count";
    let detail = format!(
        "there is no route {}. Try {founding}. The routes are {all}. /docs has their batches too",
        Quote(path)
    );
    Problem::new(Code::NotFound, detail)
}

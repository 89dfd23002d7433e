//! The list of routes. The router, the metrics and the spec are all made from it.

use super::endpoint::Route;
use super::error::Quote;
use super::problem::{Code, Problem};
use super::reply_limit::MAX_LIST_BYTES;
use super::{equation, magic, sudoku};
use crate::core::equation::MAX_TABLE_BYTES;

pub fn routes() -> impl Iterator<Item = &'static dyn Route> + Clone {
    [sudoku::ROUTES, equation::ROUTES, magic::ROUTES].into_iter().flatten().copied()
}

/// The most memory that any route claims as it runs, beyond what it starts with.
pub const MAX_GROWTH_BYTES: usize = MAX_TABLE_BYTES + MAX_LIST_BYTES;

/// The route at `path`, which may have a slash after it.
pub fn route(path: &str) -> Option<&'static dyn Route> {
    let path = path.strip_suffix('/').unwrap_or(path);
    routes().find(|route| route.about().path == path)
}

/// For a `path` that exists. Puzzles take POST, and the server's own pages GET.
pub fn wrong_method(path: &str, method: &str) -> Problem {
    let allowed = if route(path).is_some() { "POST" } else { "GET" };
    let detail = format!("{} takes {allowed}, not {}", Quote(path), Quote(method));
    Problem::new(Code::MethodNotAllowed, detail)
}

pub fn no_such_route(path: &str) -> Problem {
    let routes = routes().map(|route| route.about().path).filter(|it| !it.ends_with("/batch"));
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

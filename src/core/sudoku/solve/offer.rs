//! How a solver hands over what it finds.

use crate::core::base::budget::Flow;
use crate::core::sudoku::digit::Digit;

/// Takes each solution, as a function that gives its digits in reading order. Most solutions are
/// only counted, and so are never built.
pub type Offer<'a> = dyn FnMut(&dyn Fn() -> Vec<Digit>) -> Flow + 'a;

/// What the solutions of a search are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Replies and seeded puzzles depend on which come first.
    Listing,
    /// They may come in any order.
    Counting,
}

//! Propagation for puzzles with constraints, up to 9×9.
//!
//! It deduces about what [`propagation`](super::propagation) does, with less work. At this size any set
//! of cells is one number, and any set of digits is an index into a small table.
//!
//! | File | Job |
//! |---|---|
//! | `rules` | a shape's propagators, in the form that is used here |
//! | `board` | the candidates, and what waits to be looked at again |
//! | `solver` | the order of the deductions |
//! | `families`, `sums`, `counting` | the deductions from sets of digits, from sums, and from counting circles |
//! | `grouping` | how a sum's cells are split into cells that differ, and which sums are added together |

mod board;
mod cells;
mod counting;
mod families;
mod grouping;
mod rules;
mod solver;
mod sums;

pub use cells::MOST_DIGITS;
pub use rules::Rules;
pub use solver::CompactSolver;

//! Solving a square as a person would, one checkable step at a time.
//!
//! | File | Job |
//! |---|---|
//! | `unit` | the lines, and the other groups of cells whose total is fixed |
//! | `position` | the rules as integers, and what a player sees at one moment |
//! | `step` | a deduction, with all the numbers that it takes to explain it |
//! | `sums` | finding the sum, a line's last blank, and the centre of a 3×3 |
//! | `elimination`, `compare` | which blanks the lines fix, and the fewest lines that show it |
//! | `numbers_left` | the ways in which the unused numbers fill a line |
//! | `trial` | following an assumption to a contradiction |
//! | `ladder` | the order in which those are tried |
//! | `walk` | the whole way to the solution, with its grade and its effort |

mod compare;
mod elimination;
mod ladder;
mod numbers_left;
mod position;
mod scaled;
mod step;
mod sums;
mod trial;
mod unit;
mod walk;

pub(super) use ladder::{Ladder, Rung};
pub(super) use position::{Position, Setting};
pub use scaled::Scaled;
pub use step::{Cited, Narrowing, Reason, Step, Technique};
pub use unit::{Unit, UnitKind};
pub(super) use walk::walk;

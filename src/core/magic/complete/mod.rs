//! Filling the blanks of a square.
//!
//! | File | Job |
//! |---|---|
//! | `rules` | what may go in the blanks |
//! | `model` | the square as sums of integers, for the shared engine |
//! | `sets`, `subsets` | a search by the sets of numbers in each line, for blanks that draw on a short list |
//! | `swaps` | a local search, which finds solutions of large squares but cannot count them |
//! | `search` | the searches taking turns, and small solutions first |
//! | `completion` | the checked puzzle, and the changes of rule that would give it a solution |

mod completion;
mod model;
mod rules;
mod search;
mod sets;
mod subsets;
mod swaps;

pub use completion::{Change, Completion, Solution};
pub use rules::{MAX_ORDER, MAX_SCALED, Rules, RulesFault, Supply};

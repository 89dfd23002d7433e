//! Variants: clues that are invented for a solution, in place of most givens.
//!
//! 1. Draw as many clues as fit the solution and each other ([`clues`], [`sheet`]).
//! 2. Wherever the deducer gets stuck within the difficulty, add a given.
//! 3. Take away each given, and then each clue, that the deducer can do without ([`setter`], [`shortcut`]).
//!
//! The deducer's steps are sound without knowing the solution, so its getting through proves that there is only one.

mod clues;
mod setter;
mod sheet;
mod shortcut;

pub use clues::ClueType;
pub use setter::{Invented, Setter};

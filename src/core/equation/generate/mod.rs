//! Making boards.
//!
//! A board is first made full and true, as a [`crossword`] or a [`lattice`]. Its numbers are then
//! blanked one by one in a random order, and a blank stays if the board can still be solved by the
//! techniques of the wanted difficulty. If the result turns out easier than that, all starts again.

mod crossword;
mod generator;
mod lattice;
mod target;
mod triples;

pub use generator::{Generated, Generator};
pub use target::{Impossible, Layout, Target};

//! Making boards.
//!
//! A board is first made full and true, as a [`crossword`] or a [`lattice`]. Its numbers are then blanked
//! for as long as it stays easy enough, and some are put back if its hints are long, or it has more blanks
//! or takes more effort than was asked: see [`draft`]. If it turns out too easy, all starts again.

mod crossword;
mod draft;
mod frame;
mod generator;
mod impossible;
mod lattice;
mod target;
mod triples;

pub use frame::Frame;
pub use generator::{Generated, Generator};
pub use impossible::Impossible;
pub use target::{LAST_IN_TABLE, Layout, Spacing, Target};

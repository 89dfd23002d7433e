//! The puzzles: pure and synchronous, with no status code and no socket.
//!
//! Each route is one function from a [`request::Source`], its options and a [`budget::Budget`]
//! to a reply. The three puzzles never import each other.

pub mod budget;
pub mod equation;
pub mod error;
pub mod grid;
pub mod magic;
pub mod number;
pub mod request;
pub mod room;
pub mod search;
pub mod status;
pub mod sudoku;

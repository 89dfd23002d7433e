//! The puzzles: pure and synchronous. They take checked values, and never text or JSON.
//!
//! Each of the three has one checked `Puzzle`, and none imports another.

pub mod base;
pub mod engine;
pub mod equation;
pub mod magic;
pub mod play;
pub mod sudoku;

//! What all puzzles are built from.

pub mod budget;
pub mod collector;
pub mod number;
pub mod position;
pub mod progress;

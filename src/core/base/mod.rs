//! What all puzzles are built from.

pub mod budget;
pub mod collector;
pub mod difficulty;
pub mod incidence;
pub mod number;
pub mod order;
pub mod position;
pub mod progress;
pub mod random;

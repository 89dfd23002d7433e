//! Grids of integers as they are typed or saved.

mod cells;
mod reader;
mod seams;

pub use reader::IntegerGridReader;

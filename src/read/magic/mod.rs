//! Grids of integers as they are typed or saved.

mod cells;
mod reader;

pub use reader::IntegerGridReader;

//! Grids of integers, and single squares with blanks, as they are typed or saved.
//!
//! Both are read into one `table`. A grid must fill it, and a square is found in it by `margins`.

mod fields;
mod layout;
mod margins;
mod reader;
mod table;

pub use reader::{IntegerGridReader, Square, SquareReader};

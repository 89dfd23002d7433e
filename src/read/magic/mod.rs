//! Grids of integers, and single squares with blanks, as they are typed or saved.

mod cells;
mod fields;
mod parting;
mod reader;
mod seams;
mod sheet;
mod table;

pub use reader::IntegerGridReader;
pub use sheet::SheetReader;

//! What people send, read into grids. It knows no route, and words no error.

mod blocks;
mod drawing;
pub mod equation;
mod fault;
mod fields;
pub mod json;
mod line;
pub mod magic;
mod place;
mod plain_rows;
mod reader;
mod rows;
mod source;
mod strings;
pub mod sudoku;
mod title;
mod unwrap;

pub use fault::{Cause, CellFault, Excerpt, Fault, Found, LinkFault};
pub use place::Place;
pub use reader::{BatchEntry, BatchReader, GridReader, MAX_GRIDS};
pub use rows::MAX_LINE_BYTES;
pub use source::Source;
pub use title::MAX_TITLES;
pub use unwrap::{is_text_in_brackets, unwrap};

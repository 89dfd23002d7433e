//! The JSON of a SudokuMaker link. Its types of constraint are numbers, and so are its cells, edges and corners.
//!
//! As for f-puzzles, the JSON is walked as text, and a rule that is not understood is refused by name. So is one whose
//! meaning the program's public sources do not settle.

mod constraints;
mod puzzle;

pub use puzzle::read;

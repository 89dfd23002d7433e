//! `/sudoku/link`: a puzzle as the JSON of f-puzzles, which SudokuPad plays too.

mod document;
mod drawings;
mod keys;
mod route;

pub use route::LINK;

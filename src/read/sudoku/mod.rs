//! Sudokus in the forms that people keep them in.
//!
//! The commonest forms are read at once by [`plain`], and other JSON lists of cells by [`lists`].
//! Text takes four steps, each once: [`size_vote`] finds the size, [`line_kind`] says what each line
//! is, [`pieces`] groups the lines into grids, and [`cells`] reads each grid. Pencil marks are in [`marks`].

mod alphabet;
mod blocks;
mod cell_split;
mod cells;
mod line_kind;
mod lists;
mod marks;
mod one_line;
mod pieces;
mod plain;
mod reader;
mod regions;
mod size;
mod size_vote;

pub use alphabet::Alphabet;
pub use reader::SudokuReader;
pub use regions::read_regions;

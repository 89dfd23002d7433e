//! Sudokus in the forms that people keep them in.
//!
//! The commonest forms are read at once by [`plain`], and other JSON lists of cells by [`lists`].
//! Text takes four steps, each once: [`size_vote`] finds the size, [`line_kind`] says what each line
//! is, [`pieces`] groups the lines into grids, and [`cells`] reads each grid. Pencil marks are in [`marks`],
//! and a line that is a [`link`] brings its own rules.

mod alphabet;
mod blocks;
mod cell_split;
mod cells;
mod fpuzzles;
mod line_kind;
mod link;
mod lists;
mod lz_string;
mod marks;
pub mod notation;
mod one_line;
mod pieces;
mod plain;
mod reader;
mod regions;
mod rule_words;
mod size;
mod size_vote;
mod with_rules;

pub use alphabet::Alphabet;
pub use link::MAX_LINK_CHARACTERS;
pub use reader::SudokuReader;
pub use regions::read_regions;
pub use with_rules::{Link, LinkedRules, Sudoku};

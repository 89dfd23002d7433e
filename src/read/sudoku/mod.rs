//! Sudokus in the forms that people keep them in.
//!
//! The commonest forms are read at once by [`plain`], and other JSON lists of cells by [`lists`]. For a
//! text, [`size_vote`] finds the size, [`layout`] says what each line is, and [`cells`] reads the rows that
//! the outline hands it. Pencil marks are in [`marks`]. A [`link`] and a [`killer`] bring their own rules.

mod alphabet;
mod cell_split;
mod cells;
mod fpuzzles;
mod iss;
mod killer;
mod layout;
mod link;
mod link_rules;
mod lists;
mod lz_string;
mod marks;
mod named_rules;
pub mod notation;
mod one_line;
mod plain;
mod puzz_link;
mod reader;
mod regions;
mod size;
mod size_vote;
mod sudoku_maker;
mod with_rules;

pub use alphabet::Alphabet;
pub use link::MAX_LINK_CHARACTERS;
pub use named_rules::NAMED_RULES;
pub use reader::SudokuReader;
pub use regions::read_regions;
pub use with_rules::{Carried, CarriedRules, Sudoku};

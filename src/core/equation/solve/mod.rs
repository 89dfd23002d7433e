//! The solver of equation grids.
//!
//! A board is split into independent [`groups`] of lines. Once its blank [`operators`] are chosen, a
//! group is a set of formulas, one of the [`parts`]. Each part's ranges are narrowed by [`bounds`],
//! which can also search ranges of any width. Where few values are left, [`tables`] takes over.
//! Either runs a [`race`] against the shared engine, which reasons across lines.

mod bounds;
mod enclose;
mod groups;
mod interval;
mod operators;
mod parts;
mod race;
mod search;
mod strategy;
mod tables;
mod translate;

pub use search::{collect, fill_line, has_solution, lines_contradict};
pub use strategy::{Strategy, TableLimits, Turns};
pub use tables::MAX_TABLE_BYTES;

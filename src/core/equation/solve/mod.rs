//! The solver of equation grids.
//!
//! A board is split into independent [`parts`]. Each part's ranges are narrowed by [`bounds`],
//! which can also search ranges of any width. Where few values are left, [`tables`] takes over.

mod bounds;
mod enclose;
mod interval;
mod parts;
mod search;
mod strategy;
mod tables;

pub use search::{collect, has_solution};
pub use strategy::Strategy;
pub use tables::MAX_TABLE_BYTES;

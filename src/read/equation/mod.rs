//! Equation grids as they are printed, typed or saved.

mod layout;
mod parting;
mod reader;
mod tokens;
mod words;

pub use reader::BoardReader;
pub use tokens::{Notation, operator};

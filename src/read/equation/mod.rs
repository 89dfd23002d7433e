//! Equation grids as they are printed, typed or saved.

mod layout;
mod reader;
mod tokens;

pub use reader::BoardReader;

//! The sudoku routes.

mod options;
mod solutions;
mod validate;

pub use solutions::{SOLUTIONS, SOLUTIONS_BATCH};
pub use validate::{VALIDATE, VALIDATE_BATCH};

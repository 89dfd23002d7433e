//! The sudoku routes.

mod constraints;
mod generate;
mod marks;
mod names;
mod options;
mod play;
mod sentences;
mod solutions;
mod step;
mod validate;
mod variant;
mod variant_sentences;
mod wish;

pub use generate::GENERATE;
pub use play::{GRADE, GRADE_BATCH, HINT};
pub use solutions::{SOLUTIONS, SOLUTIONS_BATCH};
pub use validate::{VALIDATE, VALIDATE_BATCH};

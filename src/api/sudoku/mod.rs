//! The sudoku routes.

mod constraints;
mod generate;
mod grade;
mod hint;
mod marks;
mod names;
mod options;
mod sentences;
mod solutions;
mod step;
mod validate;
mod variant;
mod variant_sentences;
mod wish;

pub use generate::GENERATE;
pub use grade::{GRADE, GRADE_BATCH};
pub use hint::HINT;
pub use solutions::{SOLUTIONS, SOLUTIONS_BATCH};
pub use validate::{VALIDATE, VALIDATE_BATCH};

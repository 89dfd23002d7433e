//! The equation-grid routes.

mod filled_board;
mod filling;
mod generate;
mod names;
mod options;
mod play;
mod position;
mod searching;
mod sentences;
mod solutions;
mod step;
mod validate;
mod wish;

pub use generate::GENERATE;
pub use play::{GRADE, GRADE_BATCH, HINT};
pub use solutions::{SOLUTIONS, SOLUTIONS_BATCH};
pub use validate::{VALIDATE, VALIDATE_BATCH};

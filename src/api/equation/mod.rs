//! The equation-grid routes.

mod filled_board;
mod filling;
mod generate;
mod grade;
mod hint;
mod names;
mod options;
mod position;
mod searching;
mod sentences;
mod solutions;
mod step;
mod validate;
mod wish;

pub use generate::GENERATE;
pub use grade::GRADE;
pub use hint::HINT;
pub use solutions::{SOLUTIONS, SOLUTIONS_BATCH};
pub use validate::VALIDATE;

//! The equation-grid routes.

mod filled_board;
mod filling;
mod options;
mod solutions;
mod validate;

pub use solutions::{SOLUTIONS, SOLUTIONS_BATCH};
pub use validate::VALIDATE;

//! The equation-grid routes.

mod filled_board;
mod options;
mod solutions;
mod validate;

pub use solutions::SOLUTIONS;
pub use validate::VALIDATE;

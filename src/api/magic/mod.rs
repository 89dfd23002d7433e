//! The magic-square routes.

mod count;
mod generate;
mod rules;
mod shared;
mod solutions;
mod validate;

pub use count::{COUNT, COUNT_BATCH};
pub use generate::GENERATE;
pub use solutions::{SOLUTIONS, SOLUTIONS_BATCH};
pub use validate::{VALIDATE, VALIDATE_BATCH};

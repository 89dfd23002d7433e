//! The magic-square routes.

mod count;
mod shared;
mod validate;

pub use count::COUNT;
pub use validate::VALIDATE;

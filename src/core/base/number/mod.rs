//! Exact numbers, and their written forms.

mod exact;
mod parse;
mod serialize;

pub use exact::Exact;
pub use parse::{MAX_CHARACTERS, NumberError, narrow_digit};
pub use serialize::{IntegerSchema, NumberSchema};

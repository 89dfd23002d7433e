//! A fault in a grid as an error: its stable name, its words, and advice about options and routes.

mod advice;
mod causes;
mod reasons;

pub use advice::with_line_break_advice;

//! Taking a grid out of what it came in, before any puzzle's reader sees it.
//!
//! Each step rewrites a text or leaves it alone, and keeps every line where it was, so that an
//! error still names the right one.

mod code;
mod labels;
mod markdown;
mod steps;
mod written;

pub use labels::{resembles_header, without_bullets, without_row_labels};
pub use steps::{Unwrapped, answer_in_object, is_text_in_brackets, unwrap, without_fence};

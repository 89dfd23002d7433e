//! The search for ranges of any width, fractions included.
//!
//! A line with several open blanks narrows their ranges, a line with one is inverted, and a full
//! line is checked exactly. When none has more to say, a range is halved.
//!
//! Take `a × b = 91` with both blanks from 2 to 100. Each is 91 over the other, so both are at most
//! 45. That makes both at least 3, then at most 30, and so on until both lie from 7 to 13. The
//! search then tries `a` from 7 to 10, which makes `b` at least 10, and narrowing ends at 7 × 13.

mod invert;
mod search;
mod span;

pub use search::BoundsSearch;
pub use span::{NumberKind, Span};

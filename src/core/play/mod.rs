//! What hints, grades and series of puzzles share, whatever the puzzle.
//!
//! Each puzzle hands in its solver and its deducer through [`Playable`]. Its engines stay out of sight.

mod effort;
mod grade;
mod hint;
mod needed;
mod playable;
mod series;

pub use effort::{Effort, EffortBand};
pub use grade::{Grade, Technique};
pub use hint::{grade, hint};
pub use needed::only_needed;
pub use playable::{Hint, Playable, Proved, Visit};
pub use series::Series;

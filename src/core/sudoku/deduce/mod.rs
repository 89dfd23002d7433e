//! The deducer, which solves as a person does, one explained step at a time.
//!
//! It keeps each blank's candidates, and tries a [`ladder`] of techniques, easiest first. The first
//! that finds anything gives the next step, and then the ladder starts again from its foot. A grade
//! is the hardest step of that way, and a hint is the shortest [`proof`] of some placement. The techniques, their order and their
//! ratings are Sudoku Explainer's, so that a rating means what sudoku players take it to mean.
//!
//! Every technique speaks only of units and of cells that see each other, so all of them work on
//! every shape. Constraints add steps of their own, in [`variants`]. Each file says why its techniques are sound.

mod board;
mod chains;
mod evidence;
mod exclusion;
mod fish;
mod forcing;
mod implications;
mod ladder;
mod locked;
mod proof;
mod singles;
mod step;
mod strong_links;
mod subsets;
mod technique;
mod uniqueness;
mod variants;
mod wings;

pub use evidence::{Evidence, Unmarked};
pub use ladder::{Deducer, Knowledge};
pub use step::{Argument, Branch, Candidate, Cases, Escape, Literal, Step, StrongLink};
pub use technique::{Rating, Technique};
pub use variants::{
    Cause, Consequence, DeadEnd, Failure, Finding, MAX_WORDS, Needed, Reason, Trace, words,
};

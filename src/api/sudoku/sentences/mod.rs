//! A step as sentences: what to look at, why that settles something, and what follows.

mod chains;
mod clue_sums;
mod facts;
mod narrator;
mod patterns;
mod statements;
mod symbols;
mod whole;

pub use narrator::Narrator;
pub use whole::{sentences, title};

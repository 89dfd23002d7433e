//! How long a sudoku takes: a [`player`] who takes the placements that are in [`sight`].

mod player;
mod sight;

pub use player::{HardStep, SECONDS_TO_PLACE};

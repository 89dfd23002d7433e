//! Pictures of puzzles.
//!
//! ```text
//!           ┌─ Scene ─┬─────────────▶ svg
//! Figure ───┤         └─┐
//!           └─ Rules ───┴─ a book ──▶ pdf
//! ```
//!
//! Each puzzle has a [`Figure`], which lays it out once, as a [`Scene`] of plain shapes, and states the
//! [`Rule`]s that it really has. The two writers know shapes, and no puzzle.

#[cfg(feature = "print")]
pub mod book;
pub mod equation;
mod figure;
mod geometry;
mod ink;
pub mod magic;
mod number;
mod scene;
pub mod sudoku;
mod svg;
mod tiles;

pub use figure::{Figure, Rule, Style};
pub use number::Notation;
pub use scene::Scene;
pub use svg::svg;

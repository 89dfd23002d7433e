//! Magic squares.

mod figure;
mod rules;

pub use figure::MagicFigure;

//! Equation grids: crosswords, full boards, Garam, single equations and column sums.

mod figure;
mod layout;
mod letters;
mod rules;

pub use figure::EquationFigure;

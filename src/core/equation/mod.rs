//! Equation grids: lattices in which every run of tokens, across or down, must be a true equation.

mod board;
mod formula;
mod judge;
mod operator;
mod puzzle;
mod rules;
mod solve;
mod suggest;

pub use board::{Board, BoardFault, Flaw, MAX_MAGNITUDE, MAX_SIDE, Token};
pub use formula::{Evaluation, StepRules};
pub use judge::Violation;
pub use operator::Operator;
pub use puzzle::Puzzle;
pub use rules::{Bounds, BoundsFault, MAX_DENOMINATOR, Override, Rules, RulesFault, Supply};
pub use solve::{MAX_TABLE_BYTES, Strategy};
pub use suggest::Change;

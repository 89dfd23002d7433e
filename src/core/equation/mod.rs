//! Equation grids: lattices in which every run of tokens, across or down, must be a true equation.

mod blanks;
mod board;
mod formula;
mod judge;
mod line;
mod operator;
mod puzzle;
mod rules;
mod solve;
mod suggest;
mod token;

pub use blanks::Blank;
pub use board::{Board, BoardFault, MAX_BLANKS, MAX_MAGNITUDE, MAX_SIDE};
pub use formula::{Evaluation, StepRules};
pub use judge::Violation;
pub use line::{Digit, Flaw, Line, Number, Sign};
pub use operator::Operator;
pub use puzzle::Puzzle;
pub use rules::{Bounds, BoundsFault, MAX_DENOMINATOR, Override, Rules, RulesFault, Supply};
pub use solve::{MAX_TABLE_BYTES, Strategy};
pub use suggest::Change;
pub use token::{Symbol, Token, Value};

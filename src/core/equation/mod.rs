//! Equation grids: lattices in which every run of tokens, across or down, must be a true equation.

mod blanks;
mod board;
mod deduce;
mod filled;
mod formula;
mod generate;
mod judge;
mod line;
mod linear;
mod operator;
mod play;
mod puzzle;
mod rules;
mod solve;
mod suggest;
mod token;

pub use blanks::Blank;
pub use board::{Board, BoardFault, MAX_BLANKS, MAX_LINE_TOKENS, MAX_MAGNITUDE, MAX_SIDE};
pub use deduce::{Calculation, DeadEnd, Fillings, Reason, Refutation, Step, Technique};
pub use formula::{Evaluation, StepRules};
pub use generate::{Generated, Generator, Impossible, Layout, Target};
pub use judge::Violation;
pub use line::{Digit, Flaw, Line, Number, Sign};
pub use operator::Operator;
pub use play::Known;
pub use puzzle::Puzzle;
pub use rules::{Bounds, BoundsFault, MAX_DENOMINATOR, Override, Rules, RulesFault, Supply};
pub use solve::{MAX_TABLE_BYTES, Strategy, TableLimits, Turns};
pub use suggest::{Change, Max};
pub use token::{Symbol, Token, Value};

//! Equation grids: lattices in which every run of tokens, across or down, must be a true equation.

mod blanks;
mod board;
mod decimal;
mod deduce;
mod effort;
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
pub use decimal::decimal;
pub use deduce::{
    Calculation, Case, Filling, Finding, MAX_NAMED, Misfit, Note, Reason, Step, Technique, Ways,
    Working,
};
pub use formula::{Evaluation, StepRules};
pub use generate::{
    Frame, Generated, Generator, Impossible, LAST_IN_TABLE, Layout, Spacing, Target,
};
pub use judge::Violation;
pub use line::{Digit, Flaw, Line, Number, Sign};
pub use operator::Operator;
pub use play::Scene;
pub use puzzle::Puzzle;
pub use rules::{Bounds, BoundsFault, MAX_DENOMINATOR, Override, Rules, RulesFault, Supply};
pub use solve::{MAX_TABLE_BYTES, Strategy, TableLimits, Turns};
pub use suggest::{Change, Max};
pub use token::{Symbol, Token, Value};

//! Equation grids: lattices in which every run of tokens, across or down, must be a true equation.

mod board;
mod drawn;
mod formula;
mod judge;
mod options;
mod read;
mod rules;
mod solutions;
mod solve;
mod suggest;

pub use judge::Judgement;
pub use options::{SolveOptions, ValidateOptions};
pub use solutions::Solutions;
pub use solve::{MAX_TABLE_BYTES, Strategy};

use super::budget::Budget;
use super::error::Result;
use super::request::Source;
use super::search::{self, Quota};
use drawn::Echo;
use rules::{Purpose, Rules};

pub fn solutions(source: &Source, options: &SolveOptions, budget: &Budget) -> Result<Solutions> {
    solutions_by(Strategy::default(), source, options, budget)
}

/// [`solutions`], with the engine's choices forced.
pub fn solutions_by(
    strategy: Strategy,
    source: &Source,
    options: &SolveOptions,
    budget: &Budget,
) -> Result<Solutions> {
    let quota = Quota::new(options.limit, 1000, options.count_all)?;
    let board = read::board(source)?;
    let rules = Rules::new(options.stated(), &board, Purpose::Search)?;
    let timeout = search::timeout(options.timeout_ms)?;
    Ok(solutions::find(board, rules, quota, strategy, timeout, budget))
}

pub fn validate(source: &Source, options: &ValidateOptions, budget: &Budget) -> Result<Judgement> {
    let board = read::board(source)?;
    let rules = Rules::new(options.stated(), &board, Purpose::Judging)?;
    let mut judgement = judge::judge(&board, &rules, options.values.as_deref(), budget)?;
    judgement.echo = (options.echo == Some(true)).then_some(Echo { grid: board });
    Ok(judgement)
}

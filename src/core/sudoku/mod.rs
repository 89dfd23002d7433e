//! Sudokus of size 4 to 25: judging and solving, one at a time or in batches.

mod alphabet;
mod batch;
mod echo;
mod grid;
mod judge;
mod options;
mod read;
mod rules;
mod shape;
pub mod solve;

pub use batch::Graded;
pub use judge::Judgement;
pub use options::{Batch, SolveOptions, ValidateEachOptions, ValidateOptions};
pub use solve::Solutions;

use super::budget::Budget;
use super::error::Result;
use super::request::Source;
use echo::Echo;

pub fn validate(source: &Source, options: &ValidateOptions, budget: &Budget) -> Result<Judgement> {
    let rules = options.rules()?;
    let grid = read::single(source, &rules)?;
    let mut judgement = judge::judge(&grid, &rules, &budget.room)?;
    if options.echo == Some(true) {
        judgement.echo = Some(Box::new(Echo::new(&grid, rules.shape(grid.size)?)));
    }
    Ok(judgement)
}

pub fn solutions(source: &Source, options: &SolveOptions, budget: &Budget) -> Result<Solutions> {
    let (rules, quota) = (options.rules()?, options.quota()?);
    solve::solve(&read::single(source, &rules)?, &rules, quota, budget, &budget.room)
}

pub fn validate_batch(
    source: &Source,
    Batch(options): &Batch<ValidateEachOptions>,
    budget: &Budget,
) -> Result<Vec<Graded<Judgement>>> {
    let rules = options.rules()?;
    batch::run(source, &rules, 1, budget, |grid, _, room| judge::judge(grid, &rules, room))
}

pub fn solutions_batch(
    source: &Source,
    Batch(options): &Batch<SolveOptions>,
    budget: &Budget,
) -> Result<Vec<Graded<Solutions>>> {
    let (rules, quota) = (options.rules()?, options.quota()?);
    let solutions_each = usize::try_from(quota.enough()).unwrap_or(usize::MAX);
    batch::run(source, &rules, solutions_each, budget, |grid, budget, room| {
        solve::solve(grid, &rules, quota, budget, room)
    })
}

//! A series of puzzles that depend on a seed, their number and their options, and on nothing else.

use std::ops::ControlFlow;

use crate::core::base::budget::Budget;
use crate::core::base::random::{Random, Seed};

/// A puzzle that repeats an earlier one is drawn again so often, before there are taken to be too few.
const MAX_REDRAWS: u64 = 30;

/// Makes a puzzle, or finds that there is none. `Break` when the budget has run out.
type Draw<'d, P, E> = &'d (dyn Fn(&mut Random, &Budget) -> ControlFlow<(), Result<P, E>> + Sync);

/// Puzzle k is what is drawn from the seed's stream k, so threads may make them in any order.
pub struct Series<'d, P, E> {
    seed: Seed,
    draw: Draw<'d, P, E>,
}

impl<'d, P: PartialEq, E> Series<'d, P, E> {
    /// `key` holds the seed and every option of a puzzle, with its default filled in. With the seed alone,
    /// the easy puzzle of a seed would have the solution of the medium one.
    pub fn new(key: &str, draw: Draw<'d, P, E>) -> Self {
        Self { seed: Seed::new(key), draw }
    }

    /// The first draft of puzzle `number`. `None` if the budget has run out.
    pub fn draft(&self, number: u64, budget: &Budget) -> Option<Result<P, E>> {
        (!budget.is_exhausted())
            .then(|| (self.draw)(&mut self.seed.stream(number), budget).continue_value())?
    }

    /// The leading `drafts` that were finished, the first of which is puzzle `first`. Repeats are replaced
    /// in order, from further streams of their own.
    pub fn without_repeats(
        &self,
        first: u64,
        drafts: Vec<Option<Result<P, E>>>,
        budget: &Budget,
    ) -> Result<Vec<P>, E> {
        let mut puzzles = Vec::with_capacity(drafts.len());
        for (number, mut puzzle) in (first..).zip(drafts) {
            for redraw in 1..=MAX_REDRAWS {
                if !matches!(&puzzle, Some(Ok(puzzle)) if puzzles.contains(puzzle)) {
                    break;
                }
                puzzle = self.draft(redraw << 32 | number, budget);
            }
            let Some(puzzle) = puzzle else { break };
            puzzles.push(puzzle?);
        }
        Ok(puzzles)
    }
}

//! Whether one constraint can still be met, whatever the rest of the puzzle does.

use std::ops::ControlFlow::{self, Continue};

use super::candidates::{Candidates, Deduction};
use super::propagator::Propagator;
use crate::core::base::budget::Budget;
use crate::core::base::order::distinct;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::DigitSet;

/// Propagators alone settle nearly every case. One that is open after this many guesses is let pass.
const MAX_GUESSES: usize = 100;

/// A constraint of hundreds of cells gets fewer guesses: as many as it takes passes to do this much work.
const WORK_FOR_GUESSES: usize = 2_000_000;

/// The cells at fault, a list for each violation. `cells` has a filled cell's digit, and all for a blank.
/// A rule `for_whole_grid` has a violation for each of its propagators that fails.
pub fn faulty_cells(
    meaning: &[Propagator],
    for_whole_grid: bool,
    cells: &[DigitSet],
    budget: &Budget,
) -> ControlFlow<(), Vec<Vec<Cell>>> {
    let size = cells.len().isqrt();
    let cost = cells.len() + meaning.iter().map(|propagator| propagator.cost(size)).sum::<usize>();
    budget.spend_essential(cost)?;
    let (mut scratch, mut changed) = (cells.to_vec(), Vec::new());
    let mut fails = |propagator: &&Propagator| {
        let outcome =
            propagator.narrow(&mut Candidates { cells: &mut scratch, changed: &mut changed });
        changed.drain(..).for_each(|cell| scratch[cell.index()] = cells[cell.index()]);
        outcome.is_err()
    };
    // A sandwich is reasoned about as a line without repeats, and a repeat is the line's own fault.
    if matches!(meaning, [Propagator::Sandwich(line, _)] if !repeated(line, cells).is_empty()) {
        return Continue(Vec::new());
    }
    let blamed = |propagator: &Propagator| match propagator {
        Propagator::Different(own) => {
            Some(repeated(own, cells)).filter(|it| !it.is_empty()).unwrap_or(own.clone())
        }
        _ => propagator.cells(),
    };
    let faults: Vec<_> = meaning.iter().filter(&mut fails).map(blamed).collect();
    if for_whole_grid {
        return Continue(faults);
    }
    let mut blamed = distinct(faults.concat());
    if blamed.is_empty() {
        blamed = distinct(meaning.iter().flat_map(Propagator::cells));
        let guesses = MAX_GUESSES.min(WORK_FOR_GUESSES / cost);
        let mut trial = Trial { meaning, own: &blamed, guesses, cost, budget };
        if faults.is_empty() && trial.may_be_met(scratch)? {
            return Continue(Vec::new());
        }
    }
    Continue(vec![blamed])
}

fn repeated(own: &[Cell], cells: &[DigitSet]) -> Vec<Cell> {
    let is_repeated = |cell: &Cell| {
        let digit = cells[cell.index()];
        !digit.has_several()
            && own.iter().any(|other| other != cell && cells[other.index()] == digit)
    };
    own.iter().copied().filter(is_repeated).collect()
}

/// A short search for a way to fill one constraint's `own` cells.
struct Trial<'a> {
    meaning: &'a [Propagator],
    own: &'a [Cell],
    /// How many are left.
    guesses: usize,
    /// The work of one pass over the propagators.
    cost: usize,
    budget: &'a Budget,
}

impl Trial<'_> {
    fn may_be_met(&mut self, mut cells: Vec<DigitSet>) -> ControlFlow<(), bool> {
        if self.settle(&mut cells)?.is_err() {
            return Continue(false);
        }
        let Some(cell) = self.own.iter().find(|cell| cells[cell.index()].has_several()) else {
            return Continue(true);
        };
        for digit in cells[cell.index()].iter() {
            let Some(left) = self.guesses.checked_sub(1) else { return Continue(true) };
            let mut guessed = cells.clone();
            (guessed[cell.index()], self.guesses) = (DigitSet::of(digit), left);
            if self.may_be_met(guessed)? {
                return Continue(true);
            }
        }
        Continue(false)
    }

    fn settle(&self, cells: &mut [DigitSet]) -> ControlFlow<(), Deduction> {
        let candidates = &mut Candidates { cells, changed: &mut Vec::new() };
        loop {
            self.budget.spend_essential(self.cost)?;
            let outcome =
                self.meaning.iter().try_for_each(|propagator| propagator.narrow(candidates));
            if outcome.is_err() || candidates.changed.drain(..).count() == 0 {
                return Continue(outcome);
            }
        }
    }
}

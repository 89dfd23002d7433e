//! Whether one constraint can still be met, whatever the rest of the puzzle does.

use std::collections::BTreeSet;

use super::candidates::{Candidates, Deduction};
use super::propagator::Propagator;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::DigitSet;

/// Propagators alone settle nearly every case. One that is open after this many guesses is let pass.
const MAX_GUESSES: usize = 100;

/// The cells at fault, a list for each violation. `cells` has a filled cell's digit, and all for a blank.
/// A rule `for_whole_grid` has a violation for each of its propagators that fails.
pub fn faulty_cells(
    meaning: &[Propagator],
    for_whole_grid: bool,
    cells: &[DigitSet],
) -> Vec<Vec<Cell>> {
    let (mut scratch, mut changed) = (cells.to_vec(), Vec::new());
    let mut fails = |propagator: &&Propagator| {
        let outcome =
            propagator.narrow(&mut Candidates { cells: &mut scratch, changed: &mut changed });
        changed.drain(..).for_each(|cell| scratch[cell.index()] = cells[cell.index()]);
        outcome.is_err()
    };
    // A sandwich is reasoned about as a line without repeats, and a repeat is the line's own fault.
    if matches!(meaning, [Propagator::Sandwich(line, _)] if !repeated(line, cells).is_empty()) {
        return Vec::new();
    }
    let blamed = |propagator: &Propagator| match propagator {
        Propagator::Different(own) => {
            Some(repeated(own, cells)).filter(|it| !it.is_empty()).unwrap_or(own.clone())
        }
        _ => propagator.cells(),
    };
    let faults: Vec<_> = meaning.iter().filter(&mut fails).map(blamed).collect();
    if for_whole_grid {
        return faults;
    }
    let mut blamed: BTreeSet<Cell> = faults.concat().into_iter().collect();
    if blamed.is_empty() {
        blamed = meaning.iter().flat_map(Propagator::cells).collect();
        if faults.is_empty() && may_be_met(meaning, &blamed, scratch, &mut { MAX_GUESSES }) {
            return Vec::new();
        }
    }
    vec![blamed.into_iter().collect()]
}

fn repeated(own: &[Cell], cells: &[DigitSet]) -> Vec<Cell> {
    let is_repeated = |cell: &Cell| {
        let digit = cells[cell.index()];
        !digit.has_several()
            && own.iter().any(|other| other != cell && cells[other.index()] == digit)
    };
    own.iter().copied().filter(is_repeated).collect()
}

fn may_be_met(
    meaning: &[Propagator],
    own: &BTreeSet<Cell>,
    mut cells: Vec<DigitSet>,
    guesses: &mut usize,
) -> bool {
    if settle(meaning, &mut cells).is_err() {
        return false;
    }
    let Some(cell) = own.iter().find(|cell| cells[cell.index()].has_several()) else { return true };
    cells[cell.index()].iter().any(|digit| {
        let Some(left) = guesses.checked_sub(1) else { return true };
        let mut guessed = cells.clone();
        (guessed[cell.index()], *guesses) = (DigitSet::of(digit), left);
        may_be_met(meaning, own, guessed, guesses)
    })
}

fn settle(meaning: &[Propagator], cells: &mut [DigitSet]) -> Deduction {
    let candidates = &mut Candidates { cells, changed: &mut Vec::new() };
    loop {
        meaning.iter().try_for_each(|propagator| propagator.narrow(candidates))?;
        if candidates.changed.drain(..).count() == 0 {
            return Ok(());
        }
    }
}

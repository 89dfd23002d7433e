//! The solver for every shape: a bitset of candidates for each cell, and guesses between which
//! [`propagation`](super::propagation) deduces what it can.
//!
//! It guesses where candidates are few and the cell's units have failed most often. Until it has a
//! solution it restarts at growing intervals, keeping those failure counts, so that one bad early
//! guess on a large grid does not hold it for ever. After that it runs to the end, and so meets
//! each solution once. If it fails for too long without a solution, [`learning`] takes over.

use super::learning;
use super::offer::Offer;
use super::propagation::Solver;
use crate::core::base::budget::{Budget, Flow, GO_ON};
use crate::core::sudoku::constraint::Contradiction;
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::peers::Peers;

const FIRST_RESTART: u64 = 200;

/// So many failures in a row mean that the search is lost, unless it has already found many solutions.
pub const MAX_FRUITLESS_FAILURES: u64 = 5000;
const MAX_KNOWN_SOLUTIONS: usize = 8;

/// `cells` has each cell's candidates, and none is empty.
pub fn search(peers: &Peers, cells: Vec<DigitSet>, budget: &Budget, offer: &mut Offer) -> Flow {
    search_by(peers, cells, budget, offer, MAX_FRUITLESS_FAILURES, DigitSet::lowest)
}

/// [`search`], where `pick` says which of a cell's candidates to guess first, and the SAT solver takes
/// over after more than `patience` failures in a row.
pub fn search_by(
    peers: &Peers,
    cells: Vec<DigitSet>,
    budget: &Budget,
    offer: &mut Offer,
    patience: u64,
    mut pick: impl FnMut(DigitSet) -> Option<Digit>,
) -> Flow {
    let count = cells.len();
    let mut solver = Solver::new(peers, cells);
    if solver.propagate().is_err() {
        let _ = budget.spend(count + solver.work);
        return GO_ON;
    }
    let root = solver.cells.clone();
    // The boards to come back to, one after another, and the guess that was made on each.
    let (mut boards, mut guesses) = (Vec::new(), Vec::new());
    let (mut failures, mut restart_at) = (0, FIRST_RESTART);
    let (mut known, mut fruitless) = (Vec::new(), 0);
    loop {
        let mut outcome = match solver.choose() {
            Some(cell) => {
                let candidates = solver.cells[cell.index()];
                let guess = DigitSet::of_cell(pick(candidates));
                boards.extend_from_slice(&solver.cells);
                guesses.push((cell, guess));
                solver.remove(cell, candidates - guess).and_then(|()| solver.propagate())
            }
            None => {
                let digits = || solver.cells.iter().filter_map(|cell| cell.lowest()).collect();
                offer(&digits)?;
                known.extend((known.len() <= MAX_KNOWN_SOLUTIONS).then(digits));
                (restart_at, fruitless) = (u64::MAX, 0);
                Err(Contradiction)
            }
        };
        budget.spend(count + std::mem::take(&mut solver.work))?;
        while outcome.is_err() {
            let Some((cell, guess)) = guesses.pop() else { return GO_ON };
            (failures, fruitless) = (failures + 1, fruitless + 1);
            if fruitless > patience && known.len() <= MAX_KNOWN_SOLUTIONS {
                return learning::search(peers, &root, &known, budget, offer);
            }
            if failures >= restart_at {
                (failures, restart_at) = (0, restart_at + restart_at / 2);
                boards.clear();
                guesses.clear();
                solver.restore(&root);
                break;
            }
            solver.restore(&boards[guesses.len() * count..]);
            boards.truncate(guesses.len() * count);
            outcome = solver.remove(cell, guess).and_then(|()| solver.propagate());
        }
    }
}

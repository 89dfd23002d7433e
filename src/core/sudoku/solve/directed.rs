//! The search for puzzles with constraints, which steers towards failure.
//!
//! A variant often has no givens, so most of the work is to prove that large parts of it lead
//! nowhere. The quickest proof makes the choices that fail soonest. A *choice* is "this cell is this
//! digit, or it is not", and each of its two branches keeps a running score: 0 for a failure, and
//! otherwise how much of the search space was left, compared with other branches at that depth. The
//! choice with the lowest scores is made next, its lower branch first. This is the failure-directed
//! search of Vilím, Laborie and Shaw (2015).
//!
//! At first, the cells that the rules say most about have the lowest scores. Those first choices are still
//! made with little known, so the search restarts at growing intervals,
//! keeping the scores. It skips the solutions that it has already offered, and stops restarting once
//! there are several. Scores use only the four basic operations, which round alike on every machine.
//!
//! It does not learn why a branch has failed. For the few puzzles where that matters, it has [`Relief`].

use super::offer::Offer;
use super::relief::Relief;
use crate::core::base::budget::{Budget, Flow, GO_ON};
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::{Contradiction, Deduction};
use crate::core::sudoku::digit::{Digit, DigitSet, MAX_SIZE};

/// A board, and what can be deduced on it between two choices.
pub trait Propagation {
    type Saved;

    /// Each cell's candidates.
    fn cells(&self) -> &[DigitSet];

    fn remove(&mut self, cell: Cell, digits: DigitSet) -> Deduction;

    /// Deduces all that it can from the changes so far.
    fn propagate(&mut self) -> Deduction;

    /// How much the rules say about a cell, from 0 to 1.
    fn tightness(&self, cell: Cell) -> f32;

    /// For a board on which all has been deduced.
    fn save(&self) -> Self::Saved;

    fn restore(&mut self, saved: &Self::Saved);

    /// What has been done since the last call.
    fn take_work(&mut self) -> usize;
}

// The figures here were chosen by the work counted on published variants, as a middle way between what suits
// short searches and long ones.
const FIRST_RESTART: u64 = 400;

/// The share of a score that its latest trial makes up.
const BRANCH_RATE: f32 = 0.1;
const CELL_RATE: f32 = 0.05;
const DEPTH_RATE: f32 = 0.1;

/// What each doubling of a cell's candidates adds to the score of its choices.
const COST_PER_BIT: f32 = 0.45;

/// About the binary logarithm of each number of candidates.
const BITS: [f32; MAX_SIZE + 1] = {
    let (mut bits, mut count) = ([0.0; MAX_SIZE + 1], 1);
    while count <= MAX_SIZE {
        bits[count] = (count as u128).pow(24).ilog2() as f32 / 24.0;
        count += 1;
    }
    bits
};

/// One side of a choice, at its place in the search.
#[derive(Clone, Copy)]
struct Branch {
    cell: Cell,
    digit: Digit,
    is_placed: bool,
    depth: usize,
    /// The logarithm of the search space before it.
    bits: f32,
}

/// Lower is sooner to fail, and 1 is average.
struct Scores {
    size: usize,
    /// For each cell and digit: the branch that removes it, and the one that places it.
    of_branches: Vec<[f32; 2]>,
    /// Of all of a cell's branches, so that what one has shown counts for those not yet tried.
    of_cells: Vec<f32>,
    /// What a branch at each depth usually leaves.
    of_depths: Vec<f32>,
}

impl Scores {
    fn choose(&self, cells: &[DigitSet], depth: usize) -> Option<Branch> {
        let (mut best, mut lowest, mut bits) = (None, f32::MAX, 0.0);
        for (cell, candidates) in cells.iter().enumerate().filter(|(_, own)| own.has_several()) {
            let own_bits = BITS[candidates.len()];
            let shared = COST_PER_BIT * own_bits + self.of_cells[cell];
            bits += own_bits;
            for digit in candidates.iter() {
                let [removing, placing] = self.of_branches[cell * self.size + digit.index()];
                if shared + removing + placing < lowest {
                    (best, lowest) =
                        (Some((cell, digit, placing <= removing)), shared + removing + placing);
                }
            }
        }
        best.map(|(cell, digit, is_placed)| Branch {
            cell: Cell::new(cell),
            digit,
            is_placed,
            depth,
            bits,
        })
    }

    /// Takes `branch`, and scores it by what comes of that.
    fn take(&mut self, branch: Branch, solver: &mut impl Propagation) -> Deduction {
        let Branch { cell, digit, is_placed, depth, bits } = branch;
        let removed = if is_placed {
            solver.cells()[cell.index()].without(digit)
        } else {
            DigitSet::of(digit)
        };
        let outcome = solver.remove(cell, removed).and_then(|()| solver.propagate());
        let left = outcome.map_or(0.0, |()| {
            // This halves for about every 17 bits that are gained.
            let gained = bits - solver.cells().iter().map(|own| BITS[own.len()]).sum::<f32>();
            let root = 1.0 / (1.0 + gained / 92.0);
            (root * root) * (root * root)
        });
        let blend = |score: &mut f32, rate: f32, new: f32| *score += rate * (new - *score);
        blend(&mut self.of_depths[depth], DEPTH_RATE, left);
        let relative = left / self.of_depths[depth].max(0.05);
        let scores = &mut self.of_branches[cell.index() * self.size + digit.index()];
        blend(&mut scores[usize::from(is_placed)], BRANCH_RATE, relative);
        blend(&mut self.of_cells[cell.index()], CELL_RATE, relative);
        outcome
    }
}

/// Offers every solution of the solver's board.
pub fn search(
    mut solver: impl Propagation,
    mut relief: Relief,
    budget: &Budget,
    offer: &mut Offer,
) -> Flow {
    let (count, mut outcome) = (solver.cells().len(), solver.propagate());
    let size = count.isqrt();
    let mut scores = Scores {
        size,
        of_branches: vec![[1.0; 2]; count * size],
        of_cells: Cell::all(size).map(|cell| 2.0 - solver.tightness(cell)).collect(),
        of_depths: vec![1.0; count * size],
    };
    // The boards to come back to, each with the branch that is still to be taken on it.
    let mut untried: Vec<(_, Branch)> = Vec::new();
    let (mut depth, mut failures, mut restart_at) = (0, 0, FIRST_RESTART);
    loop {
        if outcome.is_err() && untried.is_empty() {
            let _ = budget.spend(count / 2 + solver.take_work());
            return GO_ON;
        }
        budget.spend(count / 2 + solver.take_work())?;
        budget.hold_scratch(4 * untried.len() * size_of_val(solver.cells()))?;
        if relief.has_finished(offer)? {
            return GO_ON;
        }
        failures += u64::from(outcome.is_err());
        let branch = if outcome.is_ok() {
            let cells = solver.cells();
            let Some(branch) = scores.choose(cells, depth) else {
                relief.pass_on(cells.iter().filter_map(|cell| cell.lowest()).collect(), offer)?;
                outcome = Err(Contradiction);
                continue;
            };
            untried.push((solver.save(), Branch { is_placed: !branch.is_placed, ..branch }));
            branch
        } else if failures >= restart_at && relief.remembers_all() && untried.len() > 1 {
            // The lowest board lacks only what has been searched to the end.
            solver.restore(&untried[0].0);
            untried.clear();
            (failures, restart_at, depth, outcome) = (0, 2 * restart_at, 0, Ok(()));
            continue;
        } else {
            let (board, branch) = untried.pop().expect("it was just seen not to be empty");
            solver.restore(&board);
            branch
        };
        (outcome, depth) = (scores.take(branch, &mut solver), branch.depth + 1);
    }
}

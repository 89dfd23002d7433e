//! The solver for every shape: a bitset of candidates for each cell, and deductions over units.
//!
//! It guesses where candidates are few and the cell's units have failed most often. Until it has a
//! solution it restarts at growing intervals, keeping those failure counts, so that one bad early
//! guess on a large grid does not hold it for ever. After that it runs to the end, and so meets
//! each solution once.

use super::offer::Offer;
use crate::core::base::budget::{Budget, Flow, GO_ON};
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::{Digit, DigitSet, MAX_SIZE};
use crate::core::sudoku::peers::{Peers, UnitSet, members};

const FIRST_RESTART: u64 = 200;

/// `cells` has each cell's candidates, and none is empty.
pub fn search(peers: &Peers, cells: Vec<DigitSet>, budget: &Budget, offer: &mut Offer) -> Flow {
    search_by(peers, cells, budget, offer, DigitSet::lowest)
}

/// [`search`], where `pick` says which of a cell's candidates to guess first.
pub fn search_by(
    peers: &Peers,
    cells: Vec<DigitSet>,
    budget: &Budget,
    offer: &mut Offer,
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
                offer(&|| solver.cells.iter().filter_map(|cell| cell.lowest()).collect())?;
                restart_at = u64::MAX;
                Err(Contradiction)
            }
        };
        budget.spend(count + std::mem::take(&mut solver.work))?;
        while outcome.is_err() {
            let Some((cell, guess)) = guesses.pop() else { return GO_ON };
            failures += 1;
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

struct Contradiction;

type Deduction = Result<(), Contradiction>;

struct Solver<'a> {
    peers: &'a Peers,
    cells: Vec<DigitSet>,
    /// Cells that have come down to one candidate, which their peers may still hold.
    singles: Vec<Cell>,
    /// UnitSet that have changed since each deduction last saw them.
    for_hidden: UnitSet,
    for_locked: UnitSet,
    /// For each cell, one more than the contradictions met in its units.
    weights: Vec<u64>,
    work: usize,
}

impl<'a> Solver<'a> {
    fn new(peers: &'a Peers, cells: Vec<DigitSet>) -> Self {
        let singles = Cell::all(peers.size).zip(&cells).filter(|(_, digits)| !digits.has_several());
        Self {
            peers,
            singles: singles.map(|(cell, _)| cell).collect(),
            for_hidden: (1 << peers.units.len()) - 1,
            for_locked: 0,
            weights: vec![1; cells.len()],
            cells,
            work: 0,
        }
    }

    /// Goes back to a board on which all had been deduced.
    fn restore(&mut self, board: &[DigitSet]) {
        self.cells.copy_from_slice(board);
        self.singles.clear();
        (self.for_hidden, self.for_locked) = (0, 0);
    }

    fn choose(&self) -> Option<Cell> {
        let mut best: Option<(usize, u64, u64)> = None;
        for (cell, (&candidates, &weight)) in self.cells.iter().zip(&self.weights).enumerate() {
            if candidates.has_several() {
                let spare = candidates.len() as u64 - 1;
                if best.is_none_or(|(_, least, its_weight)| spare * its_weight < least * weight) {
                    best = Some((cell, spare, weight));
                }
            }
        }
        best.map(|(cell, ..)| Cell::new(cell))
    }

    #[inline]
    fn remove(&mut self, cell: Cell, digits: DigitSet) -> Deduction {
        if !self.cells[cell.index()].meets(digits) {
            return Ok(());
        }
        let left = self.cells[cell.index()] - digits;
        if left.is_empty() {
            return self.fail_in(self.peers.units_of[cell.index()]);
        }
        self.cells[cell.index()] = left;
        self.for_hidden |= self.peers.units_of[cell.index()];
        if !left.has_several() {
            self.singles.push(cell);
        }
        Ok(())
    }

    #[cold]
    fn fail_in(&mut self, units: UnitSet) -> Deduction {
        for &cell in members(units).flat_map(|unit| &self.peers.units[unit]) {
            self.weights[cell.index()] += 1;
        }
        Err(Contradiction)
    }

    /// Applies the cheapest deduction that has something new to look at, until none has.
    fn propagate(&mut self) -> Deduction {
        loop {
            self.work += self.peers.size;
            if let Some(cell) = self.singles.pop() {
                let value = self.cells[cell.index()];
                for &peer in &self.peers.of_cell[cell.index()] {
                    self.remove(peer, value)?;
                }
            } else if let Some(unit) = members(self.for_hidden).next() {
                self.for_hidden &= !(1 << unit);
                self.for_locked |= 1 << unit;
                self.place_hidden_singles(unit)?;
            } else if let Some(unit) = members(self.for_locked).next() {
                self.for_locked &= !(1 << unit);
                self.remove_locked(unit)?;
            } else {
                return Ok(());
            }
        }
    }

    /// Every value stands somewhere in a unit, so one that has a single cell left goes there.
    fn place_hidden_singles(&mut self, unit: usize) -> Deduction {
        let cells = &self.peers.units[unit];
        let (mut once, mut twice, mut placed) = (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in cells {
            let candidates = self.cells[cell.index()];
            twice |= once & candidates;
            once |= candidates;
            placed |= if candidates.has_several() { DigitSet::EMPTY } else { candidates };
        }
        if once != DigitSet::up_to(self.peers.size) {
            return self.fail_in(1 << unit);
        }
        let hidden = once - twice - placed;
        if !hidden.is_empty() {
            for &cell in cells {
                let candidates = self.cells[cell.index()];
                if (candidates & hidden).has_several() {
                    return self.fail_in(1 << unit);
                } else if candidates.meets(hidden) {
                    self.remove(cell, candidates - hidden)?;
                }
            }
        }
        Ok(())
    }

    /// A value that a unit can only hold where it meets another unit is nowhere else in that other.
    fn remove_locked(&mut self, unit: usize) -> Deduction {
        for segments in &self.peers.partitions[unit] {
            let mut held = [DigitSet::EMPTY; MAX_SIZE];
            let (mut once, mut twice, mut placed) =
                (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
            for (held, segment) in held.iter_mut().zip(segments) {
                for &cell in &segment.shared {
                    let candidates = self.cells[cell.index()];
                    *held |= candidates;
                    placed |= if candidates.has_several() { DigitSet::EMPTY } else { candidates };
                }
                twice |= once & *held;
                once |= *held;
            }
            for (held, segment) in held.iter().zip(segments) {
                let locked = *held - twice - placed;
                if !locked.is_empty() {
                    for &cell in &segment.beyond {
                        self.remove(cell, locked)?;
                    }
                }
            }
        }
        Ok(())
    }
}

//! What the general solver deduces between two guesses, and where it has failed.
//!
//! A change to a cell wakes its units and its propagators. The cheapest reasoning that is awake runs
//! first: singles, hidden singles, propagators, and last digits that are locked where two units meet.

use super::credit::Credit;
use super::directed::Propagation;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::{Candidates, Contradiction, Deduction};
use crate::core::sudoku::digit::{DigitSet, MAX_SIZE};
use crate::core::sudoku::peers::{Peers, UnitSet, members};

pub struct Solver<'a> {
    peers: &'a Peers,
    pub cells: Vec<DigitSet>,
    /// Cells that have come down to one candidate, which their peers may still hold.
    singles: Vec<Cell>,
    /// The units that have changed since each deduction last saw them.
    for_hidden: UnitSet,
    for_locked: UnitSet,
    /// The same for bundles of propagators.
    for_bundles: u128,
    credits: Vec<Credit>,
    changed: Vec<Cell>,
    /// For each cell, one more than the contradictions met in its units.
    weights: Vec<u64>,
    pub work: usize,
}

impl<'a> Solver<'a> {
    pub fn new(peers: &'a Peers, cells: Vec<DigitSet>) -> Self {
        let singles = Cell::all(peers.size).zip(&cells).filter(|(_, digits)| !digits.has_several());
        Self {
            peers,
            singles: singles.map(|(cell, _)| cell).collect(),
            for_hidden: (1 << peers.units.len()) - 1,
            for_locked: 0,
            for_bundles: (0..peers.bundles.len()).map(|bundle| 1 << bundle).sum(),
            credits: vec![Credit::AT_FIRST; peers.bundles.len()],
            changed: Vec::new(),
            weights: vec![1; cells.len()],
            cells,
            work: 0,
        }
    }

    /// Goes back to a board on which all had been deduced.
    pub fn restore(&mut self, board: &[DigitSet]) {
        self.cells.copy_from_slice(board);
        self.singles.clear();
        (self.for_hidden, self.for_locked, self.for_bundles) = (0, 0, 0);
    }

    pub fn choose(&self) -> Option<Cell> {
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

    #[inline(always)]
    pub fn remove(&mut self, cell: Cell, digits: DigitSet) -> Deduction {
        if !self.cells[cell.index()].meets(digits) {
            return Ok(());
        }
        let left = self.cells[cell.index()] - digits;
        if left.is_empty() {
            return self.fail(self.peers.units_of[cell.index()]);
        }
        self.cells[cell.index()] = left;
        self.wake(cell);
        Ok(())
    }

    #[inline(always)]
    fn wake(&mut self, cell: Cell) {
        self.for_hidden |= self.peers.units_of[cell.index()];
        self.for_bundles |= self.peers.bundles_of[cell.index()];
        if !self.cells[cell.index()].has_several() {
            self.singles.push(cell);
        }
    }

    fn run_bundle(&mut self, id: usize) -> Deduction {
        let (bundle, credit) = (&self.peers.bundles[id], &mut self.credits[id]);
        if bundle.is_implied && credit.skips_turn() {
            return Ok(());
        }
        self.work += bundle.cost;
        let candidates = &mut Candidates { cells: &mut self.cells, changed: &mut self.changed };
        let failed =
            bundle.propagators.iter().find(|propagator| propagator.narrow(candidates).is_err());
        credit.note(failed.is_some() || !self.changed.is_empty());
        if failed.is_some() {
            self.changed.clear();
            return Err(Contradiction);
        }
        while let Some(cell) = self.changed.pop() {
            self.wake(cell);
        }
        self.for_bundles &= !(u128::from(bundle.is_idempotent) << id);
        Ok(())
    }

    /// Blames the cells of these `units`.
    #[cold]
    fn fail(&mut self, units: UnitSet) -> Deduction {
        for unit in members(units) {
            self.peers.units[unit].iter().for_each(|cell| self.weights[cell.index()] += 1);
        }
        Err(Contradiction)
    }

    /// Applies the cheapest deduction that has something new to look at, until none has.
    pub fn propagate(&mut self) -> Deduction {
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
            } else if let Some(bundle) = members(self.for_bundles).next() {
                self.for_bundles &= !(1 << bundle);
                self.run_bundle(bundle)?;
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
            return self.fail(1 << unit);
        }
        let hidden = once - twice - placed;
        if !hidden.is_empty() {
            for &cell in cells {
                let candidates = self.cells[cell.index()];
                if (candidates & hidden).has_several() {
                    return self.fail(1 << unit);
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

impl Propagation for Solver<'_> {
    type Saved = Vec<DigitSet>;

    fn cells(&self) -> &[DigitSet] {
        &self.cells
    }

    fn remove(&mut self, cell: Cell, digits: DigitSet) -> Deduction {
        Solver::remove(self, cell, digits)
    }

    fn propagate(&mut self) -> Deduction {
        Solver::propagate(self)
    }

    fn tightness(&self, _: Cell) -> f32 {
        1.0
    }

    fn save(&self) -> Vec<DigitSet> {
        self.cells.clone()
    }

    fn restore(&mut self, saved: &Vec<DigitSet>) {
        Solver::restore(self, saved);
    }

    fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }
}

//! The solver for every shape: a bitset of candidates for each cell, and deductions over units.
//!
//! It guesses where candidates are few and the cell's units have failed most often. Until it has a
//! solution it restarts at growing intervals, keeping those failure counts, so that one bad early
//! guess on a large grid does not hold it for ever. After that it runs to the end, and so meets
//! each solution once.

use super::Offer;
use super::layout::{Layout, Units, members};
use crate::core::budget::{Budget, Flow, GO_ON};
use crate::core::sudoku::grid::MAX_SIZE;

const FIRST_RESTART: u64 = 200;

pub fn search(layout: &Layout, givens: &[u8], budget: &Budget, offer: &mut Offer) -> Flow {
    let all = (1 << layout.size) - 1;
    let cells = givens.iter().map(|&given| if given == 0 { all } else { 1 << (given - 1) });
    search_from(layout, cells.collect(), budget, offer)
}

/// `cells` has each cell's candidates, and none is empty.
pub fn search_from(layout: &Layout, cells: Vec<u32>, budget: &Budget, offer: &mut Offer) -> Flow {
    let count = cells.len();
    let mut solver = Solver::new(layout, cells);
    if solver.settle().is_err() {
        return GO_ON;
    }
    let root = solver.cells.clone();
    // The boards to come back to, one after another, and the guess that was made on each.
    let (mut boards, mut guesses) = (Vec::new(), Vec::new());
    let (mut failures, mut restart_at) = (0, FIRST_RESTART);
    loop {
        let mut outcome = match solver.choose() {
            Some(cell) => {
                let guess = solver.cells[cell] & solver.cells[cell].wrapping_neg();
                boards.extend_from_slice(&solver.cells);
                guesses.push((cell, guess));
                solver.remove(cell, !guess).and_then(|()| solver.settle())
            }
            None => {
                offer(&|| {
                    solver.cells.iter().map(|cell| cell.trailing_zeros() as u8 + 1).collect()
                })?;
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
            outcome = solver.remove(cell, guess).and_then(|()| solver.settle());
        }
    }
}

struct Contradiction;

type Deduction = Result<(), Contradiction>;

struct Solver<'a> {
    layout: &'a Layout,
    cells: Vec<u32>,
    /// Cells that have come down to one candidate, which their peers may still hold.
    singles: Vec<u16>,
    /// Units that have changed since each deduction last saw them.
    for_hidden: Units,
    for_locked: Units,
    /// For each cell, one more than the contradictions met in its units.
    weights: Vec<u64>,
    work: usize,
}

impl<'a> Solver<'a> {
    fn new(layout: &'a Layout, cells: Vec<u32>) -> Self {
        let singles = (0..).zip(&cells).filter(|(_, cell)| cell.is_power_of_two());
        Self {
            layout,
            singles: singles.map(|(index, _)| index).collect(),
            for_hidden: (1 << layout.units.len()) - 1,
            for_locked: 0,
            weights: vec![1; cells.len()],
            cells,
            work: 0,
        }
    }

    /// Goes back to a board that was settled.
    fn restore(&mut self, board: &[u32]) {
        self.cells.copy_from_slice(board);
        self.singles.clear();
        (self.for_hidden, self.for_locked) = (0, 0);
    }

    fn choose(&self) -> Option<usize> {
        let mut best: Option<(usize, u64, u64)> = None;
        for (cell, (&candidates, &weight)) in self.cells.iter().zip(&self.weights).enumerate() {
            if candidates & (candidates - 1) != 0 {
                let spare = u64::from(candidates.count_ones() - 1);
                if best.is_none_or(|(_, least, its_weight)| spare * its_weight < least * weight) {
                    best = Some((cell, spare, weight));
                }
            }
        }
        best.map(|(cell, ..)| cell)
    }

    #[inline]
    fn remove(&mut self, cell: usize, values: u32) -> Deduction {
        if self.cells[cell] & values == 0 {
            return Ok(());
        }
        let left = self.cells[cell] & !values;
        if left == 0 {
            return self.blame(self.layout.units_of[cell]);
        }
        self.cells[cell] = left;
        self.for_hidden |= self.layout.units_of[cell];
        if left & (left - 1) == 0 {
            self.singles.push(cell as u16);
        }
        Ok(())
    }

    #[cold]
    fn blame(&mut self, units: Units) -> Deduction {
        for &cell in members(units).flat_map(|unit| &self.layout.units[unit]) {
            self.weights[usize::from(cell)] += 1;
        }
        Err(Contradiction)
    }

    /// Applies the cheapest deduction that has something new to look at, until none has.
    fn settle(&mut self) -> Deduction {
        loop {
            self.work += self.layout.size;
            if let Some(cell) = self.singles.pop().map(usize::from) {
                let value = self.cells[cell];
                for &peer in &self.layout.peers[cell] {
                    self.remove(peer.into(), value)?;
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
        let cells = &self.layout.units[unit];
        let (mut once, mut twice, mut placed) = (0, 0, 0);
        for &cell in cells {
            let candidates = self.cells[usize::from(cell)];
            twice |= once & candidates;
            once |= candidates;
            placed |= if candidates & (candidates - 1) == 0 { candidates } else { 0 };
        }
        if once != (1 << self.layout.size) - 1 {
            return self.blame(1 << unit);
        }
        let hidden = once & !twice & !placed;
        if hidden != 0 {
            for &cell in cells {
                match self.cells[usize::from(cell)] & hidden {
                    0 => {}
                    value if value.is_power_of_two() => self.remove(cell.into(), !value)?,
                    _ => return self.blame(1 << unit),
                }
            }
        }
        Ok(())
    }

    /// A value that a unit can only hold where it meets another unit is nowhere else in that other.
    fn remove_locked(&mut self, unit: usize) -> Deduction {
        for segments in &self.layout.partitions[unit] {
            let mut held = [0; MAX_SIZE];
            let (mut once, mut twice, mut placed) = (0, 0, 0);
            for (held, segment) in held.iter_mut().zip(segments) {
                for &cell in &segment.shared {
                    let candidates = self.cells[usize::from(cell)];
                    *held |= candidates;
                    placed |= if candidates & (candidates - 1) == 0 { candidates } else { 0 };
                }
                twice |= once & *held;
                once |= *held;
            }
            for (held, segment) in held.iter().zip(segments) {
                let locked = held & !twice & !placed;
                if locked != 0 {
                    for &cell in &segment.beyond {
                        self.remove(cell.into(), locked)?;
                    }
                }
            }
        }
        Ok(())
    }
}

//! A puzzle in the making: a solution, and which of its cells are given. It is always unique.
//!
//! A clue can go just when no solution has another digit in its cell. That is one search that fails
//! early, and no count of solutions.

use super::target::{Orbit, Symmetry};
use crate::core::base::budget::{Budget, Flow, GO_ON, STOP};
use crate::core::base::random::Random;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::grid::Grid;
use crate::core::sudoku::peers::members;
use crate::core::sudoku::shape::Shape;
use crate::core::sudoku::solve;

/// How far clues are taken away.
#[derive(Clone, Copy)]
pub struct Digging {
    pub least_givens: usize,
    pub least_in_unit: usize,
    /// A clue stays if it takes more work than this to prove that it can go.
    pub work_per_proof: u64,
}

#[derive(Clone)]
pub struct Draft<'a> {
    pub shape: &'a Shape,
    pub solution: Vec<Digit>,
    pub symmetry: Symmetry,
    /// One digit for a given, and all for a blank.
    cells: Vec<DigitSet>,
    pub givens: usize,
}

impl<'a> Draft<'a> {
    pub fn full(shape: &'a Shape, solution: Vec<Digit>, symmetry: Symmetry) -> Self {
        let cells: Vec<_> = solution.iter().copied().map(DigitSet::of).collect();
        Self { shape, givens: cells.len(), solution, symmetry, cells }
    }

    /// Takes other `cells`, which have only this `solution`.
    pub fn replace(&mut self, cells: Vec<DigitSet>, solution: Vec<Digit>) {
        self.givens = cells.iter().filter(|cell| !cell.has_several()).count();
        (self.cells, self.solution) = (cells, solution);
    }

    pub fn cells(&self) -> &[DigitSet] {
        &self.cells
    }

    pub fn grid(&self) -> Grid {
        Grid::of_digits(self.shape.size(), self.cells.iter().map(|cell| cell.only()).collect())
    }

    pub fn is_given(&self, cell: usize) -> bool {
        !self.cells[cell].has_several()
    }

    /// Those that are given, or those that are blank, in a random order.
    pub fn orbits(&self, are_given: bool, random: &mut Random) -> Vec<Orbit> {
        let all = self.symmetry.orbits(self.shape.size());
        let mut orbits = Vec::from_iter(all.filter(|orbit| self.is_given(orbit.0[0]) == are_given));
        random.shuffle(&mut orbits);
        orbits
    }

    /// `orbit` is blank.
    pub fn give(&mut self, orbit: Orbit) {
        self.fill(orbit);
        self.givens += orbit.cells().len();
    }

    /// Undoes [`Self::give`].
    pub fn take_back(&mut self, orbit: Orbit) {
        orbit
            .cells()
            .iter()
            .for_each(|&cell| self.cells[cell] = DigitSet::up_to(self.shape.size()));
        self.givens -= orbit.cells().len();
    }

    fn fill(&mut self, orbit: Orbit) {
        orbit.cells().iter().for_each(|&cell| self.cells[cell] = DigitSet::of(self.solution[cell]));
    }

    /// Takes away each of these given `orbits` that can go, in their order.
    pub fn dig(&mut self, orbits: &[Orbit], digging: Digging, budget: &Budget) -> Flow {
        for &orbit in orbits {
            let count = orbit.cells().len();
            if self.givens < digging.least_givens + count {
                continue;
            }
            // One at a time: if each can go in turn, both can.
            if orbit.cells().iter().all(|&cell| self.take_away(cell, digging, budget)) {
                self.givens -= count;
            } else {
                self.fill(orbit);
            }
            budget.spend(self.cells.len())?;
        }
        if budget.is_exhausted() { STOP } else { GO_ON }
    }

    /// Whether some unit of `cell` has no more than so many givens.
    pub fn is_in_sparse_unit(&self, cell: usize, most: usize) -> bool {
        let peers = self.shape.peers();
        members(peers.units_of[cell]).any(|unit| {
            peers.units[unit].iter().filter(|cell| self.is_given(cell.index())).count() <= most
        })
    }

    /// Blanks `cell`, and tells whether it may stay blank, with the solution still sure to be unique.
    fn take_away(&mut self, cell: usize, digging: Digging, budget: &Budget) -> bool {
        if digging.least_in_unit > 0 && self.is_in_sparse_unit(cell, digging.least_in_unit) {
            return false;
        }
        let all = DigitSet::up_to(self.shape.size());
        let peers =
            self.shape.peers().of_cell[cell].iter().map(|peer: &Cell| self.cells[peer.index()]);
        let seen =
            peers.fold(
                self.cells[cell],
                |seen, peer| if peer.has_several() { seen } else { seen | peer },
            );
        self.cells[cell] = all - seen;
        let refute = |budget: &Budget| {
            solve::search(self.shape, &self.cells, budget, &mut |_| STOP) == GO_ON
        };
        let is_unique = seen == all
            || if self.shape.is_classic() {
                refute(budget)
            } else {
                budget.share(digging.work_per_proof, refute)
            };
        self.cells[cell] = all;
        is_unique
    }
}

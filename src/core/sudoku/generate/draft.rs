//! A puzzle in the making: a solution, and which of its cells are given. It is always unique.
//!
//! A clue can go just when no solution has another digit in its cell. That is one search that fails
//! early, and no count of solutions.

use super::target::Symmetry;
use crate::core::base::budget::{Budget, Flow, GO_ON, STOP};
use crate::core::base::random::Random;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::grid::Grid;
use crate::core::sudoku::shape::Shape;
use crate::core::sudoku::solve;

/// How far clues are taken away.
#[derive(Clone, Copy)]
pub struct Digging {
    pub least_givens: usize,
    /// A clue stays if it takes more work than this to prove that it can go.
    pub work_per_proof: u64,
}

#[derive(Clone)]
pub struct Draft<'a> {
    pub shape: &'a Shape,
    pub solution: Vec<Digit>,
    symmetry: Symmetry,
    /// One digit for a given, and all for a blank.
    cells: Vec<DigitSet>,
    pub givens: usize,
}

impl<'a> Draft<'a> {
    pub fn full(shape: &'a Shape, solution: Vec<Digit>, symmetry: Symmetry) -> Self {
        let cells: Vec<_> = solution.iter().copied().map(DigitSet::of).collect();
        Self { shape, givens: cells.len(), solution, symmetry, cells }
    }

    pub fn grid(&self) -> Grid {
        Grid::of_digits(self.shape.size(), self.cells.iter().map(|cell| cell.only()).collect())
    }

    pub fn is_given(&self, cell: usize) -> bool {
        !self.cells[cell].has_several()
    }

    /// A cell and its partner, if that is another.
    fn orbit(&self, cell: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let partner = self.symmetry.partner(cell, self.shape.size());
        [cell].into_iter().chain((partner != cell).then_some(partner))
    }

    /// Gives a random one of the blanks that `is_eligible`, with its partner. Tells which it was.
    pub fn give_one(
        &mut self,
        random: &mut Random,
        is_eligible: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let blanks: Vec<usize> = (0..self.cells.len())
            .filter(|&cell| !self.is_given(cell) && is_eligible(cell))
            .collect();
        let chosen = *blanks.get(random.below(blanks.len()))?;
        for cell in self.orbit(chosen) {
            self.cells[cell] = DigitSet::of(self.solution[cell]);
            self.givens += 1;
        }
        Some(chosen)
    }

    /// Takes away every clue that can go, in a random order but with those in `last` last.
    pub fn dig(
        &mut self,
        digging: Digging,
        last: &[usize],
        random: &mut Random,
        budget: &Budget,
    ) -> Flow {
        let is_first_of_orbit =
            |&cell: &usize| self.is_given(cell) && self.orbit(cell).all(|other| cell <= other);
        let mut order: Vec<usize> = (0..self.cells.len()).filter(is_first_of_orbit).collect();
        random.shuffle(&mut order);
        order.sort_by_key(|&cell| self.orbit(cell).any(|cell| last.contains(&cell)));
        for orbit in order.into_iter().map(|cell| self.orbit(cell)).collect::<Vec<_>>() {
            let count = orbit.clone().count();
            if self.givens < digging.least_givens + count {
                continue;
            }
            // One at a time: if each can go in turn, both can.
            if orbit.clone().all(|cell| self.take_away(cell, digging.work_per_proof, budget)) {
                self.givens -= count;
            } else {
                orbit.for_each(|cell| self.cells[cell] = DigitSet::of(self.solution[cell]));
            }
            budget.spend(self.cells.len())?;
        }
        if budget.is_exhausted() { STOP } else { GO_ON }
    }

    /// Blanks `cell`, and tells whether the solution is still sure to be unique.
    fn take_away(&mut self, cell: usize, work: u64, budget: &Budget) -> bool {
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
            || if self.shape.is_classic() { refute(budget) } else { budget.share(work, refute) };
        self.cells[cell] = all;
        is_unique
    }
}

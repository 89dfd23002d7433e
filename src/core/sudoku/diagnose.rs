//! What a setter would change: the clues that clash, those that can be spared, or the givens that are lacking.
//!
//! All three ask the solver about the puzzle with some of its *clues*, which are its givens, its marked cells and its
//! constraints. Each answer is minimal, in that nothing can be left out of it. A smaller one may exist.

use std::ops::ControlFlow::{self, Break, Continue};

use super::cell::Cell;
use super::digit::{Digit, DigitSet};
use super::puzzle::Puzzle;
use super::shape::Shape;
use super::solve;
use crate::core::base::budget::{Budget, GO_ON, STOP};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clue {
    Cell(Cell),
    /// By its place in the list.
    Constraint(usize),
}

/// Whether `cells` have a solution other than `known`. It is then given.
fn other_solution(
    shape: &Shape,
    cells: &[DigitSet],
    known: &[Digit],
    budget: &Budget,
) -> ControlFlow<(), Option<Vec<Digit>>> {
    shape.prepare_search(budget)?;
    budget.spend(4 * cells.len())?;
    let mut other = None;
    let ended = solve::search(shape, cells, budget, &mut |digits| {
        other = Some(digits()).filter(|found| found != known);
        if other.is_some() { STOP } else { GO_ON }
    });
    if ended.is_break() && other.is_none() { Break(()) } else { Continue(other) }
}

impl Puzzle<'_> {
    fn clues(&self) -> Vec<Clue> {
        let cells = Cell::all(self.shape().size())
            .zip(self.grid().allowed())
            .filter(|(_, own)| own.len() < self.shape().size());
        cells
            .map(|(cell, _)| Clue::Cell(cell))
            .chain((0..self.shape().constraints().len()).map(Clue::Constraint))
            .collect()
    }

    /// Runs `search` on the puzzle that has only these `clues`.
    fn with_only<T>(
        &self,
        clues: &[Clue],
        budget: &Budget,
        search: impl FnOnce(&Shape, &[DigitSet]) -> ControlFlow<(), T>,
    ) -> ControlFlow<(), T> {
        let (allowed, all) = (self.grid().allowed(), self.shape().constraints());
        let (mut cells, mut constraints) =
            (vec![DigitSet::up_to(self.shape().size()); allowed.len()], Vec::new());
        for &clue in clues {
            match clue {
                Clue::Cell(cell) => cells[cell.index()] = allowed[cell.index()],
                Clue::Constraint(index) => constraints.push(all[index].clone()),
            }
        }
        budget.spend(20 * clues.len())?;
        if constraints.len() == all.len() {
            return search(self.shape(), &cells);
        }
        search(
            &self
                .shape()
                .with_constraints(constraints, budget)?
                .expect("they were checked together"),
            &cells,
        )
    }

    /// For a puzzle with no solution: clues that have none together, though without any one of them they have.
    /// Clues are left out in ever smaller runs, for as long as there is still no solution.
    pub fn conflict(&self, budget: &Budget) -> ControlFlow<(), Vec<Clue>> {
        if let Some((cell, _)) = self.grid().out_of_range().first() {
            return Continue(vec![Clue::Cell(*cell)]);
        }
        let (mut kept, mut run) = (self.clues(), usize::MAX);
        loop {
            let (count, mut start) = (kept.len(), 0);
            run = (run.min(count) / 2).max(1);
            while start < kept.len() {
                let fewer = [&kept[..start], kept.get(start + run..).unwrap_or_default()].concat();
                match self.with_only(&fewer, budget, |shape, cells| {
                    other_solution(shape, cells, &[], budget)
                })? {
                    None => kept = fewer,
                    Some(_) => start += run,
                }
            }
            // Without a marker, the rule that there are no others says more. So a clue that was needed may be no longer.
            let may_tighten = self.shape().constraints().iter().any(|it| !it.markers[0].is_empty());
            if run == 1 && (kept.len() == count || !may_tighten) {
                return Continue(kept);
            }
        }
    }

    /// For a puzzle that has just this `solution`: each clue without which it still would.
    pub fn redundant(&self, solution: &[Digit], budget: &Budget) -> ControlFlow<(), Vec<Clue>> {
        let (clues, mut redundant) = (self.clues(), Vec::new());
        let solved = Vec::from_iter(solution.iter().copied().map(DigitSet::of));
        for (at, &clue) in clues.iter().enumerate() {
            let stays_unique = |shape: &Shape, cells: &[DigitSet]| {
                let mut cells = cells.to_vec();
                // Any other solution breaks the clue that was left out.
                if let Clue::Cell(cell) = clue {
                    cells[cell.index()] -= self.grid().allowed()[cell.index()];
                }
                Continue(
                    other_solution(shape, &solved, &[], budget)?.is_some()
                        && other_solution(shape, &cells, solution, budget)?.is_none(),
                )
            };
            if self.with_only(&[&clues[..at], &clues[at + 1..]].concat(), budget, stays_unique)? {
                redundant.push(clue);
            }
        }
        Continue(redundant)
    }

    /// Givens that leave only this `solution`, of which none can be spared.
    pub fn lacking_givens(
        &self,
        solution: &[Digit],
        budget: &Budget,
    ) -> ControlFlow<(), Vec<(Cell, Digit)>> {
        let (allowed, mut added) = (self.grid().allowed(), Vec::new());
        let mut cells = allowed.clone();
        while let Some(other) = other_solution(self.shape(), &cells, solution, budget)? {
            let differing =
                Vec::from_iter((0..cells.len()).filter(|&cell| other[cell] != solution[cell]));
            // Taking one from anywhere among them spreads the givens over the grid.
            let cell = differing[7 * added.len() % differing.len()];
            cells[cell] = DigitSet::of(solution[cell]);
            added.push(cell);
        }
        for &cell in &added {
            cells[cell] = allowed[cell].without(solution[cell]);
            let is_needed = other_solution(self.shape(), &cells, solution, budget)?.is_some();
            cells[cell] = if is_needed { DigitSet::of(solution[cell]) } else { allowed[cell] };
        }
        Continue(
            (0..cells.len())
                .filter(|&cell| cells[cell] != allowed[cell])
                .map(|cell| (Cell::new(cell), solution[cell]))
                .collect(),
        )
    }
}

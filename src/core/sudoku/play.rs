//! A sudoku in play. A place is the index of a cell.

use std::ops::ControlFlow::{self, Continue};

use super::cell::Cell;
use super::deduce::{Deducer, Evidence, Knowledge, Rating, Step, Technique};
use super::digit::{Digit, DigitSet};
use super::grade::Grade;
use super::grid::Grid;
use super::puzzle::Puzzle;
use crate::core::base::budget::Budget;
use crate::core::base::collector::Verdict;
use crate::core::play::{Hint, Playable, Proved, Visit, only_needed};

/// What each cell may hold by the player's digits and marks. A number out of range leaves it nothing.
fn entered(progress: &Grid) -> Vec<DigitSet> {
    let mut allowed = progress.allowed();
    progress.out_of_range().iter().for_each(|(cell, _)| allowed[cell.index()] = DigitSet::EMPTY);
    allowed
}

/// The progress is a grid of the same size. A given that it lacks still counts.
impl Playable for Puzzle<'_> {
    type Progress = Grid;
    type Solution = Vec<Digit>;
    type Step = (Step, Evidence);
    type Technique = Technique;

    fn verdict(&self, budget: &Budget) -> (Verdict, Option<Vec<Digit>>) {
        Puzzle::verdict(self, budget)
    }

    fn verdict_with(
        &self,
        progress: &Grid,
        places: &[usize],
        budget: &Budget,
    ) -> (Verdict, Option<Vec<Digit>>) {
        let (mut allowed, entered) = (self.grid().allowed(), entered(progress));
        places.iter().for_each(|&place| allowed[place] &= entered[place]);
        self.narrowed_to(&allowed).map_or((Verdict::None, None), |puzzle| puzzle.verdict(budget))
    }

    fn entries(&self, progress: &Grid) -> Vec<usize> {
        let (entered, all) = (entered(progress), DigitSet::up_to(progress.size()));
        (0..entered.len()).filter(|&place| entered[place] != all).collect()
    }

    fn agrees(progress: &Grid, place: usize, solution: &Vec<Digit>) -> bool {
        let (cell, digit) = (Cell::new(place), solution[place]);
        progress.digit(cell).is_none_or(|own| own == digit)
            && progress
                .marks()
                .iter()
                .all(|(marked, digits)| *marked != cell || digits.contains(digit))
            && progress.out_of_range().iter().all(|(other, _)| *other != cell)
    }

    fn next_steps(
        &self,
        progress: &Grid,
        proved: Proved<Vec<Digit>>,
        budget: &Budget,
    ) -> ControlFlow<(), Hint<Self::Step>> {
        let position =
            self.with_progress(progress).filter(|it| it.violations(budget).next().is_none());
        budget.spend_essential(0)?;
        let Some(position) = position else { return Continue(Hint::Stuck) };
        self.shape().prepare(budget)?;
        let knowledge = if let Proved::Unique(solution) = proved {
            Knowledge::Unique(solution)
        } else {
            Knowledge::Nothing
        };
        let (mut deducer, mut steps) = (Deducer::new(&position, knowledge), Vec::new());
        if deducer.is_solved() {
            return Continue(Hint::Solved);
        }
        while let Some(step) = deducer.next_step(Rating::HIGHEST, budget)? {
            let (evidence, is_last) = (deducer.evidence(&step), step.place.is_some());
            deducer.apply(&step);
            steps.push((step, evidence));
            if is_last {
                let needs = |(_, later): &Self::Step, (earlier, _): &Self::Step| {
                    earlier.remove.iter().any(|&gone| later.needs_gone(gone))
                };
                return Continue(Hint::Steps(only_needed(steps, needs)));
            }
        }
        Continue(Hint::Stuck)
    }

    fn walk(&self, solution: &Vec<Digit>, mut visit: Visit<Self::Step>, budget: &Budget) -> Grade {
        self.grade_up_to(solution, Rating::HIGHEST, budget, &mut |deducer, step| {
            visit.iter_mut().for_each(|visit| visit((step.clone(), deducer.evidence(step))));
        })
    }
}

impl Puzzle<'_> {
    /// The same shape, with only these digits in each cell. `None` if a cell has none.
    fn narrowed_to(&self, allowed: &[DigitSet]) -> Option<Self> {
        let size = self.grid().size();
        let mut grid = Grid::of_digits(size, allowed.iter().map(|digits| digits.only()).collect());
        Cell::all(size).zip(allowed).for_each(|(cell, &digits)| grid.mark(cell, digits));
        Puzzle::new(grid, self.shape()).ok().filter(|_| !allowed.contains(&DigitSet::EMPTY))
    }

    /// The givens with the player's digits and marks. `None` if those contradict each other.
    fn with_progress(&self, progress: &Grid) -> Option<Self> {
        let (givens, size) = (self.grid(), self.grid().size());
        let pairs = givens.digits().iter().zip(progress.digits());
        let mut grid =
            Grid::of_digits(size, pairs.map(|(given, entry)| given.or(*entry)).collect());
        for (cell, (own, entered)) in
            Cell::all(size).zip(givens.allowed().into_iter().zip(entered(progress)))
        {
            grid.mark(cell, Some(own & entered).filter(|digits| !digits.is_empty())?);
        }
        Puzzle::new(grid, self.shape()).ok()
    }
}

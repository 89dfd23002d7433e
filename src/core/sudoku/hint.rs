//! The next thing to tell a player: a mistake, or the steps up to the next filled cell.

use std::ops::ControlFlow::{self, Continue};

use super::cell::Cell;
use super::deduce::{Deducer, Evidence, Knowledge, Rating, Step};
use super::digit::{Digit, DigitSet};
use super::grid::Grid;
use super::puzzle::Puzzle;
use super::solve::first_solution;
use crate::core::base::budget::Budget;
use crate::core::base::collector::Verdict;

pub enum Hint {
    /// The last fills a cell, and needs all the others.
    Steps(Vec<(Step, Evidence)>),
    /// The cells to clear.
    Mistakes(Vec<Cell>),
    Solved,
    Stuck,
}

impl Puzzle<'_> {
    /// This puzzle's verdict, and a hint for a player who has come as far as `progress`, a grid of
    /// the same size. A given that the player's grid lacks still counts. The verdict may take up to
    /// `work_to_judge`, so that a grid which is too large for the solver can still get a step.
    pub fn hint(&self, progress: &Grid, work_to_judge: u64, budget: &Budget) -> (Verdict, Hint) {
        let (verdict, solution) = budget.share(work_to_judge, |budget| self.verdict(budget));
        let hint = self.hint_knowing(progress, verdict, solution, budget);
        (verdict, hint.continue_value().unwrap_or(Hint::Stuck))
    }

    fn hint_knowing(
        &self,
        progress: &Grid,
        verdict: Verdict,
        solution: Option<Vec<Digit>>,
        budget: &Budget,
    ) -> ControlFlow<(), Hint> {
        let mistakes = match &solution {
            _ if verdict == Verdict::None => return Continue(Hint::Stuck),
            Some(solution) if verdict == Verdict::Unique => entries(progress)
                .filter(|(cell, digits)| !digits.contains(solution[cell.index()]))
                .map(|(cell, _)| cell)
                .collect(),
            Some(solution) => self.entries_to_clear(progress, solution.clone(), budget)?,
            None => Vec::new(),
        };
        if !mistakes.is_empty() {
            return Continue(Hint::Mistakes(mistakes));
        }
        let position = self.with_progress(progress, budget);
        budget.spend_essential(0)?;
        let Some(position) = position else { return Continue(Hint::Stuck) };
        self.shape().prepare(budget)?;
        let knowledge = match &solution {
            Some(solution) if verdict == Verdict::Unique => Knowledge::Unique(solution),
            _ => Knowledge::Nothing,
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
                return Continue(Hint::Steps(only_needed(steps)));
            }
        }
        Continue(Hint::Stuck)
    }

    /// With several solutions, no entry is wrong on its own account. Entries are kept in reading
    /// order for as long as some solution has them all, and the others must be cleared.
    fn entries_to_clear(
        &self,
        progress: &Grid,
        mut solution: Vec<Digit>,
        budget: &Budget,
    ) -> ControlFlow<(), Vec<Cell>> {
        let mut allowed = self.grid().allowed();
        let with_all: Vec<_> =
            allowed.iter().zip(progress.allowed()).map(|(&own, entered)| own & entered).collect();
        if !with_all.contains(&DigitSet::EMPTY)
            && let Some(fitting) = first_solution(self.shape(), &with_all, budget)?
        {
            solution = fitting;
        }
        let mut mistakes = Vec::new();
        for (cell, digits) in entries(progress) {
            let before = allowed[cell.index()];
            allowed[cell.index()] &= digits;
            if !digits.contains(solution[cell.index()]) {
                let other = if before.meets(digits) {
                    first_solution(self.shape(), &allowed, budget)?
                } else {
                    None
                };
                if let Some(other) = other {
                    solution = other;
                } else {
                    allowed[cell.index()] = before;
                    mistakes.push(cell);
                }
            }
        }
        Continue(mistakes)
    }

    /// The givens with the player's digits and marks. `None` if those plainly break a rule.
    fn with_progress(&self, progress: &Grid, budget: &Budget) -> Option<Self> {
        let (givens, size) = (self.grid(), self.grid().size());
        let pairs = || givens.digits().iter().zip(progress.digits());
        let mut grid =
            Grid::of_digits(size, pairs().map(|(given, entry)| given.or(*entry)).collect());
        for (cell, (own, entered)) in
            Cell::all(size).zip(givens.allowed().into_iter().zip(progress.allowed()))
        {
            grid.mark(cell, Some(own & entered).filter(|digits| !digits.is_empty())?);
        }
        let position = Puzzle::new(grid, self.shape()).ok()?;
        let is_sound =
            progress.out_of_range().is_empty() && position.violations(budget).next().is_none();
        is_sound.then_some(position)
    }
}

/// Each cell in which the player has written, with the digits that this leaves it.
fn entries(progress: &Grid) -> impl Iterator<Item = (Cell, DigitSet)> {
    let (size, mut allowed) = (progress.size(), progress.allowed());
    progress.out_of_range().iter().for_each(|(cell, _)| allowed[cell.index()] = DigitSet::EMPTY);
    Cell::all(size).zip(allowed).filter(move |(_, digits)| *digits != DigitSet::up_to(size))
}

/// The last step, and those that removed a candidate which a kept one needs to be gone.
fn only_needed(steps: Vec<(Step, Evidence)>) -> Vec<(Step, Evidence)> {
    let mut kept: Vec<(Step, Evidence)> = Vec::new();
    for (step, evidence) in steps.into_iter().rev() {
        let is_needed =
            |(_, later): &(Step, Evidence)| step.remove.iter().any(|&gone| later.needs_gone(gone));
        if kept.is_empty() || kept.iter().any(is_needed) {
            kept.push((step, evidence));
        }
    }
    kept.reverse();
    kept
}

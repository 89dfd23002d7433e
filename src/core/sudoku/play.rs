//! A sudoku in play. A place is the index of a cell.

use std::ops::ControlFlow::{self, Continue};

use super::cell::Cell;
use super::deduce::{Deducer, Evidence, Knowledge, Rating, Step, Technique, words};
use super::digit::{Digit, DigitSet};
use super::grade::Grade;
use super::grid::Grid;
use super::puzzle::Puzzle;
use crate::core::base::budget::{Budget, WORK_PER_MS};
use crate::core::base::collector::Verdict;
use crate::core::play::{Hint, Playable, Proved, Visit};

/// The search for a short hint knows no step above this, so a puzzle is graded no further for it.
const HARDEST_IN_SEARCH: Rating = Rating(46);
const WORK_FOR_LEVEL: u64 = 20 * WORK_PER_MS;

/// What each cell may hold by the player's digits and marks. A number out of range leaves it nothing.
fn entered(progress: &Grid) -> Vec<DigitSet> {
    let mut allowed = progress.allowed();
    progress.out_of_range().iter().for_each(|(cell, _)| allowed[cell.index()] = DigitSet::EMPTY);
    allowed
}

/// How far a player has come, and how far a hint is to go.
pub struct Play {
    /// Of the puzzle's size. A given that it lacks still counts.
    pub grid: Grid,
    /// Whether one step will do, even if it fills no cell.
    pub wants_one_step: bool,
}

impl Playable for Puzzle<'_> {
    type Progress = Play;
    type Solution = Vec<Digit>;
    type Step = (Step, Evidence);
    type Technique = Technique;

    fn verdict(&self, budget: &Budget) -> (Verdict, Option<Vec<Digit>>) {
        Puzzle::verdict(self, budget)
    }

    fn verdict_with(
        &self,
        Play { grid: progress, .. }: &Play,
        places: &[usize],
        budget: &Budget,
    ) -> (Verdict, Option<Vec<Digit>>) {
        let (mut allowed, entered) = (self.grid().allowed(), entered(progress));
        places.iter().for_each(|&place| allowed[place] &= entered[place]);
        self.narrowed_to(&allowed).map_or((Verdict::None, None), |puzzle| puzzle.verdict(budget))
    }

    fn entries(&self, Play { grid: progress, .. }: &Play) -> Vec<usize> {
        let (entered, all) = (entered(progress), DigitSet::up_to(progress.size()));
        (0..entered.len()).filter(|&place| entered[place] != all).collect()
    }

    fn agrees(Play { grid: progress, .. }: &Play, place: usize, solution: &Vec<Digit>) -> bool {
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
        Play { grid: progress, wants_one_step }: &Play,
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
        let mut deducer = Deducer::new(&position, knowledge);
        if deducer.is_solved() {
            return Continue(Hint::Solved);
        } else if *wants_one_step {
            let step = deducer.next_step(Rating::HIGHEST, budget)?;
            return Continue(step.map_or(Hint::Stuck, |step| {
                Hint::Steps(vec![(step.clone(), deducer.evidence(&step))])
            }));
        }
        // On a classic grid, harder steps seldom make a hint shorter.
        let level = || match knowledge {
            Knowledge::Unique(solution) if !self.shape().constraints().is_empty() => budget
                .share(WORK_FOR_LEVEL, |share| {
                    self.grade_up_to(solution, HARDEST_IN_SEARCH, share, &mut |_, _| {}).level
                }),
            _ => Rating::default(),
        };
        Continue(deducer.way_to_placement(&level, budget)?.map_or(Hint::Stuck, Hint::Steps))
    }

    fn walk(&self, solution: &Vec<Digit>, mut visit: Visit<Self::Step>, budget: &Budget) -> Grade {
        self.grade_up_to(solution, Rating::HIGHEST, budget, &mut |deducer, step| {
            visit.iter_mut().for_each(|visit| visit((step.clone(), deducer.evidence(step))));
        })
    }
}

impl Puzzle<'_> {
    /// For each cell, its digit, or else the candidates that the filled cells leave it by plain sight.
    pub fn notes(&self, budget: &Budget) -> ControlFlow<(), Vec<DigitSet>> {
        self.shape().prepare(budget)?;
        let plain =
            Puzzle::new(self.grid().without_marks(), self.shape()).expect("it has the same size");
        Continue(Deducer::new(&plain, Knowledge::Nothing).allowed())
    }

    /// About the words of each hint, for a player who asks for nothing but hints and keeps no marks. The puzzle has
    /// only this `solution`, and is rated `level`. The list ends early after a hint of more than `most` words.
    pub fn hint_lengths(
        &self,
        solution: &[Digit],
        level: Rating,
        most: usize,
        budget: &Budget,
    ) -> ControlFlow<(), Vec<usize>> {
        let (mut deducer, mut lengths) =
            (Deducer::new(self, Knowledge::Unique(solution)), Vec::new());
        let facts = self.shape().facts(budget)?;
        while !deducer.is_solved() && lengths.last().is_none_or(|&last| last <= most) {
            let Some(way) = deducer.way_to_placement(&|| level, budget)? else { break };
            lengths.push(way.iter().map(|(step, _)| words(step, facts)).sum());
            way.last().iter().for_each(|(step, _)| deducer.apply(step));
        }
        Continue(lengths)
    }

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

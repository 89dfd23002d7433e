//! Killers: cages that cover a filled grid, and no givens.
//!
//! The grid is cut into [`Cages`] at random, and the deducer is asked to solve it. Where it gets stuck, a few
//! cages are cut anew so that their sums tell more. If the puzzle is too easy, some are cut so that they tell
//! less. A change is kept unless it leads further from the goal. The deducer's steps are sound without knowing
//! the solution, so its getting through proves that there is only one.
//!
//! A grading takes as long as hundreds of cuts. So many cuts are drawn for each, and the one that is graded is
//! chosen by its [`Vagueness`], which needs only the sums.

use std::ops::ControlFlow::{self, Continue};
use std::ops::RangeInclusive;

use super::cages::Cages;
use super::fill::Fillings;
use super::goal::{Found, Goal, Nearness};
use super::target::Symmetry;
use crate::core::base::budget::{Budget, GO_ON, STOP};
use crate::core::base::difficulty::Difficulty;
use crate::core::base::random::Random;
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::grid::Grid;
use crate::core::sudoku::puzzle::Puzzle;
use crate::core::sudoku::shape::Shape;
use crate::core::sudoku::solve;

/// A climb that has got no nearer in so many tries is given up. This and the other counts were chosen by the time
/// that a diabolical 9×9 takes in `benches/sudoku_making.rs`.
const TRIES_WITHOUT_GAIN: usize = 30;

/// So many cuts are drawn for each that is graded.
const CUTS_PER_GRADING: usize = 8;

/// Cages are given up if so many cuts do not rid them of other solutions.
const CUTS_AGAINST_RIVALS: usize = 60;

/// The work of a search for another solution, for each pair of cells: about 3 ms on a 9×9.
const WORK_TO_FIND_RIVAL: usize = 100;

pub struct KillerSearch<'a> {
    pub fillings: Fillings<'a>,
    pub goal: &'a Goal,
    pub lengths: RangeInclusive<usize>,
    pub symmetry: Symmetry,
    pub budget: &'a Budget,
}

/// How cages fall short of the goal.
struct Miss {
    nearness: Nearness,
    /// The cells at which they should tell more. With none, they should tell less.
    unclear: Vec<usize>,
}

impl KillerSearch<'_> {
    /// `None` if the shape has no filling, or if its one known filling has failed.
    pub fn run(&self, random: &mut Random) -> ControlFlow<(), Option<Found>> {
        let vagueness = Vagueness::new(self.fillings.shape.size(), *self.lengths.end());
        while let Some(solution) = self.fillings.draw(random, self.budget)? {
            let found = self.climb(&solution, &vagueness, random)?;
            if found.is_some() || self.fillings.known.is_some() {
                return Continue(found);
            }
        }
        Continue(None)
    }

    /// The lengths of the first cages, and for how many cuts to a hundred cells they are made clearer.
    fn start(&self) -> (RangeInclusive<usize>, usize) {
        let (shortest, longest, cuts) =
            match self.goal.sound_ceiling().difficulty().min(self.goal.aim) {
                Difficulty::Easy => (2, 4, 150),
                Difficulty::Medium => (2, 4, 20),
                Difficulty::Hard => (2, 5, 10),
                Difficulty::Diabolical => (3, 5, 0),
            };
        let allowed = |length: usize| length.clamp(*self.lengths.start(), *self.lengths.end());
        (allowed(shortest)..=allowed(longest), cuts)
    }

    fn climb(
        &self,
        solution: &[Digit],
        vagueness: &Vagueness,
        random: &mut Random,
    ) -> ControlFlow<(), Option<Found>> {
        let (aimed_at, cuts) = self.start();
        let drawn = Cages::drawn(
            solution,
            self.symmetry,
            self.lengths.clone(),
            &aimed_at,
            random,
            self.budget,
        );
        self.budget.spend(solution.len())?;
        let Some(mut cages) = drawn else { return Continue(None) };
        for _ in 0..cuts * solution.len() / 100 {
            let other = cages.recut(random.below(solution.len()), &aimed_at, random, self.budget);
            cages =
                other.filter(|other| vagueness.of(other) <= vagueness.of(&cages)).unwrap_or(cages);
        }
        let (mut nearest, mut since_gain) = (None::<(Cages, Miss)>, 0);
        let mut rivals = Vec::new();
        while since_gain < TRIES_WITHOUT_GAIN {
            since_gain += 1;
            let next = match &nearest {
                Some((cages, miss)) => self.changed(cages, miss, vagueness, random),
                None => Some(cages.clone()),
            };
            let Some(next) = next else { continue };
            let Some((next, shape)) = self.unambiguous(next, solution, &mut rivals, random)? else {
                continue;
            };
            let miss = match self.judge(&shape, solution)? {
                Ok(found) => return Continue(Some(found)),
                Err(miss) => miss,
            };
            let best = nearest.as_ref().map(|(_, best)| best.nearness);
            since_gain = if Some(miss.nearness) > best { 0 } else { since_gain };
            nearest = if Some(miss.nearness) >= best { Some((next, miss)) } else { nearest };
        }
        Continue(None)
    }

    /// The most promising of some ways to cut `cages` anew.
    fn changed<'c>(
        &self,
        cages: &Cages<'c>,
        miss: &Miss,
        vagueness: &Vagueness,
        random: &mut Random,
    ) -> Option<Cages<'c>> {
        let (cells, before, aimed_at) =
            (self.fillings.shape.size().pow(2), cages.sorted(), self.start().0);
        let others = (0..CUTS_PER_GRADING).filter_map(|_| {
            let unclear = miss.unclear.get(random.below(miss.unclear.len())).copied();
            let cell = unclear.unwrap_or_else(|| random.below(cells));
            cages
                .recut(cell, &aimed_at, random, self.budget)
                .filter(|other| other.sorted() != before)
        });
        if miss.unclear.is_empty() {
            others.max_by_key(|other| vagueness.of(other))
        } else {
            others.min_by_key(|other| vagueness.of(other))
        }
    }

    /// Cuts `cages` anew where they allow another solution, until a short search finds none. The solver sees that
    /// sooner than the deducer does. `rivals` are the other solutions that were met so far, and need no search.
    fn unambiguous<'c>(
        &self,
        mut cages: Cages<'c>,
        solution: &[Digit],
        rivals: &mut Vec<Vec<Digit>>,
        random: &mut Random,
    ) -> ControlFlow<(), Option<(Cages<'c>, Shape)>> {
        let (size, budget, aimed_at) = (self.fillings.shape.size(), self.budget, self.start().0);
        for _ in 0..CUTS_AGAINST_RIVALS {
            if let Some(rival) = rivals.iter().find(|rival| cages.allow(rival)) {
                let differing =
                    Vec::from_iter((0..rival.len()).filter(|&cell| rival[cell] != solution[cell]));
                let other = cages.recut(
                    differing[random.below(differing.len())],
                    &aimed_at,
                    random,
                    budget,
                );
                cages = other.filter(|other| !other.allow(rival)).unwrap_or(cages);
                continue;
            }
            let all = [self.fillings.shape.constraints(), &cages.constraints()].concat();
            let shape = self.fillings.shape.with_constraints(all, budget)?;
            let shape = shape.expect("the cages lie on the grid");
            shape.prepare(budget)?;
            budget.spend(10 * size.pow(4))?;
            let (empty, known) = (vec![DigitSet::up_to(size); solution.len()], rivals.len());
            let _ = budget.share((WORK_TO_FIND_RIVAL * size.pow(4)) as u64, |budget| {
                solve::search(&shape, &empty, budget, &mut |digits| {
                    rivals.extend(Some(digits()).filter(|digits| digits != solution));
                    if rivals.len() > known { STOP } else { GO_ON }
                })
            });
            if rivals.len() == known {
                return Continue(Some((cages, shape)));
            }
        }
        Continue(None)
    }

    /// `shape` has the cages.
    fn judge(&self, shape: &Shape, solution: &[Digit]) -> ControlFlow<(), Result<Found, Miss>> {
        let (budget, goal) = (self.budget, self.goal);
        let grid = Grid::of_digits(shape.size(), vec![None; solution.len()]);
        let puzzle = Puzzle::new(grid.clone(), shape).expect("the grid has this size");
        let mut unclear = Vec::from_iter(0..solution.len());
        let way = puzzle.way_up_to(solution, self.goal.sound_ceiling(), budget, &mut |_, step| {
            step.place.iter().for_each(|place| unclear.retain(|&cell| cell != place.cell.index()));
        });
        budget.spend(solution.len())?;
        let everywhere = || Vec::from_iter(0..solution.len());
        let miss = |nearness, unclear| Continue(Err(Miss { nearness, unclear }));
        if !way.grade.is_complete {
            return miss(Nearness::Unsolved(solution.len() - unclear.len()), unclear);
        } else if !goal.has_steps(&way) {
            return miss(Nearness::too_easy(&way), Vec::new());
        }
        let (rating, effort) = (way.grade.level, puzzle.effort(solution, &way.hard_steps, budget));
        if !goal.effort.contains(effort) {
            let unclear = if effort > goal.effort.most { everywhere() } else { Vec::new() };
            return miss(goal.effort_nearness(effort), unclear);
        }
        if let Some(most) = goal.longest_hint.filter(|_| *self.lengths.start() <= 2) {
            let hints = puzzle.hint_lengths(solution, rating, most, budget)?;
            if hints.last().is_some_and(|&words| words > most) {
                return miss(Nearness::Wordy(hints.len()), everywhere());
            }
        }
        let (solution, constraints) = (solution.to_vec(), shape.constraints().to_vec());
        Continue(Ok(Found { grid, solution, constraints, rating, effort }))
    }
}

/// How little the sums of cages tell: for each cell, the logarithm of the number of sets of digits that fit its cage.
struct Vagueness {
    /// For each length and each sum.
    sets: Vec<Vec<u64>>,
}

impl Vagueness {
    fn new(size: usize, longest: usize) -> Self {
        let mut sets = vec![vec![0; size * longest + 1]; longest + 1];
        sets[0][0] = 1;
        for digit in 1..=size {
            for length in (1..=longest).rev() {
                for sum in digit..=size * longest {
                    sets[length][sum] += sets[length - 1][sum - digit];
                }
            }
        }
        Self { sets }
    }

    fn of(&self, cages: &Cages) -> usize {
        let of_cage = |cage: &[usize]| {
            let sets = self.sets[cage.len()][cages.digits(cage).sum() as usize];
            cage.len() * sets.pow(2).ilog2() as usize
        };
        cages.iter().map(of_cage).sum()
    }
}

//! Choosing the blanks of a worksheet.
//!
//! Cells are blanked in a random order. After each, the deducer plays the square with the steps that the
//! difficulty allows, and if it does not get to the end, the number is put back. A way to the end proves the
//! solution unique, and is the way that `grade` takes. Of the worksheets met on the way that are as they were
//! asked for, one is drawn. If there is none, another square is tried.
//!
//! Shifting or stretching the numbers changes no step, so all this is done with 1 to n².

use std::ops::ControlFlow::{self, Continue};
use std::ops::RangeInclusive;

use serde::Serialize;

use super::complete::{Completion, Rules};
use super::construct::construct;
use super::deduce::{Reason, Rung, Step};
use super::definition::Diagonals;
use super::kind::Kind;
use super::play::SquareInPlay;
use super::square::Line;
use crate::core::base::budget::Budget;
use crate::core::base::difficulty::Difficulty;
use crate::core::base::number::Exact;
use crate::core::base::random::Random;
use crate::core::play::EffortBand;

/// The most [`Step::length`] of the steps up to one filled cell. That is about two trials.
const LONGEST_HINT: usize = 200;

/// A square of 0 to n² − 1, and which of its cells are blank.
#[derive(PartialEq)]
pub struct Worksheet {
    pub square: Vec<u32>,
    /// Empty for a full square.
    pub is_blank: Vec<bool>,
    /// With its effort. `None` for a full square.
    pub grade: Option<(Difficulty, u32)>,
}

/// One sort of worksheet that will do.
#[derive(Serialize)]
pub struct Sort {
    pub difficulty: Difficulty,
    pub blanks: RangeInclusive<usize>,
    pub effort: EffortBand,
}

impl Worksheet {
    /// A square of this order and these `kinds` must exist. With no `sorts`, it stays full. `Break` if the
    /// budget ran out, here and below.
    pub fn new(
        order: usize,
        kinds: &[Kind],
        sorts: &[Sort],
        random: &mut Random,
        budget: &Budget,
    ) -> ControlFlow<(), Self> {
        loop {
            budget.spend(order * order)?;
            let square = construct(order, kinds, random);
            if sorts.is_empty() {
                return Continue(Self { square, is_blank: Vec::new(), grade: None });
            }
            let sort = &sorts[random.below(sorts.len())];
            let solution = square.iter().map(|&it| (i64::from(it) + 1).into()).collect();
            let mut found = Draft { order, solution, is_blank: vec![false; order * order] }
                .dig(sort, random, budget)?;
            if !found.is_empty() {
                let (is_blank, effort) = found.swap_remove(random.below(found.len()));
                return Continue(Self { square, is_blank, grade: Some((sort.difficulty, effort)) });
            }
        }
    }
}

struct Draft {
    order: usize,
    solution: Vec<Exact>,
    is_blank: Vec<bool>,
}

/// What the deducer made of a draft.
struct Played {
    difficulty: Difficulty,
    effort: u32,
    /// Whether it asked which of the numbers left fit in a line, and not just what they all add up to.
    fits_numbers: bool,
}

impl Draft {
    /// The blanks and the effort of each worksheet of this `sort` that digging comes by.
    fn dig(
        mut self,
        sort: &Sort,
        random: &mut Random,
        budget: &Budget,
    ) -> ControlFlow<(), Vec<(Vec<bool>, u32)>> {
        let mut untried = Vec::from_iter(0..self.solution.len());
        random.shuffle(&mut untried);
        // Only an easy worksheet shows its sum, which also tells it from the others at a glance.
        let hides_sum = sort.difficulty > Difficulty::Easy;
        let (mut found, mut blanks) = (Vec::new(), 0);
        while blanks < *sort.blanks.end() && !untried.is_empty() {
            let full = Vec::from_iter(self.full_lines());
            let in_full_lines =
                |&at: &usize| full.iter().filter(|line| line.contains(&untried[at])).count();
            let next =
                (0..untried.len()).filter(|_| hides_sum).max_by_key(|at| in_full_lines(at).min(2));
            let cell = untried.remove(next.unwrap_or(0));
            self.is_blank[cell] = true;
            let Some(played) = self.play(sort.difficulty, budget)? else {
                self.is_blank[cell] = false;
                continue;
            };
            blanks += 1;
            let is_typical = (!hides_sum || self.full_lines().next().is_none())
                // A 3×3 never needs more of its numbers than their total.
                && (sort.difficulty != Difficulty::Hard || played.fits_numbers || self.order == 3);
            let is_wanted = played.difficulty == sort.difficulty
                && sort.blanks.contains(&blanks)
                && sort.effort.contains(played.effort);
            if is_typical && is_wanted {
                found.push((self.is_blank.clone(), played.effort));
            }
        }
        Continue(found)
    }

    fn full_lines(&self) -> impl Iterator<Item = Vec<usize>> {
        let lines = Line::all(self.order, Diagonals::Main);
        let full = lines.filter(|line| {
            line.cells(self.order).all(|(row, col)| !self.is_blank[row * self.order + col])
        });
        full.map(|line| line.cells(self.order).map(|(row, col)| row * self.order + col).collect())
    }

    /// `None` if it needs more than the plain steps of this difficulty, or a hint that is too long.
    fn play(&self, most: Difficulty, budget: &Budget) -> ControlFlow<(), Option<Played>> {
        let top = match most {
            Difficulty::Easy => Rung::LastBlank,
            Difficulty::Medium => Rung::ShortComparison,
            Difficulty::Hard => Rung::NumbersLeft,
            Difficulty::Diabolical => Rung::PlainTrial,
        };
        let givens = self
            .solution
            .iter()
            .zip(&self.is_blank)
            .map(|(it, is_blank)| (!is_blank).then(|| it.clone()));
        let puzzle = Completion::of_cells(self.order, givens.collect(), Rules::default())
            .expect("a small, normal square is within the limits");
        budget.spend(2 * puzzle.work_to_set_up())?;
        let (mut fits_numbers, mut length, mut longest) = (false, 0, 0);
        let mut visit = |step: Step| {
            fits_numbers |= matches!(step.reason, Reason::Ways(_) | Reason::Rest);
            length += step.length();
            if step.place.is_some() {
                longest = longest.max(std::mem::take(&mut length));
            }
        };
        let grade =
            SquareInPlay::new(puzzle).grade_up_to(top, &self.solution, Some(&mut visit), budget);
        budget.spend(0)?;
        let effort = grade.effort.filter(|_| longest <= LONGEST_HINT);
        Continue(effort.map(|effort| Played {
            difficulty: grade.difficulty(),
            effort,
            fits_numbers,
        }))
    }
}

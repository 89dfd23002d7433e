//! The shortest way found to the next filled cell, by the easiest technique that has one.
//!
//! One thing is taken out of turn. A comparison of many lines is harder to follow than a look at the numbers
//! left, so it comes after that, unless the lines fix every blank. If they do not, the puzzle needs the
//! numbers left anyway, and no step is harder than its grade.

use std::ops::ControlFlow::{self, Continue};

use super::compare::Comparisons;
use super::numbers_left::Fitting;
use super::position::Position;
use super::scaled::Scaled;
use super::step::{Reason, Step, Technique, length};
use super::sums::{centre, full_unit, last_blank, last_blanks, share_of_total};
use super::trial::Trials;
use crate::core::base::budget::Budget;

/// How far up the ladder is climbed. Wherever a lower top finds a way, a higher one finds the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    LastBlank,
    ShortComparison,
    NumbersLeft,
    /// A trial that only fills last blanks.
    PlainTrial,
    /// Also long comparisons, trials with harder steps, and at last the solver's word.
    Everything,
}

/// Steps of which the last fills a cell, and needs all the others.
pub struct Way {
    pub steps: Vec<Step>,
    /// How many ways of its kind there were to choose from.
    pub choices: usize,
}

impl Way {
    pub fn placement(&self) -> (usize, Scaled) {
        self.steps.last().and_then(|step| step.place).expect("a way ends by filling a cell")
    }

    fn shortest(ways: impl IntoIterator<Item = Vec<Step>>) -> Option<Self> {
        let mut choices = 0;
        let steps = ways.into_iter().inspect(|_| choices += 1).min_by_key(|steps| length(steps))?;
        Some(Self { steps, choices })
    }
}

type Found = ControlFlow<(), Option<Way>>;

#[derive(Clone, Copy)]
pub struct Ladder<'a> {
    pub top: Rung,
    /// The one that the player is bound to reach, if that is proved.
    pub solution: Option<&'a [Scaled]>,
    pub budget: &'a Budget,
}

impl Ladder<'_> {
    pub fn next(&self, position: &Position) -> Found {
        self.budget.spend(2 * position.work())?;
        if position.is_full() {
            return Continue(None);
        } else if let Some(opening) = position.sum.is_none().then(|| full_unit(position)).flatten()
        {
            return self.after(opening, position);
        } else if let Some(last) = last_blanks(position).min_by_key(|it| position.size_of(it.0)) {
            let choices = last_blanks(position).count();
            return Continue(Some(Way { steps: vec![last_blank(position, last)], choices }));
        } else if self.top == Rung::LastBlank {
            return Continue(None);
        }

        let comparisons = Comparisons::new(position, self.budget)?;
        let short = comparisons.short(self.budget)?.into_iter().chain(centre(position));
        let (sums, placements): (Vec<_>, Vec<_>) = short.partition(Step::finds_sum);
        let mut ways = Vec::from_iter(placements.into_iter().map(|step| vec![step]));
        if let Some(opening) = sums.into_iter().min_by_key(Step::length) {
            if ways.is_empty() {
                return self.after(opening, position);
            }
            let plainly = Self { top: Rung::LastBlank, ..*self };
            ways.extend(plainly.after(opening, position)?.map(|way| way.steps));
        }
        match Way::shortest(ways) {
            Some(way) => Continue(Some(way)),
            None if comparisons.fix_every_blank() && self.top < Rung::Everything => Continue(None),
            None if self.top == Rung::ShortComparison => Continue(None),
            None => self.beyond(&comparisons, position),
        }
    }

    /// For a position that has no short comparison.
    fn beyond(&self, comparisons: &Comparisons, position: &Position) -> Found {
        let budget = self.budget;
        if comparisons.fix_every_blank()
            && let Some(step) = comparisons.long(budget)?
        {
            return self.starting_with(step, position);
        } else if let Some(opening) =
            position.sum.is_none().then(|| share_of_total(position)).flatten()
        {
            return self.after(opening, position);
        }
        let fitting = Fitting::new(position, budget)?;
        let narrowings =
            fitting.as_ref().map_or(Continue(Vec::new()), |it| it.narrowings(budget))?;
        let settled = narrowings.iter().filter(|it| it.kept.len() == 1 && !it.steps.is_empty());
        if let Some(way) = Way::shortest(settled.map(|it| it.steps.clone())) {
            return Continue(Some(way));
        } else if self.top < Rung::PlainTrial {
            return Continue(None);
        } else if let Some(step) = comparisons.long(budget)? {
            let is_allowed = self.top == Rung::Everything;
            return if is_allowed { self.starting_with(step, position) } else { Continue(None) };
        }

        let left = fitting.map_or_else(Vec::new, |it| it.cited());
        for (rung, top) in
            [(Rung::PlainTrial, Rung::LastBlank), (Rung::Everything, Rung::NumbersLeft)]
        {
            let inner = &|position: &Position, budget: &Budget| {
                Continue(
                    Ladder { top, solution: None, budget }.next(position)?.map(|way| way.steps),
                )
            };
            let trials = Trials { position, left: left.clone(), solution: self.solution, inner };
            if self.top < rung {
                return Continue(None);
            } else if let Some(steps) = trials.shortest(&narrowings, budget)? {
                return Continue(Some(Way { steps, choices: 1 }));
            }
        }
        Continue(self.solution.and_then(|solution| by_search(position, solution)))
    }

    fn starting_with(&self, step: Step, position: &Position) -> Found {
        if step.finds_sum() {
            self.after(step, position)
        } else {
            Continue(Way::shortest([vec![step]]))
        }
    }

    /// The way on from an `opening` that finds the sum.
    fn after(&self, mut opening: Step, position: &Position) -> Found {
        let mut knowing = position.clone();
        knowing.sum = opening.sum;
        let Some(mut way) = self.next(&knowing)? else { return Continue(None) };
        let first = &mut way.steps[0];
        if matches!(opening.reason, Reason::FullUnit) {
            // A full line is no technique of its own. It is a part of the step that needs it.
            opening.technique = first.technique;
            let are_lines =
                || opening.units.iter().chain(&first.units).all(|it| it.unit.kind.is_line());
            if first.technique == Technique::LastBlank && are_lines() {
                first.units.splice(..0, opening.units);
                return Continue(Some(way));
            }
        }
        if way.steps.iter().any(|step| step.sum.is_some()) {
            way.steps.insert(0, opening);
        }
        Continue(Some(way))
    }
}

/// Gives away a blank of the fullest unit, from which the player is likeliest to get on.
fn by_search(position: &Position, solution: &[Scaled]) -> Option<Way> {
    let open = position.units().filter(|&unit| position.blanks_in(unit) > 0);
    let cell = position.blanks_of(open.min_by_key(|&unit| position.blanks_in(unit))?).next()?;
    let step = Step::new(Technique::Trial, Reason::Search, Vec::new());
    Way::shortest([vec![Step { place: Some((cell, solution[cell])), ..step }]])
}

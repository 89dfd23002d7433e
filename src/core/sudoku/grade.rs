//! How hard a puzzle is: the deducer's whole way to its solution.

use super::deduce::{Deducer, Knowledge, Rating, Step, Technique};
use super::digit::Digit;
use super::effort::HardStep;
use super::puzzle::Puzzle;
use crate::core::base::budget::Budget;
use crate::core::play;

pub type Grade = play::Grade<Technique>;

/// A grade that lacks its effort, with the steps from which that follows.
#[derive(Default)]
pub struct Way {
    pub grade: Grade,
    pub hard_steps: Vec<HardStep>,
}

impl Puzzle<'_> {
    /// Follows the way to `solution`, the only one, until the budget ends or a step is rated above
    /// `ceiling`. `visit` sees each step before it is applied.
    pub(super) fn grade_up_to(
        &self,
        solution: &[Digit],
        ceiling: Rating,
        budget: &Budget,
        visit: &mut dyn FnMut(&Deducer, &Step),
    ) -> Grade {
        let Way { mut grade, hard_steps } = self.way_up_to(solution, ceiling, budget, visit);
        grade.effort = grade.is_complete.then(|| self.effort(solution, &hard_steps, budget));
        grade
    }

    /// The same without the effort, which a generator needs for few of its drafts.
    pub(super) fn way_up_to(
        &self,
        solution: &[Digit],
        ceiling: Rating,
        budget: &Budget,
        visit: &mut dyn FnMut(&Deducer, &Step),
    ) -> Way {
        let (mut deducer, mut way) =
            (Deducer::new(self, Knowledge::Unique(solution)), Way::default());
        while !deducer.is_solved() {
            let step = deducer.next_step(ceiling, budget).continue_value().flatten();
            let Some(step) = step.filter(|step| step.rating <= ceiling) else { return way };
            way.grade.add_step(step.technique, step.rating);
            visit(&deducer, &step);
            deducer.apply(&step);
            way.hard_steps.extend(HardStep::of(step));
        }
        way.grade.is_complete = true;
        way
    }
}

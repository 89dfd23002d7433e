//! How hard a puzzle is: the deducer's whole way to its solution.

use super::deduce::{Deducer, Knowledge, Rating, Step, Technique};
use super::digit::Digit;
use super::puzzle::Puzzle;
use crate::core::base::budget::Budget;
use crate::core::play;

pub type Grade = play::Grade<Technique>;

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
        let (mut deducer, mut grade) =
            (Deducer::new(self, Knowledge::Unique(solution)), Grade::default());
        while !deducer.is_solved() {
            let step = deducer.next_step(ceiling, budget).continue_value().flatten();
            let Some(step) = step.filter(|step| step.rating <= ceiling) else { return grade };
            grade.add_step(step.technique, step.rating);
            visit(&deducer, &step);
            deducer.apply(&step);
        }
        grade.is_complete = true;
        grade
    }
}

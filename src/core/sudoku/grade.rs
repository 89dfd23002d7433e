//! How hard a puzzle is: the deducer's whole way to its solution.

use super::deduce::{Deducer, Knowledge, Rating, Step, Technique};
use super::digit::Digit;
use super::puzzle::Puzzle;
use crate::core::base::budget::Budget;
use crate::core::base::collector::Verdict;

pub struct Grade {
    /// That of the hardest step so far.
    pub rating: Rating,
    /// Whether the way reached the solution.
    pub is_complete: bool,
    counts: [u32; Technique::ALL.len()],
}

impl Grade {
    pub fn count(&self, technique: Technique) -> u32 {
        self.counts[technique as usize]
    }

    /// Whether the rating is more than a lower bound.
    pub fn is_exact(&self) -> bool {
        self.is_complete && self.count(Technique::Trial) == 0
    }

    /// Follows the way to `solution`, the only one, until the budget ends or a step is rated above
    /// `ceiling`. `visit` sees each step before it is applied.
    pub(super) fn up_to(
        puzzle: &Puzzle,
        solution: &[Digit],
        ceiling: Rating,
        budget: &Budget,
        mut visit: impl FnMut(&Deducer, &Step),
    ) -> Self {
        let mut deducer = Deducer::new(puzzle, Knowledge::Unique(solution));
        let mut grade =
            Self { rating: Rating(0), is_complete: false, counts: [0; Technique::ALL.len()] };
        while !deducer.is_solved() {
            let step = deducer.next_step(ceiling, budget).continue_value().flatten();
            let Some(step) = step.filter(|step| step.rating <= ceiling) else { return grade };
            grade.rating = grade.rating.max(step.rating);
            grade.counts[step.technique as usize] += 1;
            visit(&deducer, &step);
            deducer.apply(&step);
        }
        Self { is_complete: true, ..grade }
    }
}

impl Puzzle<'_> {
    /// The verdict and, if that is `Unique`, the grade. `visit` sees each step before it is applied.
    pub fn grade(
        &self,
        budget: &Budget,
        visit: impl FnMut(&Deducer, &Step),
    ) -> (Verdict, Option<Grade>) {
        let (verdict, solution) = self.verdict(budget);
        let solution = solution.filter(|_| verdict == Verdict::Unique);
        (
            verdict,
            solution.map(|solution| Grade::up_to(self, &solution, Rating::HIGHEST, budget, visit)),
        )
    }
}

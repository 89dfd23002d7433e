//! An equation grid in play. A place is the number of a blank.

use std::ops::ControlFlow::{self, Continue};
use std::rc::Rc;

use super::deduce::{Deducer, Step, Technique};
use super::puzzle::Puzzle;
use super::token::Value;
use crate::core::base::budget::Budget;
use crate::core::base::collector::Verdict;
use crate::core::play::{Grade, Hint, Playable, Proved, Visit};

/// A value for each blank that is filled.
pub type Known = Rc<[Option<Value>]>;

impl Playable for Puzzle {
    type Progress = Vec<Option<Value>>;
    type Solution = Vec<Value>;
    /// With what was known before it.
    type Step = (Step, Known);
    type Technique = Technique;

    fn verdict(&self, budget: &Budget) -> (Verdict, Option<Vec<Value>>) {
        self.verdict_knowing(&self.nothing_known(), budget)
    }

    fn verdict_with(
        &self,
        progress: &Self::Progress,
        places: &[usize],
        budget: &Budget,
    ) -> (Verdict, Option<Vec<Value>>) {
        let mut known = self.nothing_known();
        places.iter().for_each(|&blank| known[blank].clone_from(&progress[blank]));
        self.verdict_knowing(&known, budget)
    }

    fn entries(&self, progress: &Self::Progress) -> Vec<usize> {
        (0..progress.len()).filter(|&blank| progress[blank].is_some()).collect()
    }

    fn agrees(progress: &Self::Progress, blank: usize, solution: &Vec<Value>) -> bool {
        progress[blank].as_ref() == Some(&solution[blank])
    }

    fn next_steps(
        &self,
        progress: &Self::Progress,
        proved: Proved<Vec<Value>>,
        budget: &Budget,
    ) -> ControlFlow<(), Hint<Self::Step>> {
        let is_sound = self.violations(progress, budget)?.is_empty();
        Continue(match self.deducer(progress.clone()).filter(|_| is_sound) {
            None => Hint::Stuck,
            Some(deducer) if deducer.is_solved() => Hint::Solved,
            Some(mut deducer) => {
                let (steps, known) = (
                    deducer.advance(proved.ending().map(Vec::as_slice), budget)?,
                    Known::from(&progress[..]),
                );
                steps.map_or(Hint::Stuck, |steps| {
                    Hint::Steps(steps.into_iter().map(|it| (it, known.clone())).collect())
                })
            }
        })
    }

    /// The way is that of a player who asks for one hint after another.
    fn walk(
        &self,
        solution: &Vec<Value>,
        mut visit: Visit<Self::Step>,
        budget: &Budget,
    ) -> Grade<Technique> {
        let mut grade = Grade::default();
        let Some(mut deducer) = self.deducer(self.nothing_known()) else { return grade };
        while !deducer.is_solved() {
            let known = Known::from(deducer.known());
            let Some(steps) = deducer.advance(Some(solution), budget).continue_value().flatten()
            else {
                return grade;
            };
            for step in steps {
                grade.add_step(step.technique, step.technique.difficulty());
                if let Some(visit) = &mut visit {
                    visit((step, known.clone()));
                }
            }
        }
        grade.is_complete = true;
        grade
    }
}

impl Puzzle {
    fn nothing_known(&self) -> Vec<Option<Value>> {
        vec![None; self.board().blanks().len()]
    }

    pub(super) fn deducer(&self, known: Vec<Option<Value>>) -> Option<Deducer<'_>> {
        Deducer::new(self.board(), self.applied(), known)
    }
}

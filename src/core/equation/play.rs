//! An equation grid in play. A place is the number of a blank.

use std::ops::ControlFlow::{self, Continue};
use std::rc::Rc;

use super::deduce::{Deducer, Ruler, Step, Technique};
use super::effort::charge;
use super::puzzle::Puzzle;
use super::token::Value;
use crate::core::base::budget::{Budget, Flow, GO_ON};
use crate::core::base::collector::Verdict;
use crate::core::play::{Effort, Grade, Hint, Playable, Proved, Visit};

/// What the steps of one hint share.
pub struct Scene {
    /// The value of each blank that was filled before it.
    pub known: Vec<Option<Value>>,
    /// The open blanks that it speaks of, in order, each with the line in which it is first quoted.
    pub cast: Vec<(usize, usize)>,
}

impl Playable for Puzzle {
    type Progress = Vec<Option<Value>>;
    type Solution = Vec<Value>;
    type Step = (Step, Rc<Scene>);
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
                let advance = deducer.advance(proved.ending().map(Vec::as_slice), budget)?;
                advance
                    .map_or(Hint::Stuck, |it| Hint::Steps(self.staged(it.steps, deducer.known())))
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
        self.follow(solution, budget, &mut |steps, known| {
            if let Some(visit) = &mut visit {
                self.staged(steps, known).into_iter().for_each(visit);
            }
            GO_ON
        })
    }
}

/// Takes the steps of a hint, and what is known after it.
type Listener<'l> = &'l mut dyn FnMut(Vec<Step>, &[Option<Value>]) -> Flow;

impl Puzzle {
    /// Asks for one hint after another, until `solution` is reached or the `listener` has heard enough.
    pub(super) fn follow(
        &self,
        solution: &[Value],
        budget: &Budget,
        listener: Listener,
    ) -> Grade<Technique> {
        let (mut grade, mut effort) = (Grade::default(), Effort::default());
        let Some(mut deducer) = self.deducer(self.nothing_known()) else { return grade };
        for open in (1..=solution.len()).rev() {
            let Continue(Some(advance)) = deducer.advance(Some(solution), budget) else {
                return grade;
            };
            charge(&mut effort, &advance, open, self.ruler());
            advance
                .steps
                .iter()
                .for_each(|it| grade.add_step(it.technique, it.technique.difficulty()));
            if listener(advance.steps, deducer.known()).is_break() {
                return grade;
            }
        }
        (grade.is_complete, grade.effort) = (true, Some(effort.total()));
        grade
    }

    /// The `steps` of a hint, after which so much is `known`.
    fn staged(&self, steps: Vec<Step>, known: &[Option<Value>]) -> Vec<(Step, Rc<Scene>)> {
        let (mut known, mut cast) = (known.to_vec(), Vec::new());
        steps.iter().flat_map(|step| &step.place).for_each(|(blank, _)| known[*blank] = None);
        let mut is_new = Vec::from_iter(known.iter().map(Option::is_none));
        for line in steps.iter().flat_map(|step| step.reason.lines()) {
            let blanks = self.board().lines()[line].blanks();
            cast.extend(blanks.filter(|&it| std::mem::take(&mut is_new[it])).map(|it| (it, line)));
        }
        let scene = Rc::new(Scene { known, cast });
        steps.into_iter().map(|step| (step, Rc::clone(&scene))).collect()
    }

    pub(super) fn ruler(&self) -> Ruler<'_> {
        Ruler::new(self.board(), self.applied())
    }

    pub(super) fn nothing_known(&self) -> Vec<Option<Value>> {
        vec![None; self.board().blanks().len()]
    }

    pub(super) fn deducer(&self, known: Vec<Option<Value>>) -> Option<Deducer<'_>> {
        Deducer::new(self.board(), self.applied(), known)
    }
}

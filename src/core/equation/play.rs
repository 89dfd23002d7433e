//! What a player asks of a puzzle: the next step, and how hard it is.

use std::ops::ControlFlow::{self, Continue};

use super::deduce::{Deducer, Step, Technique};
use super::puzzle::Puzzle;
use super::token::Value;
use crate::core::base::budget::Budget;
use crate::core::base::collector::Verdict;
use crate::core::base::difficulty::Difficulty;

pub enum Hint {
    /// The last fills a blank, and needs all the others.
    Steps(Vec<Step>),
    /// The blanks to clear.
    Mistakes(Vec<usize>),
    Solved,
    Stuck,
}

pub struct Grade {
    /// Whether the way reached the solution.
    pub is_complete: bool,
    counts: [u32; Technique::ALL.len()],
}

impl Grade {
    /// Those that were used, the easiest first, each with how often.
    pub fn techniques(&self) -> impl Iterator<Item = (Technique, u32)> {
        Technique::ALL.into_iter().zip(self.counts).filter(|&(_, count)| count > 0)
    }

    /// That of the hardest step so far.
    pub fn difficulty(&self) -> Difficulty {
        self.techniques().last().map_or(Difficulty::Easy, |(technique, _)| technique.difficulty())
    }
}

impl Puzzle {
    /// The verdict and, if that is `Unique`, the grade. The way is that of a player who asks for one
    /// hint after another. `visit` sees each step, with what was known before it.
    pub fn grade(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(&Step, &[Option<Value>]),
    ) -> (Verdict, Option<Grade>) {
        let nothing = vec![None; self.board().blanks().len()];
        let (verdict, solution) = self.verdict(&nothing, budget);
        let (Verdict::Unique, Some(mut deducer)) = (verdict, self.deducer(nothing)) else {
            return (verdict, None);
        };
        let mut grade = Grade { is_complete: true, counts: Default::default() };
        while grade.is_complete && !deducer.is_solved() {
            let known = deducer.known().to_vec();
            let steps = deducer.advance(solution.as_deref(), budget).continue_value().flatten();
            grade.is_complete = steps.is_some();
            for step in steps.iter().flatten() {
                grade.counts[step.technique as usize] += 1;
                visit(step, &known);
            }
        }
        (verdict, Some(grade))
    }

    /// This puzzle's verdict, and a hint for a player who has made these `entries`. The verdict may
    /// take up to `work_to_judge`, so that a board which is too hard for the solver can still get a step.
    pub fn hint(
        &self,
        entries: &[Option<Value>],
        work_to_judge: u64,
        budget: &Budget,
    ) -> (Verdict, Hint) {
        let (verdict, solution) =
            budget.share(work_to_judge, |budget| self.verdict(&vec![None; entries.len()], budget));
        let hint = self.hint_knowing(entries, verdict, solution, budget);
        (verdict, hint.continue_value().unwrap_or(Hint::Stuck))
    }

    fn hint_knowing(
        &self,
        entries: &[Option<Value>],
        verdict: Verdict,
        solution: Option<Vec<Value>>,
        budget: &Budget,
    ) -> ControlFlow<(), Hint> {
        // The only solution that has all the entries, if that is proved.
        let (mistakes, only) = match solution {
            _ if verdict == Verdict::None => return Continue(Hint::Stuck),
            Some(solution) if verdict == Verdict::Unique => {
                let is_wrong = |&blank: &usize| {
                    entries[blank].as_ref().is_some_and(|it| *it != solution[blank])
                };
                ((0..entries.len()).filter(is_wrong).collect(), Some(solution))
            }
            Some(solution) if entries.iter().any(Option::is_some) => match self
                .verdict(entries, budget)
            {
                (Verdict::None, _) => (self.entries_to_clear(entries, solution, budget)?, None),
                (verdict, fitting) => (Vec::new(), fitting.filter(|_| verdict == Verdict::Unique)),
            },
            _ => (Vec::new(), None),
        };
        if !mistakes.is_empty() {
            return Continue(Hint::Mistakes(mistakes));
        }
        let is_sound = self.violations(entries, budget)?.is_empty();
        Continue(match self.deducer(entries.to_vec()).filter(|_| is_sound) {
            None => Hint::Stuck,
            Some(deducer) if deducer.is_solved() => Hint::Solved,
            Some(mut deducer) => {
                deducer.advance(only.as_deref(), budget)?.map_or(Hint::Stuck, Hint::Steps)
            }
        })
    }

    /// With several solutions, no entry is wrong on its own account. Entries are kept in reading
    /// order for as long as some solution has them all, and the others must be cleared.
    fn entries_to_clear(
        &self,
        entries: &[Option<Value>],
        mut solution: Vec<Value>,
        budget: &Budget,
    ) -> ControlFlow<(), Vec<usize>> {
        let (mut kept, mut mistakes) = (vec![None; entries.len()], Vec::new());
        for (blank, entry) in
            entries.iter().enumerate().filter_map(|(at, it)| Some((at, it.as_ref()?)))
        {
            kept[blank] = Some(entry.clone());
            if *entry == solution[blank] {
                continue;
            }
            match self.verdict(&kept, budget) {
                (_, Some(other)) => solution = other,
                (Verdict::None, _) => {
                    kept[blank] = None;
                    mistakes.push(blank);
                }
                _ => return ControlFlow::Break(()),
            }
        }
        Continue(mistakes)
    }

    pub(super) fn deducer(&self, known: Vec<Option<Value>>) -> Option<Deducer<'_>> {
        Deducer::new(self.board(), self.applied(), known)
    }
}

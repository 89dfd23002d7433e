//! Trials: if all candidates of a blank but one lead to a dead end, it is that one.
//!
//! Crossings first narrow a blank to a few values. Each wrong one is then assumed, and the board is played
//! on by the easier techniques until something breaks. Of that play, only the hints that the dead end rests
//! on are kept.

use std::ops::ControlFlow::{self, Continue};

use super::deducer::{Deducer, Start};
use super::sieve::{Ending, Reach, Sieve};
use super::step::{Finding, Note, Reason, Step};
use super::technique::Technique;
use crate::core::base::budget::{Budget, WORK_PER_MS};
use crate::core::base::order::Order;
use crate::core::equation::rules::Stock;
use crate::core::equation::token::Value;

/// A trial is made at so many blanks, each with no more than so many candidates, within so much work.
const BLANKS_TO_TRY: usize = 8;
const CANDIDATES_TO_TRY: usize = 4;
const WORK_FOR_TRIALS: u64 = 20 * WORK_PER_MS;

/// No further blank is tried once a hint costs no more than this.
const SHORT_ENOUGH: usize = 130;

impl Deducer<'_> {
    /// The shortest that is found. `solution` is the only one from here, if that has been proved.
    pub(super) fn trial(
        &mut self,
        solution: Option<&[Value]>,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Vec<Step>>> {
        let (start, mut best) = (self.start(budget)?, None);
        // What was found before the work ran out is kept.
        let _ =
            budget.share(WORK_FOR_TRIALS, |it| self.try_blanks(&start, solution, &mut best, it));
        budget.spend(0)?;
        Continue(best)
    }

    fn try_blanks(
        &self,
        start: &Start,
        solution: Option<&[Value]>,
        best: &mut Option<Vec<Step>>,
        budget: &Budget,
    ) -> ControlFlow<()> {
        for reach in [Reach::Short, Reach::All] {
            let mut sieve = Sieve::new(self, start, reach);
            sieve.run(usize::MAX, budget)?;
            let few = |blank: usize| {
                Some((sieve.candidates[blank].up_to(CANDIDATES_TO_TRY)?.count(), blank))
            };
            let mut blanks = Vec::from_iter(self.open_blanks().filter_map(few));
            blanks.order();
            for (_, blank) in blanks.into_iter().take(BLANKS_TO_TRY) {
                let found = self.try_blank(&sieve, blank, solution, budget)?;
                *best = best.take().into_iter().chain(found).min_by_key(|it| self.ruler().cost(it));
                if best.as_ref().is_some_and(|steps| self.ruler().cost(steps) <= SHORT_ENOUGH) {
                    break;
                }
            }
            if best.is_some() {
                break;
            }
        }
        Continue(())
    }

    fn try_blank(
        &self,
        sieve: &Sieve,
        blank: usize,
        solution: Option<&[Value]>,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Vec<Step>>> {
        let mut left = sieve.candidates[blank].clone();
        let (mut survivor, mut refuted) = (solution.map(|it| it[blank].clone()), Vec::new());
        for id in left.iter() {
            let assumed = self.ids.value(id);
            if survivor.as_ref() == Some(&assumed) {
                continue;
            }
            match self.refute(blank, &assumed, budget)? {
                Some(chain) => refuted.push((id, chain)),
                None if survivor.is_some() => return Continue(None),
                None => survivor = Some(assumed),
            }
        }
        let Some(value) = survivor.filter(|_| !refuted.is_empty()) else { return Continue(None) };
        let mut steps = sieve.prove(&Ending::Narrowed(blank), usize::MAX, budget)?;
        for (id, chain) in refuted {
            let assumed = self.ids.value(id);
            let line = steps.is_empty().then(|| self.lines_of.of(blank)[0]);
            let reason = Reason::Trial { assumed: (blank, assumed.clone()), line, chain };
            let mut step = self.step(Technique::Trial, reason, &[(blank, &left)]);
            left.remove_all(&[id].into_iter().collect());
            if left.count() == 1 {
                step = step.placing(blank, value.clone());
            } else {
                step.findings.push(Finding::Note(Note::IsNot(blank, vec![assumed.clone()])));
                step.remove.push((blank, assumed));
            }
            steps.push(step);
        }
        Continue(Some(steps))
    }

    /// The steps from the assumption to a dead end, if there is one.
    fn refute(
        &self,
        blank: usize,
        assumed: &Value,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Vec<Step>>> {
        budget.spend(self.scratch_bytes() / 64 + 10 * self.known.len())?;
        let (mut supposed, mut hints) = (self.clone(), Vec::new());
        supposed.place(blank, assumed.clone(), budget)?;
        loop {
            let hint = match supposed.dead_line() {
                Some(step) => vec![step],
                None => supposed.up_to_hard(budget)?.map(|it| it.steps).unwrap_or_default(),
            };
            let Some(place) = hint.last().map(|step| step.place.clone()) else {
                return Continue(None);
            };
            hints.push(hint);
            match place {
                Some((blank, value)) => supposed.place(blank, value, budget)?,
                None => return Continue(Some(self.needed(hints, (blank, assumed), budget)?)),
            }
        }
    }

    /// Of the lines with no way at all, the one that is easiest to see.
    fn dead_line(&self) -> Option<Step> {
        let is_dead = |&line: &usize| self.table(line).is_some_and(|table| table.count == 0);
        let line =
            (0..self.open_in.len()).filter(is_dead).min_by_key(|&line| self.open_in[line])?;
        let reason = Reason::DeadLine { line, misfit: self.misfit(line, None) };
        Some(self.step(Technique::Trial, reason, &[]))
    }

    /// The steps of the last of the `hints`, and of those that it rests on. A filled blank matters to a line
    /// if it stands in it, or if the line could otherwise have used its value.
    fn needed(
        &self,
        hints: Vec<Vec<Step>>,
        assumed: (usize, &Value),
        budget: &Budget,
    ) -> ControlFlow<(), Vec<Step>> {
        let places = Vec::from_iter(hints.iter().filter_map(|hint| hint.last()?.place.as_ref()));
        let mut is_needed = vec![false; places.len()];
        is_needed.push(true);
        for (index, hint) in hints.iter().enumerate().rev() {
            if !is_needed[index] {
                continue;
            }
            let before = &places[..index];
            if hint.iter().any(|step| step.reason.is_of_whole_board()) {
                is_needed[..index].fill(true);
            }
            for line in hint.iter().flat_map(|step| step.reason.lines()) {
                let Some(table) = self.table(line) else {
                    is_needed[..index].fill(true);
                    continue;
                };
                budget.spend(table.size() * (2 + index))?;
                let filled = |blank: usize| {
                    let mut all = before.iter().map(|it| (it.0, &it.1)).chain([assumed]);
                    all.find(|it| it.0 == blank).map(|it| it.1)
                };
                let mut usable = Vec::new();
                for way in table.ways().filter(|_| !matches!(self.rules.stock, Stock::Endless)) {
                    let entries =
                        || table.entries(way).map(|(it, id)| (filled(it), self.ids.value(id)));
                    if entries().all(|(own, value)| own.is_none_or(|own| *own == value)) {
                        usable.extend(entries().filter(|it| it.0.is_none()).map(|it| it.1));
                    }
                }
                for (earlier, (blank, value)) in before.iter().enumerate() {
                    is_needed[earlier] |=
                        table.column_of(*blank).is_some() || usable.contains(value);
                }
            }
        }
        Continue(hints.into_iter().zip(is_needed).filter(|it| it.1).flat_map(|it| it.0).collect())
    }
}

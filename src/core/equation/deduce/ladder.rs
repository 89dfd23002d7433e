//! Finding the easiest hint, and the shortest of those.

use std::ops::ControlFlow::{self, Continue};

use super::argument::{Aim, LineInView};
use super::deducer::{Deducer, Start};
use super::length::{MAX_STEP_WORDS, note_words};
use super::sieve::{Ending, Reach, Sieve};
use super::step::{Finding, Note, Reason, Step};
use super::technique::Technique;
use super::values::Id;
use super::working::working;
use crate::core::base::budget::Budget;
use crate::core::base::difficulty::Difficulty;
use crate::core::base::order::Order;
use crate::core::equation::token::Value;

/// So many lines, or endings of one round, are told to find the shortest.
const MAX_TOLD: usize = 12;

/// A hint from the first round with an ending is kept if it costs no more. Otherwise the next round is tried.
const SHORT_ENOUGH: usize = 70;

/// The rounds of crossings that a quick check allows for one blank. More rarely make a short hint.
const QUICK_ROUNDS: usize = 3;

/// A line with more ways has no short one-line step.
const QUICK_WAYS: usize = 8;

/// The steps up to the next filled blank.
pub struct Advance {
    pub steps: Vec<Step>,
    /// How many lines or blanks offered a hint of that difficulty.
    pub on_offer: usize,
}

/// A line whose ways agree on a blank, and the value.
type Agreement = (usize, usize, Id);

impl Deducer<'_> {
    /// Fills one more blank. `None` if nothing follows. `solution` is the only one from here, if that is proved.
    pub fn advance(
        &mut self,
        solution: Option<&[Value]>,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Advance>> {
        let mut advance = self.up_to_hard(budget)?;
        if advance.is_none() {
            advance =
                self.diabolical(solution, budget)?.map(|steps| Advance { steps, on_offer: 1 });
        }
        let place = advance.as_ref().and_then(|it| it.steps.last()?.place.clone());
        let Some((blank, value)) = place else { return Continue(None) };
        self.place(blank, value, budget)?;
        Continue(advance)
    }

    /// Whether short steps up to `ceiling`, which is at most hard, fill every blank. It tells none of
    /// them, so it is far quicker than a grade, and only a guess at the length of the hints.
    pub fn solves_within(&mut self, ceiling: Difficulty, budget: &Budget) -> ControlFlow<(), bool> {
        while !self.is_solved() {
            let mut found = self.agreements(1, budget)?;
            if found.is_empty() && ceiling > Difficulty::Easy {
                found = self.agreements(usize::MAX, budget)?;
                found.retain(|it| self.table(it.0).is_some_and(|table| table.count <= QUICK_WAYS));
            }
            let mut places = Vec::from_iter(found.into_iter().map(|(_, blank, id)| (blank, id)));
            if places.is_empty() && ceiling > Difficulty::Medium {
                let start = self.start(budget)?;
                let endings = Sieve::new(self, &start, Reach::Short).run(QUICK_ROUNDS, budget)?;
                places.extend(endings.iter().filter_map(Ending::placement));
            }
            if places.is_empty() {
                return Continue(false);
            }
            self.place_all(places, budget)?;
        }
        Continue(true)
    }

    /// Whether steps up to hard, however long, stop short of the solution. It tells none of them.
    pub fn is_beyond_crossings(&mut self, budget: &Budget) -> ControlFlow<(), bool> {
        while !self.solves_within(Difficulty::Medium, budget)? {
            let found = self.agreements(usize::MAX, budget)?;
            let mut places = Vec::from_iter(found.into_iter().map(|(_, blank, id)| (blank, id)));
            if places.is_empty() {
                let start = self.start(budget)?;
                let endings = Sieve::new(self, &start, Reach::All).run(usize::MAX, budget)?;
                places.extend(endings.iter().filter_map(Ending::placement));
            }
            if places.is_empty() {
                return Continue(true);
            }
            self.place_all(places, budget)?;
        }
        Continue(false)
    }

    fn place_all(&mut self, places: Vec<(usize, Id)>, budget: &Budget) -> ControlFlow<()> {
        for (blank, id) in places {
            if self.known[blank].is_none() {
                self.place(blank, self.ids.value(id), budget)?;
            }
        }
        Continue(())
    }

    /// Its last step fills a blank, or shows that there is no solution.
    pub(super) fn up_to_hard(&mut self, budget: &Budget) -> ControlFlow<(), Option<Advance>> {
        let mut found = self.agreements(1, budget)?;
        if let Some(&easiest) = found.iter().min_by_key(|it| self.board.lines()[it.0].numbers.len())
        {
            let steps = vec![self.last_blank(easiest, budget)?];
            return Continue(Some(Advance { steps, on_offer: found.len() }));
        }
        found = self.agreements(usize::MAX, budget)?;
        if found.is_empty() {
            let start = self.start(budget)?;
            return self.crossing(&start, budget);
        }
        found.order_by_key(|it| self.table(it.0).map(|table| table.size()));
        let mut steps = Vec::new();
        for &agreement in found.iter().take(MAX_TOLD) {
            steps.push(self.one_line(agreement, Technique::OneLine, budget)?);
            if self.board.has_digits() {
                let by_sum = self.by_greatest_sum(agreement.0, budget)?;
                steps.extend(by_sum.filter(|step| self.ruler().words(step) <= MAX_STEP_WORDS));
            }
        }
        let steps = Vec::from_iter(
            steps.into_iter().min_by_key(|step| self.ruler().cost(std::slice::from_ref(step))),
        );
        Continue(Some(Advance { steps, on_offer: found.len() }))
    }

    /// A solution fills each line in one of the listed ways, so it has what they agree on. This has one such
    /// blank for each line with the fewest blanks open, up to `most_open`, for which there are any.
    fn agreements(&mut self, most_open: usize, budget: &Budget) -> ControlFlow<(), Vec<Agreement>> {
        let mut found = Vec::new();
        for open in 1..=most_open.min(self.open_in.iter().copied().max().unwrap_or(0)) {
            budget.spend(self.open_in.len())?;
            for line in 0..self.open_in.len() {
                if self.open_in[line] == open {
                    self.list(line, budget)?;
                    let agreement = self.table(line).and_then(|table| table.agreements().next());
                    found.extend(agreement.map(|(blank, id)| (line, blank, id)));
                }
            }
            if !found.is_empty() {
                break;
            }
        }
        Continue(found)
    }

    fn last_blank(
        &mut self,
        (line, blank, id): Agreement,
        budget: &Budget,
    ) -> ControlFlow<(), Step> {
        let (own, value) = (&self.board.lines()[line], self.ids.value(id));
        budget.spend(40 * own.numbers.len())?;
        let fits = |it: &Reason| self.ruler().reason(it) + note_words(1) <= MAX_STEP_WORDS;
        let mut reason = working(self.board, own, self.rules.evaluation, &self.known, blank)
            .filter(|working| !working.calculations.is_empty())
            .map(|working| Reason::Undone { line, working })
            .or_else(|| self.other_signs(line, blank, &value))
            .filter(fits);
        if reason.is_none() && self.start_of(&[blank], budget)?.candidates[blank].only().is_some() {
            reason = Some(Reason::OnlyValue { line });
        }
        match reason {
            Some(reason) => {
                Continue(self.step(Technique::LastBlank, reason, &[]).placing(blank, value))
            }
            None => self.one_line((line, blank, id), Technique::LastBlank, budget),
        }
    }

    fn one_line(
        &mut self,
        (line, blank, id): Agreement,
        technique: Technique,
        budget: &Budget,
    ) -> ControlFlow<(), Step> {
        let start = self.start_of(&self.board.lines()[line].open_blanks(&self.known), budget)?;
        let table = self.table(line).expect("an agreement comes from a table");
        budget.spend(600 + 4 * table.size())?;
        let candidates = table.blanks.iter().map(|&it| start.candidates[it].clone()).collect();
        let view = LineInView { deducer: self, start: &start, line, table, candidates };
        let reason = view.argue(&[Aim::Place(blank, id)], 0).reason;
        Continue(self.step(technique, reason, &[]).placing(blank, self.ids.value(id)))
    }

    fn crossing(&self, start: &Start, budget: &Budget) -> ControlFlow<(), Option<Advance>> {
        for reach in [Reach::Short, Reach::All] {
            let mut sieve = Sieve::new(self, start, reach);
            let endings = sieve.run(usize::MAX, budget)?;
            let Some(mut steps) = self.shortest(&sieve, &endings, budget)? else { continue };
            if self.ruler().cost(&steps) > SHORT_ENOUGH {
                let later = sieve.run(sieve.round + 1, budget)?;
                let is_better = |other: &Vec<Step>| {
                    !fills_early(other) && self.ruler().cost(other) < self.ruler().cost(&steps)
                };
                steps = self.shortest(&sieve, &later, budget)?.filter(is_better).unwrap_or(steps);
            }
            let mut blanks = Vec::from_iter(endings.iter().map(Ending::placement));
            blanks.order();
            blanks.dedup();
            return Continue(Some(Advance { steps, on_offer: blanks.len() }));
        }
        Continue(None)
    }

    /// The `endings` are of the sieve's last round. If one is a dead end, no blank is worth filling.
    fn shortest(
        &self,
        sieve: &Sieve,
        endings: &[Ending],
        budget: &Budget,
    ) -> ControlFlow<(), Option<Vec<Step>>> {
        let is_dead = endings.iter().any(|ending| ending.placement().is_none());
        let mut proofs = Vec::new();
        for ending in endings.iter().filter(|it| it.placement().is_none() == is_dead).take(MAX_TOLD)
        {
            proofs.push(sieve.prove(ending, sieve.round, budget)?);
        }
        Continue(
            proofs.into_iter().min_by_key(|steps| (fills_early(steps), self.ruler().cost(steps))),
        )
    }

    /// A sum of lines comes before a trial, unless it is too long to tell.
    fn diabolical(
        &mut self,
        solution: Option<&[Value]>,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Vec<Step>>> {
        let sum = self.combination(budget)?;
        if sum.as_ref().is_some_and(|step| self.ruler().words(step) <= MAX_STEP_WORDS) {
            return Continue(sum.map(|step| vec![step]));
        }
        let trial = self.trial(solution, budget)?;
        Continue(trial.or_else(|| Some(vec![sum.or_else(|| self.search(solution?))?])))
    }

    /// The solver has tried everything, and found only this solution.
    fn search(&self, solution: &[Value]) -> Option<Step> {
        let ways = |&line: &usize| self.table(line).map_or(usize::MAX, |table| table.count);
        let line = self.open_lines().min_by_key(ways)?;
        let blank = *self.board.lines()[line].open_blanks(&self.known).first()?;
        let step = self.step(Technique::Trial, Reason::Search { line }, &[]);
        Some(step.placing(blank, solution[blank].clone()))
    }
}

/// Whether a step before the last leaves a blank one value, so that the hint should have ended there.
fn fills_early(steps: &[Step]) -> bool {
    let mut findings = steps.iter().rev().skip(1).flat_map(|step| &step.findings);
    findings.any(|it| matches!(it, Finding::Note(Note::Is(_, values)) if values.len() == 1))
}

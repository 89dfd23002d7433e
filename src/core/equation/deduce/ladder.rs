//! Finding the easiest move. Above each technique stands why it is sound.

use std::ops::ControlFlow::{self, Continue};

use super::deducer::{Deducer, Listing};
use super::moves::{DeadEnd, Move, Refutation};
use super::values::Id;
use crate::core::base::budget::{Budget, WORK_PER_MS};
use crate::core::base::difficulty::Difficulty;
use crate::core::base::number::Exact;
use crate::core::equation::formula::Formula;
use crate::core::equation::line::Line;
use crate::core::equation::linear::{self, Equation};
use crate::core::equation::token::Value;

/// A trial is made at so many blanks, each with no more than so many candidates, within so much work.
const BLANKS_TO_TRY: usize = 8;
const CANDIDATES_TO_TRY: usize = 4;
const WORK_FOR_TRIALS: u64 = 20 * WORK_PER_MS;

/// `None` where a technique does not apply.
type Found = Option<Result<Move, DeadEnd>>;

impl Deducer<'_> {
    /// Whether moves up to `ceiling`, which is at most hard, fill every blank. Unlike a grade it keeps
    /// the candidates from one blank to the next, which reaches just as far in less time.
    pub fn solves_within(&mut self, ceiling: Difficulty, budget: &Budget) -> ControlFlow<(), bool> {
        while let Some(Ok(step)) = self.next_move(ceiling, None, budget)? {
            self.apply(&step, budget)?;
        }
        Continue(self.is_solved())
    }

    /// `solution` is the only one from here, if that has been proved.
    pub(super) fn next_move(
        &mut self,
        ceiling: Difficulty,
        solution: Option<&[Value]>,
        budget: &Budget,
    ) -> ControlFlow<(), Found> {
        let most_open = if ceiling == Difficulty::Easy {
            1
        } else {
            self.open_in.iter().copied().max().unwrap_or(0)
        };
        for open in 1..=most_open {
            if let Some(step) = self.agreement(open, budget)? {
                return Continue(Some(Ok(step)));
            }
        }
        if ceiling < Difficulty::Hard {
            return Continue(None);
        }
        let found = self.crossing(budget)?;
        if found.is_some() || ceiling == Difficulty::Hard {
            return Continue(found);
        }
        let step = match self.combination(budget)? {
            None => budget
                .share(WORK_FOR_TRIALS, |budget| self.short_trial(solution, budget))
                .continue_value()
                .flatten(),
            combined => combined,
        };
        budget.spend(0)?;
        Continue(step.or_else(|| self.long_trial(solution?)).map(Ok))
    }

    /// A solution fills each line in one of the listed ways, so it has what they agree on. Of the
    /// lines with so many blanks `open`, the one with the fewest ways is the easiest to see.
    fn agreement(&mut self, open: usize, budget: &Budget) -> ControlFlow<(), Option<Move>> {
        budget.spend(self.open_in.len() / 2)?;
        let mut best: Option<(usize, Move)> = None;
        for line in 0..self.open_in.len() {
            if self.open_in[line] != open {
                continue;
            }
            self.list(line, budget)?;
            let Some(table) =
                self.table(line).filter(|it| best.as_ref().is_none_or(|best| it.count < best.0))
            else {
                continue;
            };
            match (table.agreement(), table.count) {
                (Some((blank, id)), 1) => return Continue(Some(Move::Agree { line, blank, id })),
                (Some((blank, id)), count) => best = Some((count, Move::Agree { line, blank, id })),
                (None, _) => {}
            }
        }
        Continue(best.map(|(_, step)| step))
    }

    /// A filling that uses a value which some line has ruled out is in no solution. A move that fills
    /// a blank comes first, and then the one that leaves the fewest values.
    fn crossing(&mut self, budget: &Budget) -> ControlFlow<(), Found> {
        self.start_candidates(budget)?;
        let mut best: Option<(usize, usize, usize)> = None;
        for line in 0..self.listings.len() {
            self.list(line, budget)?;
            let Listing::Listed(table) = &mut self.listings[line] else { continue };
            budget.spend(table.summarise(&self.candidates) + table.blanks.len())?;
            let Some(summary) = table.summary.as_ref().filter(|summary| summary.count > 0) else {
                return Continue(Some(Err(DeadEnd::Line(line))));
            };
            for (&blank, left) in
                table.blanks.iter().zip(summary.columns.iter().map(|it| it.count()))
            {
                let is_news = left == 1
                    || self.candidates[blank].as_ref().is_none_or(|had| left < had.count());
                if is_news && best.is_none_or(|best| left < best.0) {
                    best = Some((left, line, blank));
                }
            }
        }
        let narrow = |(_, line, blank)| self.narrow(line, blank).map(Ok);
        budget.spend(self.known.len() * self.pool.as_ref().map_or(0, |pool| pool.count()) / 8)?;
        Continue(match best {
            Some(best @ (1, ..)) => narrow(best),
            _ => self.last_place().or_else(|| narrow(best?)).or_else(|| self.reservation().map(Ok)),
        })
    }

    /// What a line whose summary is up to date leaves of a blank.
    pub(super) fn narrow(&self, line: usize, blank: usize) -> Option<Move> {
        let table = self.table(line)?;
        Some(Move::Narrow {
            line,
            blank,
            left: table.summary.as_ref()?.columns[table.column_of(blank)?].clone(),
        })
    }

    /// With as many copies left as blanks, each copy goes somewhere.
    fn last_place(&self) -> Found {
        let stock: Vec<(Id, usize)> =
            self.pool.as_ref()?.iter().map(|id| (id, self.copies(&self.ids.value(id)))).collect();
        let numbers = self.open_blanks().filter(|&blank| !self.board.blanks()[blank].is_operator);
        if stock.iter().map(|(_, copies)| copies).sum::<usize>() != numbers.count() {
            return None;
        }
        stock.into_iter().filter(|&(_, copies)| copies > 0).find_map(|(id, copies)| {
            let places = || self.open_blanks().filter(|&blank| self.has_candidate(blank, id));
            match places().take(copies + 1).count() {
                count if count < copies => Some(Err(DeadEnd::Homeless(self.ids.value(id)))),
                count if count == copies => {
                    Some(Ok(Move::LastPlace { blank: places().next()?, id }))
                }
                _ => None,
            }
        })
    }

    /// A last copy that one line needs, however it is filled, is not to be had elsewhere.
    fn reservation(&self) -> Option<Move> {
        self.pool.as_ref()?;
        (0..self.listings.len()).find_map(|line| {
            let mut common = self.table(line)?.summary.as_ref()?.common.iter().copied();
            let id = common.find(|&id| {
                self.copies(&self.ids.value(id)) == 1
                    && self.places_outside(line, id).next().is_some()
            })?;
            Some(Move::Reserve { line, id })
        })
    }

    /// A sum of true equations is true. The one that takes the fewest lines is the easiest to follow.
    fn combination(&self, budget: &Budget) -> ControlFlow<(), Option<Move>> {
        let equation = |(index, line): (usize, &Line)| {
            let sides: [_; 2] = line.sides().collect::<Vec<_>>().try_into().ok()?;
            let is_ready = self.open_in[index] > 0
                && line.blank_operators().all(|it| self.known[it].is_some());
            is_ready.then(|| {
                Equation::of(
                    &Formula::new(self.board, line, sides, self.rules.evaluation, &self.known),
                    index,
                )
            })?
        };
        let reduced =
            linear::eliminate(self.board.lines().iter().enumerate().filter_map(equation), budget)?;
        let simplest =
            reduced.into_iter().filter(|it| it.blanks.len() == 1).min_by_key(|it| it.recipe.len());
        Continue(simplest.and_then(|equation| {
            let (&blank, factor) = equation.blanks.first_key_value()?;
            let value = Value::Number(Exact::ZERO.minus(&equation.constant).over(factor)?);
            (self.rules.allow(blank, &value)).then_some(Move::Combine { blank, value, equation })
        }))
    }

    /// The open blanks that have candidates, those with the fewest first.
    fn by_candidates(&self) -> Vec<(usize, usize)> {
        let counted = self
            .open_blanks()
            .filter_map(|blank| Some((self.candidates[blank].as_ref()?.count(), blank)));
        let mut blanks: Vec<_> = counted.collect();
        blanks.sort_unstable();
        blanks
    }

    /// If all candidates of a blank but one lead to a dead end, it is that one.
    fn short_trial(
        &self,
        solution: Option<&[Value]>,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Move>> {
        let blanks =
            self.by_candidates().into_iter().filter(|&(count, _)| count <= CANDIDATES_TO_TRY);
        'blanks: for (_, blank) in blanks.take(BLANKS_TO_TRY) {
            let (mut survivor, mut refutations) =
                (solution.map(|it| it[blank].clone()), Vec::new());
            for assumed in self.candidates[blank].iter().flat_map(|it| self.ids.sorted_values(it)) {
                if survivor.as_ref() == Some(&assumed) {
                    continue;
                }
                match self.refute(blank, assumed.clone(), budget)? {
                    Some(refutation) => refutations.push(refutation),
                    None if survivor.is_some() => continue 'blanks,
                    None => survivor = Some(assumed),
                }
            }
            if let Some(value) = survivor.filter(|_| !refutations.is_empty()) {
                return Continue(Some(Move::Trial { blank, value, refutations }));
            }
        }
        Continue(None)
    }

    fn refute(
        &self,
        blank: usize,
        assumed: Value,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Refutation>> {
        let (mut supposed, mut consequences) = (self.clone(), Vec::new());
        supposed.place(blank, assumed.clone(), budget)?;
        loop {
            let is_dead =
                |&line: &usize| supposed.table(line).is_some_and(|table| table.count == 0);
            let found = match (0..supposed.listings.len()).find(is_dead) {
                Some(line) => Some(Err(DeadEnd::Line(line))),
                None => supposed.next_move(Difficulty::Hard, None, budget)?,
            };
            match found {
                None => return Continue(None),
                Some(Err(end)) => return Continue(Some(Refutation { assumed, consequences, end })),
                Some(Ok(step)) => {
                    consequences.extend(supposed.placement(&step));
                    supposed.apply(&step, budget)?;
                }
            }
        }
    }

    /// The solver has tried everything, and found only this solution.
    fn long_trial(&self, solution: &[Value]) -> Option<Move> {
        let blank = self
            .by_candidates()
            .first()
            .map(|&(_, blank)| blank)
            .or_else(|| self.open_blanks().next())?;
        Some(Move::Trial { blank, value: solution[blank].clone(), refutations: Vec::new() })
    }
}

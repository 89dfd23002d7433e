//! The moves up to the next filled blank, each with the evidence that a player needs.

use std::ops::ControlFlow::{self, Continue};

use super::deducer::{Deducer, Listing};
use super::moves::{DeadEnd, Move, Refutation, Technique};
use super::needed::needed;
use super::values::Id;
use super::working::{Calculation, working};
use crate::core::base::budget::Budget;
use crate::core::base::difficulty::Difficulty;
use crate::core::base::number::Exact;
use crate::core::equation::token::{Token, Value};

/// A step that rules out more values than this lists none.
const MAX_REMOVED: usize = 64;

const MAX_EXAMPLES: usize = 4;

/// Lines and blanks go by the board's numbers.
#[derive(Debug)]
pub struct Step {
    pub technique: Technique,
    pub place: Option<(usize, Value)>,
    pub remove: Vec<(usize, Value)>,
    /// Cells, each with its value, or its candidates where those matter.
    pub because: Vec<(usize, Vec<Value>)>,
    pub reason: Reason,
}

#[derive(Debug)]
pub enum Reason {
    /// Without a working, the value is found by trying it.
    LastBlank {
        line: usize,
        working: Vec<Calculation>,
    },
    OneLine(Fillings),
    /// The fillings leave `blank` only these.
    Narrowed {
        fillings: Fillings,
        blank: usize,
        left: Vec<Value>,
    },
    Reserved {
        fillings: Fillings,
        value: Value,
    },
    LastPlace {
        copies: usize,
    },
    /// The lines, each so many times, come to `factor` times the blank, and to `total`.
    Combine {
        recipe: Vec<(usize, Exact)>,
        factor: Exact,
        total: Exact,
    },
    /// With no refutations, the other values fail only after a long search.
    Trial(Vec<Refutation>),
}

/// The ways in which a line can still be filled.
#[derive(Debug)]
pub struct Fillings {
    pub line: usize,
    /// Its blanks that earlier steps have narrowed, with what is left of them.
    pub narrowed: Vec<(usize, Vec<Value>)>,
    pub count: usize,
    /// The first few.
    pub examples: Vec<Vec<(usize, Value)>>,
}

impl Deducer<'_> {
    /// Fills one more blank, and gives the steps that this needs. They all start from what was known
    /// before. `None` if nothing follows. `solution` is the only one from here, if that is proved.
    pub fn advance(
        &mut self,
        solution: Option<&[Value]>,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Vec<Step>>> {
        let mut made = Vec::new();
        loop {
            let Some(Ok(step)) = self.next_move(Difficulty::Diabolical, solution, budget)? else {
                return Continue(None);
            };
            let is_last = self.placement(&step).is_some();
            made.push((step.clone(), self.narrowing(&step)));
            if is_last {
                break;
            }
            self.apply(&step, budget)?;
        }
        let is_needed = needed(self, &made);
        // Without the others, a move may leave more than it did. So the needed ones are made again.
        if made.len() > 1 {
            self.forget_candidates();
            self.start_candidates(budget)?;
        }
        let mut steps = Vec::new();
        for ((mut step, _), _) in
            made.into_iter().zip(is_needed).filter(|(_, is_needed)| *is_needed)
        {
            if let Move::Narrow { line, .. } | Move::Reserve { line, .. } = step
                && let Listing::Listed(table) = &mut self.listings[line]
            {
                budget.spend(table.size() + table.summarise(&self.candidates))?;
            }
            if let Move::Narrow { line, blank, .. } = step {
                step = self.narrow(line, blank).unwrap_or(step);
            }
            steps.push(self.explain(&step));
            self.apply(&step, budget)?;
        }
        self.forget_candidates();
        Continue(Some(steps))
    }

    fn explain(&self, step: &Move) -> Step {
        let place = self.placement(step);
        let (technique, lines, reason) = match *step {
            Move::Agree { line, blank, id } if self.open_in[line] == 1 => {
                let own = &self.board.lines()[line];
                let working = working(
                    self.board,
                    own,
                    self.rules.evaluation,
                    &self.known,
                    blank,
                    &self.ids.value(id),
                );
                (
                    Technique::LastBlank,
                    vec![line],
                    Reason::LastBlank { line, working: working.unwrap_or_default() },
                )
            }
            Move::Agree { line, .. } => {
                (Technique::OneLine, vec![line], Reason::OneLine(self.fillings(line, false)))
            }
            Move::Narrow { line, blank, ref left } => {
                let (fillings, left) = (self.fillings(line, true), self.ids.sorted_values(left));
                (Technique::Crossing, vec![line], Reason::Narrowed { fillings, blank, left })
            }
            Move::Reserve { line, id } => {
                let reason = Reason::Reserved {
                    fillings: self.fillings(line, true),
                    value: self.ids.value(id),
                };
                (Technique::Crossing, vec![line], reason)
            }
            Move::LastPlace { id, .. } => (
                Technique::LastPlace,
                Vec::new(),
                Reason::LastPlace { copies: self.copies(&self.ids.value(id)) },
            ),
            Move::Combine { blank, ref equation, .. } => {
                let reason = Reason::Combine {
                    recipe: equation.recipe.clone().into_iter().collect(),
                    factor: equation.blanks[&blank].clone(),
                    total: Exact::ZERO.minus(&equation.constant),
                };
                (Technique::Combine, equation.recipe.keys().copied().collect(), reason)
            }
            Move::Trial { ref refutations, .. } => {
                let dead_line = |it: &Refutation| {
                    if let DeadEnd::Line(line) = it.end { Some(line) } else { None }
                };
                (
                    Technique::Trial,
                    refutations.iter().filter_map(dead_line).collect(),
                    Reason::Trial(refutations.clone()),
                )
            }
        };
        let remove = if place.is_some() { Vec::new() } else { self.removed_by(step) };
        Step { technique, place, remove, because: self.cells_of(&lines), reason }
    }

    fn removed_by(&self, step: &Move) -> Vec<(usize, Value)> {
        let mut removed = Vec::new();
        for (blank, left) in self.narrowing(step) {
            let lost = self.candidates[blank]
                .iter()
                .flat_map(|had| had.iter())
                .filter(|&id| !left.contains(id));
            removed.extend(
                self.ids.sorted_values(&lost.collect()).into_iter().map(|value| (blank, value)),
            );
        }
        if removed.len() > MAX_REMOVED { Vec::new() } else { removed }
    }

    /// The candidates of a blank, if some step has narrowed them.
    fn notes(&self, blank: usize) -> Option<Vec<Value>> {
        let candidates =
            self.candidates.get(blank)?.as_ref().filter(|_| self.is_narrowed[blank])?;
        Some(self.ids.sorted_values(candidates))
    }

    /// The cells of `lines` that hold a number or a blank.
    fn cells_of(&self, lines: &[usize]) -> Vec<(usize, Vec<Value>)> {
        let mut cells: Vec<usize> =
            lines.iter().flat_map(|&line| self.board.lines()[line].run.cells()).collect();
        cells.retain(|&cell| self.board.tokens()[cell].is_number());
        cells.sort_unstable();
        cells.dedup();
        let values = |cell| match (
            &self.board.tokens()[cell],
            &self.board.blanks_in(cell).collect::<Vec<_>>()[..],
        ) {
            (Token::Given(given, _), _) => vec![Value::Number(given.clone())],
            (_, &[blank]) => match &self.known[blank] {
                Some(value) => vec![value.clone()],
                None => {
                    self.notes(blank).filter(|notes| notes.len() <= MAX_REMOVED).unwrap_or_default()
                }
            },
            _ => Vec::new(),
        };
        cells.into_iter().map(|cell| (cell, values(cell))).collect()
    }

    /// With `only_live`, those that keep to the candidates.
    fn fillings(&self, line: usize, only_live: bool) -> Fillings {
        let table = self.table(line).expect("a move is made from its line's table");
        let mut all: Vec<&[Id]> =
            if only_live { table.live().collect() } else { table.all().collect() };
        let count = all.len();
        all.truncate(MAX_EXAMPLES);
        let written = |filling: &&[Id]| {
            table
                .blanks
                .iter()
                .zip(*filling)
                .map(|(&blank, &id)| (blank, self.ids.value(id)))
                .collect()
        };
        let mut examples: Vec<Vec<_>> = all.iter().map(written).collect();
        examples.sort_unstable();
        let narrowed =
            table.blanks.iter().filter_map(|&blank| Some((blank, self.notes(blank)?))).collect();
        Fillings { line, narrowed, count, examples }
    }
}

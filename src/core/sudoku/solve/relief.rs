//! The SAT solver's turns beside a long search of a puzzle with constraints.
//!
//! Neither is the better on every puzzle. The directed search wins on nearly all that setters make, so it leads, and
//! the [`Learner`] gets a share of the work once a search has gone on for long. Whichever ends first has seen every
//! solution. They share one list of those found, and the directed search goes on alone when that is full.

use std::ops::ControlFlow::{self, Continue};

use super::learning::{Finding, Learner};
use super::offer::Offer;
use crate::core::base::budget::{Budget, Flow, GO_ON, WORK_PER_MS};
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::shape::Shape;

/// The work of the directed search before the first turn. Writing the clauses takes about a fifth of that.
pub const HEAD_START: u64 = 30 * WORK_PER_MS;

/// The directed search does so much work for each unit of the learner's.
const LEAD: u64 = 4;

const MAX_KNOWN_SOLUTIONS: usize = 4;

pub struct Relief<'a> {
    shape: &'a Shape,
    cells: &'a [DigitSet],
    budget: &'a Budget,
    learner: Option<Learner<'a>>,
    /// The first solutions that either has offered, and how many of them the learner has been told to skip.
    known: Vec<Vec<Digit>>,
    skipped: usize,
    /// The directed search's work between two turns, and what the budget has spent at the next.
    interval: u64,
    next_turn: u64,
}

impl<'a> Relief<'a> {
    /// With no head start, the learner's first turn has no end.
    pub fn new(
        shape: &'a Shape,
        cells: &'a [DigitSet],
        head_start: u64,
        budget: &'a Budget,
    ) -> Self {
        let (known, next_turn) = (Vec::new(), budget.spent() + head_start);
        let interval = if head_start == 0 { u64::MAX } else { head_start };
        Self { shape, cells, budget, learner: None, known, skipped: 0, interval, next_turn }
    }

    /// Whether every solution that has been offered is on the list, with room for one more.
    pub fn remembers_all(&self) -> bool {
        self.known.len() < MAX_KNOWN_SOLUTIONS
    }

    /// Offers `solution`, unless it is known.
    pub fn pass_on(&mut self, solution: Vec<Digit>, offer: &mut Offer) -> Flow {
        if !self.known.contains(&solution) {
            offer(&|| solution.clone())?;
            self.known.extend(self.remembers_all().then_some(solution));
        }
        GO_ON
    }

    /// Lets the learner have its turn, if that is due. True if it has shown that no solution is left.
    #[inline]
    pub fn has_finished(&mut self, offer: &mut Offer) -> ControlFlow<(), bool> {
        if self.budget.spent() < self.next_turn { Continue(false) } else { self.take_turn(offer) }
    }

    #[cold]
    fn take_turn(&mut self, offer: &mut Offer) -> ControlFlow<(), bool> {
        if self.learner.is_none() && self.remembers_all() {
            self.learner = Some(Learner::new(self.shape, self.cells, self.budget)?);
        }
        let until = self.budget.spent() + self.interval / LEAD;
        while self.remembers_all()
            && let Some(learner) = &mut self.learner
        {
            self.known[self.skipped..].iter().for_each(|solution| learner.skip(solution));
            self.skipped = self.known.len();
            match learner.next(until)? {
                Finding::Solution(solution) => self.pass_on(solution, offer)?,
                Finding::NoFurtherSolution => return Continue(true),
                Finding::NothingYet => break,
            }
        }
        self.next_turn = self.budget.spent().saturating_add(self.interval);
        Continue(false)
    }
}

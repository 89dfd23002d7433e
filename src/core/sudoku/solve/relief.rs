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

/// How the work is shared out, in the budget's units.
#[derive(Clone, Copy)]
pub struct Turns {
    /// That of the directed search, before each turn of the learner.
    pub lead: u64,
    pub learner: u64,
}

impl Turns {
    /// The learner gets a ninth. Its first turn comes after 30 ms on a 9×9, which is about five times what writing its
    /// clauses takes. Those grow with the fourth power of the size.
    pub fn usual(size: usize) -> Self {
        let lead = 30 * WORK_PER_MS * size.max(9).pow(4) as u64 / 9_u64.pow(4);
        Self { lead, learner: lead / 8 }
    }
}

const MAX_KNOWN_SOLUTIONS: usize = 4;

pub struct Relief<'a> {
    shape: &'a Shape,
    cells: &'a [DigitSet],
    budget: &'a Budget,
    learner: Option<Learner<'a>>,
    /// The first solutions that either has offered, and how many of them the learner has been told to skip.
    known: Vec<Vec<Digit>>,
    skipped: usize,
    turns: Turns,
    /// What the budget has spent when the learner's next turn is due.
    next_turn: u64,
}

impl<'a> Relief<'a> {
    pub fn new(shape: &'a Shape, cells: &'a [DigitSet], turns: Turns, budget: &'a Budget) -> Self {
        let (known, next_turn) = (Vec::new(), budget.spent() + turns.lead);
        Self { shape, cells, budget, learner: None, known, skipped: 0, turns, next_turn }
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
        let until = self.budget.spent() + self.turns.learner;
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
        self.next_turn = self.budget.spent() + self.turns.lead;
        if !self.remembers_all() || self.learner.as_ref().is_some_and(Learner::is_full) {
            (self.learner, self.next_turn) = (None, u64::MAX);
        }
        Continue(false)
    }
}

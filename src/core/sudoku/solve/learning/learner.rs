//! Asking the SAT solver for one solution after another.

use std::ops::ControlFlow::{self, Continue};

use super::formula::{Formula, Outcome};
use super::{rules, units};
use crate::core::base::budget::{Budget, Flow, GO_ON, STOP};
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::Propagator;
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::peers::Peers;
use crate::core::sudoku::shape::Shape;
use crate::core::sudoku::solve::offer::Offer;

pub enum Finding {
    Solution(Vec<Digit>),
    NoFurtherSolution,
    /// Its turn is over, or it has no more room for what it learns.
    NothingYet,
}

pub struct Learner<'a> {
    formula: Formula<'a>,
    /// The propagators that the formula knows only in part.
    unwritten: Vec<&'a Propagator>,
    budget: &'a Budget,
}

impl<'a> Learner<'a> {
    fn of_units(peers: &Peers, cells: &[DigitSet], budget: &'a Budget) -> ControlFlow<(), Self> {
        let mut formula = Formula::new(cells, budget)?;
        units::write(peers, &mut formula)?;
        Continue(Self { formula, unwritten: Vec::new(), budget })
    }

    /// `cells` has each cell's candidates.
    pub fn new(shape: &'a Shape, cells: &[DigitSet], budget: &'a Budget) -> ControlFlow<(), Self> {
        shape.prepare(budget)?;
        let mut learner = Self::of_units(shape.peers(), cells, budget)?;
        learner.unwritten = rules::write(shape, &mut learner.formula)?;
        Continue(learner)
    }

    /// It will not find `solution` after this.
    pub fn skip(&mut self, solution: &[Digit]) {
        let digits = solution.iter().copied().map(DigitSet::of);
        self.formula.forbid(Cell::all(self.formula.size).zip(digits));
    }

    /// Whether it has no more room for what it learns.
    pub fn is_full(&self) -> bool {
        self.formula.is_full()
    }

    /// Searches until the budget has spent `until`.
    pub fn next(&mut self, until: u64) -> ControlFlow<(), Finding> {
        while !self.formula.is_full() && self.budget.spent() < until {
            let filling = match self.formula.solve(until)? {
                Outcome::Filled(filling) => filling,
                Outcome::Impossible => return Continue(Finding::NoFurtherSolution),
                Outcome::Undecided => break,
            };
            let mut is_solution = true;
            for propagator in &self.unwritten {
                is_solution &= !rules::teach(propagator, &filling, &mut self.formula, self.budget)?;
            }
            if is_solution {
                return Continue(Finding::Solution(filling));
            }
        }
        Continue(Finding::NothingYet)
    }
}

/// For a shape without constraints: offers every solution but those that are `known`.
pub fn search(
    peers: &Peers,
    cells: &[DigitSet],
    known: &[Vec<Digit>],
    budget: &Budget,
    offer: &mut Offer,
) -> Flow {
    let mut learner = Learner::of_units(peers, cells, budget)?;
    known.iter().for_each(|solution| learner.skip(solution));
    loop {
        match learner.next(u64::MAX)? {
            Finding::Solution(solution) => {
                offer(&|| solution.clone())?;
                learner.skip(&solution);
            }
            Finding::NoFurtherSolution => return GO_ON,
            // Without room, the search ends as if its time had run out.
            Finding::NothingYet => {
                budget.exhaust();
                return STOP;
            }
        }
    }
}

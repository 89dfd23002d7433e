//! A part of a constraint that one sentence can state.

use super::propagator::Propagator;
use crate::core::sudoku::cell::Cell;

pub struct Fact {
    /// Selects among the sentences that the catalogue has for its type of constraint.
    pub part: &'static str,
    /// For the sentence.
    pub number: i64,
    /// In the order in which the sentence names them.
    pub cells: Vec<Cell>,
    /// All of them hold.
    pub propagators: Vec<Propagator>,
}

impl Fact {
    pub fn of(part: &'static str, number: i64, propagator: Propagator) -> Self {
        Self { part, number, cells: propagator.cells(), propagators: vec![propagator] }
    }

    /// That all of `propagators` hold at once.
    pub fn joint(
        part: &'static str,
        number: i64,
        cells: &[Cell],
        propagators: Vec<Propagator>,
    ) -> Self {
        Self { part, number, cells: cells.to_vec(), propagators }
    }
}

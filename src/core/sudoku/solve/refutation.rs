//! Trying single assumptions with no further guess, for the deducer to explain.

use std::ops::ControlFlow::{self, Continue};

use super::propagation::Solver;
use crate::core::base::budget::Budget;
use crate::core::base::order::Order;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::shape::Shape;

/// The `assumptions` that propagation refutes. Those that fill the fewest cells on the way come first.
pub fn refuted_soonest(
    shape: &Shape,
    cells: Vec<DigitSet>,
    assumptions: impl Iterator<Item = (Cell, Digit)>,
    budget: &Budget,
) -> ControlFlow<(), Vec<(Cell, Digit)>> {
    let (mut solver, mut refuted) = (Solver::new(shape.peers(), cells.clone()), Vec::new());
    for (cell, digit) in assumptions.filter(|_| !cells.contains(&DigitSet::EMPTY)) {
        solver.restore(&cells);
        let outcome = solver
            .remove(cell, cells[cell.index()].without(digit))
            .and_then(|()| solver.propagate());
        budget.spend(2 * cells.len() + std::mem::take(&mut solver.work))?;
        if outcome.is_err() {
            refuted.push((
                solver.cells.iter().filter(|own| !own.has_several()).count(),
                cell,
                digit,
            ));
        }
    }
    refuted.order();
    Continue(refuted.into_iter().map(|(_, cell, digit)| (cell, digit)).collect())
}

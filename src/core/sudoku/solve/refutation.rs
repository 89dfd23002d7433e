//! Trying single assumptions with no further guess, for the deducer to explain.

use std::ops::ControlFlow::{self, Continue};

use super::propagation::Solver;
use crate::core::base::budget::Budget;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::shape::Shape;

pub struct Refutation {
    /// The assumption, and then the cells that it fills, in order.
    pub forced: Vec<(Cell, Digit)>,
    /// The cells that then cannot all be filled.
    pub failed: Vec<Cell>,
}

/// Of the `assumptions` that propagation refutes, the first that fills the fewest cells on the way.
pub fn quickest_refutation(
    shape: &Shape,
    cells: Vec<DigitSet>,
    assumptions: impl Iterator<Item = (Cell, Digit)>,
    budget: &Budget,
) -> ControlFlow<(), Option<Refutation>> {
    if cells.contains(&DigitSet::EMPTY) {
        return Continue(None);
    }
    let (mut solver, mut best) = (Solver::new(shape.peers(), cells.clone()), None::<Refutation>);
    for (cell, digit) in assumptions {
        solver.restore(&cells);
        solver.filled = Some(Vec::new());
        let outcome = solver
            .remove(cell, cells[cell.index()].without(digit))
            .and_then(|()| solver.propagate());
        budget.spend(cells.len() + std::mem::take(&mut solver.work))?;
        let mut forced = vec![(cell, digit)];
        for cell in solver.filled.take().into_iter().flatten() {
            let entry = solver.cells[cell.index()].only().map(|digit| (cell, digit));
            forced.extend(entry.filter(|entry| !forced.contains(entry)));
        }
        if outcome.is_err() && best.as_ref().is_none_or(|best| forced.len() < best.forced.len()) {
            best = Some(Refutation { forced, failed: solver.failed_cells() });
        }
    }
    Continue(best)
}

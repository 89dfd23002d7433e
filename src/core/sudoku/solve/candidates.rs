//! The digits that each cell has in some solution, without listing every solution.
//!
//! One solution proves a digit for every cell at once. So each cell is only asked for a solution
//! with a digit that it has not shown yet, until there is none.

use std::ops::ControlFlow;

use super::choice::first_solution;
use crate::core::base::budget::Budget;
use crate::core::sudoku::digit::DigitSet;
use crate::core::sudoku::shape::Shape;

pub fn true_candidates(
    shape: &Shape,
    mut cells: Vec<DigitSet>,
    budget: &Budget,
) -> ControlFlow<(), Vec<DigitSet>> {
    let mut shown = vec![DigitSet::EMPTY; cells.len()];
    for cell in 0..cells.len() {
        loop {
            cells[cell] -= shown[cell];
            let solution =
                if cells[cell].is_empty() { None } else { first_solution(shape, &cells, budget)? };
            let Some(solution) = solution else { break };
            shown.iter_mut().zip(solution).for_each(|(shown, digit)| *shown |= DigitSet::of(digit));
        }
        if shown[cell].is_empty() {
            break;
        }
        cells[cell] = shown[cell];
    }
    ControlFlow::Continue(shown)
}

//! The tests that look at every cell of a square: its numbers, and its wrapped diagonals.

use std::ops::ControlFlow;

use crate::core::base::budget::Budget;
use crate::core::magic::definition::{Definition, Diagonals, Numbers};
use crate::core::magic::grid::Cell;
use crate::core::magic::square::{Line, Square};

pub struct Inspector {
    order: usize,
    definition: Definition,
    seen: Vec<i64>,
}

impl Inspector {
    pub fn new(order: usize, definition: Definition) -> Self {
        Self { order, definition, seen: Vec::new() }
    }

    /// `square` has `sum` in its rows and its columns. `Break` where the budget ran out.
    pub fn passes<T: Cell>(
        &mut self,
        square: Square<T>,
        sum: i64,
        budget: &Budget,
    ) -> ControlFlow<(), bool> {
        let order = self.order;
        let area = (order * order) as i64;
        if self.definition.numbers == Numbers::Normal && sum != order as i64 * (area + 1) / 2 {
            return ControlFlow::Continue(false);
        }
        if self.definition.diagonals == Diagonals::All {
            for index in 2..2 * order {
                budget.spend(order)?;
                if square.sum(Line::Diagonal(index)) != sum {
                    return ControlFlow::Continue(false);
                }
            }
        }
        if self.definition.numbers == Numbers::Any {
            return ControlFlow::Continue(true);
        }
        // The rows are sorted in doubling batches, so that an early repeat ends the work early.
        self.seen.clear();
        for (index, row) in square.rows().enumerate() {
            self.seen.extend(row.iter().map(|&cell| cell.into()));
            if index + 1 == order || self.seen.len() >= 32 && (index + 1).is_power_of_two() {
                budget.spend(4 * self.seen.len())?;
                self.seen.sort_unstable();
                if !self.seen.is_sorted_by(|a, b| a < b) {
                    return ControlFlow::Continue(false);
                }
            }
        }
        // Different numbers from 1 up have the least sum only if they are 1 to n².
        ControlFlow::Continue(self.definition.numbers == Numbers::Distinct || self.seen[0] == 1)
    }
}

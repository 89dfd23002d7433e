//! The candidates that propagators work on.

use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::DigitSet;

/// No solution is left.
#[derive(Clone, Copy, Debug)]
pub struct Contradiction;

pub type Deduction = Result<(), Contradiction>;

/// Each cell's candidates, none of them empty, and a note of the cells that have lost some.
pub struct Candidates<'a> {
    pub cells: &'a mut [DigitSet],
    pub changed: &'a mut Vec<Cell>,
}

impl Candidates<'_> {
    #[inline]
    pub fn of(&self, cell: Cell) -> DigitSet {
        self.cells[cell.index()]
    }

    /// Leaves `cell` only those of its candidates that are among `digits`.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: DigitSet) -> Deduction {
        let before = self.of(cell);
        if !before.is_within(digits) {
            if !before.meets(digits) {
                return Err(Contradiction);
            }
            self.cells[cell.index()] = before & digits;
            self.changed.push(cell);
        }
        Ok(())
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell, digits: DigitSet) -> Deduction {
        self.keep(cell, self.of(cell) - digits)
    }

    /// The candidates of any of `cells`.
    pub fn union(&self, cells: &[Cell]) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | self.of(cell))
    }
}

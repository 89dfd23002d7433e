//! What stands in the cells of a sudoku.

use super::cell::Cell;
use super::digit::{Digit, MAX_SIZE, MIN_SIZE};
use crate::core::base::number::Exact;

/// A square of digits and blanks. A cell may also hold another number, which breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: usize,
    /// In reading order. A cell that is out of range has no digit.
    digits: Vec<Option<Digit>>,
    /// In reading order.
    out_of_range: Vec<(Cell, Exact)>,
}

impl Grid {
    /// `values` are in reading order, with 0 for a blank. `None` unless they make a square of a
    /// sudoku's size, and none is above that size.
    #[inline]
    pub fn new(values: Vec<u8>) -> Option<Self> {
        let size = values.len().isqrt();
        let greatest = values.iter().fold(0, |most, &value| value.max(most));
        let fits = size * size == values.len()
            && (MIN_SIZE..=MAX_SIZE).contains(&size)
            && usize::from(greatest) <= size;
        let digits = fits.then(|| values.into_iter().map(Digit::new).collect())?;
        Some(Self { size, digits, out_of_range: Vec::new() })
    }

    /// Writes into `cell` a number that is none of the grid's digits.
    pub fn put_out_of_range(&mut self, cell: Cell, number: Exact) {
        self.digits[cell.index()] = None;
        match self.out_of_range.binary_search_by_key(&cell, |(cell, _)| *cell) {
            Ok(at) => self.out_of_range[at].1 = number,
            Err(at) => self.out_of_range.insert(at, (cell, number)),
        }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    #[inline]
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.digits[cell.index()]
    }

    pub fn digits(&self) -> &[Option<Digit>] {
        &self.digits
    }

    pub fn out_of_range(&self) -> &[(Cell, Exact)] {
        &self.out_of_range
    }

    pub fn blanks(&self) -> usize {
        self.digits.iter().filter(|digit| digit.is_none()).count() - self.out_of_range.len()
    }
}

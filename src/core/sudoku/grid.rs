//! What stands in the cells of a sudoku.

use super::cell::Cell;
use super::digit::{Digit, DigitSet, MAX_SIZE, MIN_SIZE};
use crate::core::base::number::Exact;

/// A square of digits and blanks. A cell may also hold another number, which breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: usize,
    /// In reading order. A cell that is out of range has no digit.
    digits: Vec<Option<Digit>>,
    /// In reading order.
    out_of_range: Vec<(Cell, Exact)>,
    /// The pencil marks of the blanks that have some, in reading order.
    marks: Vec<(Cell, DigitSet)>,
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
        Some(Self { size, digits, out_of_range: Vec::new(), marks: Vec::new() })
    }

    /// A 9×9, whose `values` are at most 9.
    #[inline]
    pub fn classic(values: [u8; 81]) -> Self {
        Self::of_digits(9, values.map(|value| Digit::new(value.min(9))).to_vec())
    }

    /// Writes into `cell` a number that is none of the grid's digits.
    pub fn put_out_of_range(&mut self, cell: Cell, number: Exact) {
        self.digits[cell.index()] = None;
        match self.out_of_range.binary_search_by_key(&cell, |(cell, _)| *cell) {
            Ok(at) => self.out_of_range[at].1 = number,
            Err(at) => self.out_of_range.insert(at, (cell, number)),
        }
    }

    /// Lets a blank hold only some digits. A cell that is not blank keeps what it has.
    pub fn mark(&mut self, cell: Cell, digits: DigitSet) {
        let digits = digits & DigitSet::up_to(self.size);
        match self.marks.binary_search_by_key(&cell, |(cell, _)| *cell) {
            _ if self.digit(cell).is_some() || digits.is_empty() => {}
            Ok(at) => self.marks[at].1 = digits,
            Err(at) => self.marks.insert(at, (cell, digits)),
        }
    }

    pub fn marks(&self) -> &[(Cell, DigitSet)] {
        &self.marks
    }

    pub fn without_marks(&self) -> Self {
        Self { marks: Vec::new(), ..self.clone() }
    }

    /// What each cell may hold, by its own digit or marks alone.
    pub fn allowed(&self) -> Vec<DigitSet> {
        // For each value of a byte, so that no index needs checking.
        static OF_VALUE: [u32; 256] = {
            let (mut bits, mut value) = ([u32::MAX; 256], 1);
            while value <= MAX_SIZE {
                bits[value] = 1 << (value - 1);
                value += 1;
            }
            bits
        };
        let all = DigitSet::up_to(self.size);
        let own = |digit: &Option<Digit>| {
            DigitSet::from_bits(OF_VALUE[usize::from(digit.map_or(0, Digit::get))]) & all
        };
        let mut allowed: Vec<_> = self.digits.iter().map(own).collect();
        self.marks.iter().for_each(|&(cell, digits)| allowed[cell.index()] = digits);
        allowed
    }

    /// A grid of this size, whose `digits` must fit it.
    pub(super) fn of_digits(size: usize, digits: Vec<Option<Digit>>) -> Self {
        Self { size, digits, out_of_range: Vec::new(), marks: Vec::new() }
    }

    /// A cell with one candidate has it as its digit, and any other has its candidates as marks.
    pub(super) fn of_candidates(cells: &[DigitSet]) -> Self {
        let (size, mut marks) = (cells.len().isqrt(), Vec::with_capacity(cells.len()));
        marks.extend(Cell::all(size).zip(cells.iter().copied()).filter(|it| it.1.has_several()));
        Self { marks, ..Self::of_digits(size, cells.iter().map(|own| own.only()).collect()) }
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

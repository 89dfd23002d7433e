//! Sets of cells, and tables by sets of digits, for a grid of up to 9×9.

use crate::core::sudoku::cell::CellSet;
use crate::core::sudoku::digit::DigitSet;

pub const MOST_DIGITS: usize = 9;
pub const MOST_CELLS: usize = MOST_DIGITS * MOST_DIGITS;

pub type Cells = CellSet<2>;

/// An entry for each set of digits.
pub struct ByDigits<T>([T; 1 << MOST_DIGITS]);

impl<T: Copy + Default> ByDigits<T> {
    /// The empty set has the default. Any other has what `add` makes of its entry without its highest digit,
    /// and the index of that digit.
    pub fn new(add: impl Fn(T, usize) -> T) -> Self {
        let mut entries = [T::default(); 1 << MOST_DIGITS];
        for digit in 0..MOST_DIGITS {
            let (without, with) = entries.split_at_mut(1 << digit);
            with.iter_mut().zip(without).for_each(|(with, without)| *with = add(*without, digit));
        }
        Self(entries)
    }

    #[inline]
    pub fn get(&self, digits: DigitSet) -> T {
        self.0[digits.bits() as usize % self.0.len()]
    }
}

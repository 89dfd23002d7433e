//! The cells of a sudoku.

use crate::core::grid::Position;
use crate::core::number::Exact;

pub const MIN_SIZE: usize = 4;
pub const MAX_SIZE: usize = 25;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub size: usize,
    /// In reading order: 1 to `size`, or 0 for a blank or a stray.
    pub values: Vec<u8>,
    /// The cells that hold some other integer, in reading order.
    pub strays: Vec<(usize, Exact)>,
}

impl Grid {
    pub fn blanks(&self) -> usize {
        self.values.iter().filter(|&&value| value == 0).count() - self.strays.len()
    }

    pub fn position(&self, index: usize) -> Position {
        Position::of(index, self.size)
    }
}

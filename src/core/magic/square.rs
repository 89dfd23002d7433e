//! A square of cells inside a grid, and its lines.

use super::definition::Diagonals;
use super::grid::Cell;

#[derive(Clone, Copy)]
pub struct Square<'a, T> {
    /// From the square's first cell on.
    cells: &'a [T],
    stride: usize,
    pub order: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row(usize),
    Column(usize),
    /// Number 2k falls to the right from column k, and 2k+1 to the left from column k−1, wrapping
    /// round. So 0 and 1 are the main diagonals.
    Diagonal(usize),
}

impl Line {
    /// The lines of a square that must reach its sum.
    pub fn all(order: usize, diagonals: Diagonals) -> impl Iterator<Item = Self> + Clone {
        let diagonals = match diagonals {
            Diagonals::None => 0,
            Diagonals::Main => 2,
            Diagonals::All => 2 * order,
        };
        (0..order)
            .map(Self::Row)
            .chain((0..order).map(Self::Column))
            .chain((0..diagonals).map(Self::Diagonal))
    }

    /// The row and the column of each of its cells.
    pub fn cells(self, order: usize) -> impl Iterator<Item = (usize, usize)> {
        let wrap = move |col: usize| if col >= order { col - order } else { col };
        (0..order).map(move |step| match self {
            Self::Row(row) => (row, step),
            Self::Column(col) => (step, col),
            Self::Diagonal(index) if index % 2 == 0 => (step, wrap(index / 2 + step)),
            Self::Diagonal(index) => (step, wrap(index / 2 + order - 1 - step)),
        })
    }
}

impl<'a, T: Cell> Square<'a, T> {
    pub fn new(cells: &'a [T], stride: usize, order: usize) -> Self {
        Self { cells, stride, order }
    }

    #[inline]
    pub fn at(&self, row: usize, col: usize) -> i64 {
        self.cells[row * self.stride + col].into()
    }

    pub fn rows(&self) -> impl Iterator<Item = &'a [T]> + use<'a, T> {
        let order = self.order;
        self.cells.chunks(self.stride).take(order).map(move |row| &row[..order])
    }

    pub fn sum(&self, line: Line) -> i64 {
        line.cells(self.order).map(|(row, col)| self.at(row, col)).sum()
    }

    /// The sum of every line, in the order of [`Line::all`] with all diagonals, from one pass along
    /// the rows. `weigh` gives each cell's part in a sum.
    pub fn sums<S>(&self, weigh: impl Fn(i64) -> S) -> Vec<S>
    where
        S: Copy + Default + std::ops::AddAssign,
    {
        let order = self.order;
        let mut sums = vec![S::default(); 4 * order];
        let wrap = |index: usize| if index >= order { index - order } else { index };
        for (row, cells) in self.rows().enumerate() {
            for (col, &cell) in cells.iter().enumerate() {
                let (falling, rising) = (wrap(col + order - row), wrap(col + row + 1));
                for line in [row, order + col, 2 * (order + falling), 2 * (order + rising) + 1] {
                    sums[line] += weigh(cell.into());
                }
            }
        }
        sums
    }
}

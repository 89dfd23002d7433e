//! One square as a worksheet has it: some cells blank, and the others any exact numbers.

use num_integer::Integer;

use super::grid::{Cells, Grid, MAX_MAGNITUDE, with_cells};
use super::square::Square;
use crate::core::base::number::Exact;

/// The numbers are held as numerators over one denominator, so that all sums are of integers.
pub struct Sheet {
    /// A blank's is 0.
    pub(super) numerators: Grid,
    /// Empty where there is no blank.
    pub(super) is_blank: Vec<bool>,
    pub(super) denominator: i64,
}

impl Sheet {
    /// `None` if the grid is not square.
    pub fn of_integers(grid: Grid) -> Option<Self> {
        let is_square = grid.rows() == grid.cols();
        is_square.then_some(Self { numerators: grid, is_blank: Vec::new(), denominator: 1 })
    }

    /// `numbers` come with their cells' indexes. `None` if their common denominator, or a numerator
    /// over it, is past [`MAX_MAGNITUDE`].
    pub fn new<'a>(
        order: usize,
        numbers: impl Iterator<Item = (usize, &'a Exact)> + Clone,
    ) -> Option<Self> {
        let denominator = common_denominator(numbers.clone().map(|it| it.1), MAX_MAGNITUDE)?;
        let (mut numerators, mut is_blank) = (vec![0; order * order], vec![true; order * order]);
        for (cell, number) in numbers {
            (numerators[cell], is_blank[cell]) = (numerator(number, denominator)?, false);
        }
        if !is_blank.contains(&true) {
            is_blank.clear();
        }
        let numerators = Grid::new(Cells::from(&numerators[..]), order).ok()?;
        Some(Self { numerators, is_blank, denominator })
    }

    pub fn order(&self) -> usize {
        self.numerators.cols()
    }

    pub fn blanks(&self) -> usize {
        self.is_blank.iter().filter(|&&is_blank| is_blank).count()
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Option<Exact>> + Clone {
        (0..self.order().pow(2)).map(|cell| Some(self.number(self.numerator(cell)?)))
    }

    pub(super) fn numerator(&self, cell: usize) -> Option<i64> {
        self.numerators.cells().get(cell).filter(|_| self.is_blank.get(cell) != Some(&true))
    }

    pub(super) fn number(&self, numerator: i64) -> Exact {
        Exact::ratio(numerator.into(), self.denominator.into())
    }

    /// Whether the number is one of 1 to n².
    pub(super) fn is_in_normal_range(&self, numerator: i64) -> bool {
        numerator % self.denominator == 0
            && (1..=self.order().pow(2) as i64).contains(&(numerator / self.denominator))
    }

    /// The sum of every line, as [`Square::sums`] orders them. A line
    /// with a blank has none.
    pub(super) fn sums(&self) -> Vec<Option<i64>> {
        let order = self.order();
        let sums = with_cells!(self.numerators.cells(), cells => {
            Square::new(cells, order, order).sums(|cell| cell)
        });
        let blanks = Square::new(&self.is_blank, order, order).sums(|cell| cell);
        sums.into_iter().zip(blanks).map(|(sum, blanks)| (blanks == 0).then_some(sum)).collect()
    }
}

/// The least one. `None` if it is above `most`.
pub(super) fn common_denominator<'a>(
    numbers: impl IntoIterator<Item = &'a Exact>,
    most: i64,
) -> Option<i64> {
    numbers.into_iter().try_fold(1, |common: i64, number| match number.to_fraction()?.1 {
        1 => Some(common),
        own => (common / common.gcd(&own)).checked_mul(own).filter(|&common| common <= most),
    })
}

/// `denominator` is a multiple of the number's own.
pub(super) fn numerator(number: &Exact, denominator: i64) -> Option<i64> {
    number.times(&denominator.into()).to_integer()
}

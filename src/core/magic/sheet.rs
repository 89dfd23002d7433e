//! One square as a worksheet has it: some cells blank, and the others any exact numbers.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use num_integer::Integer;

use super::definition::{Definition, Diagonals, Numbers, normal_sum};
use super::grid::{Cells, Grid, MAX_MAGNITUDE, with_cells};
use super::square::{Line, Square};
use crate::core::base::number::Exact;

/// The numbers are held as numerators over one denominator, so that all sums are of integers.
#[derive(Clone)]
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

    /// Programs mark a blank with 0 or −1. Neither can be in a normal square, so where one of them occurs
    /// twice or more and there is no other blank, it is taken for that mark.
    pub fn with_marked_blanks(mut self) -> Self {
        let cells = 0..self.order().pow(2);
        let is_mark = |mark: i64| {
            cells.clone().filter(|&cell| self.numerator(cell) == Some(mark)).nth(1).is_some()
        };
        let marks =
            Vec::from_iter([0, -self.denominator].into_iter().filter(|&mark| is_mark(mark)));
        if let ([mark], true) = (&marks[..], self.is_blank.is_empty()) {
            let numerators = Vec::from_iter(cells.filter_map(|cell| self.numerator(cell)));
            self.is_blank = numerators.iter().map(|own| own == mark).collect();
            let numerators =
                Vec::from_iter(numerators.iter().map(|own| if own == mark { 0 } else { *own }));
            self.numerators =
                Grid::new(Cells::from(&numerators[..]), self.order()).expect("it was a grid");
        }
        self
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

    /// The lines with no blank, and what each adds up to. `sums` are the sheet's own.
    pub(super) fn full_lines(
        &self,
        sums: &[Option<i64>],
        diagonals: Diagonals,
    ) -> impl Iterator<Item = (Line, Exact)> {
        let lines = Line::all(self.order(), diagonals).zip(sums);
        lines.filter_map(|(line, sum)| Some((line, self.number((*sum)?))))
    }

    /// The sum that most full lines reach, if any is full.
    pub(super) fn likeliest_sum(&self, definition: Definition) -> Option<Exact> {
        self.likeliest_of(&self.sums(), definition)
    }

    /// A wrong centre spoils as many lines of a 3×3 as it leaves, but two of them are diagonals, so in a
    /// tie rows and columns count for more.
    pub(super) fn likeliest_of(
        &self,
        sums: &[Option<i64>],
        definition: Definition,
    ) -> Option<Exact> {
        let is_normal = definition.numbers == Numbers::Normal;
        let normal = is_normal.then(|| Exact::from(normal_sum(self.order())));
        let mut reached: BTreeMap<Exact, (usize, usize)> = BTreeMap::new();
        for (line, sum) in self.full_lines(sums, definition.diagonals) {
            let (all, straight) = reached.entry(sum).or_default();
            *all += 1;
            *straight += usize::from(!matches!(line, Line::Diagonal(_)));
        }
        let merits = reached
            .into_iter()
            .map(|(sum, counts)| (counts, Some(&sum) == normal.as_ref(), Reverse(sum)));
        merits.max().map(|(.., Reverse(sum))| sum)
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

//! The cells of a sudoku, and sets of them.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::digit::MAX_SIZE;
use crate::core::base::position::Position;

/// A cell, by its number in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    #[inline]
    pub fn new(index: usize) -> Self {
        debug_assert!(index < MAX_SIZE * MAX_SIZE);
        Self(index as u16)
    }

    /// Every cell of a grid of this size.
    pub fn all(size: usize) -> impl Iterator<Item = Self> + Clone {
        (0..size * size).map(Self::new)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The cell at `position`, which lies on a grid of this size.
    pub fn at(Position { row, col }: Position, size: usize) -> Self {
        Self::new(row as usize * size + col as usize)
    }

    pub fn position(self, size: usize) -> Position {
        Position::of(self.index(), size)
    }
}

/// A set of cells, one bit each. The default number of words is enough for the largest grid.
///
/// ```
/// use loshu::core::sudoku::{Cell, CellSet};
///
/// let row: CellSet = (72..81).map(Cell::new).collect();
/// let column: CellSet = (0..9).map(|row| Cell::new(9 * row)).collect();
/// assert_eq!((row & column).iter().collect::<Vec<_>>(), [Cell::new(72)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet<const WORDS: usize = 10>([u64; WORDS]);

impl<const WORDS: usize> CellSet<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    pub fn of(cell: Cell) -> Self {
        // Indexing would keep a small set out of the registers.
        Self(std::array::from_fn(|at| u64::from(at == cell.index() / 64) << (cell.index() % 64)))
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    /// Without a branch.
    #[inline]
    pub fn insert_if(&mut self, cell: Cell, condition: bool) {
        self.0[cell.index() / 64] |= u64::from(condition) << (cell.index() % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    /// Without a branch.
    #[inline]
    pub fn remove_if(&mut self, cell: Cell, condition: bool) {
        self.0[cell.index() / 64] &= !(u64::from(condition) << (cell.index() % 64));
    }

    /// For a small `count`, this is quicker than [`Self::len`].
    #[inline]
    pub fn has_more_than(self, count: usize) -> bool {
        if let [low, high] = self.0[..] {
            let both = u128::from(high) << 64 | u128::from(low);
            return (0..count).fold(both, |left, _| left & left.wrapping_sub(1)) != 0;
        }
        self.len() > count
    }

    /// In reading order.
    #[inline]
    pub fn try_for_each<E>(self, mut visit: impl FnMut(Cell) -> Result<(), E>) -> Result<(), E> {
        for (at, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(Cell::new(64 * at + word.trailing_zeros() as usize))?;
                word &= word - 1;
            }
        }
        Ok(())
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn has_several(&self) -> bool {
        let words_in_use: u32 = self.0.iter().map(|&word| u32::from(word != 0)).sum();
        (words_in_use > 1)
            | (self.0.iter().fold(0, |any, word| any | word & word.wrapping_sub(1)) != 0)
    }

    /// In reading order.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// Its cell, if it has just one.
    #[inline]
    pub fn only(self) -> Option<Cell> {
        if self.has_several() { None } else { self.first() }
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// In reading order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            // Two words are taken as one number, which needs no branch to choose between them.
            if let [low, high] = &mut self.0[..] {
                let both =
                    Some(u128::from(*high) << 64 | u128::from(*low)).filter(|&it| it != 0)?;
                let rest = both & (both - 1);
                (*low, *high) = (rest as u64, (rest >> 64) as u64);
                return Some(Cell::new(both.trailing_zeros() as usize));
            }
            let (at, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let cell = Cell::new(64 * at + word.trailing_zeros() as usize);
            *word &= *word - 1;
            Some(cell)
        })
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|at| combine(self.0[at], other.0[at])))
    }
}

impl<const WORDS: usize> FromIterator<Cell> for CellSet<WORDS> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl<const WORDS: usize> BitAnd for CellSet<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl<const WORDS: usize> BitOr for CellSet<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl<const WORDS: usize> Sub for CellSet<WORDS> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl<const WORDS: usize> BitAndAssign for CellSet<WORDS> {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const WORDS: usize> BitOrAssign for CellSet<WORDS> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> SubAssign for CellSet<WORDS> {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

//! The values of a sudoku, and sets of them.

use std::fmt::{self, Debug, Display};
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::Serialize;

pub const MIN_SIZE: usize = 4;
pub const MAX_SIZE: usize = 25;

/// A value from 1 to [`MAX_SIZE`]. An `Option<Digit>` is one byte, which is 0 for a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// `None` for 0, and for a value past the largest size.
    #[inline]
    pub fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(if usize::from(value) <= MAX_SIZE { value } else { 0 }).map(Self)
    }

    /// The digit that [`Self::index`] gives `index` for.
    #[inline]
    pub fn from_index(index: usize) -> Self {
        debug_assert!(index < MAX_SIZE);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    #[inline]
    pub fn get(self) -> u8 {
        self.0.get()
    }

    /// Its place among the digits, from 0.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.get() - 1)
    }
}

impl Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.0, f)
    }
}

/// A set of digits, one bit each. Iterating gives them in rising order.
///
/// ```
/// use loshu::core::sudoku::{Digit, DigitSet};
///
/// let odd: DigitSet = [1, 3].into_iter().filter_map(Digit::new).collect();
/// let even = DigitSet::up_to(4) - odd;
/// assert_eq!(even.iter().map(Digit::get).collect::<Vec<_>>(), [2, 4]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DigitSet(u32);

impl DigitSet {
    pub const EMPTY: Self = Self(0);

    /// All the digits of a grid of this size.
    #[inline]
    pub fn up_to(size: usize) -> Self {
        Self((1 << size) - 1)
    }

    #[inline]
    pub fn of(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// The digit of a cell, or none for a blank.
    #[inline]
    pub fn of_cell(digit: Option<Digit>) -> Self {
        Self(1 << digit.map_or(0, Digit::get) >> 1)
    }

    /// Bit 0 stands for the digit 1.
    #[inline]
    pub fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    #[inline]
    pub fn bits(self) -> u32 {
        self.0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// For a small `count`, this is quicker than [`Self::len`].
    #[inline]
    pub fn has_more_than(self, count: usize) -> bool {
        (0..count).fold(self.0, |left, _| left & left.wrapping_sub(1)) != 0
    }

    #[inline]
    pub fn contains(self, digit: Digit) -> bool {
        self.meets(Self::of(digit))
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn lowest(self) -> Option<Digit> {
        (!self.is_empty()).then(|| Digit::from_index(self.0.trailing_zeros() as usize))
    }

    /// Its digit, if it has just one.
    #[inline]
    pub fn only(self) -> Option<Digit> {
        if self.has_several() { None } else { self.lowest() }
    }

    /// The digits from `least` to `most`, as far as there are such.
    #[inline]
    pub fn between(least: i32, most: i32) -> Self {
        let up_to = |digit: i32| Self::up_to(digit.clamp(0, MAX_SIZE as i32) as usize);
        up_to(most) - up_to(least - 1)
    }

    /// The lowest digit as a number, for a set that has one.
    #[inline]
    pub fn least(self) -> i32 {
        self.0.trailing_zeros() as i32 + 1
    }

    /// The highest digit as a number, or 0.
    #[inline]
    pub fn most(self) -> i32 {
        32 - self.0.leading_zeros() as i32
    }

    pub fn sum(self) -> i32 {
        self.iter().map(|digit| i32::from(digit.get())).sum()
    }

    /// Each digit plus `amount`, where that is a digit.
    #[inline]
    pub fn raised_by(self, amount: i32) -> Self {
        Self(((u64::from(self.0) << 31) >> (31 - amount.clamp(-31, 31))) as u32)
            & Self::up_to(MAX_SIZE)
    }

    /// `total` less each digit, where that is a digit.
    #[inline]
    pub fn taken_from(self, total: i32) -> Self {
        // Reversing the bits turns d into 33 - d.
        let reversed = u64::from(self.0.reverse_bits()) << 32;
        Self((reversed >> (65 - total.clamp(2, 64))) as u32) & Self::between(1, total - 1)
    }

    #[inline]
    pub fn without(self, digit: Digit) -> Self {
        self - Self::of(digit)
    }

    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Digit> + Clone {
        std::iter::from_fn(move || {
            let digit = self.lowest()?;
            self.0 &= self.0 - 1;
            Some(digit)
        })
    }
}

impl Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Digit::get)).finish()
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | Self::of(digit))
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for DigitSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitAndAssign for DigitSet {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl BitOrAssign for DigitSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for DigitSet {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

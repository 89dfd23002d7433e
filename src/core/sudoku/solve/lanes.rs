//! The vectors that the band solver computes with. `avx2` and `packed` are their two forms.

use std::ops::{Add, BitAnd, BitOr, Sub};

/// A lane with every digit.
pub const DIGITS: u16 = 0x1ff;

/// A lane of nine bits for each of the nine boxes, which are counted in reading order.
///
/// The register has spare bits, too. They are empty in what [`Self::of_boxes`] gives, but a move may leave anything
/// there. So what has been moved is not moved again, and ends in an AND or in [`Self::widened`].
pub trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Add<Output = Self> {
    type Keys: Keys;

    fn of_boxes(lanes: [u16; 9]) -> Self;
    fn to_boxes(self) -> [u16; 9];
    /// Every digit in the lane of one box, and nothing else.
    fn one_box(index: usize) -> Self;

    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// Each lane without its lowest digit.
    fn above_lowest(self) -> Self;
    /// The lanes of `self` in which `other` is empty.
    fn where_empty(self, other: Self) -> Self;
    fn count_ones(self) -> Self;
    fn is_zero(self) -> bool;
    fn equals(self, other: Self) -> bool;
    /// Not zero if one of `vectors` has an empty lane.
    fn any_empty(vectors: &[Self; 9]) -> Self;

    /// Gives each box the lane of the next box in its band, wrapping round.
    fn next_stack(self) -> Self;
    fn previous_stack(self) -> Self;
    /// Gives each box the lane of the next box in its stack, wrapping round.
    fn next_band(self) -> Self;
    fn previous_band(self) -> Self;

    /// Its spare lanes are 0.
    fn widened(self) -> Self::Keys;
}

/// A signed lane of 16 bits for each box, and some spare lanes. Arithmetic wraps.
pub trait Keys: Copy + Add<Output = Self> + Sub<Output = Self> {
    fn splat(value: i16) -> Self;
    fn shifted_left<const BITS: i32>(self) -> Self;
    fn min(self, other: Self) -> Self;
    /// The least value, and the first box that has it. No spare lane may have it.
    fn least(self) -> (i16, usize);
}

/// A loop that is written out, so that its vectors stay in registers even where the compiler optimises for size.
macro_rules! unrolled {
    (for $index:ident in 0..3 $body:block) => { unrolled!($index [0 1 2] $body) };
    (for $index:ident in 0..9 $body:block) => { unrolled!($index [0 1 2 3 4 5 6 7 8] $body) };
    ($index:ident [$($value:literal)*] $body:block) => {{ $({ let $index: usize = $value; $body })* }};
}

pub(super) use unrolled;

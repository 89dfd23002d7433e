//! The vector that the band solver computes with, and its portable form.

use std::ops::{Add, BitAnd, BitOr, Sub};

/// Sixteen 16-bit lanes. Lane `4 * band + stack` belongs to that box; the other seven are spare.
pub type Array = [u16; 16];

/// Arithmetic wraps. The four moves leave spare lanes among the spare lanes.
pub trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Add<Output = Self> + Sub<Output = Self>
{
    fn load(array: &Array) -> Self;
    fn store(self) -> Array;
    fn splat(value: u16) -> Self;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// All ones in each lane where the two are equal.
    fn equals(self, other: Self) -> Self;
    /// For lanes below 2^15.
    fn min(self, other: Self) -> Self;
    fn times(self, factor: u16) -> Self;
    /// For lanes below 2^9.
    fn count_ones(self) -> Self;
    fn is_zero(self) -> bool;
    /// The least value, and the first lane that holds it.
    fn least(self) -> (u16, usize);
    /// Gives each box the lane of the next box in its band, wrapping round.
    fn next_stack(self) -> Self;
    fn previous_stack(self) -> Self;
    /// Gives each box the lane of the next box in its stack, wrapping round.
    fn next_band(self) -> Self;
    fn previous_band(self) -> Self;
}

/// Plain loops, which the compiler turns into whatever vectors every processor of the target has.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Portable(Array);

impl Portable {
    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        for (lane, other) in self.0.iter_mut().zip(other.0) {
            *lane = combine(*lane, other);
        }
        self
    }

    #[inline(always)]
    fn pick(self, from: [usize; 16]) -> Self {
        let mut picked = self;
        for (lane, from) in picked.0.iter_mut().zip(from) {
            *lane = self.0[from];
        }
        picked
    }
}

macro_rules! lanewise {
    ($($operator:ident $method:ident $combine:path;)*) => {$(
        impl $operator for Portable {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $combine)
            }
        }
    )*};
}

lanewise! {
    BitAnd bitand u16::bitand;
    BitOr bitor u16::bitor;
    Add add u16::wrapping_add;
    Sub sub u16::wrapping_sub;
}

impl Lanes for Portable {
    #[inline(always)]
    fn load(array: &Array) -> Self {
        Self(*array)
    }

    #[inline(always)]
    fn store(self) -> Array {
        self.0
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([value; 16])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.zip(other, |a, b| if a == b { u16::MAX } else { 0 })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(other, |a, b| (a as i16).min(b as i16) as u16)
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        self.zip(Self::splat(factor), u16::wrapping_mul)
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        self.zip(self, |a, _| a.count_ones() as u16)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.iter().fold(0, |any, lane| any | lane) == 0
    }

    #[inline(always)]
    fn least(self) -> (u16, usize) {
        let least = self.0.iter().fold(u16::MAX, |least, &lane| least.min(lane));
        (least, self.0.iter().position(|&lane| lane == least).unwrap_or(0))
    }

    #[inline(always)]
    fn next_stack(self) -> Self {
        self.pick([1, 2, 0, 3, 5, 6, 4, 7, 9, 10, 8, 11, 13, 14, 12, 15])
    }

    #[inline(always)]
    fn previous_stack(self) -> Self {
        self.pick([2, 0, 1, 3, 6, 4, 5, 7, 10, 8, 9, 11, 14, 12, 13, 15])
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        self.pick([4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15])
    }

    #[inline(always)]
    fn previous_band(self) -> Self {
        self.pick([8, 9, 10, 11, 0, 1, 2, 3, 4, 5, 6, 7, 12, 13, 14, 15])
    }
}

//! The band solver's vector in 128 bits: SSE2, NEON or WebAssembly's simd128, whichever the target has.
//!
//! Nine lanes of 16 bits would take two registers. So each band has one word of 32 bits, with a field of ten for each
//! of its boxes:
//!
//! ```text
//! ·· g ddddddddd g ddddddddd g ddddddddd        d: the digits      g: a guard, which is empty
//!      stack 2     stack 1     stack 0
//! ```
//!
//! The guards let one addition work on all fields. Adding nine ones to a field takes 1 from its digits, and sets its
//! guard unless it was empty. A guard less that same bit at the bottom of its field is a mask of the field.

use std::ops::{Add, BitAnd, BitOr, Sub};

use bytemuck::cast;
use wide::{i16x8, u32x4};

use super::lanes::{DIGITS, Keys, Lanes, unrolled};

#[derive(Clone, Copy)]
pub struct Packed(u32x4);

/// `value` in the field of each box.
#[inline(always)]
fn each(value: u16) -> u32x4 {
    let word = u32::from(value) * (1 | 1 << 10 | 1 << 20);
    cast([word, word, word, 0])
}

const GUARD: u16 = DIGITS + 1;

const ONE_BOX: [[u32; 4]; 9] = {
    let (mut vectors, mut index) = ([[0; 4]; 9], 0);
    while index < 9 {
        vectors[index][index / 3] = (DIGITS as u32) << (10 * (index % 3));
        index += 1;
    }
    vectors
};

macro_rules! operators {
    ($($operator:ident $method:ident;)*) => {$(
        impl $operator for Packed {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )*};
}

operators! {
    BitAnd bitand;
    BitOr bitor;
    Add add;
}

impl Lanes for Packed {
    type Keys = Halves;

    #[inline(always)]
    fn of_boxes(lanes: [u16; 9]) -> Self {
        let mut words = [0_u32; 4];
        unrolled!(for index in 0..9 {
            words[index / 3] |= u32::from(lanes[index]) << (10 * (index % 3));
        });
        Self(cast(words))
    }

    fn to_boxes(self) -> [u16; 9] {
        let words = self.0.to_array();
        std::array::from_fn(|index| (words[index / 3] >> (10 * (index % 3))) as u16 & DIGITS)
    }

    #[inline(always)]
    fn one_box(index: usize) -> Self {
        Self(cast(ONE_BOX[index]))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    fn above_lowest(self) -> Self {
        Self(self.0 & (self.0 + each(DIGITS)))
    }

    #[inline(always)]
    fn where_empty(self, other: Self) -> Self {
        let filled = (other.0 + each(DIGITS)) & each(GUARD);
        self.without(Self(filled - (filled >> 9)))
    }

    /// It adds the bits in twos, then in fours, and then all nine.
    #[inline(always)]
    fn count_ones(self) -> Self {
        let twos = self.0 - ((self.0 >> 1) & each(0x55));
        let fours = (twos & each(0x33)) + ((twos >> 2) & each(0x33));
        Self(((fours + (fours >> 4)) & each(0xf)) + ((self.0 >> 8) & each(1)))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.equals(Self(u32x4::ZERO))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> bool {
        self.0 == other.0
    }

    #[inline(always)]
    fn any_empty(vectors: &[Self; 9]) -> Self {
        let mut filled = each(GUARD);
        unrolled!(for index in 0..9 {
            filled &= vectors[index].0 + each(DIGITS);
        });
        Self(filled ^ each(GUARD))
    }

    #[inline(always)]
    fn next_stack(self) -> Self {
        Self(self.0 >> 10 | self.0 << 20)
    }

    #[inline(always)]
    fn previous_stack(self) -> Self {
        Self(self.0 >> 20 | self.0 << 10)
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        let [top, middle, bottom, spare] = self.0.to_array();
        Self(cast([middle, bottom, top, spare]))
    }

    #[inline(always)]
    fn previous_band(self) -> Self {
        let [top, middle, bottom, spare] = self.0.to_array();
        Self(cast([bottom, top, middle, spare]))
    }

    #[inline(always)]
    fn widened(self) -> Halves {
        let field = |shifted: u32x4, place: u32| shifted & u32x4::splat(u32::from(DIGITS) << place);
        Halves(cast(field(self.0, 0) | field(self.0 << 6, 16)), cast(field(self.0 >> 20, 0)))
    }
}

/// Two lanes for each band in each: its first two boxes, and then its last box and a spare lane.
#[derive(Clone, Copy)]
pub struct Halves(i16x8, i16x8);

impl Add for Halves {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Halves {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Keys for Halves {
    #[inline(always)]
    fn splat(value: i16) -> Self {
        Self(i16x8::splat(value), i16x8::splat(value))
    }

    #[inline(always)]
    fn shifted_left<const BITS: i32>(self) -> Self {
        Self(self.0 << BITS, self.1 << BITS)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0), self.1.min(other.1))
    }

    #[inline(always)]
    fn least(self) -> (i16, usize) {
        let least = self.0.min(self.1).reduce_min();
        let holders = |half: i16x8| wide::CmpEq::cmp_eq(half, i16x8::splat(least)).move_mask();
        let (first_two, last) = (holders(self.0), holders(self.1));
        let band = (first_two | last).trailing_zeros() / 2;
        let stack = (first_two >> (2 * band) | 4).trailing_zeros();
        (least, (3 * band + stack) as usize)
    }
}

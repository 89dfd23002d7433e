//! The band solver's vector in one AVX2 register, with 16 bits for each box:
//!
//! ```text
//! 0 1 2 ·  3 4 5 ·  6 7 8 ·  · · · ·        the lanes with a dot are spare
//! ```
//!
//! `Avx2` is private to this file, and only [`Present::search`] uses it. So its instructions run
//! only after the processor has been seen to have them.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, Sub};

use super::bands;
use super::lanes::{DIGITS, Keys, Lanes, unrolled};
use super::offer::{Offer, Purpose};
use crate::core::base::budget::{Budget, Flow};
use crate::core::sudoku::digit::DigitSet;

/// Proof that this processor has AVX2.
#[derive(Clone, Copy, Debug)]
pub struct Present(());

impl Present {
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    pub fn search(
        self,
        cells: &[DigitSet],
        purpose: Purpose,
        budget: &Budget,
        offer: &mut Offer,
    ) -> Flow {
        #[target_feature(enable = "avx2")]
        fn search(
            cells: &[DigitSet],
            purpose: Purpose,
            budget: &Budget,
            offer: &mut Offer,
        ) -> Flow {
            bands::search::<Avx2>(cells, purpose, budget, offer)
        }
        // SAFETY: `self` exists only where AVX2 was detected.
        unsafe { search(cells, purpose, budget, offer) }
    }
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Declares methods whose bodies are AVX2 instructions on registers.
macro_rules! instructions {
    ($(fn $name:ident($($parameters:tt)*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name($($parameters)*) -> $result {
            // SAFETY: the processor has AVX2, as the top of this file explains. Nothing here takes
            // a pointer, and each transmute is between integer arrays of one size.
            unsafe { $body }
        }
    )*};
}

macro_rules! operators {
    ($($operator:ident $method:ident $instruction:ident;)*) => {$(
        impl $operator for Avx2 {
            type Output = Self;

            instructions! {
                fn $method(self, other: Self) -> Self { Self($instruction(self.0, other.0)) }
            }
        }
    )*};
}

operators! {
    BitAnd bitand _mm256_and_si256;
    BitOr bitor _mm256_or_si256;
    Add add _mm256_add_epi16;
    Sub sub _mm256_sub_epi16;
}

/// As shuffle controls: take elements 1, 2, 0, 3, and elements 2, 0, 1, 3.
const NEXT: i32 = 0b11_00_10_01;
const PREVIOUS: i32 = 0b11_01_00_10;

/// The lane of a box.
const fn lane(index: usize) -> usize {
    index + index / 3
}

const ONE_BOX: [[u16; 16]; 9] = {
    let (mut vectors, mut index) = ([[0; 16]; 9], 0);
    while index < 9 {
        vectors[index][lane(index)] = DIGITS;
        index += 1;
    }
    vectors
};

impl Lanes for Avx2 {
    type Keys = Self;

    instructions! {
        fn of_boxes(lanes: [u16; 9]) -> Self {
            let mut bands = [0_u64; 4];
            unrolled!(for index in 0..9 {
                bands[index / 3] |= u64::from(lanes[index]) << (16 * (index % 3));
            });
            Self(transmute::<[u64; 4], __m256i>(bands))
        }

        fn to_boxes(self) -> [u16; 9] {
            let all = transmute::<__m256i, [u16; 16]>(self.0);
            std::array::from_fn(|index| all[lane(index)])
        }

        fn one_box(index: usize) -> Self { Self(transmute::<[u16; 16], __m256i>(ONE_BOX[index])) }
        fn without(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
        fn is_zero(self) -> bool { _mm256_testz_si256(self.0, self.0) == 1 }

        fn where_empty(self, other: Self) -> Self {
            self & Self(_mm256_cmpeq_epi16(other.0, _mm256_setzero_si256()))
        }

        fn count_ones(self) -> Self {
            let nibbles = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            let table = _mm256_broadcastsi128_si256(nibbles);
            let low = _mm256_shuffle_epi8(table, (self & Self::splat(15)).0);
            let middle = _mm256_shuffle_epi8(table, _mm256_srli_epi16::<4>(self.0));
            Self(low) + Self(middle) + Self(_mm256_srli_epi16::<8>(self.0))
        }

        fn next_stack(self) -> Self {
            Self(_mm256_shufflehi_epi16::<NEXT>(_mm256_shufflelo_epi16::<NEXT>(self.0)))
        }

        fn previous_stack(self) -> Self {
            Self(_mm256_shufflehi_epi16::<PREVIOUS>(_mm256_shufflelo_epi16::<PREVIOUS>(self.0)))
        }

        fn next_band(self) -> Self { Self(_mm256_permute4x64_epi64::<NEXT>(self.0)) }
        fn previous_band(self) -> Self { Self(_mm256_permute4x64_epi64::<PREVIOUS>(self.0)) }
    }

    #[inline(always)]
    fn above_lowest(self) -> Self {
        self & (self - Self::splat(1))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> bool {
        (self - other).is_zero()
    }

    #[inline(always)]
    fn any_empty(vectors: &[Self; 9]) -> Self {
        let mut least = vectors[0];
        unrolled!(for index in 0..9 {
            least = least.min(vectors[index]);
        });
        Self::of_boxes([DIGITS; 9]).where_empty(least)
    }

    #[inline(always)]
    fn widened(self) -> Self {
        self
    }
}

impl Keys for Avx2 {
    instructions! {
        fn splat(value: i16) -> Self { Self(_mm256_set1_epi16(value)) }
        fn min(self, other: Self) -> Self { Self(_mm256_min_epi16(self.0, other.0)) }

        fn least(self) -> (i16, usize) {
            // The instruction that finds it takes its lanes as unsigned.
            let raised = (self + Self::splat(i16::MIN)).0;
            let halves = _mm_min_epu16(_mm256_castsi256_si128(raised), _mm256_extracti128_si256::<1>(raised));
            let least = _mm_minpos_epu16(halves);
            let bytes = _mm256_movemask_epi8(_mm256_cmpeq_epi16(raised, _mm256_broadcastw_epi16(least)));
            let lane = bytes.trailing_zeros() as usize / 2;
            (_mm_cvtsi128_si32(least) as i16 ^ i16::MIN, lane - lane / 4)
        }
    }

    #[inline(always)]
    fn shifted_left<const BITS: i32>(self) -> Self {
        // SAFETY: the processor has AVX2, as the top of this file explains.
        Self(unsafe { _mm256_slli_epi16::<BITS>(self.0) })
    }
}

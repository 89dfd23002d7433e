//! The band solver's vector in one AVX2 register.
//!
//! `Avx2` is private to this file, and only [`Present::search`] uses it. So its instructions run
//! only after the processor has been seen to have them.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, Sub};

use super::bands;
use super::lanes::{Array, Lanes};
use super::offer::Offer;
use crate::core::base::budget::{Budget, Flow};
use crate::core::sudoku::digit::DigitSet;

/// Proof that this processor has AVX2.
#[derive(Clone, Copy, Debug)]
pub struct Present(());

impl Present {
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    pub fn search(self, cells: &[DigitSet], budget: &Budget, offer: &mut Offer) -> Flow {
        #[target_feature(enable = "avx2")]
        fn search(cells: &[DigitSet], budget: &Budget, offer: &mut Offer) -> Flow {
            bands::search::<Avx2>(cells, budget, offer)
        }
        // SAFETY: `self` exists only where AVX2 was detected.
        unsafe { search(cells, budget, offer) }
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

impl Lanes for Avx2 {
    instructions! {
        fn load(array: &Array) -> Self { Self(transmute::<Array, __m256i>(*array)) }
        fn store(self) -> Array { transmute::<__m256i, Array>(self.0) }
        fn splat(value: u16) -> Self { Self(_mm256_set1_epi16(value as i16)) }
        fn without(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
        fn equals(self, other: Self) -> Self { Self(_mm256_cmpeq_epi16(self.0, other.0)) }
        fn min(self, other: Self) -> Self { Self(_mm256_min_epi16(self.0, other.0)) }
        fn times(self, factor: u16) -> Self { Self(_mm256_mullo_epi16(self.0, Self::splat(factor).0)) }
        fn is_zero(self) -> bool { _mm256_testz_si256(self.0, self.0) == 1 }

        fn count_ones(self) -> Self {
            let nibbles = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            let table = _mm256_broadcastsi128_si256(nibbles);
            let low = _mm256_shuffle_epi8(table, (self & Self::splat(15)).0);
            let middle = _mm256_shuffle_epi8(table, _mm256_srli_epi16::<4>(self.0));
            Self(low) + Self(middle) + Self(_mm256_srli_epi16::<8>(self.0))
        }

        fn least(self) -> (u16, usize) {
            let halves = _mm_min_epu16(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            let least = _mm_cvtsi128_si32(_mm_minpos_epu16(halves)) as u16;
            let bytes = _mm256_movemask_epi8(self.equals(Self::splat(least)).0);
            (least, bytes.trailing_zeros() as usize / 2)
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
}

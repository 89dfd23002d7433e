//! Sets of values, and tuples made of them.

use std::ops::{BitAndAssign, BitOrAssign};

use bytemuck::{Pod, bytes_of, pod_read_unaligned};
use num_traits::{PrimInt, WrappingSub};
use wide::u64x2;

/// A set of lines.
pub type LineSet = u64;

/// The most blanks in one table.
pub const ARITY: usize = 7;

/// The column of a tuple that holds all its values, and the parity of its line's blanks.
pub const USED: usize = ARITY;

/// One bit in the column of each blank. One AND tests it against all its blanks' candidates, and an
/// OR over a table gives the candidates that the table supports.
pub type Tuple<M> = [M; ARITY + 1];

/// A set of values, by their index. The two top bits are kept for parity.
pub trait Mask: Pod + PrimInt + WrappingSub + BitAndAssign + BitOrAssign {
    const VALUES: usize = 8 * size_of::<Self>() - 2;

    #[inline]
    fn bit(index: usize) -> Self {
        Self::one() << index
    }

    #[inline]
    fn parity(is_odd: bool) -> Self {
        Self::bit(Self::VALUES + usize::from(is_odd))
    }

    /// The indices from `start` to before `end`.
    #[inline]
    fn between(start: usize, end: usize) -> Self {
        (Self::bit(end) - Self::one()) & !(Self::bit(start) - Self::one())
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_zero()
    }

    #[inline]
    fn has_several(self) -> bool {
        self.meets(self.wrapping_sub(&Self::one()))
    }

    #[inline]
    fn first(self) -> usize {
        self.trailing_zeros() as usize
    }

    #[inline]
    fn last(self) -> usize {
        Self::VALUES + 1 - self.leading_zeros() as usize
    }

    #[inline]
    fn members(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let index = (!self.is_zero()).then(|| self.first())?;
            self &= self - Self::one();
            Some(index)
        })
    }
}

impl Mask for u32 {}
impl Mask for u64 {}
impl Mask for u128 {}

/// What a tuple must pass.
#[derive(Clone, Copy)]
pub struct Sieve<M> {
    /// It holds none of these.
    pub forbidden: Tuple<M>,
    /// Only for a table with bundles: in each column that has any of these, it holds one.
    pub needed: Option<Tuple<M>>,
}

impl<M: Mask> Sieve<M> {
    #[inline(always)]
    pub fn passes(&self, tuple: &Tuple<M>) -> bool {
        !self.forbids(tuple) && self.needed.is_none_or(|needed| !lacks(tuple, &needed))
    }

    #[inline(always)]
    pub fn forbids(&self, tuple: &Tuple<M>) -> bool {
        let mut clashes = u64x2::ZERO;
        for index in 0..size_of::<Tuple<M>>() / size_of::<u64x2>() {
            clashes |= vector(tuple, index) & vector(&self.forbidden, index);
        }
        let [low, high] = clashes.to_array();
        low | high != 0
    }
}

/// 128 bits of a tuple, as SSE2, NEON and WebAssembly's simd128 all have them.
#[inline(always)]
fn vector<M: Mask>(tuple: &Tuple<M>, index: usize) -> u64x2 {
    pod_read_unaligned(&bytes_of(tuple)[index * size_of::<u64x2>()..][..size_of::<u64x2>()])
}

/// Whether some column needs one of several values, and holds none of them.
#[inline(always)]
pub fn lacks<M: Mask>(tuple: &Tuple<M>, needed: &Tuple<M>) -> bool {
    let unmet = |(&held, &needed): (&M, &M)| if held.meets(needed) { M::zero() } else { needed };
    !tuple.iter().zip(needed).map(unmet).fold(M::zero(), |all, unmet| all | unmet).is_zero()
}

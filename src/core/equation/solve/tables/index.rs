//! A large table turned on its side, so that each guess below it need not scan it all again.
//!
//! ```text
//! tuple    a  b          tuple      0 1 2 3
//!   0      1  6          a is 1     1 0 0 0
//!   1      2  3          a is 2     0 1 0 0
//!   2      3  2          b is 2     0 0 1 0     and so on, for each blank and value
//!   3      6  1
//! ```
//!
//! If `a` has lost 1 and `b` has lost 2, the survivors are `!(1000 | 0010)`: one operation for each
//! lost value tests hundreds of tuples at once.

use super::bundles::Bundles;
use super::mask::{ARITY, Mask, Sieve, Tuple};

const WORDS: usize = 8;
const BLOCK: usize = 64 * WORDS;

/// A bit for each tuple of one block.
type Bits = [u64; WORDS];

/// For each blank and value, the tuples that have it. They must stay in their order.
pub struct Index<M> {
    /// By block, then by column, then by value.
    bits: Vec<Bits>,
    arity: usize,
    bundles: Bundles,
    values: usize,
    supports: Tuple<M>,
    /// Where among the engine's tuples a deeper node puts those that it keeps.
    pub scratch: u32,
}

/// The size of an index of `len` tuples.
pub fn bytes(len: usize, arity: usize, values: usize) -> usize {
    len.div_ceil(BLOCK) * arity * values * size_of::<Bits>()
}

impl<M: Mask> Index<M> {
    /// Each tuple has `arity` blanks, at least one, with some of so many `values`. A bundle is
    /// indexed in its first column.
    pub fn new(
        tuples: &[Tuple<M>],
        arity: usize,
        bundles: Bundles,
        values: usize,
        scratch: u32,
    ) -> Self {
        let mut bits = vec![[0; WORDS]; bytes(tuples.len(), arity, values) / size_of::<Bits>()];
        let mut supports = [M::zero(); ARITY + 1];
        for (tuples, bits) in tuples.chunks(BLOCK).zip(bits.chunks_mut(arity * values)) {
            for (at, tuple) in tuples.iter().enumerate() {
                for column in (0..arity).filter(|&column| bundles.first_of(column) == column) {
                    for value in tuple[column].members() {
                        bits[column * values + value][at / 64] |= 1 << (at % 64);
                    }
                }
                supports.iter_mut().zip(tuple).for_each(|(column, &value)| *column |= value);
            }
        }
        Self { bits, arity, bundles, values, supports, scratch }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.bits[..])
    }

    /// Visits each of the indexed `tuples` whose blanks hold nothing `forbidden` and something `needed`,
    /// and perhaps some that lack the latter.
    #[inline(always)]
    pub fn select(
        &self,
        tuples: &[Tuple<M>],
        Sieve { forbidden, needed }: &Sieve<M>,
        mut visit: impl FnMut(&Tuple<M>),
    ) {
        // Each test is a column, some values, and whether a tuple must hold one of them or none.
        let (mut tests, mut count) = ([(0, M::zero(), 0_u64); 2 * ARITY], 0);
        let mut add = |column: usize, values: M, flip: u64| {
            tests[count] = (column * self.values, values, flip);
            count += 1;
        };
        for column in 0..self.arity {
            let (supports, first) = (self.supports[column], self.bundles.first_of(column));
            let (left, lost) = (supports & !forbidden[column], supports & forbidden[column]);
            let needed = needed.as_ref().filter(|_| self.bundles.is_bundled(column));
            // A lone column is tested by the values that it has left or has lost, whichever are fewer.
            if needed.is_none() && left.count_ones() < lost.count_ones() {
                add(column, left, 0);
            } else if first == column && !lost.is_zero() {
                add(column, lost, !0);
            }
            if let Some(own) = needed.map(|needed| needed[column] & left)
                && 2 * own.count_ones() <= left.count_ones()
            {
                add(first, own, 0);
            }
        }
        for (tuples, bits) in tuples.chunks(BLOCK).zip(self.bits.chunks(self.arity * self.values)) {
            let mut kept: Bits = [!0; WORDS];
            for &(start, values, flip) in &tests[..count] {
                let mut any: Bits = [0; WORDS];
                for value in values.members() {
                    any.iter_mut().zip(&bits[start + value]).for_each(|(any, word)| *any |= word);
                }
                kept.iter_mut().zip(any).for_each(|(kept, any)| *kept &= any ^ flip);
            }
            for (tuples, kept) in tuples.chunks(64).zip(kept) {
                for at in (kept & u64::MAX >> (64 - tuples.len())).members() {
                    visit(&tuples[at]);
                }
            }
        }
    }
}

//! The scan of a table, where a hard search spends most of its time.

use super::index::Index;
use super::mask::{Mask, Sieve, Tuple, USED, lacks};

/// The tuples that a scan kept.
pub struct Survivors<M> {
    pub len: usize,
    pub union: Tuple<M>,
    /// What their `USED` columns have in common.
    pub common: M,
}

impl<M: Mask> Survivors<M> {
    #[inline(always)]
    fn add(&mut self, tuple: Tuple<M>) {
        self.len += 1;
        self.union.iter_mut().zip(tuple).for_each(|(column, value)| *column |= value);
        self.common &= tuple[USED];
    }
}

/// An index, and the tuples that it was made from.
pub type Indexed<'a, M> = Option<(&'a Index<M>, &'a [Tuple<M>])>;

/// Puts the tuples that pass `sieve` at the front of `tuples`. They are copied from
/// `indexed` if there is one, and else moved within `tuples`.
#[inline(always)]
pub fn filter_tuples<M: Mask>(
    tuples: &mut [Tuple<M>],
    indexed: Indexed<M>,
    sieve: Sieve<M>,
) -> Survivors<M> {
    const BLOCK: usize = 64;
    let mut survivors = Survivors { len: 0, union: [M::zero(); USED + 1], common: !M::zero() };
    if let Some((index, source)) = indexed {
        index.select(
            source,
            &sieve,
            #[inline(always)]
            |&tuple| {
                let is_lacking = sieve.needed.as_ref().is_some_and(|needed| lacks(&tuple, needed));
                if !tuple[USED].meets(sieve.forbidden[USED]) && !is_lacking {
                    tuples[survivors.len] = tuple;
                    survivors.add(tuple);
                }
            },
        );
        return survivors;
    }
    for start in (0..tuples.len()).step_by(BLOCK) {
        // Testing a block before moving any of it keeps an unpredictable branch out of the scan.
        let mut kept = 0_u64;
        for tuple in tuples[start..tuples.len().min(start + BLOCK)].iter().rev() {
            kept = 2 * kept + u64::from(!sieve.forbids(tuple));
        }
        if let Some(needed) = &sieve.needed {
            for offset in kept.members() {
                kept ^= u64::from(lacks(&tuples[start + offset], needed)) << offset;
            }
        }
        for offset in kept.members() {
            let tuple = tuples[start + offset];
            tuples[start + offset] = std::mem::replace(&mut tuples[survivors.len], tuple);
            survivors.add(tuple);
        }
    }
    survivors
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::equation::solve::tables::bundles::Bundles;

    #[test]
    fn each_kind_of_scan_keeps_what_a_plain_filter_does() {
        let mut random = fastrand::Rng::with_seed(1);
        for len in [1, 63, 64, 65, 511, 512, 513, 1500].repeat(20) {
            let (arity, values) = (random.usize(1..=USED), random.usize(1..=u64::VALUES));
            let roles = Vec::from_iter((0..arity).map(|_| random.usize(..4)));
            let any = [u64::between(0, values); USED + 1];
            let bundles = Bundles::worth_making(&roles, &any, if random.bool() { !0 } else { 0 }).0;
            let mut tuple = || {
                bundles.pooled(&std::array::from_fn(|column| match column {
                    USED => u64::parity(random.bool()),
                    _ => u64::from(column < arity) << random.usize(..values),
                }))
            };
            let table: Vec<Tuple<u64>> = (0..len).map(|_| tuple()).collect();
            let candidates: Tuple<u64> = std::array::from_fn(|column| {
                let some = (0..random.usize(1..4)).fold(1, |mask, _| mask | random.u64(..));
                if column < arity { some } else { 0 }
            });
            let mut sieve = bundles.sieve(&candidates);
            sieve.forbidden[USED] = u64::parity(random.bool());
            let pools = bundles.pooled(&candidates);
            let is_allowed = |tuple: &&Tuple<u64>| {
                tuple[USED] != sieve.forbidden[USED]
                    && (0..arity)
                        .all(|at| tuple[at] & !pools[at] == 0 && tuple[at] & candidates[at] != 0)
            };
            let expected: Vec<_> = table.iter().filter(is_allowed).copied().collect();

            let index = Index::new(&table, arity, bundles, values, 0);
            for indexed in [None, Some((&index, &table[..]))] {
                let mut tuples = table.clone();
                let kept = filter_tuples(&mut tuples, indexed, sieve).len;
                assert_eq!(tuples[..kept], expected);
            }
        }
    }
}

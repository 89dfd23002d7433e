//! Blanks of one line that can trade places, listed once for all their orders.
//!
//! In `a + b + c - d - e = 25`, the blanks `a b c` can trade values, and so can `d e`. So twelve tuples
//! say what one could. Where no value may repeat, such blanks form a *bundle*, and a tuple holds the whole
//! set of the bundle's values in the column of each:
//!
//! ```text
//!     a          b          c          d       e
//!     {7 9 20}   {7 9 20}   {7 9 20}   {3 8}   {3 8}
//! ```
//!
//! The tuple lives while each of those values is a candidate of some blank of the bundle, and each blank
//! has a candidate among them. That lets a few tuples live which have no possible order, but it is exact
//! once every blank is down to one value: three values then lie among three, so they are the same three.

use super::mask::{ARITY, Mask, Sieve, Tuple, USED};

/// For each column of a table, the first column of its bundle. Most are alone in theirs.
#[derive(Clone, Copy, PartialEq)]
pub struct Bundles([u8; ARITY]);

impl Bundles {
    pub const NONE: Self = Self([0, 1, 2, 3, 4, 5, 6]);

    /// Bundles the columns that have the same `role`, wherever that leaves fewer combinations of their
    /// `candidates`. It also gives the factor by which it does.
    pub fn worth_making<M: Mask>(roles: &[usize], candidates: &Tuple<M>, unique: M) -> (Self, f64) {
        let (mut bundles, mut saving) = (Self::NONE, 1.0);
        for (first, role) in roles.iter().enumerate() {
            let columns = || {
                let alike = (0..roles.len()).filter(|&column| roles[column] == *role);
                alike.filter(|&column| !candidates[column].meets(!unique))
            };
            if columns().next() != Some(first) || columns().nth(1).is_none() {
                continue;
            }
            let pool = columns().fold(M::zero(), |pool, column| pool | candidates[column]);
            let (mut orders, mut sets) = (1.0, 1.0);
            for (taken, column) in (0..).zip(columns()) {
                orders *= f64::from(candidates[column].count_ones());
                sets *= f64::from(pool.count_ones().saturating_sub(taken).max(1))
                    / f64::from(taken + 1);
            }
            if sets < orders {
                columns().for_each(|column| bundles.0[column] = first as u8);
                saving *= orders / sets;
            }
        }
        (bundles, saving)
    }

    pub fn first_of(self, column: usize) -> usize {
        self.0[column].into()
    }

    pub fn is_bundled(self, column: usize) -> bool {
        self.0.iter().filter(|&&first| first == self.0[column]).count() > 1
    }

    /// Gives each column the values of its whole bundle.
    #[inline(always)]
    pub fn pooled<M: Mask>(self, tuple: &Tuple<M>) -> Tuple<M> {
        if self == Self::NONE {
            return *tuple;
        }
        let mut pools = [M::zero(); USED + 1];
        (0..ARITY).for_each(|column| pools[self.first_of(column) % (USED + 1)] |= tuple[column]);
        std::array::from_fn(|column| match column {
            USED => tuple[USED],
            _ => pools[self.first_of(column) % (USED + 1)],
        })
    }

    /// What a tuple must pass, where its blanks have these `candidates`. Unused columns have none.
    #[inline(always)]
    pub fn sieve<M: Mask>(self, candidates: &Tuple<M>) -> Sieve<M> {
        let mut forbidden = self.pooled(candidates).map(|pool| !pool);
        forbidden[USED] = M::zero();
        Sieve { forbidden, needed: (self != Self::NONE).then_some(*candidates) }
    }
}

//! Guessing only the factors of a line's long product.
//!
//! In `a + b × c × d × e − f = 38622`, with the numbers 1 to 36, the product is within 35 of the result. Few sets of
//! factors come so near, but each goes with some twenty choices of `a` and `f`. A guess of all six values would do the
//! same work for the factors twenty times over, and what fails then mostly fails for them. So the sets of factors are
//! guessed first, wherever a table has fewer of those than the best whole guess has branches.

use super::mask::{Mask, Tuple, USED};
use super::state::{Engine, Node, Table};
use super::sum::{Leaf, Link, Sum};

/// A shorter product narrows too little. With 2, the published 5×5 takes four times the work.
const LEAST_FACTORS: usize = 3;

/// No table is counted that has more tuples than this for each branch of the whole guess, nor past so many sets.
const MOST_TUPLES_PER_BRANCH: usize = 200;
const MOST_SETS: usize = 2000;

/// Some columns of a table, a bit for each.
#[derive(Clone, Copy)]
pub struct Columns(u32);

impl Columns {
    /// The one that has all of a tuple's values.
    pub const WHOLE: Self = Self(1 << USED);

    #[inline]
    pub fn values_in<M: Mask>(self, tuple: &Tuple<M>) -> M {
        self.0.members().fold(M::zero(), |all, column| all | tuple[column])
    }

    fn of_factors<M: Mask>(sum: &Sum, table: &Table<M>) -> Self {
        let blank =
            |link: &Link| if let Leaf::Blank(blank) = link.leaf { Some(blank) } else { None };
        let long =
            || sum.terms().filter(|term| term.iter().filter_map(blank).count() >= LEAST_FACTORS);
        let is_factor = |own| long().flatten().any(|link| blank(link) == Some(own));
        Self(
            table
                .blanks()
                .enumerate()
                .map(|(column, own)| u32::from(is_factor(own)) << column)
                .sum(),
        )
    }
}

impl<M: Mask> Engine<'_, M> {
    /// The line with the fewest sets of factors, if it has several and fewer than `branches`.
    pub fn fewest_factor_sets(
        &mut self,
        node: &Node<M>,
        mut branches: usize,
    ) -> Option<(usize, Columns)> {
        let (mut best, mut sets) = (None, Vec::new());
        for (line, table) in node.tables.iter().enumerate() {
            if !(2..=branches.saturating_mul(MOST_TUPLES_PER_BRANCH))
                .contains(&(table.len as usize))
            {
                continue;
            }
            let (columns, too_many) =
                (Columns::of_factors(&self.setup.sums[line], table), branches.min(MOST_SETS));
            sets.clear();
            for tuple in self.tuples[table.range()].iter().take_while(|_| columns.0 != 0) {
                self.work += 2;
                let set = columns.values_in(tuple);
                if let Err(place) = sets.binary_search(&set) {
                    sets.insert(place, set);
                    if sets.len() >= too_many {
                        break;
                    }
                }
            }
            if (2..too_many).contains(&sets.len()) {
                (best, branches) = (Some((line, columns)), sets.len());
            }
        }
        best
    }
}

//! Listing the sets of tiles that one line could hold.

use crate::core::base::budget::{Budget, Flow, GO_ON};
use crate::core::base::order::Order;

/// Bit `i` stands for tile `i`. In a set of cells, it stands for blank `i`.
pub type Set = u64;

pub fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// So many cells of a line, which all draw on the same tiles. Different pools share no tile.
#[derive(Clone, Copy)]
struct Pool {
    tiles: Set,
    cells: usize,
}

/// The cells of a line, by what they may hold. The largest pool is last.
pub struct Pools(Vec<Pool>);

impl Pools {
    /// Any two of `numbers` must be equal or disjoint.
    pub fn of(cells: Set, numbers: &[Set]) -> Self {
        let mut pools: Vec<Pool> = Vec::new();
        for tiles in members(cells).map(|cell| numbers[cell]) {
            match pools.iter_mut().find(|pool| pool.tiles == tiles) {
                Some(pool) => pool.cells += 1,
                None => pools.push(Pool { tiles, cells: 1 }),
            }
        }
        pools.order_by(|a, b| a.tiles.count_ones().cmp(&b.tiles.count_ones()));
        Self(pools)
    }

    /// The number of sets, whatever their total.
    pub fn choices(&self) -> f64 {
        let factors = self.0.iter().flat_map(|pool| {
            let size = f64::from(pool.tiles.count_ones());
            (0..pool.cells).map(move |taken| (size - taken as f64).max(0.0) / (taken + 1) as f64)
        });
        factors.product()
    }

    /// Adds to `sets` those that have `total`. `tiles` are sorted, and differ.
    pub fn list(&self, tiles: &[i64], total: i64, sets: &mut Vec<Set>, budget: &Budget) -> Flow {
        let (mut least, mut most, mut later) = (0, 0, Vec::new());
        for pool in self.0.iter().rev() {
            later.push((least, most));
            least += pool.cells as i64 * tiles[pool.tiles.trailing_zeros() as usize];
            most += pool.cells as i64 * tiles[pool.tiles.ilog2() as usize];
        }
        later.reverse();
        Lister { tiles, pools: &self.0, later, sets, budget }.extend(0, 0, self.0[0], total)
    }
}

struct Lister<'a> {
    tiles: &'a [i64],
    pools: &'a [Pool],
    /// For each pool, bounds on what the later ones add.
    later: Vec<(i64, i64)>,
    sets: &'a mut Vec<Set>,
    budget: &'a Budget,
}

impl Lister<'_> {
    /// Adds tiles with this `total` to those `chosen`: from what is `left` of pool `at`, and from the
    /// later pools. Within a pool they are taken in rising order.
    fn extend(&mut self, chosen: Set, at: usize, left: Pool, total: i64) -> Flow {
        if left.cells == 0 {
            return self.extend(chosen, at + 1, self.pools[at + 1], total);
        } else if left.tiles == 0 {
            return GO_ON;
        } else if left.cells == 1 && at + 1 == self.pools.len() {
            let last = self.tiles.binary_search(&total).map_or(0, |last| left.tiles & 1 << last);
            self.sets.extend((last != 0).then_some(chosen | last));
            return self.budget.spend(1);
        }
        let (least, most) = self.later[at];
        let most = most + (left.cells as i64 - 1) * self.tiles[left.tiles.ilog2() as usize];
        for index in members(left.tiles) {
            let tile = self.tiles[index];
            if tile * left.cells as i64 + least > total {
                break;
            } else if tile + most >= total {
                let rest = Pool { tiles: left.tiles & (!1 << index), cells: left.cells - 1 };
                self.extend(chosen | 1 << index, at, rest, total - tile)?;
            }
        }
        self.budget.hold_scratch(self.sets.capacity() * size_of::<Set>())?;
        self.budget.spend(2)
    }
}

//! Sorting with one copy of the algorithm.
//!
//! The standard library compiles its sort anew for each type and each closure, at some 8 KB a time. A hundred such copies
//! were an eighth of the WebAssembly module. Here the one copy sorts indices, and the items are then moved to their
//! places. Lists whose sorting shows in a profile keep the standard sort.

use std::cmp::Ordering;
use std::collections::BTreeMap;

/// Up to this length, insertion is quicker.
const SHORT: usize = 20;

/// All of these keep equal items in their order.
pub trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }

    /// It makes each key once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if self.len() > SHORT {
            let sources = sorted_indices(self.len(), &|a, b| compare(&self[a], &self[b]));
            return rearrange(sources, &mut |a, b| self.swap(a, b));
        }
        for mut at in 1..self.len() {
            while at > 0 && compare(&self[at], &self[at - 1]).is_lt() {
                self.swap(at, at - 1);
                at -= 1;
            }
        }
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        if self.len() > 1 {
            let keys = Vec::from_iter(self.iter().map(key));
            let sources = sorted_indices(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
            rearrange(sources, &mut |a, b| self.swap(a, b));
        }
    }
}

/// The items in order, each once.
pub fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.order();
    items.dedup();
    items
}

/// What `collect` would give, which sorts the entries first.
pub fn map_of<K: Ord, V>(entries: impl IntoIterator<Item = (K, V)>) -> BTreeMap<K, V> {
    let mut map = BTreeMap::new();
    map.extend(entries);
    map
}

#[inline(never)]
fn sorted_indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices = Vec::from_iter(0..count);
    indices.sort_by(|&a, &b| compare(a, b));
    indices
}

/// Brings to each place the item from its source, by going round each cycle of places.
#[inline(never)]
fn rearrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut at = start;
        while sources[at] != start {
            let source = std::mem::replace(&mut sources[at], at);
            swap(at, source);
            at = source;
        }
        sources[at] = at;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_agrees_with_the_standard_stable_sort() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..100 {
            let items = Vec::from_iter((0..length).map(|place| (random.u8(..12), place)));
            let [mut expected, mut by_comparing, mut by_key] = [(); 3].map(|()| items.clone());
            expected.sort_by_key(|item| item.0);
            by_comparing.order_by(|a, b| a.0.cmp(&b.0));
            by_key.order_by_key(|item| item.0);
            assert_eq!([&by_comparing, &by_key], [&expected; 2]);
            expected.dedup_by_key(|item| item.0);
            assert!(
                distinct(items.iter().map(|it| it.0)).iter().eq(expected.iter().map(|it| &it.0))
            );
        }
    }
}

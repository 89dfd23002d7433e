//! Splitting a sum's cells into groups that all differ, and adding sums together.
//!
//! Large groups have narrow ranges: six different digits add up to 21 or more, but two threes to 12 or more. Sums
//! that run side by side, such as little killers, each have few cells in a box, and many when they are added together.

use std::collections::BTreeSet;

use super::board::Ties;
use super::cells::{Cells, MOST_DIGITS};
use crate::core::base::order::Order;

/// Each group starts from one cell, and takes every later one that sees all that it has. Large ones are made first.
pub fn greedily(mut left: Cells, ties: &[Ties], mut visit: impl FnMut(Cells)) {
    while !left.is_empty() {
        let (mut best, mut most, mut starts) = (Cells::EMPTY, 0, left);
        while let Some(start) = starts.first() {
            let (mut group, mut count) = (Cells::of(start), 1);
            let mut fitting = left & ties[start.index()].sees;
            while let Some(cell) = fitting.first().filter(|_| count < MOST_DIGITS) {
                (group, count) = (group | Cells::of(cell), count + 1);
                fitting &= ties[cell.index()].sees;
            }
            if count > most {
                (best, most) = (group, count);
            }
            starts -= group;
        }
        left -= best;
        visit(best);
    }
}

/// How much higher the least sum of such groups is than that of cells which may all be equal.
fn gain(groups: impl Iterator<Item = Cells>) -> usize {
    groups.map(|group| group.len() * group.len().saturating_sub(1) / 2).sum()
}

/// The greedy split, and each split by one of the `partitions` into units that is nearly as good. The best comes first.
pub fn good_splits(cells: Cells, ties: &[Ties], partitions: &[Vec<Cells>]) -> Vec<Vec<Cells>> {
    let mut splits = vec![Vec::new()];
    greedily(cells, ties, |group| splits[0].push(group));
    for units in partitions {
        let split =
            Vec::from_iter(units.iter().map(|&unit| unit & cells).filter(|it| !it.is_empty()));
        if !splits.iter().any(|other| split.iter().all(|group| other.contains(group))) {
            splits.push(split);
        }
    }
    let worth = |split: &Vec<Cells>| gain(split.iter().copied());
    splits.order_by_key(|split| std::cmp::Reverse(worth(split)));
    let best = worth(&splits[0]);
    splits.retain(|split| 5 * worth(split) >= 4 * best);
    splits
}

/// Sums of several of the plain `sums`, whose totals lie near an end of their ranges, the nearest first.
///
/// A sum's *room* is how far its total is from the least, or from the most, that its cells can make in groups by the
/// `units`. Each sum takes on the other that leaves the least room, for as long as that does not grow by much.
pub fn joined(sums: &[(Cells, i32)], units: &[Cells], size: usize) -> Vec<(Cells, i32)> {
    // Chosen by the work counted on published variants. With a growth of 0 or a room of 6, some are far slower.
    const MOST_GROWTH: i32 = 4;
    const MOST_ROOM: i32 = 12;
    let mut found = BTreeSet::new();
    for is_high in [false, true] {
        let room = |(cells, total): (Cells, i32)| {
            let excess = if is_high {
                (size * cells.len()) as i32 - total
            } else {
                total - cells.len() as i32
            };
            excess - gain(units.iter().map(|&unit| unit & cells)) as i32
        };
        for &first in sums {
            let mut last = (room(first), first);
            loop {
                let (before, (cells, total)) = last;
                let others = sums.iter().filter(|other| !other.0.meets(cells));
                let both = others.map(|other| (cells | other.0, total + other.1));
                let best = both.map(|sum| (room(sum), sum)).min();
                let Some(next) = best.filter(|it| it.0 <= before + MOST_GROWTH) else { break };
                found.extend(Some(next).filter(|it| it.0 <= MOST_ROOM));
                last = next;
            }
        }
    }
    found.into_iter().map(|it| it.1).collect()
}

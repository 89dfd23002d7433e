//! Sums that nobody wrote down: the rule of 45.
//!
//! ```text
//! a a a b b b c c d      A row adds up to 45. If a is 15, b is 12 and c is 10, the last cell is 8.
//!                 d      If d is 11 as well, the cell that sticks out is 3.
//! ```
//!
//! The same holds for any units that do not overlap. From their sum, each known sum that covers
//! part of them is taken away, in three ways: only those that lie inside, all that touch them, and
//! those that leave fewer cells than before. What is left is kept if it is short.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::sum::Sum;
use crate::core::base::budget::{Budget, Flow, GO_ON};
use crate::core::base::order::{Order, distinct};
use crate::core::sudoku::cell::{Cell, CellSet};
use crate::core::sudoku::geometry::{LARGE, SMALL, is_small};
use crate::core::sudoku::units::{Unit, UnitKind, UnitName, Units};

/// A sum of more cells than this says too little, unless they lie in one unit.
const MAX_CELLS: usize = 8;

/// Only so many known sums are looked at, and so many new ones kept.
const MAX_SUMS: usize = 300;

/// Which known sums are taken away.
#[derive(Clone, Copy)]
enum Way {
    Inside,
    MostlyInside,
    Touching,
}

/// Where an implied sum comes from: `sign` times (the sum of the units, less the known sums).
#[derive(Clone, Debug)]
pub struct Implied {
    pub units: Vec<UnitName>,
    /// The constraint of each known sum, and what was taken away for it.
    pub known: Vec<(usize, i32)>,
    pub sign: i32,
}

/// The `added` cells, less the `taken` ones, come to `total`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlainSum<const W: usize> {
    pub added: CellSet<W>,
    pub taken: CellSet<W>,
    pub total: i32,
}

impl<const W: usize> PlainSum<W> {
    /// `None` unless all its weights are 1 or -1.
    fn of(sum: &Sum) -> Option<Self> {
        let weighing =
            |weight| sum.terms.iter().filter(move |it| it.1 == weight).map(|it| it.0).collect();
        let is_plain = sum.terms.iter().all(|(_, weight)| weight.abs() == 1);
        is_plain.then(|| Self { added: weighing(1), taken: weighing(-1), total: sum.total })
    }

    fn negated(self) -> Self {
        Self { added: self.taken, taken: self.added, total: -self.total }
    }

    /// The same for a sum and its negative.
    fn key(self) -> Self {
        self.max(self.negated())
    }

    /// Subtracts `other` or its negative, if that is the `way` and no weight grows past 1. Gives the amount.
    #[inline]
    fn take_away(&mut self, other: Self, way: Way) -> Option<i32> {
        let (own, cells) = (self.added | self.taken, other.added | other.taken);
        let is_taken = own.meets(cells)
            && match way {
                Way::Inside => cells.is_within(own),
                Way::MostlyInside => (cells & own).len() > (cells - own).len(),
                Way::Touching => true,
            };
        let cancels = |it: &Self| !it.added.meets(self.taken) && !it.taken.meets(self.added);
        let other = is_taken.then(|| [other, other.negated()].into_iter().find(cancels))??;
        *self = Self {
            added: (self.added - other.added) | (other.taken - self.taken),
            taken: (self.taken - other.taken) | (other.added - self.added),
            total: self.total.saturating_sub(other.total),
        };
        Some(other.total)
    }
}

/// Takes an implied sum, with what its [`Implied`] would hold: a bit for each unit, the known sums and the sign.
pub type Visit<'v, const W: usize> = dyn FnMut(PlainSum<W>, u128, &[(usize, i32)], i32) + 'v;

/// Those from few units come first. Each `known` sum comes with its constraint's index.
pub fn each<const W: usize>(
    known: &[(&Sum, usize)],
    units: &Units,
    budget: &Budget,
    visit: &mut Visit<W>,
) -> Flow {
    let plain = known.iter().filter_map(|(sum, index)| Some((PlainSum::<W>::of(sum)?, *index)));
    let (known, size) = (Vec::from_iter(plain.take(MAX_SUMS)), units.size());
    if known.is_empty() {
        return GO_ON;
    }
    let mut seen = BTreeSet::new();
    seen.extend(known.iter().map(|(sum, _)| sum.key()));
    let (mut found, mut taken) = (0, Vec::new());
    for (area, cells) in areas(units) {
        budget.spend_essential(W * (10 + known.len()))?;
        let total = area.count_ones() as i32 * (size * (size + 1) / 2) as i32;
        for way in [Way::Inside, Way::MostlyInside, Way::Touching] {
            let mut rest = PlainSum { added: cells, taken: CellSet::EMPTY, total };
            taken.clear();
            taken.extend(
                known.iter().filter_map(|&(sum, index)| Some((index, rest.take_away(sum, way)?))),
            );
            let left = (rest.added | rest.taken).len();
            let is_short = left <= MAX_CELLS.min(size - 1)
                || area.is_power_of_two() && left < size && rest.taken.is_empty();
            if is_short
                && found < MAX_SUMS
                && (left > 0 || rest.total != 0)
                && seen.insert(rest.key())
            {
                let (sum, sign) =
                    if rest.added.is_empty() { (rest.negated(), -1) } else { (rest, 1) };
                visit(sum, area, &taken, sign);
                found += 1;
            }
        }
    }
    GO_ON
}

/// [`each`] as a list.
pub fn sums(
    known: &[(&Sum, usize)],
    units: &Units,
    budget: &Budget,
) -> ControlFlow<(), Vec<(Sum, Implied)>> {
    if is_small(units.size()) {
        listed::<SMALL>(known, units, budget)
    } else {
        listed::<LARGE>(known, units, budget)
    }
}

fn listed<const W: usize>(
    known: &[(&Sum, usize)],
    units: &Units,
    budget: &Budget,
) -> ControlFlow<(), Vec<(Sum, Implied)>> {
    let mut found = Vec::new();
    each::<W>(known, units, budget, &mut |sum, area, known, sign| {
        let terms = sum.added.iter().map(|it| (it, 1)).chain(sum.taken.iter().map(|it| (it, -1)));
        let own = units.iter().enumerate().filter(|(at, _)| area >> at & 1 == 1);
        let units = own.map(|(_, Unit { kind, index, .. })| UnitName { kind, index }).collect();
        found.push((
            Sum::new(terms, sum.total.into()),
            Implied { units, known: known.to_vec(), sign },
        ));
    })?;
    ControlFlow::Continue(found)
}

/// Each unit, each run of rows or columns, and each group of up to three boxes that touch: a bit for each of
/// its units, and its cells.
fn areas<const W: usize>(units: &Units) -> Vec<(u128, CellSet<W>)> {
    let size = units.size();
    let single = |(at, unit): (usize, Unit)| (1 << at, unit.cells.iter().copied().collect());
    let mut areas: Vec<(u128, CellSet<W>)> = units.iter().enumerate().map(single).collect();
    let join = |a: (u128, CellSet<W>), b: (u128, CellSet<W>)| (a.0 | b.0, a.1 | b.1);
    for lines in [0..size, size..2 * size] {
        for first in lines.clone() {
            let mut run = areas[first];
            for last in first + 1..lines.end {
                run = join(run, areas[last]);
                areas.push(run);
            }
        }
    }
    // For each cell, the place of its box among the units.
    let mut box_of = vec![0; size * size];
    for (at, unit) in units.iter().enumerate().filter(|(_, unit)| unit.kind == UnitKind::Box) {
        unit.cells.iter().for_each(|cell: &Cell| box_of[cell.index()] = at);
    }
    let across = (1..size * size).filter(|cell| cell % size > 0).map(|cell| (cell - 1, cell));
    let borders = across.chain((size..size * size).map(|cell| (cell - size, cell)));
    let borders = borders.map(|(a, b)| (box_of[a], box_of[b])).filter(|(a, b)| a != b);
    let pairs = distinct(borders.map(|(a, b)| join(areas[a], areas[b])));
    let touching = |a: (u128, CellSet<W>)| {
        pairs.iter().filter(move |b| a.0 & b.0 != 0).map(move |&b| join(a, b))
    };
    areas.extend(distinct(pairs.iter().copied().flat_map(touching)));
    areas.order_by_key(|area| area.0.count_ones());
    areas
}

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
use crate::core::base::budget::Budget;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::units::{Unit, UnitKind, UnitName, Units};

/// A sum of more cells than this says too little, unless they lie in one unit.
const MAX_CELLS: usize = 8;

/// Only so many known sums are looked at, and so many new ones kept.
const MAX_SUMS: usize = 300;

/// Whether to take a sum away, from how many of its cells cancel and how many are new.
const WAYS: [fn(usize, usize) -> bool; 3] =
    [|_, new| new == 0, |cancelled, new| cancelled > new, |cancelled, _| cancelled > 0];

/// Where an implied sum comes from: `sign` times (the sum of the units, less the known sums).
#[derive(Clone, Debug)]
pub struct Implied {
    pub units: Vec<UnitName>,
    /// The constraint of each known sum, and what was taken away for it.
    pub known: Vec<(usize, i32)>,
    pub sign: i32,
}

/// Those from few units first. All weights are 1 or -1. Each `known` sum comes with its constraint's index.
pub fn sums(
    known: &[(&Sum, usize)],
    units: &Units,
    budget: &Budget,
) -> ControlFlow<(), Vec<(Sum, Implied)>> {
    let is_plain =
        |(sum, _): &&(&Sum, usize)| sum.terms.iter().all(|(_, weight)| weight.abs() == 1);
    let known: Vec<_> = known.iter().filter(is_plain).take(MAX_SUMS).collect();
    let mut seen: BTreeSet<_> =
        known.iter().map(|(sum, _)| (sum.terms.clone(), i64::from(sum.total))).collect();
    let (size, mut found) = (units.size(), Vec::new());
    let terms: usize = known.iter().map(|(sum, _)| sum.terms.len()).sum();
    let (mut weights, mut taken) = (vec![0; size * size], Vec::new());
    for area in areas(units).into_iter().filter(|_| !known.is_empty()) {
        for is_taken in WAYS {
            budget.spend_essential(size * size + terms)?;
            weights.fill(0);
            area.iter().flat_map(|unit| unit.cells).for_each(|cell| weights[cell.index()] = 1);
            taken.clear();
            for (sum, index) in &known {
                taken.extend(take_away(sum, &mut weights, is_taken).map(|amount| (*index, amount)));
            }
            let left = weights.iter().filter(|&&weight| weight != 0).count();
            let is_within_unit = area.len() == 1 && left < size && !weights.contains(&-1);
            if left > MAX_CELLS.min(size - 1) && !is_within_unit {
                continue;
            }
            let sign = if weights.contains(&1) { 1 } else { -1 };
            let terms = Cell::all(size).zip(&weights).filter(|(_, weight)| **weight != 0);
            let terms: Vec<_> = terms.map(|(cell, weight)| (cell, sign * weight)).collect();
            let total = (area.len() * size * (size + 1) / 2) as i64
                - taken.iter().map(|it| i64::from(it.1)).sum::<i64>();
            let (total, mirrored) =
                (i64::from(sign) * total, terms.iter().map(|&(cell, weight)| (cell, -weight)));
            let is_new = !seen.contains(&(mirrored.collect(), -total))
                && seen.insert((terms.clone(), total));
            if is_new && (left > 0 || total != 0) && found.len() < MAX_SUMS {
                let names = area.iter().map(|unit| UnitName { kind: unit.kind, index: unit.index });
                found.push((
                    Sum::new(terms, total),
                    Implied { units: names.collect(), known: taken.clone(), sign },
                ));
            }
        }
    }
    ControlFlow::Continue(found)
}

/// Subtracts `sum` or its negative, if that `is_taken` and no weight grows past 1. Gives the amount.
fn take_away(sum: &Sum, weights: &mut [i32], is_taken: fn(usize, usize) -> bool) -> Option<i32> {
    let (mut same, mut opposite) = (0, 0);
    for &(cell, weight) in &sum.terms {
        same += usize::from(weights[cell.index()] == weight);
        opposite += usize::from(weights[cell.index()] == -weight);
    }
    let cancelled = same + opposite;
    (cancelled > 0 && same.min(opposite) == 0 && is_taken(cancelled, sum.terms.len() - cancelled))
        .then(|| {
            let sign = if same > 0 { 1 } else { -1 };
            sum.terms.iter().for_each(|&(cell, weight)| weights[cell.index()] -= sign * weight);
            sign * sum.total
        })
}

/// Each unit, each run of rows or columns, and each group of up to three boxes that touch.
fn areas(units: &Units) -> Vec<Vec<Unit<'_>>> {
    let of_kind = |kind| units.iter().filter(|unit| unit.kind == kind).collect::<Vec<_>>();
    let (size, boxes) = (units.size(), of_kind(UnitKind::Box));
    let mut areas: Vec<Vec<Unit>> = units.iter().map(|unit| vec![unit]).collect();
    for lines in [UnitKind::Row, UnitKind::Column].map(of_kind) {
        areas.extend((2..=size).flat_map(|length| lines.windows(length).map(<[_]>::to_vec)));
    }
    let mut box_of = vec![0; size * size];
    boxes
        .iter()
        .for_each(|unit| unit.cells.iter().for_each(|cell| box_of[cell.index()] = unit.index));
    let across = (1..size * size).filter(|cell| cell % size > 0).map(|cell| (cell - 1, cell));
    let borders = across.chain((size..size * size).map(|cell| (cell - size, cell)));
    let pairs =
        borders.map(|(a, b)| BTreeSet::from([box_of[a], box_of[b]])).filter(|pair| pair.len() == 2);
    let pairs: BTreeSet<_> = pairs.collect();
    let joined =
        pairs.iter().flat_map(|a| pairs.iter().filter(|b| !a.is_disjoint(b)).map(move |b| a | b));
    let groups: BTreeSet<_> = joined.collect();
    areas.extend(groups.iter().map(|group| group.iter().map(|&index| boxes[index]).collect()));
    areas.sort_by_key(Vec::len);
    areas
}

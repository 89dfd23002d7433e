//! The general solver's tables for one shape.

use std::collections::BTreeMap;

use crate::core::sudoku::shape::{Rule, Shape};

/// Up to 77 units (25 rows, columns and boxes, and two diagonals), one bit each.
pub type Units = u128;

pub struct Layout {
    pub size: usize,
    /// Each unit's cells.
    pub units: Vec<Vec<u16>>,
    /// Each cell's units.
    pub units_of: Vec<Units>,
    /// For each cell, the others that share a unit with it.
    pub peers: Vec<Vec<u16>>,
    /// For each unit, each way in which the units of another kind cut it up.
    pub partitions: Vec<Vec<Vec<Segment>>>,
}

/// The cells that a unit shares with one other unit.
pub struct Segment {
    pub shared: Vec<u16>,
    /// The rest of that other unit. Empty for the cells that no unit of its kind covers.
    pub beyond: Vec<u16>,
}

impl Layout {
    pub fn new(shape: &Shape) -> Self {
        let size = shape.size;
        let (rules, units): (Vec<Rule>, Vec<Vec<u16>>) =
            shape.units().map(|unit| (unit.rule, unit.cells.to_vec())).unzip();
        let mut units_of = vec![0; size * size];
        for (unit, cells) in units.iter().enumerate() {
            for &cell in cells {
                units_of[usize::from(cell)] |= 1 << unit;
            }
        }
        let peers_of = |(cell, &own): (usize, &Units)| {
            let mut peers = Vec::with_capacity(3 * size);
            let mut earlier: Units = 0;
            for unit in members(own) {
                let is_new = |&&peer: &&u16| {
                    usize::from(peer) != cell && units_of[usize::from(peer)] & earlier == 0
                };
                peers.extend(units[unit].iter().filter(is_new));
                earlier |= 1 << unit;
            }
            peers
        };
        let peers = units_of.iter().enumerate().map(peers_of).collect();
        let of_kind =
            |rule| (0..units.len()).filter(|&u| rules[u] == rule).map(|u| 1 << u).sum::<Units>();
        let kinds = [Rule::Row, Rule::Column, Rule::Box, Rule::Diagonal].map(of_kind);
        let partitions_of = |unit: usize| {
            let others = kinds.iter().filter(|&&kind| kind & (1 << unit) == 0);
            others.filter_map(|&kind| partition(unit, kind, &units, &units_of)).collect()
        };
        let partitions = (0..units.len()).map(partitions_of).collect();
        Self { size, units, units_of, peers, partitions }
    }
}

/// How the units of one `kind` cut `unit` up, unless none shares more than a cell with it.
fn partition(
    unit: usize,
    kind: Units,
    units: &[Vec<u16>],
    units_of: &[Units],
) -> Option<Vec<Segment>> {
    let crossing = |cell: u16| members(units_of[usize::from(cell)] & kind).next();
    let mut seen: Units = 0;
    let mut crossings = units[unit].iter().filter_map(|&cell| crossing(cell));
    crossings.find(|other| {
        let is_repeat = seen & (1 << other) != 0;
        seen |= 1 << other;
        is_repeat
    })?;

    let mut by_other: BTreeMap<Option<usize>, Vec<u16>> = BTreeMap::new();
    for &cell in &units[unit] {
        by_other.entry(crossing(cell)).or_default().push(cell);
    }
    let segment = |(other, shared): (Option<usize>, Vec<u16>)| {
        let is_outside = |cell: &u16| units_of[usize::from(*cell)] & (1 << unit) == 0;
        let cells = other.into_iter().flat_map(|other| units[other].iter().copied());
        Segment { shared, beyond: cells.filter(is_outside).collect() }
    };
    Some(by_other.into_iter().map(segment).collect())
}

pub fn members(mut units: Units) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let unit = (units != 0).then(|| units.trailing_zeros() as usize)?;
        units &= units - 1;
        Some(unit)
    })
}

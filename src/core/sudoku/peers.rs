//! How the cells and units of one shape meet: the general solver's tables.

use std::collections::BTreeMap;

use super::cell::Cell;
use super::units::{UnitKind, Units};

/// Up to 77 units (25 rows, columns and boxes, and two diagonals), one bit each.
pub type UnitSet = u128;

pub struct Peers {
    pub size: usize,
    /// Each unit's cells.
    pub units: Vec<Vec<Cell>>,
    /// Each cell's units.
    pub units_of: Vec<UnitSet>,
    /// For each cell, the others that share a unit with it.
    pub of_cell: Vec<Vec<Cell>>,
    /// For each unit, each way in which the units of another kind cut it up.
    pub partitions: Vec<Vec<Vec<Segment>>>,
}

/// The cells that a unit shares with one other unit.
pub struct Segment {
    pub shared: Vec<Cell>,
    /// The rest of that other unit. Empty for the cells that no unit of its kind covers.
    pub beyond: Vec<Cell>,
}

impl Peers {
    pub fn new(shape: &Units) -> Self {
        let size = shape.size();
        let (kind_of, units): (Vec<UnitKind>, Vec<Vec<Cell>>) =
            shape.iter().map(|unit| (unit.kind, unit.cells.to_vec())).unzip();
        let mut units_of = vec![0; size * size];
        for (unit, cells) in units.iter().enumerate() {
            for &cell in cells {
                units_of[cell.index()] |= 1 << unit;
            }
        }
        let peers_of = |(cell, &own): (usize, &UnitSet)| {
            let mut peers = Vec::with_capacity(3 * size);
            let mut earlier: UnitSet = 0;
            for unit in members(own) {
                let is_new =
                    |&&peer: &&Cell| peer.index() != cell && units_of[peer.index()] & earlier == 0;
                peers.extend(units[unit].iter().filter(is_new));
                earlier |= 1 << unit;
            }
            peers
        };
        let of_cell = units_of.iter().enumerate().map(peers_of).collect();
        let of_kind = |kind| {
            (0..units.len()).filter(|&u| kind_of[u] == kind).map(|u| 1 << u).sum::<UnitSet>()
        };
        let kinds =
            [UnitKind::Row, UnitKind::Column, UnitKind::Box, UnitKind::Diagonal].map(of_kind);
        let partitions_of = |unit: usize| {
            let others = kinds.iter().filter(|&&kind| kind & (1 << unit) == 0);
            others.filter_map(|&kind| partition(unit, kind, &units, &units_of)).collect()
        };
        let partitions = (0..units.len()).map(partitions_of).collect();
        Self { size, units, units_of, of_cell, partitions }
    }
}

/// How the units of one `kind` cut `unit` up, unless none shares more than a cell with it.
fn partition(
    unit: usize,
    kind: UnitSet,
    units: &[Vec<Cell>],
    units_of: &[UnitSet],
) -> Option<Vec<Segment>> {
    let crossing = |cell: Cell| members(units_of[cell.index()] & kind).next();
    let mut seen: UnitSet = 0;
    let mut crossings = units[unit].iter().filter_map(|&cell| crossing(cell));
    crossings.find(|other| {
        let is_repeat = seen & (1 << other) != 0;
        seen |= 1 << other;
        is_repeat
    })?;

    let mut by_other: BTreeMap<Option<usize>, Vec<Cell>> = BTreeMap::new();
    for &cell in &units[unit] {
        by_other.entry(crossing(cell)).or_default().push(cell);
    }
    let segment = |(other, shared): (Option<usize>, Vec<Cell>)| {
        let is_outside = |cell: &Cell| units_of[cell.index()] & (1 << unit) == 0;
        let cells = other.into_iter().flat_map(|other| units[other].iter().copied());
        Segment { shared, beyond: cells.filter(is_outside).collect() }
    };
    Some(by_other.into_iter().map(segment).collect())
}

pub fn members(mut units: UnitSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let unit = (units != 0).then(|| units.trailing_zeros() as usize)?;
        units &= units - 1;
        Some(unit)
    })
}

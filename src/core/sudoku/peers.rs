//! How the cells and units of one shape meet: the general solver's tables.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};

use super::cell::Cell;
use super::constraint::{Network, Origin, Propagator};
use super::units::{UnitKind, Units};
use crate::core::base::budget::Budget;
use crate::core::base::order::Order;

/// One bit for each unit. There are up to 77 of the usual ones, and constraints may add some.
pub type UnitSet = u128;

pub struct Peers {
    pub size: usize,
    /// Each unit's cells.
    pub units: Vec<Vec<Cell>>,
    /// Which of them are boxes or regions.
    pub boxes: Range<usize>,
    /// Each cell's units.
    pub units_of: Vec<UnitSet>,
    /// For each cell, the others that it must differ from.
    pub of_cell: Vec<Vec<Cell>>,
    /// For each unit, each way in which the units of another kind cut it up.
    pub partitions: Vec<Vec<Vec<Segment>>>,
    /// The propagators, in up to 128 bundles that each run as one.
    pub bundles: Vec<Bundle>,
    /// For each cell, a bit for each bundle that it is in.
    pub bundles_of: Vec<u128>,
}

pub struct Bundle {
    pub propagators: Vec<Propagator>,
    pub cost: usize,
    /// Whether it follows from the others, so that nothing is wrong if it is skipped.
    pub is_implied: bool,
    /// Whether its own changes need not wake it.
    pub is_idempotent: bool,
}

/// The cells that a unit shares with one other unit.
pub struct Segment {
    pub shared: Vec<Cell>,
    /// The rest of that other unit. Empty for the cells that no unit of its kind covers.
    pub beyond: Vec<Cell>,
}

impl Peers {
    pub fn new(shape: &Units, network: Option<&Network>, budget: &Budget) -> ControlFlow<(), Self> {
        let size = shape.size();
        budget.spend_essential(4 * size.pow(3))?;
        let (kind_of, mut units): (Vec<UnitKind>, Vec<Vec<Cell>>) =
            shape.iter().map(|unit| (unit.kind, unit.cells.to_vec())).unzip();
        let boxes =
            2 * size..2 * size + kind_of.iter().filter(|&&kind| kind == UnitKind::Box).count();
        let full_sets = network.iter().flat_map(|network| network.full_sets.clone());
        units.extend(full_sets.take(UnitSet::BITS as usize - 1 - kind_of.len()));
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
        let of_cell = match network {
            Some(network) => network.peers.clone(),
            None => units_of.iter().enumerate().map(peers_of).collect(),
        };
        let of_kind = |kind| {
            (0..kind_of.len()).filter(|&u| kind_of[u] == kind).map(|u| 1 << u).sum::<UnitSet>()
        };
        let kinds =
            [UnitKind::Row, UnitKind::Column, UnitKind::Box, UnitKind::Diagonal].map(of_kind);
        let partitions_of = |unit: usize| {
            let others = kinds.iter().filter(|&&kind| kind & (1 << unit) == 0);
            others.filter_map(|&kind| partition(unit, kind, &units, &units_of)).collect()
        };
        let partitions = (0..units.len()).map(partitions_of).collect();
        let (bundles, bundles_of) = bundled(network, size, budget)?;
        ControlFlow::Continue(Self {
            size,
            units,
            boxes,
            units_of,
            of_cell,
            partitions,
            bundles,
            bundles_of,
        })
    }
}

/// The cheapest come first, and so run first.
fn bundled(
    network: Option<&Network>,
    size: usize,
    budget: &Budget,
) -> ControlFlow<(), (Vec<Bundle>, Vec<u128>)> {
    let mut all: Vec<_> = network.iter().flat_map(|it| &it.propagators).collect();
    all.order_by_key(|(propagator, _)| propagator.cost(size));
    let (mut bundles, mut bundles_of) = (Vec::new(), vec![0; size * size]);
    for chunk in all.chunks(all.len().div_ceil(128).max(1)) {
        budget.spend_essential(chunk.iter().map(|(propagator, _)| propagator.bytes() / 4).sum())?;
        for cell in chunk.iter().flat_map(|(propagator, _)| propagator.cells()) {
            bundles_of[cell.index()] |= 1 << bundles.len();
        }
        let cost = chunk.iter().map(|(propagator, _)| propagator.cost(size)).sum();
        bundles.push(Bundle {
            propagators: chunk.iter().map(|(propagator, _)| propagator.clone()).collect(),
            cost,
            is_implied: chunk.iter().all(|(_, origin)| matches!(origin, Origin::Units(_))),
            is_idempotent: matches!(chunk, [(only, _)] if only.is_idempotent(size)),
        });
    }
    ControlFlow::Continue((bundles, bundles_of))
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

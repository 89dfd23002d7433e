//! The units and peers of one shape as sets of cells: the deducer's tables.

use super::cell::{Cell, CellSet};
use super::units::{UnitKind, UnitName, Units};

/// The words in a set of cells: enough for 11×11, and for every size.
pub const SMALL: usize = 2;
pub const LARGE: usize = 10;

/// Whether the cells of a grid of this size fit in sets of [`SMALL`] words.
pub fn is_small(size: usize) -> bool {
    size * size <= 64 * SMALL
}

pub struct Unit<const W: usize> {
    /// Its place among the [`Geometry`]'s units.
    pub id: usize,
    pub name: UnitName,
    pub cells: Vec<Cell>,
    pub set: CellSet<W>,
}

pub struct Geometry<const W: usize> {
    pub size: usize,
    /// Boxes, columns, rows and diagonals: the order in which a person finds things most easily.
    pub units: Vec<Unit<W>>,
    /// Each cell's units: its box, row, column and diagonals.
    units_of: Vec<Vec<u8>>,
    peers: Vec<CellSet<W>>,
    /// Whether cells may see each other without sharing a unit.
    pub has_more_peers: bool,
    /// Whether any two units share more than a cell, as no two of a Latin square do.
    pub has_overlaps: bool,
}

impl<const W: usize> Geometry<W> {
    /// `all_peers` is empty, or has those that constraints add as well.
    pub fn new(shape: &Units, all_peers: &[Vec<Cell>]) -> Self {
        use UnitKind::{Box, Column, Diagonal, Row};
        let (size, mut units) = (shape.size(), Vec::new());
        for kind in [Box, Column, Row, Diagonal] {
            for unit in shape.iter().filter(|unit| unit.kind == kind) {
                let (name, set) =
                    (UnitName { kind, index: unit.index }, unit.cells.iter().copied().collect());
                units.push(Unit { id: units.len(), name, cells: unit.cells.to_vec(), set });
            }
        }
        let (mut units_of, mut peers) =
            (vec![Vec::new(); size * size], vec![CellSet::EMPTY; size * size]);
        for kind in [Box, Row, Column, Diagonal] {
            for unit in units.iter().filter(|unit| unit.name.kind == kind) {
                for &cell in &unit.cells {
                    units_of[cell.index()].push(unit.id as u8);
                    peers[cell.index()] |= unit.set - CellSet::of(cell);
                }
            }
        }
        for (peers, all) in peers.iter_mut().zip(all_peers) {
            *peers = all.iter().copied().collect();
        }
        let has_overlaps = units.iter().any(|unit| unit.name.kind == Box);
        Self { size, units, units_of, peers, has_more_peers: !all_peers.is_empty(), has_overlaps }
    }

    #[inline]
    pub fn units_of(&self, cell: Cell) -> impl Iterator<Item = &Unit<W>> + Clone {
        self.unit_ids_of(cell).iter().map(|&id| &self.units[usize::from(id)])
    }

    #[inline]
    pub fn unit_ids_of(&self, cell: Cell) -> &[u8] {
        &self.units_of[cell.index()]
    }

    /// The units that hold all of `cells`, of which there is at least one.
    #[inline]
    pub fn units_around(&self, cells: CellSet<W>) -> impl Iterator<Item = &Unit<W>> + Clone {
        self.units_of(cells.first().unwrap_or_default())
            .filter(move |unit| cells.is_within(unit.set))
    }

    pub fn unit(&self, name: UnitName) -> &Unit<W> {
        let first = self.units.iter().position(|unit| unit.name.kind == name.kind);
        &self.units[first.unwrap_or(0) + name.index]
    }

    /// The other cells that must differ from `cell`. It is said to see them.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet<W> {
        self.peers[cell.index()]
    }

    /// The cells that see every one of `cells`, or none if that is empty.
    #[inline]
    pub fn seeing_all(&self, cells: CellSet<W>) -> CellSet<W> {
        cells.iter().map(|cell| self.peers(cell)).reduce(|a, b| a & b).unwrap_or(CellSet::EMPTY)
    }
}

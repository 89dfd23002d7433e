//! The units of a sudoku: the sets of cells that must each hold every digit once.

use super::cell::Cell;
use super::digit::{MAX_SIZE, MIN_SIZE};
use crate::core::base::order::Order;

/// Why a sudoku cannot have the shape that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeFault {
    /// The size is past the limits, or is not that of the regions.
    Size(usize),
    /// This size is a prime, so it has no usual boxes.
    NoBoxes(usize),
    BoxHeight {
        size: usize,
        height: usize,
    },
    RegionSize {
        region: usize,
        cells: usize,
        size: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Boxes {
    /// As near to square as the size allows, and no taller than wide.
    Usual,
    /// Of this height. Boxes of one row, or of one column, leave a Latin square.
    Height(usize),
    Jigsaw(Regions),
}

impl Boxes {
    /// The height of the boxes in a grid of this size. A jigsaw has none.
    pub fn height(&self, size: usize) -> Result<Option<usize>, ShapeFault> {
        match *self {
            _ if !(MIN_SIZE..=MAX_SIZE).contains(&size) => Err(ShapeFault::Size(size)),
            Self::Usual => {
                let height = (2..=size.isqrt()).rev().find(|&height| size.is_multiple_of(height));
                height.map(Some).ok_or(ShapeFault::NoBoxes(size))
            }
            Self::Height(height) if size.is_multiple_of(height) => Ok(Some(height)),
            Self::Height(height) => Err(ShapeFault::BoxHeight { size, height }),
            Self::Jigsaw(ref regions) if regions.size() == size => Ok(None),
            Self::Jigsaw(_) => Err(ShapeFault::Size(size)),
        }
    }
}

/// Each cell's region, from 0, in reading order. Every region has as many cells as a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions(Vec<u8>);

impl Regions {
    pub fn new(regions: Vec<u8>) -> Result<Self, ShapeFault> {
        let size = regions.len().isqrt();
        if size * size != regions.len() || !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            return Err(ShapeFault::Size(size));
        }
        for region in 0..size {
            let cells = regions.iter().filter(|&&other| usize::from(other) == region).count();
            if cells != size {
                return Err(ShapeFault::RegionSize { region, cells, size });
            }
        }
        Ok(Self(regions))
    }

    pub fn of_cells(&self) -> &[u8] {
        &self.0
    }

    pub fn size(&self) -> usize {
        self.0.len().isqrt()
    }
}

/// A jigsaw's region is a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitKind {
    Row,
    Column,
    Box,
    Diagonal,
}

#[derive(Clone, Copy)]
pub struct Unit<'a> {
    pub kind: UnitKind,
    /// Its number among the units of its kind.
    pub index: usize,
    /// In reading order.
    pub cells: &'a [Cell],
}

/// Such as row 3, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnitName {
    pub kind: UnitKind,
    pub index: usize,
}

/// The units of one shape: rows, columns, any boxes, any diagonals.
#[derive(Clone)]
pub struct Units {
    size: usize,
    /// `size` cells for each unit.
    cells: Vec<Cell>,
    has_boxes: bool,
}

impl Units {
    pub fn new(size: usize, boxes: &Boxes, diagonals: bool) -> Result<Self, ShapeFault> {
        let height = boxes.height(size)?;
        let at = |row: usize, col: usize| Cell::new(row * size + col);
        let mut cells = Vec::with_capacity((3 * size + 2) * size);
        cells.extend(Cell::all(size));
        for col in 0..size {
            cells.extend((0..size).map(|row| at(row, col)));
        }
        if let Boxes::Jigsaw(Regions(regions)) = boxes {
            cells.extend(Cell::all(size));
            cells[2 * size * size..].order_by_key(|cell| regions[cell.index()]);
        }
        // A box that is a whole row or column would only repeat that unit's violations.
        if let Some(height) = height.filter(|&height| height != 1 && height != size) {
            let width = size / height;
            for index in 0..size {
                let (top, left) = (index / height * height, index % height * width);
                for row in top..top + height {
                    cells.extend((left..left + width).map(|col| at(row, col)));
                }
            }
        }
        let has_boxes = cells.len() > 2 * size * size;
        if diagonals {
            cells.extend((0..size).map(|row| at(row, row)));
            cells.extend((0..size).map(|row| at(row, size - 1 - row)));
        }
        Ok(Self { size, cells, has_boxes })
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn iter(&self) -> impl Iterator<Item = Unit<'_>> {
        let third = if self.has_boxes { UnitKind::Box } else { UnitKind::Diagonal };
        let kinds = [UnitKind::Row, UnitKind::Column, third, UnitKind::Diagonal];
        kinds.into_iter().zip(self.cells.chunks(self.size * self.size)).flat_map(|(kind, cells)| {
            cells.chunks(self.size).enumerate().map(move |(index, cells)| Unit {
                kind,
                index,
                cells,
            })
        })
    }
}

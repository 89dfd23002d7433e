//! The units of a sudoku: the sets of cells that must each hold every value once.

use std::sync::{LazyLock, OnceLock};

use serde::Serialize;
use utoipa::ToSchema;

use super::solve::Layout;
use crate::core::error::{Error, Result};

pub enum Boxes {
    /// As near to square as the size allows, and no taller than wide.
    Usual,
    Rows(usize),
    /// Each cell's region.
    Regions(Vec<u8>),
}

/// A rule of sudoku. A jigsaw's region is a `box`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = SudokuRule)]
pub enum Rule {
    Row,
    Column,
    Box,
    Diagonal,
    Range,
    Given,
}

pub struct Unit<'a> {
    pub rule: Rule,
    pub index: usize,
    /// In reading order.
    pub cells: &'a [u16],
}

pub struct Shape {
    pub size: usize,
    /// 9×9 with 3×3 boxes and no other unit.
    pub is_classic: bool,
    /// `size` cells for each unit: rows, columns, any boxes, any diagonals.
    cells: Vec<u16>,
    has_boxes: bool,
    layout: OnceLock<Layout>,
}

impl Shape {
    pub fn new(size: usize, boxes: &Boxes, diagonals: bool) -> Result<Self> {
        let side = size as u16;
        let mut cells = Vec::with_capacity((3 * size + 2) * size);
        cells.extend(0..side * side);
        for col in 0..side {
            cells.extend((0..side).map(|row| row * side + col));
        }
        let mut box_rows = None;
        match boxes {
            Boxes::Usual => box_rows = Some(usual_box_rows(size)?),
            Boxes::Rows(rows) if size.is_multiple_of(*rows) => box_rows = Some(*rows),
            Boxes::Rows(rows) => {
                let why = format_args!("box_rows must divide the size {size}, and {rows} does not");
                return Err(Error::option(why));
            }
            Boxes::Regions(regions) => {
                let mut by_region: Vec<u16> = (0..side * side).collect();
                by_region.sort_by_key(|&cell| regions[usize::from(cell)]);
                cells.extend(by_region);
            }
        }
        // A box that is a whole row or column would only repeat that unit's violations.
        if let Some(rows) = box_rows.filter(|&rows| rows != 1 && rows != size) {
            push_boxes(&mut cells, rows as u16, side / rows as u16);
        }
        let has_boxes = cells.len() > 2 * size * size;
        if diagonals {
            cells.extend((0..side).map(|row| row * side + row));
            cells.extend((0..side).map(|row| row * side + side - 1 - row));
        }
        let is_classic = size == 9 && box_rows == Some(3) && !diagonals;
        Ok(Self { size, is_classic, cells, has_boxes, layout: OnceLock::new() })
    }

    /// The usual 9×9, built once.
    pub fn classic() -> &'static Self {
        static CLASSIC: LazyLock<Shape> =
            LazyLock::new(|| Shape::new(9, &Boxes::Usual, false).expect("9×9 has boxes"));
        &CLASSIC
    }

    pub fn units(&self) -> impl Iterator<Item = Unit<'_>> {
        let third = if self.has_boxes { Rule::Box } else { Rule::Diagonal };
        let families = self.cells.chunks(self.size * self.size);
        [Rule::Row, Rule::Column, third, Rule::Diagonal].into_iter().zip(families).flat_map(
            |(rule, family)| {
                let units = family.chunks(self.size).enumerate();
                units.map(move |(index, cells)| Unit { rule, index, cells })
            },
        )
    }

    /// The general solver's tables, built once for all the grids of a request.
    pub fn layout(&self) -> &Layout {
        self.layout.get_or_init(|| Layout::new(self))
    }
}

fn usual_box_rows(size: usize) -> Result<usize> {
    (2..=size.isqrt()).rev().find(|&rows| size.is_multiple_of(rows)).ok_or_else(|| {
        Error::grid(format_args!(
            "a {size}×{size} grid has no rectangular boxes: \
             give regions, or box_rows=1 for a Latin square"
        ))
    })
}

fn push_boxes(cells: &mut Vec<u16>, height: u16, width: u16) {
    let side = height * width;
    for top in (0..side).step_by(height.into()) {
        for left in (0..side).step_by(width.into()) {
            for row in top..top + height {
                cells.extend(row * side + left..row * side + left + width);
            }
        }
    }
}

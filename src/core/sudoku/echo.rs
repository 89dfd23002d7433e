//! A sudoku as it was read, for callers who sent text and want to draw it.

use serde::Serialize;
use utoipa::ToSchema;

use super::grid::Grid;
use super::shape::{Rule, Shape};
use crate::core::number::{Exact, WireInteger};

/// The grid as it was read.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = SudokuEcho)]
pub struct Echo {
    /// The numbers, row by row, with 0 for a blank.
    #[schema(value_type = Vec<Vec<WireInteger>>)]
    grid: Vec<Vec<Exact>>,
    /// The `index` of each cell's box, or `null` for a Latin square.
    #[schema(required)]
    boxes: Option<Vec<Vec<usize>>>,
}

impl Echo {
    pub fn new(grid: &Grid, shape: &Shape) -> Self {
        let size = grid.size;
        let mut cells: Vec<Exact> =
            grid.values.iter().map(|&value| i64::from(value).into()).collect();
        for (cell, stray) in &grid.strays {
            cells[*cell] = stray.clone();
        }
        let mut boxes = None;
        for unit in shape.units().filter(|unit| unit.rule == Rule::Box) {
            let boxes = boxes.get_or_insert_with(|| vec![vec![0; size]; size]);
            for cell in unit.cells.iter().map(|&cell| usize::from(cell)) {
                boxes[cell / size][cell % size] = unit.index;
            }
        }
        Self { grid: cells.chunks(size).map(<[_]>::to_vec).collect(), boxes }
    }
}

//! The size of a sudoku, from its number of rows or of cells.

use crate::core::sudoku::{MAX_SIZE, MIN_SIZE};
use crate::read::fault::{Cause, Result};
use crate::read::place::Place;

pub fn of_rows(rows: usize, place: Place) -> Result<usize> {
    match rows {
        MIN_SIZE..=MAX_SIZE => Ok(rows),
        0..MIN_SIZE => Err(place.fault(Cause::TooFewRows(rows))),
        _ => Err(place.fault(Cause::TooManyRows)),
    }
}

/// The size of a puzzle that has so many `cells` in all.
pub fn of_cells(cells: usize, wanted: Option<usize>, place: Place) -> Result<usize> {
    let size = wanted.unwrap_or(nearest_side(cells));
    if size * size == cells { Ok(size) } else { Err(place.fault(Cause::CellCount { cells, size })) }
}

pub fn nearest_side(cells: usize) -> usize {
    (cells + cells.isqrt()).isqrt().clamp(MIN_SIZE, MAX_SIZE)
}

//! A sudoku as a JSON list of cells, or of rows of cells.

use super::alphabet::Alphabet;
use super::{cells, size};
use crate::core::sudoku::{Grid, MAX_SIZE};
use crate::read::decoration::Leftover;
use crate::read::fault::{Cause, Result};
use crate::read::json::{self, Json};
use crate::read::outline::MAX_TITLES;
use crate::read::place::Place;
use crate::read::reading::Reading;
use crate::read::rows::{Row, Rows};

pub fn flat_list(
    list: &str,
    place: Place,
    wanted: Option<usize>,
    alphabet: &Alphabet,
) -> Result<Grid> {
    let size = size::of_cells(json::items(list).count(), wanted, place)?;
    let mut cells = cells::Builder::new(size, alphabet, place)?;
    cells.push_list(list, place)?;
    cells.finish()
}

pub fn listed_rows(
    rows: Rows,
    place: Place,
    wanted: Option<usize>,
    alphabet: &Alphabet,
    reading: &Reading,
) -> Result<Grid> {
    for row in rows.clone().take(MAX_TITLES) {
        if let Some(Row::Line(line)) = row.ok().filter(|row| !row.has_content()) {
            reading.check(&line.text, Leftover::Remark, line.place)?;
        }
    }
    let rows = rows.with_content().take(MAX_SIZE + 1).collect::<Result<Vec<_>>>()?;
    if let Some(Row::Cells(first, _)) = rows.first() {
        let is_flat_grid =
            rows.len() <= MAX_SIZE && first.len() > 2 * 81 && json::items(first).count() == 81;
        let is_row = |item| matches!(item, Json::List(_));
        if json::items(first).next().is_some_and(is_row) || is_flat_grid {
            return Err(place.fault(Cause::SeveralGrids));
        }
    }
    let size = wanted.map_or_else(|| size::of_rows(rows.len(), place), Ok)?;
    if rows.len() != size {
        return Err(place.fault(Cause::RowCount { found: rows.len(), size }));
    }
    let mut cells = cells::Builder::new(size, alphabet, place)?;
    for row in &rows {
        match row {
            Row::Cells(list, place) => cells.push_listed_row(list, *place)?,
            Row::Line(line) => cells.push_row(line, 0)?,
        }
    }
    cells.finish()
}

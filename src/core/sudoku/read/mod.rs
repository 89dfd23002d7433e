//! Sudokus in the forms that people keep them in.
//!
//! JSON lists of cells are read directly. Text goes through three steps: [`kind`] says what each
//! line is, [`split`] groups the lines into grids, and [`cells`] reads each grid.

mod blocks;
mod cells;
mod cut;
mod kind;
mod regions;
mod size;
mod split;

pub use cut::is_bar;
pub use regions::regions;
pub use split::Entries;

use super::grid::{Grid, MAX_SIZE};
use super::rules::Rules;
use crate::core::error::{Error, Many, Result};
use crate::core::grid::{Place, Row, Rows, with_line_break_hint};
use crate::core::request::Source;
use crate::core::request::json::{self, Json};

const MAX_GRIDS: usize = 100_000;

pub fn single(source: &Source, rules: &Rules) -> Result<Grid> {
    one(source, rules).map_err(|error| with_line_break_hint(error, source))
}

pub fn batch<'a>(source: &'a Source, rules: &Rules) -> Result<Entries<'a>> {
    let Json::List(list) = source.value else {
        let size = rules.batch_size();
        return split::text(Rows::new(source)?, size, &rules.alphabet, split::Goal::Batch);
    };
    let mut entries = Entries::default();
    for (index, value) in json::items(list).enumerate() {
        entries.push_json(Source { value, place: source.place.entry(index) })?;
    }
    Ok(entries)
}

fn one(source: &Source, rules: &Rules) -> Result<Grid> {
    match &source.value {
        Json::Text(text) => {
            if let Some(grid) = cells::plain_line(text.trim(), rules.size, &rules.alphabet) {
                return Ok(grid);
            }
        }
        Json::List(list) => {
            if let Some(grid) = cells::plain_rows(list, rules.size, &rules.alphabet) {
                return Ok(grid);
            }
            // Past a sudoku's number of cells, the list is refused whatever else it holds.
            let items = json::items(list).take(MAX_SIZE * MAX_SIZE + 1);
            if items.clone().any(|item| matches!(item, Json::List(_))) {
                return listed_rows(source, rules);
            }
            let is_line =
                |item: &Json| matches!(item, Json::Text(t) if t.trim().chars().nth(3).is_some());
            if !items.clone().any(|item| is_line(&item)) {
                return flat_list(list, source.place, rules);
            }
        }
        _ => {}
    }
    let rows = Rows::new(source)?;
    let size =
        rules.size.map_or_else(|| size::infer(rows.clone(), source.place, &rules.alphabet), Ok)?;
    let entries = split::text(rows, size, &rules.alphabet, split::Goal::Single)?;
    match entries.len() {
        0 => Err(source.place.error("there is no grid")),
        1 => entries.grid(0, rules),
        count => {
            let mut faults = (0..count).filter_map(|index| entries.grid(index, rules).err());
            match (faults.next(), count - 1 - faults.count().min(count - 1)) {
                // One grid and some damage, such as a line of text below it.
                (Some(fault), 0 | 1) => Err(Error::grid(format_args!("{fault}. {USE_BATCH}"))),
                _ => Err(several(source.place)),
            }
        }
    }
}

const USE_BATCH: &str = "Several grids go to /sudoku/validate/batch or /sudoku/solutions/batch";

fn several(place: Place) -> Error {
    place.error(format_args!("there is more than one grid. {USE_BATCH}"))
}

fn flat_list(list: &str, place: Place, rules: &Rules) -> Result<Grid> {
    let size = size::of_cells(json::items(list).count(), rules.size, place)?;
    let mut cells = cells::Builder::new(size, &rules.alphabet)?;
    cells.push_list(list, place)?;
    cells.finish(place)
}

fn listed_rows(source: &Source, rules: &Rules) -> Result<Grid> {
    let rows = Rows::new(source)?.with_content().take(MAX_SIZE + 1).collect::<Result<Vec<_>>>()?;
    if let Some(Row::Cells(first, _)) = rows.first() {
        let is_flat_grid =
            rows.len() <= MAX_SIZE && first.len() > 2 * 81 && json::items(first).count() == 81;
        let is_row = |item| matches!(item, Json::List(_));
        if json::items(first).next().is_some_and(is_row) || is_flat_grid {
            return Err(several(source.place));
        }
    }
    let size = rules.size.map_or_else(|| size::of_rows(rows.len(), source.place), Ok)?;
    if rows.len() != size {
        let more = if rows.len() > MAX_SIZE { " or more" } else { "" };
        let why = format_args!("there are {}{more}, not {size}", Many(rows.len(), "row"));
        return Err(source.place.error(why));
    }
    let mut cells = cells::Builder::new(size, &rules.alphabet)?;
    for row in &rows {
        match row {
            Row::Cells(list, place) => cells.push_listed_row(list, *place)?,
            Row::Line(line) => cells.push_row(line, 0)?,
        }
    }
    cells.finish(source.place)
}

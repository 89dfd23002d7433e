//! A jigsaw's grid of region numbers.

use super::cell_split::CellSplit;
use super::size;
use crate::core::base::budget::Budget;
use crate::core::base::number::Exact;
use crate::core::sudoku::{MAX_SIZE, Regions};
use crate::read::fault::{Cause, CellFault, Result};
use crate::read::json::{self, Json};
use crate::read::place::Place;
use crate::read::rows::{Row, Rows};
use crate::read::source::Source;

const MAX_CELLS_MEASURED: usize = MAX_SIZE * MAX_SIZE + 1;

pub fn read_regions(source: &Source, budget: &Budget) -> Result<Regions> {
    let is_number = |item| matches!(item, Json::Number(_));
    let rows = match source.value {
        Json::List(list) if json::items(list).next().is_some_and(is_number) => {
            vec![Row::Cells(list, source.place)]
        }
        _ => Rows::new(source, budget)?.with_content().take(MAX_SIZE + 1).collect::<Result<_>>()?,
    };
    let size = (rows.len() != 1).then(|| size::of_rows(rows.len(), source.place)).transpose()?;
    let mut regions = Vec::new();
    for row in &rows {
        let (numbers, place) = numbers(row, size)?;
        if let Some(size) = size.filter(|&size| size != numbers.len()) {
            return Err(place.fault(Cause::RegionRowWidth { cells: numbers.len(), size }));
        }
        regions.extend(numbers);
    }
    size::of_cells(regions.len(), size, source.place)?;
    Regions::new(regions).map_err(|fault| source.place.fault(Cause::Shape(fault)))
}

fn numbers(row: &Row, size: Option<usize>) -> Result<(Vec<u8>, Place)> {
    let (cells, place): (Vec<Json>, _) = match row {
        Row::Cells(list, place) => (json::items(list).take(MAX_CELLS_MEASURED).collect(), *place),
        Row::Line(line) => {
            let is_run = CellSplit::Characters.width(&line.text).is_some();
            let usual = if is_run { CellSplit::Characters } else { CellSplit::Groups };
            let split = size.and_then(|size| CellSplit::fitting(&line.text, size)).unwrap_or(usual);
            (
                split
                    .cells(&line.text)
                    .take(MAX_CELLS_MEASURED)
                    .map(|text| Json::Text(text.into()))
                    .collect(),
                line.place,
            )
        }
    };
    let number = |(index, cell): (usize, &Json)| {
        let text = match cell {
            Json::Number(text) => text,
            Json::Text(text) => text.trim(),
            _ => "",
        };
        let number = Exact::parse_whole(text).ok().and_then(|n| u8::try_from(n.to_integer()?).ok());
        number.ok_or_else(|| place.cell_fault(index, cell, CellFault::NotARegion))
    };
    Ok((cells.iter().enumerate().map(number).collect::<Result<_>>()?, place))
}

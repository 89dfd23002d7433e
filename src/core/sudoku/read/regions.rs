//! The option `regions`: a jigsaw's grid of region numbers.

use super::cut::Cut;
use super::size;
use crate::core::error::{Many, Result};
use crate::core::grid::{Place, Row, Rows};
use crate::core::number::Exact;
use crate::core::request::Source;
use crate::core::request::json::{self, Json};
use crate::core::sudoku::grid::MAX_SIZE;

const MOST: usize = MAX_SIZE * MAX_SIZE + 1;

/// Each cell's region, in reading order. Every region has a row's number of cells.
pub fn regions(source: &Source) -> Result<Vec<u8>> {
    let is_number = |item| matches!(item, Json::Number(_));
    let rows = match source.value {
        Json::List(list) if json::items(list).next().is_some_and(is_number) => {
            vec![Row::Cells(list, source.place)]
        }
        _ => Rows::new(source)?.with_content().take(MAX_SIZE + 1).collect::<Result<_>>()?,
    };
    let size = (rows.len() != 1).then(|| size::of_rows(rows.len(), source.place)).transpose()?;
    let mut regions = Vec::new();
    for row in &rows {
        let (numbers, place) = numbers(row, size)?;
        if let Some(size) = size.filter(|&size| size != numbers.len()) {
            let why = format_args!("the row has {}, not {size}", Many(numbers.len(), "cell"));
            return Err(place.error(why));
        }
        regions.extend(numbers);
    }
    let size = size::of_cells(regions.len(), size, source.place)?;
    for region in 0..size as u8 {
        let cells = regions.iter().filter(|&&other| other == region).count();
        if cells != size {
            return Err(source.place.error(format_args!(
                "region {region} has {}; each of the regions 0 to {} needs {size}",
                Many(cells, "cell"),
                size - 1
            )));
        }
    }
    Ok(regions)
}

fn numbers(row: &Row, size: Option<usize>) -> Result<(Vec<u8>, Place)> {
    let (cells, place): (Vec<Json>, _) = match row {
        Row::Cells(list, place) => (json::items(list).take(MOST).collect(), *place),
        Row::Line(line) => {
            let is_run = Cut::Characters.width(&line.text).is_some();
            let usual = if is_run { Cut::Characters } else { Cut::Groups };
            let cut = size.and_then(|size| Cut::fitting(&line.text, size)).unwrap_or(usual);
            (
                cut.cells(&line.text).take(MOST).map(|text| Json::Text(text.into())).collect(),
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
        number.ok_or_else(|| place.cell(index).error(format_args!("{cell} is no region number")))
    };
    Ok((cells.iter().enumerate().map(number).collect::<Result<_>>()?, place))
}

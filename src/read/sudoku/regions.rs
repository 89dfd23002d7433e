//! A jigsaw's grid of region numbers or letters.

use std::fmt::{self, Display};

use super::cell_split::CellSplit;
use super::size;
use crate::core::base::budget::Budget;
use crate::core::base::number::Exact;
use crate::core::base::order::distinct;
use crate::core::sudoku::{MAX_SIZE, Regions, ShapeFault};
use crate::read::drawing::is_border;
use crate::read::fault::{Cause, CellFault, Excerpt, Result};
use crate::read::json::{self, Json};
use crate::read::place::Place;
use crate::read::reading::Reading;
use crate::read::rows::{Row, Rows};
use crate::read::rule_words::Vocabulary;
use crate::read::source::Source;
use crate::read::unwrap::unwrap;

const MAX_CELLS_MEASURED: usize = MAX_SIZE * MAX_SIZE + 1;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Name {
    Number(u8),
    Letter(char),
}

impl Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Letter(letter) => letter.fmt(f),
        }
    }
}

pub fn read_regions(source: &Source, budget: &Budget) -> Result<Regions> {
    let vocabulary = Vocabulary::new(&[], Vec::new());
    let unwrapped = unwrap(source, &Reading::new(&vocabulary, budget), &|_| Ok(None))?;
    let source = &unwrapped.source();
    let is_name = |item: Json| {
        matches!(&item, Json::Text(name) if name.len() <= 2) || matches!(item, Json::Number(_))
    };
    let is_drawn = |row: &Result<Row>| matches!(row, Ok(Row::Line(line)) if is_border(&line.text));
    let rows = match source.value {
        Json::List(list) if json::items(list).next().is_some_and(is_name) => {
            vec![Row::Cells(list, source.place)]
        }
        _ => Rows::new(source, budget)?
            .with_content()
            .filter(|row| !is_drawn(row))
            .take(MAX_SIZE + 1)
            .collect::<Result<_>>()?,
    };
    let size = (rows.len() != 1).then(|| size::of_rows(rows.len(), source.place)).transpose()?;
    let mut regions = Vec::new();
    for row in &rows {
        let (names, place) = names_in(row, size)?;
        if let Some(size) = size.filter(|&size| size != names.len()) {
            return Err(place.fault(Cause::RegionRowWidth { cells: names.len(), size }));
        }
        regions.extend(names);
    }
    size::of_cells(regions.len(), size, source.place)?;
    // Regions are numbered from 0, in the order of their names.
    let names = distinct(regions.iter().copied());
    let numbered =
        regions.iter().map(|name| names.partition_point(|other| other < name).min(MAX_SIZE) as u8);
    Regions::new(numbered.collect()).map_err(|fault| {
        source.place.fault(match fault {
            ShapeFault::RegionSize { region, cells, size } if region < names.len() => {
                Cause::RegionSize { name: Excerpt::new(&names[region].to_string()), cells, size }
            }
            other => Cause::Shape(other),
        })
    })
}

fn names_in(row: &Row, size: Option<usize>) -> Result<(Vec<Name>, Place)> {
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
        let letter = text.parse().ok().filter(char::is_ascii_alphabetic);
        let name = number
            .map(Name::Number)
            .or(letter.map(|letter| Name::Letter(letter.to_ascii_uppercase())));
        name.ok_or_else(|| place.cell_fault(index, cell, CellFault::NotARegion))
    };
    Ok((cells.iter().enumerate().map(number).collect::<Result<_>>()?, place))
}

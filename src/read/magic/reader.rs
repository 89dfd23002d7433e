//! Telling the rows of a grid of integers from what stands around them.

use super::cells::RowCollector;
use crate::core::base::budget::Budget;
use crate::core::base::number::{Exact, NumberError};
use crate::core::magic::Grid;
use crate::read::fault::{Cause, Result};
use crate::read::json::Json;
use crate::read::line::TextLine;
use crate::read::place::Place;
use crate::read::reader::GridReader;
use crate::read::rows::{Row, Rows};
use crate::read::source::Source;
use crate::read::title::{MAX_TITLES, check_titles, is_title};

pub struct IntegerGridReader;

impl GridReader for IntegerGridReader {
    type Grid = Grid;

    fn read(&self, source: &Source, budget: &Budget) -> Result<Grid> {
        read(source, budget)
    }
}

fn read(source: &Source, budget: &Budget) -> Result<Grid> {
    let all = Rows::new(source, budget)?.with_content();
    let is_above =
        |row: &Result<Row>| matches!(row, Ok(Row::Line(line)) if is_title(line, None, is_number));
    let above = all.clone().take(MAX_TITLES + 1).take_while(is_above).count();
    check_titles(above, source.place)?;
    let mut rows = all.clone().skip(above);
    let size_line = stated_size(rows.clone());
    if size_line.is_some() {
        rows.next();
    }
    let mut reader = RowCollector::new(rows.clone());
    let mut padding = None;
    for row in rows {
        match (row?, padding) {
            (Row::Line(line), _) if line.is_padding() => {
                padding = padding.or(Some(line.place).filter(|_| reader.rows > 0));
            }
            (_, Some(place)) => {
                return Err(place.fault(Cause::EmptyRowInside));
            }
            (Row::Line(line), None) => reader.push_line(&line)?,
            (Row::Cells(list, place), None) => reader.push_list(list, place)?,
        }
    }
    let width = (reader.rows > 0).then_some(reader.cols + reader.margins.0 + reader.margins.1);
    for row in all.take(above) {
        let Row::Line(line) = row? else { continue };
        if !line.is_padding() && (width.is_none() || !is_title(&line, width, is_number)) {
            RowCollector::new(std::iter::empty()).push_line(&line)?;
        }
    }
    let (rows, cols) = (reader.rows, reader.cols);
    match size_line {
        _ if rows * cols == 0 => Err(source.place.fault(Cause::NoGrid)),
        Some((a, b, place)) if (a, b) != (rows, cols) && (b, a) != (rows, cols) => {
            Err(place.fault(Cause::WrongSizeLine { rows, cols }))
        }
        _ if matches!(source.value, Json::Text(_)) && (rows == 1 || cols == 1) => {
            Err(source.place.fault(Cause::SeparatorsLost { rows, cols }))
        }
        _ => reader.finish(source.place),
    }
}

fn is_number(field: &str) -> bool {
    Exact::parse_decimal(field) != Err(NumberError::NotANumber)
}

/// The size on a first line of one or two numbers that is shorter than the row below it. Such a
/// line above rows of two is a size only if it says exactly that.
fn stated_size<'a>(
    mut rows: impl Iterator<Item = Result<Row<'a>>> + Clone,
) -> Option<(usize, usize, Place)> {
    let Ok(Row::Line(first)) = rows.next()? else { return None };
    let parts = first
        .fields()
        .flat_map(|field| field.split(['x', 'X', '×']))
        .filter(|part| !part.is_empty());
    let numbers: Vec<usize> = parts.take(3).map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let rows = rows.filter(|row| !matches!(row, Ok(Row::Line(line)) if line.is_padding()));
    let Ok(Row::Line(second)) = rows.clone().next()? else { return None };
    let filled = |line: &TextLine| line.fields().filter(|field| !field.is_empty()).take(3).count();
    let is_shorter = filled(&first) < filled(&second) || first.text.contains(['x', 'X', '×']);
    match numbers[..] {
        [side] if is_shorter => Some((side, side, first.place)),
        [height, width]
            if is_shorter || width == 2 && filled(&second) == 2 && rows.count() == height =>
        {
            Some((height, width, first.place))
        }
        _ => None,
    }
}

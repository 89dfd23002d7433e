//! Telling the rows of a grid of integers from what stands around them.

use super::cells::RowCollector;
use super::fields::{TIMES, stated_numbers};
use super::parting::{GridParting, second_grid_or};
use super::seams::{Seams, Spacing, TALL, spaced};
use crate::core::base::budget::Budget;
use crate::core::base::number::{Exact, NumberError};
use crate::core::magic::Grid;
use crate::read::blocks::{self, Block};
use crate::read::fault::{Cause, Result};
use crate::read::json::Json;
use crate::read::line::TextLine;
use crate::read::place::Place;
use crate::read::reader::{BatchReader, GridReader};
use crate::read::rows::{Row, Rows};
use crate::read::source::Source;
use crate::read::title::{check_titles, is_title};
use crate::read::unwrap::resembles_header;

pub struct IntegerGridReader;

impl GridReader for IntegerGridReader {
    type Grid = Grid;

    fn read_bare(&self, source: &Source, budget: &Budget) -> Result<Grid> {
        let read = |source: &Source| Self::read_one(source, budget);
        read(source).map_err(|fault| second_grid_or(fault, source, false, budget, read))
    }
}

impl BatchReader for IntegerGridReader {
    type Piece<'a> = Block<'a>;

    fn split<'a>(&self, rows: Rows<'a>) -> Result<Vec<(Place, Block<'a>)>> {
        blocks::split(rows.clone(), GridParting::new(rows, false))
    }

    fn read_piece(&self, _: Place, block: &Block, budget: &Budget) -> Result<Grid> {
        self.read(&block.source(), budget)
    }
}

impl IntegerGridReader {
    pub(super) fn read_one(source: &Source, budget: &Budget) -> Result<Grid> {
        let mut rows = spaced(Rows::new(source, budget)?).peekable();
        let is_above = |(_, row): &(_, Result<Row>)| matches!(row, Ok(Row::Line(line)) if is_title(line, None, is_number));
        let mut titles = Vec::new();
        while let Some((_, Ok(Row::Line(line)))) = rows.next_if(is_above) {
            check_titles(titles.len() + 1, line.place)?;
            titles.push(line);
        }
        let size_line = stated_size(rows.clone().map(|(_, row)| row));
        if size_line.is_some() {
            rows.next();
        }
        let (mut cells, seams) = collect(rows)?;
        check_were_titles(&titles, &cells)?;
        let (rows, cols) = (cells.rows, cells.cols);
        if let Some(header) = titles.iter().rfind(|title| resembles_header(&title.text))
            && cells.first_column_counts_up()
        {
            return Err(header.place.fault(Cause::LabelsOrColumn));
        }
        match (size_line, seams.second_grid(cols)) {
            _ if rows * cols == 0 => Err(source.place.fault(Cause::NoGrid)),
            (Some((a, b, _)), _) if (a, b) == (rows, cols) || (b, a) == (rows, cols) => Ok(()),
            (_, Some(second)) => Err(second.fault(Cause::SecondGrid)),
            (Some((.., place)), _) => Err(place.fault(Cause::WrongSizeLine { rows, cols })),
            (None, None) => Ok(()),
        }?;
        if matches!(source.value, Json::Text(_)) && (rows == 1 || cols == 1) {
            return Err(source.place.fault(Cause::SeparatorsLost { rows, cols }));
        }
        cells.finish(source.place)
    }
}

fn collect<'a>(
    mut rows: impl Iterator<Item = (Spacing, Result<Row<'a>>)> + Clone,
) -> Result<(RowCollector, Seams)> {
    let mut cells = RowCollector::new(rows.clone().map(|(_, row)| row));
    let (mut seams, mut padding) = (Seams::default(), None);
    while let Some((above, row)) = rows.next() {
        let place = match (row?, padding) {
            (Row::Line(line), _) if line.is_padding() => {
                padding = padding.or(Some(line.place).filter(|_| cells.rows > 0));
                continue;
            }
            (_, Some(place)) => return Err(place.fault(Cause::EmptyRowInside)),
            (Row::Cells(list, place), None) => cells.push_list(list, place).map(|()| place)?,
            (Row::Line(line), None) => {
                if let Err(fault) = cells.push_line(&line) {
                    let is_heading =
                        cells.rows >= TALL && is_title(&line, Some(cells.cols), is_number);
                    return Err(match rows.next() {
                        Some((_, Ok(Row::Line(next)))) if is_heading => {
                            next.place.fault(Cause::SecondGrid)
                        }
                        _ => fault,
                    });
                }
                line.place
            }
        };
        seams.push(above, place, cells.cols);
    }
    Ok((cells, seams))
}

/// Now that the grid's width is known, a line above it may turn out to be a damaged row.
fn check_were_titles(titles: &[TextLine], cells: &RowCollector) -> Result<()> {
    let (left, right) = cells.margins;
    let is_title_here = |line| {
        [cells.cols, cells.cols + left + right]
            .iter()
            .all(|&width| is_title(line, Some(width), is_number))
    };
    for line in
        titles.iter().filter(|line| !line.is_padding() && (cells.rows == 0 || !is_title_here(line)))
    {
        RowCollector::new(std::iter::empty()).push_line(line)?;
    }
    Ok(())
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
    let numbers = stated_numbers(&first)?;
    let rows = rows.filter(|row| !matches!(row, Ok(Row::Line(line)) if line.is_padding()));
    let Ok(Row::Line(second)) = rows.clone().next()? else { return None };
    let filled = |line: &TextLine| line.cells().filter(|field| !field.is_empty()).take(3).count();
    let is_shorter = filled(&first) < filled(&second) || first.text.contains(TIMES);
    match numbers[..] {
        [side] if is_shorter => Some((side, side, first.place)),
        [height, width]
            if is_shorter
                || height > 1 && width == 2 && filled(&second) == 2 && rows.count() == height =>
        {
            Some((height, width, first.place))
        }
        _ => None,
    }
}

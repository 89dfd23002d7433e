//! Reading one square, which may have blanks, decimals and fractions.

use super::fields::{is_blank_mark, is_cell, may_be_thousands, number, stated_numbers};
use super::parting::{GridParting, second_grid_or};
use super::reader::IntegerGridReader;
use super::seams::{Seams, Spacing, spaced};
use super::table::Table;
use crate::core::base::budget::Budget;
use crate::core::base::number::NumberError;
use crate::core::magic::{MAX_MAGNITUDE, MAX_ORDER, Sheet};
use crate::read::blocks::{self, Block};
use crate::read::fault::{Cause, CellFault, Fault, Result};
use crate::read::json::{self, Json};
use crate::read::line::TextLine;
use crate::read::place::Place;
use crate::read::reader::{BatchReader, GridReader};
use crate::read::rows::{Row, Rows};
use crate::read::source::Source;
use crate::read::title::{check_titles, is_title};

/// The greatest order of a square that is judged, unless it is full and of integers.
const MAX_JUDGED_ORDER: usize = 1024;

/// What a square is read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SheetReader {
    Judging,
    Completing,
}

impl GridReader for SheetReader {
    type Grid = Sheet;

    fn read_bare(&self, source: &Source, budget: &Budget) -> Result<Sheet> {
        let read = |source: &Source| self.read_one(source, budget);
        read(source).map_err(|fault| second_grid_or(fault, source, true, budget, read))
    }
}

impl BatchReader for SheetReader {
    type Piece<'a> = Block<'a>;

    fn split<'a>(&self, rows: Rows<'a>) -> Result<Vec<(Place, Block<'a>)>> {
        blocks::split(rows.clone(), GridParting::new(rows, true))
    }

    fn read_piece(&self, _: Place, block: &Block, budget: &Budget) -> Result<Sheet> {
        self.read(&block.source(), budget)
    }
}

impl SheetReader {
    fn max_order(self) -> usize {
        if self == Self::Judging { MAX_JUDGED_ORDER } else { MAX_ORDER }
    }

    fn read_one(self, source: &Source, budget: &Budget) -> Result<Sheet> {
        if self == Self::Completing {
            return self.read_table(source, budget);
        }
        // A square of integers may be huge, and has a reader that is made for that.
        let other_fault = match IntegerGridReader::read_one(source, budget) {
            // Four numbers may be the corner of a worksheet.
            Ok(grid) if (grid.rows(), grid.cols()) == (2, 2) => {
                let whole = Sheet::of_integers(grid);
                return self.read_table(source, budget).or_else(|fault| whole.ok_or(fault));
            }
            Ok(grid) => {
                let cause = Cause::NotSquare { rows: grid.rows(), cols: grid.cols() };
                let Some(sheet) = Sheet::of_integers(grid) else {
                    return self.read_table(source, budget).map_err(|fault| match fault.cause {
                        Cause::SquareTooLarge(_) => source.place.fault(cause),
                        _ => fault,
                    });
                };
                return Ok(sheet);
            }
            Err(fault) => fault,
        };
        let is_about_cells = matches!(other_fault.cause, Cause::Ragged { .. } | Cause::Integers(_))
            || matches!(&other_fault.cause, Cause::Cell(_, CellFault::IntegerTooLarge));
        self.read_table(source, budget).map_err(|fault| match fault.cause {
            Cause::SquareTooLarge(_) if is_about_cells => other_fault,
            _ => fault,
        })
    }

    fn read_table(self, source: &Source, budget: &Budget) -> Result<Sheet> {
        let mut rows = spaced(Rows::new(source, budget)?).peekable();
        // Rows of empty cells stay with the square, unless a title comes after them.
        let (mut titles, mut start) = (Vec::new(), rows.clone());
        let is_above = |(_, row): &(_, Result<Row>)| matches!(row, Ok(Row::Line(line)) if is_title(line, None, is_cell));
        let mut lines_above = 0;
        while let Some((_, Ok(Row::Line(line)))) = rows.next_if(is_above) {
            lines_above += 1;
            check_titles(lines_above, line.place)?;
            if !line.is_padding() {
                titles.push(line);
                start = rows.clone();
            }
        }
        let square = |rows| {
            let table = self.collect(rows, budget)?;
            for title in titles
                .iter()
                .filter(|it| table.rows == 0 || !is_title(it, Some(table.cols), is_cell))
            {
                Filler::new(self).put_line(title)?;
            }
            if matches!(source.value, Json::Text(_)) && table.rows.min(table.cols) == 1 {
                let (rows, cols) = (table.rows, table.cols);
                return Err(source.place.fault(Cause::SeparatorsLost { rows, cols }));
            }
            let sheet = table.square(self == Self::Completing, self.max_order());
            sheet.map_err(|cause| source.place.fault(cause))
        };
        square(start).or_else(|fault| {
            // The first line may only state the order.
            let Some((_, Ok(Row::Line(first)))) = rows.next() else { return Err(fault) };
            let stated = stated_numbers(&first).filter(|numbers| (1..=2).contains(&numbers.len()));
            match (stated, square(rows)) {
                (Some(stated), Ok(sheet)) if stated.iter().all(|&it| it == sheet.order()) => {
                    Ok(sheet)
                }
                (Some(_), Err(later)) if later.place != source.place => Err(later),
                _ => Err(fault),
            }
        })
    }

    fn collect<'a>(
        self,
        rows: impl Iterator<Item = (Spacing, Result<Row<'a>>)>,
        budget: &Budget,
    ) -> Result<Table> {
        let (mut filler, mut seams) = (Filler::new(self), Seams::default());
        for (above, row) in rows {
            let place = match row? {
                Row::Line(line) => filler.put_line(&line).map(|()| line.place)?,
                Row::Cells(list, place) => filler.put_list(list, place).map(|()| place)?,
            };
            seams.push(above, place, filler.table.cols);
            if budget.hold_scratch(filler.table.bytes()).is_break() {
                return Err(place.fault(Cause::Interrupted));
            }
        }
        if let Some(second) = seams.second_grid(filler.table.cols) {
            return Err(second.fault(Cause::SecondGrid));
        }
        filler.thousands.filter(|_| filler.has_plain_number).map_or(Ok(filler.table), Err)
    }
}

/// Puts rows into a [`Table`].
struct Filler {
    table: Table,
    max_order: usize,
    has_content: bool,
    /// The first cell that may have a point between its thousands.
    thousands: Option<Fault>,
    has_plain_number: bool,
}

impl Filler {
    fn new(reader: SheetReader) -> Self {
        Self {
            table: Table::default(),
            max_order: reader.max_order(),
            has_content: false,
            thousands: None,
            has_plain_number: false,
        }
    }

    fn put_line(&mut self, line: &TextLine) -> Result<()> {
        let mut width = 0;
        for (col, field) in line.cells().enumerate() {
            width += 1;
            if field.is_empty() {
                continue;
            }
            self.put(col, field, line.place)?;
            self.has_plain_number |= !field.contains('.') && !is_blank_mark(field);
            if self.thousands.is_none() && may_be_thousands(field) {
                self.thousands =
                    Some(line.place.cell_fault(col, field, CellFault::PointOrThousands));
            }
        }
        self.end_row(width, line.place)
    }

    fn put_list(&mut self, list: &str, place: Place) -> Result<()> {
        let mut width = 0;
        for (col, value) in json::items(list).enumerate() {
            width += 1;
            match &value {
                Json::Null => self.put(col, "?", place),
                Json::Number(text) => self.put(col, text, place),
                Json::Text(text) if text.trim().is_empty() => self.put(col, "?", place),
                Json::Text(text) => self.put(col, text.trim(), place),
                _ => Err(place.cell_fault(col, &value, NumberError::NotANumber.into())),
            }?;
        }
        if width == 0 && self.has_content {
            return Err(place.fault(Cause::Ragged { cells: 0, first: self.table.cols }));
        }
        self.end_row(width, place)
    }

    fn put(&mut self, col: usize, field: &str, row: Place) -> Result<()> {
        let refuse = |why| row.cell_fault(col, field, why);
        let read = (!is_blank_mark(field)).then(|| number(field)).transpose();
        let read = read.map_err(|why| refuse(why.into()))?;
        if read.as_ref().is_some_and(|number| !number.is_within(MAX_MAGNITUDE)) {
            return Err(refuse(CellFault::IntegerTooLarge));
        }
        self.table.put(col, read);
        let (rows, cols) = self.table.content();
        if rows.len().max(cols.len()) > self.max_order {
            return Err(row.fault(Cause::SquareTooLarge(self.max_order)));
        }
        Ok(())
    }

    /// The table is as wide as its shortest row with content. Others may only trail empty cells.
    fn end_row(&mut self, width: usize, place: Place) -> Result<()> {
        let table = &mut self.table;
        let (rows, cols) = table.content();
        table.rows += 1;
        if rows.end == table.rows && self.has_content {
            if cols.end > width.min(table.cols) {
                return Err(place.fault(Cause::Ragged { cells: width, first: table.cols }));
            }
            table.cols = table.cols.min(width);
        } else if !self.has_content {
            (table.cols, self.has_content) = (width, !rows.is_empty());
        }
        Ok(())
    }
}

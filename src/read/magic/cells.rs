//! The cells of a grid of integers, read row by row straight into its flat vector.

use super::fields::{is_blank_mark, may_be_thousands};
use crate::core::base::number::{Exact, NumberError};
use crate::core::magic::{Cells, Grid, GridFault, MAX_CELLS, MAX_MAGNITUDE};
use crate::read::fault::{Cause, CellFault, Fault, Result};
use crate::read::json::{Json, Values};
use crate::read::line::TextLine;
use crate::read::place::Place;
use crate::read::rows::Row;

/// Cells wait in a buffer of this many before they are narrowed into the grid.
const PENDING: usize = 4096;

pub struct RowCollector {
    cells: Cells,
    pending: Vec<i64>,
    pub rows: usize,
    pub cols: usize,
    /// How many empty cells every line has before and after its numbers.
    pub margins: (usize, usize),
    /// The first cell of text that may have a point between its thousands, such as `1.000`.
    thousands: Option<Fault>,
    has_plain_number: bool,
}

impl RowCollector {
    /// The first of `rows` that has a cell sets the margins.
    pub fn new<'a>(mut rows: impl Iterator<Item = Result<Row<'a>>>) -> Self {
        let mut margins = (0, 0);
        if let Some(Ok(Row::Line(first))) =
            rows.find(|row| !matches!(row, Ok(Row::Line(line)) if line.is_padding()))
        {
            let trailing =
                first.cells().fold(0, |run, field| if field.is_empty() { run + 1 } else { 0 });
            margins = (first.cells().take_while(|field| field.is_empty()).count(), trailing);
        }
        let (cells, pending) = (Cells::default(), Vec::new());
        Self { cells, pending, rows: 0, cols: 0, margins, thousands: None, has_plain_number: false }
    }

    pub fn finish(mut self, place: Place) -> Result<Grid> {
        self.flush();
        let grid =
            Grid::new(self.cells, self.cols).map_err(|why| place.fault(Cause::Integers(why)))?;
        self.thousands.filter(|_| self.has_plain_number).map_or(Ok(grid), Err)
    }

    /// Whether the first column is 0, 1, 2 and so on, or 1, 2, 3.
    pub fn first_column_counts_up(&mut self) -> bool {
        self.flush();
        let first = |row: usize| self.cells.get(row * self.cols);
        let counts_from = |start| (0..self.rows).all(|row| first(row) == Some(start + row as i64));
        self.rows > 2 && (counts_from(0) || counts_from(1))
    }

    fn len(&self) -> usize {
        self.cells.len() + self.pending.len()
    }

    fn flush(&mut self) {
        self.cells.extend(&self.pending);
        self.pending.clear();
    }

    #[inline]
    fn push(&mut self, value: i64) {
        self.pending.push(value);
        if self.pending.len() == PENDING {
            self.flush();
        }
    }

    fn end_row(&mut self, place: Place) -> Result<()> {
        let width = self.len() - self.rows * self.cols;
        if self.rows > 0 && width != self.cols {
            return Err(place.fault(Cause::Ragged { cells: width, first: self.cols }));
        }
        if self.len() > MAX_CELLS {
            return Err(place.fault(Cause::Integers(GridFault::TooManyCells)));
        }
        (self.rows, self.cols) = (self.rows + 1, width);
        Ok(())
    }

    pub fn push_list(&mut self, list: &str, place: Place) -> Result<()> {
        let mut values = Values::inside(list);
        loop {
            let read = self.push_plain(values.rest());
            values.advance(read);
            let Some(value) = values.next().map(Json::new) else { return self.end_row(place) };
            let number = match &value {
                Json::Number(text) => integer(text),
                Json::Text(text) => integer(text.trim()),
                Json::Null => Err(CellFault::Blank),
                _ => Err(NumberError::NotANumber.into()),
            };
            let index = self.len() - self.rows * self.cols;
            self.push(number.map_err(|why| place.cell_fault(index, &value, why))?);
        }
    }

    /// Takes numbers that are just digits and are followed by a comma, for as long as there are
    /// any. This loop is most of the time that a large request takes. Gives the bytes read.
    fn push_plain(&mut self, bytes: &[u8]) -> usize {
        let mut at = usize::from(bytes.first() == Some(&b','));
        while let Some(&word) = bytes.get(at..).and_then(|rest| rest.first_chunk::<8>()) {
            if word[0] <= b' ' {
                at += 1;
                continue;
            }
            // With the zeros taken off, a byte is a digit if adding 118 leaves its top bit clear.
            let digits = u64::from_le_bytes(word) ^ 0x3030_3030_3030_3030;
            let others =
                (digits.wrapping_add(0x7676_7676_7676_7676) | digits) & 0x8080_8080_8080_8080;
            let length = others.trailing_zeros() as usize / 8;
            if length == 0 || word.get(length) != Some(&b',') {
                break;
            }
            // Pad with leading zeros, then join neighbours into pairs, fours and the whole.
            let padded = digits << (64 - 8 * length);
            let pairs = (padded.wrapping_mul(10) + (padded >> 8)) & 0x00ff_00ff_00ff_00ff;
            let fours = (pairs.wrapping_mul(100) + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
            self.push(((fours.wrapping_mul(10_000) + (fours >> 32)) & 0xffff_ffff) as i64);
            at += length + 1;
        }
        at
    }

    pub fn push_line(&mut self, line: &TextLine) -> Result<()> {
        let (left, right) = self.margins;
        let mut empty_at = None;
        for (index, field) in line.cells().enumerate() {
            let blame = |index, cause| line.place.cell(index).fault(cause);
            match (field, empty_at) {
                ("", _) if index < left => {}
                (_, _) if index < left => {
                    return Err(blame(index, Cause::CellInMargin));
                }
                ("", _) if right > 0 || self.rows > 0 && index >= left + self.cols => {
                    empty_at = empty_at.or(Some(index));
                }
                ("", _) | (_, Some(_)) => {
                    return Err(blame(empty_at.unwrap_or(index), Cause::EmptyCell));
                }
                (_, None) => {
                    let quoted = |why| line.place.cell_fault(index, field, why);
                    self.push(integer(field).map_err(quoted)?);
                    self.has_plain_number |= !field.contains('.');
                    if self.thousands.is_none() && may_be_thousands(field) {
                        self.thousands = Some(quoted(CellFault::PointOrThousands));
                    }
                }
            }
        }
        self.end_row(line.place)
    }
}

#[inline]
fn integer(text: &str) -> Result<i64, CellFault> {
    let number = Exact::parse_whole(text).map_err(|why| {
        if text.is_empty() || is_blank_mark(text) { CellFault::Blank } else { why.into() }
    })?;
    let within =
        number.to_integer().filter(|number| (-MAX_MAGNITUDE..=MAX_MAGNITUDE).contains(number));
    within.ok_or(CellFault::IntegerTooLarge)
}

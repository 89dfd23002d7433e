//! The cells of a grid of numbers, read row by row straight into a flat vector.
//!
//! The vector has only the cells with something in them, and runs say where those stand. So a huge grid of
//! integers costs no more than its numbers, and a spreadsheet's margins cost nothing.

use std::ops::Range;

use super::fields::{is_blank_mark, may_be_thousands, number, unknown};
use super::margins::Extent;
use crate::core::base::number::{Exact, NumberError};
use crate::core::magic::{Cells, Grid, GridFault, MAX_CELLS, MAX_MAGNITUDE, MAX_ORDER, Sheet};
use crate::read::fault::{Cause, CellFault, Fault, Result};
use crate::read::json::{Json, Values};
use crate::read::line::TextLine;
use crate::read::place::Place;
use crate::read::reading::Reading;
use crate::read::rows::Row;

/// Cells wait in a buffer of this many before they are narrowed into the vector.
const PENDING: usize = 4096;

/// The greatest order of a square that is judged, unless it is full and of integers.
const MAX_JUDGED_ORDER: usize = 1024;

/// What a table is read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Takes {
    Integers,
    SquareToJudge,
    SquareToComplete,
}

/// Cells of one row that have something in them, and no empty one between.
#[derive(Clone, Copy)]
struct Run {
    row: u32,
    col: u32,
    length: u32,
}

pub struct Table {
    takes: Takes,
    /// With 0 for each of the `others`.
    cells: Cells,
    pending: Vec<i64>,
    /// The fractions and the marked blanks, by their places among the `cells`.
    others: Vec<(usize, Option<Exact>)>,
    runs: Vec<Run>,
    extent: Extent,
    /// The square's order, its first row and its first column, once the table is finished.
    square: (usize, usize, usize),
    /// The first row of empty cells under the last one with something in it.
    empty_row: Option<Place>,
    unknowns: String,
    /// Each letter that names one blank, by its place among the `cells`.
    letters: Vec<(usize, char)>,
    /// The first cell of text that may have a point between its thousands, such as `1.000`.
    thousands: Option<Fault>,
    has_plain_number: bool,
}

impl Table {
    pub fn new(takes: Takes) -> Self {
        Self {
            takes,
            cells: Cells::default(),
            pending: Vec::new(),
            others: Vec::new(),
            runs: Vec::new(),
            extent: Extent::default(),
            square: (0, 0, 0),
            empty_row: None,
            unknowns: String::new(),
            letters: Vec::new(),
            thousands: None,
            has_plain_number: false,
        }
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

    pub fn push_row(&mut self, row: &Row, reading: &Reading) -> Result<()> {
        let (first_run, before) = (self.runs.len(), self.len());
        let width = match row {
            Row::Line(line) => self.push_line(line)?,
            Row::Cells(list, place) => self.push_list(list, *place)?,
        };
        let bytes = 2 * (size_of_val(&self.runs[..]) + size_of_val(&self.others[..]));
        reading.spend(2 * (self.len() - before), bytes, row.place())?;
        match self.takes {
            Takes::Integers => self.check_full_row(first_run, width, row)?,
            _ => self.check_square_row(first_run, width, row)?,
        }
        self.extent.rows += 1;
        Ok(())
    }

    /// Notes that the cells from `before` on end at the column `end`.
    fn end_run(&mut self, before: usize, end: usize) {
        let (row, length) = (self.extent.rows, self.len() - before);
        if length > 0 {
            let (rows, cols) = &mut self.extent.content;
            let (top, left) = if self.runs.is_empty() {
                (row, end - length)
            } else {
                (rows.start, cols.start.min(end - length))
            };
            (*rows, *cols) = (top..row + 1, left..cols.end.max(end));
            self.runs.push(Run {
                row: row as u32,
                col: (end - length) as u32,
                length: length as u32,
            });
        }
    }

    /// Gives the number of its cells, as does [`Self::push_line`].
    fn push_list(&mut self, list: &str, place: Place) -> Result<usize> {
        let (mut values, before) = (Values::inside(list), self.len());
        loop {
            let read = self.push_plain(values.rest());
            values.advance(read);
            let col = self.len() - before;
            let Some(value) = values.next().map(Json::new) else {
                self.end_run(before, col);
                return Ok(col);
            };
            let pushed = match &value {
                Json::Number(text) => self.push_field(text),
                Json::Text(text) if !text.trim().is_empty() => self.push_field(text.trim()),
                Json::Null | Json::Text(_) => self.push_field("?"),
                _ => Err(NumberError::NotANumber.into()),
            };
            pushed.map_err(|why| place.cell_fault(col, &value, why))?;
            self.check_size(0, place)?;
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

    fn push_line(&mut self, line: &TextLine) -> Result<usize> {
        let (mut before, mut width) = (self.len(), 0);
        for (col, field) in line.cells().enumerate() {
            width += 1;
            if field.is_empty() {
                self.end_run(before, col);
                before = self.len();
            } else if let Some(integer) = field.parse().ok().filter(|_| field.len() < 16) {
                self.push(integer);
                self.has_plain_number = true;
                continue;
            } else {
                let quoted = |why| line.place.cell_fault(col, field, why);
                self.push_field(field).map_err(|why| quoted(line.refined(field, why)))?;
                self.has_plain_number |= !field.contains('.') && field.contains(char::is_numeric);
                if self.thousands.is_none() && may_be_thousands(field) {
                    self.thousands = Some(quoted(CellFault::PointOrThousands));
                }
            }
            self.check_size(0, line.place)?;
        }
        self.end_run(before, width);
        Ok(width)
    }

    fn push_field(&mut self, field: &str) -> Result<(), CellFault> {
        let value = match (self.takes, unknown(field)) {
            (Takes::Integers, _) if is_blank_mark(field) => return Err(CellFault::Blank),
            (Takes::Integers, _) => Some(Exact::parse_whole(field)?),
            // One letter twice would say that two cells are equal, but an `x` may mark every blank.
            (_, Some(letter)) if !self.unknowns.contains(letter) => {
                self.unknowns.push(letter);
                self.letters.push((self.len(), letter));
                None
            }
            (_, Some(_)) if !self.unknowns.eq_ignore_ascii_case("x") => {
                return Err(CellFault::RepeatedUnknown);
            }
            (_, letter) => {
                self.letters.retain(|named| Some(named.1) != letter);
                (letter.is_none() && !is_blank_mark(field)).then(|| number(field)).transpose()?
            }
        };
        if value.as_ref().is_some_and(|number| !number.is_within(MAX_MAGNITUDE)) {
            return Err(CellFault::IntegerTooLarge);
        }
        let integer = value.as_ref().and_then(Exact::to_integer);
        if integer.is_none() {
            self.extent.marks += usize::from(value.is_none());
            self.others.push((self.len(), value));
        }
        self.push(integer.unwrap_or(0));
        Ok(())
    }

    fn max_order(&self) -> usize {
        if self.takes == Takes::SquareToComplete { MAX_ORDER } else { MAX_JUDGED_ORDER }
    }

    /// Refuses a table that is already too large, and has at least this `side`.
    fn check_size(&self, side: usize, place: Place) -> Result<()> {
        let (most, holes) =
            (self.max_order(), self.runs.len().saturating_sub(self.extent.rows + 1));
        let is_limited =
            self.takes == Takes::SquareToComplete || !self.others.is_empty() || holes > 0;
        if self.len() > MAX_CELLS {
            Err(place.fault(Cause::Integers(GridFault::TooManyCells)))
        } else if is_limited
            && self.takes != Takes::Integers
            && (side > most || self.len() > most * most)
        {
            Err(place.fault(Cause::SquareTooLarge(most)))
        } else {
            Ok(())
        }
    }

    /// Every row of a grid of integers has its numbers where the first has them.
    fn check_full_row(&mut self, first_run: usize, width: usize, row: &Row) -> Result<()> {
        let (place, Some(&first)) = (row.place(), self.runs.first()) else { return Ok(()) };
        let ragged = |cells| place.fault(Cause::Ragged { cells, first: first.length as usize });
        let empty_at = |col: u32| Err(place.cell(col as usize).fault(Cause::EmptyCell));
        match (&self.runs[first_run..], self.empty_row) {
            ([], _) if width == 0 => return Err(ragged(0)),
            ([], _) => self.empty_row = self.empty_row.or(Some(place)),
            (_, Some(above)) => return Err(above.fault(Cause::EmptyRowInside)),
            ([own, ..], _) if own.col < first.col => {
                return Err(place.cell(own.col as usize).fault(Cause::CellInMargin));
            }
            ([own, ..], _) if own.col > first.col => return empty_at(first.col),
            ([own], _) if own.length == first.length => {}
            ([own], _) if own.length > first.length || (own.col + own.length) as usize == width => {
                return Err(ragged(own.length as usize));
            }
            ([own, ..], _) => return empty_at(own.col + own.length),
        }
        self.check_size(0, place)
    }

    /// A square's table is as wide as its shortest row with content. Others may only trail empty cells.
    fn check_square_row(&mut self, first_run: usize, width: usize, row: &Row) -> Result<()> {
        let Extent { content: (rows, content), cols, .. } = &mut self.extent;
        let has_content = self.runs.len() > first_run;
        if first_run == 0 {
            *cols = width;
        } else if width == 0 || has_content && content.end > width.min(*cols) {
            return Err(row.place().fault(Cause::Ragged { cells: width, first: *cols }));
        } else if has_content {
            *cols = width.min(*cols);
        }
        let side = rows.len().max(content.len());
        self.check_size(side, row.place())
    }

    /// Whether the first column is 0, 1, 2 and so on, or 1, 2, 3.
    pub fn first_column_counts_up(&mut self) -> bool {
        self.flush();
        let (rows, cols) = self.dimensions();
        let counts_from =
            |start| (0..rows).all(|row| self.cells.get(row * cols) == Some(start + row as i64));
        rows > 2 && (counts_from(0) || counts_from(1))
    }

    /// Checks the table as a whole, and finds the square in it.
    pub fn finish(&mut self, place: Place, is_text: bool) -> Result<()> {
        self.flush();
        self.extent.numbers = self.len() - self.extent.marks;
        let (rows, cols) = match self.takes {
            Takes::Integers => self.dimensions(),
            _ => (self.extent.rows, self.extent.cols),
        };
        if rows == 0 || cols == 0 {
            return Err(place.fault(Cause::NoGrid));
        } else if is_text && rows.min(cols) == 1 {
            return Err(place.fault(Cause::SeparatorsLost { rows, cols }));
        } else if self.takes != Takes::Integers {
            let square = self.extent.square(self.takes == Takes::SquareToComplete);
            self.square = square.map_err(|cause| place.fault(cause))?;
        }
        self.thousands.take().filter(|_| self.has_plain_number).map_or(Ok(()), Err)
    }

    pub fn dimensions(&self) -> (usize, usize) {
        let (rows, cols) = &self.extent.content;
        if self.takes == Takes::Integers {
            (rows.len(), cols.len())
        } else {
            (self.square.0, self.square.0)
        }
    }

    pub fn into_grid(self, place: Place) -> Result<Grid> {
        let cols = self.dimensions().1;
        Grid::new(self.cells, cols).map_err(|why| place.fault(Cause::Integers(why)))
    }

    /// The indexes in the square of the cells of a run.
    fn cells_of(&self, run: &Run) -> Range<usize> {
        let (order, top, left) = self.square;
        let first = (run.row as usize - top) * order + run.col as usize - left;
        first..first + run.length as usize
    }

    /// The letters that name blanks, each with its cell's index in the square.
    pub fn letters(&self) -> Vec<(usize, char)> {
        let cell = |at| self.runs.iter().flat_map(|run| self.cells_of(run)).nth(at);
        self.letters.iter().filter_map(|&(at, letter)| Some((cell(at)?, letter))).collect()
    }

    pub fn into_sheet(mut self, place: Place, reading: &Reading) -> Result<Sheet> {
        let order = self.square.0;
        if self.others.is_empty() && self.len() == order * order {
            return Ok(
                Sheet::of_integers(self.into_grid(place)?).expect("it has as many rows as columns")
            );
        } else if order > self.max_order() {
            return Err(place.fault(Cause::SquareTooLarge(self.max_order())));
        }
        reading.spend(20 * self.len(), 100 * self.len(), place)?;
        let mut others = std::mem::take(&mut self.others).into_iter().peekable();
        let numbers = self.runs.iter().flat_map(|run| self.cells_of(run)).enumerate().filter_map(
            |(index, cell)| {
                let other = others.next_if(|other| other.0 == index);
                Some((
                    cell,
                    other
                        .map_or_else(|| self.cells.get(index).map(Exact::from), |other| other.1)?,
                ))
            },
        );
        let numbers = Vec::from_iter(numbers);
        Sheet::new(order, numbers.iter().map(|(cell, number)| (*cell, number)))
            .ok_or(place.fault(Cause::DenominatorTooLarge))
    }
}

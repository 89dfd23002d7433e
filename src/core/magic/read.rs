//! A grid of integers as it is typed or saved, read straight into its flat vector.

use super::grid::{Cells, Grid, MAX_CELLS, MAX_MAGNITUDE};
use crate::core::error::{Error, Many, Quote, Result};
use crate::core::grid::{
    Line, MAX_TITLES, Place, Row, Rows, check_titles, is_title, with_line_break_hint,
};
use crate::core::number::{Exact, NumberError};
use crate::core::request::Source;
use crate::core::request::json::{Json, Values};

/// Cells wait in a buffer of this many before they are narrowed into the grid.
const PENDING: usize = 4096;

pub fn grid(source: &Source) -> Result<Grid> {
    read(source).map_err(|error| with_line_break_hint(error, source))
}

fn read(source: &Source) -> Result<Grid> {
    let all = Rows::new(source)?.with_content();
    let is_above =
        |row: &Result<Row>| matches!(row, Ok(Row::Line(line)) if is_title(line, None, is_number));
    let above = all.clone().take(MAX_TITLES + 1).take_while(is_above).count();
    check_titles(above, source.place)?;
    let mut rows = all.clone().skip(above);
    let size_line = stated_size(rows.clone());
    if size_line.is_some() {
        rows.next();
    }
    let mut reader = Reader::new(rows.clone());
    let mut padding = None;
    for row in rows {
        match (row?, padding) {
            (Row::Line(line), _) if line.is_padding() => {
                padding = padding.or(Some(line.place).filter(|_| reader.rows > 0));
            }
            (_, Some(place)) => {
                return Err(place.error("a row of empty cells stands inside the grid"));
            }
            (Row::Line(line), None) => reader.push_line(&line)?,
            (Row::Cells(list, place), None) => reader.push_list(list, place)?,
        }
    }
    let width = (reader.rows > 0).then_some(reader.cols + reader.margins.0 + reader.margins.1);
    for row in all.take(above) {
        let Row::Line(line) = row? else { continue };
        if !line.is_padding() && (width.is_none() || !is_title(&line, width, is_number)) {
            Reader::new(std::iter::empty()).push_line(&line)?;
        }
    }
    let (rows, cols) = (reader.rows, reader.cols);
    let refuse = |why: &str| Err(source.place.error(why));
    match size_line {
        _ if rows * cols == 0 => refuse("there is no grid"),
        Some((a, b, place)) if (a, b) != (rows, cols) && (b, a) != (rows, cols) => Err(place.error(format_args!(
            "as a row this is too short, and as a size it does not fit the {rows}×{cols} grid below"
        ))),
        _ if matches!(source.value, Json::Text(_)) && (rows == 1 || cols == 1) => refuse(&format!(
            "the text is {rows}×{cols}, so its line breaks or separators were probably lost: \
             part cells with spaces, commas, semicolons or tabs, or send such a grid as JSON"
        )),
        _ => reader.finish(),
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
    let filled = |line: &Line| line.fields().filter(|field| !field.is_empty()).take(3).count();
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

struct Reader {
    cells: Cells,
    pending: Vec<i64>,
    rows: usize,
    cols: usize,
    /// How many empty cells every line has before and after its numbers.
    margins: (usize, usize),
    /// The first cell of text that may have a point between its thousands, such as `1.000`.
    thousands: Option<Error>,
    has_plain_number: bool,
}

impl Reader {
    fn new<'a>(mut rows: impl Iterator<Item = Result<Row<'a>>>) -> Self {
        let mut margins = (0, 0);
        if let Some(Ok(Row::Line(first))) =
            rows.find(|row| !matches!(row, Ok(Row::Line(line)) if line.is_padding()))
        {
            let trailing =
                first.fields().fold(0, |run, field| if field.is_empty() { run + 1 } else { 0 });
            margins = (first.fields().take_while(|field| field.is_empty()).count(), trailing);
        }
        let (cells, pending) = (Cells::Byte(Vec::new()), Vec::new());
        Self { cells, pending, rows: 0, cols: 0, margins, thousands: None, has_plain_number: false }
    }

    fn finish(mut self) -> Result<Grid> {
        self.flush();
        let grid = Grid { cells: self.cells, cols: self.cols };
        self.thousands.filter(|_| self.has_plain_number).map_or(Ok(grid), Err)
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
            let why = format_args!(
                "the row has {}, but the first has {}",
                Many(width, "cell"),
                self.cols
            );
            return Err(place.error(why));
        }
        if self.len() > MAX_CELLS {
            return Err(
                place.error(format_args!("the grid has more than the limit of {MAX_CELLS} cells"))
            );
        }
        (self.rows, self.cols) = (self.rows + 1, width);
        Ok(())
    }

    fn push_list(&mut self, list: &str, place: Place) -> Result<()> {
        let mut values = Values::inside(list);
        loop {
            let read = self.push_plain(values.rest());
            values.advance(read);
            let Some(value) = values.next().map(Json::new) else { return self.end_row(place) };
            let number = match &value {
                Json::Number(text) => integer(text),
                Json::Text(text) => integer(text.trim()),
                _ => Err(NumberError::NotANumber.to_string()),
            };
            let index = self.len() - self.rows * self.cols;
            self.push(
                number.map_err(|why| place.cell(index).error(format_args!("{value} {why}")))?,
            );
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

    fn push_line(&mut self, line: &Line) -> Result<()> {
        let (left, right) = self.margins;
        let mut empty_at = None;
        for (index, field) in line.fields().enumerate() {
            let blame = |index, why: &str| line.place.cell(index).error(why);
            match (field, empty_at) {
                ("", _) if index < left => {}
                (_, _) if index < left => {
                    return Err(blame(index, "the first row has no cell in this column"));
                }
                ("", _) if right > 0 || self.rows > 0 && index >= left + self.cols => {
                    empty_at = empty_at.or(Some(index));
                }
                ("", _) | (_, Some(_)) => {
                    return Err(blame(empty_at.unwrap_or(index), "the cell is empty"));
                }
                (_, None) => {
                    let quoted = |why: &str| blame(index, &format!("{} {why}", Quote(field)));
                    self.push(integer(field).map_err(|why| quoted(&why))?);
                    self.has_plain_number |= !field.contains('.');
                    if self.thousands.is_none()
                        && field.ends_with(".000")
                        && field.trim_start_matches('-').len() < 8
                    {
                        self.thousands = Some(quoted(
                            "may have a decimal point or a thousands separator: drop it",
                        ));
                    }
                }
            }
        }
        self.end_row(line.place)
    }
}

#[inline]
fn integer(text: &str) -> Result<i64, String> {
    let number = Exact::parse_whole(text).map_err(|why| why.to_string())?;
    let within =
        number.to_integer().filter(|number| (-MAX_MAGNITUDE..=MAX_MAGNITUDE).contains(number));
    within.ok_or_else(|| "is past the limit of ±10^15".to_owned())
}

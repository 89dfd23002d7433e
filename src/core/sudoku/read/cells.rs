//! The cells of one grid, whose size and lines are known.

use super::cut::{Cut, Whole, empty_ends};
use super::size;
use crate::core::error::{Many, Quote, Result};
use crate::core::grid::{Line, Place};
use crate::core::number::{Exact, NumberError};
use crate::core::request::json::{self, Json};
use crate::core::sudoku::alphabet::Alphabet;
use crate::core::sudoku::grid::{Grid, MAX_SIZE, MIN_SIZE};

/// The commonest form by far: one character a cell, and nothing else on the line.
pub fn plain_line(text: &str, size: Option<usize>, alphabet: &Alphabet) -> Option<Grid> {
    let size = size.unwrap_or(text.len().isqrt());
    let is_plain = text.len() == size * size
        && (MIN_SIZE..=MAX_SIZE).contains(&size)
        && alphabet.first(size).is_ok()
        && !(is_zero_ambiguous(size, alphabet) && text.contains('0'));
    let values = is_plain.then(|| alphabet.plain_values(text, size))??;
    Some(Grid { size, values, strays: Vec::new() })
}

/// The commonest JSON: a square list of lists of integers from 0 to the size. `list` is valid JSON.
pub fn plain_rows(list: &str, size: Option<usize>, alphabet: &Alphabet) -> Option<Grid> {
    let mut values = Vec::with_capacity(81);
    let (mut depth, mut rows, mut width, mut value, mut most) = (0, 0, 0, 0_u8, 0);
    for byte in list.bytes() {
        match (byte, depth) {
            (b'0'..=b'9', 2) if value < 10 => value = 10 * value + (byte - b'0'),
            (b',' | b']', 2) if values.len() < MAX_SIZE * MAX_SIZE => {
                most = most.max(value);
                values.push(std::mem::take(&mut value));
                if byte == b']' {
                    (depth, rows) = (1, rows + 1);
                    width = if rows == 1 { values.len() } else { width };
                    (values.len() == rows * width).then_some(())?;
                }
            }
            (b'[', 0 | 1) => depth += 1,
            (b',' | b']', 1) | (..=b' ', _) => {}
            _ => return None,
        }
    }
    // An empty row reads as one cell here, which is no sudoku's width.
    let is_plain =
        rows == width && size.is_none_or(|size| size == rows) && rows >= MIN_SIZE.max(most.into());
    (is_plain && alphabet.first(rows).is_ok()).then(|| Grid {
        size: rows,
        values,
        strays: Vec::new(),
    })
}

fn is_zero_ambiguous(size: usize, alphabet: &Alphabet) -> bool {
    size > 9 && !alphabet.is_chosen
}

pub fn whole_line(line: &Line, size: usize, alphabet: &Alphabet) -> Result<Grid> {
    if let Some(grid) = plain_line(line.text.trim(), Some(size), alphabet) {
        return Ok(grid);
    }
    let whole = Whole::new(&line.text);
    if let Whole::Field { puzzle, long_fields } = whole {
        if long_fields > 2 && puzzle.len() > size {
            return Err(line.place.error(format_args!(
                "there are {long_fields} long fields, and a line holds at most a puzzle and its \
                 solution. If a file lost its line breaks, send it with curl --data-binary"
            )));
        }
        if let Some(grid) = plain_line(puzzle, Some(size), alphabet) {
            return Ok(grid);
        }
        if !whole.is_mostly(&line.text, |cell| is_cell(cell, size, alphabet)) {
            return Err(line.place.error(format_args!("{} is no puzzle", Quote(line.text.trim()))));
        }
    }
    size::of_cells(whole.width(), Some(size), line.place)?;
    let mut cells = Builder::new(size, alphabet)?;
    cells.push_texts(whole.cells(&line.text), line.place)?;
    cells.finish(line.place)
}

/// `rows` has `size` lines.
pub fn block(rows: &[Line], size: usize, alphabet: &Alphabet) -> Result<Grid> {
    let mut cells = Builder::new(size, alphabet)?;
    let margin = margin(rows, size);
    for row in rows {
        cells.push_row(row, margin)?;
    }
    cells.finish(rows[0].place)
}

/// The number of empty columns that every row has past the grid's right edge. If the left edge is
/// empty too, nobody can tell which columns are the grid's, so there is none.
fn margin(rows: &[Line], size: usize) -> usize {
    let width = |row: &Line| Cut::Groups.width(&row.text).unwrap_or(0);
    let extra = width(&rows[0]).saturating_sub(size);
    let is_margin = extra > 0
        && rows.iter().all(|row| width(row) == size + extra && empty_ends(&row.text).1 >= extra)
        && rows.iter().any(|row| empty_ends(&row.text).0 == 0);
    if is_margin { extra } else { 0 }
}

/// Whether `text` is a symbol, a blank or a number.
pub fn is_cell(text: &str, size: usize, alphabet: &Alphabet) -> bool {
    symbol(text, size, alphabet).is_some() || Exact::parse_decimal(text).is_ok()
}

#[inline]
fn symbol(text: &str, size: usize, alphabet: &Alphabet) -> Option<u8> {
    let mut chars = text.chars();
    match (chars.next(), chars.next()) {
        (None, _) => Some(0),
        (Some(c), None) => alphabet.value(c, size),
        _ => None,
    }
}

pub struct Builder<'a> {
    grid: Grid,
    alphabet: &'a Alphabet,
    has_zero_in_text: bool,
    /// Whether some cell is more than one character of text.
    has_number: bool,
}

impl<'a> Builder<'a> {
    pub fn new(size: usize, alphabet: &'a Alphabet) -> Result<Self> {
        alphabet.first(size)?;
        let grid = Grid { size, values: Vec::with_capacity(size * size), strays: Vec::new() };
        Ok(Self { grid, alphabet, has_zero_in_text: false, has_number: false })
    }

    pub fn finish(self, place: Place) -> Result<Grid> {
        if self.has_zero_in_text
            && !self.has_number
            && is_zero_ambiguous(self.grid.size, self.alphabet)
        {
            return Err(place.error(
                "above 9×9, `0` may be a blank or a value. Give the option symbols: \
                 0123456789ABCDEF if it is a value, or 123456789ABCDEFG and so on if it is a blank",
            ));
        }
        Ok(self.grid)
    }

    pub fn push_row(&mut self, line: &Line, margin: usize) -> Result<()> {
        let size = self.grid.size;
        match Cut::fitting(&line.text, size + margin) {
            Some(cut) => self.push_texts(cut.cells(&line.text).take(size), line.place),
            None => Err(line.place.error(self.wrong_width(Cut::natural_width(&line.text)))),
        }
    }

    pub fn push_listed_row(&mut self, list: &str, place: Place) -> Result<()> {
        let before = self.grid.values.len();
        let mut items = json::items(list);
        self.push_values(items.by_ref().take(self.grid.size), place)?;
        match self.grid.values.len() - before + items.count() {
            width if width == self.grid.size => Ok(()),
            width => Err(place.error(self.wrong_width(width))),
        }
    }

    pub fn push_list(&mut self, list: &str, place: Place) -> Result<()> {
        self.push_values(json::items(list), place)
    }

    fn wrong_width(&self, width: usize) -> String {
        let (cells, size) = (Many(width, "cell"), self.grid.size);
        let limit = if width > MAX_SIZE { size::LIMITS } else { "" };
        format!("the row has {cells}, but the grid has {size} rows{limit}")
    }

    fn push_values<'j>(
        &mut self,
        values: impl Iterator<Item = Json<'j>>,
        place: Place,
    ) -> Result<()> {
        for (index, value) in values.enumerate() {
            let pushed = match &value {
                Json::Null => self.push_text(""),
                Json::Text(text) => self.push_text(text.trim()),
                Json::Number(text) => Exact::parse_whole(text)
                    .map(|n| self.push_number(n))
                    .map_err(|why| why.to_string()),
                _ => Err("is not a cell".to_owned()),
            };
            pushed.map_err(|why| place.cell(index).error(format_args!("{value} {why}")))?;
        }
        Ok(())
    }

    fn push_texts<'t>(&mut self, texts: impl Iterator<Item = &'t str>, place: Place) -> Result<()> {
        for (index, text) in texts.enumerate() {
            let blame = |why| place.cell(index).error(format_args!("{} {why}", Quote(text)));
            self.push_text(text).map_err(blame)?;
        }
        Ok(())
    }

    fn push_text(&mut self, text: &str) -> Result<(), String> {
        let size = self.grid.size;
        if let Some(value) = symbol(text, size, self.alphabet) {
            self.has_zero_in_text |= matches!(text, "0" | "０");
            self.grid.values.push(value);
            return Ok(());
        }
        match Exact::parse_whole(text) {
            // Beside other symbols, nobody can tell which of them the number 3 is meant to be.
            Ok(number) if self.alphabet.keeps_digits(size) || self.value_of(&number).is_none() => {
                self.push_number(number);
                Ok(())
            }
            Ok(_) | Err(NumberError::NotANumber) => {
                let symbols: String = self.alphabet.first(size).into_iter().flatten().collect();
                Err(format!("is neither a blank nor one of the symbols {}", Quote(&symbols)))
            }
            Err(why) => Err(why.to_string()),
        }
    }

    fn value_of(&self, number: &Exact) -> Option<u8> {
        let value = u8::try_from(number.to_integer()?).ok()?;
        (usize::from(value) <= self.grid.size).then_some(value)
    }

    fn push_number(&mut self, number: Exact) {
        self.has_number = true;
        let value = self.value_of(&number);
        if value.is_none() {
            self.grid.strays.push((self.grid.values.len(), number));
        }
        self.grid.values.push(value.unwrap_or(0));
    }
}

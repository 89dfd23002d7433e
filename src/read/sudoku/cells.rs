//! The cells of one grid, whose size and lines are known.

use super::alphabet::Alphabet;
use super::cell_split::{CellSplit, empty_ends};
use super::one_line::{OneLine, element};
use super::plain::plain_line;
use super::with_rules::{CarriedRules, Sudoku};
use super::{marks, size};
use crate::core::base::number::{Exact, NumberError};
use crate::core::sudoku::{Cell, Digit, DigitSet, Grid};
use crate::read::decoration::Leftover;
use crate::read::fault::{Cause, CellFault, Excerpt, Fault, Found, Meaning, Result};
use crate::read::json::{self, Json};
use crate::read::line::TextLine;
use crate::read::place::Place;
use crate::read::reading::Reading;

/// A whole puzzle on one line. The rest of the line must be its solution, or decoration.
pub fn one_line(
    line: &TextLine,
    size: usize,
    alphabet: &Alphabet,
    reading: &Reading,
) -> Result<Sudoku> {
    let (text, place) = (&*line.text, line.place);
    let (grid, around) = if let Some(grid) = plain_line(text.trim(), Some(size), alphabet) {
        return Ok(grid.into());
    } else if let Some([puzzle, deleted, _expected]) = marks::hodoku(text).filter(|_| size == 9) {
        let puzzle = TextLine { text: puzzle.into(), place };
        let mut grid = puzzle_in(&puzzle, &OneLine::new(&puzzle.text), size, alphabet)?;
        return marks::delete(&mut grid, deleted, place).map(|()| grid.into());
    } else if let Some(packed) = marks::packed(text).filter(|_| size == 9) {
        packed
    } else {
        let whole = OneLine::new(text);
        (puzzle_in(line, &whole, size, alphabet)?, whole.around(text))
    };
    // SudokuWiki's page for Sudoku X says so only in its name.
    let has_diagonals = around[0].to_lowercase().contains("sudokuwiki.org/sudokux.");
    let reading = reading.with_rules(has_diagonals.then_some("diagonal"));
    for mut part in around {
        let mut fields = part.split(|c: char| !c.is_alphanumeric() && c != '.');
        if let Some(field) = fields.find(|it| [size * size, 2 * size * size].contains(&it.len())) {
            if !is_solution(field, size, alphabet) {
                return Err(place.fault(Cause::NotDecoration(Meaning::Grid)));
            }
            let (before, after) = part.split_once(field).unwrap_or_default();
            reading.check(before, Leftover::Remark, place)?;
            part = after;
        }
        reading.check(part, Leftover::Remark, place)?;
        if part.contains(char::is_alphanumeric) && !text.starts_with("http") {
            reading.list(part.trim_matches([',', ';', ':']), place);
        }
    }
    let rules = CarriedRules { diagonals: true, ..CarriedRules::default() };
    Ok(if has_diagonals { Sudoku::with_rules(grid, rules) } else { grid.into() })
}

/// Whether a field is a full grid with no repeat in a row. A jigsaw's regions are full too, but repeat.
fn is_solution(field: &str, size: usize, alphabet: &Alphabet) -> bool {
    let is_full = |row: &[u8]| {
        row.iter()
            .filter_map(|&it| Digit::new(it).filter(|_| usize::from(it) <= size))
            .collect::<DigitSet>()
            .len()
            == size
    };
    field.len() == size * size && alphabet.ascii_values(field).chunks(size).all(is_full)
}

fn puzzle_in(line: &TextLine, whole: &OneLine, size: usize, alphabet: &Alphabet) -> Result<Grid> {
    if size == marks::MAX_MARKED_SIZE && whole.width() == marks::LINE_LENGTH {
        alphabet.first(size).map_err(|cause| line.place.fault(cause))?;
        let values = whole.cells(&line.text).map(|cell| alphabet.value_of_cell(cell, size));
        return marks::line(values, line.place);
    }
    if let OneLine::Field { puzzle, long_fields } = *whole {
        let is_several_elements =
            element(&line.text).is_some() && long_fields > 1 && !line.text.contains("solution");
        if (long_fields > 2 || is_several_elements) && puzzle.len() > size {
            return Err(line.place.fault(Cause::SeveralLongFields(long_fields)));
        }
        if let Some(grid) = plain_line(puzzle, Some(size), alphabet) {
            return Ok(grid);
        }
        // With the right length, the character that is no cell is the cause.
        if whole.width() != size * size
            && !whole.is_mostly(&line.text, |cell| alphabet.is_cell(cell, size))
        {
            return Err(line.place.fault(Cause::NoPuzzle(Excerpt::new(line.text.trim()))));
        }
    }
    size::of_cells(whole.width(), Some(size), line.place)?;
    let mut cells = Builder::new(size, alphabet, line.place)?;
    cells.push_texts(whole.cells(&line.text), line.place)?;
    cells.finish()
}

/// `rows` has `size` lines.
pub fn block(rows: &[TextLine], size: usize, alphabet: &Alphabet) -> Result<Grid> {
    let mut cells = Builder::new(size, alphabet, rows[0].place)?;
    // In a written list, the last row alone has no comma after it.
    let is_last_bare = empty_ends(&rows[size - 1].text).1 == 0;
    let margin = margin(&rows[..size - usize::from(is_last_bare)], size);
    for (index, row) in rows.iter().enumerate() {
        cells.push_row(row, if is_last_bare && index + 1 == size { 0 } else { margin })?;
    }
    cells.finish()
}

/// The number of empty columns that every row has past the grid's right edge. If the left edge is
/// empty too, nobody can tell which columns are the grid's, so there is none.
fn margin(rows: &[TextLine], size: usize) -> usize {
    let width = |row: &TextLine| CellSplit::Groups.width(&row.text).unwrap_or(0);
    let extra = width(&rows[0]).saturating_sub(size);
    let is_margin = extra > 0
        && rows.iter().all(|row| width(row) == size + extra && empty_ends(&row.text).1 >= extra)
        && rows.iter().any(|row| empty_ends(&row.text).0 == 0);
    if is_margin { extra } else { 0 }
}

pub struct Builder<'a> {
    size: usize,
    values: Vec<u8>,
    out_of_range: Vec<(Cell, Exact)>,
    /// Those of the cells out of range that may be pencil marks.
    groups: Vec<(Cell, DigitSet)>,
    alphabet: &'a Alphabet,
    /// Where the grid starts.
    place: Place,
    has_zero_in_text: bool,
    zeros: usize,
    /// The first mark for a blank that is not `0`.
    other_blank: Option<Excerpt>,
    /// Whether some cell is more than one character of text.
    has_number: bool,
}

impl<'a> Builder<'a> {
    pub fn new(size: usize, alphabet: &'a Alphabet, place: Place) -> Result<Self> {
        alphabet.first(size).map_err(|cause| place.fault(cause))?;
        Ok(Self {
            size,
            values: Vec::with_capacity(size * size),
            out_of_range: Vec::new(),
            groups: Vec::new(),
            alphabet,
            place,
            has_zero_in_text: false,
            zeros: 0,
            other_blank: None,
            has_number: false,
        })
    }

    pub fn finish(mut self) -> Result<Grid> {
        let (cells, size) = (self.values.len(), self.size);
        if self.has_zero_in_text && !self.has_number && self.alphabet.is_zero_ambiguous(size) {
            return Err(self.place.fault(Cause::AmbiguousZero));
        }
        let may_count_from_zero =
            (1..=size).contains(&self.zeros) && !self.values.contains(&(size as u8));
        if let Some(blank) =
            self.other_blank.filter(|_| may_count_from_zero && !self.alphabet.is_chosen)
        {
            return Err(self.place.fault(Cause::ZeroBesideBlanks(blank)));
        }
        let is_full =
            || self.values.iter().filter(|&&value| value == 0).count() == self.out_of_range.len();
        if self.groups.len() < marks::MIN_GROUPS || !is_full() {
            self.groups.clear();
        }
        let grid = Grid::new(self.values).filter(|grid| grid.size() == size);
        let mut grid = grid.ok_or(self.place.fault(Cause::CellCount { cells, size }))?;
        for (cell, number) in self.out_of_range {
            match self.groups.iter().find(|(marked, _)| *marked == cell) {
                Some(&(_, digits)) => grid.mark(cell, digits),
                None => grid.put_out_of_range(cell, number),
            }
        }
        Ok(grid)
    }

    pub fn push_row(&mut self, line: &TextLine, margin: usize) -> Result<()> {
        let size = self.size;
        match CellSplit::fitting(&line.text, size + margin) {
            Some(split) => self.push_texts(split.cells(&line.text).take(size), line.place),
            None => Err(line.place.fault(self.wrong_width(CellSplit::natural_width(&line.text)))),
        }
    }

    pub fn push_listed_row(&mut self, list: &str, place: Place) -> Result<()> {
        let before = self.values.len();
        let mut items = json::items(list);
        self.push_values(items.by_ref().take(self.size), place)?;
        match self.values.len() - before + items.count() {
            width if width == self.size => Ok(()),
            width => Err(place.fault(self.wrong_width(width))),
        }
    }

    pub fn push_list(&mut self, list: &str, place: Place) -> Result<()> {
        self.push_values(json::items(list), place)
    }

    fn wrong_width(&self, cells: usize) -> Cause {
        Cause::RowWidth { cells, size: self.size }
    }

    fn push_values<'j>(
        &mut self,
        values: impl Iterator<Item = Json<'j>>,
        place: Place,
    ) -> Result<()> {
        for (index, value) in values.enumerate() {
            let pushed = match &value {
                Json::Null => self.push_text("null"),
                Json::Text(text) => self.push_text(text.trim()),
                Json::Number(text) => {
                    Exact::parse_whole(text).map(|n| self.push_number(n)).map_err(CellFault::from)
                }
                _ => Err(CellFault::NotACell),
            };
            pushed.map_err(|why| self.cell_fault(place.cell(index), &value, why))?;
        }
        Ok(())
    }

    fn push_texts<'t>(&mut self, texts: impl Iterator<Item = &'t str>, place: Place) -> Result<()> {
        for (index, text) in texts.enumerate() {
            self.push_text(text).map_err(|why| self.cell_fault(place.cell(index), text, why))?;
        }
        Ok(())
    }

    /// A fault in the cell that comes next.
    fn cell_fault(&self, place: Place, found: impl Into<Found>, why: CellFault) -> Fault {
        let cell = self.values.len();
        place.as_cell(cell / self.size, cell % self.size).fault(Cause::Cell(found.into(), why))
    }

    fn push_text(&mut self, text: &str) -> Result<(), CellFault> {
        let size = self.size;
        if let Some(value) =
            self.alphabet.value_of_cell(if text == "null" { "" } else { text }, size)
        {
            let is_zero = matches!(text, "0" | "０");
            (self.has_zero_in_text, self.zeros) =
                (self.has_zero_in_text || is_zero, self.zeros + usize::from(is_zero));
            if value == 0 && !is_zero && self.other_blank.is_none() {
                self.other_blank = Some(Excerpt::new(text));
            }
            self.values.push(value);
            return Ok(());
        }
        match Exact::parse_whole(text) {
            // Beside other symbols, nobody can tell which of them the number 3 is meant to be.
            Ok(number) if self.alphabet.keeps_digits(size) || self.value_of(&number).is_none() => {
                if let Some(digits) =
                    marks::group(text, size).filter(|_| self.alphabet.keeps_digits(size))
                {
                    self.groups.push((Cell::new(self.values.len()), digits));
                }
                self.push_number(number);
                Ok(())
            }
            Ok(_) | Err(NumberError::NotANumber) => {
                let symbols: String = self.alphabet.first(size).into_iter().flatten().collect();
                Err(CellFault::NotASymbol(Excerpt::new(&symbols)))
            }
            Err(why) => Err(why.into()),
        }
    }

    fn value_of(&self, number: &Exact) -> Option<u8> {
        let value = u8::try_from(number.to_integer()?).ok()?;
        (usize::from(value) <= self.size).then_some(value)
    }

    fn push_number(&mut self, number: Exact) {
        self.has_number = true;
        self.zeros += usize::from(number.is_zero());
        let value = self.value_of(&number);
        if value.is_none() {
            self.out_of_range.push((Cell::new(self.values.len()), number));
        }
        self.values.push(value.unwrap_or(0));
    }
}

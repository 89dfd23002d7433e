//! Pencil marks in text: cells that are groups of digits, lines with a place for each candidate, and the
//! lines of HoDoKu and SudokuWiki.

use crate::core::sudoku::{Cell, Digit, DigitSet, Grid};
use crate::read::fault::{Cause, CellFault, Result};
use crate::read::place::Place;

/// Marks are digits, so no larger grid can have them.
pub const MAX_MARKED_SIZE: usize = 9;

/// Fewer groups than this are more likely slips of the finger, such as `12` for `1`.
pub const MIN_GROUPS: usize = 3;

/// Nine characters for each of 81 cells.
pub const LINE_LENGTH: usize = 729;

/// The digits of a cell such as `1479`, if they rise and fit the size.
pub fn group(text: &str, size: usize) -> Option<DigitSet> {
    let digit = |byte: u8| {
        Digit::new(byte.wrapping_sub(b'0')).filter(|digit| usize::from(digit.get()) <= size)
    };
    let rises = !text.is_empty() && text.as_bytes().is_sorted_by(|a, b| a < b);
    (rises && size <= MAX_MARKED_SIZE).then(|| text.bytes().map(digit).collect())?
}

/// Whether `cells` are those of a whole 9×9, each a group or a single digit.
pub fn are_81_groups<T: AsRef<str>>(mut cells: impl Iterator<Item = T>) -> bool {
    let groups = cells.by_ref().take(81).map_while(|cell| group(cell.as_ref(), MAX_MARKED_SIZE));
    groups.count() == 81 && cells.next().is_none()
}

/// `values` are those of the line's characters, 0 for a blank mark. The k-th of a cell's nine is k if
/// k is a candidate. A cell with one candidate is filled.
pub fn line(values: impl Iterator<Item = Option<u8>>, place: Place) -> Result<Grid> {
    let mut cells = [DigitSet::EMPTY; 81];
    for (index, value) in values.take(LINE_LENGTH).enumerate() {
        let digit = Digit::from_index(index % 9);
        if value == Some(digit.get()) {
            cells[index / 9] |= DigitSet::of(digit);
        } else if value != Some(0) {
            return Err(place.fault(Cause::MarkOutOfPlace(index)));
        }
    }
    if let Some(index) = cells.iter().position(|digits| digits.is_empty()) {
        return Err(place.fault(Cause::CellWithoutMarks(index)));
    }
    Ok(of_candidates(cells))
}

/// A cell with one candidate is filled.
fn of_candidates(cells: [DigitSet; 81]) -> Grid {
    let values = cells.iter().map(|digits| digits.only().map_or(0, Digit::get));
    let mut grid = Grid::new(values.collect()).expect("there are 81 values up to 9");
    Cell::all(9).zip(cells).for_each(|(cell, digits)| grid.mark(cell, digits));
    grid
}

/// SudokuWiki's 162 characters, alone or in a link, and the rest of the line around them. Each cell is two
/// digits of base 32, in which bit 0 marks a given and bit d the candidate d.
pub fn packed(line: &str) -> Option<(Grid, [&str; 2])> {
    let field = Some(line)
        .filter(|line| line.len() >= 162)?
        .split(|c: char| !c.is_ascii_alphanumeric())
        .take(40)
        .find(|field| field.len() == 162)?;
    let mut cells = [DigitSet::EMPTY; 81];
    for (index, digits) in cells.iter_mut().enumerate() {
        let bits = u32::from_str_radix(&field[2 * index..2 * index + 2], 32).ok()?;
        *digits = Some(DigitSet::from_bits(bits >> 1))
            .filter(|it| !it.is_empty() && (bits & 1 == 0 || !it.has_several()))?;
    }
    let around = line.split_once(field).filter(|_| field.contains(char::is_alphabetic))?;
    Some((of_candidates(cells), around.into()))
}

/// The puzzle in a line of HoDoKu's library, its deleted candidates, and what follows them.
pub fn hodoku(line: &str) -> Option<[&str; 3]> {
    let mut fields = line.trim().strip_prefix(':')?.splitn(5, ':');
    let is_technique =
        fields.next()?.get(..4).is_some_and(|it| it.bytes().all(|byte| byte.is_ascii_digit()));
    Some([fields.nth(1)?, fields.next()?, fields.next().unwrap_or_default()])
        .filter(|_| is_technique)
}

/// Takes out of a 9×9 candidates such as `731`, which is a 7 in row 3, column 1.
pub fn delete(grid: &mut Grid, deleted: &str, place: Place) -> Result<()> {
    let mut cells = grid.allowed();
    for entry in deleted.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', col @ b'1'..=b'9'] = entry.as_bytes() else {
            return Err(place.fault(Cause::Cell(entry.into(), CellFault::NotACell)));
        };
        let index = usize::from(9 * (row - b'1') + col - b'1');
        cells[index] = cells[index].without(Digit::from_index(usize::from(digit - b'1')));
        if cells[index].is_empty() {
            return Err(place.fault(Cause::CellWithoutMarks(index)));
        }
        grid.mark(Cell::new(index), cells[index]);
    }
    Ok(())
}

//! Pencil marks in text: cells that are groups of digits, and lines with a place for each candidate.

use crate::core::sudoku::{Cell, Digit, DigitSet, Grid};
use crate::read::fault::{Cause, Result};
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
    let values = cells.iter().map(|digits| digits.only().map_or(0, Digit::get));
    let mut grid = Grid::new(values.collect()).expect("there are 81 values up to 9");
    Cell::all(9).zip(cells).for_each(|(cell, digits)| grid.mark(cell, digits));
    Ok(grid)
}

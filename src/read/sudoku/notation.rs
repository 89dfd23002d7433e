//! Cells as setters write them: `r1c1 r1c2`, counted from 1.

use crate::core::base::position::Position;

/// The row and the column as they are written. Clues outside the grid have a 0.
pub fn row_and_column(name: &str) -> Option<(u32, u32)> {
    let number = |text: &str| text.parse().ok().filter(|_| !text.starts_with('+'));
    let (row, col) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Some((number(row)?, number(col)?))
}

pub fn cell(name: &str) -> Option<Position> {
    let (row, col) = row_and_column(name)?;
    Some(Position { row: row.checked_sub(1)?, col: col.checked_sub(1)? })
}

/// The names in a list, which may be separated by spaces, commas or nothing.
pub fn names(list: &str) -> impl Iterator<Item = &str> {
    let words = list.split(|c: char| c.is_whitespace() || ",;".contains(c));
    words.flat_map(|mut word| {
        std::iter::from_fn(move || {
            let mut starts = word.match_indices(['r', 'R']).map(|(at, _)| at);
            let is_after_digit = |&at: &usize| word[..at].ends_with(|c: char| c.is_ascii_digit());
            let name;
            (name, word) = word.split_at(starts.find(is_after_digit).unwrap_or(word.len()));
            Some(name).filter(|name| !name.is_empty())
        })
    })
}

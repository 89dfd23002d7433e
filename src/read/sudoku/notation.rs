//! Cells as setters write them: `r1c1 r1c2`, counted from 1.

use crate::core::base::position::Position;
use crate::read::json::Node;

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

/// A cell in JSON: a name, a pair `[row, col]` from 0, or an object with those two.
pub fn listed_cell(json: Node) -> Option<Position> {
    let (row, col) = match json.list() {
        _ if json.text().is_some() => return cell(json.text()?.trim()),
        Some(mut pair) => Some((pair.next()?, pair.next()?)).filter(|_| pair.next().is_none())?,
        None => Some((json.get("row"), json.get("col"))).filter(|_| json.members().count() == 2)?,
    };
    Some(Position { row: row.integer()?.try_into().ok()?, col: col.integer()?.try_into().ok()? })
}

/// A list of up to `most` cells, or one string of their names.
pub fn cells(json: Node, most: usize) -> Option<Vec<Position>> {
    let cells: Option<Vec<_>> = match json.text() {
        Some(text) => names(&text).take(most + 1).map(cell).collect(),
        None => json.list()?.take(most + 1).map(listed_cell).collect(),
    };
    cells.filter(|cells| cells.len() <= most)
}

//! A whole puzzle on one line.

use super::cell_split::{CellSplit, MAX_CELLS_MEASURED, characters, groups, is_bar};

/// A line, seen as a whole puzzle.
pub enum OneLine<'a> {
    /// The line holds nothing but this many cells.
    Cells(CellSplit, usize),
    /// One field has a character for each cell. `long_fields` counts it and its rivals.
    Field { puzzle: &'a str, long_fields: usize },
}

impl<'a> OneLine<'a> {
    pub fn new(line: &'a str) -> Self {
        let count = groups(line).take(MAX_CELLS_MEASURED).count();
        let is_in_rows = |&width: &usize| width.isqrt().pow(2) == width && count >= width.isqrt();
        if let Some(width) = CellSplit::Characters.width(line).filter(is_in_rows) {
            return Self::Cells(CellSplit::Characters, width);
        }
        let separates = |c: char| c.is_whitespace() || is_bar(c) || ",;:\"'".contains(c);
        let fields = line.split(separates).map(|field| (field, field.chars().count()));
        let longest = fields.clone().map(|(_, length)| length).max().unwrap_or(0);
        if longest < 8 && count > 1 {
            return Self::Cells(CellSplit::Groups, groups(line).count());
        }
        let mut long = fields.filter(|&(_, length)| 2 * length >= longest);
        let puzzle = long.next().map_or("", |(field, _)| field);
        Self::Field { puzzle, long_fields: 1 + long.count() }
    }

    pub fn width(&self) -> usize {
        match self {
            Self::Cells(_, width) => *width,
            Self::Field { puzzle, .. } => puzzle.chars().count(),
        }
    }

    pub fn cells(&self, line: &'a str) -> impl Iterator<Item = &'a str> {
        let (split, puzzle) = match *self {
            Self::Cells(split, _) => (Some(split), ""),
            Self::Field { puzzle, .. } => (None, puzzle),
        };
        split.into_iter().flat_map(move |split| split.cells(line)).chain(characters(puzzle))
    }

    /// Whether most of its first cells are ones that `is_cell` takes, so that it is no title.
    pub fn is_mostly(&self, line: &'a str, is_cell: impl Fn(&str) -> bool) -> bool {
        let filled = self.cells(line).take(MAX_CELLS_MEASURED).filter(|cell| !cell.is_empty());
        filled.map(|cell| if is_cell(cell) { 1 } else { -1 }).sum::<i32>() > 0
    }
}

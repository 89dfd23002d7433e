//! Where in a request something stands, in the caller's own terms.

use std::fmt::{self, Display};

/// A path such as `grids[3][2]`, then a line of the text there, then a cell of that line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// Empty where the whole body is text.
    field: &'static str,
    path: [u32; 3],
    depth: u8,
    /// From 1, or 0 for none. So is `cell`.
    line: u32,
    cell: u32,
    /// Where it is in the grid, from 1, or 0 if that is not known.
    row: u32,
    col: u32,
}

impl Place {
    pub fn body() -> Self {
        Self::field("")
    }

    pub fn field(field: &'static str) -> Self {
        Self { field, path: [0; 3], depth: 0, line: 0, cell: 0, row: 0, col: 0 }
    }

    pub fn is_in_body_text(self) -> bool {
        self.field.is_empty()
    }

    /// An entry of the list that stands here.
    pub fn entry(mut self, index: usize) -> Self {
        if let Some(step) = self.path.get_mut(usize::from(self.depth)) {
            *step = index as u32;
            self.depth += 1;
        }
        self
    }

    /// A line, from 1, of the text that stands here.
    pub fn line(self, number: usize) -> Self {
        Self { line: number as u32, ..self }
    }

    pub fn line_number(self) -> Option<u32> {
        (self.line > 0).then_some(self.line)
    }

    /// The number of its line, or else of its entry in a list, from 1.
    pub fn ordinal(self) -> u32 {
        self.line_number()
            .or(self.path[..usize::from(self.depth)].last().map(|it| it + 1))
            .unwrap_or(1)
    }

    /// The same place, now known to be this row of the grid, from 0.
    pub fn as_row(self, index: usize) -> Self {
        Self { row: index as u32 + 1, ..self }
    }

    /// The same place, now known to be this cell of the grid.
    pub fn as_cell(self, row: usize, col: usize) -> Self {
        Self { col: col as u32 + 1, ..self.as_row(row) }
    }

    /// Its row and its column in the grid, from 0, as far as they are known.
    pub fn in_grid(self) -> (Option<u32>, Option<u32>) {
        (self.row.checked_sub(1), self.col.checked_sub(1).filter(|_| self.row > 0))
    }

    /// A cell, from 0, of the row that stands here.
    pub fn cell(self, index: usize) -> Self {
        let place = Self { col: index as u32 + 1, ..self };
        if self.line > 0 { Self { cell: place.col, ..place } } else { place.entry(index) }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.field)?;
        for index in self.path[..usize::from(self.depth)].iter().filter(|_| !self.is_in_body_text())
        {
            write!(f, "[{index}]")?;
        }
        match (self.is_in_body_text(), self.line) {
            (true, 0) => f.write_str("the body")?,
            (true, line) => write!(f, "line {line}")?,
            (false, 0) => {}
            (false, line) => write!(f, ", line {line}")?,
        }
        if self.cell > 0 { write!(f, ", cell {}", self.cell) } else { Ok(()) }
    }
}

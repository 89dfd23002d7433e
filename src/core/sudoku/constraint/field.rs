//! The fields that a type of constraint may have.

use std::ops::RangeInclusive;

/// Each names the member of [`Constraint`](super::Constraint) that holds it.
#[derive(Debug)]
pub enum Field {
    Cells(CellCount),
    /// A second list of cells, under this name.
    OtherCells(&'static str),
    Number {
        name: &'static str,
        absent: Absent,
        range: RangeInclusive<i64>,
    },
    Values,
    /// A row or a column.
    Line,
    /// It is false if it is left out.
    Flag(&'static str),
    /// The types of marker in `of` and `except`, from among these.
    Markers(&'static [&'static str]),
    /// Under this name, one of these words.
    Word(&'static str, &'static [&'static str]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellCount {
    /// A line, which may come back to a cell.
    AtLeast(usize),
    /// One or more, each once.
    Different,
    /// Two different ones.
    Two,
}

/// What it means to leave a number out.
#[derive(Clone, Copy, Debug)]
pub enum Absent {
    Refused,
    NoClue,
    /// From the size of the grid.
    Default(fn(usize) -> i64),
}

impl Field {
    pub const LINE_OF_CELLS: Self = Self::Cells(CellCount::AtLeast(1));

    /// A number that must be given. One that is out of reach only leaves the puzzle without a solution.
    pub const fn clue(name: &'static str) -> Self {
        Self::Number { name, absent: Absent::Refused, range: i64::MIN..=i64::MAX }
    }
}

//! What a puzzle tells the outline about its lines.

use crate::read::fault::{Fault, Result};
use crate::read::line::TextLine;
use crate::read::place::Place;
use crate::read::reading::Reading;
use crate::read::rows::Row;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    /// As an empty line.
    Gap,
    Border,
    Comment,
    Title,
    /// It states a rule that the puzzle's reader takes, such as a cage or a magic sum.
    Statement,
    /// It states the size of the grid below it, or the number of grids.
    Size,
    Row(RowKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    Cells,
    /// Meant as a row, but not readable as one.
    Damaged,
    /// Cells with nothing in them, such as `,,,`. They may be blanks, or a spreadsheet's padding.
    Empty,
    /// One or two numbers, which may be a size instead.
    Short,
    /// No grid starts or ends with it, so it holds on to the rows above and below.
    Joining,
    /// Two of these cannot be neighbours in one grid.
    Closed,
    /// A whole puzzle.
    Whole,
}

/// How many rows a grid has.
#[derive(Clone, Copy, PartialEq)]
pub enum Height {
    /// Then borders and comments never end a grid.
    Exactly(usize),
    AsItsWidth,
    /// So many at least, and it may state its size.
    AtLeast(usize),
    /// Even one, and it has no size to state.
    Any,
}

/// The lines of one grid.
pub struct Parts<'p, 'a> {
    pub rows: &'p mut dyn Iterator<Item = Result<Row<'a>>>,
    /// These have passed as decoration.
    pub titles: &'p [TextLine<'a>],
    pub statements: &'p [TextLine<'a>],
    /// That of the whole grid.
    pub place: Place,
    /// Whether it is a text, and not a JSON list.
    pub is_text: bool,
}

pub trait Layout {
    type Grid;

    /// The rule that a statement brings.
    const STATED_RULE: &'static str = "";

    /// The most rows of a text that are looked at, where it is to hold one grid.
    const MOST_ROWS: usize = usize::MAX;

    fn height(&self) -> Height;

    /// Sees every line in order, but for empty ones and comments.
    fn kind(&mut self, line: &TextLine) -> LineKind;

    /// The number of cells in a row.
    fn width(&self, line: &TextLine) -> usize;

    /// Whether a title is still one, now that the grid below it is known to have this `width`.
    fn is_title(&self, line: &TextLine, width: usize) -> bool;

    /// Whether the title right above a grid should be tried as its first row, after this `fault`.
    fn may_lack(&self, _title: &TextLine, _width: usize, _fault: &Fault) -> bool {
        false
    }

    fn read(&self, parts: Parts, reading: &Reading) -> Result<Self::Grid>;

    /// Its rows and its columns.
    fn dimensions(grid: &Self::Grid) -> (usize, usize);
}

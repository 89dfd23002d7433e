//! A constraint, and the table that each type of constraint fills in.

use std::fmt::{self, Debug};

use super::fact::Fact;
use super::field::{Absent, CellCount, Field};
use super::link_key::LinkKeys;
use super::look::Look;
use super::propagator::Propagator;
use crate::core::base::position::Position;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::units::{UnitName, Units};

/// The most cells in all of a puzzle's constraints. A rule for the whole grid counts every cell.
pub const MAX_CELLS_IN_ALL: usize = 10_000;

/// All that is particular to one type of constraint. Its words are `{name}-name`, `{name}-rule` and
/// `{name}-fact` in each catalogue.
pub struct Kind {
    pub name: &'static str,
    pub fields: &'static [Field],
    /// What makes one malformed, beyond what its fields say.
    pub check: fn(&Scope) -> Result<(), ConstraintFault>,
    pub meaning: fn(&Scope) -> Vec<Propagator>,
    /// What a solver would argue from. Between them they say all that the meaning does, but for cells that
    /// merely differ: those see each other.
    pub facts: fn(&Scope) -> Vec<Fact>,
    /// Phrases by which English prose names this type and no other. A final `*` stands for any ending.
    pub phrases: &'static [&'static str],
    pub keys: LinkKeys,
    pub look: Look,
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Kind {}

impl Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// Only the members that its kind has a [`Field`] for are set. Cells are positions, since a constraint may
/// be known before the size of its grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Constraint {
    pub kind: &'static Kind,
    pub cells: Vec<Position>,
    pub other_cells: Vec<Position>,
    pub number: Option<i64>,
    pub values: Vec<u32>,
    pub line: Option<UnitName>,
    pub flag: bool,
    /// `of`, and then `except`.
    pub markers: [Vec<&'static str>; 2],
    pub word: &'static str,
}

/// A constraint on its grid.
pub struct Scope<'a> {
    pub constraint: &'a Constraint,
    pub cells: Vec<Cell>,
    pub size: usize,
    pub units: &'a Units,
    /// All of the puzzle's constraints.
    pub all: &'a [Constraint],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConstraintFault {
    OffGrid(Position),
    LineOffGrid(UnitName),
    Repeated(Position),
    TooFewCells(usize),
    NotTwoCells,
    /// A circle is empty or longer than this, or is several cells where values have two figures.
    Circle(usize),
    /// A copy has another number of cells.
    UnlikeCopy,
    NoSuchValue(u32),
    TooManyValues,
    OutOfRange {
        name: &'static str,
        least: i64,
        most: i64,
    },
    /// A loop's cells times its sum are past this.
    LoopTooLong(usize),
    NeedsBoxes,
    /// With this one, the constraints have more than [`MAX_CELLS_IN_ALL`].
    TooManyCells,
}

impl Kind {
    /// A constraint of this type with nothing but its cells.
    pub fn on(&'static self, cells: Vec<Position>) -> Constraint {
        Constraint {
            kind: self,
            cells,
            other_cells: Vec::new(),
            number: None,
            values: Vec::new(),
            line: None,
            flag: false,
            markers: Default::default(),
            word: "",
        }
    }

    /// `None` for a rule of the whole grid, and for a clue outside it.
    pub fn cell_count(&self) -> Option<CellCount> {
        self.fields
            .iter()
            .find_map(|field| if let Field::Cells(count) = field { Some(*count) } else { None })
    }
}

impl Constraint {
    pub fn name(&self) -> &'static str {
        self.kind.name
    }

    pub fn with_number(self, number: Option<i64>) -> Self {
        Self { number, ..self }
    }

    /// Its number, or else its type's default on a grid of this size.
    pub fn number_at(&self, size: usize) -> Option<i64> {
        self.number.or_else(|| {
            self.kind.fields.iter().find_map(|field| match field {
                Field::Number { absent: Absent::Default(of_size), .. } => Some(of_size(size)),
                _ => None,
            })
        })
    }

    /// What it counts towards [`MAX_CELLS_IN_ALL`].
    pub fn extent(&self, size: usize) -> usize {
        match (self.kind.cell_count(), self.line) {
            (Some(_), _) => self.cells.len(),
            (None, Some(_)) => size,
            (None, None) => size * size,
        }
    }
}

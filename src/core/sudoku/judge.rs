//! Does a sudoku obey the rules, and if not, where does it break them?

use serde::Serialize;
use utoipa::ToSchema;

use super::cell::Cell;
use super::digit::DigitSet;
use super::grid::Grid;
use super::shape::Shape;
use super::units::{Unit, UnitKind};
use crate::core::base::number::{Exact, IntegerSchema};
use crate::core::base::position::Position;

/// A rule of sudoku. A jigsaw's region is a `box`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = SudokuRule)]
pub enum Rule {
    Row,
    Column,
    Box,
    Diagonal,
    Range,
    Given,
}

impl From<UnitKind> for Rule {
    fn from(kind: UnitKind) -> Self {
        match kind {
            UnitKind::Row => Self::Row,
            UnitKind::Column => Self::Column,
            UnitKind::Box => Self::Box,
            UnitKind::Diagonal => Self::Diagonal,
        }
    }
}

/// One broken rule.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = SudokuViolation)]
pub struct Violation {
    pub rule: Rule,
    /// Which row, column, box or diagonal. Boxes count in reading order, and diagonal 0 starts
    /// at the top left.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub index: Option<u8>,
    /// The value that repeats, the number out of range, or the given that was altered.
    #[schema(value_type = IntegerSchema)]
    pub value: Exact,
    /// The cells to highlight.
    pub cells: Vec<Position>,
}

impl Violation {
    fn in_cell(rule: Rule, value: Exact, cell: Cell, size: usize) -> Self {
        Self { rule, index: None, value, cells: vec![cell.position(size)] }
    }
}

pub fn violations(grid: &Grid, shape: &Shape) -> impl Iterator<Item = Violation> {
    let out_of_range = (grid.out_of_range().iter())
        .map(|(cell, number)| Violation::in_cell(Rule::Range, number.clone(), *cell, grid.size()));
    let broken_units = shape.units().filter(|unit| !repeated(grid, unit).is_empty());
    broken_units.flat_map(|unit| repeats(grid, unit)).chain(out_of_range)
}

#[inline]
fn repeated(grid: &Grid, unit: &Unit) -> DigitSet {
    let (mut seen, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for &cell in unit.cells {
        let digit = DigitSet::of_cell(grid.digit(cell));
        repeated |= seen & digit;
        seen |= digit;
    }
    repeated
}

fn repeats(grid: &Grid, unit: Unit) -> impl Iterator<Item = Violation> {
    repeated(grid, &unit).iter().map(move |digit| {
        let cells = unit.cells.iter().filter(|&&cell| grid.digit(cell) == Some(digit));
        Violation {
            rule: unit.kind.into(),
            index: Some(unit.index as u8),
            value: i64::from(digit.get()).into(),
            cells: cells.map(|cell| cell.position(grid.size())).collect(),
        }
    })
}

pub fn altered_givens(grid: &Grid, givens: &Grid) -> impl Iterator<Item = Violation> {
    let cells = Cell::all(grid.size()).zip(givens.digits());
    cells.filter_map(|(cell, given)| {
        let given = given.filter(|&given| grid.digit(cell) != Some(given))?;
        Some(Violation::in_cell(Rule::Given, i64::from(given.get()).into(), cell, grid.size()))
    })
}

//! Does a sudoku obey the rules, and if not, where does it break them?

use serde::Serialize;
use utoipa::ToSchema;

use super::cell::Cell;
use super::constraint::faulty_cells;
use super::digit::DigitSet;
use super::grid::Grid;
use super::rule::Rule;
use super::shape::Shape;
use super::units::Unit;
use crate::core::base::budget::Budget;
use crate::core::base::number::{Exact, IntegerSchema};
use crate::core::base::position::Position;

/// One broken rule.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = SudokuViolation)]
pub struct Violation {
    pub rule: Rule,
    /// Which row, column, box, diagonal or constraint. Boxes count in reading order, and diagonal 0 starts
    /// at the top left.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub index: Option<u16>,
    /// The value that repeats, the number out of range, or the given that was altered. A constraint has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = IntegerSchema, required = false)]
    pub value: Option<Exact>,
    /// The cells to highlight.
    pub cells: Vec<Position>,
}

impl Violation {
    fn in_cell(rule: Rule, value: Exact, cell: Cell, size: usize) -> Self {
        Self { rule, index: None, value: Some(value), cells: vec![cell.position(size)] }
    }
}

pub fn violations(grid: &Grid, shape: &Shape, budget: &Budget) -> impl Iterator<Item = Violation> {
    let out_of_range = (grid.out_of_range().iter())
        .map(|(cell, number)| Violation::in_cell(Rule::Range, number.clone(), *cell, grid.size()));
    let may_repeat = !shape.is_classic() || has_classic_repeat(grid);
    let units = shape.units().take(if may_repeat { usize::MAX } else { 0 });
    let broken_units = units.filter(|unit| !repeated(grid, unit).is_empty());
    broken_units
        .flat_map(|unit| repeats(grid, unit))
        .chain(out_of_range)
        .chain(broken_constraints(grid, shape, budget))
}

/// Pencil marks break no rule, so every blank may be any digit here.
fn broken_constraints(
    grid: &Grid,
    shape: &Shape,
    budget: &Budget,
) -> impl Iterator<Item = Violation> {
    let cells =
        if shape.constraints().is_empty() { Vec::new() } else { grid.without_marks().allowed() };
    let constraints = shape.constraints().iter().zip(shape.meanings());
    (0..).zip(constraints).flat_map(move |(index, (constraint, meaning))| {
        let faults = faulty_cells(
            meaning,
            constraint.cells.is_empty() && constraint.line.is_none(),
            &cells,
            budget,
        );
        faults.continue_value().into_iter().flatten().map(move |cells| Violation {
            rule: Rule::Constraint(constraint.kind),
            index: Some(index),
            value: None,
            cells: cells.iter().map(|cell| cell.position(grid.size())).collect(),
        })
    })
}

/// For the usual 9×9, in one pass. If each digit is a bit, a unit's bits add up to their union unless one repeats.
/// No union is more than its sum, so all 27 units can be compared at once.
fn has_classic_repeat(grid: &Grid) -> bool {
    let (mut columns, mut sum, mut unions) = ([0; 9], 0, 0);
    for band in grid.digits().as_chunks::<27>().0 {
        let mut boxes = [0; 3];
        for row in band.as_chunks::<9>().0 {
            let mut own = 0;
            for (col, &digit) in row.iter().enumerate() {
                let bit = DigitSet::of_cell(digit).bits();
                (own, sum) = (own | bit, sum + bit);
                columns[col] |= bit;
                boxes[col / 3] |= bit;
            }
            unions += own;
        }
        unions += boxes.iter().sum::<u32>();
    }
    unions + columns.iter().sum::<u32>() != 3 * sum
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
            index: Some(unit.index as u16),
            value: Some(i64::from(digit.get()).into()),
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

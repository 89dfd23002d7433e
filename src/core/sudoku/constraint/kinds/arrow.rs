//! Arrows.

use crate::core::sudoku::constraint::field::Field;
use crate::core::sudoku::constraint::kind::{ConstraintFault, Kind, Scope};
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys};
use crate::core::sudoku::constraint::look::Look;
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::each_propagator;
use crate::core::sudoku::constraint::sum::Sum;

/// The cells add up to the circle, whose cells are the digits of one number.
pub static ARROW: Kind = Kind {
    name: "arrow",
    fields: &[Field::LINE_OF_CELLS, Field::OtherCells("circle")],
    check,
    meaning,
    facts: each_propagator,
    phrases: &[],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("arrow", Form::Arrow)],
        sudoku_maker: &[LinkKey::new("408", Form::Arrow)],
        iss: &[LinkKey::new("Arrow", Form::Arrow), LinkKey::new("PillArrow", Form::Pill)],
    },
    look: Look::Arrow,
};

/// What each cell of a circle counts for, from its last.
const WEIGHTS: [i32; 4] = [-1, -10, -100, -1000];

fn check(scope: &Scope) -> Result<(), ConstraintFault> {
    let longest = if scope.size > 9 { 1 } else { WEIGHTS.len() };
    let fits = (1..=longest).contains(&scope.constraint.other_cells.len());
    fits.then_some(()).ok_or(ConstraintFault::Circle(WEIGHTS.len()))
}

fn meaning(scope: &Scope) -> Vec<Propagator> {
    let figures = scope.cells_at(&scope.constraint.other_cells).into_iter().rev().zip(WEIGHTS);
    vec![Propagator::Sum(Sum::new(figures.chain(scope.cells.iter().map(|&cell| (cell, 1))), 0))]
}

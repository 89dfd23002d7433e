//! Cells that equal others.

use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::field::Field;
use crate::core::sudoku::constraint::kind::{ConstraintFault, Kind, Scope};
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys};
use crate::core::sudoku::constraint::look::{Ends, Look, Shade};
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::{each_propagator, no_further_check};

/// They read the same both ways.
pub static PALINDROME: Kind = Kind {
    name: "palindrome",
    fields: &[Field::LINE_OF_CELLS],
    check: no_further_check,
    meaning: |scope| {
        equal(scope, &Vec::from_iter(scope.cells.iter().rev().copied().take(scope.cells.len() / 2)))
    },
    facts: each_propagator,
    phrases: &["palindrom*"],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("palindrome", Form::Lines)],
        sudoku_maker: &[LinkKey::new("402", Form::Lines)],
        iss: &[LinkKey::new("Palindrome", Form::Lines)],
    },
    look: Look::Line { colour: 0xb4b4b4, badge: "P", ends: Ends::Plain },
};

/// The cells and their copy hold the same values, in order.
pub static CLONE: Kind = Kind {
    name: "clone",
    fields: &[Field::LINE_OF_CELLS, Field::OtherCells("copy")],
    check: |scope| {
        (scope.cells.len() == scope.constraint.other_cells.len())
            .then_some(())
            .ok_or(ConstraintFault::UnlikeCopy)
    },
    meaning: |scope| equal(scope, &scope.cells_at(&scope.constraint.other_cells)),
    facts: each_propagator,
    phrases: &["clone*"],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("clone", Form::Clone)],
        sudoku_maker: &[LinkKey::new("302", Form::Clone)],
        iss: &[],
    },
    look: Look::Shade(Shade::Cell { colour: 0xd8d8d8, badge: "C" }),
};

/// Each of `copies` equals the constraint's cell at its place.
fn equal(scope: &Scope, copies: &[Cell]) -> Vec<Propagator> {
    scope.related(scope.cells.iter().zip(copies).map(|(&cell, &copy)| [cell, copy]), &|a, b| a == b)
}

//! Quadruples.

use crate::core::sudoku::constraint::cage::Cage;
use crate::core::sudoku::constraint::field::{CellCount, Field};
use crate::core::sudoku::constraint::kind::{ConstraintFault, Kind, Scope};
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys};
use crate::core::sudoku::constraint::look::Look;
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::each_propagator;
use crate::core::sudoku::digit::Digit;

/// The cells hold the values, each as often as it is listed.
pub static QUADRUPLE: Kind = Kind {
    name: "quadruple",
    fields: &[Field::Cells(CellCount::Different), Field::Values],
    check: |scope| {
        (scope.constraint.values.len() <= scope.cells.len())
            .then_some(())
            .ok_or(ConstraintFault::TooManyValues)
    },
    meaning,
    facts: each_propagator,
    phrases: &["quadruple*"],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("quadruple", Form::Corner)],
        sudoku_maker: &[LinkKey::new("303", Form::Corner)],
        iss: &[LinkKey::new("Quad", Form::Corner)],
    },
    look: Look::Corner,
};

fn meaning(scope: &Scope) -> Vec<Propagator> {
    let digits = scope.constraint.values.iter().map(|&value| Digit::from_index(value as usize - 1));
    vec![Propagator::Holds(Cage::new(scope.cells.clone()), digits.collect())]
}

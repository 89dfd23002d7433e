//! Nabner lines.

use crate::core::sudoku::constraint::field::Field;
use crate::core::sudoku::constraint::kind::{Kind, Scope};
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys};
use crate::core::sudoku::constraint::look::{Ends, Look};
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::{each_propagator, no_further_check};

/// No two are equal or consecutive.
pub static NABNER: Kind = Kind {
    name: "nabner",
    fields: &[Field::LINE_OF_CELLS],
    check: no_further_check,
    meaning,
    facts: each_propagator,
    phrases: &["nabner*"],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("nabner", Form::Lines)],
        sudoku_maker: &[],
        iss: &[],
    },
    look: Look::Line { colour: 0xf0d040, badge: "N", ends: Ends::Plain },
};

fn meaning(scope: &Scope) -> Vec<Propagator> {
    // With more than half as many cells as values it cannot be met, so the rest would add nothing.
    let cells = &scope.cells[..scope.cells.len().min(scope.size)];
    let pairs = (0..cells.len())
        .flat_map(|at| cells[at + 1..].iter().map(move |&later| [cells[at], later]));
    [
        scope.related(pairs, &|a, b| (a - b).abs() > 1),
        vec![Propagator::Different(scope.each_once())],
    ]
    .concat()
}

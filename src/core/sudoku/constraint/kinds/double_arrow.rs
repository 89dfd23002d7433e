//! Double arrows.

use crate::core::sudoku::constraint::field::{CellCount, Field};
use crate::core::sudoku::constraint::kind::{Kind, Scope};
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys};
use crate::core::sudoku::constraint::look::{Ends, Look};
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::{balance, each_propagator, no_further_check};

/// The ends add up to the same as the rest.
pub static DOUBLE_ARROW: Kind = Kind {
    name: "double-arrow",
    fields: &[Field::Cells(CellCount::AtLeast(2))],
    check: no_further_check,
    meaning,
    facts: each_propagator,
    phrases: &["double arrow*"],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("doublearrow", Form::Lines)],
        sudoku_maker: &[LinkKey::new("409", Form::Lines)],
        iss: &[LinkKey::new("DoubleArrow", Form::Lines)],
    },
    look: Look::Line { colour: 0x909090, badge: "A", ends: Ends::Circles },
};

fn meaning(scope: &Scope) -> Vec<Propagator> {
    let (cells, last) = (&scope.cells, scope.cells.len() - 1);
    vec![balance(&cells[1..last], &[cells[0], cells[last]], 0)]
}

//! Counting circles.

use crate::core::sudoku::constraint::field::{CellCount, Field};
use crate::core::sudoku::constraint::kind::Kind;
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys};
use crate::core::sudoku::constraint::look::{Look, Shade};
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::{each_propagator, no_further_check};

/// A value among them occurs that many times among them.
pub static COUNTING_CIRCLES: Kind = Kind {
    name: "counting-circles",
    fields: &[Field::Cells(CellCount::Different)],
    check: no_further_check,
    meaning: |scope| vec![Propagator::CountingCircles(scope.cells.clone())],
    facts: each_propagator,
    phrases: &["counting circle*"],
    keys: LinkKeys {
        fpuzzles: &[],
        sudoku_maker: &[],
        iss: &[LinkKey::new("CountingCircles", Form::Cells)],
    },
    look: Look::Shade(Shade::Ring),
};

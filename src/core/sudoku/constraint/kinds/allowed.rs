//! Cells that may hold only some values.

use crate::core::sudoku::constraint::field::Field;
use crate::core::sudoku::constraint::kind::Kind;
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys};
use crate::core::sudoku::constraint::look::{Look, Shade};
use crate::core::sudoku::constraint::scope::{each_propagator, no_further_check};

/// Each is even.
pub static EVEN: Kind = Kind {
    name: "even",
    fields: &[Field::LINE_OF_CELLS],
    check: no_further_check,
    meaning: |scope| scope.each_among(|value| value % 2 == 0),
    facts: each_propagator,
    phrases: &[],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("even", Form::Cell)],
        sudoku_maker: &[LinkKey::new("100", Form::Cell)],
        iss: &[],
    },
    look: Look::Shade(Shade::Square),
};

/// Each is odd.
pub static ODD: Kind = Kind {
    name: "odd",
    fields: &[Field::LINE_OF_CELLS],
    check: no_further_check,
    meaning: |scope| scope.each_among(|value| value % 2 == 1),
    facts: each_propagator,
    phrases: &[],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("odd", Form::Cell)],
        sudoku_maker: &[LinkKey::new("101", Form::Cell)],
        iss: &[],
    },
    look: Look::Shade(Shade::Disc),
};

/// Each is one of the values.
pub static ALLOWED: Kind = Kind {
    name: "allowed",
    fields: &[Field::LINE_OF_CELLS, Field::Values],
    check: no_further_check,
    meaning: |scope| scope.each_among(|value| scope.constraint.values.contains(&(value as u32))),
    facts: each_propagator,
    phrases: &[],
    keys: LinkKeys { fpuzzles: &[], sudoku_maker: &[], iss: &[] },
    look: Look::Shade(Shade::Values),
};

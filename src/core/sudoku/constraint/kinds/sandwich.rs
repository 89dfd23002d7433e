//! Sandwich sums.

use crate::core::sudoku::constraint::field::Field;
use crate::core::sudoku::constraint::kind::Kind;
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys};
use crate::core::sudoku::constraint::look::Look;
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::{each_propagator, no_further_check};

/// The values between 1 and the highest add up to the sum.
pub static SANDWICH: Kind = Kind {
    name: "sandwich",
    fields: &[Field::Line, Field::clue("sum")],
    check: no_further_check,
    meaning: |scope| {
        vec![Propagator::Sandwich(scope.line(), scope.number().clamp(-1, 1 << 16) as i32)]
    },
    facts: each_propagator,
    phrases: &["sandwich*"],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("sandwichsum", Form::Outside)],
        sudoku_maker: &[LinkKey::new("501", Form::Outside)],
        iss: &[LinkKey::new("Sandwich", Form::Outside)],
    },
    look: Look::Outside { badge: "S" },
};

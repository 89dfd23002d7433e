//! Little killers, and other sums that may repeat a value.

use crate::core::sudoku::constraint::field::Field;
use crate::core::sudoku::constraint::kind::Kind;
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys};
use crate::core::sudoku::constraint::look::Look;
use crate::core::sudoku::constraint::scope::{balance, each_propagator, no_further_check};

/// They add up to the sum, with repeats allowed.
pub static SUM: Kind = Kind {
    name: "sum",
    fields: &[Field::LINE_OF_CELLS, Field::clue("sum")],
    check: no_further_check,
    meaning: |scope| vec![balance(&scope.cells, &[], scope.number())],
    facts: each_propagator,
    phrases: &[],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("littlekillersum", Form::Diagonal)],
        sudoku_maker: &[LinkKey::new("500", Form::Diagonal)],
        iss: &[LinkKey::new("LittleKiller", Form::Diagonal), LinkKey::new("Sum", Form::Cells)],
    },
    look: Look::DiagonalClue,
};

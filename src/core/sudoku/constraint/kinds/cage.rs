//! Killer cages.

use crate::core::sudoku::constraint::field::{Absent, CellCount, Field};
use crate::core::sudoku::constraint::kind::{Kind, Scope};
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys};
use crate::core::sudoku::constraint::look::Look;
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::{each_propagator, no_further_check};
use crate::core::sudoku::constraint::sum::Sum;

/// No value repeats, and they add up to the sum if there is one.
pub static CAGE: Kind = Kind {
    name: "cage",
    fields: &[
        Field::Cells(CellCount::Different),
        Field::Number { name: "sum", absent: Absent::NoClue, range: i64::MIN..=i64::MAX },
    ],
    check: no_further_check,
    meaning,
    facts: each_propagator,
    phrases: &[],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("killercage", Form::Cells)],
        sudoku_maker: &[LinkKey::new("301", Form::Cells)],
        iss: &[LinkKey::new("Cage", Form::Cells)],
    },
    look: Look::Cage,
};

fn meaning(scope: &Scope) -> Vec<Propagator> {
    let sum = scope.constraint.number.map(|sum| Sum::of_different(&scope.cells, sum));
    [Propagator::Different(scope.cells.clone())]
        .into_iter()
        .chain(sum.map(Propagator::Sum))
        .collect()
}

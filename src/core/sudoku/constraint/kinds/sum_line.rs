//! Sum lines, such as ten lines.

use crate::core::sudoku::constraint::field::{Absent, Field};
use crate::core::sudoku::constraint::kind::{ConstraintFault, Kind, Scope};
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys};
use crate::core::sudoku::constraint::look::{Ends, Look};
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::runs::MAX_RUN_SUM;
use crate::core::sudoku::constraint::scope::each_propagator;

/// The line falls into runs that each add up to the sum. On a loop, a run may pass its end.
pub static SUM_LINE: Kind = Kind {
    name: "sum-line",
    fields: &[
        Field::LINE_OF_CELLS,
        Field::Number { name: "sum", absent: Absent::Default(|_| 10), range: 1..=MAX_RUN_SUM },
        Field::Flag("loop"),
    ],
    check,
    meaning,
    facts: each_propagator,
    phrases: &["ten line*"],
    keys: LinkKeys {
        fpuzzles: &[],
        sudoku_maker: &[],
        iss: &[LinkKey::new("SumLine", Form::Lines)],
    },
    look: Look::Line { colour: 0xb0b080, badge: "X", ends: Ends::Plain },
};

/// A loop has a propagator for each amount that may be carried over its end. This bounds their work.
const MAX_LOOP: usize = 1000;

fn check(scope: &Scope) -> Result<(), ConstraintFault> {
    let fits = !scope.constraint.flag || scope.cells.len() * scope.number() as usize <= MAX_LOOP;
    fits.then_some(()).ok_or(ConstraintFault::LoopTooLong(MAX_LOOP))
}

fn meaning(scope: &Scope) -> Vec<Propagator> {
    let sum = scope.number() as u32;
    let carrying = |amount| Propagator::SumRuns(scope.cells.clone(), sum, amount);
    if scope.constraint.flag {
        vec![Propagator::Cases(
            scope.cells.clone(),
            (0..sum).map(|amount| vec![carrying(amount)]).collect(),
        )]
    } else {
        vec![carrying(0)]
    }
}

//! Renban lines.

use crate::core::sudoku::constraint::cage::Cage;
use crate::core::sudoku::constraint::field::Field;
use crate::core::sudoku::constraint::kind::{Kind, Scope};
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys};
use crate::core::sudoku::constraint::look::{Ends, Look};
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::{each_propagator, no_further_check};

/// They are a run of consecutive values, in any order.
pub static RENBAN: Kind = Kind {
    name: "renban",
    fields: &[Field::LINE_OF_CELLS],
    check: no_further_check,
    meaning,
    facts: each_propagator,
    phrases: &["renban*"],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("renban", Form::Lines)],
        sudoku_maker: &[LinkKey::new("400", Form::Lines)],
        iss: &[LinkKey::new("Renban", Form::Lines)],
    },
    look: Look::Line { colour: 0xf0a0f0, badge: "R", ends: Ends::Plain },
};

fn meaning(scope: &Scope) -> Vec<Propagator> {
    let run = Some(scope.each_once()).filter(|cells| cells.len() <= scope.size).map(Cage::new);
    [Propagator::Different(scope.each_once())].into_iter().chain(run.map(Propagator::Run)).collect()
}

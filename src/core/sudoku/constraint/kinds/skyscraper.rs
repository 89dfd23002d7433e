//! Skyscraper clues.

use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::fact::Fact;
use crate::core::sudoku::constraint::field::Field;
use crate::core::sudoku::constraint::kind::{Kind, Scope};
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys};
use crate::core::sudoku::constraint::look::Look;
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::{each_propagator, no_further_check};

/// So many values exceed all before them.
pub static SKYSCRAPER: Kind = Kind {
    name: "skyscraper",
    fields: &[Field::Line, Field::Flag("reverse"), Field::clue("value")],
    check: no_further_check,
    meaning,
    facts,
    phrases: &["skyscraper*"],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("skyscraper", Form::Outside)],
        sudoku_maker: &[LinkKey::new("503", Form::Outside)],
        iss: &[LinkKey::new("Skyscraper", Form::Outside)],
    },
    look: Look::Outside { badge: "K" },
};

fn meaning(scope: &Scope) -> Vec<Propagator> {
    vec![Propagator::Skyline(scope.line(), scope.number().try_into().unwrap_or(0))]
}

/// A cell near the clue must leave enough higher values to be seen after it.
fn facts(scope: &Scope) -> Vec<Fact> {
    let (clue, size) = (scope.number(), scope.size as i64);
    let bound = |(before, cell): (i64, Cell)| {
        let later = clue.checked_sub(before + 1).filter(|&later| later > 0)?;
        Some(Fact::of(
            "bound",
            later,
            Propagator::Among(cell, scope.digits(|value| value <= size - later)),
        ))
    };
    (0..).zip(scope.line()).filter_map(bound).chain(each_propagator(scope)).collect()
}

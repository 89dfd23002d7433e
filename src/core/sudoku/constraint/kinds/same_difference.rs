//! Same difference lines.

use crate::core::sudoku::constraint::automaton::Automaton;
use crate::core::sudoku::constraint::fact::Fact;
use crate::core::sudoku::constraint::field::Field;
use crate::core::sudoku::constraint::kind::{Kind, Scope};
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys};
use crate::core::sudoku::constraint::look::{Ends, Look};
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::no_further_check;

/// All neighbours on the line differ by one amount.
pub static SAME_DIFFERENCE: Kind = Kind {
    name: "same-difference",
    fields: &[Field::LINE_OF_CELLS],
    check: no_further_check,
    meaning: |scope| vec![Propagator::Automaton(automaton(scope))],
    facts,
    phrases: &["same difference*"],
    keys: LinkKeys { fpuzzles: &[], sudoku_maker: &[LinkKey::new("405", Form::Lines)], iss: &[] },
    look: Look::Line { colour: 0xf09090, badge: "D", ends: Ends::Plain },
};

/// The state is the last value, and the amount. Each is -1 until it is known.
fn automaton(scope: &Scope) -> Automaton {
    let step = |(last, amount), value: i64| match last {
        -1 => Some((value, -1)),
        _ => Some((value, (value - last).abs())).filter(|next| amount == -1 || amount == next.1),
    };
    Automaton::new(scope.cells.clone(), scope.size, (-1, -1), &step, &|_| true)
}

/// Any three in a row, and the whole.
fn facts(scope: &Scope) -> Vec<Fact> {
    let whole = automaton(scope);
    let runs =
        scope.cells.windows(3).chain([&scope.cells[..]].into_iter().filter(|all| all.len() > 3));
    runs.map(|run| Fact::of("plain", 0, Propagator::Automaton(whole.on(run.to_vec())))).collect()
}

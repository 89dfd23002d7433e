//! Zipper lines.

use crate::core::sudoku::constraint::field::Field;
use crate::core::sudoku::constraint::kind::{Kind, Scope};
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys};
use crate::core::sudoku::constraint::look::{Ends, Look};
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::{
    balance, each_propagator, equal_sums, no_further_check,
};

/// Mirrored pairs have one sum, which a middle cell holds.
pub static ZIPPER: Kind = Kind {
    name: "zipper",
    fields: &[Field::LINE_OF_CELLS],
    check: no_further_check,
    meaning,
    facts: each_propagator,
    phrases: &["zipper*"],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("zipperline", Form::Lines)],
        sudoku_maker: &[],
        iss: &[LinkKey::new("Zipper", Form::Lines)],
    },
    look: Look::Line { colour: 0xc0a0f0, badge: "Z", ends: Ends::Plain },
};

fn meaning(scope: &Scope) -> Vec<Propagator> {
    let (cells, half) = (&scope.cells, scope.cells.len() / 2);
    let pairs = Vec::from_iter((0..half).map(|at| [cells[at], cells[cells.len() - 1 - at]]));
    match &cells[half..cells.len() - half] {
        [] => equal_sums(&Vec::from_iter(pairs.iter().map(|pair| &pair[..]))),
        middle => pairs.iter().map(|pair| balance(pair, middle, 0)).collect(),
    }
}

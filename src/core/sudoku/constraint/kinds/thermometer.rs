//! Thermometers.

use crate::core::sudoku::constraint::fact::Fact;
use crate::core::sudoku::constraint::field::Field;
use crate::core::sudoku::constraint::kind::{Kind, Scope};
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys, Only};
use crate::core::sudoku::constraint::look::{Ends, Look};
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::no_further_check;

/// The values rise from the first cell. On a slow one, they only never fall.
pub static THERMOMETER: Kind = Kind {
    name: "thermometer",
    fields: &[Field::LINE_OF_CELLS, Field::Flag("slow")],
    check: no_further_check,
    meaning,
    facts: bounds,
    phrases: &["thermo*"],
    keys: LinkKeys {
        fpuzzles: &[
            LinkKey::new("thermometer", Form::Lines),
            LinkKey::new("slowthermometer", Form::Lines).only(Only::Flagged),
        ],
        sudoku_maker: &[LinkKey::new("300", Form::Lines)],
        iss: &[LinkKey::new("Thermo", Form::Lines)],
    },
    look: Look::Line { colour: 0xc8c8c8, badge: "T", ends: Ends::Bulb },
};

/// No argument reaches further along a thermometer.
const MOST_STEPS: usize = 8;

fn meaning(scope: &Scope) -> Vec<Propagator> {
    if scope.constraint.flag {
        return scope.along(1, &|a, b| a <= b);
    }
    [scope.along(1, &|a, b| a < b), vec![Propagator::Different(scope.each_once())]].concat()
}

/// A cell that is so many steps further up is at least so much greater.
fn bounds(scope: &Scope) -> Vec<Fact> {
    let apart = |steps: usize| {
        let (part, rise) =
            if scope.constraint.flag { ("slow", 0) } else { ("plain", steps as i64) };
        scope
            .along(steps, &|a, b| a + rise <= b)
            .into_iter()
            .map(move |pair| Fact::of(part, rise, pair))
    };
    (1..=MOST_STEPS).flat_map(apart).collect()
}

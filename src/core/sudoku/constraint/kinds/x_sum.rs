//! X-sums.

use crate::core::sudoku::constraint::fact::Fact;
use crate::core::sudoku::constraint::field::Field;
use crate::core::sudoku::constraint::kind::{Kind, Scope};
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys};
use crate::core::sudoku::constraint::look::Look;
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::no_further_check;
use crate::core::sudoku::constraint::sum::Sum;
use crate::core::sudoku::digit::DigitSet;

/// The first X cells add up to the value, X being the first.
pub static X_SUM: Kind = Kind {
    name: "x-sum",
    fields: &[Field::Line, Field::Flag("reverse"), Field::clue("value")],
    check: no_further_check,
    meaning: |scope| vec![by_first_value(scope)],
    facts,
    phrases: &["x sum*", "xsum*"],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("xsum", Form::Outside)],
        sudoku_maker: &[LinkKey::new("502", Form::Outside)],
        iss: &[LinkKey::new("XSum", Form::Outside)],
    },
    look: Look::Outside { badge: "X" },
};

fn by_first_value(scope: &Scope) -> Propagator {
    let line = scope.line();
    let case = |count: usize| {
        let first = Propagator::Among(line[0], scope.digits(|value| value == count as i64));
        vec![first, Propagator::Sum(Sum::of_different(&line[..count], scope.number()))]
    };
    Propagator::Cases(line.clone(), (1..=scope.size).map(case).collect())
}

fn facts(scope: &Scope) -> Vec<Fact> {
    let reaches = |count: i64| {
        let others = DigitSet::up_to(scope.size) - scope.digits(|value| value == count);
        let (values, taken) =
            (Vec::from_iter(others.iter().map(|it| i64::from(it.get()))), count as usize - 1);
        let (least, most): (i64, i64) =
            (values[..taken].iter().sum(), values[values.len() - taken..].iter().sum());
        (count + least..=count + most).contains(&scope.number())
    };
    let first = Propagator::Among(scope.line()[0], scope.digits(reaches));
    vec![
        Fact::of("first", scope.number(), first),
        Fact::of("plain", scope.number(), by_first_value(scope)),
    ]
}

//! The cages of a KenKen-style puzzle.

use crate::core::sudoku::constraint::automaton::Automaton;
use crate::core::sudoku::constraint::fact::Fact;
use crate::core::sudoku::constraint::field::{Absent, CellCount, Field};
use crate::core::sudoku::constraint::kind::{ConstraintFault, Kind, Scope};
use crate::core::sudoku::constraint::link_key::LinkKeys;
use crate::core::sudoku::constraint::look::Look;
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::{balance, each_propagator};

/// They give the value under `+` or `*`, or two cells do under `-` or `/`. Values may repeat.
pub static ARITHMETIC: Kind = Kind {
    name: "arithmetic",
    fields: &[
        Field::Cells(CellCount::Different),
        Field::Word("operator", &["+", "-", "*", "/"]),
        Field::Number { name: "value", absent: Absent::Refused, range: 0..=1_000_000_000 },
    ],
    check: |scope| {
        (scope.cells.len() == 2 || "+*".contains(scope.constraint.word))
            .then_some(())
            .ok_or(ConstraintFault::NotTwoCells)
    },
    meaning,
    facts,
    phrases: &["kenken", "calcudoku"],
    keys: LinkKeys { fpuzzles: &[], sudoku_maker: &[], iss: &[] },
    look: Look::Cage,
};

fn meaning(scope: &Scope) -> Vec<Propagator> {
    let result = scope.number();
    match scope.constraint.word {
        "+" => vec![balance(&scope.cells, &[], result)],
        "-" => scope.along(1, &|a, b| (a - b).abs() == result),
        "/" => scope.along(1, &|a, b| a.min(b) * result == a.max(b)),
        // The state is the factor that is still to come. No number in range has more than 1,344 divisors.
        _ => {
            let step = |(rest, _), value| (rest % value == 0).then_some((rest / value, 0));
            vec![Propagator::Automaton(Automaton::new(
                scope.cells.clone(),
                scope.size,
                (result, 0),
                &step,
                &|end| end.0 == 1,
            ))]
        }
    }
}

fn facts(scope: &Scope) -> Vec<Fact> {
    let part = match scope.constraint.word {
        "+" => "sum",
        "-" => "difference",
        "/" => "quotient",
        _ => "product",
    };
    each_propagator(scope).into_iter().map(|fact| Fact { part, ..fact }).collect()
}

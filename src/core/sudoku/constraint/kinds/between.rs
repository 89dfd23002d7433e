//! Lines whose ends bound their other cells.

use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::fact::Fact;
use crate::core::sudoku::constraint::field::{Absent, CellCount, Field};
use crate::core::sudoku::constraint::kind::{Kind, Scope};
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys};
use crate::core::sudoku::constraint::look::{Ends, Look};
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::no_further_check;

/// The inner ones lie strictly between the two ends.
pub static BETWEEN: Kind = Kind {
    name: "between",
    fields: &[Field::Cells(CellCount::AtLeast(2))],
    check: no_further_check,
    meaning: |scope| vec![Propagator::Between(scope.cells.clone())],
    facts: |scope| ends_and_inner(scope, &Propagator::Between),
    phrases: &["between line*"],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("betweenline", Form::Lines)],
        sudoku_maker: &[LinkKey::new("403", Form::Lines)],
        iss: &[LinkKey::new("Between", Form::Lines)],
    },
    look: Look::Line { colour: 0xa0a0c8, badge: "B", ends: Ends::Circles },
};

/// The ends differ by at least the difference, and the rest lie outside their range.
pub static LOCKOUT: Kind = Kind {
    name: "lockout",
    fields: &[
        Field::Cells(CellCount::AtLeast(2)),
        Field::Number {
            name: "difference",
            absent: Absent::Default(|size| size as i64 / 2),
            range: 0..=25,
        },
    ],
    check: no_further_check,
    meaning: |scope| vec![Propagator::Lockout(scope.cells.clone(), scope.number() as i32)],
    facts: lockout_facts,
    phrases: &["lockout*"],
    keys: LinkKeys {
        fpuzzles: &[],
        sudoku_maker: &[LinkKey::new("407", Form::Lines)],
        iss: &[LinkKey::new("Lockout", Form::Lines)],
    },
    look: Look::Line { colour: 0x90b0f0, badge: "L", ends: Ends::Diamonds },
};

/// The two ends with each inner cell, and with all of them.
fn ends_and_inner(scope: &Scope, rule: &dyn Fn(Vec<Cell>) -> Propagator) -> Vec<Fact> {
    let (cells, last) = (&scope.cells, scope.cells.len() - 1);
    let each = cells[1..last].iter().map(|&inner| vec![cells[0], inner, cells[last]]);
    each.chain((last > 2).then(|| cells.clone()))
        .map(|cells| Fact::of("plain", scope.number(), rule(cells)))
        .collect()
}

fn lockout_facts(scope: &Scope) -> Vec<Fact> {
    let ends = scope.along(scope.cells.len() - 1, &|a, b| (a - b).abs() >= scope.number());
    let ends = ends.into_iter().map(|pair| Fact::of("ends", scope.number(), pair));
    ends.chain(ends_and_inner(scope, &|cells| Propagator::Lockout(cells, scope.number() as i32)))
        .collect()
}

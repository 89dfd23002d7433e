//! Rules about classes of values: low, middle and high, or remainders.

use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::automaton::Automaton;
use crate::core::sudoku::constraint::fact::Fact;
use crate::core::sudoku::constraint::field::{Absent, Field};
use crate::core::sudoku::constraint::kind::{Kind, Scope};
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys, Only};
use crate::core::sudoku::constraint::look::{Ends, Look};
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::{each_propagator, no_further_check};

/// Any three in a row are low, middle and high.
pub static ENTROPIC: Kind = Kind {
    name: "entropic",
    fields: &[Field::LINE_OF_CELLS],
    check: no_further_check,
    meaning: |scope| runs_differ(scope, 3, &|value| band(value, scope.size)),
    facts: |scope| class_facts(scope, 3, &|value| band(value, scope.size)),
    phrases: &[],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("entropicline", Form::Lines)],
        sudoku_maker: &[],
        iss: &[LinkKey::new("Entropic", Form::Lines)],
    },
    look: Look::Line { colour: 0xffc890, badge: "E", ends: Ends::Plain },
};

/// Any `modulus` in a row leave different remainders.
pub static MODULAR: Kind = Kind {
    name: "modular",
    fields: &[
        Field::LINE_OF_CELLS,
        Field::Number { name: "modulus", absent: Absent::Default(|_| 3), range: 2..=25 },
    ],
    check: no_further_check,
    meaning: |scope| runs_differ(scope, scope.number(), &|value| value % scope.number()),
    facts: |scope| class_facts(scope, scope.number(), &|value| value % scope.number()),
    phrases: &["modul*"],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("modularline", Form::Lines).only(Only::Number(3))],
        sudoku_maker: &[],
        iss: &[LinkKey::new("Modular", Form::Lines)],
    },
    look: Look::Line { colour: 0x60c8b8, badge: "M", ends: Ends::Plain },
};

/// Every 2×2 block has a low, a middle and a high value.
pub static GLOBAL_ENTROPY: Kind = Kind {
    name: "global-entropy",
    fields: &[],
    check: no_further_check,
    meaning: global_entropy,
    facts: each_propagator,
    phrases: &[],
    keys: LinkKeys {
        fpuzzles: &[],
        sudoku_maker: &[],
        iss: &[LinkKey::new("GlobalEntropy", Form::Switch)],
    },
    look: Look::Nothing,
};

/// Low, middle or high. Where 3 does not divide the size, the middle band is the odd one.
pub fn band(value: i64, size: usize) -> i64 {
    let (size, outer) = (size as i64, (size as i64 + 1) / 3);
    i64::from(value > outer) + i64::from(value > size - outer)
}

/// Any `length` cells in a row have different classes, of which there are `length`. So a class comes again
/// after just so many cells.
fn class_facts(scope: &Scope, length: i64, class: &dyn Fn(i64) -> i64) -> Vec<Fact> {
    let apart = |steps: i64| {
        let (part, are_alike) =
            if steps % length == 0 { ("alike", true) } else { ("unlike", false) };
        let pairs = scope.along(steps as usize, &|a, b| (class(a) == class(b)) == are_alike);
        pairs.into_iter().map(move |pair| Fact::of(part, length, pair))
    };
    let unlike = |cells: &[Cell]| {
        let pairs = [[cells[0], cells[1]], [cells[1], cells[2]], [cells[0], cells[2]]];
        Fact::joint("unlike", length, cells, scope.related(pairs, &|a, b| class(a) != class(b)))
    };
    (1..=length)
        .flat_map(apart)
        .chain(scope.cells.windows(3).filter(|_| length > 2).map(unlike))
        .collect()
}

fn runs_differ(scope: &Scope, length: i64, class: &dyn Fn(i64) -> i64) -> Vec<Propagator> {
    /// An automaton has a state for each order of the classes, so with more it would be too large.
    const MOST_FOR_AUTOMATON: i64 = 4;
    if length > MOST_FOR_AUTOMATON {
        return (1..length as usize)
            .flat_map(|steps| scope.along(steps, &|a, b| class(a) != class(b)))
            .collect();
    }
    // The state has the last classes, each plus one, as decimal digits.
    let step = |(last, _): (i64, i64), value| {
        let own = class(value) + 1;
        let is_new = [last % 10, last / 10 % 10, last / 100].iter().all(|&earlier| earlier != own);
        is_new.then_some(((10 * last + own) % 10_i64.pow(length as u32 - 1), 0))
    };
    vec![Propagator::Automaton(Automaton::new(
        scope.cells.clone(),
        scope.size,
        (0, 0),
        &step,
        &|_| true,
    ))]
}

fn global_entropy(scope: &Scope) -> Vec<Propagator> {
    let bands = [0, 1, 2].map(|own| scope.digits(|value| band(value, scope.size) == own));
    let block = |[first, last]: [Cell; 2]| {
        vec![first, Cell::new(first.index() + 1), Cell::new(last.index() - 1), last]
    };
    scope.pairs_apart(&[(1, 1)]).map(|corners| Propagator::Covers(block(corners), bands)).collect()
}

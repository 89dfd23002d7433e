//! The markers between two cells, and the rule that there are no others.

use crate::core::base::order::distinct;
use crate::core::sudoku::constraint::field::{CellCount, Field};
use crate::core::sudoku::constraint::kind::{Kind, Scope};
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys, Only};
use crate::core::sudoku::constraint::look::{Look, Marker};
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::{SIDES, balance, each_propagator, no_further_check};

/// They differ by 1.
pub static CONSECUTIVE: Kind = Kind {
    name: "consecutive",
    fields: &[Field::Cells(CellCount::Two)],
    check: no_further_check,
    meaning: |scope| scope.along(1, &are_consecutive),
    facts: each_propagator,
    phrases: &[],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("difference", Form::Edge).only(Only::Valued(&["", "1"]))],
        sudoku_maker: &[LinkKey::new("200", Form::Edge).only(Only::Valued(&["1"]))],
        iss: &[LinkKey::new("WhiteDot", Form::Edge)],
    },
    look: Look::Marker(Marker::WhiteDot),
};

/// One is twice the other.
pub static DOUBLE: Kind = Kind {
    name: "double",
    fields: &[Field::Cells(CellCount::Two)],
    check: no_further_check,
    meaning: |scope| scope.along(1, &is_one_double),
    facts: each_propagator,
    phrases: &[],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("ratio", Form::Edge).only(Only::Valued(&["", "2"]))],
        sudoku_maker: &[LinkKey::new("201", Form::Edge).only(Only::Valued(&["2"]))],
        iss: &[LinkKey::new("BlackDot", Form::Edge)],
    },
    look: Look::Marker(Marker::BlackDot),
};

/// They add up to 10. As a sum, it helps to find those that a unit implies.
pub static X: Kind = Kind {
    name: "x",
    fields: &[Field::Cells(CellCount::Two)],
    check: no_further_check,
    meaning: |scope| vec![balance(&scope.cells, &[], 10)],
    facts: each_propagator,
    phrases: &[],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("xv", Form::Edge).only(Only::Valued(&["X", "x"]))],
        sudoku_maker: &[LinkKey::new("202", Form::Edge).only(Only::Valued(&["10"]))],
        iss: &[LinkKey::new("X", Form::Edge)],
    },
    look: Look::Marker(Marker::Letter('X')),
};

/// They add up to 5.
pub static V: Kind = Kind {
    name: "v",
    fields: &[Field::Cells(CellCount::Two)],
    check: no_further_check,
    meaning: |scope| vec![balance(&scope.cells, &[], 5)],
    facts: each_propagator,
    phrases: &[],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("xv", Form::Edge).only(Only::Valued(&["V", "v"]))],
        sudoku_maker: &[LinkKey::new("202", Form::Edge).only(Only::Valued(&["5"]))],
        iss: &[LinkKey::new("V", Form::Edge)],
    },
    look: Look::Marker(Marker::Letter('V')),
};

/// The first is greater.
pub static GREATER: Kind = Kind {
    name: "greater",
    fields: &[Field::Cells(CellCount::Two)],
    check: no_further_check,
    meaning: |scope| scope.along(1, &|a, b| a > b),
    facts: each_propagator,
    phrases: &["inequalit*", "futoshiki"],
    keys: LinkKeys {
        fpuzzles: &[],
        sudoku_maker: &[],
        iss: &[LinkKey::new("GreaterThan", Form::Edge)],
    },
    look: Look::Marker(Marker::Chevron),
};

/// Cells that share a side stand in none `of` these relations, unless they carry a marker of a type in
/// either list. For a dot with a number, the relations are those of the puzzle's dots.
pub static NO_OTHER: Kind = Kind {
    name: "no-other",
    fields: &[Field::Markers(&["consecutive", "double", "x", "v", "difference", "ratio"])],
    check: no_further_check,
    meaning: no_other,
    facts: each_propagator,
    phrases: &[],
    keys: LinkKeys { fpuzzles: &[], sudoku_maker: &[], iss: &[] },
    look: Look::Nothing,
};

/// They differ by the value.
pub static DIFFERENCE: Kind = Kind {
    name: "difference",
    fields: &[Field::Cells(CellCount::Two), Field::clue("value")],
    check: no_further_check,
    meaning: |scope| scope.along(1, &|a, b| (a - b).abs() == scope.number()),
    facts: each_propagator,
    phrases: &[],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("difference", Form::Edge)],
        sudoku_maker: &[LinkKey::new("200", Form::Edge)],
        iss: &[],
    },
    look: Look::Marker(Marker::WhiteDot),
};

/// One is so many times the other.
pub static RATIO: Kind = Kind {
    name: "ratio",
    fields: &[Field::Cells(CellCount::Two), Field::clue("value")],
    check: no_further_check,
    meaning: |scope| scope.along(1, &|a, b| a.min(b).checked_mul(scope.number()) == Some(a.max(b))),
    facts: each_propagator,
    phrases: &[],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("ratio", Form::Edge)],
        sudoku_maker: &[LinkKey::new("201", Form::Edge)],
        iss: &[],
    },
    look: Look::Marker(Marker::BlackDot),
};

fn are_consecutive(a: i64, b: i64) -> bool {
    (a - b).abs() == 1
}

fn is_one_double(a: i64, b: i64) -> bool {
    a == 2 * b || b == 2 * a
}

fn no_other(scope: &Scope) -> Vec<Propagator> {
    let [of, except] = &scope.constraint.markers;
    let markers = scope
        .all
        .iter()
        .filter(|other| of.contains(&other.name()) || except.contains(&other.name()));
    let marked = distinct(markers.clone().map(|marker| distinct(scope.cells_at(&marker.cells))));
    let unmarked =
        scope.pairs_apart(SIDES).filter(|&pair| marked.binary_search(&distinct(pair)).is_err());
    let numbers = distinct(markers.filter_map(|marker| Some((marker.name(), marker.number?))));
    let has = |name, number| numbers.binary_search(&(name, number)).is_ok();
    let stand_in = |name, a: i64, b: i64| match name {
        "consecutive" => are_consecutive(a, b),
        "double" => is_one_double(a, b),
        "x" => a + b == 10,
        "v" => a + b == 5,
        "difference" => has(name, (a - b).abs()),
        _ => a.max(b) % a.min(b) == 0 && has(name, a.max(b) / a.min(b)),
    };
    scope.related(unmarked, &|a, b| !of.iter().any(|name| stand_in(name, a, b)))
}

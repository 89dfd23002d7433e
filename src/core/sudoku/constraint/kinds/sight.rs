//! Rules that only make further cells see each other.

use crate::core::sudoku::constraint::field::{CellCount, Field};
use crate::core::sudoku::constraint::kind::{Kind, Scope};
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys};
use crate::core::sudoku::constraint::look::{Look, Shade};
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::{
    Moves, each_propagator, needs_boxes, no_further_check,
};

/// Cells that are a knight's move apart differ.
pub static ANTI_KNIGHT: Kind = Kind {
    name: "anti-knight",
    fields: &[],
    check: no_further_check,
    meaning: |scope| differ_by(scope, &[(1, -2), (1, 2), (2, -1), (2, 1)]),
    facts: each_propagator,
    phrases: &[],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("antiknight", Form::Switch)],
        sudoku_maker: &[LinkKey::new("13", Form::Switch)],
        iss: &[LinkKey::new("AntiKnight", Form::Switch)],
    },
    look: Look::Nothing,
};

/// Cells that are a king's move apart differ.
pub static ANTI_KING: Kind = Kind {
    name: "anti-king",
    fields: &[],
    check: no_further_check,
    meaning: |scope| differ_by(scope, &[(0, 1), (1, -1), (1, 0), (1, 1)]),
    facts: each_propagator,
    phrases: &[],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("antiking", Form::Switch)],
        sudoku_maker: &[LinkKey::new("12", Form::Switch)],
        iss: &[LinkKey::new("AntiKing", Form::Switch)],
    },
    look: Look::Nothing,
};

/// Cells at the same place in their boxes differ.
pub static DISJOINT_GROUPS: Kind = Kind {
    name: "disjoint-groups",
    fields: &[],
    check: needs_boxes,
    meaning: |scope| {
        (0..scope.size)
            .map(|at| Propagator::Different(scope.boxes().map(|cells| cells[at]).collect()))
            .collect()
    },
    facts: each_propagator,
    phrases: &[],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("disjointgroups", Form::Switch)],
        sudoku_maker: &[LinkKey::new("14", Form::Switch)],
        iss: &[LinkKey::new("DisjointSets", Form::Switch)],
    },
    look: Look::Nothing,
};

/// No value repeats: a Windoku's window, or a single diagonal.
pub static REGION: Kind = Kind {
    name: "region",
    fields: &[Field::Cells(CellCount::Different)],
    check: no_further_check,
    meaning: |scope| vec![Propagator::Different(scope.cells.clone())],
    facts: each_propagator,
    phrases: &[],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("extraregion", Form::Cells)],
        sudoku_maker: &[LinkKey::new("305", Form::Cells)],
        iss: &[LinkKey::new("AllDifferent", Form::Cells)],
    },
    look: Look::Shade(Shade::Cell { colour: 0xd0e8d0, badge: "" }),
};

fn differ_by(scope: &Scope, moves: Moves) -> Vec<Propagator> {
    scope.pairs_apart(moves).map(|pair| Propagator::Different(pair.to_vec())).collect()
}

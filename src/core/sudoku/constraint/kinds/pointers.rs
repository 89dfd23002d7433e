//! Cells that say where in their unit a value is.

use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::fact::Fact;
use crate::core::sudoku::constraint::field::{CellCount, Field};
use crate::core::sudoku::constraint::kind::{Kind, Scope};
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys, Only};
use crate::core::sudoku::constraint::look::{Look, Shade};
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::{needs_boxes, no_further_check};
use crate::core::sudoku::units::UnitKind;

/// The Xth cell holds the value, X being the first.
pub static NUMBERED_ROOM: Kind = Kind {
    name: "numbered-room",
    fields: &[Field::Line, Field::Flag("reverse"), Field::clue("value")],
    check: no_further_check,
    meaning: |scope| pointing(scope, &scope.line(), 0, scope.number()),
    facts: |scope| pointer_facts(scope, &scope.line(), 0, scope.number()),
    phrases: &["numbered room*"],
    keys: LinkKeys {
        fpuzzles: &[],
        sudoku_maker: &[LinkKey::new("504", Form::Outside)],
        iss: &[LinkKey::new("NumberedRoom", Form::Outside)],
    },
    look: Look::Outside { badge: "N" },
};

/// For `column`, v in row r and column c puts c in row r and column v. So it is for `row` and `box`.
pub static INDEXER: Kind = Kind {
    name: "indexer",
    fields: &[Field::Cells(CellCount::Different), Field::Word("of", &["column", "row", "box"])],
    check: |scope| if scope.constraint.word == "box" { needs_boxes(scope) } else { Ok(()) },
    meaning: |scope| each_indexer(scope, pointing),
    facts: |scope| each_indexer(scope, pointer_facts),
    phrases: &["indexing", "indexer*"],
    keys: LinkKeys {
        fpuzzles: &[
            LinkKey::new("columnindexer", Form::Cells).only(Only::Word("column")),
            LinkKey::new("rowindexer", Form::Cells).only(Only::Word("row")),
            LinkKey::new("boxindexer", Form::Cells).only(Only::Word("box")),
        ],
        sudoku_maker: &[
            LinkKey::new("601", Form::Cells).only(Only::Word("column")),
            LinkKey::new("600", Form::Cells).only(Only::Word("row")),
        ],
        iss: &[LinkKey::new("Indexing", Form::Cells)],
    },
    look: Look::Shade(Shade::Cell { colour: 0xf8c8c8, badge: "I" }),
};

/// The cell at `place` says where in `unit` the `wanted` value is. A unit has that value once, so the cell
/// holds v exactly if the vth cell holds it.
fn pointing(scope: &Scope, unit: &[Cell], place: usize, wanted: i64) -> Vec<Propagator> {
    let to = |(target, &cell): (i64, &Cell)| {
        if cell == unit[place] {
            return vec![Propagator::Among(
                cell,
                scope.digits(|own| own != target || own == wanted),
            )];
        }
        scope.related([[unit[place], cell]], &|own, other| own != target || other == wanted)
    };
    (1..).zip(unit).flat_map(to).collect()
}

fn pointer_facts(scope: &Scope, unit: &[Cell], place: usize, wanted: i64) -> Vec<Fact> {
    let to = |(target, &cell): (i64, &Cell)| {
        if cell == unit[place] {
            let own =
                Propagator::Among(cell, scope.digits(|own| (own == target) == (own == wanted)));
            return vec![Fact::of("own", wanted, own)];
        }
        let pair = scope
            .related([[unit[place], cell]], &|own, other| (own == target) == (other == wanted));
        pair.into_iter().map(|pair| Fact::of("plain", wanted, pair)).collect()
    };
    (1..).zip(unit).flat_map(to).collect()
}

/// What `make` gives for each indexer, which says where in its unit the number of its own place is.
fn each_indexer<T>(scope: &Scope, make: fn(&Scope, &[Cell], usize, i64) -> Vec<T>) -> Vec<T> {
    let kind = match scope.constraint.word {
        "column" => UnitKind::Row,
        "row" => UnitKind::Column,
        _ => UnitKind::Box,
    };
    let mut all = Vec::new();
    for unit in scope.units.iter().filter(|unit| unit.kind == kind) {
        for place in (0..scope.size).filter(|&place| scope.cells.contains(&unit.cells[place])) {
            all.extend(make(scope, unit.cells, place, place as i64 + 1));
        }
    }
    all
}

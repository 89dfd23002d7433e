//! Region sum lines.

use crate::core::sudoku::constraint::field::Field;
use crate::core::sudoku::constraint::kind::{Kind, Scope};
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys};
use crate::core::sudoku::constraint::look::{Ends, Look};
use crate::core::sudoku::constraint::propagator::Propagator;
use crate::core::sudoku::constraint::scope::{each_propagator, equal_sums, needs_boxes};

/// Each visit of the line to a box has the same sum.
pub static REGION_SUM: Kind = Kind {
    name: "region-sum",
    fields: &[Field::LINE_OF_CELLS],
    check: needs_boxes,
    meaning,
    facts: each_propagator,
    phrases: &["region sum*"],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("regionsumline", Form::Lines)],
        sudoku_maker: &[LinkKey::new("404", Form::Lines)],
        iss: &[LinkKey::new("RegionSumLine", Form::Lines)],
    },
    look: Look::Line { colour: 0x70c0f0, badge: "S", ends: Ends::Plain },
};

fn meaning(scope: &Scope) -> Vec<Propagator> {
    let mut box_of = vec![0; scope.size.pow(2)];
    for (index, cells) in scope.boxes().enumerate() {
        cells.iter().for_each(|cell| box_of[cell.index()] = index);
    }
    equal_sums(&Vec::from_iter(scope.cells.chunk_by(|a, b| box_of[a.index()] == box_of[b.index()])))
}

//! The cells that a line or an arrow goes through.

use crate::core::base::position::Position;
use crate::core::sudoku::{Constraint, Field, Look};

/// In order. An arrow's start with the nearest cell of its circle, and a loop's come back to the first. Other looks
/// have none.
pub fn course(constraint: &Constraint) -> Vec<Position> {
    let Constraint { cells, other_cells, kind, .. } = constraint;
    match kind.look {
        Look::Line { .. } => {
            let is_loop = constraint.flag
                && kind.fields.iter().any(|field| matches!(field, Field::Flag("loop")));
            cells.iter().chain(cells.first().filter(|_| is_loop)).copied().collect()
        }
        Look::Arrow => {
            let distance = |cell: &&Position| {
                cell.row.abs_diff(cells[0].row).pow(2) + cell.col.abs_diff(cells[0].col).pow(2)
            };
            other_cells.iter().min_by_key(distance).into_iter().chain(cells).copied().collect()
        }
        _ => Vec::new(),
    }
}

/// Whether the two do not touch, not even at a corner.
pub fn is_jump(from: Position, to: Position) -> bool {
    from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)) > 1
}

pub fn has_jump(cells: &[Position]) -> bool {
    cells.windows(2).any(|pair| is_jump(pair[0], pair[1]))
}

/// Whether an arrow's circle has digits that a reader would take in another order, or not together.
pub fn has_numbered_pill(constraint: &Constraint) -> bool {
    let pill = &constraint.other_cells;
    let goes_on = |pair: &[Position]| pair[0] < pair[1] && pair[0].col <= pair[1].col;
    constraint.kind.look == Look::Arrow && (has_jump(pill) || !pill.windows(2).all(goes_on))
}

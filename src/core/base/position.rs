//! Where a cell stands in its grid.

use serde::Serialize;
use utoipa::ToSchema;

/// A cell's position, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
pub struct Position {
    pub row: u32,
    pub col: u32,
}

impl Position {
    /// The position of cell `index`, in reading order, of a grid with `cols` columns.
    pub fn of(index: usize, cols: usize) -> Self {
        Self { row: (index / cols) as u32, col: (index % cols) as u32 }
    }
}

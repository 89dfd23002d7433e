//! What the three puzzles share in reading a grid: positions, places, lines, fields and titles.

mod fields;
mod place;
mod rows;
mod title;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use fields::{Fields, Separator};
pub use place::Place;
pub use rows::{Line, Row, Rows, WireGrid, WireRow, with_line_break_hint};
pub use title::{MAX_TITLES, check_titles, is_date, is_spreadsheet_error, is_title};

use super::room::Listed;

/// A cell's position, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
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

impl Listed for Position {
    fn weight(&self) -> usize {
        let digits = |n: u32| n.checked_ilog10().unwrap_or(0) as usize + 1;
        r#"{"row":,"col":},"#.len() + digits(self.row) + digits(self.col)
    }
}

/// About the bytes of a violation that has these `cells`, beside any numbers of its own.
pub fn violation_weight(cells: &[Position]) -> usize {
    r#"{"rule":"column","index":10,"value":10,"cells":[]},"#.len()
        + cells.iter().map(Listed::weight).sum::<usize>()
}

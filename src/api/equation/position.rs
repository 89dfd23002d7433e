//! Where a blank stands.

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::reply_limit::Listed;
use crate::core::base::position::Position;
use crate::core::equation::Board;

/// Where a blank stands, counted from 0. A letter stands here first.
#[derive(Serialize, ToSchema)]
pub struct BlankPosition {
    row: u32,
    col: u32,
    /// Only for a letter or a picture. It tells apart those of one word.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = String, required = false)]
    name: Option<Box<str>>,
}

impl BlankPosition {
    pub fn new(board: &Board, blank: usize) -> Self {
        let blank = &board.blanks()[blank];
        let Position { row, col } = board.position(blank.cell);
        Self { row, col, name: blank.name.clone() }
    }

    /// In the order of a solution's `values`.
    pub fn all(board: &Board) -> Vec<Self> {
        (0..board.blanks().len()).map(|blank| Self::new(board, blank)).collect()
    }
}

impl Listed for BlankPosition {
    fn json_bytes(&self) -> usize {
        32 + self.name.as_deref().map_or(0, str::len)
    }
}

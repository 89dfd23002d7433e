//! A rectangle as it was read, for callers who sent text and want to draw it.

use serde::Serialize;
use utoipa::ToSchema;

use super::grid::{Cell, Grid, with_cells};
use crate::core::error::{Error, Result};

/// So many stay well within the room of any reply.
const MAX_CELLS: usize = 1 << 16;

/// The grid as it was read.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = MagicEcho)]
pub struct Echo {
    /// The numbers, row by row.
    grid: Vec<Vec<i64>>,
}

impl Echo {
    pub fn if_asked(is_asked: Option<bool>, grid: &Grid) -> Result<Option<Self>> {
        match (is_asked, grid.cells.len()) {
            (None | Some(false), _) => Ok(None),
            (_, ..=MAX_CELLS) => {
                Ok(Some(with_cells!(&grid.cells, cells => Self::new(cells, grid.cols))))
            }
            (_, cells) => Err(Error::option(format_args!(
                "echo has a limit of 65,536 cells, and this grid has {cells}"
            ))),
        }
    }

    fn new<T: Cell>(cells: &[T], cols: usize) -> Self {
        let widened = |row: &[T]| row.iter().map(|&cell| cell.into()).collect();
        Self { grid: cells.chunks(cols).map(widened).collect() }
    }
}

//! What the magic-square routes have in common: the definition, the echo and the memory of a grid.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::api::error::{Error, Result};
use crate::api::options::{EchoOption, FromJson, OptionGroup, Refusal, choice, lenient};
use crate::core::magic::{Definition, Diagonals, Grid, Numbers};
use crate::read::json::Json;

pub const DEFAULT_LIMIT: usize = 100;

/// A cell takes at least two bytes of the body, and at most twelve of memory while the grid widens.
pub const GRID_MEMORY_PER_BYTE: usize = 6;

/// So many stay well within the limit of any reply.
const MAX_ECHOED_CELLS: usize = 1 << 16;

#[derive(Deserialize, ToSchema)]
pub struct DefinitionOptions {
    #[serde(default, deserialize_with = "lenient")]
    numbers: Option<Numbers>,
    #[serde(default, deserialize_with = "lenient")]
    diagonals: Option<Diagonals>,
}

impl OptionGroup for DefinitionOptions {}

impl DefinitionOptions {
    pub fn definition(&self) -> Definition {
        Definition {
            numbers: self.numbers.unwrap_or_default(),
            diagonals: self.diagonals.unwrap_or_default(),
        }
    }
}

impl FromJson for Numbers {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        choice(json, &[Self::Normal, Self::Distinct, Self::Any])
    }
}

impl FromJson for Diagonals {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        choice(json, &[Self::Main, Self::None, Self::All])
    }
}

/// The grid as it was read.
#[derive(Serialize, ToSchema)]
#[schema(as = MagicEcho)]
pub struct Echo {
    /// The numbers, row by row.
    grid: Vec<Vec<i64>>,
}

impl Echo {
    pub fn if_asked(option: &EchoOption, grid: &Grid) -> Result<Option<Self>> {
        match (option.is_asked(), grid.rows() * grid.cols()) {
            (false, _) => Ok(None),
            (true, ..=MAX_ECHOED_CELLS) => Ok(Some(Self { grid: grid.to_rows() })),
            (true, cells) => Err(Error::option(format_args!(
                "echo has a limit of 65,536 cells, and this grid has {cells}"
            ))),
        }
    }
}

//! What the magic-square routes have in common: the definition, the echo and the memory of a grid.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use utoipa::openapi::schema::{ObjectBuilder, SchemaType};
use utoipa::openapi::{RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::api::error::{Error, Result};
use crate::api::options::{EchoOption, FromJson, OptionGroup, Refusal, choice, lenient};
use crate::core::base::number::Exact;
use crate::core::magic::{Definition, Diagonals, Numbers};
use crate::read::json::Json;

pub const DEFAULT_LIMIT: usize = 100;

/// A cell takes at least two bytes of the body, and at most twelve of memory while the grid widens.
pub const GRID_MEMORY_PER_BYTE: usize = 6;

/// So many stay well within the limit of any reply.
const MAX_ECHOED_CELLS: usize = 1 << 16;

#[derive(Deserialize, ToSchema)]
pub struct DefinitionOptions {
    #[serde(default, deserialize_with = "lenient")]
    pub numbers: Option<Numbers>,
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

pub struct CellSchema;

impl PartialSchema for CellSchema {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .schema_type(SchemaType::Array(vec![Type::Integer, Type::String, Type::Null]))
            .description(Some(
                "An integer, a fraction such as `\"3/4\"`, or `null` for what is not known.",
            ))
            .into()
    }
}

impl ToSchema for CellSchema {
    fn name() -> Cow<'static, str> {
        "SquareCell".into()
    }
}

/// The grid as it was read.
#[derive(Serialize, ToSchema)]
#[schema(as = MagicEcho)]
pub struct Echo {
    /// The numbers, row by row.
    #[schema(value_type = Vec<Vec<CellSchema>>)]
    grid: Vec<Vec<Option<Exact>>>,
}

impl Echo {
    /// `cells` are in reading order.
    pub fn if_asked(
        option: &EchoOption,
        rows: usize,
        cols: usize,
        mut cells: impl Iterator<Item = Option<Exact>>,
    ) -> Result<Option<Self>> {
        match (option.is_asked(), rows * cols) {
            (false, _) => Ok(None),
            (true, ..=MAX_ECHOED_CELLS) => Ok(Some(Self {
                grid: (0..rows).map(|_| cells.by_ref().take(cols).collect()).collect(),
            })),
            (true, cells) => Err(Error::option(format_args!(
                "echo has a limit of 65,536 cells, and this grid has {cells}"
            ))),
        }
    }
}

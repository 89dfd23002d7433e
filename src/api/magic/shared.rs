//! What the magic-square routes have in common: the definition, the echo and the memory of a grid.

use std::borrow::Cow;

use serde::Serialize;
use utoipa::openapi::schema::{ObjectBuilder, SchemaType};
use utoipa::openapi::{RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::api::error::{Error, Result};
use crate::api::grid_job::SkippedLine;
use crate::api::options::{FromJson, Refusal, choice, options};
use crate::core::base::number::Exact;
use crate::core::magic::{Definition, Diagonals, Numbers};
use crate::read::json::Json;

pub const DEFAULT_LIMIT: usize = 100;

/// A cell takes at least two bytes of the body, and at most twelve of memory while the grid widens.
pub const GRID_MEMORY_PER_BYTE: usize = 6;

/// So many stay well within the limit of any reply.
const MAX_ECHOED_CELLS: usize = 1 << 16;

#[derive(ToSchema)]
pub struct DefinitionOptions {
    pub numbers: Option<Numbers>,
    diagonals: Option<Diagonals>,
}

options!(DefinitionOptions: numbers, diagonals);

impl DefinitionOptions {
    pub fn definition(&self) -> Definition {
        Definition {
            numbers: self.numbers.unwrap_or_default(),
            diagonals: self.diagonals.unwrap_or_default(),
        }
    }

    /// What the reader calls the rules that these put in force.
    pub fn rule_names(&self) -> Vec<&'static str> {
        names_of(self.definition())
    }
}

pub fn names_of(Definition { numbers, diagonals }: Definition) -> Vec<&'static str> {
    let of_diagonals = match diagonals {
        Diagonals::All => Some("pandiagonal"),
        Diagonals::None => Some("semi-magic"),
        Diagonals::Main => None,
    };
    let of_numbers = match numbers {
        Numbers::Normal => Some("normal"),
        Numbers::Distinct => Some("distinct"),
        Numbers::Any => None,
    };
    of_diagonals.into_iter().chain(of_numbers).collect()
}

/// The option `sum`, or else the one that a square's text states. They must agree.
pub fn one_sum(option: Option<Exact>, stated: Option<Exact>) -> Result<Option<Exact>> {
    match (option, stated) {
        (Some(option), Some(stated)) if option != stated => Err(Error::conflict(
            "sum",
            format_args!("sum is {option}, but the text states a sum of {stated}"),
        )),
        (option, stated) => Ok(option.or(stated)),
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

/// One change of option.
#[derive(Serialize, ToSchema)]
#[schema(as = MagicSuggestion)]
pub struct Suggestion {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub numbers: Option<Numbers>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub order: Option<usize>,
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
    /// The titles and comments around it: the first 1,000.
    skipped: Vec<SkippedLine>,
}

impl Echo {
    /// `cells` are in reading order.
    pub fn new(
        rows: usize,
        cols: usize,
        mut cells: impl Iterator<Item = Option<Exact>>,
        skipped: Vec<SkippedLine>,
    ) -> Result<Self> {
        if rows * cols > MAX_ECHOED_CELLS {
            let reason =
                format!("echo has a limit of 65,536 cells, and this grid has {}", rows * cols);
            return Err(Error::conflict("echo", reason));
        }
        Ok(Self { grid: (0..rows).map(|_| cells.by_ref().take(cols).collect()).collect(), skipped })
    }
}

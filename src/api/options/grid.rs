//! A grid in a request: how the spec describes one, and an option that holds one.

use serde::Serialize;
use utoipa::ToSchema;

use super::fields::{FromJson, Refusal};
use crate::read::json::Json;
use crate::read::{Found, Place, Source};

/// An option that holds a grid in any form, kept as it was written for the puzzle's reader.
#[derive(Clone, Debug)]
pub enum GridOption {
    Text(String),
    List(String),
}

impl GridOption {
    pub fn source(&self, name: &'static str) -> Source<'_> {
        let value = match self {
            Self::Text(text) => Json::Text(text.into()),
            Self::List(list) => Json::List(list),
        };
        Source { value, place: Place::field(name) }
    }
}

impl FromJson for GridOption {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        match json {
            Json::Text(text) => Ok(Self::Text(text.into_owned())),
            Json::List(list) => Ok(Self::List(list.to_owned())),
            _ => Err(Refusal::new(format_args!("{} is not a grid", Found::from(&json)))),
        }
    }
}

/// A grid: a list of rows, or one string that holds its text form. A row is a list of cells, or a
/// string that holds one line of the text form. A cell is a number, a string or `null`. A sudoku may
/// also be a flat list of all its cells.
// Generators of clients cannot follow a choice within a choice, so the entries have no type.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = Grid)]
#[allow(dead_code, reason = "only its schema is used")]
pub enum GridSchema {
    Text(String),
    List(Vec<serde_json::Value>),
}

/// Up to 100,000 grids: a list of them, each in any form, or one text that holds them all.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = Grids)]
#[allow(dead_code, reason = "only its schema is used")]
pub enum GridsSchema {
    Text(String),
    List(Vec<serde_json::Value>),
}

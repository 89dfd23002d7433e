//! A player's values for the blanks.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::api::error::{Error, Plural, Result};
use crate::api::options::{FromJson, OptionGroup, Refusal, lenient};
use crate::core::base::number::Exact;
use crate::core::equation::{Board, Operator, Value};
use crate::read::Found;
use crate::read::equation::operator;
use crate::read::json::Json;

#[derive(Deserialize, ToSchema)]
pub struct Filling {
    /// The player's value for each blank in reading order: a number, a fraction such as `"7/2"`, an
    /// operator, or `null` where it is still empty.
    #[serde(default, deserialize_with = "lenient")]
    #[schema(value_type = Option<Vec<serde_json::Value>>, max_items = 4096)]
    values: Option<Vec<Option<Value>>>,
}

impl OptionGroup for Filling {}

impl FromJson for Operator {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        let found = if let Json::Text(text) = &json { operator(text) } else { None };
        found.ok_or_else(|| {
            Refusal::new(format_args!("{} is not one of +, -, *, /", Found::from(&json)))
        })
    }
}

impl FromJson for Value {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        let found = if let Json::Text(text) = &json { operator(text) } else { None };
        found.map_or_else(|| Exact::from_json(json).map(Self::Number), |it| Ok(Self::Operator(it)))
    }
}

impl Filling {
    /// One entry for each blank of `board`, each of the kind that its blank takes.
    pub fn values(&self, board: &Board) -> Result<Vec<Option<Value>>> {
        let blanks = board.blanks();
        let Some(values) = &self.values else { return Ok(vec![None; blanks.len()]) };
        if values.len() != blanks.len() {
            return Err(Error::option(format_args!(
                "values has {}, but the grid has {}: give one for each, or null",
                Plural(values.len(), "value"),
                Plural(blanks.len(), "blank")
            )));
        }
        for (index, (value, blank)) in values.iter().zip(blanks).enumerate() {
            if value.as_ref().is_some_and(|value| value.operator().is_some() != blank.is_operator) {
                let wanted = if blank.is_operator { "an operator" } else { "a number" };
                return Err(Error::option(format_args!(
                    "values[{index}]: this blank takes {wanted}"
                )));
            }
        }
        Ok(values.clone())
    }
}

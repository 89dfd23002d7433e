//! A player's values for the blanks.

use utoipa::ToSchema;

use crate::api::error::{Error, Plural, Result};
use crate::api::options::{FromJson, Refusal, options};
use crate::core::base::number::Exact;
use crate::core::equation::{Board, Operator, Value};
use crate::read::Found;
use crate::read::equation::operator;
use crate::read::json::Json;

#[derive(Clone, ToSchema)]
pub struct Filling {
    /// The player's value for each blank in reading order: a number, a fraction such as `"7/2"`, an
    /// operator, or `null` where it is still empty.
    #[schema(value_type = Option<Vec<serde_json::Value>>, max_items = 4096)]
    values: Option<Vec<Option<Value>>>,
}

options!(Filling: values);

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
    pub fn is_sent(&self) -> bool {
        self.values.is_some()
    }

    /// One entry for each blank of `board`, each of the kind that its blank takes.
    pub fn values(&self, board: &Board) -> Result<Vec<Option<Value>>> {
        let blanks = board.blanks();
        let Some(values) = &self.values else { return Ok(vec![None; blanks.len()]) };
        if values.len() != blanks.len() {
            return Err(Error::conflict(
                "values",
                format_args!(
                    "values has {}, but the grid has {}: give one for each, or null",
                    Plural(values.len(), "value"),
                    Plural(blanks.len(), "blank")
                ),
            ));
        }
        for (index, (value, blank)) in values.iter().zip(blanks).enumerate() {
            if value.as_ref().is_some_and(|value| value.operator().is_some() != blank.is_operator) {
                let wanted = if blank.is_operator { "an operator" } else { "a number" };
                let path = format!("values[{index}]");
                return Err(Error::option(
                    "bad-value",
                    &path,
                    format_args!("this blank takes {wanted}"),
                )
                .after(path));
            }
        }
        Ok(values.clone())
    }
}

//! A number that remembers whether it is written as a decimal.

use serde::{Serialize, Serializer};

use crate::api::options::{FromJson, Refusal};
use crate::core::base::number::Exact;
use crate::core::equation::{Spacing, decimal};
use crate::read::json::Json;

#[derive(Clone)]
pub struct WrittenNumber {
    pub value: Exact,
    /// Never for an integer.
    pub is_decimal: bool,
}

impl WrittenNumber {
    /// In the way of a generated board.
    pub fn spaced(value: &Exact, spacing: Spacing) -> Self {
        Self { value: value.clone(), is_decimal: spacing.is_decimal && !value.is_integer() }
    }
}

impl FromJson for WrittenNumber {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        let has_bar = matches!(&json, Json::Text(text) if text.contains('/'));
        let value = Exact::from_json(json)?;
        Ok(Self { is_decimal: !has_bar && !value.is_integer(), value })
    }
}

impl Serialize for WrittenNumber {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.is_decimal.then(|| decimal(&self.value)).flatten() {
            Some(text) => text.serialize(serializer),
            None => self.value.serialize(serializer),
        }
    }
}

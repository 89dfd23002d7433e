//! Exact numbers in JSON. Whatever JavaScript would round is a string.

use serde::de::{self, Deserialize, Deserializer};
use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::Exact;
use crate::core::error::Quote;
use crate::core::room::Listed;

const MAX_SAFE_INTEGER: u64 = 1 << 53;

/// An integer. Past 2^53 it is a string, so that JavaScript cannot round it.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = Integer)]
pub enum WireInteger {
    Safe(i64),
    Spelt(String),
}

/// An exact number: an integer, or a string that holds a fraction such as `"7/2"` or an integer
/// past 2^53. A request may also give a decimal.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = Number)]
pub enum WireNumber {
    Plain(f64),
    Spelt(String),
}

impl Serialize for Exact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_integer() {
            Some(safe) if safe.unsigned_abs() <= MAX_SAFE_INTEGER => serializer.serialize_i64(safe),
            _ => serializer.collect_str(self),
        }
    }
}

/// The options' deserializer hands a JSON number over as its text.
impl<'de> Deserialize<'de> for Exact {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::parse_fraction(text.trim())
            .map_err(|why| de::Error::custom(format_args!("{} {why}", Quote(&text))))
    }
}

impl Listed for Exact {
    fn weight(&self) -> usize {
        let digits = |n: i64| n.unsigned_abs().checked_ilog10().unwrap_or(0) + 1 + u32::from(n < 0);
        match self.to_fraction() {
            Some((num, 1)) => digits(num) as usize + 1,
            Some((num, den)) => (digits(num) + digits(den)) as usize + 4,
            None => self.to_string().len() + 3,
        }
    }
}

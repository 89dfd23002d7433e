//! How exact numbers are written out. Whatever JavaScript would round is a string.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::exact::Exact;

const MAX_SAFE_INTEGER: u64 = 1 << 53;

/// An integer. Past 2^53 it is a string, so that JavaScript cannot round it.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = Integer)]
pub enum IntegerSchema {
    Safe(i64),
    Spelt(String),
}

/// An exact number: an integer, or a string that holds a fraction such as `"7/2"` or an integer
/// past 2^53. A request may also give a decimal.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = Number)]
pub enum NumberSchema {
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

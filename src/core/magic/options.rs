//! The options of the magic-square routes.

use std::ops::RangeInclusive;

use serde::Deserialize;
use utoipa::ToSchema;

use crate::core::error::{Error, Result, within};
use crate::core::request::Options;

pub const DEFAULT_LIMIT: usize = 100;
const DEFAULT_ORDER: usize = 3;

/// Which numbers a square of order n holds. `normal`, the default: 1 to n², each once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Numbers {
    Normal,
    Distinct,
    Any,
}

/// Which diagonals must reach the sum. `main`, the default: both main ones. `all` adds the wrapped
/// ones, and `none` asks only for a semi-magic square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Diagonals {
    Main,
    None,
    All,
}

/// What counts as a magic square.
#[derive(Clone, Copy)]
pub struct Definition {
    pub numbers: Numbers,
    pub diagonals: Diagonals,
}

impl Definition {
    pub fn new(numbers: Option<Numbers>, diagonals: Option<Diagonals>) -> Self {
        Self {
            numbers: numbers.unwrap_or(Numbers::Normal),
            diagonals: diagonals.unwrap_or(Diagonals::Main),
        }
    }
}

#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CountOptions {
    pub numbers: Option<Numbers>,
    pub diagonals: Option<Diagonals>,
    /// The side of the squares sought. Default: 3.
    #[schema(minimum = 1)]
    order: Option<i64>,
    /// The least side of a range, in place of `order`. Default: 3.
    #[schema(minimum = 1)]
    min_order: Option<i64>,
    /// The greatest side of a range, in place of `order`. Default: the largest that fits.
    #[schema(minimum = 1)]
    max_order: Option<i64>,
    /// The most squares listed. The count goes on past it. Default: 100.
    #[schema(minimum = 0, maximum = 10000)]
    pub limit: Option<i64>,
    /// The time budget, in milliseconds. Default: 5000.
    #[schema(minimum = 0, maximum = 60000)]
    timeout_ms: Option<i64>,
    /// Whether the reply repeats the grid as it was read, for up to 65,536 cells. Default: false.
    pub echo: Option<bool>,
}

#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ValidateOptions {
    pub numbers: Option<Numbers>,
    pub diagonals: Option<Diagonals>,
    /// The most violations listed. Default: 100.
    #[schema(minimum = 0, maximum = 10000)]
    pub limit: Option<i64>,
    /// Whether the reply repeats the grid as it was read, for up to 65,536 cells. Default: false.
    pub echo: Option<bool>,
}

impl CountOptions {
    pub(super) fn orders(&self) -> Result<RangeInclusive<usize>> {
        let order = |name, value| within::<usize>(name, value, 1..=1 << 53);
        let ends = (order("min_order", self.min_order)?, order("max_order", self.max_order)?);
        match (order("order", self.order)?, ends) {
            (order, (None, None)) => {
                Ok(order.unwrap_or(DEFAULT_ORDER)..=order.unwrap_or(DEFAULT_ORDER))
            }
            (Some(_), _) => Err(Error::option("give either order, or min_order and max_order")),
            (None, (min, max)) => match (min.unwrap_or(DEFAULT_ORDER), max.unwrap_or(usize::MAX)) {
                (min, max) if min <= max => Ok(min..=max),
                (min, max) => Err(Error::option(format_args!(
                    "min_order is {min}, which is above the max_order of {max}"
                ))),
            },
        }
    }
}

impl Options for CountOptions {
    fn timeout_ms(&self) -> Option<i64> {
        self.timeout_ms
    }
}

impl Options for ValidateOptions {}

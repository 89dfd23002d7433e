//! What counts as a magic square.

use serde::Serialize;
use utoipa::ToSchema;

/// Which numbers a square of order n holds. `normal`, the default: 1 to n², each once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Numbers {
    #[default]
    Normal,
    Distinct,
    Any,
}

/// Which diagonals must reach the sum. `main`, the default: both main ones. `all` adds the wrapped
/// ones, and `none` asks only for a semi-magic square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Diagonals {
    #[default]
    Main,
    None,
    All,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Definition {
    pub numbers: Numbers,
    pub diagonals: Diagonals,
}

/// What each line of a normal square adds up to.
pub fn normal_sum(order: usize) -> i64 {
    (order * (order * order + 1) / 2) as i64
}

//! The options of the equation routes, as callers write them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::formula::Evaluation;
use crate::core::number::{Exact, WireNumber};
use crate::core::request::Options;

/// Other bounds for one blank.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Override {
    #[schema(minimum = 0, maximum = 63)]
    pub row: i64,
    #[schema(minimum = 0, maximum = 63)]
    pub col: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_denominator: Option<i64>,
}

/// Declares a flat struct of the rules of an equation grid, followed by a route's own options.
macro_rules! with_rules {
    ($(#[$outer:meta])* $name:ident { $($own:tt)* }) => {
        #[derive(Clone, Debug, Default, Deserialize, Serialize, ToSchema)]
        #[serde(deny_unknown_fields)]
        $(#[$outer])*
        pub struct $name {
            /// The least value of a blank. A search's default: 0.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(minimum = -1000000000, maximum = 1000000000)]
            pub min: Option<i64>,
            /// The greatest value of a blank. A search's default: 100.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(minimum = -1000000000, maximum = 1000000000)]
            pub max: Option<i64>,
            /// Whether no blank may equal another, or a given operand. Default: false.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub distinct: Option<bool>,
            #[serde(skip_serializing_if = "Option::is_none")]
            pub evaluation: Option<Evaluation>,
            /// Whether an operator's result may be a fraction. Default: true.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub fractional_steps: Option<bool>,
            /// Whether an operator's result may be below zero. Default: true.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub negative_steps: Option<bool>,
            /// Blanks may be fractions with denominators up to this. A search's default: 1.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(minimum = 1, maximum = 1000)]
            pub max_denominator: Option<i64>,
            /// Other bounds for single blanks.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(max_items = 4096)]
            pub overrides: Option<Vec<Override>>,
            /// The integers to place, each at most as often as it is listed. Takes the place of
            /// `min`, `max`, `distinct`, `max_denominator` and `overrides`.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(max_items = 4096)]
            pub tiles: Option<Vec<i64>>,
            $($own)*
        }

        impl $name {
            /// The rules alone.
            pub fn stated(&self) -> Stated {
                Stated {
                    min: self.min,
                    max: self.max,
                    distinct: self.distinct,
                    evaluation: self.evaluation,
                    fractional_steps: self.fractional_steps,
                    negative_steps: self.negative_steps,
                    max_denominator: self.max_denominator,
                    overrides: self.overrides.clone(),
                    tiles: self.tiles.clone(),
                }
            }
        }
    };
}

with_rules!(
    /// Rules of an equation grid, as options that can be sent as they are.
    #[schema(as = EquationRules)]
    Stated {}
);

with_rules!(SolveOptions {
    /// The most solutions listed. Default: 1000.
    #[schema(minimum = 0, maximum = 10000)]
    pub limit: Option<i64>,
    /// Whether to count on past `limit`. Default: false.
    pub count_all: Option<bool>,
    /// The time budget, in milliseconds. Default: 5000.
    #[schema(minimum = 0, maximum = 60000)]
    pub timeout_ms: Option<i64>,
});

with_rules!(ValidateOptions {
    /// The player's value for each blank in reading order, or `null` where it is still empty.
    #[schema(value_type = Option<Vec<Option<WireNumber>>>, max_items = 4096)]
    pub values: Option<Vec<Option<Exact>>>,
    /// Whether the reply repeats the grid as it was read. Default: false.
    pub echo: Option<bool>,
});

impl Options for SolveOptions {
    fn timeout_ms(&self) -> Option<i64> {
        self.timeout_ms
    }
}

impl Options for ValidateOptions {}

//! The options that say what kind of board to make.

use serde::Serialize;
use utoipa::ToSchema;

use super::options::Operators;
use crate::api::error::{Error, Plural, Result, within};
use crate::api::options::{FromJson, Refusal, choice, options};
use crate::core::base::difficulty::Difficulty;
use crate::core::equation::{
    Evaluation, Impossible, Layout, MAX_MAGNITUDE, Operator, StepRules, Target,
};
use crate::read::json::Json;

/// `crossword`, the default: equations of three numbers that cross. `full`: a square of numbers, with
/// a result after each row and column.
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = EquationLayout)]
enum LayoutName {
    Crossword,
    Full,
}

impl FromJson for LayoutName {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        choice(json, &[Self::Crossword, Self::Full])
    }
}

#[derive(ToSchema)]
pub struct TargetOptions {
    difficulty: Option<Difficulty>,
    layout: Option<LayoutName>,
    /// How many equations a crossword has. Default: 8.
    #[schema(minimum = 1, maximum = 40)]
    equations: Option<i64>,
    /// How many numbers a full board has to a side. Default: 3.
    #[schema(minimum = 2, maximum = 5)]
    size: Option<i64>,
    /// The operators to use. Default: all four.
    #[schema(value_type = Option<Vec<Operator>>, min_items = 1)]
    operators: Option<Operators>,
    /// The least number, but for a full board's results. Default: 1.
    #[schema(minimum = -1000000000, maximum = 1000000000)]
    min: Option<i64>,
    /// The greatest number, but for a full board's results. Default: 20.
    #[schema(minimum = -1000000000, maximum = 1000000000)]
    max: Option<i64>,
    /// Whether all numbers differ, but for a full board's results. Default: false.
    distinct: Option<bool>,
    evaluation: Option<Evaluation>,
    /// Whether an operator's result may be a fraction. Default: false.
    fractional_steps: Option<bool>,
    /// Whether an operator's result may be below zero. Default: false.
    negative_steps: Option<bool>,
    /// Whether the blanks' values are given, as `rules.tiles`. Default: only for a crossword above `easy`.
    bank: Option<bool>,
}

options!(TargetOptions: difficulty, layout, equations, size, operators, min, max, distinct, evaluation, fractional_steps, negative_steps, bank);

impl TargetOptions {
    pub fn target(&self) -> Result<Target> {
        let (equations, size) =
            (within("equations", self.equations, 1..=40)?, within("size", self.size, 2..=5)?);
        let layout = match (self.layout == Some(LayoutName::Full), equations, size) {
            (true, None, size) => Layout::Full(size.unwrap_or(3)),
            (false, equations, None) => Layout::Crossword(equations.unwrap_or(8)),
            (true, ..) => {
                return Err(Error::conflict(
                    "equations",
                    "equations is for a crossword; a full board has a size",
                ));
            }
            (false, ..) => {
                return Err(Error::conflict(
                    "size",
                    "size needs the layout `full`; a crossword has a number of equations",
                ));
            }
        };
        let bound = |name, option, default| {
            Ok::<_, Error>(within(name, option, -MAX_MAGNITUDE..=MAX_MAGNITUDE)?.unwrap_or(default))
        };
        let (min, max) = (bound("min", self.min, 1)?, bound("max", self.max, 20)?);
        if min > max {
            return Err(Error::conflict(
                "min",
                format_args!("min is {min}, which is above the max of {max}"),
            ));
        }
        let difficulty = self.difficulty.unwrap_or(Difficulty::Easy);
        Ok(Target {
            layout,
            operators: self.operators.clone().unwrap_or_default().0,
            min,
            max,
            is_distinct: self.distinct == Some(true),
            evaluation: self.evaluation.unwrap_or(Evaluation::Precedence),
            steps: StepRules {
                fractional: self.fractional_steps == Some(true),
                negative: self.negative_steps == Some(true),
            },
            has_bank: self
                .bank
                .unwrap_or(matches!(layout, Layout::Crossword(_)) && difficulty > Difficulty::Easy),
            difficulty,
        })
    }
}

pub fn explain(why: Impossible, target: &Target) -> Error {
    let range = format!("from min {} to max {}", target.min, target.max);
    let is_of_difficulty = matches!(why, Impossible::OneLineIsNotHard | Impossible::OneValueIsEasy);
    Error::impossible(
        if is_of_difficulty { "difficulty" } else { "max" },
        match why {
            Impossible::TooFewNumbers { needed, available } => {
                format!(
                    "this board needs at least {needed} distinct numbers, and there are only {available} {range}"
                )
            }
            Impossible::TooFewEquations { needed, available } => format!(
                "the operators and the numbers {range} make {}, and the crossword needs {needed}{}",
                Plural(available, "different equation"),
                if target.min < 0 && !target.steps.negative {
                    ". A result is below zero only with negative_steps"
                } else {
                    ""
                }
            ),
            Impossible::OneLineIsNotHard => {
                "a difficulty above medium needs lines that cross, so at least 2 equations".into()
            }
            Impossible::OneValueIsEasy => {
                format!("there is only one number {range}, so no difficulty but easy exists")
            }
        },
    )
}

//! The options that say what kind of board to make.

use serde::Serialize;
use utoipa::ToSchema;

use super::options::Operators;
use super::written::WrittenNumber;
use crate::api::error::{Error, Result, within};
use crate::api::options::{FromJson, Refusal, choice, option_groups, options};
use crate::api::play::EffortOptions;
use crate::core::base::difficulty::Difficulty;
use crate::core::base::order::distinct;
use crate::core::equation::{
    Evaluation, Frame, LAST_IN_TABLE, Layout, MAX_DENOMINATOR, MAX_MAGNITUDE, MAX_SIDE, Operator,
    Spacing, StepRules, Target,
};
use crate::core::play::EffortBand;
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

/// Without `max`, numbers go up to so many steps.
const USUAL_STEPS: i64 = 20;

const MAX_TABLE: i64 = 100;
const MAX_BLANKS: i64 = 100;

option_groups! {
    TargetOptions { shape: ShapeOptions, numbers: NumberOptions, challenge: ChallengeOptions, effort: EffortOptions }
}

#[derive(ToSchema)]
pub struct ShapeOptions {
    layout: Option<LayoutName>,
    /// How many equations a crossword has. Default: 8.
    #[schema(minimum = 1, maximum = 40)]
    equations: Option<i64>,
    /// The height of a crossword's frame, in cells. Default: that of a compact one.
    #[schema(minimum = 1, maximum = 64)]
    rows: Option<i64>,
    /// The width of a crossword's frame, in cells. Default: that of a compact one.
    #[schema(minimum = 1, maximum = 64)]
    cols: Option<i64>,
    /// Each `×` and `÷` of a crossword is a fact of one of these times tables, up to 12 times.
    #[schema(min_items = 1, max_items = 4096)]
    tables: Option<Vec<i64>>,
    /// How many numbers a full board has to a side. Default: 3.
    #[schema(minimum = 2, maximum = 5)]
    size: Option<i64>,
    /// The greatest result of a full board's row or column.
    #[schema(minimum = -1000000000, maximum = 1000000000)]
    max_result: Option<i64>,
}

options!(ShapeOptions: layout, equations, rows, cols, tables, size, max_result);

#[derive(ToSchema)]
pub struct NumberOptions {
    /// The operators to use. Default: all four.
    #[schema(value_type = Option<Vec<Operator>>, min_items = 1)]
    operators: Option<Operators>,
    /// Every number is a multiple of this, such as `0.1` or `"1/4"`, and is written as it is. Default: 1.
    #[schema(value_type = Option<serde_json::Value>)]
    step: Option<WrittenNumber>,
    /// The least number, but for a full board's results. Default: one `step`.
    #[schema(minimum = -1000000000, maximum = 1000000000)]
    min: Option<i64>,
    /// The greatest number, but for a full board's results. Default: the greatest product of the `tables`,
    /// or else 20 times `step`, rounded up.
    #[schema(minimum = -1000000000, maximum = 1000000000)]
    max: Option<i64>,
    /// Whether all numbers differ, but for a full board's results. Default: false.
    distinct: Option<bool>,
    evaluation: Option<Evaluation>,
    /// Whether an operator's result may be a fraction. Default: only if `step` is one.
    fractional_steps: Option<bool>,
    /// Whether an operator's result may be below zero. Default: false.
    negative_steps: Option<bool>,
}

options!(NumberOptions: operators, step, min, max, distinct, evaluation, fractional_steps, negative_steps);

#[derive(ToSchema)]
pub struct ChallengeOptions {
    difficulty: Option<Difficulty>,
    /// Whether the blanks' values are given, as `rules.tiles`. Default: only above `easy`, for a crossword or with a `step`.
    bank: Option<bool>,
    /// The fewest blanks. Default: 1.
    #[schema(minimum = 1, maximum = 100)]
    min_blanks: Option<i64>,
    /// The most blanks. Default: as many as the difficulty allows.
    #[schema(minimum = 1, maximum = 100)]
    max_blanks: Option<i64>,
}

options!(ChallengeOptions: difficulty, bank, min_blanks, max_blanks);

impl ShapeOptions {
    fn layout(&self) -> Result<Layout> {
        let (equations, size) =
            (within("equations", self.equations, 1..=40)?, within("size", self.size, 2..=5)?);
        let first_sent =
            |options: &[(&'static str, bool)]| options.iter().find(|it| it.1).map(|it| it.0);
        if self.layout == Some(LayoutName::Full) {
            let sent = [
                ("equations", self.equations.is_some()),
                ("rows", self.rows.is_some()),
                ("cols", self.cols.is_some()),
                ("tables", self.tables.is_some()),
            ];
            if let Some(name) = first_sent(&sent) {
                return Err(Error::conflict(
                    name,
                    format_args!("{name} is for a crossword; a full board has a size"),
                ));
            }
            let max_result = within("max_result", self.max_result, -MAX_MAGNITUDE..=MAX_MAGNITUDE)?;
            return Ok(Layout::Full {
                size: size.unwrap_or(3),
                max_result: max_result.unwrap_or(MAX_MAGNITUDE),
            });
        }
        if let Some(name) =
            first_sent(&[("size", size.is_some()), ("max_result", self.max_result.is_some())])
        {
            let reason = format!(
                "{name} needs the layout `full`; a crossword has a number of equations, and a max"
            );
            return Err(Error::conflict(name, reason));
        }
        let side = |name, option| within(name, option, 1..=MAX_SIDE as i64);
        let equations = equations.unwrap_or(8);
        let frame =
            Frame::fitting(equations, side("rows", self.rows)?, side("cols", self.cols)?, MAX_SIDE);
        Ok(Layout::Crossword { equations, frame, tables: self.tables()? })
    }

    /// Sorted, and each once.
    fn tables(&self) -> Result<Vec<i64>> {
        let Some(tables) = &self.tables else { return Ok(Vec::new()) };
        for (index, &table) in tables.iter().enumerate() {
            within::<i64>(format_args!("tables[{index}]"), Some(table), 1..=MAX_TABLE)?;
        }
        if tables.is_empty() {
            return Err(Error::option("bad-value", "tables", "the list is empty").after("tables"));
        }
        Ok(distinct(tables.iter().copied()))
    }
}

impl NumberOptions {
    fn spacing(&self) -> Result<Spacing> {
        let Some(WrittenNumber { value, is_decimal }) = &self.step else { return Ok(Spacing::ONE) };
        match value.to_fraction() {
            Some((_, 2..)) if self.fractional_steps == Some(false) => Err(Error::conflict(
                "step",
                "step is a fraction, so fractional_steps cannot be false",
            )),
            Some((above @ 1..=MAX_MAGNITUDE, below @ ..=MAX_DENOMINATOR)) => {
                Ok(Spacing { above, below, is_decimal: *is_decimal })
            }
            _ => Err(Error::option(
                "out-of-range",
                "step",
                format_args!(
                    "step must be above 0, with a numerator of at most {MAX_MAGNITUDE} and a denominator \
                     of at most {MAX_DENOMINATOR}, not {value}"
                ),
            )),
        }
    }

    /// The least and the greatest number, counted in steps.
    fn range(&self, spacing: Spacing, tables: &[i64]) -> Result<(i64, i64)> {
        // The count of steps keeps to the same bound as the number.
        let most = MAX_MAGNITUDE.min(MAX_MAGNITUDE * spacing.above / spacing.below);
        let (min, max) =
            (within("min", self.min, -most..=most)?, within("max", self.max, -most..=most)?);
        let usual = (USUAL_STEPS * spacing.above + spacing.below - 1) / spacing.below;
        let max: i64 =
            max.or(tables.last().map(|it| LAST_IN_TABLE * it)).unwrap_or(usual.min(most));
        match min.unwrap_or(1) {
            least if least > max => Err(Error::conflict(
                "min",
                format_args!("min is {least}, which is above the max of {max}"),
            )),
            _ => {
                Ok((min.map_or(1, |min: i64| -spacing.steps_up_to(-min)), spacing.steps_up_to(max)))
            }
        }
    }
}

impl TargetOptions {
    pub fn target(&self) -> Result<Target> {
        let Self { numbers, challenge, .. } = self;
        let (layout, spacing, effort) =
            (self.shape.layout()?, numbers.spacing()?, self.effort.band()?);
        let operators = numbers.operators.clone().unwrap_or_default().0;
        let tables = if let Layout::Crossword { tables, .. } = &layout { &tables[..] } else { &[] };
        if !tables.is_empty() && spacing != Spacing::ONE {
            return Err(Error::conflict(
                "tables",
                "times tables are of whole numbers, so step must be 1",
            ));
        } else if !tables.is_empty() && operators.iter().all(|it| it.is_additive()) {
            return Err(Error::conflict("tables", "tables needs * or / among the operators"));
        }
        let (min, max) = numbers.range(spacing, tables)?;
        let min_blanks = within("min_blanks", challenge.min_blanks, 1..=MAX_BLANKS)?.unwrap_or(1);
        let max_blanks = within("max_blanks", challenge.max_blanks, 1..=MAX_BLANKS)?;
        if max_blanks.is_some_and(|most| most < min_blanks) {
            return Err(Error::conflict("min_blanks", "min_blanks is above max_blanks"));
        }
        let mut target = Target {
            layout,
            operators,
            spacing,
            min,
            max,
            is_distinct: numbers.distinct == Some(true),
            evaluation: numbers.evaluation.unwrap_or(Evaluation::Precedence),
            steps: StepRules {
                fractional: numbers.fractional_steps.unwrap_or(spacing.below > 1),
                negative: numbers.negative_steps == Some(true),
            },
            bank: challenge.bank,
            difficulty: challenge
                .difficulty
                .or((effort == EffortBand::ANY).then_some(Difficulty::Easy)),
            effort,
            min_blanks,
            max_blanks,
        };
        // A bank that is sent at its default must give the same boards as none.
        target.bank = target.difficulty.map(|it| target.has_bank(it)).or(target.bank);
        Ok(target)
    }
}

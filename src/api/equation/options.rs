//! The rules of an equation grid, as callers write them.

use serde::Serialize;
use utoipa::ToSchema;

use super::written::WrittenNumber;
use crate::api::error::{Error, Result};
use crate::api::options::{FromJson, Refusal, choice, object, options};
use crate::core::base::budget::Budget;
use crate::core::base::number::NumberSchema;
use crate::core::base::order::Order;
use crate::core::equation::{
    self, Board, Bounds, BoundsFault, Change, Evaluation, Generated, MAX_DENOMINATOR,
    MAX_MAGNITUDE, Max, Operator, Puzzle, Rules, RulesFault, StepRules, Supply, Target,
};
use crate::read::Place;
use crate::read::equation::{BoardReader, Notation};
use crate::read::json::Json;

/// Rules of an equation grid, as options that can be sent as they are.
#[derive(Clone, Default, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = EquationRules)]
pub struct RuleOptions {
    /// The least value of a blank. A search's default: 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = -1000000000, maximum = 1000000000)]
    min: Option<i64>,
    /// The greatest value of a blank. A search's default: 9 for digits, and otherwise 100, or the least
    /// greater power of ten that leaves a solution where 100 leaves none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = -1000000000, maximum = 1000000000)]
    max: Option<i64>,
    /// Whether no blank may equal another, or a given operand. Default: true where `letters` and `digits`
    /// both are, as in an alphametic, and otherwise false.
    #[serde(skip_serializing_if = "Option::is_none")]
    distinct: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    evaluation: Option<Evaluation>,
    /// Whether an operator's result may be a fraction. Default: true.
    #[serde(skip_serializing_if = "Option::is_none")]
    fractional_steps: Option<bool>,
    /// Whether an operator's result may be below zero. Default: true.
    #[serde(skip_serializing_if = "Option::is_none")]
    negative_steps: Option<bool>,
    /// Blanks may be fractions with denominators up to this. A search's default: 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 1000)]
    max_denominator: Option<i64>,
    /// Other bounds for single blanks.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(max_items = 4096)]
    overrides: Option<Vec<Override>>,
    /// The numbers to place, each at most as often as it is listed. Takes the place of
    /// `min`, `max`, `distinct`, `max_denominator` and `overrides`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<NumberSchema>>, max_items = 4096)]
    tiles: Option<Vec<WrittenNumber>>,
    /// What a blank in an operator's place may be. Default: all four.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Operator>>, min_items = 1)]
    operators: Option<Operators>,
    /// Whether each blank is one digit, and digits that touch are one number, as in Garam. Default: false.
    #[serde(skip_serializing_if = "Option::is_none")]
    digits: Option<bool>,
    /// Whether a letter or a picture is a blank, with one value wherever it stands. Default: false.
    #[serde(skip_serializing_if = "Option::is_none")]
    letters: Option<bool>,
}

/// Sorted, each once, and not none.
#[derive(Clone, Serialize)]
pub struct Operators(pub Vec<Operator>);

impl Default for Operators {
    fn default() -> Self {
        Self(Operator::ALL.to_vec())
    }
}

impl FromJson for Operators {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        // In a query string, `+` arrives as a space.
        fn restored(entry: &str) -> &str {
            if entry == " " { "+" } else { entry }
        }
        let listed: Vec<Operator> = Vec::from_json(match json {
            Json::Text(text) => {
                Json::Text(text.split(',').map(restored).collect::<Vec<_>>().join(",").into())
            }
            other => other,
        })?;
        let operators = Vec::from_iter(Operator::ALL.into_iter().filter(|it| listed.contains(it)));
        if operators.is_empty() {
            Err(Refusal::new("the list is empty"))
        } else {
            Ok(Self(operators))
        }
    }
}

options!(RuleOptions: min, max, distinct, evaluation, fractional_steps, negative_steps, max_denominator, overrides, tiles, operators, digits, letters);

/// Other bounds for one blank.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Override {
    #[schema(minimum = 0, maximum = 63)]
    row: i64,
    #[schema(minimum = 0, maximum = 1023)]
    col: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    min: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_denominator: Option<i64>,
}

options!(Override: row, col, min, max, max_denominator);

impl FromJson for Override {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        object(json)
    }
}

impl FromJson for Evaluation {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        choice(json, &[Self::Precedence, Self::LeftToRight])
    }
}

impl RuleOptions {
    /// Those under which a generated board is unique.
    pub fn of_generated(target: &Target, made: &Generated) -> Self {
        let mut rules = Self {
            evaluation: Some(target.evaluation),
            fractional_steps: Some(target.steps.fractional),
            negative_steps: Some(target.steps.negative),
            ..Self::default()
        };
        if target.has_bank(made.difficulty) {
            let tiles = made.values.iter().filter_map(|value| value.number());
            let tiles = tiles.map(|tile| WrittenNumber::spaced(tile, target.spacing));
            rules.tiles.insert(tiles.collect()).order_by(|a, b| a.value.cmp(&b.value));
        } else {
            let (min, max) = target.bounds();
            (rules.min, rules.max, rules.distinct) =
                (Some(min), Some(max), Some(target.is_distinct));
            rules.max_denominator = Some(target.spacing.below);
        }
        rules.for_searching()
    }

    /// With every default of a search filled in.
    pub fn for_searching(&self) -> Self {
        let mut full = self.clone();
        if self.tiles.is_none() {
            full.min.get_or_insert(0);
            full.max.get_or_insert_with(|| self.default_max());
            full.distinct = Some(self.is_distinct());
            full.max_denominator.get_or_insert(1);
            full.overrides.get_or_insert_default();
        }
        let StepRules { fractional, negative } = self.steps();
        (full.fractional_steps, full.negative_steps) = (Some(fractional), Some(negative));
        full.evaluation = Some(self.evaluation());
        full
    }

    /// The first that is tried. It is not below any `min`.
    fn default_max(&self) -> i64 {
        let own = self.overrides.iter().flatten().filter(|it| it.max.is_none());
        let min = own.filter_map(|it| it.min).chain(self.min).max().unwrap_or(0);
        let powers = std::iter::successors(Some(100), |power| Some(power * 10));
        let mut maxes = powers.skip_while(|&power| power < min.min(MAX_MAGNITUDE));
        maxes.next().filter(|_| self.digits != Some(true)).unwrap_or(9)
    }

    pub fn max(&self) -> Max {
        let is_firm = self.max.is_some() || self.tiles.is_some() || self.digits == Some(true);
        if is_firm { Max::Firm } else { Max::GivesWay }
    }

    fn is_distinct(&self) -> bool {
        self.distinct.unwrap_or(self.letters == Some(true) && self.digits == Some(true))
    }

    /// With the `max` that `puzzle` has come to, and the default of `operators` if it bears on it.
    pub fn in_force_on(&self, puzzle: &Puzzle) -> Self {
        let default = || puzzle.board().has_blank_operator().then(Operators::default);
        let operators = self.operators.clone().or_else(default);
        Self { operators, max: puzzle.rules().bounds.max, ..self.clone() }
    }

    /// Takes the `max` that `puzzle` has come to.
    pub fn follow(&mut self, puzzle: &Puzzle) {
        self.max = puzzle.rules().bounds.max;
    }

    /// About the bytes that its lists take.
    pub fn list_bytes(&self) -> usize {
        self.tiles
            .iter()
            .flatten()
            .map(|it| if it.value.is_integer() { 12 } else { 24 })
            .sum::<usize>()
            + 100 * self.overrides.as_ref().map_or(0, Vec::len)
    }

    pub fn reader(&self) -> BoardReader {
        let tiles = || self.tiles.iter().flatten().filter_map(|it| it.value.to_integer());
        let least = tiles().min().or(self.min).unwrap_or(0);
        let most = tiles().max().or(self.max).unwrap_or_else(|| self.default_max());
        let sent = [
            ("distinct", self.is_distinct()),
            ("evaluation", self.evaluation() == Evaluation::LeftToRight),
            ("no zeros", least > 0),
            ("max", self.max.is_some() || self.digits == Some(true)),
            ("min", self.min.is_some()),
            ("negative_steps", self.negative_steps.is_some()),
            ("tiles", self.tiles.is_some()),
        ];
        let notation =
            Notation { digits: self.digits == Some(true), letters: self.letters == Some(true) };
        let in_force = sent.into_iter().filter(|it| it.1).map(|it| it.0).collect();
        BoardReader::new(notation, in_force, [Some(least), Some(most)])
    }

    pub fn has_decimal_tiles(&self) -> bool {
        self.tiles.iter().flatten().any(|tile| tile.is_decimal)
    }

    pub fn evaluation(&self) -> Evaluation {
        self.evaluation.unwrap_or(Evaluation::Precedence)
    }

    fn steps(&self) -> StepRules {
        StepRules {
            fractional: self.fractional_steps.unwrap_or(true),
            negative: self.negative_steps.unwrap_or(true),
        }
    }

    /// The first option given that bounds the blanks.
    fn about_bounds(&self) -> Option<&'static str> {
        let given = [
            ("min", self.min.is_some()),
            ("max", self.max.is_some()),
            ("max_denominator", self.max_denominator.is_some()),
            ("overrides", self.overrides.is_some()),
        ];
        given.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
    }

    /// The first option given that restricts the blanks in any way.
    pub fn about_blanks(&self) -> Option<&'static str> {
        let distinct = (self.distinct == Some(true)).then_some("distinct");
        self.about_bounds().or(distinct).or(self.tiles.as_ref().map(|_| "tiles"))
    }

    /// A bound that is left out is no bound.
    pub fn rules(&self) -> Result<Rules> {
        let supply = match (&self.tiles, self.distinct) {
            (Some(_), Some(_)) => return Err(self.explain(RulesFault::TilesWithBounds)),
            (Some(_), _) if self.overrides.is_some() => {
                return Err(self.explain(RulesFault::TilesWithBounds));
            }
            (Some(tiles), None) => {
                // Sorted here, they need not be sorted for each board of a batch.
                let mut tiles = Vec::from_iter(tiles.iter().map(|it| it.value.clone()));
                tiles.order();
                Supply::Tiles(tiles)
            }
            (None, _) if self.is_distinct() => Supply::Distinct,
            (None, _) => Supply::Endless,
        };
        let own = |&Override { row, col, min, max, max_denominator }| equation::Override {
            row,
            col,
            bounds: Bounds { min, max, max_denominator },
        };
        Ok(Rules {
            bounds: Bounds { min: self.min, max: self.max, max_denominator: self.max_denominator },
            overrides: self.overrides.iter().flatten().map(own).collect(),
            supply,
            evaluation: self.evaluation(),
            steps: self.steps(),
            operators: self.operators.clone().unwrap_or_default().0,
        })
    }

    /// `rules` are [those of these options](Self::rules).
    pub fn puzzle(&self, board: Board, rules: Rules, budget: &Budget) -> Result<Puzzle> {
        budget
            .spend_essential(rules.cost() + 20 * board.tokens().len())
            .continue_value()
            .ok_or_else(Error::interrupted)?;
        Puzzle::new(board, rules).map_err(|fault| self.explain(fault))
    }

    fn explain(&self, fault: RulesFault) -> Error {
        let magnitudes = -MAX_MAGNITUDE..=MAX_MAGNITUDE;
        let refuse_override = |index: usize, why| {
            let Override { row, col, .. } = self.overrides.as_deref().unwrap_or_default()[index];
            let path = format!("overrides[{index}]");
            let mut error =
                Error::option("bad-override", &path, format_args!("row {row}, col {col} {why}"))
                    .after(path);
            error.0.place = Some(
                Place::body().as_cell(row.clamp(0, 9999) as usize, col.clamp(0, 9999) as usize),
            );
            error
        };
        // The rules have the tiles in order.
        let refuse_tile = |rank: usize, must: String| {
            let mut tiles =
                Vec::from_iter(self.tiles.iter().flatten().map(|it| &it.value).zip(0..));
            tiles.order();
            let (tile, path) = (tiles[rank].0, format!("tiles[{}]", tiles[rank].1));
            Error::option("out-of-range", &path, format_args!("{path} must {must}, not {tile}"))
        };
        match fault {
            RulesFault::TilesWithBounds => Error::conflict(
                "tiles",
                format_args!(
                    "tiles says which numbers go in the blanks, so it cannot stand with {}",
                    self.about_bounds().unwrap_or("distinct")
                ),
            ),
            RulesFault::TileTooLarge(rank) => {
                refuse_tile(rank, format!("be from {} to {MAX_MAGNITUDE}", -MAX_MAGNITUDE))
            }
            RulesFault::TileTooFine(rank) => {
                refuse_tile(rank, format!("have a denominator of at most {MAX_DENOMINATOR}"))
            }
            RulesFault::NotABlank(index) => refuse_override(index, "is not a blank for a number"),
            RulesFault::OverriddenTwice(index) => refuse_override(index, "already has an override"),
            RulesFault::Bounds(index, fault) => {
                let path = index.map_or(String::new(), |index| format!("overrides[{index}]."));
                match fault {
                    BoundsFault::MinTooLarge(min) => {
                        Error::out_of_range(path + "min", min, magnitudes)
                    }
                    BoundsFault::MaxTooLarge(max) => {
                        Error::out_of_range(path + "max", max, magnitudes)
                    }
                    BoundsFault::Denominator(most) => {
                        Error::out_of_range(path + "max_denominator", most, 1..=MAX_DENOMINATOR)
                    }
                    BoundsFault::Crossed { min, max } => Error::conflict(
                        format_args!("{path}min"),
                        format_args!("{path}min is {min}, which is above the max of {max}"),
                    ),
                }
            }
        }
    }
}

/// The one option that makes the change.
impl From<Change> for RuleOptions {
    fn from(change: Change) -> Self {
        let mut options = Self::default();
        match change {
            Change::Evaluation(evaluation) => options.evaluation = Some(evaluation),
            Change::AllowRepeats => options.distinct = Some(false),
            Change::AllowFractionalSteps => options.fractional_steps = Some(true),
            Change::AllowNegativeSteps => options.negative_steps = Some(true),
            Change::AllOperators => options.operators = Some(Operators::default()),
            Change::Max(max) => options.max = Some(max),
            Change::Min(min) => options.min = Some(min),
            Change::MaxDenominator(most) => options.max_denominator = Some(most),
        }
        options
    }
}

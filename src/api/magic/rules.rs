//! The rules for completing a square, as callers write them.

use serde::Serialize;
use utoipa::ToSchema;

use super::shared::{names_of, one_sum};
use crate::api::error::{Error, Result};
use crate::api::options::{FromJson, Refusal, choice, options};
use crate::api::reply_limit::Listed;
use crate::core::base::budget::Budget;
use crate::core::base::number::{Exact, NumberSchema};
use crate::core::magic::{
    Change, Completion, Definition, Diagonals, Kind, MAX_ORDER, Numbers, Rules, RulesFault, Sheet,
    Supply,
};
use crate::read::json::Json;
use crate::read::magic::{Square, SquareReader};

/// Rules of a magic square, as options that can be sent as they are.
#[derive(Clone, Default, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = MagicRules)]
pub struct RuleOptions {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub numbers: Option<Numbers>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diagonals: Option<Diagonals>,
    /// What every line adds up to. Default: any one sum.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<NumberSchema>)]
    sum: Option<Exact>,
    /// The least value of a blank, where `numbers` is not `normal`. Default: none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<NumberSchema>)]
    min: Option<Exact>,
    /// The greatest value of a blank, where `numbers` is not `normal`. Default: none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<NumberSchema>)]
    max: Option<Exact>,
    /// Blanks are multiples of this, where `numbers` is not `normal`. Default: 1 over the least common
    /// denominator of the givens and `sum`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<NumberSchema>)]
    step: Option<Exact>,
    /// The numbers to place, each at most as often as it is listed. Takes the place of `numbers`, `min`,
    /// `max` and `step`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<NumberSchema>>, max_items = 4096)]
    pub tiles: Option<Vec<Exact>>,
    /// What the square must be, beside magic.
    #[serde(skip_serializing_if = "Option::is_none")]
    properties: Option<Vec<Kind>>,
}

options!(RuleOptions: numbers, diagonals, sum, min, max, step, tiles, properties);

impl FromJson for Kind {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        if json == Json::Text("bimagic".into()) {
            return Err(Refusal::new(
                "bimagic squares exist from order 8, but loshu has no construction or search for them",
            ));
        }
        choice(json, &Self::ALL)
    }
}

impl RuleOptions {
    pub fn of_generated(numbers: Option<Numbers>, tiles: Option<Vec<Exact>>) -> Self {
        Self { numbers, tiles, diagonals: Some(Diagonals::Main), ..Self::default() }
    }

    pub fn rules(&self) -> Result<Rules> {
        let of_range = [("min", &self.min), ("max", &self.max), ("step", &self.step)];
        let of_range = of_range.into_iter().find_map(|(name, value)| value.as_ref().map(|_| name));
        let supply = match (&self.tiles, self.numbers.unwrap_or_default(), of_range) {
            (Some(tiles), _, other) => match other.or(self.numbers.map(|_| "numbers")) {
                Some(other) => return Err(tiles_beside(other)),
                None => Supply::Tiles(tiles.clone()),
            },
            (None, Numbers::Normal, None) => Supply::Normal,
            (None, Numbers::Normal, Some(name)) => {
                return Err(Error::conflict(
                    name,
                    format_args!(
                        "{name} needs numbers to be `distinct` or `any`, since a normal square holds 1 to n²"
                    ),
                ));
            }
            (None, numbers, _) => Supply::Range {
                is_distinct: numbers == Numbers::Distinct,
                min: self.min.clone(),
                max: self.max.clone(),
                step: self.step.clone(),
            },
        };
        Ok(Rules {
            supply,
            diagonals: self.diagonals.unwrap_or_default(),
            sum: self.sum.clone(),
            kinds: self.properties.clone().unwrap_or_default(),
        })
    }

    pub fn reader(&self) -> SquareReader {
        let numbers =
            if self.tiles.is_some() { Numbers::Any } else { self.numbers.unwrap_or_default() };
        let mut in_force =
            names_of(Definition { numbers, diagonals: self.diagonals.unwrap_or_default() });
        in_force.extend(self.properties.iter().flatten().map(|kind| match kind {
            Kind::Associative => "associative",
            Kind::Pandiagonal => "pandiagonal",
            Kind::MostPerfect => "most-perfect",
        }));
        SquareReader::for_completing(in_force).with_tiles(self.tiles.as_deref())
    }

    /// The puzzle that `square` is under these options, and the rules that are then in force.
    pub fn puzzle(
        &self,
        Square { sheet, sum, .. }: Square,
        budget: &Budget,
    ) -> Result<(Completion, Self)> {
        let work = 20 * (sheet.order().pow(2) + self.tiles.as_ref().map_or(0, Vec::len));
        budget.spend_essential(work).continue_value().ok_or_else(Error::interrupted)?;
        let options = Self { sum: one_sum(self.sum.clone(), sum)?, ..self.clone() };
        let rules = options.rules()?;
        let puzzle = Completion::new(&self.with_blanks(sheet), rules)?;
        let in_force = options.in_force(puzzle.step());
        Ok((puzzle, in_force))
    }

    /// A normal square may mark its blanks with a number.
    pub fn with_blanks(&self, sheet: Sheet) -> Sheet {
        let is_normal = self.tiles.is_none() && self.numbers.unwrap_or_default() == Numbers::Normal;
        if is_normal { sheet.with_marked_blanks() } else { sheet }
    }

    /// With every default filled in, of which `step` depends on the square.
    fn in_force(self, step: Exact) -> Self {
        let numbers = self.tiles.is_none().then(|| self.numbers.unwrap_or_default());
        Self {
            numbers,
            diagonals: Some(self.diagonals.unwrap_or_default()),
            step: numbers.filter(|&numbers| numbers != Numbers::Normal).map(|_| step),
            ..self
        }
    }
}

impl Listed for RuleOptions {
    fn json_bytes(&self) -> usize {
        // A number takes more as a value than as JSON, and the limit also bounds memory.
        16 * self.tiles.as_ref().map_or(0, Vec::len)
    }
}

pub fn tiles_beside(other: &str) -> Error {
    Error::conflict(
        "tiles",
        format_args!("tiles says which numbers go in the blanks, so it cannot stand with {other}"),
    )
}

impl From<RulesFault> for Error {
    fn from(fault: RulesFault) -> Self {
        match fault {
            RulesFault::Order(order) => Self::grid(
                "grid-too-large",
                format_args!(
                    "the square has order {order}, and a search has a limit of {MAX_ORDER}"
                ),
            ),
            RulesFault::TooLarge => Self::grid(
                "number-too-large",
                "a search has a limit of ±10^10 for the common denominator of the givens and the \
                 options, and for each number when it is written over that",
            ),
            RulesFault::StepNotPositive => {
                Self::option("out-of-range", "step", "step must be above 0")
            }
            RulesFault::CrossedBounds => Self::conflict("min", "min is above max"),
        }
    }
}

/// The options that make the change.
impl From<Change> for RuleOptions {
    fn from(change: Change) -> Self {
        let mut options = Self::default();
        match change {
            Change::AnyNumbers(step) => {
                (options.numbers, options.step) = (Some(Numbers::Any), step)
            }
            Change::Step(step) => options.step = Some(step),
            Change::Min(min) => options.min = Some(min),
            Change::Max(max) => options.max = Some(max),
            Change::Sum(sum) => options.sum = Some(sum),
            Change::Diagonals(diagonals) => options.diagonals = Some(diagonals),
            Change::NoKinds => options.properties = Some(Vec::new()),
        }
        options
    }
}

//! The rules of an equation grid, and what they come to on one board.

use super::board::{Board, MAX_MAGNITUDE};
use super::formula::{Evaluation, StepRules};
use super::operator::Operator;
use super::token::Value;
use crate::core::base::number::Exact;

pub const MAX_DENOMINATOR: i64 = 1000;

/// The rules as a setter states them.
#[derive(Clone, Debug)]
pub struct Rules {
    pub bounds: Bounds,
    pub overrides: Vec<Override>,
    pub supply: Supply,
    pub evaluation: Evaluation,
    pub steps: StepRules,
    /// What a blank operator may be.
    pub operators: Vec<Operator>,
}

impl Rules {
    /// Blanks are integers in a range, and all else is as in ordinary arithmetic.
    pub fn integers(min: i64, max: i64) -> Self {
        Self {
            bounds: Bounds { min: Some(min), max: Some(max), max_denominator: Some(1) },
            overrides: Vec::new(),
            supply: Supply::Endless,
            evaluation: Evaluation::Precedence,
            steps: StepRules { fractional: true, negative: true },
            operators: Operator::ALL.to_vec(),
        }
    }

    /// Those that concern whole lines, and none about blanks.
    pub fn about_lines(&self) -> Self {
        Self {
            bounds: Bounds::default(),
            evaluation: self.evaluation,
            steps: self.steps,
            ..Self::integers(0, 0)
        }
    }

    /// The work of copying its lists and applying them to a board.
    pub fn cost(&self) -> usize {
        let tiles = if let Supply::Tiles(tiles) = &self.supply { tiles.len() } else { 0 };
        2 * tiles + 8 * self.overrides.len()
    }
}

/// Other bounds for the blank at one place. Those that it lacks are the board's.
#[derive(Clone, Copy, Debug)]
pub struct Override {
    pub row: i64,
    pub col: i64,
    pub bounds: Bounds,
}

/// Where the values of blanks come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Supply {
    Endless,
    /// No blank equals another, or a given operand.
    Distinct,
    /// Each is placed at most as often as it is listed. They take the place of all bounds.
    Tiles(Vec<Exact>),
}

/// Why some [`Rules`] do not fit a board. A `usize` is an index into their overrides, or their tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesFault {
    TilesWithBounds,
    TileTooLarge(usize),
    /// Its denominator is above [`MAX_DENOMINATOR`].
    TileTooFine(usize),
    /// Of an override, or else of the board.
    Bounds(Option<usize>, BoundsFault),
    NotABlank(usize),
    OverriddenTwice(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoundsFault {
    MinTooLarge(i64),
    MaxTooLarge(i64),
    Denominator(i64),
    Crossed { min: i64, max: i64 },
}

/// The values that one blank may take. `None` is no bound, where a search goes to its limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    pub min: Option<i64>,
    pub max: Option<i64>,
    pub max_denominator: Option<i64>,
}

impl Bounds {
    pub fn allow(&self, value: &Exact) -> bool {
        let denominator = value.to_fraction().map_or(i64::MAX, |(_, den)| den);
        self.min.is_none_or(|min| *value >= min.into())
            && self.max.is_none_or(|max| *value <= max.into())
            && self.max_denominator.is_none_or(|most| value.is_integer() || denominator <= most)
    }

    fn checked(self) -> Result<Self, BoundsFault> {
        match (self.min, self.max, self.max_denominator) {
            (Some(min), ..) if is_too_large(min) => Err(BoundsFault::MinTooLarge(min)),
            (_, Some(max), _) if is_too_large(max) => Err(BoundsFault::MaxTooLarge(max)),
            (.., Some(most)) if !(1..=MAX_DENOMINATOR).contains(&most) => {
                Err(BoundsFault::Denominator(most))
            }
            (Some(min), Some(max), _) if min > max => Err(BoundsFault::Crossed { min, max }),
            _ => Ok(self),
        }
    }
}

fn is_too_large(number: i64) -> bool {
    !(-MAX_MAGNITUDE..=MAX_MAGNITUDE).contains(&number)
}

/// How often a value may be placed.
#[derive(Clone, Debug)]
pub enum Stock {
    Endless,
    /// Once, unless it is among these, which are sorted.
    Distinct(Vec<Exact>),
    /// As often as it stands in this sorted list.
    Tiles(Vec<i64>),
    /// The same, where some are fractions. Only the search by bounds takes these.
    Pieces(Vec<Exact>),
}

impl Stock {
    fn of_tiles(tiles: &[Exact]) -> Result<Self, RulesFault> {
        let is_too_fine = |tile: &Exact| tile.to_fraction().is_none_or(|it| it.1 > MAX_DENOMINATOR);
        if let Some(index) = tiles.iter().position(|tile| !tile.is_within(MAX_MAGNITUDE)) {
            return Err(RulesFault::TileTooLarge(index));
        } else if let Some(index) = tiles.iter().position(is_too_fine) {
            return Err(RulesFault::TileTooFine(index));
        }
        Ok(match tiles.iter().map(Exact::to_integer).collect::<Option<Vec<i64>>>() {
            Some(whole) => Self::Tiles(sorted(whole.into_iter())),
            None => Self::Pieces(sorted(tiles.iter().cloned())),
        })
    }

    /// `value` has a copy left.
    pub fn take(&mut self, value: &Exact) {
        match self {
            Self::Endless => {}
            Self::Distinct(taken) => {
                taken.insert(taken.partition_point(|other| other < value), value.clone())
            }
            Self::Tiles(tiles) => {
                tiles.remove(tiles.partition_point(|&tile| Exact::from(tile) < *value));
            }
            Self::Pieces(tiles) => _ = tiles.remove(tiles.partition_point(|tile| tile < value)),
        }
    }

    pub fn copies(&self, value: &Exact) -> usize {
        match self {
            Self::Endless => usize::MAX,
            Self::Distinct(taken) => usize::from(taken.binary_search(value).is_err()),
            Self::Pieces(tiles) => {
                tiles.partition_point(|tile| tile <= value)
                    - tiles.partition_point(|tile| tile < value)
            }
            Self::Tiles(tiles) => value.to_integer().map_or(0, |value| {
                tiles.partition_point(|&tile| tile <= value)
                    - tiles.partition_point(|&tile| tile < value)
            }),
        }
    }
}

/// The [`Rules`], checked and worked out for one board.
#[derive(Clone)]
pub struct BoardRules {
    pub evaluation: Evaluation,
    pub steps: StepRules,
    /// Sorted, and each once.
    pub operators: Vec<Operator>,
    /// For each blank. They hold for tiles too, since a digit is bounded by being one.
    pub bounds: Vec<Bounds>,
    pub stock: Stock,
}

impl BoardRules {
    pub fn new(rules: &Rules, board: &Board) -> Result<Self, RulesFault> {
        let stock = match &rules.supply {
            Supply::Endless => Stock::Endless,
            Supply::Distinct => {
                Stock::Distinct(sorted(board.given_operands().map(|(_, given)| given.clone())))
            }
            Supply::Tiles(_)
                if rules.bounds != Bounds::default() || !rules.overrides.is_empty() =>
            {
                return Err(RulesFault::TilesWithBounds);
            }
            Supply::Tiles(tiles) => Stock::of_tiles(tiles)?,
        };
        let mut bounds = bounds_of_blanks(rules, board)?;
        for (own, blank) in bounds.iter_mut().zip(board.blanks()).filter(|_| board.has_digits()) {
            let (min, max) =
                (own.min.unwrap_or(0).max(blank.is_leading.into()), own.max.unwrap_or(9).min(9));
            *own = Bounds { min: Some(min), max: Some(max), max_denominator: Some(1) };
        }
        let operators =
            Operator::ALL.into_iter().filter(|it| rules.operators.contains(it)).collect();
        Ok(Self { evaluation: rules.evaluation, steps: rules.steps, operators, bounds, stock })
    }

    /// Whether `blank` may take `value`, whatever its lines say.
    pub fn allow(&self, blank: usize, value: &Value) -> bool {
        match value {
            Value::Number(number) => {
                self.bounds[blank].allow(number) && self.stock.copies(number) > 0
            }
            Value::Operator(operator) => self.operators.contains(operator),
        }
    }

    /// With the `known` values taken from the stock. `None` if one is not allowed.
    pub fn after(&self, known: &[Option<Value>]) -> Option<Self> {
        let mut rules = self.clone();
        for (blank, value) in
            known.iter().enumerate().filter_map(|(at, it)| Some((at, it.as_ref()?)))
        {
            rules.allow(blank, value).then_some(())?;
            value.number().into_iter().for_each(|number| rules.stock.take(number));
        }
        Some(rules)
    }
}

fn sorted<T: Ord>(values: impl Iterator<Item = T>) -> Vec<T> {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    values
}

fn bounds_of_blanks(rules: &Rules, board: &Board) -> Result<Vec<Bounds>, RulesFault> {
    let usual = rules.bounds.checked().map_err(|fault| RulesFault::Bounds(None, fault))?;
    let mut own = vec![None; board.blanks().len()];
    for (index, &Override { row, col, bounds }) in rules.overrides.iter().enumerate() {
        let blank = board.blank_at(row, col).ok_or(RulesFault::NotABlank(index))?;
        let bounds = Bounds {
            min: bounds.min.or(usual.min),
            max: bounds.max.or(usual.max),
            max_denominator: bounds.max_denominator.or(usual.max_denominator),
        };
        let bounds = bounds.checked().map_err(|fault| RulesFault::Bounds(Some(index), fault))?;
        if own[blank].replace(bounds).is_some() {
            return Err(RulesFault::OverriddenTwice(index));
        }
    }
    Ok(own.into_iter().map(|bounds| bounds.unwrap_or(usual)).collect())
}

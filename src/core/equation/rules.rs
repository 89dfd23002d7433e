//! The checked rules of one board.

use std::fmt::Display;

use super::board::{Board, MAX_MAGNITUDE};
use super::formula::{Evaluation, StepRules};
use super::options::{Override, Stated};
use crate::core::error::{Error, Result, within};
use crate::core::number::Exact;

pub const MAX_DENOMINATOR: i64 = 1000;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Bounds that are left out take their defaults.
    Search,
    /// Bounds that are left out are not checked.
    Judging,
}

/// The values that one blank may take. `None` is no bound.
#[derive(Clone, Copy, Debug, Default)]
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

    /// `prefix` is the path to these options in the request.
    fn check(self, prefix: impl Display) -> Result<Self> {
        let magnitudes = -MAX_MAGNITUDE..=MAX_MAGNITUDE;
        within::<i64>(format_args!("{prefix}min"), self.min, magnitudes.clone())?;
        within::<i64>(format_args!("{prefix}max"), self.max, magnitudes)?;
        within::<i64>(
            format_args!("{prefix}max_denominator"),
            self.max_denominator,
            1..=MAX_DENOMINATOR,
        )?;
        match (self.min, self.max) {
            (Some(min), Some(max)) if min > max => Err(Error::option(format_args!(
                "{prefix}min is {min}, which is above the max of {max}"
            ))),
            _ => Ok(self),
        }
    }
}

/// How often a value may be placed.
#[derive(Clone, Debug)]
pub enum Stock {
    Endless,
    /// Once, unless it is among these givens, which are sorted.
    Distinct(Vec<Exact>),
    /// As often as it stands in this sorted list.
    Tiles(Vec<i64>),
}

impl Stock {
    pub fn copies(&self, value: &Exact) -> usize {
        match self {
            Self::Endless => usize::MAX,
            Self::Distinct(taken) => usize::from(taken.binary_search(value).is_err()),
            Self::Tiles(tiles) => value.to_integer().map_or(0, |value| {
                tiles.partition_point(|&tile| tile <= value)
                    - tiles.partition_point(|&tile| tile < value)
            }),
        }
    }
}

pub struct Rules {
    /// The rules in force, defaults filled in.
    pub stated: Stated,
    pub evaluation: Evaluation,
    pub steps: StepRules,
    /// For each blank.
    pub bounds: Vec<Bounds>,
    pub stock: Stock,
}

impl Rules {
    pub fn new(mut stated: Stated, board: &Board, purpose: Purpose) -> Result<Self> {
        check_together(&stated, board, purpose)?;
        if purpose == Purpose::Search && stated.tiles.is_none() {
            stated.min.get_or_insert(0);
            stated.max.get_or_insert(100);
            stated.distinct.get_or_insert(false);
            stated.max_denominator.get_or_insert(1);
            stated.overrides.get_or_insert_default();
        }
        let evaluation = *stated.evaluation.get_or_insert(Evaluation::Precedence);
        let steps = StepRules {
            fractional: *stated.fractional_steps.get_or_insert(true),
            negative: *stated.negative_steps.get_or_insert(true),
        };
        let stock = match (&stated.tiles, stated.distinct) {
            (Some(tiles), _) => Stock::Tiles(sorted_tiles(tiles)?),
            (None, Some(true)) => {
                let mut taken: Vec<_> =
                    board.given_operands().map(|(_, given)| given.clone()).collect();
                taken.sort_unstable();
                Stock::Distinct(taken)
            }
            (None, _) => Stock::Endless,
        };
        Ok(Self { bounds: bounds(&stated, board)?, stated, evaluation, steps, stock })
    }
}

fn check_together(stated: &Stated, board: &Board, purpose: Purpose) -> Result<()> {
    let about_ranges = [
        ("min", stated.min.is_some()),
        ("max", stated.max.is_some()),
        ("max_denominator", stated.max_denominator.is_some()),
        ("overrides", stated.overrides.is_some()),
    ];
    let range = about_ranges.into_iter().find_map(|(name, given)| given.then_some(name));
    if let (Some(_), Some(other)) = (&stated.tiles, range.or(stated.distinct.map(|_| "distinct"))) {
        return Err(Error::option(format_args!(
            "tiles says which numbers go in the blanks, so it cannot stand with {other}"
        )));
    }
    let about_blanks = range
        .or((stated.distinct == Some(true)).then_some("distinct"))
        .or(stated.tiles.as_ref().map(|_| "tiles"));
    match about_blanks {
        Some(name) if purpose == Purpose::Judging && board.blanks.is_empty() => {
            Err(Error::option(format_args!(
                "{name} is a rule about blanks, and this grid has none: \
                 send the puzzle as grid, and its filling as values"
            )))
        }
        _ => Ok(()),
    }
}

fn sorted_tiles(tiles: &[i64]) -> Result<Vec<i64>> {
    for (index, &tile) in tiles.iter().enumerate() {
        within::<i64>(format_args!("tiles[{index}]"), Some(tile), -MAX_MAGNITUDE..=MAX_MAGNITUDE)?;
    }
    let mut tiles = tiles.to_vec();
    tiles.sort_unstable();
    Ok(tiles)
}

fn bounds(stated: &Stated, board: &Board) -> Result<Vec<Bounds>> {
    let Stated { min, max, max_denominator, .. } = *stated;
    let usual = Bounds { min, max, max_denominator }.check("")?;
    let mut own = vec![None; board.blanks.len()];
    for (index, entry) in stated.overrides.iter().flatten().enumerate() {
        let Override { row, col, .. } = *entry;
        let refuse =
            |why| Error::option(format_args!("overrides[{index}]: row {row}, col {col} {why}"));
        let blank = board.blank_at(row, col).ok_or_else(|| refuse("is not a blank"))?;
        let bounds = Bounds {
            min: entry.min.or(min),
            max: entry.max.or(max),
            max_denominator: entry.max_denominator.or(max_denominator),
        };
        if own[blank].replace(bounds.check(format_args!("overrides[{index}]."))?).is_some() {
            return Err(refuse("already has an override"));
        }
    }
    Ok(own.into_iter().map(|bounds| bounds.unwrap_or(usual)).collect())
}

//! Does a sudoku obey the rules, and if not, where does it break them?

use std::iter;

use serde::Serialize;
use utoipa::ToSchema;

use super::batch::Lists;
use super::echo::Echo;
use super::grid::Grid;
use super::rules::Rules;
use super::shape::{Rule, Shape, Unit};
use crate::core::error::{Error, Result};
use crate::core::grid::{Position, violation_weight};
use crate::core::number::{Exact, WireInteger};
use crate::core::room::{Listed, Room};
use crate::core::status::Standing;

/// One broken rule.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = SudokuViolation)]
pub struct Violation {
    rule: Rule,
    /// Which row, column, box or diagonal. Boxes count in reading order, and diagonal 0 starts
    /// at the top left.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    index: Option<u8>,
    /// The value that repeats, the number out of range, or the given that was altered.
    #[schema(value_type = WireInteger)]
    value: Exact,
    /// The cells to highlight.
    cells: Vec<Position>,
}

impl Listed for Violation {
    fn weight(&self) -> usize {
        violation_weight(&self.cells) + self.value.weight()
    }
}

/// The verdict on one sudoku.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = SudokuJudgement)]
pub struct Judgement {
    #[serde(flatten)]
    pub standing: Standing,
    size: usize,
    violations: Vec<Violation>,
    /// Whether `violations` was cut short by the limit on a reply's size.
    truncated: bool,
    /// Only where the option `echo` asks for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub echo: Option<Box<Echo>>,
}

impl Lists for Judgement {
    fn fit(&mut self, room: &Room) -> bool {
        self.truncated |= room.trim(&mut self.violations);
        self.truncated
    }
}

pub fn judge(grid: &Grid, rules: &Rules, room: &Room) -> Result<Judgement> {
    let size = grid.size;
    if let Some(other) = rules.givens.as_ref().map(|givens| givens.size).filter(|&s| s != size) {
        let why = format_args!("givens is {other}×{other}, but the grid is {size}×{size}");
        return Err(Error::option(why));
    }
    let altered = rules.givens.iter().flat_map(|givens| altered_givens(grid, givens));
    let (violations, truncated) = room.fill(clashes(grid, rules.shape(size)?).chain(altered));
    let standing = Standing::new(truncated || !violations.is_empty(), grid.blanks());
    Ok(Judgement { standing, size, violations, truncated, echo: None })
}

/// Every value that repeats in a unit, then every number out of range.
pub fn clashes<'a>(grid: &'a Grid, shape: &'a Shape) -> impl Iterator<Item = Violation> + 'a {
    let strays = grid.strays.iter().map(|(index, value)| Violation {
        rule: Rule::Range,
        index: None,
        value: value.clone(),
        cells: vec![grid.position(*index)],
    });
    let units = shape.units().filter(|unit| repeated(grid, unit) != 0);
    units.flat_map(|unit| repeats(grid, unit)).chain(strays)
}

/// A bit for each value that repeats in `unit`.
#[inline]
fn repeated(grid: &Grid, unit: &Unit) -> u32 {
    let bits = unit.cells.iter().map(|&cell| 1 << grid.values[usize::from(cell)]);
    let (_, repeated) =
        bits.fold((0, 0), |(seen, repeated), bit: u32| (seen | bit, repeated | seen & bit));
    repeated & !1 // Blanks may repeat.
}

fn repeats<'a>(grid: &'a Grid, unit: Unit<'a>) -> impl Iterator<Item = Violation> + 'a {
    let mut repeated = repeated(grid, &unit);
    iter::from_fn(move || {
        let value = (repeated != 0).then(|| repeated.trailing_zeros() as u8)?;
        repeated &= repeated - 1;
        let cells = unit.cells.iter().map(|&cell| usize::from(cell));
        Some(Violation {
            rule: unit.rule,
            index: Some(unit.index as u8),
            value: i64::from(value).into(),
            cells: cells.filter(|&c| grid.values[c] == value).map(|c| grid.position(c)).collect(),
        })
    })
}

fn altered_givens<'a>(grid: &'a Grid, givens: &'a Grid) -> impl Iterator<Item = Violation> + 'a {
    let pairs = givens.values.iter().zip(&grid.values).enumerate();
    pairs.filter(|&(_, (&given, &value))| given != 0 && given != value).map(
        |(index, (&given, _))| {
            let cells = vec![grid.position(index)];
            Violation { rule: Rule::Given, index: None, value: i64::from(given).into(), cells }
        },
    )
}

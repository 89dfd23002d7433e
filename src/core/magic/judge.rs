//! Is one square magic, and if not, which lines and numbers are at fault?

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::definition::{Definition, Numbers};
use super::grid::Cell;
use super::properties::{Property, properties};
use super::square::{Line, Square};
use crate::core::base::collector::Keep;
use crate::core::base::number::{Exact, IntegerSchema};
use crate::core::base::position::Position;
use crate::core::base::progress::Progress;

const MAX_CELLS_LISTED: usize = 1000;

/// A rule of a magic square.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = MagicRule)]
pub enum Rule {
    Row,
    Column,
    Diagonal,
    Range,
    Repeat,
}

/// One broken rule.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = MagicViolation)]
pub struct Violation {
    rule: Rule,
    /// Which line. Diagonal 2k falls to the right from column k, and 2k+1 to the left from column
    /// k−1, wrapping round.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    index: Option<usize>,
    /// What that line adds up to.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = IntegerSchema, required = false)]
    pub sum: Option<Exact>,
    /// The number that is out of range, or repeats.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    value: Option<i64>,
    /// The cells to highlight: the first 1,000 at most.
    pub cells: Vec<Position>,
}

/// The verdict on one square, beside its violations.
#[derive(Debug)]
pub struct Judgement {
    pub progress: Progress,
    /// The sum that the lines were held to.
    pub sum: i64,
    /// What the square is, whatever the definition.
    pub properties: Vec<Property>,
    /// Whether it has violations that were not kept.
    pub has_more: bool,
}

pub fn judge<T: Cell>(
    square: Square<T>,
    definition: Definition,
    limit: usize,
    keep: &mut Keep<Violation>,
) -> Judgement {
    let order = square.order;
    let sums = square.sums(|cell| cell);
    let lines = Line::all(order, definition.diagonals).zip(sums.iter().copied());
    let sum = intended_sum(lines.clone(), order, definition.numbers);
    let mut sorted = square.rows().collect::<Vec<_>>().concat();
    sorted.sort_unstable();

    let misses = lines.filter(|&(_, own)| own != sum).map(|(line, own)| miss(line, own, order));
    let mut violations =
        misses.chain(bad_numbers(square, &sorted, definition.numbers, limit + 1)).peekable();
    let progress = Progress::new(violations.peek().is_some(), 0);
    let has_more = !violations.by_ref().take(limit).all(keep) || violations.next().is_some();
    Judgement { progress, sum, properties: properties(square, &sums, &sorted), has_more }
}

/// The sum that the square was most likely meant to have. A wrong centre spoils as many lines of a
/// 3×3 as it leaves, but two of them are diagonals, so in a tie rows and columns count for more.
fn intended_sum(lines: impl Iterator<Item = (Line, i64)>, order: usize, numbers: Numbers) -> i64 {
    let mut reached: BTreeMap<i64, (usize, usize)> = BTreeMap::new();
    for (line, sum) in lines {
        let (all, straight) = reached.entry(sum).or_default();
        *all += 1;
        *straight += usize::from(!matches!(line, Line::Diagonal(_)));
    }
    let normal_sum =
        (numbers == Numbers::Normal).then_some((order * (order * order + 1) / 2) as i64);
    let merit = |&(sum, counts): &(i64, _)| (counts, Some(sum) == normal_sum, Reverse(sum));
    reached.into_iter().max_by_key(merit).map_or(0, |(sum, _)| sum)
}

fn miss(line: Line, sum: i64, order: usize) -> Violation {
    let (rule, index) = match line {
        Line::Row(index) => (Rule::Row, index),
        Line::Column(index) => (Rule::Column, index),
        Line::Diagonal(index) => (Rule::Diagonal, index),
    };
    let cells = line
        .cells(order)
        .take(MAX_CELLS_LISTED)
        .map(|(row, col)| Position::of(row * order + col, order));
    Violation {
        rule,
        index: Some(index),
        sum: Some(sum.into()),
        value: None,
        cells: cells.collect(),
    }
}

/// The first `most` numbers that are out of range, then those that repeat.
fn bad_numbers<T: Cell>(
    square: Square<T>,
    sorted: &[T],
    numbers: Numbers,
    most: usize,
) -> impl Iterator<Item = Violation> {
    let runs = || sorted.chunk_by(T::eq).map(|run| (run[0].into(), run.len()));
    let out_of_range = runs().filter(|(value, _)| {
        numbers == Numbers::Normal && !(1..=sorted.len() as i64).contains(value)
    });
    let repeats = runs().filter(|&(_, count)| numbers != Numbers::Any && count > 1);
    let faults = out_of_range
        .map(|(value, _)| (Rule::Range, value))
        .chain(repeats.map(|(value, _)| (Rule::Repeat, value)));
    let faults: Vec<_> = faults.take(most).collect();

    let mut places: BTreeMap<i64, Vec<Position>> =
        faults.iter().map(|&(_, value)| (value, Vec::new())).collect();
    if !places.is_empty() {
        for (index, &cell) in square.rows().flatten().enumerate() {
            if let Some(cells) =
                places.get_mut(&cell.into()).filter(|cells| cells.len() < MAX_CELLS_LISTED)
            {
                cells.push(Position::of(index, square.order));
            }
        }
    }
    faults.into_iter().map(move |(rule, value)| Violation {
        rule,
        index: None,
        sum: None,
        value: Some(value),
        cells: places[&value].clone(),
    })
}

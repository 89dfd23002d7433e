//! Counting and locating the magic squares inside a grid.

mod inspect;
mod lo_shu;
mod sweep;

use std::ops::RangeInclusive;

use serde::Serialize;
use utoipa::ToSchema;

use super::echo::Echo;
use super::grid::Cell;
use super::options::{Definition, Diagonals, Numbers};
use crate::core::budget::{Budget, Flow, GO_ON};
use crate::core::number::{Exact, WireInteger};

/// The magic squares inside a grid.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = MagicCount)]
pub struct Count {
    /// Every contiguous square, overlapping ones too. A lower bound unless `complete`.
    count: u64,
    /// False only when time ran out.
    complete: bool,
    rows: usize,
    cols: usize,
    /// The greatest order that has a square.
    #[schema(required)]
    largest: Option<usize>,
    /// The orders that have a square.
    by_order: Vec<OrderCount>,
    /// The first `limit` squares: by order, then in reading order.
    squares: Vec<Found>,
    /// Whether there are more squares than are listed.
    truncated: bool,
    /// Only where the option `echo` asks for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub echo: Option<Echo>,
}

/// The number of magic squares of one order.
#[derive(Debug, Serialize, ToSchema)]
struct OrderCount {
    order: usize,
    count: u64,
}

/// A magic square, by its top left cell.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[schema(as = MagicSquare)]
struct Found {
    row: usize,
    col: usize,
    order: usize,
    #[schema(value_type = WireInteger)]
    sum: Exact,
}

/// The squares of one order.
struct Finds {
    order: usize,
    count: u64,
    listed: Vec<Found>,
    /// How many more the current scan may list.
    wanted: usize,
}

impl Finds {
    #[inline]
    fn add(&mut self, row: usize, col: usize, sum: i64) {
        self.count += 1;
        if self.wanted > 0 {
            self.wanted -= 1;
            self.listed.push(Found { row, col, order: self.order, sum: sum.into() });
        }
    }
}

pub fn count<T: Cell>(
    cells: &[T],
    cols: usize,
    orders: RangeInclusive<usize>,
    definition: Definition,
    limit: usize,
    budget: &Budget,
) -> Count {
    let rows = cells.len() / cols;
    let greatest =
        (*orders.end()).min(rows).min(cols).min(greatest_order(cells, definition.numbers));
    let (mut by_order, mut squares) = (Vec::new(), Vec::new());
    let ended: Flow = (*orders.start()..=greatest).try_for_each(|order| {
        let mut finds =
            Finds { order, count: 0, listed: Vec::new(), wanted: limit - squares.len() };
        let ended = match (order, definition.numbers, definition.diagonals) {
            (3, Numbers::Normal, Diagonals::Main) => lo_shu::scan(cells, cols, &mut finds, budget),
            _ => sweep::scan(cells, cols, definition, &mut finds, budget),
        };
        by_order.extend((finds.count > 0).then_some(OrderCount { order, count: finds.count }));
        squares.append(&mut finds.listed);
        ended
    });
    let count = by_order.iter().map(|order| order.count).sum();
    let largest = by_order.last().map(|order| order.order);
    let truncated = count > squares.len() as u64;
    Count {
        count,
        complete: ended == GO_ON,
        rows,
        cols,
        largest,
        by_order,
        squares,
        truncated,
        echo: None,
    }
}

/// A square of order n without repeats needs n² different numbers.
fn greatest_order<T: Cell>(cells: &[T], numbers: Numbers) -> usize {
    let (least, most) =
        cells.iter().fold((cells[0], cells[0]), |(lo, hi), &cell| (lo.min(cell), hi.max(cell)));
    match numbers {
        Numbers::Normal => most.into().max(0).isqrt() as usize,
        Numbers::Distinct => (most.into() - least.into() + 1).isqrt() as usize,
        Numbers::Any => usize::MAX,
    }
}

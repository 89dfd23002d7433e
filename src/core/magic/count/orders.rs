//! Counting order by order, each with the scan that suits it.

use std::ops::RangeInclusive;

use serde::Serialize;
use utoipa::ToSchema;

use super::tally::{Located, OrderTally};
use super::{lo_shu, sweep};
use crate::core::base::budget::{Budget, Flow, GO_ON};
use crate::core::magic::definition::{Definition, Diagonals, Numbers};
use crate::core::magic::grid::Cell;

/// The magic squares inside a grid.
#[derive(Debug)]
pub struct Count {
    /// The orders that have a square, least first.
    pub by_order: Vec<OrderCount>,
    /// The first squares: by order, then in reading order.
    pub squares: Vec<Located>,
    /// False if the budget ran out, so that the counts are lower bounds.
    pub is_complete: bool,
}

impl Count {
    pub fn total(&self) -> u64 {
        self.by_order.iter().map(|order| order.count).sum()
    }
}

/// The number of magic squares of one order.
#[derive(Debug, Serialize, ToSchema)]
pub struct OrderCount {
    pub order: usize,
    pub count: u64,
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
        let mut tally =
            OrderTally { order, count: 0, listed: Vec::new(), wanted: limit - squares.len() };
        let ended = match (order, definition.numbers, definition.diagonals) {
            (3, Numbers::Normal, Diagonals::Main) => lo_shu::scan(cells, cols, &mut tally, budget),
            _ => sweep::scan(cells, cols, definition, &mut tally, budget),
        };
        by_order.extend((tally.count > 0).then_some(OrderCount { order, count: tally.count }));
        squares.append(&mut tally.listed);
        ended
    });
    Count { by_order, squares, is_complete: ended == GO_ON }
}

/// A square of order n without repeats needs n² different numbers.
fn greatest_order<T: Cell>(cells: &[T], numbers: Numbers) -> usize {
    let (least, most) =
        cells.iter().fold((cells[0], cells[0]), |(lo, hi), &cell| (lo.min(cell), hi.max(cell)));
    let available = match numbers {
        Numbers::Normal => most.into().max(0),
        Numbers::Distinct => most.into() - least.into() + 1,
        Numbers::Any => return usize::MAX,
    };
    usize::try_from(available.isqrt()).unwrap_or(usize::MAX)
}

//! Finding the squares of one order, in constant time for each place.
//!
//! The sweep moves down the grid and keeps, for each column, the sums of the lines of `order` cells
//! that end in the current row. A square is semi-magic where a run of `order` equal row sums meets
//! a run of `order` equal column sums: both add up to its total, so the two sums are the same.

use super::inspect::Inspector;
use super::tally::OrderTally;
use crate::core::base::budget::{Budget, Flow, GO_ON};
use crate::core::base::order::Order;
use crate::core::magic::definition::{Definition, Diagonals};
use crate::core::magic::grid::Cell;
use crate::core::magic::square::Square;

/// A wide grid is swept in strips of at least this many places, which bounds the sweep's memory.
const STRIP: usize = 4096;

pub fn scan<T: Cell>(
    cells: &[T],
    cols: usize,
    definition: Definition,
    tally: &mut OrderTally,
    budget: &Budget,
) -> Flow {
    let (order, wanted) = (tally.order, tally.wanted);
    let (places, strip) = (cols - order + 1, STRIP.max(order));
    (0..places).step_by(strip).try_for_each(|left| {
        let width = strip.min(places - left) + order - 1;
        tally.wanted = wanted;
        let ended = sweep(cells, cols, left..left + width, definition, tally, budget);
        tally.listed.order();
        tally.listed.truncate(wanted);
        ended
    })
}

/// What is known of the squares that start in one column of the strip.
#[derive(Clone, Copy, Default)]
struct ColumnState {
    row_sum: i64,
    /// How many rows in a row have had that sum.
    equal_rows: u32,
    /// The inspector's finding on the last square here, if that was semi-magic and has one.
    passes: Option<bool>,
}

fn sweep<T: Cell>(
    cells: &[T],
    cols: usize,
    strip: std::ops::Range<usize>,
    definition: Definition,
    tally: &mut OrderTally,
    budget: &Budget,
) -> Flow {
    let (order, width) = (tally.order, strip.len());
    let row_at = |row: usize| &cells[row * cols..][strip.clone()];
    let mut inspector = Inspector::new(order, definition);
    // The sums of the lines that end at each cell of the row: from above, upper left, upper right.
    let (mut down, mut falling, mut rising) = (vec![0; width], vec![0; width], vec![0; width]);
    let mut places = vec![ColumnState::default(); width - order + 1];
    for row in 0..cells.len() / cols {
        budget.spend(4 + width)?;
        let current = row_at(row);
        let oldest = row.checked_sub(order).map_or(&[][..], row_at);
        falling.copy_within(..width - 1, 1);
        rising.copy_within(1.., 0);
        (falling[0], rising[width - 1]) = (0, 0);
        slide(&mut down, current, oldest, 0);
        slide(&mut falling, current, oldest, order);
        slide(&mut rising, current, oldest.get(order..).unwrap_or_default(), 0);

        let mut row_sum: i64 = current[..order - 1].iter().map(|&cell| cell.into()).sum();
        let mut equal_cols = 0;
        let mut count_column = |col: usize| {
            equal_cols = if col > 0 && down[col] == down[col - 1] { equal_cols + 1 } else { 1 };
            equal_cols
        };
        (0..order - 1).for_each(|col| _ = count_column(col));
        let mut on_the_left = None;
        for (col, place) in places.iter_mut().enumerate() {
            let last = col + order - 1;
            let sum = row_sum + current[last].into();
            row_sum = sum - current[col].into();
            place.equal_rows = if place.row_sum == sum { place.equal_rows + 1 } else { 1 };
            place.row_sum = sum;
            if (count_column(last) < order) | ((place.equal_rows as usize) < order) {
                (place.passes, on_the_left) = (None, None);
                continue;
            }
            // Two semi-magic squares one step apart have the same sums, so the line that one gains
            // is the line that it loses. They then have the same numbers and wrapped diagonals, and
            // one inspection serves a whole tiling.
            place.passes = place.passes.or(on_the_left).filter(|_| order > 1);
            let (top, left) = (row + 1 - order, strip.start + col);
            if definition.diagonals == Diagonals::None || falling[last] == sum && rising[col] == sum
            {
                if place.passes.is_none() {
                    let square = Square::new(&cells[top * cols + left..], cols, order);
                    place.passes = Some(inspector.passes(square, sum, budget)?);
                }
                if place.passes == Some(true) {
                    tally.add(top, left, sum);
                }
            }
            on_the_left = place.passes;
        }
    }
    GO_ON
}

/// Lines gain a cell of `current`, and those from `offset` on lose one of `oldest`.
#[inline]
fn slide<T: Cell>(sums: &mut [i64], current: &[T], oldest: &[T], offset: usize) {
    sums.iter_mut().zip(current).for_each(|(sum, &cell)| *sum += cell.into());
    sums[offset..].iter_mut().zip(oldest).for_each(|(sum, &cell)| *sum -= cell.into());
}

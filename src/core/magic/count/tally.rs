//! The squares that a scan has found.

use serde::Serialize;
use utoipa::ToSchema;

use crate::core::base::number::{Exact, IntegerSchema};

/// A magic square, by its top left cell.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[schema(as = MagicSquare)]
pub struct Located {
    pub row: usize,
    pub col: usize,
    pub order: usize,
    #[schema(value_type = IntegerSchema)]
    pub sum: Exact,
}

/// The squares of one order.
pub struct OrderTally {
    pub order: usize,
    pub count: u64,
    pub listed: Vec<Located>,
    /// How many more the current scan may list.
    pub wanted: usize,
}

impl OrderTally {
    #[inline]
    pub fn add(&mut self, row: usize, col: usize, sum: i64) {
        self.count += 1;
        if self.wanted > 0 {
            self.wanted -= 1;
            self.listed.push(Located { row, col, order: self.order, sum: sum.into() });
        }
    }
}

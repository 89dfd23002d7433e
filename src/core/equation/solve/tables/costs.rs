//! What a table may cost, and what each line has cost so far.

use super::mask::Tuple;
use super::sum::Sum;
use crate::core::equation::solve::strategy::TableLimits;

/// The most memory that the tables of one search may take, with their indexes.
pub const MAX_TABLE_BYTES: usize = 192 << 20;

pub const MAX_INDEX_BYTES: usize = MAX_TABLE_BYTES / 6;

impl TableLimits {
    /// Boards with a limited stock have few solutions, so their search is long and repays tables.
    pub fn usual<M>(is_stock_limited: bool) -> Self {
        let total = (MAX_TABLE_BYTES - MAX_INDEX_BYTES) / size_of::<Tuple<M>>();
        let (max_cost, table) =
            if is_stock_limited { (1 << 26, total / 5) } else { (1 << 14, total / 64) };
        Self {
            at_root: max_cost,
            when_stuck: max_cost,
            always: 1 << 9,
            bundled: 32,
            table,
            total,
            indexed: 256,
            scans_per_index: 4,
            // Up to 5×5 it gains nothing.
            factors_first: 26,
        }
    }
}

/// What the search has learnt about one line.
#[derive(Clone, Copy)]
pub struct LineStatistics {
    /// The work spent on listing it so far.
    pub work: u64,
    /// The tuples of its tables that have been scanned without an index.
    pub scanned: u64,
    /// Above this cost its table has been seen to overflow.
    pub max_cost: u64,
    /// The tuples found, and the combinations of candidates that they were found among.
    pub found: f64,
    pub tried: f64,
}

impl LineStatistics {
    /// Until the line has been listed, its results are taken to spread evenly over their range.
    pub fn new(sum: &Sum) -> Self {
        Self { work: 0, scanned: 0, max_cost: u64::MAX - 1, found: 1.0, tried: sum.spread }
    }

    /// How many tuples to expect among so many `combinations` of candidates.
    pub fn expected_len(&self, combinations: f64) -> f64 {
        combinations * self.found / self.tried
    }
}

/// The share of a line's recent scans that ended in a contradiction.
#[derive(Clone, Copy)]
pub struct FailureRate(f32);

impl FailureRate {
    pub const UNKNOWN: Self = Self(0.1);

    /// About the last 32 scans count.
    #[inline(always)]
    pub fn record(&mut self, has_failed: bool) {
        self.0 += (f32::from(has_failed) - self.0) / 32.0;
        // A line that never fails still gets its turn.
        self.0 = self.0.max(0.02);
    }

    /// A number that rises with the work that scans of `tuples_read` take for each contradiction.
    #[inline(always)]
    pub fn work_until_next(self, tuples_read: u32) -> u32 {
        /// Setting a scan up takes as long as reading so many tuples.
        const OVERHEAD: u32 = 30;
        // Positive floats are in the order of their bits.
        ((tuples_read + OVERHEAD) as f32 / self.0).to_bits()
    }
}

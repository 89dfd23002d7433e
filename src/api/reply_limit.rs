//! The space that the lists of one reply may fill.

use std::cell::Cell;

use crate::core::base::budget::Budget;
use crate::core::base::number::Exact;
use crate::core::base::position::Position;

/// About the most bytes of JSON in the lists of one reply.
pub const MAX_LIST_BYTES: usize = 64 << 20;

/// Memory for lists is claimed whenever they have grown by this much.
const CLAIM_STEP: usize = 32 << 10;

/// An entry of a list in a reply.
pub trait Listed {
    /// About how many bytes it takes as JSON.
    fn json_bytes(&self) -> usize;
}

/// Lists fill it in order: after one entry has been refused, so is every later one.
pub struct ReplyLimit<'a> {
    left: Cell<usize>,
    /// Where the memory of the entries is claimed, unless that has been done.
    budget: Option<&'a Budget>,
    unclaimed: Cell<usize>,
}

impl<'a> ReplyLimit<'a> {
    pub fn new(bytes: usize, budget: Option<&'a Budget>) -> Self {
        Self { left: Cell::new(bytes), budget, unclaimed: Cell::new(0) }
    }

    pub fn left(&self) -> usize {
        self.left.get()
    }

    /// Takes the space for `entry`, if it fits.
    pub fn admit(&self, entry: &impl Listed) -> bool {
        let bytes = entry.json_bytes();
        self.unclaimed.set(self.unclaimed.get() + bytes);
        let fits =
            bytes <= self.left() && (self.unclaimed.get() < CLAIM_STEP || self.claim_memory());
        self.left.set(if fits { self.left() - bytes } else { 0 });
        fits
    }

    /// Claims what has been admitted so far. An entry is held twice: as a value, and then as JSON.
    pub fn claim_memory(&self) -> bool {
        let bytes = 2 * self.unclaimed.take();
        bytes == 0 || self.budget.is_none_or(|budget| budget.claim_memory(bytes).is_continue())
    }

    pub fn close(&self) {
        self.left.set(0);
    }

    /// The leading `entries` that fit.
    pub fn fill<T: Listed>(&self, entries: impl IntoIterator<Item = T>) -> List<T> {
        let mut list = List::default();
        entries.into_iter().all(|entry| list.push(entry, self));
        list
    }

    /// Cuts `list` to the entries that fit, and tells whether that lost any.
    pub fn trim<T: Listed>(&self, list: &mut Vec<T>) -> bool {
        let first_refused = list.iter().position(|entry| !self.admit(entry));
        if let Some(length) = first_refused {
            list.truncate(length);
            list.shrink_to_fit();
        }
        first_refused.is_some()
    }
}

/// A list in a reply, and whether the limit has cut it short.
pub struct List<T> {
    pub entries: Vec<T>,
    pub is_truncated: bool,
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), is_truncated: false }
    }
}

impl<T: Listed> List<T> {
    /// Adds `entry` if it fits, and tells whether it did.
    pub fn push(&mut self, entry: T, limit: &ReplyLimit) -> bool {
        self.is_truncated = !limit.admit(&entry);
        if !self.is_truncated {
            self.entries.push(entry);
        }
        !self.is_truncated
    }
}

impl Listed for Position {
    fn json_bytes(&self) -> usize {
        let digits = |n: u32| n.checked_ilog10().unwrap_or(0) as usize + 1;
        r#"{"row":,"col":},"#.len() + digits(self.row) + digits(self.col)
    }
}

impl Listed for Exact {
    fn json_bytes(&self) -> usize {
        let digits = |n: i64| n.unsigned_abs().checked_ilog10().unwrap_or(0) + 1 + u32::from(n < 0);
        match self.to_fraction() {
            Some((num, 1)) => digits(num) as usize + 1,
            Some((num, den)) => (digits(num) + digits(den)) as usize + 4,
            None => self.to_string().len() + 3,
        }
    }
}

/// About the bytes of a violation that has these `cells` and `numbers`.
pub fn violation_bytes<'a>(
    cells: &[Position],
    numbers: impl IntoIterator<Item = &'a Exact>,
) -> usize {
    r#"{"rule":"column","index":10,"value":10,"cells":[]},"#.len()
        + cells.iter().map(Listed::json_bytes).sum::<usize>()
        + numbers.into_iter().map(Listed::json_bytes).sum::<usize>()
}

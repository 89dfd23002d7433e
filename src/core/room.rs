//! The space that the lists of one reply may fill.

use std::cell::Cell;

/// About the most bytes of JSON in the lists of one reply.
pub const MAX_LIST_BYTES: usize = 64 << 20;

/// An entry of a list in a reply.
pub trait Listed {
    /// About how many bytes it takes as JSON.
    fn weight(&self) -> usize;
}

/// Lists fill it in order: after one entry has been refused, so is every later one.
pub struct Room {
    left: Cell<usize>,
    overflowed: Cell<bool>,
}

impl Room {
    pub fn new(bytes: usize) -> Self {
        Self { left: Cell::new(bytes), overflowed: Cell::new(false) }
    }

    pub fn whole() -> Self {
        Self::new(MAX_LIST_BYTES)
    }

    pub fn left(&self) -> usize {
        self.left.get()
    }

    pub fn has_overflowed(&self) -> bool {
        self.overflowed.get()
    }

    /// Takes the room for `entry`, if it fits.
    pub fn admit(&self, entry: &impl Listed) -> bool {
        let left = self.left.get().checked_sub(entry.weight());
        match left {
            Some(left) => self.left.set(left),
            None => self.close(),
        }
        left.is_some()
    }

    pub fn close(&self) {
        self.left.set(0);
        self.overflowed.set(true);
    }

    /// The leading `entries` that fit, and whether any was left out.
    pub fn fill<T: Listed>(&self, entries: impl IntoIterator<Item = T>) -> (Vec<T>, bool) {
        let mut listed = Vec::new();
        for entry in entries {
            if !self.admit(&entry) {
                return (listed, true);
            }
            listed.push(entry);
        }
        (listed, false)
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

//! Cells that all differ, and the sets of digits that they may hold.
//!
//! There are at most 126 sets of one size, so any *family* of them is one number, with a bit for each. They stand
//! in the order of their sums. One table gives, for some candidates, the sets that have any of them:
//!
//! ```text
//! the sets of two            12 13 14 23 15 24 …
//! those that add up to 5      .  .  x  x  .  .
//! those that meet {1, 5}      x  x  x  .  x  .     So a cage of 5 with such a cell holds 1 and 4.
//! ```
//!
//! So one look-up for each cell leaves the sets that fit. The first and the last of those have the least and
//! the greatest sum.

use std::sync::LazyLock;

use super::board::Board;
use super::cells::{ByDigits, Cells, MOST_DIGITS};
use crate::core::base::order::Order;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::{Contradiction, Deduction};
use crate::core::sudoku::digit::DigitSet;

pub type Family = u128;

const HIGHEST_SUM: usize = 45;

/// The sets of one size.
pub struct Sets {
    all: [DigitSet; Family::BITS as usize],
    sums: [u8; Family::BITS as usize],
    meeting: ByDigits<Family>,
    /// For each sum, those that add up to it or more.
    from_sum: [Family; HIGHEST_SUM + 2],
}

impl Sets {
    pub fn of_size(size: usize) -> &'static Self {
        static ALL: LazyLock<Vec<Sets>> =
            LazyLock::new(|| (0..=MOST_DIGITS).map(Sets::new).collect());
        &ALL[size]
    }

    fn new(size: usize) -> Self {
        let every = (0..1 << MOST_DIGITS).map(DigitSet::from_bits);
        let mut sets = Vec::from_iter(every.filter(|set| set.len() == size));
        sets.order_by_key(|set| set.sum());
        let all = std::array::from_fn(|at| sets.get(at).copied().unwrap_or_default());
        let having = Vec::from_iter(
            DigitSet::up_to(MOST_DIGITS).iter().map(|it| family(&sets, |set| set.contains(it))),
        );
        Self {
            all,
            sums: all.map(|set| set.sum() as u8),
            meeting: ByDigits::new(|family, digit| family | having[digit]),
            from_sum: std::array::from_fn(|sum| family(&sets, |set| set.sum() >= sum as i32)),
        }
    }

    pub fn those(&self, is_wanted: impl Fn(DigitSet) -> bool) -> Family {
        family(&self.all[..self.from_sum[0].count_ones() as usize], is_wanted)
    }

    #[inline]
    pub fn adding_up_to(&self, least: i32, most: i32) -> Family {
        let from = |sum: i32| self.from_sum[sum.clamp(0, HIGHEST_SUM as i32 + 1) as usize];
        from(least) & !from(most + 1)
    }

    /// The least and the greatest sum in a family that is not empty.
    #[inline]
    pub fn span(&self, family: Family) -> (i32, i32) {
        let sum = |at: u32| i32::from(self.sums[at as usize % self.sums.len()]);
        (sum(family.trailing_zeros()), sum(family.leading_zeros() ^ (Family::BITS - 1)))
    }
}

fn family(sets: &[DigitSet], is_wanted: impl Fn(DigitSet) -> bool) -> Family {
    sets.iter().rev().fold(0, |family, &set| family << 1 | Family::from(is_wanted(set)))
}

/// Up to nine cells that all see each other.
#[derive(Clone, Copy)]
pub struct Group {
    pub set: Cells,
    pub sets: &'static Sets,
    list: [Cell; MOST_DIGITS],
    count: u8,
}

impl Group {
    pub fn new(set: Cells) -> Self {
        let (mut list, mut count) = ([Cell::default(); MOST_DIGITS], 0);
        for (slot, cell) in list.iter_mut().zip(set.iter()) {
            (*slot, count) = (cell, count + 1);
        }
        Self { set, sets: Sets::of_size(count.into()), list, count }
    }

    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.list[..self.count.into()]
    }

    /// The sets in which each cell finds a candidate, and each digit a cell.
    #[inline]
    pub fn fitting(&self, board: &Board) -> Family {
        let (mut family, mut absent) = (Family::MAX, DigitSet::up_to(MOST_DIGITS));
        for own in self.cells().iter().map(|&cell| board.of(cell)) {
            family &= self.sets.meeting.get(own);
            absent -= own;
        }
        family & !self.sets.meeting.get(absent)
    }

    /// The cells hold one set of `family`. A digit that none has goes, and one that all have is required.
    pub fn narrow(&self, family: Family, board: &mut Board) -> Deduction {
        let (mut possible, mut certain) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digit in DigitSet::up_to(MOST_DIGITS).iter().map(DigitSet::of) {
            let having = family & self.sets.meeting.get(digit);
            possible |= if having != 0 { digit } else { DigitSet::EMPTY };
            certain |= if having == family { digit } else { DigitSet::EMPTY };
        }
        if possible.is_empty() {
            return Err(Contradiction);
        }
        for &cell in self.cells() {
            let own = board.of(cell);
            certain -= if own.has_several() { DigitSet::EMPTY } else { own };
            board.keep(cell, possible)?;
        }
        certain.iter().try_for_each(|digit| board.require(digit, self.set))
    }
}

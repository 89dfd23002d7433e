//! Which worksheets can be made, and which are made if nothing more is asked.

use std::ops::RangeInclusive;

use crate::core::base::difficulty::Difficulty::{self, Diabolical, Easy, Hard, Medium};

pub const WORKSHEET_ORDERS: RangeInclusive<usize> = 3..=6;

/// The worksheets of one order and difficulty.
pub struct Reach {
    order: usize,
    pub difficulty: Difficulty,
    /// Each count was met within 100 ms of work, in the median.
    pub blanks: RangeInclusive<usize>,
    /// An easy worksheet stays well short of the blanks that it could have, and the others come near theirs.
    /// The efforts of two difficulties then lie apart.
    pub usual_blanks: RangeInclusive<usize>,
    /// The least and the greatest among 200 worksheets of each count of blanks.
    pub effort: RangeInclusive<u32>,
}

const fn reach(
    order: usize,
    difficulty: Difficulty,
    blanks: RangeInclusive<usize>,
    usual_blanks: RangeInclusive<usize>,
    effort: RangeInclusive<u32>,
) -> Reach {
    Reach { order, difficulty, blanks, usual_blanks, effort }
}

/// A 3×3 with one solution never needs a trial.
static REACHES: [Reach; 15] = [
    reach(3, Easy, 1..=30, 3..=4, 0..=9999),
    reach(3, Medium, 1..=30, 5..=6, 0..=9999),
    reach(3, Hard, 1..=30, 7..=7, 0..=9999),
    reach(4, Easy, 1..=30, 5..=6, 0..=9999),
    reach(4, Medium, 1..=30, 8..=8, 0..=9999),
    reach(4, Hard, 1..=30, 9..=11, 0..=9999),
    reach(4, Diabolical, 1..=30, 10..=12, 0..=9999),
    reach(5, Easy, 1..=30, 6..=8, 0..=9999),
    reach(5, Medium, 1..=30, 10..=10, 0..=9999),
    reach(5, Hard, 1..=30, 12..=15, 0..=9999),
    reach(5, Diabolical, 1..=30, 13..=17, 0..=9999),
    reach(6, Easy, 1..=30, 8..=10, 0..=9999),
    reach(6, Medium, 1..=30, 12..=12, 0..=9999),
    reach(6, Hard, 1..=30, 14..=18, 0..=9999),
    reach(6, Diabolical, 1..=30, 16..=20, 0..=9999),
];

impl Reach {
    /// From the easiest on.
    pub fn of_order(order: usize) -> impl Iterator<Item = &'static Self> {
        REACHES.iter().filter(move |reach| reach.order == order)
    }
}

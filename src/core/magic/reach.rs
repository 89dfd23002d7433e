//! Which worksheets can be made, and which are made if nothing more is asked.

use std::ops::RangeInclusive;

use crate::core::base::difficulty::Difficulty::{self, Diabolical, Easy, Hard, Medium};

pub const WORKSHEET_ORDERS: RangeInclusive<usize> = 3..=6;

/// The worksheets of one order and difficulty.
pub struct Reach {
    order: usize,
    pub difficulty: Difficulty,
    /// Each count was met within 100 ms of work, on average.
    pub blanks: RangeInclusive<usize>,
    /// An easy worksheet stays well short of the blanks that it could have, and the others come near theirs.
    /// The efforts of two difficulties then lie apart.
    pub usual_blanks: RangeInclusive<usize>,
    /// The least and the greatest that were seen in up to 100 worksheets of each count of blanks.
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
    reach(3, Easy, 1..=5, 3..=4, 12..=42),
    reach(3, Medium, 3..=6, 5..=6, 26..=83),
    reach(3, Hard, 6..=7, 7..=7, 96..=163),
    reach(4, Easy, 1..=7, 5..=6, 16..=74),
    reach(4, Medium, 4..=8, 8..=8, 48..=151),
    reach(4, Hard, 7..=12, 9..=11, 116..=763),
    reach(4, Diabolical, 8..=12, 10..=12, 529..=1342),
    reach(5, Easy, 1..=10, 6..=8, 20..=136),
    reach(5, Medium, 5..=10, 10..=10, 72..=282),
    reach(5, Hard, 8..=16, 12..=15, 139..=1167),
    reach(5, Diabolical, 12..=15, 13..=15, 808..=2591),
    reach(6, Easy, 1..=12, 8..=10, 24..=191),
    reach(6, Medium, 6..=12, 12..=12, 98..=381),
    reach(6, Hard, 9..=20, 14..=18, 172..=1989),
    reach(6, Diabolical, 13..=19, 16..=19, 839..=3040),
];

impl Reach {
    /// From the easiest on.
    pub fn of_order(order: usize) -> impl Iterator<Item = &'static Self> {
        REACHES.iter().filter(move |reach| reach.order == order)
    }
}

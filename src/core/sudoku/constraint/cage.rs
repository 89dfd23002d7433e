//! Cells that all differ, and whose digits must make one of some sets.
//!
//! ```text
//! three cells that add up to 9     {1,2,6}  {1,3,5}  {2,3,4}
//! with candidates 12 | 356 | 356     no       yes      no
//! ```
//!
//! Each set is tried as if it were a small unit, in which every cell needs a digit and every digit a
//! cell. A candidate that no set leaves can go. A digit that every fitting set has is somewhere in the
//! cage, so a cell that sees all its places loses it.

use std::sync::LazyLock;

use super::candidates::{Candidates, Contradiction, Deduction};
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::{Digit, DigitSet, MAX_SIZE};

/// Sets are listed for digits up to this. Above it there are too many.
pub const LISTED_DIGITS: usize = 16;
const MAX_LISTED_SUM: usize = LISTED_DIGITS * (LISTED_DIGITS + 1) / 2;

/// The sets of so many digits with this sum, from among `digits`. `None` if those are too high to list.
#[inline]
pub fn fitting_sets(
    count: usize,
    sum: i32,
    digits: DigitSet,
) -> Option<impl Iterator<Item = DigitSet>> {
    fn table<const DIGITS: usize>() -> Vec<Vec<u16>> {
        let mut sets = vec![Vec::new(); (DIGITS + 1) * (MAX_LISTED_SUM + 1)];
        for set in (0..1 << DIGITS).map(DigitSet::from_bits) {
            sets[set.len() * (MAX_LISTED_SUM + 1) + set.sum() as usize].push(set.bits() as u16);
        }
        sets
    }
    static SMALL: LazyLock<Vec<Vec<u16>>> = LazyLock::new(table::<9>);
    static LARGE: LazyLock<Vec<Vec<u16>>> = LazyLock::new(table::<LISTED_DIGITS>);
    let table = match digits.bits() {
        ..0x200 => &*SMALL,
        0x200..0x1_0000 => &*LARGE,
        _ => return None,
    };
    let sum = usize::try_from(sum).ok().filter(|&sum| sum <= MAX_LISTED_SUM);
    let sets = sum.and_then(|sum| table.get(count * (MAX_LISTED_SUM + 1) + sum));
    let sets = sets.into_iter().flatten().map(|&bits| DigitSet::from_bits(bits.into()));
    Some(sets.filter(move |set| set.is_within(digits)))
}

/// To be narrowed to sets it has at most [`MAX_SIZE`] cells, and something else must see to it that
/// two filled ones differ.
#[derive(Clone)]
pub struct Cage {
    pub cells: Vec<Cell>,
    /// The other cells that see several of them, with a bit for each that they do not see.
    onlookers: Vec<(Cell, u32)>,
}

/// The cells of a cage that have several candidates.
pub struct Blanks {
    pub count: usize,
    /// Each one's place in the cage, and its candidates.
    places: [u8; MAX_SIZE],
    candidates: [DigitSet; MAX_SIZE],
    /// The digits of the other cells, and their sum.
    pub filled: DigitSet,
    pub filled_sum: i32,
    /// The candidates of any blank.
    pub digits: DigitSet,
}

impl Blanks {
    /// What each blank may be if they use just `set`. False if they plainly cannot.
    #[inline]
    fn arrange(&self, set: DigitSet, left: &mut [DigitSet; MAX_SIZE]) -> bool {
        let (mut once, mut twice, mut singles) =
            (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
        for &candidates in &self.candidates[..self.count] {
            let own = candidates & set;
            if !own.has_several() {
                if own.is_within(singles) {
                    return false;
                }
                singles |= own;
            }
            twice |= once & own;
            once |= own;
        }
        for (left, &candidates) in left.iter_mut().zip(&self.candidates[..self.count]) {
            let own = candidates & set;
            *left = match own - twice {
                hidden if hidden.has_several() => return false,
                hidden if !hidden.is_empty() => hidden,
                _ if own.has_several() => own - singles,
                _ => own,
            };
            if left.is_empty() {
                return false;
            }
        }
        once == set
    }
}

impl Cage {
    pub fn new(cells: Vec<Cell>) -> Self {
        Self { cells, onlookers: Vec::new() }
    }

    /// `peers` has, for each cell of the grid, those that it must differ from.
    pub fn find_onlookers(&mut self, peers: &[Vec<Cell>]) {
        if self.cells.len() > MAX_SIZE {
            return;
        }
        let mut seen = vec![0_u32; peers.len()];
        for (place, cell) in self.cells.iter().enumerate() {
            peers[cell.index()].iter().for_each(|peer| seen[peer.index()] |= 1 << place);
        }
        self.cells.iter().for_each(|cell| seen[cell.index()] = 0);
        let onlookers = seen.iter().enumerate().filter(|(_, seen)| seen.count_ones() > 1);
        self.onlookers = onlookers.map(|(cell, seen)| (Cell::new(cell), !seen)).collect();
    }

    #[inline]
    pub fn blanks(&self, cells: &[DigitSet]) -> Blanks {
        let mut blanks = Blanks {
            count: 0,
            places: [0; MAX_SIZE],
            candidates: [DigitSet::EMPTY; MAX_SIZE],
            filled: DigitSet::EMPTY,
            filled_sum: 0,
            digits: DigitSet::EMPTY,
        };
        for (place, cell) in (0..).zip(&self.cells) {
            let candidates = cells[cell.index()];
            if candidates.has_several() {
                (blanks.places[blanks.count], blanks.candidates[blanks.count]) =
                    (place, candidates);
                blanks.count += 1;
                blanks.digits |= candidates;
            } else {
                blanks.filled |= candidates;
                blanks.filled_sum += candidates.least();
            }
        }
        blanks.digits -= blanks.filled;
        blanks
    }

    /// The cells add up to one of `sums`. Does nothing if their digits are too high to list.
    #[inline]
    pub fn narrow_to_sums(
        &self,
        (least, most): (i32, i32),
        candidates: &mut Candidates,
    ) -> Option<Deduction> {
        let blanks = self.blanks(candidates.cells);
        let sets_for = |sum| fitting_sets(blanks.count, sum - blanks.filled_sum, blanks.digits);
        let first = sets_for(least)?;
        Some(if least == most {
            self.narrow_to_sets(&blanks, first, candidates)
        } else {
            self.narrow_to_sets(&blanks, (least..=most).flat_map(sets_for).flatten(), candidates)
        })
    }

    /// The cells hold a run of consecutive digits.
    pub fn narrow_to_runs(&self, candidates: &mut Candidates) -> Deduction {
        let (blanks, length) = (self.blanks(candidates.cells), self.cells.len());
        let run = |start| DigitSet::from_bits(DigitSet::up_to(length).bits() << start);
        let runs = (0..=MAX_SIZE - length).map(run).filter(|&run| blanks.filled.is_within(run));
        let sets = runs.map(|run| run - blanks.filled);
        let fits = |set: &DigitSet| set.is_within(blanks.digits) && set.len() == blanks.count;
        self.narrow_to_sets(&blanks, sets.filter(fits), candidates)
    }

    /// The `blanks` hold one of `sets`.
    #[inline]
    fn narrow_to_sets(
        &self,
        blanks: &Blanks,
        sets: impl Iterator<Item = DigitSet>,
        candidates: &mut Candidates,
    ) -> Deduction {
        let (mut possible, mut left) = ([DigitSet::EMPTY; MAX_SIZE], [DigitSet::EMPTY; MAX_SIZE]);
        let mut certain = None;
        sets.for_each(|set| {
            if blanks.arrange(set, &mut left) {
                certain = Some(certain.unwrap_or(set) & set);
                possible.iter_mut().zip(&left[..blanks.count]).for_each(|(all, &own)| *all |= own);
            }
        });
        let (certain, places) = (certain.ok_or(Contradiction)?, &blanks.places[..blanks.count]);
        for (&place, &digits) in places.iter().zip(&possible) {
            candidates.keep(self.cells[usize::from(place)], digits)?;
        }
        for digit in certain.iter() {
            let holders = places.iter().zip(&possible);
            let holders = holders
                .fold(0, |all, (place, digits)| all | u32::from(digits.contains(digit)) << place);
            self.keep_out(digit, holders, candidates)?;
        }
        Ok(())
    }

    /// One of `holders`, which has a bit for each place in the cage, is `digit`.
    #[inline]
    pub fn keep_out(&self, digit: Digit, holders: u32, candidates: &mut Candidates) -> Deduction {
        for &(cell, unseen) in &self.onlookers {
            // One branch that is seldom taken is quicker than two.
            if (holders & unseen == 0) & candidates.of(cell).contains(digit) {
                candidates.remove(cell, DigitSet::of(digit))?;
            }
        }
        Ok(())
    }
}

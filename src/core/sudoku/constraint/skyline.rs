//! So many digits of a line exceed all before them: a skyscraper clue.
//!
//! After each cell, the line has shown some number of towers, and has some height. For each such number, the heights
//! are kept as a set. The next cell either hides behind the height, or tops it and is one more tower. A pass
//! forwards finds the heights that can be reached. A pass backwards keeps those that lead to the highest digit with
//! just enough towers, and with them the candidates that lead from one to another.

use super::candidates::{Candidates, Contradiction, Deduction};
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::{DigitSet, MAX_SIZE};

/// The digits above the least of these, and none for none.
fn above_some(digits: DigitSet) -> DigitSet {
    DigitSet::from_bits(digits.bits() ^ digits.bits().wrapping_neg())
}

/// The digits below the greatest of these, and none for none.
fn below_some(digits: DigitSet) -> DigitSet {
    DigitSet::from_bits((1 << (digits.bits() | 1).ilog2()) - 1)
}

/// A search knows that the line `holds_each_once`. A judge leaves that to the line's own rule.
pub fn narrow(
    line: &[Cell],
    towers: usize,
    holds_each_once: bool,
    candidates: &mut Candidates,
) -> Deduction {
    let size = line.len();
    if !(1..=size).contains(&towers) {
        return Err(Contradiction);
    }
    let mut allowed = [DigitSet::up_to(size); MAX_SIZE];
    if holds_each_once {
        drop_low_heights(&mut allowed, line, candidates);
    }
    // The heights after each cell, for each number of towers from 0.
    let mut reached = vec![DigitSet::EMPTY; size * (towers + 1)];
    let place = |at: usize, seen: usize| at * (towers + 1) + seen;
    // A cell adds one tower at most, and those after it must make up the number.
    let counts = |at: usize| (towers + at + 1).saturating_sub(size).max(1)..towers.min(at + 1) + 1;
    reached[place(0, 1)] = candidates.of(line[0]);
    for at in 1..size {
        let (own, counts) = (candidates.of(line[at]), counts(at));
        let mut fewer = reached[place(at - 1, counts.start - 1)];
        for seen in counts {
            let same = reached[place(at - 1, seen)];
            let (hiding, topping) = (same & above_some(own), own & above_some(fewer));
            (reached[place(at, seen)], fewer) = ((hiding | topping) & allowed[at], same);
        }
    }
    let mut wanted = [DigitSet::EMPTY; MAX_SIZE + 1];
    wanted[towers] = reached[place(size - 1, towers)] & DigitSet::between(size as i32, size as i32);
    for at in (1..size).rev() {
        let own = candidates.of(line[at]);
        let (mut all_hiding, mut all_topping) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for seen in counts(at) {
            let (same, fewer) = (reached[place(at - 1, seen)], reached[place(at - 1, seen - 1)]);
            let hiding = wanted[seen] & same & above_some(own);
            let topping = wanted[seen] & own & above_some(fewer);
            (all_hiding, all_topping) = (all_hiding | hiding, all_topping | topping);
            wanted[seen - 1] |= fewer & below_some(topping);
            wanted[seen] = hiding;
        }
        candidates.keep(line[at], below_some(all_hiding) | all_topping)?;
    }
    candidates.keep(line[0], wanted[1])
}

/// Takes from the heights after each cell those that are too low. The cells so far all differ, and hold whatever the later ones cannot.
fn drop_low_heights(heights: &mut [DigitSet], line: &[Cell], candidates: &Candidates) {
    let (mut earlier, mut not_later) = (DigitSet::EMPTY, DigitSet::up_to(line.len()));
    for (heights, &cell) in heights.iter_mut().zip(line).rev() {
        *heights -= below_some(not_later);
        not_later -= candidates.of(cell);
    }
    for (at, (heights, &cell)) in heights.iter_mut().zip(line).enumerate() {
        earlier |= candidates.of(cell);
        let highest = (0..at).fold(earlier.bits(), |left, _| left & left.wrapping_sub(1));
        *heights &= DigitSet::from_bits(highest | highest.wrapping_neg());
    }
}

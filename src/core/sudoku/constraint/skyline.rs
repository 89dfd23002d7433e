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

fn below_some(digits: DigitSet) -> DigitSet {
    DigitSet::between(1, digits.most() - 1)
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
    let floors = if holds_each_once { floors(line, candidates) } else { [1; MAX_SIZE] };
    // The heights after each cell, for each number of towers from 0.
    let mut reached = vec![DigitSet::EMPTY; size * (towers + 1)];
    let place = |at: usize, seen: usize| at * (towers + 1) + seen;
    // A cell adds one tower at most, and those after it must make up the number.
    let counts = |at: usize| (towers + at + 1).saturating_sub(size).max(1)..towers.min(at + 1) + 1;
    reached[place(0, 1)] = candidates.of(line[0]);
    for at in 1..size {
        let (own, allowed) = (candidates.of(line[at]), DigitSet::between(floors[at], size as i32));
        for seen in counts(at) {
            let hiding = reached[place(at - 1, seen)] & above_some(own);
            let topping = own & above_some(reached[place(at - 1, seen - 1)]);
            reached[place(at, seen)] = (hiding | topping) & allowed;
        }
    }
    let mut wanted = [DigitSet::EMPTY; MAX_SIZE + 1];
    wanted[towers] = reached[place(size - 1, towers)] & DigitSet::between(size as i32, size as i32);
    for at in (1..size).rev() {
        let (own, mut used) = (candidates.of(line[at]), DigitSet::EMPTY);
        for seen in counts(at) {
            let (same, fewer) = (reached[place(at - 1, seen)], reached[place(at - 1, seen - 1)]);
            let hiding = wanted[seen] & same & above_some(own);
            let topping = wanted[seen] & own & above_some(fewer);
            used |= below_some(hiding) | topping;
            wanted[seen - 1] |= fewer & below_some(topping);
            wanted[seen] = hiding;
        }
        candidates.keep(line[at], used)?;
    }
    candidates.keep(line[0], wanted[1])
}

/// The least height after each cell. The cells so far all differ, and hold whatever the later ones cannot.
fn floors(line: &[Cell], candidates: &Candidates) -> [i32; MAX_SIZE] {
    let (mut floors, mut earlier, mut later) = ([0; MAX_SIZE], DigitSet::EMPTY, DigitSet::EMPTY);
    for (at, &cell) in line.iter().enumerate().rev() {
        floors[at] = (DigitSet::up_to(line.len()) - later).most();
        later |= candidates.of(cell);
    }
    for (at, &cell) in line.iter().enumerate() {
        earlier |= candidates.of(cell);
        let highest = (0..at).fold(earlier.bits(), |left, _| left & left.wrapping_sub(1));
        floors[at] = floors[at].max(DigitSet::from_bits(highest).least());
    }
    floors
}

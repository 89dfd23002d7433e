//! Counting circles: a value among them occurs that many times among them.
//!
//! So the values in use add up to the number of circles. A value is *possible* if it has enough places, and
//! *certain* if a circle holds it. Sums of possible values are kept as bits, which shows for each value
//! whether the total can be reached with it.

use super::candidates::{Candidates, Contradiction, Deduction};
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::{Digit, DigitSet};

pub fn narrow(cells: &[Cell], candidates: &mut Candidates) -> Deduction {
    let (mut possible, mut certain) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for digit in candidates.union(cells).iter() {
        let (own, needed) = (DigitSet::of(digit), usize::from(digit.get()));
        let places = cells.iter().filter(|&&cell| candidates.of(cell).meets(own)).count();
        let held = cells.iter().filter(|&&cell| candidates.of(cell) == own).count();
        if held > needed || held > 0 && places < needed {
            return Err(Contradiction);
        }
        for &cell in cells.iter().filter(|_| held > 0) {
            match candidates.of(cell) {
                other if other == own || !other.meets(own) => {}
                _ if held == needed => candidates.remove(cell, own)?,
                _ if places == needed => candidates.keep(cell, own)?,
                _ => {}
            }
        }
        possible |= if places >= needed { own } else { DigitSet::EMPTY };
        certain |= if held > 0 { own } else { DigitSet::EMPTY };
    }
    let rest = cells.len() as i32 - certain.sum();
    let is_usable = |&digit: &Digit| {
        reaches((possible - certain).without(digit), rest - i32::from(digit.get()))
    };
    if !reaches(possible - certain, rest) {
        return Err(Contradiction);
    }
    let usable = certain | (possible - certain).iter().filter(is_usable).collect();
    cells.iter().try_for_each(|&cell| candidates.keep(cell, usable))
}

/// Whether some of `digits` add up to `total`.
fn reaches(digits: DigitSet, total: i32) -> bool {
    // Those that are left out then add up to the rest, so the smaller of the two sums will do.
    let nearer = total.min(digits.sum() - total);
    let sums = digits.iter().fold(1_u128, |sums, digit| sums | sums << digit.get());
    nearer >= 0 && (nearer >= 128 || sums >> nearer & 1 == 1)
}

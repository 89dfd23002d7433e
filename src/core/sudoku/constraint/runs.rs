//! A line that falls into runs which each add up to one sum.
//!
//! This is an [automaton](super::automaton) whose state is what the run so far adds up to. With a bit for each
//! state, a digit leads on from all of them at once, by a shift.

use super::candidates::{Candidates, Deduction};
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::DigitSet;

/// The highest digit on top of this still fits in the bits.
pub const MAX_RUN_SUM: i64 = 100;

/// The first run starts with `carried`, and the last one ends with that. It is less than `sum`.
pub fn narrow(line: &[Cell], sum: u32, carried: u32, candidates: &mut Candidates) -> Deduction {
    let (mut layers, mut reached) = (Vec::with_capacity(line.len()), 1_u128 << carried);
    for own in line.iter().map(|&cell| candidates.of(cell)) {
        layers.push(reached);
        let totals = own.iter().fold(0, |all, digit| all | reached << digit.get());
        reached = totals & ((1 << sum) - 1) | totals >> sum & 1;
    }
    let mut wanted = 1_u128 << carried;
    for (&cell, layer) in line.iter().zip(layers).rev() {
        let (totals, mut used) = (wanted & !1 | (wanted & 1) << sum, DigitSet::EMPTY);
        wanted = 0;
        for digit in candidates.of(cell).iter() {
            let before = totals >> digit.get() & layer;
            wanted |= before;
            used |= if before == 0 { DigitSet::EMPTY } else { DigitSet::of(digit) };
        }
        candidates.keep(cell, used)?;
    }
    Ok(())
}

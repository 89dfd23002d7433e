//! The digits between 1 and the highest, in a row or a column, have a given sum.
//!
//! Every two places for those *crusts* are tried. The cells between them must be able to hold a set
//! of the right sum, and the cells outside the other digits.

use super::cage::fitting_sets;
use super::candidates::{Candidates, Deduction};
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::{DigitSet, MAX_SIZE};

pub fn narrow(line: &[Cell], sum: i32, candidates: &mut Candidates) -> Deduction {
    let size = line.len();
    let filling = DigitSet::between(2, size as i32 - 1);
    let crusts = [DigitSet::up_to(1), DigitSet::up_to(size) - DigitSet::up_to(size - 1)];
    let places =
        |crust| (0..size).filter(|&at| candidates.of(line[at]).meets(crust)).collect::<Vec<_>>();
    let (mut possible, highs) = ([DigitSet::EMPTY; MAX_SIZE], places(crusts[1]));
    for low in places(crusts[0]) {
        for &high in highs.iter().filter(|&&high| high != low) {
            let inside = low.min(high) + 1..low.max(high);
            let Some(inner) = inner_digits(&line[inside.clone()], sum, filling, candidates) else {
                continue;
            };
            let allowed = |at| match at {
                _ if at == low => crusts[0],
                _ if at == high => crusts[1],
                _ if inside.contains(&at) => inner.possible,
                _ => filling - inner.certain,
            };
            if (0..size).all(|at| candidates.of(line[at]).meets(allowed(at))) {
                (0..size).for_each(|at| possible[at] |= allowed(at));
            }
        }
    }
    line.iter().zip(possible).try_for_each(|(&cell, digits)| candidates.keep(cell, digits))
}

/// The digits that some fitting set has, and that all have.
struct Inner {
    possible: DigitSet,
    certain: DigitSet,
}

/// `None` if `cells` cannot add up to `sum`.
fn inner_digits(
    cells: &[Cell],
    sum: i32,
    filling: DigitSet,
    candidates: &Candidates,
) -> Option<Inner> {
    let (digits, each) =
        (candidates.union(cells) & filling, cells.iter().map(|&cell| candidates.of(cell)));
    let Some(sets) = fitting_sets(cells.len(), sum, digits) else {
        let range = each.clone().map(DigitSet::least).sum()..=each.map(DigitSet::most).sum();
        return range
            .contains(&sum)
            .then_some(Inner { possible: digits, certain: DigitSet::EMPTY });
    };
    let sets = sets.filter(|&set| each.clone().all(|own| own.meets(set)));
    sets.map(|set| Inner { possible: set, certain: set })
        .reduce(|a, b| Inner { possible: a.possible | b.possible, certain: a.certain & b.certain })
}

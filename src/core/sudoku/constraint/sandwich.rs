//! The digits between 1 and the highest, in a row or a column, have a given sum.
//!
//! Every two places for those *crusts* are tried. The cells between them must be able to hold a set
//! of the right sum, and the cells outside the other digits.

use super::cage::fitting_sets;
use super::candidates::{Candidates, Deduction};
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::{DigitSet, MAX_SIZE};

/// One way to place the crusts that leaves every cell of the line a digit.
pub struct Filling {
    /// The places of 1 and of the highest digit.
    pub crusts: [usize; 2],
    /// What each cell of the line may then hold.
    pub allowed: [DigitSet; MAX_SIZE],
}

#[inline]
pub fn fillings(line: &[Cell], sum: i32, cells: &[DigitSet], mut visit: impl FnMut(&Filling)) {
    let (size, of) = (line.len(), |at: usize| cells[line[at].index()]);
    let filling = DigitSet::between(2, size as i32 - 1);
    let crusts = [DigitSet::up_to(1), DigitSet::up_to(size) - DigitSet::up_to(size - 1)];
    let places = |crust: DigitSet| (0..size).filter(move |&at| of(at).meets(crust));
    for low in places(crusts[0]) {
        for high in places(crusts[1]).filter(|&high| high != low) {
            let inside = low.min(high) + 1..low.max(high);
            let Some(inner) = inner_digits(&line[inside.clone()], sum, filling, cells) else {
                continue;
            };
            let mut allowed = [filling - inner.certain; MAX_SIZE];
            allowed[inside].fill(inner.possible);
            (allowed[low], allowed[high]) = (crusts[0], crusts[1]);
            if (0..size).all(|at| of(at).meets(allowed[at])) {
                visit(&Filling { crusts: [low, high], allowed });
            }
        }
    }
}

pub fn narrow(line: &[Cell], sum: i32, candidates: &mut Candidates) -> Deduction {
    let mut possible = [DigitSet::EMPTY; MAX_SIZE];
    fillings(line, sum, candidates.cells, |filling| {
        possible.iter_mut().zip(&filling.allowed[..line.len()]).for_each(|(all, &own)| *all |= own);
    });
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
    candidates: &[DigitSet],
) -> Option<Inner> {
    let each = cells.iter().map(|cell| candidates[cell.index()]);
    let digits = each.clone().fold(DigitSet::EMPTY, |all, own| all | own) & filling;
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

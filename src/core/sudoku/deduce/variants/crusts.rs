//! Where a sandwich can have its two ends, which are 1 and the highest value.
//!
//! The sum says how many cells lie between them. If few pairs of places are left, they are listed, and each
//! cell keeps what one of them allows it. Otherwise an end is ruled out where its other end has no place.

use super::finding::Reason;
use super::focus::Focus;
use crate::core::base::order::Order;
use crate::core::sudoku::constraint::{Propagator, fillings};
use crate::core::sudoku::digit::{Digit, DigitSet};

const MAX_PAIRS: usize = 4;

pub fn crusts(focus: &mut Focus) {
    let [sandwich @ Propagator::Sandwich(line, sum)] = &focus.entry().fact.propagators[..] else {
        return;
    };
    let size = line.len();
    let (mut possible, mut ends) = (vec![DigitSet::EMPTY; size], Vec::new());
    fillings(line, *sum, &focus.view.cells, |filling| {
        possible.iter_mut().zip(filling.allowed).for_each(|(all, own)| *all |= own);
        let [one, other] = filling.crusts;
        let pair = [line[one.min(other)], line[one.max(other)]];
        ends.extend((!ends.contains(&pair)).then_some(pair));
    });
    focus.work += sandwich.cost(size);
    // So many of 2, 3, 4… are the least sum, and so many from the top the greatest.
    let reaches = |&count: &usize| {
        (count * (count + 3) / 2..=count * (2 * size - count - 1) / 2).contains(&(*sum as usize))
    };
    let lengths = Vec::from_iter((0..=size - 2).filter(reaches));
    ends.order();
    for (at, &target) in line.iter().enumerate().filter(|_| !ends.is_empty()) {
        let digits = possible[at];
        if !focus.view.blanks.contains(target) {
            continue;
        } else if ends.len() <= MAX_PAIRS {
            focus.keep(&[target], digits, || Reason::Ends {
                lengths: lengths.clone(),
                ends: ends.clone(),
                target,
                digits,
            });
        }
        for crust in [0, size - 1]
            .map(Digit::from_index)
            .into_iter()
            .filter(|&crust| !digits.contains(crust))
        {
            let is_spot =
                |&other: &usize| other != at && lengths.contains(&(other.abs_diff(at) - 1));
            let spots = || (0..size).filter(is_spot).map(|other| line[other]).collect();
            let reason =
                || Reason::NoOtherEnd { lengths: lengths.clone(), target, crust, spots: spots() };
            focus.keep(&[target], DigitSet::up_to(size).without(crust), reason);
        }
    }
}

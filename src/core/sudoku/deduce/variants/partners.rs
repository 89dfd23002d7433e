//! Facts with one blank or two: what the other cells allow one of them.
//!
//! This is a thermometer's bounds, a dot's partners, a whisper's high and low, and a cage's last cell.

use std::ops::ControlFlow::Continue;

use super::finding::Reason;
use super::focus::Focus;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::Propagator;
use crate::core::sudoku::deduce::step::Candidate;
use crate::core::sudoku::digit::{Digit, DigitSet};

/// For a fact that is a table of pairs: the digits of `target` that go with some candidate of the other cell.
fn by_table(focus: &mut Focus, target: Cell) -> Option<DigitSet> {
    let [Propagator::Pair([first, second], ref partners)] = focus.entry().fact.propagators[..]
    else {
        return None;
    };
    let (must_differ, mut digits) = (focus.sees(first).contains(second), DigitSet::EMPTY);
    let firsts = if target == first { DigitSet::up_to(partners.len()) } else { focus.of(first) };
    for own in firsts.iter() {
        let seconds =
            if must_differ { partners[own.index()].without(own) } else { partners[own.index()] };
        digits |= match target == first {
            true => DigitSet::of_cell(seconds.meets(focus.of(second)).then_some(own)),
            false => seconds,
        };
    }
    focus.work += partners.len();
    (first != second).then_some(digits)
}

/// Of all the grid's digits, those that `target` could hold as far as this fact and its filled cells go.
fn allowed(focus: &mut Focus, target: Cell) -> DigitSet {
    let seen =
        focus.entry().cells.iter().filter(|&&cell| {
            !focus.view.blanks.contains(cell) && focus.sees(target).contains(cell)
        });
    let all = seen.fold(DigitSet::up_to(focus.facts.size), |left, &cell| left - focus.of(cell));
    if let Some(digits) = by_table(focus, target) {
        return all & digits;
    }
    let fits = |&digit: &Digit| focus.supposing(target, DigitSet::of(digit), Focus::has_way);
    all.iter().filter(fits).collect()
}

pub fn alone(focus: &mut Focus) {
    let [target] = focus.open[..] else { return };
    let digits = allowed(focus, target);
    // If the fact leaves one value, the cell's other candidates do not come into it.
    match digits.only().filter(|&digit| focus.of(target).contains(digit)) {
        Some(digit) => {
            let place = Some(Candidate { cell: target, digit });
            focus.add(
                place,
                Vec::new(),
                Reason::Allows { target, digits, partner: None },
                None,
                DigitSet::EMPTY,
            );
        }
        None => focus.keep(&[target], digits, || Reason::Allows { target, digits, partner: None }),
    }
}

pub fn partner(focus: &mut Focus) {
    let [first, second] = focus.open[..] else { return };
    // Its sum is between two ends, which its own method names.
    if matches!(focus.entry().fact.propagators[..], [Propagator::Sandwich(..)]) {
        return;
    }
    let mut used = [DigitSet::EMPTY; 2];
    if let [Some(own), Some(other)] = [first, second].map(|cell| by_table(focus, cell)) {
        used = [own & focus.of(first), other & focus.of(second)];
    } else {
        let _ = focus.each_way(&mut |way| {
            used = [used[0] | DigitSet::of(way[0]), used[1] | DigitSet::of(way[1])];
            Continue(())
        });
    }
    for (target, other, used) in [(first, second, used[0]), (second, first, used[1])] {
        if used != focus.of(target) {
            let (digits, partner) = (allowed(focus, target), Some((other, focus.of(other))));
            focus.keep(&[target], digits, || Reason::Allows { target, digits, partner });
        }
    }
}

//! Going through the ways to fill a few blanks, for any fact or any two.
//!
//! If there are few ways, they are listed, and what they have in common follows. If there are many, a step
//! names the one thing that none of them does.

use std::ops::ControlFlow::{Break, Continue};

use super::finding::{Failure, Reason};
use super::focus::Focus;
use crate::core::base::order::distinct;
use crate::core::sudoku::cell::{Cell, CellSet};
use crate::core::sudoku::constraint::Propagator;
use crate::core::sudoku::digit::{Digit, DigitSet};

/// A player lists no more ways, of no more blanks, and tries a value against no more blanks.
const MAX_WAYS: usize = 8;
pub const MAX_LISTED_BLANKS: usize = 6;
const MAX_TRIED_BLANKS: usize = 4;

/// Past this, the candidates alone take too many words.
const MAX_NAMED_BLANKS: usize = 12;

type Way = Vec<Digit>;

fn listed(focus: &mut Focus) -> Option<Vec<Way>> {
    (2..=MAX_LISTED_BLANKS).contains(&focus.open.len()).then_some(())?;
    let mut ways = Vec::new();
    let flow = focus.each_way(&mut |way| {
        ways.push(way.to_vec());
        if ways.len() > MAX_WAYS { Break(()) } else { Continue(()) }
    });
    (flow.is_continue() && !ways.is_empty()).then_some(ways)
}

/// The cells that lose `digit` if the blanks are filled in this way.
fn losers(focus: &Focus, way: &[Digit], digit: Digit) -> CellSet {
    let holders = focus.open.iter().zip(way).filter(|it| *it.1 == digit);
    holders.fold(CellSet::EMPTY, |all, (&cell, _)| all | *focus.sees(cell))
}

fn conclude(focus: &mut Focus, left: &[Way], reason: &dyn Fn() -> Reason) {
    for (at, cell) in focus.open.clone().into_iter().enumerate() {
        focus.keep(&[cell], left.iter().map(|way| way[at]).collect(), reason);
    }
    let in_all = |digit: &Digit| left.iter().all(|way| way.contains(digit));
    for digit in DigitSet::from_iter(left[0].iter().copied()).iter().filter(in_all) {
        let is_place = |&at: &usize| left.iter().any(|way| way[at] == digit);
        let places = (0..focus.open.len()).filter(is_place).map(|at| focus.open[at]).collect();
        focus.need(digit, places, reason);
    }
}

pub fn ways(focus: &mut Focus) {
    if let Some(ways) = listed(focus) {
        conclude(focus, &ways, &|| Reason::Ways { ways: ways.clone(), failed: None });
    }
}

pub fn fewer_ways(focus: &mut Focus) {
    let Some(ways) = listed(focus).filter(|ways| ways.len() > 1) else { return };
    let own = CellSet::from_iter(focus.open.iter().copied());
    let around = focus.open.iter().fold(CellSet::EMPTY, |all, &cell| all | *focus.sees(cell))
        & (focus.view.blanks - own);
    let all_digits = DigitSet::up_to(focus.facts.size);
    let holders = |digit| {
        CellSet::from_iter(
            Cell::all(focus.facts.size).filter(|&cell| focus.of(cell).contains(digit)),
        )
    };
    let holders = Vec::from_iter(all_digits.iter().map(holders));
    let failures = |way: &Way| {
        let lost = Vec::from_iter(all_digits.iter().map(|digit| losers(focus, way, digit)));
        let is_emptied =
            |&cell: &Cell| focus.of(cell).iter().all(|digit| lost[digit.index()].contains(cell));
        let mut failures = Vec::from_iter(around.iter().filter(is_emptied).map(Failure::Empties));
        for digit in all_digits.iter() {
            let taken = focus.open.iter().zip(way).filter(|it| *it.1 != digit).map(|it| *it.0);
            let left = holders[digit.index()] - lost[digit.index()] - taken.collect();
            let without = focus.facts.units.iter().filter(|unit| !unit.1.meets(left));
            failures.extend(without.map(|unit| Failure::Homeless(unit.0, digit)));
        }
        failures
    };
    let cases = Focus::by_failure(&ways, failures);
    focus.work += (ways.len() + 4) * focus.facts.size.pow(3);
    focus.has_looked_around = true;
    for (failure, failed, left) in cases {
        conclude(focus, &left, &|| Reason::Ways {
            ways: ways.clone(),
            failed: Some((failure, failed.clone())),
        });
    }
}

pub fn no_fit(focus: &mut Focus) {
    let open = focus.open.clone();
    // Long sums and sandwiches have methods of their own. Other long facts are left to their propagators.
    let is_long_of_another_kind = open.len() <= MAX_NAMED_BLANKS
        && focus.chosen.len() == 1
        && !matches!(
            focus.entry().fact.propagators[..],
            [Propagator::Sum(_) | Propagator::Sandwich(..) | Propagator::Different(_)]
        );
    let mut used = vec![DigitSet::EMPTY; open.len()];
    if (3..=MAX_TRIED_BLANKS).contains(&open.len()) {
        for (at, &cell) in open.iter().enumerate() {
            for digit in focus.of(cell).iter() {
                if used[at].contains(digit) {
                    continue;
                }
                let mut found = None;
                let flow = focus.supposing(cell, DigitSet::of(digit), |it| {
                    it.each_way(&mut |way| {
                        found = Some(way.to_vec());
                        Break(())
                    })
                });
                found
                    .iter()
                    .flatten()
                    .zip(&mut used)
                    .for_each(|(&digit, used)| *used |= DigitSet::of(digit));
                used[at] |= if flow.is_break() { DigitSet::of(digit) } else { DigitSet::EMPTY };
            }
        }
    } else if open.len() > MAX_TRIED_BLANKS && is_long_of_another_kind {
        used = focus.narrowed(|it| open.iter().map(|&cell| it.of(cell)).collect()).unwrap_or(used);
    } else {
        return;
    }
    for (&target, digits) in open.iter().zip(used) {
        focus.keep(&[target], digits, || Reason::NoFit { target });
    }
}

/// The same, where each of two or three other blanks could be filled, but they would repeat a value.
pub fn clash(focus: &mut Focus) {
    let open = Some(focus.open.clone())
        .filter(|open| (3..=MAX_TRIED_BLANKS).contains(&open.len()))
        .unwrap_or_default();
    for &target in &open {
        for digit in focus.of(target).iter() {
            let others = |it: &mut Focus| {
                Vec::from_iter(
                    open.iter().filter(|&&cell| cell != target).map(|&cell| (cell, it.of(cell))),
                )
            };
            let Some(others) =
                focus.supposing(target, DigitSet::of(digit), |it| it.narrowed(others))
            else {
                continue;
            };
            let repeats = |at: usize| {
                others[..at]
                    .iter()
                    .any(|it| it.1 == others[at].1 && focus.sees(it.0).contains(others[at].0))
            };
            if (1..others.len()).any(|at| !others[at].1.has_several() && repeats(at)) {
                let digits = DigitSet::up_to(focus.facts.size).without(digit);
                focus.keep(&[target], digits, || Reason::Clash { target, others: others.clone() });
            }
        }
    }
}

/// A value that the blanks cannot do without, in the cells that some other cell sees.
pub fn needs(focus: &mut Focus) {
    if !(2..=MAX_TRIED_BLANKS).contains(&focus.open.len()) {
        return;
    }
    let mut first = Vec::new();
    let _ = focus.each_way(&mut |way| {
        first = way.to_vec();
        Break(())
    });
    let others = focus.onlookers(&[]);
    for digit in DigitSet::from_iter(first.iter().copied()).iter() {
        let places = focus.places(digit);
        let seen_by = |cell: Cell| {
            Vec::from_iter(places.iter().copied().filter(|&place| focus.sees(cell).contains(place)))
        };
        let rivals = (losers(focus, &first, digit) & others)
            .iter()
            .filter(|&cell| focus.of(cell).contains(digit));
        for seen in distinct(rivals.map(seen_by)) {
            seen.iter().for_each(|cell| focus.view.cells[cell.index()] -= DigitSet::of(digit));
            let has_way = focus.has_way();
            seen.iter().for_each(|cell| focus.view.cells[cell.index()] |= DigitSet::of(digit));
            if !has_way {
                focus.need(digit, seen, || Reason::Starved);
            }
        }
    }
}

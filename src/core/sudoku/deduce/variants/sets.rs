//! The sets of values that fit blanks which all differ: a cage's combinations, or a renban's runs.
//!
//! ```text
//! two cells make 9, and neither can be 5 or 6       1+8 or 2+7
//! a cell beside them has only 1 and 8               2+7
//! ```
//!
//! A value that no set has can go. One that all have is in the blanks, and so in no cell that sees all its places.

use super::finding::{Failure, Needed, Reason};
use super::focus::Focus;
use crate::core::base::order::Order;
use crate::core::sudoku::cell::CellSet;
use crate::core::sudoku::constraint::{Propagator, fitting_sets};
use crate::core::sudoku::deduce::step::Candidate;
use crate::core::sudoku::digit::{Digit, DigitSet};

/// Nobody would list more.
const MAX_SETS: usize = 6;

/// The values of the fact's filled cells.
fn filled(focus: &Focus) -> impl Iterator<Item = DigitSet> + Clone {
    focus
        .entry()
        .cells
        .iter()
        .filter(|&&cell| !focus.view.blanks.contains(cell))
        .map(|&cell| focus.of(cell))
}

/// All sets that the fact allows, whatever the candidates are.
fn all_sets(focus: &Focus) -> Option<Vec<DigitSet>> {
    let (count, size) = (focus.open.len(), focus.facts.size);
    if let [Propagator::Run(run)] = &focus.entry().fact.propagators[..] {
        let (held, length) =
            (filled(focus).fold(DigitSet::EMPTY, |all, it| all | it), run.cells.len() as i32);
        let runs = (1..=size as i32 - length + 1)
            .map(|start| DigitSet::between(start, start + length - 1));
        return Some(runs.filter(|&run| held.is_within(run)).map(|run| run - held).collect());
    }
    let sees_the_rest = |at: usize| {
        focus.open[..at].iter().all(|&other| focus.sees(focus.open[at]).contains(other))
    };
    (focus.entry().sum().is_some() && (0..count).all(sees_the_rest)).then_some(())?;
    let (terms, rest) = focus.remainder()?;
    let weight = terms.first()?.1;
    (weight.abs() == 1 && terms.len() == count && terms.iter().all(|term| term.1 == weight))
        .then_some(())?;
    Some(fitting_sets(count, weight * rest, DigitSet::up_to(size))?.collect())
}

/// Those that the candidates allow, and a few values whose absence rules out the others.
fn listed(focus: &mut Focus) -> Option<(DigitSet, Vec<DigitSet>)> {
    let digits = focus.open.iter().fold(DigitSet::EMPTY, |all, &cell| all | focus.of(cell));
    let all = (focus.open.len() > 1).then(|| all_sets(focus))??;
    focus.work += 20 + 4 * all.len();
    let (mut sets, mut others): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|set| set.is_within(digits));
    (1..=MAX_SETS).contains(&sets.len()).then_some(())?;
    sets.order_by(|a, b| a.iter().cmp(b.iter()));
    let mut lacking = DigitSet::EMPTY;
    while !others.is_empty() {
        let hits = |&digit: &Digit| others.iter().filter(|set| set.contains(digit)).count();
        let digit = (DigitSet::up_to(focus.facts.size) - digits).iter().max_by_key(hits)?;
        others.retain(|set| !set.contains(digit));
        lacking |= DigitSet::of(digit);
    }
    Some((lacking, sets))
}

fn conclude(focus: &mut Focus, left: &[DigitSet], reason: &dyn Fn() -> Reason) {
    let (possible, certain) =
        left.iter().fold((left[0], left[0]), |(any, all), &set| (any | set, all & set));
    focus.keep(&focus.open.clone(), possible, reason);
    certain.iter().for_each(|digit| focus.need(digit, focus.places(digit), reason));
}

pub fn sets(focus: &mut Focus) {
    if let Some((lacking, sets)) = listed(focus) {
        conclude(focus, &sets, &|| Reason::Sets { lacking, sets: sets.clone(), failed: None });
    }
}

pub fn fewer_sets(focus: &mut Focus) {
    let Some((lacking, sets)) = listed(focus).filter(|it| it.1.len() > 1) else { return };
    let (onlookers, own) =
        (focus.onlookers(&focus.open), CellSet::from_iter(focus.open.iter().copied()));
    let mut confined = Vec::new();
    for &(name, cells) in focus.facts.units.iter().filter(|unit| unit.1.meets(own)) {
        let digits =
            |cells: CellSet| cells.iter().fold(DigitSet::EMPTY, |all, cell| all | focus.of(cell));
        confined
            .extend((digits(cells & own) - digits(cells - own)).iter().map(|digit| (name, digit)));
    }
    let failures = |&set: &DigitSet| {
        let misses = focus
            .open
            .iter()
            .copied()
            .filter(|&cell| !focus.of(cell).meets(set))
            .map(Failure::Misses);
        let empties =
            onlookers.iter().filter(|&cell| focus.of(cell).is_within(set)).map(Failure::Empties);
        let homeless = confined
            .iter()
            .filter(|it| !set.contains(it.1))
            .map(|&(unit, digit)| Failure::Homeless(unit, digit));
        misses.chain(empties).chain(homeless).collect()
    };
    let cases = Focus::by_failure(&sets, failures);
    (focus.work, focus.has_looked_around) = (focus.work + 400, true);
    for (failure, failed, left) in cases {
        conclude(focus, &left, &|| Reason::Sets {
            lacking,
            sets: sets.clone(),
            failed: Some((failure, failed.clone())),
        });
    }
}

/// For a quadruple, and for cells that hold every value once.
pub fn holds(focus: &mut Focus) {
    let mut missing = match &focus.entry().fact.propagators[..] {
        [Propagator::Holds(_, digits)] => digits.clone(),
        [Propagator::Different(_)] => DigitSet::up_to(focus.facts.size).iter().collect(),
        _ => return,
    };
    for held in filled(focus) {
        if let Some(at) = missing.iter().position(|&digit| held.contains(digit)) {
            missing.remove(at);
        }
    }
    let digits = DigitSet::from_iter(missing.iter().copied());
    if missing.len() == focus.open.len() {
        focus.keep(&focus.open.clone(), digits, || Reason::Fills(digits));
    }
    for digit in digits.iter() {
        let (places, copies) =
            (focus.places(digit), missing.iter().filter(|&&other| other == digit).count());
        if copies > 1 && places.len() == copies {
            let (place, needed) =
                (Candidate { cell: places[0], digit }, Needed { digit, places: places.clone() });
            focus.add(Some(place), Vec::new(), Reason::Stated, Some(needed), DigitSet::EMPTY);
        }
        focus.need(digit, places, || Reason::Stated);
    }
}

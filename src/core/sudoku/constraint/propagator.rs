//! The few kinds of reasoning that all constraints come down to.

use std::sync::Arc;

use super::automaton::Automaton;
use super::cage::{Cage, LISTED_DIGITS};
use super::candidates::{Candidates, Contradiction, Deduction};
use super::sum::Sum;
use super::{circles, runs, sandwich, skyline};
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::{Digit, DigitSet};

#[derive(Clone)]
pub enum Propagator {
    Among(Cell, DigitSet),
    Different(Vec<Cell>),
    /// For each digit of the first cell, those that the second may have.
    Pair([Cell; 2], Arc<[DigitSet]>),
    Sum(Sum),
    Run(Cage),
    /// The cells of a line lie strictly between its ends.
    Between(Vec<Cell>),
    /// The cells hold these digits, each as often as it is listed.
    Holds(Cage, Vec<Digit>),
    Sandwich(Vec<Cell>, i32),
    /// So many digits of a row or a column exceed all before them.
    Skyline(Vec<Cell>, usize),
    /// The ends of a line differ by at least this, and its other cells lie outside their range.
    Lockout(Vec<Cell>, i32),
    CountingCircles(Vec<Cell>),
    /// The line falls into runs that add up to the first number. The second is carried over its end.
    SumRuns(Vec<Cell>, u32, u32),
    /// The cells hold a digit of each of three sets, which do not overlap.
    Covers(Vec<Cell>, [DigitSet; 3]),
    Automaton(Automaton),
    /// All propagators of at least one case hold. None reaches beyond these cells.
    Cases(Vec<Cell>, Arc<[Vec<Propagator>]>),
}

impl Propagator {
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Among(cell, _) => vec![*cell],
            Self::Pair(cells, _) => cells.to_vec(),
            Self::Sum(sum) => sum.terms.iter().map(|(cell, _)| *cell).collect(),
            Self::Run(Cage { cells, .. })
            | Self::Different(cells)
            | Self::Between(cells)
            | Self::Holds(Cage { cells, .. }, _)
            | Self::Sandwich(cells, _)
            | Self::Skyline(cells, _)
            | Self::SumRuns(cells, ..)
            | Self::Covers(cells, _)
            | Self::Lockout(cells, _)
            | Self::CountingCircles(cells)
            | Self::Automaton(Automaton { cells, .. })
            | Self::Cases(cells, _) => cells.clone(),
        }
    }

    /// About the memory that it holds.
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Among(..) | Self::Pair(..) => 0,
                // Each term may be a group, with lists of its own.
                Self::Sum(sum) => 100 * sum.terms.len(),
                Self::Run(cage) | Self::Holds(cage, _) => 100 * cage.cells.len(),
                Self::Different(cells)
                | Self::Between(cells)
                | Self::Sandwich(cells, _)
                | Self::Skyline(cells, _)
                | Self::SumRuns(cells, ..)
                | Self::Covers(cells, _)
                | Self::Lockout(cells, _)
                | Self::CountingCircles(cells) => size_of_val(&cells[..]),
                Self::Automaton(automaton) => automaton.bytes(),
                Self::Cases(_, cases) => cases.iter().flatten().map(Self::bytes).sum(),
            }
    }

    /// About the work of one call of [`Self::narrow`].
    pub fn cost(&self, size: usize) -> usize {
        let sets = if size > 9 { 8 * size } else { 3 };
        match self {
            Self::Among(..) | Self::Pair(..) => 3,
            Self::Sum(sum) => sum.terms.len() * sets,
            Self::Run(cage) => cage.cells.len() * size / 2,
            Self::Different(cells) | Self::Between(cells) => cells.len(),
            Self::Holds(cage, digits) => cage.cells.len() * digits.len(),
            Self::Sandwich(..) => size * size * sets,
            Self::Skyline(..) => size * size / 2,
            Self::SumRuns(cells, ..) => cells.len() * size / 2,
            Self::Covers(cells, _) => 2 * cells.len(),
            Self::Lockout(cells, _) | Self::CountingCircles(cells) => 2 * size * cells.len(),
            Self::Automaton(automaton) => automaton.cost(),
            Self::Cases(_, cases) => cases.iter().flatten().map(|it| it.cost(size)).sum(),
        }
    }

    /// Whether a second call would find little, and whatever the first has filled is sure to hold.
    pub fn is_idempotent(&self, size: usize) -> bool {
        match self {
            Self::Pair([first, second], _) => first != second,
            Self::Sum(sum) => sum.as_cage().is_some() && size <= LISTED_DIGITS,
            Self::Among(..) | Self::Run(_) => true,
            _ => false,
        }
    }

    /// Removes candidates that cannot be. It may find more when it is called again.
    #[inline]
    pub fn narrow(&self, candidates: &mut Candidates) -> Deduction {
        match self {
            Self::Among(cell, digits) => candidates.keep(*cell, *digits),
            Self::Different(cells) => different(cells, candidates),
            Self::Pair(cells, partners) => pair(*cells, partners, candidates),
            Self::Sum(sum) => sum.narrow(candidates),
            Self::Run(cage) => cage.narrow_to_runs(candidates),
            Self::Between(line) => between(line, candidates),
            Self::Holds(cage, digits) => holds(cage, digits, candidates),
            Self::Sandwich(line, sum) => sandwich::narrow(line, *sum, candidates),
            Self::Skyline(line, towers) => skyline::narrow(line, *towers, false, candidates),
            Self::SumRuns(line, sum, carried) => runs::narrow(line, *sum, *carried, candidates),
            Self::Covers(cells, sets) => covers(cells, *sets, candidates),
            Self::Lockout(line, gap) => lockout(line, *gap, candidates),
            Self::CountingCircles(cells) => circles::narrow(cells, candidates),
            Self::Automaton(automaton) => automaton.narrow(candidates),
            Self::Cases(cells, cases) => any_case(cells, cases, candidates),
        }
    }
}

fn different(cells: &[Cell], candidates: &mut Candidates) -> Deduction {
    let mut filled = DigitSet::EMPTY;
    for own in cells.iter().map(|&cell| candidates.of(cell)).filter(|own| !own.has_several()) {
        if filled.meets(own) {
            return Err(Contradiction);
        }
        filled |= own;
    }
    for &cell in cells {
        if candidates.of(cell).has_several() {
            candidates.remove(cell, filled)?;
        }
    }
    if candidates.union(cells).len() < cells.len() { Err(Contradiction) } else { Ok(()) }
}

#[inline]
fn pair(
    [first, second]: [Cell; 2],
    partners: &[DigitSet],
    candidates: &mut Candidates,
) -> Deduction {
    let (mut firsts, mut seconds) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for digit in candidates.of(first).iter() {
        let fitting = partners[digit.index()] & candidates.of(second);
        firsts |= if fitting.is_empty() { DigitSet::EMPTY } else { DigitSet::of(digit) };
        seconds |= fitting;
    }
    candidates.keep(first, firsts)?;
    candidates.keep(second, seconds)
}

/// Tries each end as the lower one, and keeps what either way allows.
fn between(line: &[Cell], candidates: &mut Candidates) -> Deduction {
    let [first, ref inner @ .., last] = *line else { return Ok(()) };
    let (mut ends, mut middle) = ([DigitSet::EMPTY; 2], DigitSet::EMPTY);
    for (lower, [low, high]) in [[first, last], [last, first]].into_iter().enumerate() {
        let inside =
            DigitSet::between(candidates.of(low).least() + 1, candidates.of(high).most() - 1);
        let each = inner.iter().map(|&cell| candidates.of(cell) & inside);
        if each.clone().all(|own| !own.is_empty()) {
            let ceiling = each.clone().map(DigitSet::most).min().unwrap_or(i32::MAX);
            let floor = each.map(DigitSet::least).max().unwrap_or(0);
            ends[lower] |= DigitSet::between(1, ceiling - 1);
            ends[1 - lower] |= DigitSet::between(floor + 1, i32::MAX);
            middle |= inside;
        }
    }
    candidates.keep(first, ends[0])?;
    candidates.keep(last, ends[1])?;
    inner.iter().try_for_each(|&cell| candidates.keep(cell, middle))
}

/// Tries every two values for the ends, and keeps what any of them allows.
fn lockout(line: &[Cell], gap: i32, candidates: &mut Candidates) -> Deduction {
    let [first, ref inner @ .., last] = *line else { return Ok(()) };
    let (mut ends, mut middle) = ([DigitSet::EMPTY; 2], DigitSet::EMPTY);
    for one in candidates.of(first).iter().map(DigitSet::of) {
        for other in candidates.of(last).iter().map(DigitSet::of) {
            let (low, high) = ((one | other).least(), (one | other).most());
            let outside = DigitSet::between(1, i32::MAX) - DigitSet::between(low, high);
            if high - low >= gap && inner.iter().all(|&cell| candidates.of(cell).meets(outside)) {
                (ends, middle) = ([ends[0] | one, ends[1] | other], middle | outside);
            }
        }
    }
    candidates.keep(first, ends[0])?;
    candidates.keep(last, ends[1])?;
    inner.iter().try_for_each(|&cell| candidates.keep(cell, middle))
}

/// One of the sets needs a cell, and two need two. Where there are just so many, those can be nothing else.
fn covers(cells: &[Cell], [a, b, c]: [DigitSet; 3], candidates: &mut Candidates) -> Deduction {
    for (digits, needed) in [(a, 1), (b, 1), (c, 1), (a | b, 2), (a | c, 2), (b | c, 2)] {
        let places = cells.iter().filter(|&&cell| candidates.of(cell).meets(digits)).count();
        if places < needed {
            return Err(Contradiction);
        }
        for &cell in cells.iter().filter(|_| places == needed) {
            if candidates.of(cell).meets(digits) {
                candidates.keep(cell, digits)?;
            }
        }
    }
    Ok(())
}

/// Keeps what any case allows.
fn any_case(cells: &[Cell], cases: &[Vec<Propagator>], candidates: &mut Candidates) -> Deduction {
    let before = Vec::from_iter(cells.iter().map(|&cell| candidates.of(cell)));
    let (mut allowed, changes) = (vec![DigitSet::EMPTY; cells.len()], candidates.changed.len());
    for case in cases {
        if case.iter().try_for_each(|propagator| propagator.narrow(candidates)).is_ok() {
            allowed.iter_mut().zip(cells).for_each(|(all, &cell)| *all |= candidates.of(cell));
        }
        cells.iter().zip(&before).for_each(|(cell, &own)| candidates.cells[cell.index()] = own);
        candidates.changed.truncate(changes);
    }
    cells.iter().zip(allowed).try_for_each(|(&cell, digits)| candidates.keep(cell, digits))
}

fn holds(cage: &Cage, digits: &[Digit], candidates: &mut Candidates) -> Deduction {
    let cells = &cage.cells;
    let (mut lacking, mut wanted) = (0, DigitSet::EMPTY);
    for digit in digits.iter().copied().collect::<DigitSet>().iter() {
        let needed = digits.iter().filter(|&&other| other == digit).count();
        let places = cells.iter().filter(|&&cell| candidates.of(cell).contains(digit)).count();
        if places < needed {
            return Err(Contradiction);
        }
        for &cell in cells.iter().filter(|_| places == needed) {
            if candidates.of(cell).contains(digit) {
                candidates.keep(cell, DigitSet::of(digit))?;
            }
        }
        let holders = cells.iter().map(|&cell| candidates.of(cell).contains(digit));
        cage.keep_out(
            digit,
            holders.rev().fold(0, |all, holds| all << 1 | u32::from(holds)),
            candidates,
        )?;
        let present =
            cells.iter().filter(|&&cell| candidates.of(cell).only() == Some(digit)).count();
        if present < needed {
            lacking += needed - present;
            wanted |= DigitSet::of(digit);
        }
    }
    // A cell that a later digit took is no longer a place for an earlier one, so they are counted now.
    let is_open = |own: DigitSet| own.has_several() && own.meets(wanted);
    let open: Vec<Cell> =
        cells.iter().copied().filter(|&cell| is_open(candidates.of(cell))).collect();
    match open.len().cmp(&lacking) {
        std::cmp::Ordering::Less => Err(Contradiction),
        std::cmp::Ordering::Equal => {
            open.into_iter().try_for_each(|cell| candidates.keep(cell, wanted))
        }
        std::cmp::Ordering::Greater => Ok(()),
    }
}

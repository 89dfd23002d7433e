//! Steps that hold only because the puzzle has one solution.
//!
//! ```text
//! 12 . | 12        If these four cells held only 1 and 2, the two digits could be swapped,
//! 12 . | 125       and every unit would still have both. So the last cell is 5.
//! ```
//!
//! A *unique loop* is any such ring of blanks in which every unit that it touches has one cell of
//! each side of the swap. Regions and diagonals are units too, so they cannot spoil the argument.
//!
//! A *BUG* (bivalue universal grave) is the same for the whole grid. If every blank had two
//! candidates, and every digit two places in each unit, then giving every blank its other candidate
//! would turn one solution into a second. Either way, some *extra* candidate must be true.

use std::ops::ControlFlow::{Break, Continue};

use super::board::Board;
use super::step::{Argument, Candidate, Escape, Step};
use super::subsets::{cells_at, each_group, masks_of};
use super::technique::{Rating, Technique};
use crate::core::base::budget::{Budget, Flow};
use crate::core::base::order::Order;
use crate::core::sudoku::cell::{Cell, CellSet};
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::geometry::Unit;

/// Nobody finds a longer loop, and on a large grid there can be very many.
const MAX_LOOP: usize = 18;

/// The most other cells in a set that extra candidates complete.
const MAX_OTHERS: usize = 5;

/// What an extra candidate's being true rules out, and the tenths that seeing it adds to a rating.
struct Consequence {
    escape: Escape,
    remove: Vec<Candidate>,
    surcharge: u8,
}

fn consequence(
    escape: Escape,
    remove: impl Iterator<Item = Candidate>,
    surcharge: usize,
) -> Option<Consequence> {
    let remove: Vec<_> = remove.collect();
    (!remove.is_empty()).then_some(Consequence { escape, remove, surcharge: surcharge as u8 })
}

/// All the extras are one digit, so it is in one of `cells`.
fn one_digit<const W: usize>(
    board: &Board<W>,
    cells: CellSet<W>,
    extras: DigitSet,
) -> Option<Consequence> {
    let escape = Escape::OneDigit { cells: cells.iter().collect(), digit: extras.only()? };
    consequence(escape, board.among(board.geometry.seeing_all(cells), extras), 0)
}

/// `cells` act as one cell that holds the `extras`, and make a naked set with `count` others.
fn naked_set<const W: usize>(
    board: &Board<W>,
    unit: &Unit<W>,
    cells: CellSet<W>,
    extras: DigitSet,
    count: usize,
) -> Option<Consequence> {
    let mut masks = masks_of(board, unit);
    for (mask, _) in masks.iter_mut().zip(&unit.cells).filter(|(_, cell)| cells.contains(**cell)) {
        *mask = 0;
    }
    masks.iter_mut().filter(|mask| **mask != 0).for_each(|mask| *mask |= extras.bits());
    let found = each_group(&masks[..board.size()], count, count + 1, &mut |positions, digits| {
        let (others, digits) = (cells_at(unit, positions), DigitSet::from_bits(digits));
        let escape = Escape::NakedSet {
            unit: unit.name,
            cells: cells.iter().collect(),
            others: others.iter().collect(),
            digits,
        };
        consequence(escape, board.among(unit.set - cells - others, digits), count)
            .map_or(Continue(()), Break)
    });
    found.break_value()
}

/// At most one of two `cells` takes a digit of `pair`, so those digits and some more fill `count` others.
fn hidden_set<const W: usize>(
    board: &Board<W>,
    unit: &Unit<W>,
    cells: CellSet<W>,
    pair: DigitSet,
    count: usize,
) -> Option<Consequence> {
    let (mut positions, in_cells) = (board.positions_in(unit), board.union(cells.iter()));
    let outside = |digit: Digit| cells_at(unit, positions[digit.index()]) - cells;
    let of_pair = pair.iter().fold(CellSet::EMPTY, |all, digit| all | outside(digit));
    let shared = unit
        .cells
        .iter()
        .enumerate()
        .fold(0, |all, (at, &cell)| all | u32::from(of_pair.contains(cell)) << at);
    let conclude = |more: u32, taken: u32| {
        let (others, digits) = (cells_at(unit, taken), pair | DigitSet::from_bits(more));
        let escape = Escape::HiddenSet {
            unit: unit.name,
            cells: cells.iter().collect(),
            others: others.iter().collect(),
            digits,
        };
        consequence(escape, board.among(others, board.union(others.iter()) - digits), count - 1)
    };
    if count == 1 {
        return (shared.count_ones() == 1).then(|| conclude(0, shared))?;
    }
    for digit in board.all_digits() {
        let mask = &mut positions[digit.index()];
        *mask = if in_cells.contains(digit) || *mask == 0 { 0 } else { *mask | shared };
    }
    each_group(&positions[..board.size()], count - 1, count, &mut |more, taken| {
        conclude(more, taken).map_or(Continue(()), Break)
    })
    .break_value()
}

/// The search for the loops of one pair of digits through one first cell.
struct Loops<'a, const W: usize> {
    board: &'a Board<'a, W>,
    pair: DigitSet,
    /// The cells that may be in the loop.
    usable: CellSet<W>,
    path: Vec<Cell>,
    /// With the type of its conclusion, which breaks ties.
    best: Option<(Step, u8)>,
}

impl<const W: usize> Loops<'_, W> {
    /// `touched` has a bit for each unit that holds an even cell of the path, and an odd one.
    fn extend(
        &mut self,
        cell: Cell,
        mut touched: [u128; 2],
        with_extras: CellSet<W>,
        budget: &Budget,
    ) -> Flow {
        let (board, side) = (self.board, self.path.len() % 2);
        let units = board.geometry.unit_ids_of(cell).iter().fold(0, |all, &id| all | 1_u128 << id);
        let with_extras = if board.candidates(cell) == self.pair {
            with_extras
        } else {
            with_extras | CellSet::of(cell)
        };
        let extras = board.union(with_extras.iter()) - self.pair;
        if touched[side] & units != 0 || extras.has_several() && with_extras.len() > 2 {
            return Continue(());
        }
        budget.spend(10)?;
        touched[side] |= units;
        self.path.push(cell);
        // A unit that has a cell of one side needs one of the other, so one such unit is enough to try.
        let unmatched = touched[side] & !touched[1 - side];
        if touched[0] == touched[1] {
            self.conclude(with_extras, extras);
        } else if unmatched != 0 && self.path.len() < MAX_LOOP {
            let own = unmatched & units;
            let unit = &board.geometry.units
                [if own != 0 { own } else { unmatched }.trailing_zeros() as usize];
            for next in (unit.set & self.usable).iter() {
                if !self.path.contains(&next) {
                    self.extend(next, touched, with_extras, budget)?;
                }
            }
        }
        self.path.pop();
        Continue(())
    }

    fn conclude(&mut self, cells: CellSet<W>, extras: DigitSet) {
        let (board, pair) = (self.board, self.pair);
        if let Some(cell) = cells.only() {
            return self.offer(1, consequence(Escape::OneCell(cell), board.among(cells, pair), 0));
        }
        self.offer(2, one_digit(board, cells, extras));
        if cells.len() != 2 {
            return;
        }
        for unit in board.geometry.units_around(cells) {
            for count in (1..=MAX_OTHERS).filter(|_| extras.has_several()) {
                if 2 * (count + 1) <= board.blanks_in(unit) {
                    self.offer(3, naked_set(board, unit, cells, extras, count));
                }
                if 2 * (count + 1) < board.blanks_in(unit) {
                    self.offer(3, hidden_set(board, unit, cells, pair, count));
                }
            }
            for digit in pair.iter().filter(|&digit| board.places(digit) & unit.set == cells) {
                let escape =
                    Escape::Locked { unit: unit.name, cells: cells.iter().collect(), digit };
                self.offer(4, consequence(escape, board.among(cells, pair.without(digit)), 0));
            }
        }
    }

    fn offer(&mut self, kind: u8, consequence: Option<Consequence>) {
        let Some(Consequence { escape, remove, surcharge }) = consequence else { return };
        let (technique, rating) = match self.path.len() {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        let rating = Rating(rating + surcharge);
        if self
            .best
            .as_ref()
            .is_none_or(|(best, its_kind)| (rating, kind) < (best.rating, *its_kind))
        {
            let argument = || Argument::Loop { cells: self.path.clone(), pair: self.pair, escape };
            self.best =
                Step::removing(technique, remove, argument).map(|step| (step.rated(rating), kind));
        }
    }
}

pub fn unique_loop<const W: usize>(board: &Board<W>, budget: &Budget) -> Option<Step> {
    let mut loops = Loops {
        board,
        pair: DigitSet::EMPTY,
        usable: CellSet::EMPTY,
        path: Vec::new(),
        best: None,
    };
    let mut tried = CellSet::EMPTY;
    for first in board.blanks_with_up_to(2).iter() {
        loops.pair = board.candidates(first);
        loops.usable = loops
            .pair
            .iter()
            .fold(board.blanks - tried, |cells, digit| cells & board.places(digit));
        loops.extend(first, [0; 2], CellSet::EMPTY, budget).continue_value()?;
        tried.insert(first);
    }
    loops.best.map(|(step, _)| step)
}

/// The candidates without which the board would be a BUG, if they can be told.
fn bug_extras<const W: usize>(board: &Board<W>) -> Option<Vec<Candidate>> {
    let crowded = board.blanks - board.blanks_with_up_to(2);
    let units = || {
        board
            .geometry
            .units
            .iter()
            .flat_map(|unit| board.all_digits().map(move |digit| (unit, digit)))
    };
    let (mut extras, mut without) = (Vec::new(), None);
    for (unit, digit) in units() {
        let places = board.places(digit) & unit.set;
        if ![0, 2].contains(&places.len()) {
            let cell = (places & crowded).first()?;
            if !(places & crowded).has_several() && !extras.contains(&Candidate { cell, digit }) {
                extras.push(Candidate { cell, digit });
                without.get_or_insert_with(|| board.clone()).remove(Candidate { cell, digit });
            }
        }
    }
    let without = without?;
    let is_bug = board.blanks.iter().all(|cell| without.candidates(cell).len() == 2)
        && units().all(|(unit, digit)| [0, 2].contains(&(without.places(digit) & unit.set).len()));
    extras.order();
    is_bug.then_some(extras)
}

pub fn bug<const W: usize>(board: &Board<W>) -> Option<Step> {
    let extras = bug_extras(board)?;
    let cells: CellSet<W> = extras.iter().map(|extra| extra.cell).collect();
    let digits: DigitSet = extras.iter().map(|extra| extra.digit).collect();
    let ordinary = || {
        board
            .among(cells, board.union(cells.iter()))
            .filter(|candidate| !extras.contains(candidate))
    };
    let locked = || {
        let unit = board.geometry.units_around(cells).next().filter(|_| cells.len() == 2)?;
        let shared = cells
            .iter()
            .fold(DigitSet::up_to(board.size()) - digits, |all, cell| all & board.candidates(cell));
        let digit = shared.only()?;
        let escape = Escape::Locked { unit: unit.name, cells: cells.iter().collect(), digit };
        consequence(escape, ordinary().filter(|candidate| candidate.digit != digit), 0)
    };
    let in_set = |count| {
        board
            .geometry
            .units_around(cells)
            .find_map(|unit| naked_set(board, unit, cells, digits, count))
    };
    let (Consequence { escape, remove, surcharge }, rating) = match cells.only() {
        Some(cell) => (consequence(Escape::OneCell(cell), ordinary(), 0)?, 56),
        None => {
            let by_set = || (1..=MAX_OTHERS).filter(|_| digits.has_several()).find_map(in_set);
            (one_digit(board, cells, digits).or_else(locked).or_else(by_set)?, 57)
        }
    };
    let step =
        Step::removing(Technique::Bug, remove, || Argument::Bug { extras: extras.clone(), escape });
    Some(step?.rated(Rating(rating + surcharge)))
}

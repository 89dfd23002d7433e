//! Aligned pair and triplet exclusion.
//!
//! List the ways to fill two or three cells. Strike out each that repeats a digit in a unit, or that
//! takes every candidate from an *excluder*, a cell that sees them all. The solution is among those
//! that are left, so a candidate that none of them uses can go.
//!
//! ```text
//! cells {1,2} and {3,4}, excluders {1,3} and {1,4}:   13 ✗   14 ✗   23   24   so the first is not 1
//! ```

use super::board::Board;
use super::step::{Argument, Candidate, Step};
use super::technique::Technique;
use crate::core::base::budget::Budget;
use crate::core::sudoku::cell::{Cell, CellSet};
use crate::core::sudoku::digit::DigitSet;

pub fn pair<const W: usize>(board: &Board<W>, budget: &Budget) -> Option<Step> {
    let small = board.blanks_with_up_to(2);
    let cells =
        board.blanks.iter().filter(|&cell| (board.geometry.peers(cell) & small).has_several());
    let cells: Vec<Cell> = cells.collect();
    for (at, &second) in cells.iter().enumerate() {
        budget.spend(W * at).continue_value()?;
        for &first in &cells[..at] {
            let excluders = board.geometry.peers(first) & board.geometry.peers(second) & small;
            if let Some(step) = excluders
                .has_several()
                .then(|| exclude(board, &[first, second], excluders))
                .flatten()
            {
                return Some(step);
            }
        }
    }
    None
}

/// The third cell is one that could be an excluder of the first or the second.
pub fn triplet<const W: usize>(board: &Board<W>, budget: &Budget) -> Option<Step> {
    let (small, peers) = (board.blanks_with_up_to(3), |cell| board.geometry.peers(cell));
    let cells: Vec<Cell> =
        board.blanks.iter().filter(|&cell| (peers(cell) & small).has_several()).collect();
    for (at, &second) in cells.iter().enumerate() {
        for &first in &cells[..at] {
            let shared = peers(first) & peers(second) & small;
            if !shared.has_several() {
                continue;
            }
            budget.spend(30 * W).continue_value()?;
            let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
            for excluder in shared.iter() {
                twice |= once & peers(excluder);
                once |= peers(excluder);
            }
            let thirds = twice & small & (peers(first) | peers(second));
            for third in thirds.iter().filter(|&third| third != first && third != second) {
                if let Some(step) = exclude(board, &[first, second, third], shared & peers(third)) {
                    return Some(step);
                }
            }
        }
    }
    None
}

/// Tries every filling of all but the last of `cells`, and works out what that leaves the last.
fn exclude<const W: usize>(
    board: &Board<W>,
    cells: &[Cell],
    excluders: CellSet<W>,
) -> Option<Step> {
    let pool = board.union(cells.iter().copied());
    let excluders: CellSet<W> =
        excluders.iter().filter(|&cell| board.candidates(cell).is_within(pool)).collect();
    // For one cell to lose a candidate, some other must have none that is safe from all the rest.
    let struck = board.union(excluders.iter());
    excluders.first()?;
    let is_exposed = |cell: Cell| {
        let clashing = cells.iter().filter(|&&other| board.geometry.peers(cell).contains(other));
        board.candidates(cell).is_within(struck | board.union(clashing.copied()))
    };
    cells.iter().copied().any(is_exposed).then_some(())?;
    let (first, middle, last) =
        (cells[0], cells[1..cells.len() - 1].first().copied(), cells[cells.len() - 1]);
    let clash = |a: Cell, b: Cell, digit: DigitSet| {
        if board.geometry.peers(a).contains(b) { digit } else { DigitSet::EMPTY }
    };
    let mut used = [DigitSet::EMPTY; 3];
    for a in board.candidates(first).iter().map(DigitSet::of) {
        let mut try_with = |b: DigitSet, taken: DigitSet| {
            let mut left = board.candidates(last) - clash(first, last, a) - taken;
            for rest in excluders
                .iter()
                .map(|cell| board.candidates(cell) - a - b)
                .filter(|rest| !rest.has_several())
            {
                left -= if rest.is_empty() { left } else { rest };
            }
            if !left.is_empty() {
                used[0] |= a;
                used[1] |= b;
                used[cells.len() - 1] |= left;
            }
        };
        match middle {
            None => try_with(DigitSet::EMPTY, DigitSet::EMPTY),
            Some(middle) => {
                let digits =
                    (board.candidates(middle) - clash(first, middle, a)).iter().map(DigitSet::of);
                digits.for_each(|b| try_with(b, clash(middle, last, b)));
            }
        }
    }
    let unused = cells.iter().zip(used).flat_map(|(&cell, used)| {
        (board.candidates(cell) - used).iter().map(move |digit| Candidate { cell, digit })
    });
    let technique = if middle.is_some() {
        Technique::AlignedTripletExclusion
    } else {
        Technique::AlignedPairExclusion
    };
    Step::removing(technique, unused, || Argument::Exclusion {
        cells: cells.to_vec(),
        excluders: excluders.iter().collect(),
    })
}

//! Pairs, triples and quads.
//!
//! If k cells of a unit have only k digits between them, they use those up, and the rest of the unit
//! loses them: a *naked* set. If k digits have only k cells between them, they fill those, which
//! lose every other digit: a *hidden* set. The other cells of a unit are a set of the opposite kind,
//! so only the smaller of the two is looked for.

use std::ops::ControlFlow::{self, Break, Continue};

use super::board::Board;
use super::step::{Argument, Candidate, Step};
use super::technique::Technique;
use crate::core::sudoku::cell::{Cell, CellSet};
use crate::core::sudoku::digit::{DigitSet, MAX_SIZE};
use crate::core::sudoku::geometry::Unit;

/// Visits each choice of `count` of `masks` whose union has just `width` bits, as a bit for each
/// chosen one and that union. A mask with fewer than two bits is never chosen.
pub fn each_group<T>(
    masks: &[u32],
    count: usize,
    width: usize,
    visit: &mut impl FnMut(u32, u32) -> ControlFlow<T>,
) -> ControlFlow<T> {
    fn extend<T>(
        (masks, width): (&[u32], u32),
        (mut left, count): (u32, usize),
        (chosen, union): (u32, u32),
        visit: &mut impl FnMut(u32, u32) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        while left != 0 {
            let (next, union) =
                (left & left.wrapping_neg(), union | masks[left.trailing_zeros() as usize]);
            left -= next;
            if count == 1 && union.count_ones() == width {
                visit(chosen | next, union)?;
            } else if count > 1 && union.count_ones() <= width {
                extend((masks, width), (left, count - 1), (chosen | next, union), visit)?;
            }
        }
        Continue(())
    }
    let fits = |mask: u32| (2..=width as u32).contains(&mask.count_ones());
    let usable =
        masks.iter().enumerate().fold(0, |all, (at, &mask)| all | u32::from(fits(mask)) << at);
    extend((masks, width as u32), (usable, count), (0, 0), visit)
}

/// The candidates of each cell of `unit`, for [`each_group`].
pub fn masks_of<const W: usize>(board: &Board<W>, unit: &Unit<W>) -> [u32; MAX_SIZE] {
    let mut masks = [0; MAX_SIZE];
    masks
        .iter_mut()
        .zip(&unit.cells)
        .for_each(|(mask, &cell)| *mask = board.candidates(cell).bits());
    masks
}

/// The cells of `unit` that have a bit in `positions`.
pub fn cells_at<const W: usize>(unit: &Unit<W>, positions: u32) -> CellSet<W> {
    DigitSet::from_bits(positions).iter().map(|bit| unit.cells[bit.index()]).collect()
}

fn listed<const W: usize>(cells: CellSet<W>) -> Vec<Cell> {
    cells.iter().collect()
}

pub fn each_naked<const W: usize, T>(
    board: &Board<W>,
    count: usize,
    mut visit: impl FnMut(Step) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][count - 2];
    for unit in board.changed_units().filter(|unit| board.blanks_in(unit) >= 2 * count) {
        each_group(
            &masks_of(board, unit)[..board.size()],
            count,
            count,
            &mut |positions, digits| {
                let (cells, digits) = (cells_at(unit, positions), DigitSet::from_bits(digits));
                let argument =
                    || Argument::NakedSet { unit: unit.name, cells: listed(cells), digits };
                Step::removing(technique, board.among(unit.set - cells, digits), argument)
                    .map_or(Continue(()), &mut visit)
            },
        )?;
    }
    Continue(())
}

pub fn each_hidden<const W: usize, T>(
    board: &Board<W>,
    count: usize,
    mut visit: impl FnMut(Step) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let technique =
        [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][count - 2];
    for unit in board.changed_units().filter(|unit| board.blanks_in(unit) > 2 * count) {
        each_group(
            &board.positions_in(unit)[..board.size()],
            count,
            count,
            &mut |digits, positions| {
                let (cells, digits) = (cells_at(unit, positions), DigitSet::from_bits(digits));
                let argument =
                    || Argument::HiddenSet { unit: unit.name, cells: listed(cells), digits };
                let others = board.among(cells, board.union(cells.iter()) - digits);
                Step::removing(technique, others, argument).map_or(Continue(()), &mut visit)
            },
        )?;
    }
    Continue(())
}

/// A hidden set that leaves another digit one place in its unit.
pub fn direct_hidden<const W: usize>(board: &Board<W>, count: usize) -> Option<Step> {
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][count - 2];
    board.changed_units().filter(|unit| board.blanks_in(unit) > count).find_map(|unit| {
        let positions = board.positions_in(unit);
        let found = each_group(&positions[..board.size()], count, count, &mut |digits, taken| {
            for digit in board.all_digits().filter(|digit| positions[digit.index()] & taken != 0) {
                if let Some(cell) = cells_at(unit, positions[digit.index()] & !taken).only() {
                    let (cells, digits) =
                        (listed(cells_at(unit, taken)), DigitSet::from_bits(digits));
                    let argument = Argument::HiddenSet { unit: unit.name, cells, digits };
                    return Break(Step::placing(technique, Candidate { cell, digit }, argument));
                }
            }
            Continue(())
        });
        found.break_value()
    })
}

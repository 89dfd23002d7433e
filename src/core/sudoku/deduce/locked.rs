//! Pointing and claiming.
//!
//! ```text
//! 5 5 . | x x x | x x x      The box can have its 5 only in the top row.
//! . . . |                    That is then the row's 5 too, so no x is 5.
//! . . . |
//! ```
//!
//! It is *pointing* where a box confines the digit, and *claiming* where a line does. The *direct*
//! form needs no pencil marks: the lock leaves the digit one place in a neighbouring unit.

use std::ops::ControlFlow::{self, Break, Continue};

use super::board::Board;
use super::step::{Argument, Candidate, Step};
use super::technique::Technique;
use crate::core::sudoku::cell::CellSet;
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::geometry::Unit;
use crate::core::sudoku::units::UnitKind;

/// Visits each digit that a base unit confines to a cover unit, which has it elsewhere too.
fn each_lock<const W: usize, T>(
    board: &Board<W>,
    mut visit: impl FnMut(Digit, &Unit<W>, &Unit<W>, CellSet<W>) -> ControlFlow<T>,
) -> ControlFlow<T> {
    if !board.geometry.has_overlaps {
        return Continue(());
    }
    for base in board.geometry.units.iter().filter(|base| board.blanks_in(base) > 1) {
        for digit in (board.union(base.cells.iter().copied()) & board.changes.digits()).iter() {
            let places = board.places(digit) & base.set;
            if !places.has_several() {
                continue;
            }
            for cover in board.geometry.units_around(places) {
                let excluded = (board.places(digit) & cover.set) - places;
                if !excluded.is_empty() {
                    visit(digit, base, cover, excluded)?;
                }
            }
        }
    }
    Continue(())
}

pub fn each<const W: usize, T>(
    board: &Board<W>,
    mut visit: impl FnMut(Step) -> ControlFlow<T>,
) -> ControlFlow<T> {
    each_lock(board, |digit, base, cover, excluded| {
        let technique =
            if base.name.kind == UnitKind::Box { Technique::Pointing } else { Technique::Claiming };
        let argument =
            || Argument::Locked { digit, base: base.name, cover: cover.name, then: None };
        Step::removing(technique, board.among(excluded, DigitSet::of(digit)), argument)
            .map_or(Continue(()), &mut visit)
    })
}

pub fn direct<const W: usize>(board: &Board<W>) -> Option<Step> {
    let found = each_lock(board, |digit, base, cover, excluded| {
        let neighbours = excluded.iter().flat_map(|cell| board.geometry.units_of(cell));
        for then in
            neighbours.filter(|unit| unit.name.kind == base.name.kind && !unit.set.meets(base.set))
        {
            if let Some(cell) = ((board.places(digit) & then.set) - excluded).only() {
                let is_pointing = base.name.kind == UnitKind::Box;
                let technique =
                    if is_pointing { Technique::DirectPointing } else { Technique::DirectClaiming };
                let argument = Argument::Locked {
                    digit,
                    base: base.name,
                    cover: cover.name,
                    then: Some(then.name),
                };
                return Break(Step::placing(technique, Candidate { cell, digit }, argument));
            }
        }
        Continue(())
    });
    found.break_value()
}

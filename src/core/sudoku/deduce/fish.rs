//! X-wing, swordfish and jellyfish.
//!
//! ```text
//! . 7 . . 7 .      Two rows can have their 7 only in the same two columns. They take
//! . x . . x .      one column each, so those columns have no 7 anywhere else.
//! . 7 . . 7 .      The same holds for three or four lines, and with rows for columns.
//! ```

use std::ops::ControlFlow::{self, Continue};

use super::board::Board;
use super::step::{Argument, Step};
use super::subsets::each_group;
use super::technique::Technique;
use crate::core::sudoku::cell::CellSet;
use crate::core::sudoku::digit::{DigitSet, MAX_SIZE};
use crate::core::sudoku::units::UnitKind::{Column, Row};
use crate::core::sudoku::units::UnitName;

pub fn each<const W: usize, T>(
    board: &Board<W>,
    count: usize,
    mut visit: impl FnMut(Step) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let (size, technique) =
        (board.size(), [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][count - 2]);
    for (base, cover) in [(Column, Row), (Row, Column)] {
        for digit in board.changes.digits().iter() {
            if board.places(digit).len() < 2 * count + 1 {
                continue;
            }
            let mut crossings = [0; MAX_SIZE];
            for position in board.places(digit).iter().map(|cell| cell.position(size)) {
                let (line, other) = if base == Row {
                    (position.row, position.col)
                } else {
                    (position.col, position.row)
                };
                crossings[line as usize] |= 1 << other;
            }
            // The lines that are left over would be a smaller fish the other way.
            if crossings.iter().filter(|&&mask| mask != 0).count() < 2 * count {
                continue;
            }
            each_group(&crossings[..size], count, count, &mut |bases, covers| {
                let names = |kind, lines| {
                    DigitSet::from_bits(lines)
                        .iter()
                        .map(move |bit| UnitName { kind, index: bit.index() })
                };
                let cells = |kind, lines| {
                    names(kind, lines)
                        .fold(CellSet::EMPTY, |all, name| all | board.geometry.unit(name).set)
                };
                let argument = || Argument::Fish {
                    digit,
                    bases: names(base, bases).collect(),
                    covers: names(cover, covers).collect(),
                };
                let excluded =
                    board.among(cells(cover, covers) - cells(base, bases), DigitSet::of(digit));
                Step::removing(technique, excluded, argument).map_or(Continue(()), &mut visit)
            })?;
        }
    }
    Continue(())
}

//! A cell with one digit left, or a digit with one place left. Every cell takes a digit, and every
//! unit takes every digit, so the one that is left is right.

use super::board::Board;
use super::step::{Argument, Candidate, Step};
use super::technique::{Rating, Technique};
use crate::core::sudoku::digit::DigitSet;
use crate::core::sudoku::units::UnitKind;

pub fn full_house<const W: usize>(board: &Board<W>) -> Option<Step> {
    board.geometry.units.iter().filter(|unit| board.blanks_in(unit) == 1).find_map(|unit| {
        let cell = (unit.set & board.blanks).first()?;
        let candidate = Candidate { cell, digit: board.candidates(cell).only()? };
        Some(Step::placing(Technique::FullHouse, candidate, Argument::LastBlank(unit.name)))
    })
}

fn hidden_singles<'b, const W: usize>(board: &'b Board<W>) -> impl Iterator<Item = Step> + 'b {
    board.geometry.units.iter().filter(|unit| board.blanks_in(unit) > 0).flat_map(move |unit| {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in &unit.cells {
            twice |= once & board.candidates(cell);
            once |= board.candidates(cell);
        }
        (once - twice).iter().filter_map(move |digit| {
            let candidate = Candidate { cell: (board.places(digit) & unit.set).first()?, digit };
            let step =
                Step::placing(Technique::HiddenSingle, candidate, Argument::LastPlace(unit.name));
            // The eye takes in a box more easily than a line.
            Some(if unit.name.kind == UnitKind::Box { step } else { step.rated(Rating(15)) })
        })
    })
}

fn naked_singles<'b, const W: usize>(board: &'b Board<W>) -> impl Iterator<Item = Step> + 'b {
    board.blanks.iter().filter_map(|cell| {
        let candidate = Candidate { cell, digit: board.candidates(cell).only()? };
        Some(Step::placing(Technique::NakedSingle, candidate, Argument::LastDigit))
    })
}

pub fn hidden_single<const W: usize>(board: &Board<W>) -> Option<Step> {
    hidden_singles(board).next()
}

pub fn naked_single<const W: usize>(board: &Board<W>) -> Option<Step> {
    naked_singles(board).next()
}

/// The hidden ones, and then the naked ones.
pub fn all<const W: usize>(board: &Board<W>) -> Vec<Step> {
    hidden_singles(board).chain(naked_singles(board)).collect()
}

//! Wings: a few cells of which one must be a certain digit, so that whatever sees them all is not.
//!
//! ```text
//! XY-wing     {x,y} sees {x,z} and {y,z}       whichever the pivot is, one pincer is z
//! XYZ-wing    {x,y,z} sees {x,z} and {y,z}     the same, unless the pivot is z itself
//! ```
//!
//! The larger wings have k cells of one unit with k+1 digits between them, so that they leave out
//! just one. An outsider {x,z} sees every x among them. If it is x, they leave out x and so use z.
//! Otherwise it is z itself. If it also sees every z, they leave out whichever it is, and use all the
//! rest: then every one of the digits stands somewhere in the wing.

use std::ops::ControlFlow::{self, Continue};

use super::board::Board;
use super::step::{Argument, Candidate, Step};
use super::subsets::{cells_at, each_group, masks_of};
use super::technique::{Rating, Technique};
use crate::core::base::budget::Budget;
use crate::core::sudoku::cell::{Cell, CellSet};
use crate::core::sudoku::digit::DigitSet;
use crate::core::sudoku::geometry::Unit;
use crate::core::sudoku::units::UnitName;

/// The XY-wing for a pivot of two candidates, and the XYZ-wing for one of three.
pub fn small<const W: usize>(board: &Board<W>, pivot_candidates: usize) -> Option<Step> {
    let technique = if pivot_candidates == 2 { Technique::XyWing } else { Technique::XyzWing };
    let pairs = board.blanks_with_up_to(2);
    let mut pivots =
        board.blanks.iter().filter(|&cell| board.candidates(cell).len() == pivot_candidates);
    pivots.find_map(|pivot| {
        let own = board.candidates(pivot);
        let fits = |&cell: &Cell| (board.candidates(cell) & own).len() == pivot_candidates - 1;
        let pincers: CellSet<W> =
            (pairs & board.geometry.peers(pivot)).iter().filter(fits).collect();
        let mut choices = pincers
            .iter()
            .flat_map(|a| pincers.iter().filter(move |&b| a < b).map(move |b| [a, b]));
        choices.find_map(|pincers| {
            let [a, b] = pincers.map(|cell| board.candidates(cell));
            let digit =
                (a & b).only().filter(|&digit| own.without(digit) == (a | b).without(digit))?;
            let holders =
                [pivot].into_iter().chain(pincers).collect::<CellSet<W>>() & board.places(digit);
            let excluded = board.among(board.geometry.seeing_all(holders), DigitSet::of(digit));
            Step::removing(technique, excluded, || Argument::Wing { pivot, pincers, digit })
        })
    })
}

/// The WXYZ-wing for a `count` of three cells, and the VWXYZ-wing for four.
pub fn big<const W: usize>(board: &Board<W>, count: usize, budget: &Budget) -> Option<Step> {
    let (pairs, mut best) = (board.blanks_with_up_to(2), None);
    // For each pair and each of its digits, the cells with that digit that it does not see.
    let hidden_from = |cell: Cell, digit| board.places(digit) - board.geometry.peers(cell);
    let outsiders: Vec<_> = (pairs.iter())
        .filter_map(|cell| {
            let mut digits = board.candidates(cell).iter();
            Some((
                cell,
                board.candidates(cell),
                [digits.next()?, digits.next()?].map(|it| hidden_from(cell, it)),
            ))
        })
        .collect();
    let is_news = |unit: &&Unit<W>| board.changes.has_new_pair || board.changes.has_unit(unit.id);
    for unit in
        board.geometry.units.iter().filter(is_news).filter(|unit| board.blanks_in(unit) > count)
    {
        let masks = masks_of(board, unit);
        let ended: ControlFlow<()> =
            each_group(&masks[..board.size()], count, count + 1, &mut |positions, digits| {
                let (cells, digits) = (cells_at(unit, positions), DigitSet::from_bits(digits));
                for &(outsider, own, [first, second]) in &outsiders {
                    // Without short circuits, this is one branch that is seldom taken.
                    if own.is_within(digits) & !(first.meets(cells) & second.meets(cells))
                        && !unit.set.contains(outsider)
                        && let Some(step) = big_wing(board, unit.name, cells, digits, outsider)
                    {
                        step.keep_if_better(&mut best);
                    }
                }
                budget.spend(20 * W)?;
                Continue(())
            });
        ended.continue_value()?;
    }
    best
}

fn big_wing<const W: usize>(
    board: &Board<W>,
    unit: UnitName,
    cells: CellSet<W>,
    digits: DigitSet,
    outsider: Cell,
) -> Option<Step> {
    let own = board.candidates(outsider);
    let is_link =
        |&digit: &_| (cells & board.places(digit)).is_within(board.geometry.peers(outsider));
    let links: DigitSet = own.iter().filter(is_link).collect();
    let (link, is_double) = (links.lowest()?, links.has_several());
    let certain = if is_double { digits } else { own - links };
    let mut excluded = Vec::new();
    for digit in certain.iter() {
        let holders = (cells | CellSet::of(outsider)) & board.places(digit);
        let seeing = board.geometry.seeing_all(holders) & board.places(digit);
        excluded.extend(seeing.iter().map(|cell| Candidate { cell, digit }));
    }
    excluded.first()?;
    // A wing is hardest to see when its largest cell is neither a pair nor the whole set.
    let largest = cells.iter().map(|cell| board.candidates(cell).len()).max()?;
    let (technique, rating) = match cells.len() {
        3 => (Technique::WxyzWing, [55, 56, 55][largest - 2]),
        _ => (Technique::VwxyzWing, [63, 64, 63, 62][largest - 2]),
    };
    let argument = || Argument::BigWing {
        unit,
        cells: cells.iter().collect(),
        digits,
        outsider,
        link,
        is_double,
    };
    Some(Step::removing(technique, excluded, argument)?.rated(Rating(rating)))
}

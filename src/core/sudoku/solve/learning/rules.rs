//! Constraints as clauses.
//!
//! Pairs, cells that differ and sums are written out at the start. Any other propagator is taught by its mistakes:
//! when the solver offers a filling that breaks it, each of its cells is given as many further digits as it still
//! fails with, and one clause forbids all those fillings at once.
//!
//! ```text
//! between 4 and 6, the filling has     4 8 6
//! it fails with all of                 {1…8} {8 9} {1…8}       so an end is 9, or the middle is below 8
//! ```

use std::ops::ControlFlow::{self, Continue};

use super::formula::Formula;
use super::sums::Sums;
use crate::core::base::budget::Budget;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::{Candidates, Origin, Propagator};
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::shape::Shape;

/// A longer sum that only follows from the others is not worth its clauses.
const MAX_IMPLIED_TERMS: usize = 4;

/// Once the constraints' clauses take so much, the remaining propagators are taught too.
const MAX_WRITTEN_BYTES: usize = 32 << 20;

/// Gives the propagators that it has not written.
pub fn write<'a>(shape: &'a Shape, formula: &mut Formula) -> ControlFlow<(), Vec<&'a Propagator>> {
    let (mut sums, mut unwritten) = (Sums::default(), Vec::new());
    let most_bytes = formula.bytes() + MAX_WRITTEN_BYTES;
    for propagator in shape.meanings().iter().flatten() {
        if formula.bytes() > most_bytes || !write_one(propagator, &mut sums, formula) {
            unwritten.push(propagator);
        }
        formula.report()?;
    }
    for implied in shape.network().iter().flat_map(|network| &network.propagators) {
        if let (Propagator::Sum(sum), Origin::Units(_)) = implied
            && sum.terms.len() <= MAX_IMPLIED_TERMS
            && formula.bytes() <= most_bytes
        {
            sums.write(sum, formula);
            formula.report()?;
        }
    }
    Continue(unwritten)
}

/// False if it is of no kind that is written.
fn write_one(propagator: &Propagator, sums: &mut Sums, formula: &mut Formula) -> bool {
    let digits = DigitSet::up_to(formula.size).iter();
    match propagator {
        Propagator::Among(cell, allowed) => formula.some_of(formula.any_of(*cell, *allowed)),
        Propagator::Different(cells) if cells.len() <= formula.size => {
            digits.for_each(|digit| formula.at_most_one_of(&formula.places(cells, digit)));
        }
        &Propagator::Pair([first, second], ref partners) => {
            for digit in digits.clone() {
                let firsts = digits.clone().filter(|own| partners[own.index()].contains(digit));
                for (cell, other, fitting) in
                    [(first, second, partners[digit.index()]), (second, first, firsts.collect())]
                {
                    let clause = [formula.any_of(other, fitting), vec![!formula.is(cell, digit)]];
                    formula.some_of(clause.concat());
                }
            }
        }
        Propagator::Sum(sum) => return sums.write(sum, formula),
        _ => return false,
    }
    true
}

/// If `filling` breaks `propagator`, forbids it and others like it, and tells so.
pub fn teach(
    propagator: &Propagator,
    filling: &[Digit],
    formula: &mut Formula,
    budget: &Budget,
) -> ControlFlow<(), bool> {
    let (all, cells) = (DigitSet::up_to(formula.size), propagator.cells());
    let work = filling.len() / 8 + propagator.cost(formula.size);
    let fails = |board: &[DigitSet]| {
        budget.spend(work)?;
        let candidates = &mut Candidates { cells: &mut board.to_vec(), changed: &mut Vec::new() };
        Continue(propagator.narrow(candidates).is_err())
    };
    let mut board = vec![all; filling.len()];
    cells.iter().for_each(|cell| board[cell.index()] = DigitSet::of(filling[cell.index()]));
    if !fails(&board)? {
        return Continue(false);
    }
    // Whole cells first, since a clause without a cell is worth more than a wider one.
    for more in std::iter::once(all).chain(all.iter().map(DigitSet::of)) {
        for at in cells.iter().copied().map(Cell::index) {
            let own = board[at];
            board[at] |= more;
            if board[at] != own && !fails(&board)? {
                board[at] = own;
            }
        }
    }
    formula.forbid(cells.iter().map(|&cell| (cell, board[cell.index()])));
    Continue(true)
}

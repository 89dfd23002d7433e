//! Steps that follow from constraints.
//!
//! Each runs one [`Propagator`] of the solver once, so it is as sound as the solver is. The rungs
//! differ only in which propagators they look at, from those that a player checks at a glance to the
//! sums of several units. A step fills a cell if it leaves one of its own a single candidate.

use std::ops::ControlFlow::{self, Continue};

use super::board::Board;
use super::step::{Argument, Candidate, Step};
use super::technique::{Rating, Technique};
use crate::core::base::budget::Budget;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::{Candidates, Implied, Origin, Propagator, fitting_sets};
use crate::core::sudoku::digit::DigitSet;
use crate::core::sudoku::shape::Shape;
use crate::core::sudoku::solve;

/// Counting the ways to fill a cage stops here, since nobody would list more.
const MAX_SETS: usize = 30;

/// The blanks of a sum with their weights, and what they must add up to.
fn remainder<const W: usize>(
    board: &Board<W>,
    terms: &[(Cell, i32)],
    total: i32,
) -> (Vec<(Cell, i32)>, i32) {
    let value = |cell: Cell| board.digits[cell.index()].map_or(0, |digit| i32::from(digit.get()));
    let blanks = terms.iter().copied().filter(|&(cell, _)| board.blanks.contains(cell));
    (
        blanks.collect(),
        total - terms.iter().map(|&(cell, weight)| weight * value(cell)).sum::<i32>(),
    )
}

/// Which technique it would be to use `propagator` now, its rating, and its argument.
fn describe<const W: usize>(
    board: &Board<W>,
    shape: &Shape,
    (propagator, origin): &(Propagator, Origin),
) -> (Technique, Rating, Argument) {
    let plain = |technique: Technique, argument| (technique, technique.least_rating(), argument);
    match (propagator, origin) {
        (Propagator::Sum(sum), Origin::Units(Implied { units, .. })) => {
            let (terms, rest) = remainder(board, &sum.terms, sum.total);
            let rating = match (units.len(), terms.len()) {
                (1, 1) => 20,
                (1, _) => 24,
                (_, 1) => 30,
                _ => 40,
            };
            (
                Technique::RuleOf45,
                Rating(rating),
                Argument::UnitSum { units: units.clone(), terms, rest },
            )
        }
        (Propagator::Sum(sum), &Origin::Constraint(index))
            if shape.constraints()[index].name() == "cage" =>
        {
            let (terms, rest) = remainder(board, &sum.terms, sum.total);
            let blanks: Vec<Cell> = terms.iter().map(|(cell, _)| *cell).collect();
            let fits =
                |set: &DigitSet| blanks.iter().all(|&cell| board.candidates(cell).meets(*set));
            let sets = fitting_sets(blanks.len(), rest, board.union(blanks.iter().copied()));
            let sets: Vec<_> = sets.into_iter().flatten().filter(fits).take(MAX_SETS).collect();
            let technique = match (blanks.len(), sets.len()) {
                (1, _) => Technique::CageLastCell,
                (_, 1) => Technique::CageCombination,
                _ => Technique::CageCombinations,
            };
            plain(technique, Argument::Cage { index, blanks, rest, sets })
        }
        (_, &Origin::Constraint(index)) => {
            plain(Technique::Constraint, Argument::Constraint { index, cells: propagator.cells() })
        }
        (_, Origin::Units(_)) => unreachable!("units imply only sums"),
    }
}

/// The easiest step that one propagator gives.
pub fn easiest<const W: usize>(board: &Board<W>, shape: &Shape, budget: &Budget) -> Option<Step> {
    let (before, mut best) = (board.allowed(), None::<Step>);
    let (mut after, mut changed) = (before.clone(), Vec::new());
    for entry @ (propagator, origin) in &shape.network()?.propagators {
        // Implied sums come last, and none is easier than this.
        let least = Technique::RuleOf45.least_rating();
        if matches!(origin, Origin::Units(_))
            && best.as_ref().is_some_and(|best| best.rating <= least)
        {
            break;
        }
        budget.spend(propagator.cost(board.size())).continue_value()?;
        let outcome =
            propagator.narrow(&mut Candidates { cells: &mut after, changed: &mut changed });
        let mut own_blanks = match propagator {
            Propagator::Sum(sum) => &sum.terms[..],
            _ => &[],
        }
        .iter()
        .map(|(cell, _)| *cell)
        .filter(|&cell| board.blanks.contains(cell));
        // A sum's last blank is filled even if it had only one candidate already.
        let last_blank = own_blanks.next().filter(|_| own_blanks.next().is_none());
        if outcome.is_ok() && (last_blank.is_some() || !changed.is_empty()) {
            let (technique, rating, argument) = describe(board, shape, entry);
            if best.as_ref().is_none_or(|best| rating < best.rating) {
                changed.sort_unstable();
                changed.dedup();
                let own = propagator.cells();
                let mut narrowed =
                    last_blank.iter().chain(changed.iter().filter(|cell| own.contains(cell)));
                let place = narrowed
                    .find_map(|&cell| Some(Candidate { cell, digit: after[cell.index()].only()? }));
                let lost = |&cell: &Cell| {
                    (before[cell.index()] - after[cell.index()])
                        .iter()
                        .map(move |digit| Candidate { cell, digit })
                };
                let step = match place {
                    Some(place) => Some(Step::placing(technique, place, argument)),
                    None => Step::removing(technique, changed.iter().flat_map(lost), || argument),
                };
                best = step.map(|step| step.rated(rating)).or(best);
            }
        }
        changed.drain(..).for_each(|cell| after[cell.index()] = before[cell.index()]);
    }
    best
}

/// The candidate that leads to a contradiction by the fewest forced cells.
pub fn contradiction<const W: usize>(
    board: &Board<W>,
    shape: &Shape,
    budget: &Budget,
) -> ControlFlow<(), Option<Step>> {
    let assumptions = board.all().map(|Candidate { cell, digit }| (cell, digit));
    let Some(refuted) = solve::quickest_refutation(shape, board.allowed(), assumptions, budget)?
    else {
        return Continue(None);
    };
    let forced: Vec<_> =
        refuted.forced.iter().map(|&(cell, digit)| Candidate { cell, digit }).collect();
    let assumption = forced[0];
    Continue(Step::removing(Technique::Contradiction, [assumption], || Argument::Refutation {
        forced,
        failed: refuted.failed,
    }))
}

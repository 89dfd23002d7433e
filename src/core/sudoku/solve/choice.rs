//! Which solver takes a puzzle.

use std::ops::ControlFlow;

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::compact::CompactSolver;
use super::offer::{Offer, Purpose};
use super::packed::Packed;
use super::propagation::Solver;
use super::relief::{Relief, Turns};
use super::{bands, directed, general};
use crate::core::base::budget::{Budget, Flow, STOP};
use crate::core::base::random::Random;
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::shape::Shape;

/// Offers every solution. `cells` has the digits that each cell of `shape` may hold, at least one.
pub fn search(shape: &Shape, cells: &[DigitSet], budget: &Budget, offer: &mut Offer) -> Flow {
    search_for(Purpose::Listing, shape, cells, budget, offer)
}

pub fn search_for(
    purpose: Purpose,
    shape: &Shape,
    cells: &[DigitSet],
    budget: &Budget,
    offer: &mut Offer,
) -> Flow {
    if shape.is_classic() {
        ClassicSolver::fastest().search(cells, purpose, budget, offer)
    } else if shape.constraints().is_empty() {
        general::search(shape.peers(), cells.to_vec(), budget, offer)
    } else {
        search_in_turns(shape, cells, Turns::usual(shape.size()), budget, offer)
    }
}

/// [`search`] for a shape with constraints. Only the hardest puzzles last until the SAT solver's turn, so the tests
/// come in here with shorter ones.
pub fn search_in_turns(
    shape: &Shape,
    cells: &[DigitSet],
    turns: Turns,
    budget: &Budget,
    offer: &mut Offer,
) -> Flow {
    let relief = Relief::new(shape, cells, turns, budget);
    match shape.compact_rules(budget)? {
        Some(rules) => directed::search(CompactSolver::new(rules, cells), relief, budget, offer),
        None => directed::search(Solver::new(shape.peers(), cells.to_vec()), relief, budget, offer),
    }
}

/// [`search`] for a shape without constraints, with the SAT solver taking over after `patience` failures
/// in a row. Only huge grids get there by themselves, so the tests come in here.
pub fn search_with_patience(
    shape: &Shape,
    cells: &[DigitSet],
    patience: u64,
    budget: &Budget,
    offer: &mut Offer,
) -> Flow {
    general::search_by(shape.peers(), cells.to_vec(), budget, offer, patience, DigitSet::lowest)
}

/// Some solution, or `None` if there is none. `Break` if the budget ran out.
pub fn first_solution(
    shape: &Shape,
    cells: &[DigitSet],
    budget: &Budget,
) -> ControlFlow<(), Option<Vec<Digit>>> {
    budget.spend(cells.len())?;
    first_of(|offer| search(shape, cells, budget, offer))
}

/// A solution that is found by guessing at random.
pub fn random_solution(
    shape: &Shape,
    random: &mut Random,
    budget: &Budget,
) -> ControlFlow<(), Option<Vec<Digit>>> {
    let cells = vec![DigitSet::up_to(shape.size()); shape.size().pow(2)];
    let pick = |digits: DigitSet| digits.iter().nth(random.below(digits.len()));
    first_of(|offer| {
        general::search_by(
            shape.peers(),
            cells,
            budget,
            offer,
            general::MAX_FRUITLESS_FAILURES,
            pick,
        )
    })
}

fn first_of(search: impl FnOnce(&mut Offer) -> Flow) -> ControlFlow<(), Option<Vec<Digit>>> {
    let mut first = None;
    let ended = search(&mut |digits| {
        first = Some(digits());
        STOP
    });
    if first.is_none() {
        ended?;
    }
    ControlFlow::Continue(first)
}

/// A way to solve the classic 9×9. The band solver's builds find solutions in the same order.
#[derive(Clone, Copy, Debug)]
pub enum ClassicSolver {
    General,
    /// The band solver with 128-bit vectors, which every processor of the target has.
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Present),
}

impl ClassicSolver {
    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(present) = avx2::Present::detect() {
            return Self::Avx2(present);
        }
        Self::Portable
    }

    /// `cells` has 81 sets.
    pub fn search(
        self,
        cells: &[DigitSet],
        purpose: Purpose,
        budget: &Budget,
        offer: &mut Offer,
    ) -> Flow {
        match self {
            Self::General => {
                general::search(Shape::classic().peers(), cells.to_vec(), budget, offer)
            }
            Self::Portable => bands::search::<Packed>(cells, purpose, budget, offer),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(present) => present.search(cells, purpose, budget, offer),
        }
    }
}

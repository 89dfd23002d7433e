//! The pieces from which the types of constraint are put together.

use std::sync::Arc;

use super::fact::Fact;
use super::kind::{ConstraintFault, Scope};
use super::propagator::Propagator;
use super::sum::Sum;
use crate::core::base::order::distinct;
use crate::core::base::position::Position;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::units::UnitKind;

/// Rows down and columns across.
pub type Moves = &'static [(usize, isize)];

pub const SIDES: Moves = &[(0, 1), (1, 0)];

/// Whether a value of one cell goes with a value of another.
pub type Relation<'r> = &'r dyn Fn(i64, i64) -> bool;

/// For a type whose fields say all.
pub fn no_further_check(_: &Scope) -> Result<(), ConstraintFault> {
    Ok(())
}

pub fn needs_boxes(scope: &Scope) -> Result<(), ConstraintFault> {
    scope.boxes().next().map(drop).ok_or(ConstraintFault::NeedsBoxes)
}

/// One fact for each propagator of the meaning.
pub fn each_propagator(scope: &Scope) -> Vec<Fact> {
    let fact = |propagator: Propagator| match &propagator {
        // With as many cells as values, each value is in one of them.
        Propagator::Different(cells) if cells.len() == scope.size => {
            Some(Fact::of("full", 0, propagator))
        }
        Propagator::Different(_) => None,
        _ => Some(Fact::of("plain", scope.number(), propagator)),
    };
    (scope.constraint.kind.meaning)(scope).into_iter().filter_map(fact).collect()
}

/// The same, and for a meaning that relates each cell of a line to the next, one for any three in a row.
pub fn pairs_and_threes(scope: &Scope) -> Vec<Fact> {
    let pairs = (scope.constraint.kind.meaning)(scope);
    let three = |(cells, pairs): (&[Cell], &[Propagator])| {
        Fact::joint("three", scope.number(), cells, pairs.to_vec())
    };
    let threes = scope.cells.windows(3).zip(pairs.windows(2)).map(three);
    each_propagator(scope).into_iter().chain(threes).collect()
}

/// That the `added` cells, less the `taken` ones, come to `total`.
pub fn balance(added: &[Cell], taken: &[Cell], total: i64) -> Propagator {
    let terms = added.iter().map(|&cell| (cell, 1)).chain(taken.iter().map(|&cell| (cell, -1)));
    Propagator::Sum(Sum::new(terms, total))
}

/// That all these groups of cells have one sum. Equal bounds pass along a row of them, so where there are
/// many, only near ones are compared.
pub fn equal_sums(groups: &[&[Cell]]) -> Vec<Propagator> {
    let with_next =
        |at: usize| groups[at + 1..].iter().take(5).map(move |later| balance(groups[at], later, 0));
    (0..groups.len()).flat_map(with_next).collect()
}

impl Scope<'_> {
    /// With its default. 0 for a constraint that has none.
    pub fn number(&self) -> i64 {
        self.constraint.number_at(self.size).unwrap_or(0)
    }

    pub fn cells_at(&self, positions: &[Position]) -> Vec<Cell> {
        positions.iter().map(|&position| Cell::at(position, self.size)).collect()
    }

    /// Its cells, without those that the line comes back to.
    pub fn each_once(&self) -> Vec<Cell> {
        distinct(self.cells.iter().copied())
    }

    pub fn boxes(&self) -> impl Iterator<Item = &[Cell]> {
        self.units.iter().filter(|unit| unit.kind == UnitKind::Box).map(|unit| unit.cells)
    }

    /// The row or column of an outside clue, from the end at which the clue stands.
    pub fn line(&self) -> Vec<Cell> {
        let line = self.constraint.line.expect("its kind has a line");
        let unit =
            self.units.iter().find(|unit| (unit.kind, unit.index) == (line.kind, line.index));
        let mut cells = unit.expect("the line is on the grid").cells.to_vec();
        if self.constraint.flag {
            cells.reverse();
        }
        cells
    }

    pub fn digits(&self, is_allowed: impl Fn(i64) -> bool) -> DigitSet {
        DigitSet::up_to(self.size).iter().filter(|digit| is_allowed(digit.get().into())).collect()
    }

    /// That each of its cells has a value that `is_allowed`.
    pub fn each_among(&self, is_allowed: impl Fn(i64) -> bool) -> Vec<Propagator> {
        let digits = self.digits(is_allowed);
        self.cells.iter().map(|&cell| Propagator::Among(cell, digits)).collect()
    }

    pub fn related(
        &self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        holds: Relation,
    ) -> Vec<Propagator> {
        let partners = |first: Digit| self.digits(|second| holds(first.get().into(), second));
        let table: Arc<[DigitSet]> = DigitSet::up_to(self.size).iter().map(partners).collect();
        pairs.into_iter().map(|pair| Propagator::Pair(pair, table.clone())).collect()
    }

    /// Relates each cell of the line to the one so many `steps` further on.
    pub fn along(&self, steps: usize, holds: Relation) -> Vec<Propagator> {
        self.related(self.cells.windows(steps + 1).map(|run| [run[0], run[steps]]), holds)
    }

    /// Every two cells that one of `moves` leads between, the earlier one first.
    pub fn pairs_apart(&self, moves: Moves) -> impl Iterator<Item = [Cell; 2]> + use<> {
        let size = self.size;
        Cell::all(size).flat_map(move |from| {
            moves.iter().filter_map(move |&(down, across)| {
                let (row, col) =
                    (from.index() / size + down, (from.index() % size).checked_add_signed(across)?);
                (row < size && col < size).then(|| [from, Cell::new(row * size + col)])
            })
        })
    }
}

//! The generator: it chooses the regions, and hands over to the search for givens, cages or clues.

use std::ops::ControlFlow::{self, Break, Continue};

use super::fill::{self, Fillings};
use super::goal::{Found, Goal};
use super::impossible::{self, Impossible};
use super::killer::KillerSearch;
use super::search::GivensSearch;
use super::target::{Style, Target};
use super::variant::VariantSearch;
use crate::core::base::budget::Budget;
use crate::core::base::random::Random;
use crate::core::sudoku::constraint::Constraint;
use crate::core::sudoku::deduce::Rating;
use crate::core::sudoku::digit::Digit;
use crate::core::sudoku::grid::Grid;
use crate::core::sudoku::shape::Shape;
use crate::core::sudoku::units::{Boxes, Regions};

/// A jigsaw gets new regions after so many tries, since some allow no hard puzzle.
const TRIES_PER_JIGSAW: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub grid: Grid,
    pub solution: Vec<Digit>,
    pub rating: Rating,
    pub effort: u32,
    /// Where the generator has drawn them.
    pub regions: Option<Regions>,
    /// Those of the shape, and then the cages or clues that were made.
    pub constraints: Vec<Constraint>,
}

/// A target that is not known to be impossible.
pub struct Generator<'a> {
    shape: &'a Shape,
    goal: Goal,
    style: Style,
}

impl<'a> Generator<'a> {
    pub fn new(shape: &'a Shape, target: Target, style: Style) -> Result<Self, Impossible> {
        impossible::check(shape, &target, &style)?;
        Ok(Self { shape, goal: Goal::new(shape, &target, &style), style })
    }

    /// `Break` if the budget ran out.
    pub fn generate(
        &self,
        random: &mut Random,
        budget: &Budget,
    ) -> ControlFlow<(), Result<Generated, Impossible>> {
        let (size, diagonals) = (self.shape.size(), self.shape.has_diagonals());
        if !self.style.is_jigsaw {
            self.shape.prepare(budget)?;
            let fillings = Fillings { shape: self.shape, known: None };
            let found = self.search(fillings, 0..usize::MAX, random, budget)?;
            return Continue(
                found.map(|found| generated(found, None)).ok_or(Impossible::Unfillable),
            );
        }
        for first in (0..).step_by(TRIES_PER_JIGSAW) {
            let (regions, solution) = fill::jigsaw(size, diagonals, random, budget)?;
            let shape = Shape::new(size, &Boxes::Jigsaw(regions.clone()), diagonals)
                .expect("the regions are of this size");
            let fillings = Fillings { shape: &shape, known: Some(&solution) };
            if let Some(found) =
                self.search(fillings, first..first + TRIES_PER_JIGSAW, random, budget)?
            {
                return Continue(Ok(generated(found, Some(regions))));
            }
        }
        Break(())
    }

    /// `None` if the `tries` are used up, or the shape has no filling.
    fn search(
        &self,
        fillings: Fillings,
        tries: std::ops::Range<usize>,
        random: &mut Random,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Found>> {
        let (goal, Style { cages, symmetry, clues, .. }) = (&self.goal, &self.style);
        match cages.clone() {
            Some(lengths) => {
                KillerSearch { fillings, goal, lengths, symmetry: *symmetry, budget }.run(random)
            }
            None if !clues.is_empty() => {
                VariantSearch { fillings, goal, clues, budget }.run(random)
            }
            None => GivensSearch { fillings, style: &self.style, budget }.run(goal, tries, random),
        }
    }
}

fn generated(
    Found { grid, solution, constraints, rating, effort }: Found,
    regions: Option<Regions>,
) -> Generated {
    Generated { grid, solution, rating, effort, regions, constraints }
}

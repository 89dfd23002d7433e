//! Inventing clues for one filling after another, until they meet the goal.

use std::ops::ControlFlow::{self, Continue};

use super::fill::Fillings;
use super::goal::{Found, Goal};
use crate::core::base::budget::Budget;
use crate::core::base::random::Random;
use crate::core::sudoku::invent::{ClueType, Invented, Setter};
use crate::core::sudoku::puzzle::Puzzle;

pub struct VariantSearch<'a> {
    pub fillings: Fillings<'a>,
    pub goal: &'a Goal,
    pub clues: &'a [ClueType],
    pub budget: &'a Budget,
}

impl VariantSearch<'_> {
    /// `None` if the shape has no filling, or if its one known filling has failed.
    pub fn run(&self, random: &mut Random) -> ControlFlow<(), Option<Found>> {
        let Self { fillings, goal, clues, budget } = *self;
        let (ceiling, least_givens) = (goal.sound_ceiling(), *goal.givens.start());
        // A rule that there are no other markers of a type says nothing of the filling, if those are still to be drawn.
        let (shape, mut binding) = (fillings.shape, fillings.shape.constraints().to_vec());
        for rule in &mut binding {
            rule.markers[0].retain(|name| clues.iter().all(|own| own.kind().name != *name));
        }
        let is_looser = binding != shape.constraints();
        let looser = if is_looser { shape.with_constraints(binding, budget)?.ok() } else { None };
        let fillings = Fillings { shape: looser.as_ref().unwrap_or(shape), ..fillings };
        while let Some(solution) = fillings.draw(random, budget)? {
            let setter = Setter { shape, solution: &solution, ceiling, least_givens, budget };
            if let Some(Invented { grid, shape }) = setter.invent(clues, random)? {
                let puzzle = Puzzle::new(grid.clone(), &shape).expect("the grid has this size");
                let way = puzzle.way_up_to(&solution, ceiling, budget, &mut |_, _| {});
                let has_givens = goal.givens.contains(&(solution.len() - grid.blanks()));
                let effort = (way.grade.is_complete && has_givens && goal.has_steps(&way))
                    .then(|| puzzle.effort(&solution, &way.hard_steps, budget));
                if let Some(effort) = effort.filter(|&effort| goal.effort.contains(effort)) {
                    let (constraints, rating) = (shape.constraints().to_vec(), way.grade.level);
                    return Continue(Some(Found { grid, solution, constraints, rating, effort }));
                }
            }
            if fillings.known.is_some() {
                break;
            }
        }
        Continue(None)
    }
}

//! A grid, with a shape that fits it.

use super::digit::{Digit, DigitSet};
use super::grid::Grid;
use super::judge::{self, Violation};
use super::shape::Shape;
use super::solve::{self, Offer, Purpose};
use super::units::ShapeFault;
use crate::core::base::budget::{Budget, GO_ON};
use crate::core::base::collector::{Collector, Keep, Quota, Tally, Verdict};

/// A sudoku that can be judged and solved. Its grid may well break the rules.
///
/// ```
/// use loshu::core::base::budget::Budget;
/// use loshu::core::base::collector::{Quota, Verdict};
/// use loshu::core::sudoku::{Boxes, Grid, Puzzle, Shape};
///
/// let grid = Grid::new(vec![1, 0, 0, 4, 0, 4, 0, 0, 2, 0, 0, 3, 0, 0, 2, 0]).unwrap();
/// let shape = Shape::new(4, &Boxes::Usual, false).unwrap();
/// let puzzle = Puzzle::new(grid, &shape).unwrap();
/// assert_eq!(puzzle.violations(&Budget::endless()).count(), 0);
///
/// let mut first_row = Vec::new();
/// let tally = puzzle.solve(Quota::up_to(1), &Budget::endless(), &mut |digits| {
///     first_row.extend(digits[..4].iter().map(|digit| digit.get()));
///     true
/// });
/// assert_eq!((tally.verdict, first_row), (Verdict::Unique, vec![1, 2, 3, 4]));
/// ```
#[derive(Clone)]
pub struct Puzzle<'a> {
    grid: Grid,
    shape: &'a Shape,
}

impl<'a> Puzzle<'a> {
    #[inline]
    pub fn new(grid: Grid, shape: &'a Shape) -> Result<Self, ShapeFault> {
        if grid.size() != shape.size() {
            return Err(ShapeFault::Size(grid.size()));
        }
        Ok(Self { grid, shape })
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn shape(&self) -> &'a Shape {
        self.shape
    }

    /// Every digit that repeats in a unit, then every number out of range, then every broken constraint.
    /// If the budget ends essential work, the list ends early.
    pub fn violations(&self, budget: &Budget) -> impl Iterator<Item = Violation> {
        judge::violations(&self.grid, self.shape, budget)
    }

    /// Every digit of `givens`, a grid of the same size, that this one has changed or erased.
    pub fn altered(&self, givens: &Grid) -> impl Iterator<Item = Violation> {
        judge::altered_givens(&self.grid, givens)
    }

    /// The verdict, with the first solution found.
    pub fn verdict(&self, budget: &Budget) -> (Verdict, Option<Vec<Digit>>) {
        let mut first = None;
        let tally =
            self.solve(Quota::up_to(1), budget, &mut |digits| first.replace(digits).is_none());
        (tally.verdict, first)
    }

    /// For each cell, the digits that it has in some solution. `None` if the budget ran out.
    pub fn true_candidates(&self, budget: &Budget) -> Option<Vec<DigitSet>> {
        if !self.grid.out_of_range().is_empty() {
            return Some(vec![DigitSet::EMPTY; self.grid.digits().len()]);
        }
        budget.spend(0).continue_value()?;
        self.shape.prepare_search(budget).continue_value()?;
        solve::true_candidates(self.shape, self.grid.allowed(), budget).continue_value()
    }

    /// Hands solutions to `keep`, each as its digits in reading order.
    #[inline]
    pub fn solve(&self, quota: Quota, budget: &Budget, keep: &mut Keep<Vec<Digit>>) -> Tally {
        let purpose = if quota.limit == 0 { Purpose::Counting } else { Purpose::Listing };
        let mut collector = Collector::new(quota, keep);
        let search = |offer: &mut Offer| {
            budget.spend(self.grid.digits().len())?;
            if !self.grid.out_of_range().is_empty() {
                return GO_ON;
            }
            self.shape.prepare_search(budget)?;
            solve::search_for(purpose, self.shape, &self.grid.allowed(), budget, offer)
        };
        let ended = search(&mut |digits| collector.offer(digits));
        collector.finish(ended)
    }
}

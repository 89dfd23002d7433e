//! A checked grid, with what is to count as magic in it.

use std::ops::RangeInclusive;

use super::count::{Count, count};
use super::definition::{Definition, Numbers};
use super::grid::{Grid, with_cells};
use crate::core::base::budget::Budget;

/// A rectangle of integers, in which magic squares can be counted.
///
/// ```
/// use loshu::core::base::budget::Budget;
/// use loshu::core::magic::{Cells, Definition, Grid, Puzzle};
///
/// let cells = Cells::from(&[4, 3, 8, 4, 9, 5, 1, 9, 2, 7, 6, 2][..]);
/// let puzzle = Puzzle::new(Grid::new(cells, 4).unwrap(), Definition::default());
/// let count = puzzle.count(3..=3, 10, &Budget::endless());
/// assert_eq!((count.total(), count.squares[0].col), (1, 0));
/// ```
pub struct Puzzle {
    grid: Grid,
    definition: Definition,
}

impl Puzzle {
    pub fn new(grid: Grid, definition: Definition) -> Self {
        Self { grid, definition }
    }

    /// Counts the squares of these `orders`, and locates the first `most` of them.
    pub fn count(&self, orders: RangeInclusive<usize>, most: usize, budget: &Budget) -> Count {
        self.count_under(self.definition, orders, most, budget)
    }

    /// For a grid with no normal square: the mildest other [`Numbers`] that finds one.
    pub fn numbers_that_find(
        &self,
        orders: RangeInclusive<usize>,
        budget: &Budget,
    ) -> Option<Numbers> {
        let finds = |numbers| {
            let definition = Definition { numbers, ..self.definition };
            self.count_under(definition, orders.clone(), 0, budget).total() > 0
        };
        // Most grids have none of any kind, and one look shows that.
        finds(Numbers::Any)
            .then(|| if finds(Numbers::Distinct) { Numbers::Distinct } else { Numbers::Any })
    }

    fn count_under(
        &self,
        definition: Definition,
        orders: RangeInclusive<usize>,
        most: usize,
        budget: &Budget,
    ) -> Count {
        let (cols, orders) = (self.grid.cols(), *orders.start().max(&1)..=*orders.end());
        with_cells!(self.grid.cells(), cells => count(cells, cols, orders, definition, most, budget))
    }
}

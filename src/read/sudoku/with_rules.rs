//! What reading a sudoku gives.

use crate::core::sudoku::{Boxes, Constraint, Grid};

pub struct Sudoku {
    pub grid: Grid,
    /// Only a link carries its own rules.
    pub rules: Option<Box<LinkedRules>>,
}

#[derive(Clone, PartialEq)]
pub struct LinkedRules {
    pub size: usize,
    pub boxes: Boxes,
    pub diagonals: bool,
    pub constraints: Vec<Constraint>,
    /// The keys of free drawings, which may stand for rules that only the puzzle's text states.
    pub ignored: Vec<&'static str>,
}

impl From<Grid> for Sudoku {
    fn from(grid: Grid) -> Self {
        Self { grid, rules: None }
    }
}

//! What reading a sudoku gives.

use super::rule_words::NamedRule;
use crate::core::sudoku::{Boxes, Constraint, Grid};

pub struct Sudoku {
    /// Of a link, only the givens.
    pub grid: Grid,
    pub link: Option<Box<Link>>,
}

/// What a link has beside its givens.
pub struct Link {
    pub rules: LinkedRules,
    /// The givens with the player's entries, if there are any.
    pub progress: Option<Grid>,
}

#[derive(Clone, PartialEq)]
pub struct LinkedRules {
    pub size: usize,
    pub boxes: Boxes,
    /// Whether both main diagonals hold each value once.
    pub diagonals: bool,
    /// Whether just one does. It is among the constraints.
    pub has_one_diagonal: bool,
    pub constraints: Vec<Constraint>,
    /// The keys of its free drawings, and `colours`. They may stand for rules.
    pub pictures: Vec<&'static str>,
    /// The rules that its text names, whether or not its fields have them.
    pub named: Vec<&'static NamedRule>,
}

impl From<Grid> for Sudoku {
    fn from(grid: Grid) -> Self {
        Self { grid, link: None }
    }
}

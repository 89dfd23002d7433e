//! What reading a sudoku gives.

use super::named_rules::NAMED_RULES;
use crate::core::base::budget::Budget;
use crate::core::base::order::distinct;
use crate::core::sudoku::{Boxes, Constraint, Grid};
use crate::read::decoration::cell_name;
use crate::read::prose::has_further_rule;
use crate::read::rule_words::{NamedRule, Vocabulary, WORK_PER_BYTE, named_in};

pub struct Sudoku {
    /// Of a link, only the givens.
    pub grid: Grid,
    pub carried: Option<Box<Carried>>,
}

/// What a link or a killer's text has beside its givens.
pub struct Carried {
    pub rules: CarriedRules,
    /// The givens with the player's entries, if there are any.
    pub progress: Option<Grid>,
}

#[derive(Clone, Default, PartialEq)]
pub struct CarriedRules {
    pub size: usize,
    /// Only a link has its own.
    pub boxes: Option<Boxes>,
    /// Whether both main diagonals hold each value once.
    pub diagonals: bool,
    /// Whether just one does. It is among the constraints.
    pub has_one_diagonal: bool,
    pub constraints: Vec<Constraint>,
    /// The keys of its free drawings, and `colours`. They may stand for rules.
    pub pictures: Vec<&'static str>,
    /// The rules that its text names, whether or not its fields have them.
    pub named: Vec<&'static NamedRule>,
    /// Whether its text has a sentence that is shaped like a rule, or names a cell.
    pub states_rule: bool,
}

impl CarriedRules {
    /// With what a link's `text` says. `None` if the budget ended the work.
    pub fn with_text(self, text: &str, budget: &Budget) -> Option<Self> {
        budget.spend_essential(3 * WORK_PER_BYTE * text.len()).continue_value()?;
        let in_force = Vocabulary::new(&NAMED_RULES, distinct(self.names()));
        let states_rule = has_further_rule(text, &in_force) || cell_name(text).is_some();
        let named = named_in(text, &NAMED_RULES);
        Some(Self { named, states_rule, ..self })
    }

    /// What a vocabulary calls them.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        let diagonal = (self.diagonals || self.has_one_diagonal).then_some("diagonal");
        let jigsaw = matches!(self.boxes, Some(Boxes::Jigsaw(_))).then_some("jigsaw");
        self.constraints.iter().map(Constraint::name).chain(diagonal).chain(jigsaw)
    }
}

impl Sudoku {
    /// The `rules` take on the size of the grid.
    pub fn with_rules(grid: Grid, rules: CarriedRules) -> Self {
        let rules = CarriedRules { size: grid.size(), ..rules };
        Self { grid, carried: Some(Box::new(Carried { rules, progress: None })) }
    }
}

impl From<Grid> for Sudoku {
    fn from(grid: Grid) -> Self {
        Self { grid, carried: None }
    }
}

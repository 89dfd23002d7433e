//! What kind of board is wanted, and the targets that cannot be met.

use serde::Serialize;

use super::triples::Triples;
use crate::core::base::difficulty::Difficulty;
use crate::core::equation::formula::{Evaluation, StepRules};
use crate::core::equation::operator::Operator;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Layout {
    /// So many equations `a ∘ b = c`.
    Crossword(usize),
    /// So many numbers to a side, with a result after each row and column.
    Full(usize),
}

#[derive(Clone, Debug, Serialize)]
pub struct Target {
    pub layout: Layout,
    pub operators: Vec<Operator>,
    /// `min` is not above `max`, and both are within the bound on givens.
    pub min: i64,
    pub max: i64,
    pub is_distinct: bool,
    pub evaluation: Evaluation,
    pub steps: StepRules,
    /// Whether the player gets the blanks' values as tiles.
    pub has_bank: bool,
    pub difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Impossible {
    TooFewNumbers {
        needed: usize,
        available: usize,
    },
    /// The numbers and operators make only so many different equations.
    TooFewEquations {
        needed: usize,
        available: usize,
    },
    /// It takes two lines to cross.
    OneLineIsNotHard,
    /// With one value to choose from, every blank is easy.
    OneValueIsEasy,
}

impl Target {
    pub(super) fn triples(&self) -> Triples {
        Triples {
            min: self.min,
            max: self.max,
            is_distinct: self.is_distinct,
            may_be_negative: self.steps.negative,
        }
    }

    /// Leaves out the operators that make no equation of a crossword.
    pub(super) fn checked(mut self) -> Result<Self, Impossible> {
        // A number of a crossword stands in two equations at most.
        let needed = match self.layout {
            Layout::Crossword(equations) => (3 * equations).div_ceil(2).max(3),
            Layout::Full(size) => size * size,
        };
        let available = (self.max - self.min + 1) as usize;
        if self.is_distinct && available < needed {
            return Err(Impossible::TooFewNumbers { needed, available });
        } else if available == 1 && self.difficulty > Difficulty::Easy {
            return Err(Impossible::OneValueIsEasy);
        }
        let Layout::Crossword(needed) = self.layout else { return Ok(self) };
        let (triples, mut available) = (self.triples(), 0);
        self.operators.retain(|&operator| {
            let own = triples.count_up_to(operator, needed);
            available += own;
            own > 0
        });
        match needed {
            _ if available < needed => Err(Impossible::TooFewEquations { needed, available }),
            1 if self.difficulty > Difficulty::Medium => Err(Impossible::OneLineIsNotHard),
            _ => Ok(self),
        }
    }
}

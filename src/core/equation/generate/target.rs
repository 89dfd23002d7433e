//! What kind of board is wanted.

use serde::Serialize;

use super::frame::Frame;
use crate::core::base::difficulty::Difficulty;
use crate::core::base::number::Exact;
use crate::core::equation::decimal::decimal;
use crate::core::equation::formula::{Evaluation, StepRules};
use crate::core::equation::operator::Operator;
use crate::core::equation::token::Token;
use crate::core::play::EffortBand;

/// A times table goes up to so many times.
pub const LAST_IN_TABLE: i64 = 12;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Layout {
    /// So many equations `a ∘ b = c`. If there are `tables`, each product and quotient is from one of them.
    Crossword { equations: usize, frame: Frame, tables: Vec<i64> },
    /// So many numbers to a side, with a result after each row and column.
    Full { size: usize, max_result: i64 },
}

/// What every number is a multiple of: a fraction above zero, in lowest terms. Generators count in such
/// steps, so that all their numbers are integers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Spacing {
    pub above: i64,
    pub below: i64,
    /// Whether fractions are written as decimals.
    pub is_decimal: bool,
}

impl Spacing {
    pub const ONE: Self = Self { above: 1, below: 1, is_decimal: false };

    /// So many `steps`.
    pub fn number(self, steps: i64) -> Exact {
        Exact::ratio(i128::from(steps) * i128::from(self.above), self.below.into())
    }

    pub(super) fn divides(self, number: &Exact) -> bool {
        number.over(&self.number(1)).is_some_and(|steps| steps.is_integer())
    }

    pub(super) fn token(self, number: Exact) -> Token {
        let text = if self.is_decimal { decimal(&number) } else { None };
        Token::Given(number, text.map(Into::into))
    }

    /// The most steps that are not above `bound`.
    pub fn steps_up_to(self, bound: i64) -> i64 {
        (bound * self.below).div_euclid(self.above)
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Target {
    pub layout: Layout,
    pub operators: Vec<Operator>,
    pub spacing: Spacing,
    /// Counted in steps of the spacing. They and their values are within the bound on givens.
    pub min: i64,
    pub max: i64,
    pub is_distinct: bool,
    pub evaluation: Evaluation,
    pub steps: StepRules,
    /// Whether the player gets the blanks' values as tiles. `None` leaves it to the difficulty.
    pub bank: Option<bool>,
    /// `None` if any will do.
    pub difficulty: Option<Difficulty>,
    pub effort: EffortBand,
    pub min_blanks: usize,
    /// `None` for as many as the difficulty allows.
    pub max_blanks: Option<usize>,
}

impl Target {
    /// Whether its products and quotients come from some times tables.
    pub fn has_tables(&self) -> bool {
        matches!(&self.layout, Layout::Crossword { tables, .. } if !tables.is_empty())
    }

    pub fn has_bank(&self, difficulty: Difficulty) -> bool {
        let is_crossword = matches!(self.layout, Layout::Crossword { .. });
        // No rule says that numbers are multiples of a step, so only a bank keeps the others out.
        let needs_bank = is_crossword || self.spacing != Spacing::ONE;
        self.bank.unwrap_or(needs_bank && difficulty > Difficulty::Easy)
    }

    /// The nearest integers at or around the least and the greatest number.
    pub fn bounds(&self) -> (i64, i64) {
        let floor = |steps: i64| (steps * self.spacing.above).div_euclid(self.spacing.below);
        (floor(self.min), -floor(-self.max))
    }
}

//! Adding and subtracting lines: a sum of true equations is true.

use std::ops::ControlFlow::{self, Continue};

use super::deducer::Deducer;
use super::step::{Reason, Step};
use super::technique::Technique;
use crate::core::base::budget::Budget;
use crate::core::base::number::Exact;
use crate::core::equation::formula::Formula;
use crate::core::equation::linear::{self, Equation};
use crate::core::equation::token::Value;

impl Deducer<'_> {
    /// Of the sums that leave one blank, that of the fewest lines.
    pub(super) fn combination(&self, budget: &Budget) -> ControlFlow<(), Option<Step>> {
        let equation = |index: usize| {
            let line = &self.board.lines()[index];
            let sides: [_; 2] = Vec::from_iter(line.sides()).try_into().ok()?;
            line.blank_operators().all(|it| self.known[it].is_some()).then_some(())?;
            let formula = Formula::new(self.board, line, sides, self.rules.evaluation, &self.known);
            Equation::of(&formula, index)
        };
        let reduced = linear::eliminate(self.open_lines().filter_map(equation), budget)?;
        let simplest =
            reduced.into_iter().filter(|it| it.blanks.len() == 1).min_by_key(|it| it.recipe.len());
        Continue(simplest.and_then(|equation| self.sum(equation)))
    }

    fn sum(&self, equation: Equation) -> Option<Step> {
        let (&blank, factor) = equation.blanks.first_key_value()?;
        let total = Exact::ZERO.minus(&equation.constant);
        let value = Value::Number(total.over(factor)?);
        // Scaled so that the lines are taken whole numbers of times, and the blank comes out positive.
        let mut scale = Exact::from(if factor.is_negative() { -1 } else { 1 });
        for times in equation.recipe.values() {
            scale = scale.times(&times.times(&scale).to_fraction().map_or(1, |it| it.1).into());
        }
        let recipe = equation.recipe.iter().map(|(&line, times)| (line, times.times(&scale)));
        let reason = Reason::Combine {
            recipe: recipe.collect(),
            factor: factor.times(&scale),
            total: total.times(&scale),
        };
        let is_allowed = self.rules.allow(blank, &value);
        is_allowed.then(|| self.step(Technique::Combine, reason, &[]).placing(blank, value))
    }
}

//! Lines that are linear, added and subtracted in exact fractions.
//!
//! This is Gauss–Jordan elimination. Each equation remembers how it was made, so that a player can be
//! told: `a + b = 10` plus `a − b = 4` is `2a = 14`.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::formula::{Formula, Operand};
use super::operator::Operator;
use crate::core::base::budget::{Budget, Flow};
use crate::core::base::number::Exact;

/// Elimination takes memory by the square of this, so further lines are left out.
const MAX_EQUATIONS: usize = 128;

/// A factor for each of some things. None is zero.
pub type Factors = BTreeMap<usize, Exact>;

/// Says that the blanks, each times its factor, and the constant add up to zero.
#[derive(Clone)]
pub struct Equation {
    pub blanks: Factors,
    pub constant: Exact,
    /// How many times each of the original equations is in it.
    pub recipe: Factors,
}

impl Equation {
    /// The left side less the right, with the `name` that recipes are to use. `None` unless it is linear.
    pub fn of(formula: &Formula, name: usize) -> Option<Self> {
        let zero =
            || Self { blanks: Factors::new(), constant: Exact::ZERO, recipe: Factors::new() };
        let operand = |operand: &Operand| match operand {
            Operand::Given(given) => Self { constant: given.clone(), ..zero() },
            Operand::Blank(blank) => Self { blanks: [(*blank, 1.into())].into(), ..zero() },
        };
        let mut slots: Vec<Self> = formula.operands.iter().map(operand).collect();
        for step in &formula.steps {
            let [left, right] =
                [step.left, step.right].map(|slot| std::mem::replace(&mut slots[slot], zero()));
            let (mut result, other, times) = match step.operator {
                Operator::Add => (left, right, 1.into()),
                Operator::Subtract => (left, right, (-1).into()),
                Operator::Multiply if left.blanks.is_empty() => (zero(), right, left.constant),
                _ if !right.blanks.is_empty() => return None,
                Operator::Multiply => (zero(), left, right.constant),
                Operator::Divide => (zero(), left, Exact::from(1).over(&right.constant)?),
            };
            result.add(&other, &times);
            slots.push(result);
        }
        let mut equation =
            Self { recipe: [(name, 1.into())].into(), ..slots[formula.sides[0]].clone() };
        equation.add(&slots[formula.sides[1]], &(-1).into());
        Some(equation)
    }

    /// Adds `other` so many `times`, and gives the work that this took.
    fn add(&mut self, other: &Self, times: &Exact) -> usize {
        self.constant = self.constant.plus(&other.constant.times(times));
        let mut work = self.constant.cost();
        for (own, others) in [(&mut self.blanks, &other.blanks), (&mut self.recipe, &other.recipe)]
        {
            for (&key, factor) in others {
                let sum = own.get(&key).unwrap_or(&Exact::ZERO).plus(&factor.times(times));
                work += 5 * sum.cost();
                if sum.is_zero() {
                    own.remove(&key)
                } else {
                    own.insert(key, sum)
                };
            }
        }
        work
    }

    pub fn is_contradiction(&self) -> bool {
        self.blanks.is_empty() && !self.constant.is_zero()
    }
}

/// The same equations, combined so that each has a blank that no other has. If they determine a
/// blank, one of them then has only that. If they cannot all hold, one is a contradiction.
pub fn eliminate(
    equations: impl Iterator<Item = Equation>,
    budget: &Budget,
) -> ControlFlow<(), Vec<Equation>> {
    let mut reduced: Vec<Equation> = Vec::new();
    for mut equation in equations.take(MAX_EQUATIONS) {
        budget.spend(20 * equation.blanks.len() + 4 * reduced.len())?;
        reduced.iter().try_for_each(|earlier| cancel(&mut equation, earlier, budget))?;
        reduced.iter_mut().try_for_each(|earlier| cancel(earlier, &equation, budget))?;
        reduced.push(equation);
    }
    ControlFlow::Continue(reduced)
}

/// Takes the first blank of `by` out of `equation`.
fn cancel(equation: &mut Equation, by: &Equation, budget: &Budget) -> Flow {
    let times = by
        .blanks
        .first_key_value()
        .and_then(|(blank, factor)| equation.blanks.get(blank)?.over(factor));
    budget.spend(times.map_or(0, |times| equation.add(by, &Exact::ZERO.minus(&times))))
}

//! A part's formulas, restated as the sums and products of the shared engine.
//!
//! Every slot of a formula becomes a fraction of two polynomials in integer variables. A new
//! variable is brought in only where that would stop being linear, so as much as possible stays in
//! the sums, where elimination can see it:
//!
//! ```text
//! a / b = 3            a - 3b = 0, and b is not 0
//! a × b + 2 × c = 20   a × b = p,  p + 2c = 20
//! a + b / c = 4        q × c = b,  a + q = 4       since the rest of the line is whole, so is b / c
//! ```
//!
//! The problem has every solution of the part. It may have more, where a fraction must not be negative.

use std::collections::BTreeMap;

use super::bounds::Span;
use super::enclose::{Enclosure, enclose};
use super::interval::Interval;
use super::parts::Part;
use crate::core::base::budget::Budget;
use crate::core::base::order::Order;
use crate::core::engine::{self, Domain, Problem, Term};
use crate::core::equation::formula::{Formula, Operand, StepRules};
use crate::core::equation::operator::Operator;
use crate::core::equation::rules::Stock;

/// `spans` are all whole. `None` where the numbers could outgrow the engine's, here and below.
pub fn problem(part: &Part, spans: &[Span], budget: &Budget) -> Option<Problem> {
    let stock = match &part.rules.stock {
        Stock::Endless => engine::Stock::Endless,
        Stock::Distinct(taken) => {
            let mut taken: Vec<i64> = taken.iter().filter_map(|it| it.to_integer()).collect();
            taken.dedup();
            engine::Stock::AllBut(taken)
        }
        Stock::Tiles(tiles) => engine::Stock::Listed(tiles.clone()),
        Stock::Pieces(_) => return None,
    };
    let domains = spans.iter().map(|span| Domain::between(span.lo.num, span.hi.num));
    let problem = Problem::new(domains.collect::<Option<_>>()?, stock);
    let mut translator = Translator { problem, products: BTreeMap::new() };
    let (steps, mut slots) = (part.rules.steps, Vec::new());
    for formula in &part.formulas {
        budget.spend(60 * formula.operands.len()).continue_value()?;
        let of_blank =
            |blank: usize| Enclosure { interval: spans[blank].interval(), is_whole: true };
        match enclose(formula, of_blank, steps, &mut slots) {
            Some(()) => translator.add_formula(formula, &mut slots, steps)?,
            None => translator.problem.refute(),
        }
    }
    Some(translator.problem)
}

/// A sum of terms, each a constant times some variables. No constant is zero.
#[derive(Clone, Default, PartialEq)]
struct Polynomial(Vec<(i64, Vec<usize>)>);

impl Polynomial {
    fn constant(value: i64) -> Self {
        Self(Vec::from_iter((value != 0).then_some((value, Vec::new()))))
    }

    fn variable(variable: usize) -> Self {
        Self(vec![(1, vec![variable])])
    }

    fn to_constant(&self) -> Option<i64> {
        self.0.iter().try_fold(0, |sum: i64, (factor, variables)| {
            sum.checked_add(*factor).filter(|_| variables.is_empty())
        })
    }

    fn scaled(mut self, by: i64) -> Option<Self> {
        for (factor, _) in &mut self.0 {
            *factor = factor.checked_mul(by)?;
        }
        Some(if by == 0 { Self::default() } else { self })
    }

    fn plus(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }
}

#[derive(Default)]
struct Fraction {
    above: Polynomial,
    below: Polynomial,
}

impl Fraction {
    fn whole(above: Polynomial) -> Self {
        Self { above, below: Polynomial::constant(1) }
    }

    fn is_whole(&self) -> bool {
        self.below.to_constant() == Some(1)
    }
}

struct Translator {
    problem: Problem,
    /// The variable of each product so far, so that lines which share one are seen to.
    products: BTreeMap<Vec<usize>, usize>,
}

impl Translator {
    fn add_formula(
        &mut self,
        formula: &Formula,
        slots: &mut [Enclosure],
        rules: StepRules,
    ) -> Option<()> {
        let first_step = formula.operands.len();
        for (index, step) in formula.steps.iter().enumerate().rev() {
            if step.operator.is_additive() && slots[first_step + index].is_whole {
                let is_whole = slots[step.left].is_whole || slots[step.right].is_whole;
                (slots[step.left].is_whole, slots[step.right].is_whole) = (is_whole, is_whole);
            }
        }
        let operand = |operand: &Operand| match operand {
            Operand::Given(given) => given.to_fraction().map(|(num, den)| Fraction {
                above: Polynomial::constant(num),
                below: Polynomial::constant(den),
            }),
            Operand::Blank(blank) => Some(match self.problem.domain(*blank) {
                domain if domain.is_open() => Fraction::whole(Polynomial::variable(*blank)),
                domain => Fraction::whole(Polynomial::constant(domain.lo)),
            }),
        };
        let mut values: Vec<Fraction> =
            formula.operands.iter().map(operand).collect::<Option<_>>()?;
        for (step, own) in formula.steps.iter().zip(&slots[first_step..]) {
            let [left, right] = [step.left, step.right]
                .map(|it| (std::mem::take(&mut values[it]), slots[it].interval));
            let mut value = self.apply(left, step.operator, right)?;
            if own.is_whole && !value.is_whole() {
                value = self.quotient(value, own.interval)?;
            } else if !rules.negative
                && value.is_whole()
                && value.above.0.iter().any(|term| term.0 < 0)
            {
                value.above = Polynomial::variable(self.name(value.above, own.interval)?);
            }
            values.push(value);
        }
        let [left, right] =
            formula.sides.map(|it| (std::mem::take(&mut values[it]), slots[it].interval));
        let difference = self.apply(left, Operator::Subtract, right)?;
        self.set_to_zero(difference.above)
    }

    /// Each operand comes with the interval that it is known to lie in.
    fn apply(
        &mut self,
        left: (Fraction, Interval),
        operator: Operator,
        right: (Fraction, Interval),
    ) -> Option<Fraction> {
        let (a, mut b) = (self.operand(left, operator)?, self.operand(right, operator)?);
        if operator == Operator::Divide {
            b.above = self.one_term(b.above)?;
            match b.above.0.first() {
                Some((_, variables)) => {
                    variables.iter().for_each(|&it| self.problem.forbid_zero(it))
                }
                None => self.problem.refute(),
            }
            std::mem::swap(&mut b.above, &mut b.below);
        }
        let above = match operator {
            Operator::Multiply | Operator::Divide => self.times(a.above, b.above)?,
            _ => {
                let right = b.above.scaled(if operator == Operator::Add { 1 } else { -1 })?;
                if a.below == b.below {
                    return Some(Fraction { above: a.above.plus(right), below: a.below });
                }
                self.times(a.above, b.below.clone())?.plus(self.times(right, a.below.clone())?)
            }
        };
        Some(Fraction { above, below: self.times(a.below, b.below)? })
    }

    /// A product that is about to be added gets its variable now, while its bounds are at hand.
    fn operand(
        &mut self,
        (mut value, within): (Fraction, Interval),
        operator: Operator,
    ) -> Option<Fraction> {
        if operator.is_additive()
            && value.is_whole()
            && let [(factor, variables)] = &mut value.above.0[..]
            && variables.len() > 1
        {
            let by = Interval::around(*factor as f64, *factor as f64);
            *variables = vec![self.product(variables, Interval::of(within, Operator::Divide, by))?];
        }
        Some(value)
    }

    /// A variable for a fraction that must be whole.
    fn quotient(&mut self, value: Fraction, within: Interval) -> Option<Fraction> {
        let quotient = self.new_variable(within)?;
        let product = self.times(Polynomial::variable(quotient), value.below)?;
        self.set_to_zero(product.scaled(-1)?.plus(value.above))?;
        Some(Fraction::whole(Polynomial::variable(quotient)))
    }

    fn times(&mut self, a: Polynomial, b: Polynomial) -> Option<Polynomial> {
        match (a.to_constant(), b.to_constant()) {
            (Some(by), _) => b.scaled(by),
            (_, Some(by)) => a.scaled(by),
            _ => {
                let (a, b) = (self.one_term(a)?.0.pop()?, self.one_term(b)?.0.pop()?);
                Some(Polynomial(vec![(a.0.checked_mul(b.0)?, [a.1, b.1].concat())]))
            }
        }
    }

    fn one_term(&mut self, sum: Polynomial) -> Option<Polynomial> {
        match sum.to_constant() {
            Some(constant) => Some(Polynomial::constant(constant)),
            None if sum.0.len() == 1 => Some(sum),
            None => self.name(sum, Interval::ALL).map(Polynomial::variable),
        }
    }

    /// A new variable that equals `sum`.
    fn name(&mut self, sum: Polynomial, within: Interval) -> Option<usize> {
        let ranges = sum.0.iter().map(|(factor, variables)| self.range(*factor, variables));
        let variable = self.new_variable(ranges.reduce(Interval::plus)?.meet(within))?;
        self.set_to_zero(sum.plus(Polynomial::variable(variable).scaled(-1)?))?;
        Some(variable)
    }

    fn set_to_zero(&mut self, sum: Polynomial) -> Option<()> {
        let (mut terms, mut total) = (Vec::with_capacity(sum.0.len()), 0_i64);
        for (factor, variables) in sum.0 {
            match variables[..] {
                [] => total = total.checked_sub(factor)?,
                [variable] => terms.push(Term::new(factor, variable)),
                _ => terms.push(Term::new(factor, self.product(&variables, Interval::ALL)?)),
            }
        }
        self.problem.add_sum(terms, total)
    }

    fn product(&mut self, factors: &[usize], within: Interval) -> Option<usize> {
        let mut factors = factors.to_vec();
        factors.order();
        if let Some(&known) = self.products.get(&factors) {
            return Some(known);
        }
        let result = self.new_variable(self.range(1, &factors).meet(within))?;
        self.problem.add_product(factors.clone(), result);
        self.products.insert(factors, result);
        Some(result)
    }

    fn range(&self, factor: i64, variables: &[usize]) -> Interval {
        let ranges = variables
            .iter()
            .map(|&it| self.problem.domain(it))
            .map(|it| Interval::around(it.lo as f64, it.hi as f64));
        ranges.fold(Interval::around(factor as f64, factor as f64), |product, next| {
            Interval::of(product, Operator::Multiply, next)
        })
    }

    fn new_variable(&mut self, within: Interval) -> Option<usize> {
        self.problem.add_variable(within.whole().lo as i64, within.whole().hi as i64)
    }
}

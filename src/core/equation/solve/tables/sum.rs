//! A line rewritten as a sum of terms that must come to zero.

use crate::core::equation::formula::{Evaluation, Formula, Operand};
use crate::core::equation::operator::Operator;
use crate::core::equation::rules::{BoardRules, Stock};
use crate::core::equation::solve::bounds::Span;

#[derive(Clone, Copy, Debug)]
pub enum Leaf {
    Given(i64, i64),
    Blank(usize),
}

/// An operator and its right operand. A term's first link adds its leaf to zero.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub operator: Operator,
    pub leaf: Leaf,
    /// On a term's last link: whether the term is subtracted.
    pub ends_term: Option<bool>,
}

/// A term is worked out from left to right. With precedence it is a product; without, a whole side.
pub struct Sum {
    links: Vec<Link>,
    /// Whether every allowed step gives an integer.
    pub is_whole: bool,
    /// Whether there are rules on steps that `is_whole` does not enforce.
    pub has_other_rules: bool,
    /// Roughly how many different results the line's blanks can give.
    pub spread: f64,
    /// Each blank, with a number that it shares with those that it can trade values with. Empty if none can.
    pub roles: Vec<(usize, usize)>,
}

impl Sum {
    /// `None` if machine integers might overflow on the way.
    pub fn new(formula: &Formula, rules: &BoardRules, spans: &[Span]) -> Option<Self> {
        let mut sum = Self {
            links: Vec::with_capacity(formula.operands.len()),
            is_whole: true,
            has_other_rules: false,
            spread: 0.0,
            roles: Vec::new(),
        };
        sum.add_terms(formula, formula.sides[0], false, rules.evaluation)?;
        sum.add_terms(formula, formula.sides[1], true, rules.evaluation)?;
        let may_be_fraction = |link: &Link| {
            matches!(link.leaf, Leaf::Given(_, 2..))
                || link.operator == Operator::Divide && rules.steps.fractional
        };
        sum.is_whole = !sum.links.iter().any(may_be_fraction);
        sum.has_other_rules = !rules.steps.negative || !rules.steps.fractional && !sum.is_whole;

        if !sum.has_other_rules && !matches!(rules.stock, Stock::Endless) {
            sum.roles = sum.roles();
        }

        // Call |numerator| + denominator a number's height. No operator gives a greater height than
        // the product of its operands', and nothing that is worked out uses a leaf twice. Among
        // integers a sum of terms only adds their heights, and solving it multiplies by one term's.
        let height = |link: &Link| match link.leaf {
            Leaf::Given(num, den) => (num as f64).abs() + den as f64,
            Leaf::Blank(blank) => {
                spans[blank].lo.num.abs().max(spans[blank].hi.num.abs()) as f64 + 1.0
            }
        };
        let heights = || sum.terms().map(|term| term.iter().map(height).product::<f64>());
        let reach = |term: &[Link]| {
            let step = |reach: f64, link: &Link| {
                if link.operator.is_additive() {
                    reach + height(link)
                } else {
                    reach * height(link) / 2.0
                }
            };
            term.iter().fold(0.0, step)
        };
        let spread = sum.terms().map(reach).sum();
        let mut greatest = heights().product::<f64>();
        if sum.is_whole {
            greatest = greatest.min(heights().sum::<f64>().powi(2));
        }
        (greatest < (1_u64 << 62) as f64).then_some(Self { spread, ..sum })
    }

    pub fn terms(&self) -> impl Iterator<Item = &[Link]> {
        self.links.split_inclusive(|link| link.ends_term.is_some())
    }

    /// Blanks can trade values if each is a whole term, with the same sign. So can neighbours in a term
    /// that follow the same operator, and a term's first two if they are added or multiplied.
    fn roles(&self) -> Vec<(usize, usize)> {
        let (mut roles, mut fresh) = (Vec::with_capacity(self.links.len()), 1);
        for term in self.terms() {
            for (at, link) in term.iter().enumerate() {
                let is_like_last = match at {
                    0 => false,
                    1 => matches!(link.operator, Operator::Add | Operator::Multiply),
                    _ => link.operator == term[at - 1].operator,
                };
                fresh += usize::from(!is_like_last);
                let sign = link.ends_term.filter(|_| term.len() == 1).map(usize::from);
                if let Leaf::Blank(blank) = link.leaf {
                    roles.push((blank, sign.unwrap_or(fresh)));
                }
            }
        }
        let is_shared = |at: usize| roles[..at].iter().any(|other| other.1 == roles[at].1);
        if (0..roles.len()).any(is_shared) { roles } else { Vec::new() }
    }

    fn add_terms(
        &mut self,
        formula: &Formula,
        slot: usize,
        is_negated: bool,
        order: Evaluation,
    ) -> Option<()> {
        match formula.step_of(slot) {
            Some(step) if step.operator.is_additive() && order == Evaluation::Precedence => {
                self.add_terms(formula, step.left, is_negated, order)?;
                self.add_terms(
                    formula,
                    step.right,
                    is_negated != (step.operator == Operator::Subtract),
                    order,
                )
            }
            _ => {
                self.add_links(formula, slot, Operator::Add)?;
                self.links.last_mut()?.ends_term = Some(is_negated);
                Some(())
            }
        }
    }

    fn add_links(&mut self, formula: &Formula, slot: usize, operator: Operator) -> Option<()> {
        if let Some(step) = formula.step_of(slot) {
            self.add_links(formula, step.left, operator)?;
            return self.add_links(formula, step.right, step.operator);
        }
        let leaf = match &formula.operands[slot] {
            Operand::Blank(blank) => Leaf::Blank(*blank),
            Operand::Given(given) => given.to_fraction().map(|(num, den)| Leaf::Given(num, den))?,
        };
        self.links.push(Link { operator, leaf, ends_term: None });
        Some(())
    }
}

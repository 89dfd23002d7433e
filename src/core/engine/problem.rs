//! Variables, and the constraints on them.

use std::cmp::Reverse;

use num_integer::Integer;

use super::domain::Domain;
use super::stock::Stock;
use crate::core::base::order::Order;

/// No variable, and no partial sum, is further from zero. So two of them can be added or subtracted.
pub const MAX_VALUE: i64 = 1 << 60;

/// A range with no more values than this, each of which may be placed once, is held as a list.
const MAX_LISTED: i64 = 1100;

/// A variable, times a factor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub factor: i64,
    pub variable: usize,
}

impl Term {
    pub fn new(factor: i64, variable: usize) -> Self {
        Self { factor, variable }
    }
}

#[derive(Clone, Debug)]
pub enum Constraint {
    /// The terms add up to the total. Each variable has one, and the weightiest come first.
    Sum { terms: Vec<Term>, total: i64 },
    /// The factors, which are sorted and may repeat, multiply to the result.
    Product { factors: Vec<usize>, result: usize },
}

impl Constraint {
    pub fn variables(&self) -> impl Iterator<Item = usize> {
        let (terms, factors, result): (&[Term], &[usize], _) = match self {
            Self::Sum { terms, .. } => (terms, &[], None),
            Self::Product { factors, result } => (&[], factors, Some(*result)),
        };
        terms.iter().map(|term| term.variable).chain(factors.iter().copied()).chain(result)
    }
}

/// Its first variables are the answers, which draw on the stock. Any others stand for intermediate
/// results, and must follow from the answers, or a solution would be found more than once.
///
/// ```
/// use loshu::core::base::budget::{Budget, GO_ON};
/// use loshu::core::engine::{Domain, Problem, Search, Stock, Term};
///
/// // 5x + 7y = 31
/// let mut problem = Problem::new(vec![Domain::between(0, 1_000_000).unwrap(); 2], Stock::Endless);
/// problem.add_sum(vec![Term::new(5, 0), Term::new(7, 1)], 31).unwrap();
///
/// let mut solutions = Vec::new();
/// let _ = Search::new(problem).run(u64::MAX, &Budget::endless(), &mut |values| {
///     solutions.push(values.to_vec());
///     GO_ON
/// });
/// assert_eq!(solutions, [[2, 3]]);
/// ```
#[derive(Clone, Debug)]
pub struct Problem {
    pub(super) answers: usize,
    pub(super) domains: Vec<Domain>,
    pub(super) is_nonzero: Vec<bool>,
    pub(super) constraints: Vec<Constraint>,
    pub(super) stock: Stock,
    /// Whether it has already been seen to have no solution.
    pub(super) is_refuted: bool,
}

impl Problem {
    pub fn new(answers: Vec<Domain>, stock: Stock) -> Self {
        let count = answers.len();
        let lo = answers.iter().map(|domain| domain.lo).min().unwrap_or(0);
        let hi = answers.iter().map(|domain| domain.hi).max().unwrap_or(0);
        let stock = match stock {
            Stock::AllBut(_) if hi - lo >= MAX_LISTED => stock,
            Stock::Endless => stock,
            _ => Stock::Listed(stock.copies_from(lo, true).take_while(|&it| it <= hi).collect()),
        };
        let mut problem = Self {
            answers: count,
            domains: answers,
            is_nonzero: vec![false; count],
            constraints: Vec::new(),
            stock: stock.clone(),
            is_refuted: false,
        };
        if let Stock::Listed(copies) = stock {
            problem.learn_from(&copies);
        }
        problem
    }

    /// The answers share the remainder that all `copies` do, and their total if none is to spare.
    fn learn_from(&mut self, copies: &[i64]) {
        self.is_refuted = copies.len() < self.answers;
        let Some(&first) = copies.first() else { return };
        let step = copies.iter().fold(0, |step: i64, copy| step.gcd(&(copy - first))).max(1);
        for domain in &mut self.domains {
            let narrowed = domain.solving(1, first, step);
            self.is_refuted |= narrowed.is_none();
            *domain = narrowed.unwrap_or(*domain);
        }
        let total = copies.iter().try_fold(0, |total: i64, &copy| total.checked_add(copy));
        if let Some(total) = total.filter(|_| copies.len() == self.answers) {
            // This follows from the stock, so nothing is lost if it is too large to be added.
            self.add_sum((0..self.answers).map(|answer| Term::new(1, answer)).collect(), total);
        }
    }

    pub fn domain(&self, variable: usize) -> Domain {
        self.domains[variable]
    }

    /// A new variable for an intermediate result. `None` if it could pass [`MAX_VALUE`].
    pub fn add_variable(&mut self, lo: i64, hi: i64) -> Option<usize> {
        self.is_refuted |= lo > hi;
        if lo <= hi && (lo < -MAX_VALUE || hi > MAX_VALUE) {
            return None;
        }
        self.domains.push(Domain::between(lo, hi).unwrap_or(Domain::only(0)));
        self.is_nonzero.push(false);
        Some(self.domains.len() - 1)
    }

    /// Says that there is no solution.
    pub fn refute(&mut self) {
        self.is_refuted = true;
    }

    pub fn forbid_zero(&mut self, variable: usize) {
        self.is_nonzero[variable] = true;
    }

    /// Says that `terms` add up to `total`. `None` if a partial sum could pass [`MAX_VALUE`].
    pub fn add_sum(&mut self, mut terms: Vec<Term>, total: i64) -> Option<()> {
        let reach = |term: &Term| {
            term.factor.checked_abs()?.checked_mul(self.domains[term.variable].magnitude().max(1))
        };
        let most =
            terms.iter().try_fold(total.checked_abs()?, |sum, it| sum.checked_add(reach(it)?));
        most.filter(|&most| most <= MAX_VALUE)?;
        terms.order_by_key(|term| term.variable);
        terms.dedup_by(|later, kept| {
            let is_same = later.variable == kept.variable;
            kept.factor += if is_same { later.factor } else { 0 };
            is_same
        });
        terms.retain(|term| term.factor != 0);
        terms.order_by_key(|term| Reverse(term.factor.abs()));
        self.constraints.push(Constraint::Sum { terms, total });
        Some(())
    }

    pub fn add_product(&mut self, mut factors: Vec<usize>, result: usize) {
        factors.order();
        self.constraints.push(Constraint::Product { factors, result });
    }
}

//! All integer solutions of some linear equations.
//!
//! They are one solution, the origin, plus whole multiples of some directions. Before the first
//! equation the origin is zero, and each variable is a direction. An equation then changes by some
//! amount along each direction. Subtracting one direction from another reaches the same points as
//! before, so Euclid's algorithm can be run on those amounts until only one is not zero. That one
//! must divide what the origin is short of. The origin moves along it, and the direction is dropped.
//!
//! ```text
//! 2x + 6y + 3z = 7     direction  amount       direction  amount
//!                       1  0  0     2           -1  0  1     1     moves the origin to (-7, 0, 7)
//!                       0  1  0     6     →     -3  1  0     0     stays
//!                       0  0  1     3            3  0 -2     0     stays
//! ```
//!
//! What stays moves `z` only in twos, so `z` is odd. This is the Hermite normal form, one row at a
//! time. It finds contradictions and wrong parities that no single equation shows.

use std::ops::ControlFlow;

use num_integer::Integer;

use super::problem::{MAX_VALUE, Term};
use crate::core::base::budget::Budget;
use crate::core::base::order::Order;

/// The directions take memory by the square of this.
const MAX_VARIABLES: usize = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsolved {
    NoSolution,
    /// There are too many variables, or the numbers outgrew a machine integer. Nothing is known.
    TooLarge,
}

pub struct Lattice {
    origin: Vec<i64>,
    directions: Vec<Vec<i64>>,
}

impl Lattice {
    /// Each equation is some terms and their total. `Break` if the budget ran out.
    pub fn solve<'a>(
        variables: usize,
        equations: impl IntoIterator<Item = (&'a [Term], i64)>,
        budget: &Budget,
    ) -> ControlFlow<(), Result<Self, Unsolved>> {
        if variables > MAX_VARIABLES {
            return ControlFlow::Continue(Err(Unsolved::TooLarge));
        }
        budget.hold_scratch(variables * variables * size_of::<i64>())?;
        budget.spend(variables * (8 + variables / 8))?;
        let unit = |own| (0..variables).map(|variable| i64::from(variable == own)).collect();
        let mut lattice =
            Self { origin: vec![0; variables], directions: (0..variables).map(unit).collect() };
        for (terms, total) in equations {
            let mut work = lattice.directions.len() * (1 + terms.len() / 3);
            let holds = lattice.restrict(terms, total, &mut work);
            budget.spend(work)?;
            match holds {
                Some(true) => {}
                Some(false) => return ControlFlow::Continue(Err(Unsolved::NoSolution)),
                None => return ControlFlow::Continue(Err(Unsolved::TooLarge)),
            }
        }
        ControlFlow::Continue(Ok(lattice))
    }

    /// Keeps the points that satisfy one more equation, and tells whether any do. `None` on overflow.
    fn restrict(&mut self, terms: &[Term], total: i64, work: &mut usize) -> Option<bool> {
        let amount = |point: &[i64]| {
            let each =
                terms.iter().map(|term| i128::from(term.factor) * i128::from(point[term.variable]));
            let sum = each.fold(0, i128::saturating_add);
            (sum.unsigned_abs() <= MAX_VALUE as u128).then_some(sum as i64)
        };
        let missing = total.checked_sub(amount(&self.origin)?)?.checked_neg()?;
        let mut moving = Vec::new();
        for (index, direction) in self.directions.iter().enumerate() {
            moving.extend(Some((amount(direction)?, index)).filter(|it| it.0 != 0));
        }
        while let Some(&(least, pivot)) = moving.iter().min_by_key(|it| it.0.abs()) {
            let along = std::mem::take(&mut self.directions[pivot]);
            let entries: Vec<(usize, i64)> =
                along.iter().copied().enumerate().filter(|it| it.1 != 0).collect();
            *work += along.len() / 4 + moving.len() * entries.len();
            if moving.len() == 1 {
                self.directions.swap_remove(pivot);
                subtract(&mut self.origin, &entries, missing.checked_div(least)?)?;
                return Some(missing % least == 0);
            }
            for (own, index) in moving.iter_mut().filter(|it| it.1 != pivot) {
                subtract(&mut self.directions[*index], &entries, *own / least)?;
                *own %= least;
            }
            self.directions[pivot] = along;
            moving.retain(|it| it.0 != 0);
        }
        Some(missing == 0)
    }

    /// One solution.
    pub fn origin(&self) -> &[i64] {
        &self.origin
    }

    pub fn has_one_point(&self) -> bool {
        self.directions.is_empty()
    }

    /// For each variable, the least amount by which two solutions can differ in it, or 0 if none do.
    pub fn periods(&self) -> Vec<i64> {
        let mut periods = vec![0; self.origin.len()];
        for direction in &self.directions {
            for (period, entry) in
                periods.iter_mut().zip(direction).filter(|it| *it.1 != 0 && *it.0 != 1)
            {
                *period = entry.gcd(period);
            }
        }
        periods
    }

    /// Whether two of the first `count` variables are equal in every solution.
    pub fn has_twins(&self, count: usize) -> bool {
        let row =
            |at: usize| [&self.origin].into_iter().chain(&self.directions).map(move |it| it[at]);
        let mut order: Vec<usize> = (0..count).collect();
        order.order_by(|&a, &b| row(a).cmp(row(b)));
        order.windows(2).any(|pair| row(pair[0]).eq(row(pair[1])))
    }
}

/// Takes a direction, given by its `entries` that are not zero, so many `times` from `point`.
fn subtract(point: &mut [i64], entries: &[(usize, i64)], times: i64) -> Option<()> {
    for &(variable, entry) in entries {
        let moved = point[variable].checked_sub(entry.checked_mul(times)?)?;
        point[variable] = Some(moved).filter(|moved| (-MAX_VALUE..=MAX_VALUE).contains(moved))?;
    }
    Some(())
}

//! Listing the solutions of a small, linear problem whose answers all differ.
//!
//! Propagation finds out again at every guess which variable is now determined. With only sums, that
//! never depends on the values, so it can be worked out once, by elimination. That also finds what
//! no single sum shows. In a magic square of order 4, seven cells determine the other nine:
//!
//! ```text
//!     1  2  3  a        1 to 7 are guessed, in this order.
//!     .  4  6  .        Each letter follows from those before it, c among them:
//!     .  .  5  .        the four corners always add up to the magic sum.
//!     c  .  .  b
//! ```
//!
//! The plan is such an order. Each of its steps has some rows, which bound the variable given the
//! earlier ones, and a determined variable has one row that leaves it a single value. The values
//! left are a bit mask, so a step takes a few nanoseconds. The determining rows span all the sums,
//! so whatever reaches the end is a solution.

use std::ops::ControlFlow;

use num_integer::Integer;

use super::domain::Domain;
use super::problem::{Constraint, Problem, Term};
use super::state::State;
use crate::core::base::budget::{Budget, Flow};

type Mask = u128;

const MAX_VARIABLES: usize = 40;

/// A plan that promises more steps than this loses to a search that learns where to guess.
const MAX_ESTIMATE: f64 = 4e8;

/// No factor is larger, so that no row can overflow.
const MAX_FACTOR: i64 = 1 << 40;

/// The factor of each variable, and last the total.
type Row = Vec<i64>;

/// `factor` times a step's variable, plus `earlier`, lies from `least` to `most`.
struct Bound {
    earlier: Vec<Term>,
    /// Positive.
    factor: i64,
    least: i64,
    most: i64,
}

struct PlanStep {
    variable: usize,
    domain: Mask,
    bounds: Vec<Bound>,
}

pub struct Plan {
    steps: Vec<PlanStep>,
    /// The value of the lowest bit.
    base: i64,
    values: Vec<i64>,
    /// For each step down to the current one: the values that it has yet to try, and those unused.
    untried: Vec<(Mask, Mask)>,
}

impl Plan {
    /// `None` if the problem is of another kind, or too large.
    pub fn new(problem: &Problem, state: &mut State) -> Option<Self> {
        let (domains, count) = (&state.domains, state.domains.len());
        let open = || domains.iter().filter(|domain| domain.is_open());
        let (base, top) = (open().map(|it| it.lo).min()?, open().map(|it| it.hi).max()?);
        let is_small = count <= MAX_VARIABLES
            && top - base < Mask::BITS.into()
            && domains.iter().all(|it| it.magnitude() < 1 << 16);
        if !is_small || state.stocked != count || !state.has_no_repeats {
            return None;
        }
        let sums = problem
            .constraints
            .iter()
            .map(|it| row_of(it, domains))
            .collect::<Option<Vec<Row>>>()?;
        let mask = |values: &mut dyn Iterator<Item = i64>| {
            values.fold(0, |all: Mask, it| all | 1 << (it - base))
        };
        let unused = mask(&mut state.stock.copies_from(base, true).take_while(|&it| it <= top));

        let mut is_open: Vec<bool> = domains.iter().map(|domain| domain.is_open()).collect();
        let (mut reduced, mut steps) = (sums.clone(), Vec::new());
        let (mut left, mut reaching, mut estimate) = (f64::from(unused.count_ones()), 1.0, 0.0);
        while is_open.contains(&true) {
            state.work += sums.len() * count;
            reduce(&mut reduced, &is_open)?;
            let determining = reduced.iter().position(|row| open_in(row, &is_open).count() == 1);
            let variable = match determining {
                Some(row) => open_in(&reduced[row], &is_open).next()?,
                None => best_guess(sums.iter().chain(&reduced), &is_open)?,
            };
            is_open[variable] = false;
            let own = domains[variable];
            let bound = |row: &Row| Bound::new(row, variable, &is_open, domains);
            let bounds: Vec<Bound> = match determining {
                Some(row) => vec![bound(&reduced.swap_remove(row))],
                None => {
                    let bounds = sums.iter().filter(|row| row[variable] != 0).map(bound);
                    bounds
                        .filter(|it| it.most - it.least <= 2 * it.factor * (own.hi - own.lo))
                        .collect()
                }
            };
            let widths = bounds.iter().map(|it| (it.most - it.least + 1) as f64 / it.factor as f64);
            let choices = widths.map(|width| 0.7 * width).fold(own.count() as f64, f64::min);
            estimate += reaching;
            reaching *= choices * left / (top - base + 1) as f64;
            left -= 1.0;
            let is_allowed =
                |value: &i64| own.contains(*value) && (*value != 0 || !state.is_nonzero[variable]);
            steps.push(PlanStep {
                variable,
                domain: mask(&mut (own.lo..=own.hi).filter(is_allowed)),
                bounds,
            });
        }
        // A row that is left says 0 = total, and the search is as quick to refute one that is false.
        if estimate > MAX_ESTIMATE || reduced.iter().flatten().any(|&factor| factor != 0) {
            return None;
        }
        let mut plan = Self {
            steps,
            base,
            values: domains.iter().map(|it| it.lo).collect(),
            untried: Vec::new(),
        };
        plan.untried.push((plan.choices(0, unused), unused));
        Some(plan)
    }

    /// Goes on until the budget has spent `end`, and tells whether every solution has been offered.
    pub fn run(
        &mut self,
        end: u64,
        budget: &Budget,
        offer: &mut dyn FnMut(&[i64]) -> Flow,
    ) -> ControlFlow<(), bool> {
        const STEPS_PER_REPORT: usize = 64;
        while budget.spent() < end {
            for _ in 0..STEPS_PER_REPORT {
                let depth = self.untried.len();
                let Some((untried, unused)) = self.untried.last_mut() else {
                    return ControlFlow::Continue(true);
                };
                if *untried == 0 {
                    self.untried.pop();
                    continue;
                }
                let bit = *untried & untried.wrapping_neg();
                *untried ^= bit;
                let unused = *unused ^ bit;
                self.values[self.steps[depth - 1].variable] =
                    self.base + i64::from(bit.trailing_zeros());
                if depth == self.steps.len() {
                    offer(&self.values)?;
                } else if let choices @ 1.. = self.choices(depth, unused) {
                    self.untried.push((choices, unused));
                }
            }
            budget.spend(2 * STEPS_PER_REPORT)?;
        }
        ControlFlow::Continue(false)
    }

    #[inline]
    fn choices(&self, step: usize, unused: Mask) -> Mask {
        let step = &self.steps[step];
        let (mut lo, mut hi) = (self.base, self.base + i64::from(Mask::BITS - 1));
        for bound in &step.bounds {
            let so_far: i64 =
                bound.earlier.iter().map(|it| it.factor * self.values[it.variable]).sum();
            let (mut least, mut most) = (bound.least - so_far, bound.most - so_far);
            if bound.factor != 1 {
                (least, most) = (-(-least).div_euclid(bound.factor), most.div_euclid(bound.factor));
            }
            (lo, hi) = (lo.max(least), hi.min(most));
        }
        if lo > hi {
            return 0;
        }
        step.domain
            & unused
            & Mask::MAX << (lo - self.base)
            & Mask::MAX >> (i64::from(Mask::BITS - 1) - (hi - self.base))
    }
}

impl Bound {
    /// What `row` says of `variable`, whatever those that are still open come to.
    fn new(row: &Row, variable: usize, is_open: &[bool], domains: &[Domain]) -> Self {
        let sign = row[variable].signum();
        let total = sign * row[is_open.len()];
        let mut bound =
            Self { earlier: Vec::new(), factor: sign * row[variable], least: total, most: total };
        for other in (0..is_open.len()).filter(|&other| other != variable && row[other] != 0) {
            let factor = sign * row[other];
            if is_open[other] {
                let (a, b) = (factor * domains[other].lo, factor * domains[other].hi);
                (bound.least, bound.most) = (bound.least - a.max(b), bound.most - a.min(b));
            } else {
                bound.earlier.push(Term::new(factor, other));
            }
        }
        bound
    }
}

/// `None` for a product, or for numbers that are too large, here and below.
fn row_of(constraint: &Constraint, domains: &[Domain]) -> Option<Row> {
    let Constraint::Sum { terms, total } = constraint else { return None };
    let mut row = vec![0; domains.len()];
    row.push(*total);
    for term in terms {
        match domains[term.variable] {
            domain if domain.is_open() => row[term.variable] = term.factor,
            domain => row[domains.len()] -= term.factor * domain.lo,
        }
    }
    row.iter().all(|factor| factor.abs() <= MAX_FACTOR).then_some(row)
}

fn open_in(row: &Row, is_open: &[bool]) -> impl Iterator<Item = usize> + Clone {
    (0..is_open.len()).filter(|&variable| is_open[variable] && row[variable] != 0)
}

/// Gives each row an open variable that no other has. One that is determined then has a row to itself.
fn reduce(rows: &mut [Row], is_open: &[bool]) -> Option<()> {
    for own in 0..rows.len() {
        let pivot_row = std::mem::take(&mut rows[own]);
        let pivot = open_in(&pivot_row, is_open).next();
        for row in rows.iter_mut().filter(|row| !row.is_empty()) {
            let Some(pivot) = pivot.filter(|&pivot| row[pivot] != 0) else { continue };
            let (times, mut common) = (row[pivot], 0);
            for (factor, &other) in row.iter_mut().zip(&pivot_row) {
                *factor =
                    factor.checked_mul(pivot_row[pivot])?.checked_sub(other.checked_mul(times)?)?;
                common = if common == 1 { 1 } else { factor.checked_abs()?.gcd(&common) };
            }
            row.iter_mut().filter(|_| common > 1).for_each(|factor| *factor /= common);
            row.iter().all(|factor| factor.unsigned_abs() <= MAX_FACTOR as u64).then_some(())?;
        }
        rows[own] = pivot_row;
    }
    Some(())
}

/// The variable that weighs most in the rows that are nearest to being closed.
fn best_guess<'a>(rows: impl Iterator<Item = &'a Row>, is_open: &[bool]) -> Option<usize> {
    let mut scores = vec![0.0; is_open.len()];
    for row in rows {
        let open = open_in(row, is_open);
        let (nearness, weight) = (
            0.125_f64.powi(open.clone().count() as i32),
            open.clone().map(|it| row[it].abs()).sum::<i64>(),
        );
        open.for_each(|variable| {
            scores[variable] += nearness * row[variable].abs() as f64 / weight as f64
        });
    }
    (0..is_open.len())
        .filter(|&variable| is_open[variable])
        .max_by(|&a, &b| scores[a].total_cmp(&scores[b]))
}

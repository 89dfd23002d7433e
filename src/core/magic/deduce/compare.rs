//! The fewest lines that fix a blank, or the sum.
//!
//! Elimination tells which unknowns are fixed, but its proofs are seldom the shortest. So for each of those
//! unknowns this starts from a unit that holds it, picks another unknown that is in the way, and adds or
//! takes away a unit that holds that one, until only the first is left. A blank lies in few units, so the
//! search is narrow. It is deepened one unit at a time.

use std::ops::ControlFlow::{self, Continue};
use std::ops::RangeInclusive;

use super::elimination::{Combination, Equations};
use super::position::Position;
use super::scaled::Scaled;
use super::step::{Cited, Reason, Step, Technique};
use super::sums::as_sum;
use crate::core::base::budget::{Budget, WORK_PER_MS};
use crate::core::base::order::Order;

/// So many units are told within 50 words, and can be kept in the head.
const MOST_IN_SHORT: usize = 4;

/// Up to so many are sought, before the proof of the elimination is taken as it is.
const MOST_SOUGHT: usize = 8;

/// For one search. Squares up to order 6 with no special kind need a small part of it.
const MOST_WORK: u64 = 2 * WORK_PER_MS;

pub struct Comparisons<'p> {
    position: &'p Position<'p>,
    equations: Equations,
    fixed: Vec<Combination>,
}

impl<'p> Comparisons<'p> {
    pub fn new(position: &'p Position, budget: &Budget) -> ControlFlow<(), Self> {
        let equations = Equations::new(position);
        Continue(Self { position, fixed: equations.fixed(budget)?, equations })
    }

    pub fn fix_every_blank(&self) -> bool {
        self.fixed.len() == self.equations.unknowns
    }

    /// A step for each unknown that the least number of units fixes, if those are few.
    pub fn short(&self, budget: &Budget) -> ControlFlow<(), Vec<Step>> {
        self.with_fewest(2..=MOST_IN_SHORT, budget)
    }

    /// The shortest step found, for a position that has no short one.
    pub fn long(&self, budget: &Budget) -> ControlFlow<(), Option<Step>> {
        let mut steps = self.with_fewest(MOST_IN_SHORT + 1..=MOST_SOUGHT, budget)?;
        if steps.is_empty() {
            let mut proofs = Vec::from_iter(&self.fixed);
            proofs
                .order_by_key(|it| it.weights.iter().map(|(_, weight)| weight.abs()).sum::<i64>());
            steps.extend(proofs.into_iter().find_map(|it| self.step(it)));
        }
        Continue(steps.into_iter().min_by_key(Step::length))
    }

    fn with_fewest(
        &self,
        counts: RangeInclusive<usize>,
        budget: &Budget,
    ) -> ControlFlow<(), Vec<Step>> {
        if self.fixed.is_empty() {
            return Continue(Vec::new());
        }
        let (mut search, mut steps) = (Cancelling::new(&self.equations), Vec::new());
        let _ = budget.share(MOST_WORK, |budget| {
            for count in counts {
                for &Combination { unknown, .. } in &self.fixed {
                    steps.extend(
                        search.isolate(unknown, count, budget)?.and_then(|it| self.step(&it)),
                    );
                }
                if !steps.is_empty() {
                    break;
                }
            }
            Continue(())
        });
        budget.spend(self.position.work() * (1 + steps.len()))?;
        Continue(steps)
    }

    /// `None` if what it gives is finer than any number of the puzzle.
    fn step(&self, Combination { unknown, weights }: &Combination) -> Option<Step> {
        let position = self.position;
        let weighed = |part: &dyn Fn(usize) -> Scaled| -> Scaled {
            weights.iter().map(|&(unit, weight)| Scaled::from(weight) * part(unit)).sum()
        };
        let (surplus, filled) = (
            weighed(&|unit| position.size_of(unit) as Scaled),
            weighed(&|unit| position.filled(unit)),
        );
        // The first side is the one with more of what is sought.
        let step = |reason, sign: Scaled| {
            let mut units = Vec::from_iter(weights.iter().map(|&(unit, weight)| Cited {
                weight: weight * sign.signum() as i64,
                ..position.cite(unit)
            }));
            units.order_by_key(|it| it.weight < 0);
            Step::new(Technique::CompareLines, reason, units)
        };
        let Some(&cell) = self.equations.blanks.get(*unknown) else {
            let sum = Some(as_sum(position, filled * position.setting.order as Scaled, surplus)?);
            let reason = Reason::SumByComparison { surplus: surplus.abs() as i64 };
            return Some(Step { sum, ..step(reason, surplus) });
        };
        let times = weighed(&|unit| position.setting.units_at[cell].contains(&unit).into());
        let total =
            position.sum.map_or(-filled, |_| weighed(&|unit| position.missing(unit).unwrap_or(0)));
        (total % times == 0).then(|| Step {
            sum: position.sum,
            place: Some((cell, total / times)),
            ..step(Reason::Comparison { times: times.abs() as i64 }, times)
        })
    }
}

/// A sum of units, to which one is added at a time.
struct Cancelling<'e> {
    equations: &'e Equations,
    /// For each unknown, the units that hold it.
    holders: Vec<Vec<usize>>,
    /// The most blanks of any unit.
    widest: usize,
    /// How often the sum holds each unknown, and each unit.
    factors: Vec<i64>,
    weights: Vec<i64>,
}

impl<'e> Cancelling<'e> {
    fn new(equations: &'e Equations) -> Self {
        let mut holders = vec![Vec::new(); equations.unknowns];
        for (unit, terms) in equations.terms.iter().enumerate() {
            terms.iter().for_each(|&(unknown, _)| holders[unknown].push(unit));
        }
        let blanks = |terms: &Vec<(usize, i64)>| terms.iter().filter(|term| term.1 > 0).count();
        let widest = equations.terms.iter().map(blanks).max().unwrap_or(0);
        let (factors, weights) = (vec![0; equations.unknowns], vec![0; equations.terms.len()]);
        Self { equations, holders, widest, factors, weights }
    }

    /// A sum of up to `count` units that holds no unknown but this one.
    fn isolate(
        &mut self,
        unknown: usize,
        count: usize,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Combination>> {
        self.factors.fill(0);
        self.weights.fill(0);
        let is_found = self.branch(unknown, unknown, 1, count, budget)?;
        let weights = self.weights.iter().copied().enumerate().filter(|it| it.1 != 0);
        Continue(is_found.then(|| Combination { unknown, weights: weights.collect() }))
    }

    /// Tries each unit that holds `unknown`, with this `sign`, as the next of `count` more.
    fn branch(
        &mut self,
        target: usize,
        unknown: usize,
        sign: i64,
        count: usize,
        budget: &Budget,
    ) -> ControlFlow<(), bool> {
        for at in 0..self.holders[unknown].len() {
            let unit = self.holders[unknown][at];
            if self.weights[unit] * sign >= 0 {
                self.add(unit, sign);
                if self.cancel_others(target, count - 1, budget)? {
                    return Continue(true);
                }
                self.add(unit, -sign);
            }
        }
        Continue(false)
    }

    fn cancel_others(
        &mut self,
        target: usize,
        count: usize,
        budget: &Budget,
    ) -> ControlFlow<(), bool> {
        budget.spend(8 + self.factors.len())?;
        let others = (0..self.factors.len()).filter(|&it| it != target && self.factors[it] != 0);
        let Some(next) = others.clone().min_by_key(|&it| self.holders[it].len()) else {
            return Continue(self.factors[target] != 0);
        };
        let is_blank = |unknown: &usize| *unknown < self.equations.blanks.len();
        let in_the_way: u64 =
            others.filter(is_blank).map(|it| self.factors[it].unsigned_abs()).sum();
        if count == 0 || in_the_way > (count * self.widest) as u64 {
            return Continue(false);
        }
        // A unit holds a blank once, and the average a negative number of times.
        let sign = self.factors[next].signum() * if is_blank(&next) { -1 } else { 1 };
        self.branch(target, next, sign, count, budget)
    }

    fn add(&mut self, unit: usize, sign: i64) {
        self.weights[unit] += sign;
        for &(unknown, factor) in &self.equations.terms[unit] {
            self.factors[unknown] += sign * factor;
        }
    }
}

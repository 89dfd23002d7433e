//! Sums as clauses.
//!
//! A number is a ladder of variables, one for each of its values, which says "at least this". The cells are added
//! one at a time, and each partial sum is such a number too:
//!
//! ```text
//! a ≥ 4 and b ≥ 3   →   a+b ≥ 7          a ≤ 4 and b ≤ 3   →   a+b ≤ 7
//! ```
//!
//! So the solver can learn about ranges, and not only about single digits. Sums that start with the same cells share
//! their partial sums.

use std::collections::BTreeMap;
use std::rc::Rc;

use batsat::Lit;

use super::formula::Formula;
use crate::core::base::order::distinct;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::Sum;
use crate::core::sudoku::digit::{Digit, DigitSet};

/// No sum is written that could take more clauses. One of 20 cells in a 9×9 is just below it.
const MAX_CLAUSES: usize = 32_000;

type Term = (Cell, i32);

struct Number {
    /// In order.
    values: Vec<i32>,
    /// For each value, and then for one past them all.
    at_least: Vec<Lit>,
}

impl Number {
    fn new(values: impl Iterator<Item = i32>, formula: &mut Formula) -> Self {
        let values = distinct(values);
        let mut at_least = vec![formula.always];
        for below in 0..values.len().saturating_sub(1) {
            let rung = formula.further_variable();
            formula.some_of([!rung, at_least[below]]);
            at_least.push(rung);
        }
        at_least.push(!formula.always);
        Self { values, at_least }
    }

    /// That it is at least `value`, and that it is at most that.
    fn bounds(&self, value: i32) -> [Lit; 2] {
        let rung = |place: usize| self.at_least[place];
        let below = self.values.partition_point(|&own| own < value);
        [rung(below), !rung(self.values.partition_point(|&own| own <= value))]
    }

    fn of_term((cell, weight): Term, formula: &mut Formula) -> Self {
        let digits = DigitSet::up_to(formula.size).iter();
        let value_of = |digit: Digit| weight * i32::from(digit.get());
        let number = Self::new(digits.clone().map(value_of), formula);
        for digit in digits {
            let (is, [least, most]) = (formula.is(cell, digit), number.bounds(value_of(digit)));
            formula.some_of([!is, least]);
            formula.some_of([!is, most]);
            formula.some_of([is, !least, !most]);
        }
        number
    }

    fn plus(&self, other: &Self, formula: &mut Formula) -> Self {
        let pairs = || self.values.iter().flat_map(|&a| other.values.iter().map(move |&b| (a, b)));
        let sum = Self::new(pairs().map(|(a, b)| a + b), formula);
        for (a, b) in pairs() {
            let (first, second, both) = (self.bounds(a), other.bounds(b), sum.bounds(a + b));
            (0..2).for_each(|side| formula.some_of([!first[side], !second[side], both[side]]));
        }
        sum
    }
}

/// The partial sums that have been written.
#[derive(Default)]
pub struct Sums(BTreeMap<Vec<Term>, Rc<Number>>);

impl Sums {
    /// False if the sum is too large to be written.
    pub fn write(&mut self, sum: &Sum, formula: &mut Formula) -> bool {
        let weights: usize = sum.terms.iter().map(|term| term.1.unsigned_abs() as usize).sum();
        let clauses = weights.saturating_mul(sum.terms.len() * formula.size.pow(2));
        let fits = !sum.terms.is_empty() && clauses <= MAX_CLAUSES;
        if fits {
            let bounds = self.of(&sum.terms, formula).bounds(sum.total);
            bounds.into_iter().for_each(|bound| formula.some_of([bound]));
        }
        fits
    }

    fn of(&mut self, terms: &[Term], formula: &mut Formula) -> Rc<Number> {
        if let Some(known) = self.0.get(terms) {
            return Rc::clone(known);
        }
        let number = Rc::new(match terms.split_at(terms.len() - 1) {
            ([], last) => Number::of_term(last[0], formula),
            (earlier, last) => self.of(earlier, formula).plus(&self.of(last, formula), formula),
        });
        self.0.insert(terms.to_vec(), Rc::clone(&number));
        number
    }
}

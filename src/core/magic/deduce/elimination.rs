//! Which unknowns the units fix by their totals alone.
//!
//! Each unit is an equation in the blanks and, while the sum is unknown, in the average of a cell.
//! Gauss–Jordan elimination in integers reduces them, and each row remembers the weights of the units that
//! it is made of. A row that is left with one unknown fixes it, and its weights are a proof.

use std::ops::ControlFlow::{self, Continue};

use num_integer::Integer;

use super::position::Position;
use crate::core::base::budget::Budget;

/// A row with a larger entry is dropped. So nothing overflows, and nobody could check such a proof.
const MAX_ENTRY: i64 = 1 << 20;

/// The units' equations. The unknowns are the blanks in reading order, and then the average.
pub struct Equations {
    pub blanks: Vec<usize>,
    pub unknowns: usize,
    /// For each unit, its unknowns with their factors.
    pub terms: Vec<Vec<(usize, i64)>>,
}

/// A sum of units in which all unknowns cancel but one.
#[derive(Clone)]
pub struct Combination {
    pub unknown: usize,
    /// Units, each with a weight that is not 0.
    pub weights: Vec<(usize, i64)>,
}

impl Equations {
    pub fn new(position: &Position) -> Self {
        let blanks = Vec::from_iter(position.blanks());
        let terms = position.units().map(|unit| {
            let own =
                position.blanks_of(unit).map(|cell| (blanks.partition_point(|&it| it < cell), 1));
            let average = (blanks.len(), -(position.size_of(unit) as i64));
            own.chain(position.sum.is_none().then_some(average)).collect()
        });
        let (terms, unknowns) =
            (terms.collect(), blanks.len() + usize::from(position.sum.is_none()));
        Self { blanks, unknowns, terms }
    }

    /// One proof for each unknown that is fixed.
    pub fn fixed(&self, budget: &Budget) -> ControlFlow<(), Vec<Combination>> {
        let width = self.unknowns + self.terms.len();
        let mut reduced: Vec<(usize, Vec<i64>)> = Vec::new();
        for (unit, terms) in self.terms.iter().enumerate().filter(|it| !it.1.is_empty()) {
            budget.hold_scratch(8 * width * (reduced.len() + 1))?;
            let mut row = vec![0; width];
            terms.iter().for_each(|&(unknown, factor)| row[unknown] = factor);
            row[self.unknowns + unit] = 1;
            let mut work = width + reduced.len();
            let is_small =
                reduced.iter().all(|(pivot, other)| cancel(&mut row, other, *pivot, &mut work));
            if let Some(pivot) =
                row[..self.unknowns].iter().position(|&it| it != 0).filter(|_| is_small)
            {
                reduced.retain_mut(|(_, other)| cancel(other, &row, pivot, &mut work));
                reduced.push((pivot, row));
            }
            budget.spend(work)?;
        }
        reduced.retain(|(_, row)| row[..self.unknowns].iter().filter(|&&it| it != 0).count() == 1);
        Continue(Vec::from_iter(reduced.into_iter().map(|(unknown, row)| {
            let weights = row[self.unknowns..].iter().copied().enumerate();
            Combination { unknown, weights: weights.filter(|it| it.1 != 0).collect() }
        })))
    }
}

/// Clears `row` at `pivot` with a multiple of `other`. False if that makes it too large.
fn cancel(row: &mut [i64], other: &[i64], pivot: usize, work: &mut usize) -> bool {
    let (own, others) = (row[pivot], other[pivot]);
    if own == 0 {
        return true;
    }
    *work += row.len();
    row.iter_mut().zip(other).for_each(|(entry, other)| *entry = *entry * others - other * own);
    if others.abs() > 1 {
        let common =
            row.iter().fold(0, |common: i64, it| if common == 1 { 1 } else { common.gcd(it) });
        if common > 1 {
            row.iter_mut().for_each(|entry| *entry /= common);
        }
    }
    row.iter().all(|entry| entry.abs() <= MAX_ENTRY)
}

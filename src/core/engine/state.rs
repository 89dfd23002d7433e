//! The domains under the guesses so far, and the trail that leads back.

use std::collections::VecDeque;

use super::domain::Domain;
use super::problem::{Constraint, Problem};
use super::stock::Stock;
use crate::core::base::incidence::Incidence;

/// A range at least this wide wakes its constraints only when it has lost an eighth. Two of them can
/// otherwise shave one value at a time off each other's ranges, where halving gets there at once.
const WIDE: i64 = 48;

pub struct State {
    pub domains: Vec<Domain>,
    pub stock: Stock,
    /// The variables below this one draw on a limited stock.
    pub stocked: usize,
    pub has_no_repeats: bool,
    pub is_nonzero: Vec<bool>,
    constraints_of: Incidence,
    queue: VecDeque<usize>,
    is_queued: Vec<bool>,
    /// The values whose last copy has gone, but which may still be the end of some domain.
    used_up: Vec<i64>,
    /// The earlier domain of each variable that was changed.
    trail: Vec<(usize, Domain)>,
    /// The work that the budget has not been told of yet.
    pub work: usize,
}

impl State {
    /// Every constraint is queued. `None` for a contradiction, here and below.
    pub fn new(problem: &Problem) -> Option<Self> {
        let members = problem.constraints.iter().map(Constraint::variables);
        let mut state = Self {
            domains: problem.domains.clone(),
            stock: problem.stock.clone(),
            stocked: if problem.stock.is_limited() { problem.answers } else { 0 },
            has_no_repeats: problem.stock.has_no_repeats(),
            is_nonzero: problem.is_nonzero.clone(),
            constraints_of: Incidence::new(problem.domains.len(), members),
            queue: (0..problem.constraints.len()).collect(),
            is_queued: vec![true; problem.constraints.len()],
            used_up: Vec::new(),
            trail: Vec::new(),
            work: 8 * problem.domains.len(),
        };
        for (variable, &domain) in problem.domains.iter().enumerate() {
            state.replace(variable, domain)?;
        }
        Some(state).filter(|_| !problem.is_refuted)
    }

    /// Gives `variable` the domain `new`, which is a part of its own.
    #[inline]
    pub fn narrow(&mut self, variable: usize, new: Domain) -> Option<()> {
        if new == self.domains[variable] { Some(()) } else { self.replace(variable, new) }
    }

    #[inline]
    pub fn bound(&mut self, variable: usize, lo: i64, hi: i64) -> Option<()> {
        let old = self.domains[variable];
        if lo <= old.lo && old.hi <= hi {
            Some(())
        } else {
            self.replace(variable, old.within(lo, hi)?)
        }
    }

    fn replace(&mut self, variable: usize, new: Domain) -> Option<()> {
        self.work += 5;
        let new = self.with_possible_ends(variable, new)?;
        let old = std::mem::replace(&mut self.domains[variable], new);
        self.trail.push((variable, old));
        if variable < self.stocked && !new.is_open() {
            self.stock.take(new.lo);
            if self.has_no_repeats || self.stock.at_or_above(new.lo) != Some(new.lo) {
                self.used_up.push(new.lo);
            }
        }
        let (width, old_width) = (new.hi - new.lo, old.hi - old.lo);
        if width < WIDE || width < old_width - old_width / 8 || new.step != old.step {
            for &constraint in self.constraints_of.of(variable) {
                if !std::mem::replace(&mut self.is_queued[constraint], true) {
                    self.queue.push_back(constraint);
                }
            }
        }
        Some(())
    }

    /// A domain has no holes. A value that is out of stock goes only when it comes to stand at an end.
    #[inline]
    fn with_possible_ends(&mut self, variable: usize, mut domain: Domain) -> Option<Domain> {
        loop {
            let (mut lo, mut hi) = (domain.lo, domain.hi);
            if self.is_nonzero[variable] {
                (lo, hi) = (lo + i64::from(lo == 0), hi - i64::from(hi == 0));
            }
            if variable < self.stocked {
                self.work += 3;
                (lo, hi) = (self.stock.at_or_above(lo)?, self.stock.at_or_below(hi)?);
            }
            if (lo, hi) == (domain.lo, domain.hi) {
                return Some(domain);
            }
            domain = domain.within(lo, hi)?;
        }
    }

    /// Takes the values that have been used up off the ends of all open domains.
    pub fn withdraw_used_values(&mut self) -> Option<()> {
        while let Some(value) = self.used_up.pop() {
            self.work += self.stocked / 4;
            for variable in 0..self.stocked {
                let domain = self.domains[variable];
                if (domain.lo == value || domain.hi == value) && domain.is_open() {
                    self.replace(variable, domain)?;
                }
            }
        }
        Some(())
    }

    pub fn next_constraint(&mut self) -> Option<usize> {
        self.queue.pop_front().inspect(|&constraint| self.is_queued[constraint] = false)
    }

    /// A point to come back to with [`Self::undo`].
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn undo(&mut self, mark: usize) {
        for (variable, old) in self.trail.drain(mark..).rev() {
            let new = std::mem::replace(&mut self.domains[variable], old);
            if variable < self.stocked && !new.is_open() {
                self.stock.give_back(new.lo);
            }
        }
        while self.next_constraint().is_some() {}
        self.used_up.clear();
    }
}

//! Drawing conclusions until there are no more.

use std::ops::ControlFlow;

use super::elimination::{Lattice, Unsolved};
use super::problem::Constraint;
use super::relaxation::Relaxation;
use super::rows::Rows;
use super::state::State;
use super::{products, sums};
use crate::core::base::budget::Budget;

pub enum Outcome {
    Consistent,
    /// With the constraint that showed it, if it was one alone.
    Contradiction(Option<usize>),
}

/// Revises the queued constraints one at a time. `Break` if the budget ran out, here and below.
pub fn propagate(
    state: &mut State,
    constraints: &[Constraint],
    budget: &Budget,
) -> ControlFlow<(), Outcome> {
    loop {
        budget.spend(std::mem::take(&mut state.work))?;
        if state.withdraw_used_values().is_none() {
            return ControlFlow::Continue(Outcome::Contradiction(None));
        }
        let Some(index) = state.next_constraint() else {
            return ControlFlow::Continue(Outcome::Consistent);
        };
        let revised = match &constraints[index] {
            Constraint::Sum { terms, total } => sums::revise(state, terms, *total),
            Constraint::Product { factors, result } => products::revise(state, factors, *result),
        };
        if revised.is_none() {
            return ControlFlow::Continue(Outcome::Contradiction(Some(index)));
        }
    }
}

/// The costly arguments, which look at all constraints together.
pub fn examine(
    state: &mut State,
    constraints: &[Constraint],
    budget: &Budget,
) -> ControlFlow<(), Outcome> {
    const REFUTED: ControlFlow<(), Outcome> = ControlFlow::Continue(Outcome::Contradiction(None));
    for constraint in constraints {
        if let Constraint::Product { factors, result } = constraint
            && products::check_primes(state, factors, *result).is_none()
        {
            return REFUTED;
        }
    }
    let mut rows = Rows::default();
    rows.gather(state, constraints);
    match Lattice::solve(rows.variables.len(), rows.iter(), budget)? {
        Err(Unsolved::NoSolution) => return REFUTED,
        Ok(lattice) if apply(state, &rows, &lattice).is_none() => return REFUTED,
        _ => {}
    }
    if Relaxation::default().is_empty(state, &rows) {
        return REFUTED;
    }
    propagate(state, constraints, budget)
}

/// Gives each variable the remainder that it has in all solutions of the rows.
fn apply(state: &mut State, rows: &Rows, lattice: &Lattice) -> Option<()> {
    if state.has_no_repeats
        && lattice.has_twins(rows.variables.partition_point(|&it| it < state.stocked))
    {
        return None;
    }
    for ((&variable, &value), period) in
        rows.variables.iter().zip(lattice.origin()).zip(lattice.periods())
    {
        let domain = state.domains[variable];
        let narrowed = if period == 0 {
            domain.within(value, value)
        } else {
            domain.solving(1, value, period)
        };
        state.narrow(variable, narrowed?)?;
    }
    Some(())
}

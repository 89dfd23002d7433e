//! The constraints that are linear by now, over the variables that are still open.

use super::problem::{Constraint, MAX_VALUE, Term};
use super::products::known_part;
use super::state::State;

/// The sums, and the products with one open factor. Their terms count the open variables from 0.
#[derive(Default)]
pub struct Rows {
    /// The open variables that stand in some row, in order.
    pub variables: Vec<usize>,
    terms: Vec<Term>,
    /// Where each row's terms end, and its total.
    ends: Vec<(usize, i64)>,
    /// Each variable's index in `variables`.
    columns: Vec<Option<usize>>,
}

impl Rows {
    /// Takes the place of what was gathered before.
    pub fn gather(&mut self, state: &mut State, constraints: &[Constraint]) {
        self.terms.clear();
        self.ends.clear();
        for constraint in constraints {
            match constraint {
                Constraint::Sum { terms, total } => self.add(state, terms, *total),
                Constraint::Product { factors, result } => {
                    let known = known_part(state, factors);
                    let mut open =
                        factors.iter().filter(|&&factor| state.domains[factor].is_open());
                    if let (Some(&last), None) = (open.next(), open.next())
                        && (1..=MAX_VALUE).contains(
                            &known.saturating_mul(state.domains[last].magnitude()).saturating_abs(),
                        )
                    {
                        self.add(state, &[Term::new(known, last), Term::new(-1, *result)], 0);
                    }
                }
            }
        }
        self.columns.clear();
        self.columns.resize(state.domains.len(), None);
        self.terms.iter().for_each(|term| self.columns[term.variable] = Some(0));
        self.variables.clear();
        for (variable, column) in self.columns.iter_mut().enumerate().filter(|it| it.1.is_some()) {
            *column = Some(self.variables.len());
            self.variables.push(variable);
        }
        self.terms.iter_mut().for_each(|it| it.variable = self.columns[it.variable].unwrap_or(0));
        state.work += state.domains.len() + 2 * self.terms.len();
    }

    fn add(&mut self, state: &State, terms: &[Term], mut total: i64) {
        let start = self.terms.len();
        for &term in terms {
            match state.domains[term.variable] {
                domain if domain.is_open() => self.terms.push(term),
                domain => total -= term.factor * domain.lo,
            }
        }
        if self.terms.len() > start {
            self.ends.push((self.terms.len(), total));
        }
    }

    /// The index of `variable` in [`Self::variables`].
    pub fn column(&self, variable: usize) -> Option<usize> {
        self.columns[variable]
    }

    pub fn iter(&self) -> impl Iterator<Item = (&[Term], i64)> {
        self.ends.iter().scan(0, |start, &(end, total)| {
            Some((&self.terms[std::mem::replace(start, end)..end], total))
        })
    }
}

//! A line with a memory, read as a small automaton.
//!
//! The digits of the line, from its first cell on, lead from state to state: the highest so far and how
//! many were seen, say, for a skyscraper clue. A pass forwards finds the states that can be reached before
//! each cell. A pass backwards keeps those from which a good end can be reached too, and with them the digits
//! that lead from one such state to another.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::candidates::{Candidates, Contradiction, Deduction};
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::DigitSet;

/// A state is two numbers, whose meaning is up to the type of constraint.
pub type State = (i64, i64);

#[derive(Clone)]
pub struct Automaton {
    pub cells: Vec<Cell>,
    table: Arc<Table>,
}

/// States go by their places here, and the first is the start.
struct Table {
    /// From each state: the digits that lead to each next one.
    edges: Vec<Vec<(DigitSet, usize)>>,
    is_good_end: Vec<bool>,
    edge_count: usize,
}

impl Automaton {
    /// `step` takes a state and a value, and gives `None` where the line can no longer be right. It must reach
    /// no more than a few thousand states.
    pub fn new(
        cells: Vec<Cell>,
        size: usize,
        start: State,
        step: &dyn Fn(State, i64) -> Option<State>,
        is_good_end: &dyn Fn(State) -> bool,
    ) -> Self {
        let (mut states, mut places, mut edges) =
            (vec![start], BTreeMap::from([(start, 0)]), Vec::new());
        while let Some(&state) = states.get(edges.len()) {
            let mut own: Vec<(DigitSet, usize)> = Vec::new();
            for digit in DigitSet::up_to(size).iter() {
                let Some(next) = step(state, digit.get().into()) else { continue };
                let place = *places.entry(next).or_insert(states.len());
                states.extend((place == states.len()).then_some(next));
                match own.iter_mut().find(|edge| edge.1 == place) {
                    Some(edge) => edge.0 |= DigitSet::of(digit),
                    None => own.push((DigitSet::of(digit), place)),
                }
            }
            edges.push(own);
        }
        let (edge_count, is_good_end) =
            (edges.iter().map(Vec::len).sum(), states.into_iter().map(is_good_end).collect());
        Self { cells, table: Arc::new(Table { edges, is_good_end, edge_count }) }
    }

    /// The same rule for other cells.
    pub fn on(&self, cells: Vec<Cell>) -> Self {
        Self { cells, table: Arc::clone(&self.table) }
    }

    /// This one's share of the table.
    pub fn bytes(&self) -> usize {
        (16 * self.table.edge_count + 32 * self.table.edges.len()) / Arc::strong_count(&self.table)
    }

    pub fn cost(&self) -> usize {
        self.cells.len() * (2 + self.table.edge_count / 4)
    }

    pub fn narrow(&self, candidates: &mut Candidates) -> Deduction {
        let (Table { edges, is_good_end, .. }, count) = (&*self.table, self.table.edges.len());
        // The states before each cell, one layer after another, and where each layer starts.
        let (mut reached, mut starts) =
            (Vec::with_capacity(64), Vec::with_capacity(self.cells.len() + 2));
        reached.push(0);
        starts.extend([0, 1]);
        // For each state, the last layer in which it was met.
        let mut met = vec![0; count];
        for (at, &cell) in self.cells.iter().enumerate() {
            for from in starts[at]..starts[at + 1] {
                for &(digits, next) in &edges[reached[from]] {
                    if candidates.of(cell).meets(digits)
                        && std::mem::replace(&mut met[next], at + 1) != at + 1
                    {
                        reached.push(next);
                    }
                }
            }
            starts.push(reached.len());
        }
        let (mut leads_on, mut led_on) = (is_good_end.clone(), vec![false; count]);
        for (at, &cell) in self.cells.iter().enumerate().rev() {
            let mut used = DigitSet::EMPTY;
            led_on.fill(false);
            for &state in &reached[starts[at]..starts[at + 1]] {
                let onward = edges[state].iter().filter(|edge| leads_on[edge.1]);
                let digits =
                    onward.fold(DigitSet::EMPTY, |all, edge| all | edge.0) & candidates.of(cell);
                led_on[state] = !digits.is_empty();
                used |= digits;
            }
            candidates.keep(cell, used)?;
            std::mem::swap(&mut leads_on, &mut led_on);
        }
        if leads_on[0] { Ok(()) } else { Err(Contradiction) }
    }
}

//! A line with a memory, read as a small automaton.
//!
//! The digits of the line, from its first cell on, lead from state to state: the factor that is still to
//! come, say, for a product. A pass forwards finds the states that can be reached before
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
    /// no more than 2,048 states.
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
        assert!(states.len() <= 2048, "a set of states has 32 words at most");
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
        match self.table.edges.len() {
            ..=64 => self.narrow_in::<1>(candidates),
            65..=256 => self.narrow_in::<4>(candidates),
            _ => self.narrow_in::<32>(candidates),
        }
    }

    /// A set of states takes `W` words.
    fn narrow_in<const W: usize>(&self, candidates: &mut Candidates) -> Deduction {
        let Table { edges, is_good_end, .. } = &*self.table;
        // The states before each cell.
        let (mut layers, mut reached) = (Vec::with_capacity(self.cells.len()), States::<W>::NONE);
        reached.insert_if(0, true);
        for own in self.cells.iter().map(|&cell| candidates.of(cell)) {
            let before = std::mem::replace(&mut reached, States::NONE);
            before.for_each(|state| {
                edges[state]
                    .iter()
                    .for_each(|&(digits, next)| reached.insert_if(next, own.meets(digits)));
            });
            layers.push(before);
        }
        let mut leading_on = States::<W>::NONE;
        reached.for_each(|state| leading_on.insert_if(state, is_good_end[state]));
        for (&cell, layer) in self.cells.iter().zip(layers).rev() {
            let (after, mut used) =
                (std::mem::replace(&mut leading_on, States::NONE), DigitSet::EMPTY);
            layer.for_each(|state| {
                let onward =
                    |&(digits, next)| if after.contains(next) { digits } else { DigitSet::EMPTY };
                let digits =
                    edges[state].iter().map(onward).fold(DigitSet::EMPTY, |all, own| all | own);
                leading_on.insert_if(state, digits.meets(candidates.of(cell)));
                used |= digits;
            });
            candidates.keep(cell, used)?;
        }
        if leading_on.contains(0) { Ok(()) } else { Err(Contradiction) }
    }
}

/// A bit for each state.
#[derive(Clone, Copy)]
struct States<const W: usize>([u64; W]);

impl<const W: usize> States<W> {
    const NONE: Self = Self([0; W]);

    #[inline]
    fn insert_if(&mut self, state: usize, condition: bool) {
        self.0[state / 64 % W] |= u64::from(condition) << (state % 64);
    }

    #[inline]
    fn contains(self, state: usize) -> bool {
        self.0[state / 64 % W] >> (state % 64) & 1 == 1
    }

    #[inline]
    fn for_each(self, mut visit: impl FnMut(usize)) {
        for (at, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * at + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

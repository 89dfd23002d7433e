//! All that the deducer may argue from on one shape: the constraints' facts, and the sums that units imply.

use std::ops::ControlFlow;

use super::fact::Fact;
use super::network::{Network, Origin};
use super::propagator::Propagator;
use super::sum::Sum;
use crate::core::base::budget::Budget;
use crate::core::base::order::distinct;
use crate::core::sudoku::cell::{Cell, CellSet};
use crate::core::sudoku::units::{UnitName, Units};

pub struct Facts {
    pub size: usize,
    pub all: Vec<Entry>,
    /// For each cell, the places in `all` of the facts about it.
    pub of_cell: Vec<Vec<usize>>,
    /// For each cell, those that it must differ from.
    pub sees: Vec<CellSet>,
    pub units: Vec<(UnitName, CellSet)>,
}

pub struct Entry {
    pub fact: Fact,
    pub origin: Origin,
    /// Its cells, each once and in reading order.
    pub cells: Vec<Cell>,
    /// Whether it is the sum of a killer cage.
    pub is_cage: bool,
}

impl Entry {
    /// Its one propagator, if that is a sum.
    pub fn sum(&self) -> Option<&Sum> {
        if let [Propagator::Sum(sum)] = &self.fact.propagators[..] { Some(sum) } else { None }
    }

    /// Whether it is a sum from which some cells are taken away.
    pub fn is_two_sided(&self) -> bool {
        self.sum().is_some_and(|sum| sum.terms.iter().any(|term| term.1 < 0))
    }
}

impl Facts {
    /// `own` has the facts of each constraint, and whether that is a cage.
    pub fn new(
        own: impl Iterator<Item = (Vec<Fact>, bool)>,
        network: &Network,
        units: &Units,
        budget: &Budget,
    ) -> ControlFlow<(), Self> {
        let (mut all, mut of_cell) = (Vec::new(), vec![Vec::new(); units.size().pow(2)]);
        let mut add = |fact: Fact, origin, is_cage| {
            let cells = distinct(fact.cells.iter().copied());
            cells.iter().for_each(|cell| of_cell[cell.index()].push(all.len()));
            let work = 100 + 20 * cells.len();
            all.push(Entry { fact, origin, cells, is_cage });
            budget.spend_essential(work)
        };
        for (index, (facts, is_cage)) in own.enumerate() {
            for fact in facts {
                let is_sum = fact.part == "plain";
                add(fact, Origin::Constraint(index), is_cage && is_sum)?;
            }
        }
        for (propagator, origin) in &network.propagators {
            // The solver's copy knows of cells around it, and a fact speaks only of its own.
            if let (Propagator::Sum(sum), Origin::Units(_)) = (propagator, origin) {
                let sum = Sum::new(sum.terms.iter().copied(), sum.total.into());
                add(Fact::of("plain", 0, Propagator::Sum(sum)), origin.clone(), false)?;
            }
        }
        let named =
            units.iter().map(|unit| (UnitName { kind: unit.kind, index: unit.index }, unit.cells));
        ControlFlow::Continue(Self {
            size: units.size(),
            all,
            of_cell,
            sees: network.peers.iter().map(|peers| peers.iter().copied().collect()).collect(),
            units: named.map(|(name, cells)| (name, cells.iter().copied().collect())).collect(),
        })
    }
}

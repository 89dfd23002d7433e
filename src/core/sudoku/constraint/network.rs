//! All of a puzzle's propagators, strengthened by what they know of each other and of the units.

use std::ops::ControlFlow;

use super::implied::{self, Implied};
use super::propagator::Propagator;
use crate::core::base::budget::Budget;
use crate::core::sudoku::cell::{Cell, CellSet};
use crate::core::sudoku::units::Units;

/// Where a propagator comes from.
#[derive(Clone, Debug)]
pub enum Origin {
    /// The constraint with this index.
    Constraint(usize),
    /// The sum of some units, less the known sums in them.
    Units(Implied),
}

pub struct Network {
    pub propagators: Vec<(Propagator, Origin)>,
    /// For each cell, the others that a unit or a constraint makes it differ from.
    pub peers: Vec<Vec<Cell>>,
    /// The sets of cells that a constraint gives every digit once, as if they were units.
    pub full_sets: Vec<Vec<Cell>>,
}

impl Network {
    /// `meanings` has the propagators of each constraint.
    pub fn new(
        meanings: &[Vec<Propagator>],
        units: &Units,
        budget: &Budget,
    ) -> ControlFlow<(), Self> {
        let size = units.size();
        let mut sees = vec![CellSet::<10>::EMPTY; size * size];
        let mut join = |cells: &[Cell]| {
            let set: CellSet = cells.iter().copied().collect();
            cells.iter().for_each(|&cell| sees[cell.index()] |= set - CellSet::of(cell));
        };
        units.iter().for_each(|unit| join(unit.cells));
        let (mut propagators, mut full_sets) = (Vec::new(), Vec::new());
        for (index, meaning) in meanings.iter().enumerate() {
            for propagator in meaning {
                budget.spend_essential(propagator.bytes() / 4)?;
                if let Propagator::Different(cells) = propagator {
                    join(cells);
                    full_sets.extend((cells.len() == size).then(|| cells.clone()));
                    // Peers do the rest, but would be slow to find that there are too few digits.
                    if cells.len() <= size {
                        continue;
                    }
                }
                propagators.push((propagator.clone(), Origin::Constraint(index)));
            }
        }
        let known = propagators.iter().filter_map(|entry| match entry {
            (Propagator::Sum(sum), Origin::Constraint(index)) => Some((sum, *index)),
            _ => None,
        });
        let implied = implied::sums(&known.collect::<Vec<_>>(), units, budget)?;
        propagators.extend(
            implied.into_iter().map(|(sum, units)| (Propagator::Sum(sum), Origin::Units(units))),
        );

        let peers: Vec<Vec<Cell>> = sees.iter().map(|set| set.iter().collect()).collect();
        let differ = |a: Cell, b: Cell| sees[a.index()].contains(b);
        for (propagator, _) in &mut propagators {
            budget.spend_essential(propagator.bytes())?;
            match propagator {
                Propagator::Sum(sum) => {
                    sum.regroup(differ);
                    sum.find_onlookers(&peers);
                }
                Propagator::Run(cage) | Propagator::Holds(cage, _) => cage.find_onlookers(&peers),
                _ => {}
            }
        }
        ControlFlow::Continue(Self { propagators, peers, full_sets })
    }
}

//! Lines and shapes that would hide each other, found before any is drawn.
//!
//! Lines that share a step between two cells run side by side there, each in its own lane. Ends that share a cell,
//! such as a bulb and a circle, lie one inside the other. Thermometers and arrows often branch, and many lines meet in one
//! circle, so those of one entry in the legend count as one.

use std::collections::BTreeMap;

use super::course::course;
use super::legend::{Form, Legend};
use crate::core::base::position::Position;
use crate::core::sudoku::{Constraint, Ends};

/// More lanes, or more ends in a cell, would be too small to see. Any further one shares the last.
const MOST_LANES: usize = 4;
const MOST_ENDS: usize = 3;

#[derive(Default)]
pub struct Overlaps {
    /// For each step, in the direction of the first line to take it: the owners of its lanes.
    steps: BTreeMap<[Position; 2], Vec<usize>>,
    /// For each cell, the entries that have an end there, from the outside in.
    ends: BTreeMap<Position, Vec<usize>>,
}

/// Where a line runs on one step.
#[derive(Clone, Copy)]
pub struct Lane {
    /// In lanes, to the right of the middle.
    pub aside: f32,
    /// How many lines take the step.
    pub of: usize,
}

fn join(owners: &mut Vec<usize>, owner: usize, most: usize) {
    if owners.len() < most && !owners.contains(&owner) {
        owners.push(owner);
    }
}

fn place_of(owners: &[usize], owner: usize) -> usize {
    owners.iter().position(|&it| it == owner).unwrap_or(owners.len().saturating_sub(1))
}

/// Who owns the lanes of the constraint at `index`.
pub fn lane_owner(legend: &Legend, index: usize) -> usize {
    let entry = &legend.entries[legend.entry_of[index]];
    if matches!(entry.form, Form::Arrow | Form::Line(Ends::Bulb)) { entry.first } else { index }
}

impl Overlaps {
    pub fn new(constraints: &[Constraint], legend: &Legend) -> Self {
        let mut overlaps = Self::default();
        // A pill goes round all else in its cells, and a solid bulb hides nothing if it lies innermost.
        let forms = [Ends::Circles, Ends::Diamonds, Ends::Bulb, Ends::Plain].map(Form::Line);
        for form in [Form::Arrow].into_iter().chain(forms) {
            for (index, (constraint, &entry)) in
                constraints.iter().zip(&legend.entry_of).enumerate()
            {
                if legend.entries[entry].form == form {
                    overlaps.add(constraint, form, entry, lane_owner(legend, index));
                }
            }
        }
        overlaps
    }

    fn add(&mut self, constraint: &Constraint, form: Form, entry: usize, owner: usize) {
        let cells = course(constraint);
        for pair in cells.windows(2).filter(|pair| pair[0] != pair[1]) {
            let (forth, back) = ([pair[0], pair[1]], [pair[1], pair[0]]);
            let step = if self.steps.contains_key(&back) { back } else { forth };
            join(self.steps.entry(step).or_default(), owner, MOST_LANES);
        }
        let ends = match form {
            Form::Arrow => &constraint.other_cells[..],
            Form::Line(Ends::Plain) => &[],
            Form::Line(Ends::Bulb) => &cells[..1],
            _ => &[cells[0], cells[cells.len() - 1]],
        };
        ends.iter().for_each(|&cell| join(self.ends.entry(cell).or_default(), entry, MOST_ENDS));
    }

    pub fn lane(&self, from: Position, to: Position, owner: usize) -> Lane {
        let along = |step, sense: f32| {
            let owners = self.steps.get(&step)?;
            let aside = place_of(owners, owner) as f32 - (owners.len() - 1) as f32 / 2.0;
            Some(Lane { aside: sense * aside, of: owners.len() })
        };
        along([from, to], 1.0).or(along([to, from], -1.0)).unwrap_or(Lane { aside: 0.0, of: 1 })
    }

    /// How many ends in `cell` lie outside that of `entry`.
    pub fn depth(&self, cell: Position, entry: usize) -> usize {
        self.ends.get(&cell).map_or(0, |entries| place_of(entries, entry))
    }

    pub fn ends_in(&self, cell: Position) -> usize {
        self.ends.get(&cell).map_or(0, Vec::len)
    }
}

//! Checking a puzzle's constraints, and turning them into propagators and facts.

use std::ops::ControlFlow::{self, Continue};

use super::fact::Fact;
use super::field::{CellCount, Field};
use super::kind::{Constraint, ConstraintFault, MAX_CELLS_IN_ALL, Scope};
use super::propagator::Propagator;
use crate::core::base::budget::Budget;
use crate::core::base::position::Position;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::units::Units;

fn scope<'a>(constraint: &'a Constraint, all: &'a [Constraint], units: &'a Units) -> Scope<'a> {
    let cells = constraint.cells.iter().map(|&position| Cell::at(position, units.size())).collect();
    Scope { constraint, cells, size: units.size(), units, all }
}

/// The index of the first constraint that is malformed, with its fault.
pub fn check_all(all: &[Constraint], units: &Units) -> Result<(), (usize, ConstraintFault)> {
    let mut extent = 0;
    for (index, constraint) in all.iter().enumerate() {
        extent += constraint.extent(units.size());
        if extent > MAX_CELLS_IN_ALL {
            return Err((index, ConstraintFault::TooManyCells));
        }
        let mut fields = constraint.kind.fields.iter();
        (fields.try_for_each(|field| check_field(constraint, field, units.size())))
            .and_then(|()| (constraint.kind.check)(&scope(constraint, all, units)))
            .map_err(|fault| (index, fault))?;
    }
    Ok(())
}

fn check_field(constraint: &Constraint, field: &Field, size: usize) -> Result<(), ConstraintFault> {
    let off_grid = |cells: &[Position]| {
        cells
            .iter()
            .find(|cell| cell.row.max(cell.col) as usize >= size)
            .map(|&cell| ConstraintFault::OffGrid(cell))
    };
    let fault = match field {
        Field::Cells(count) => {
            off_grid(&constraint.cells).or_else(|| miscount(&constraint.cells, *count))
        }
        Field::OtherCells(_) => off_grid(&constraint.other_cells),
        Field::Number { name, range, .. } => (constraint
            .number
            .filter(|number| !range.contains(number)))
        .map(|_| ConstraintFault::OutOfRange { name, least: *range.start(), most: *range.end() }),
        Field::Values => {
            let stranger =
                constraint.values.iter().find(|&&value| value == 0 || value as usize > size);
            stranger.map(|&value| ConstraintFault::NoSuchValue(value))
        }
        Field::Line => {
            constraint.line.filter(|line| line.index >= size).map(ConstraintFault::LineOffGrid)
        }
        Field::Flag(_) | Field::Markers(_) | Field::Word(..) => None,
    };
    fault.map_or(Ok(()), Err)
}

fn miscount(cells: &[Position], count: CellCount) -> Option<ConstraintFault> {
    let repeated = || {
        let first = (1..cells.len()).find(|&at| cells[..at].contains(&cells[at]));
        first.map(|at| ConstraintFault::Repeated(cells[at]))
    };
    match count {
        CellCount::AtLeast(least) => {
            (cells.len() < least).then_some(ConstraintFault::TooFewCells(least))
        }
        CellCount::Different => {
            repeated().or(cells.is_empty().then_some(ConstraintFault::TooFewCells(1)))
        }
        CellCount::Two => repeated().or((cells.len() != 2).then_some(ConstraintFault::NotTwoCells)),
    }
}

/// The propagators of each constraint. They are all well formed, here and below.
pub fn meanings(
    all: &[Constraint],
    units: &Units,
    budget: &Budget,
) -> ControlFlow<(), Vec<Vec<Propagator>>> {
    let (mut meanings, mut bytes) = (Vec::new(), 0);
    for constraint in all {
        let meaning = (constraint.kind.meaning)(&scope(constraint, all, units));
        let own: usize = meaning.iter().map(Propagator::bytes).sum();
        // The network and the solver's tables each get a copy.
        bytes += 3 * own;
        budget.hold_scratch(bytes)?;
        budget.spend_essential(own / 4 + units.size().pow(2))?;
        meanings.push(meaning);
    }
    Continue(meanings)
}

/// The facts of each constraint.
pub fn facts(
    all: &[Constraint],
    units: &Units,
    budget: &Budget,
) -> ControlFlow<(), Vec<Vec<Fact>>> {
    let (mut facts, mut bytes) = (Vec::new(), 0);
    for constraint in all {
        let own = (constraint.kind.facts)(&scope(constraint, all, units));
        let own_bytes = size_of_val(&own[..])
            + own.iter().flat_map(|it| &it.propagators).map(Propagator::bytes).sum::<usize>();
        // They stand beside the meanings and their copies.
        bytes += 5 * own_bytes;
        budget.hold_scratch(bytes)?;
        budget.spend_essential(own_bytes / 4 + units.size().pow(2))?;
        facts.push(own);
    }
    Continue(facts)
}

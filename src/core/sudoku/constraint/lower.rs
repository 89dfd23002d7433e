//! What each type of constraint means, as propagators.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::cage::Cage;
use super::kinds::{Constraint, ConstraintFault, MAX_CELLS_IN_ALL, Relation};
use super::propagator::Propagator;
use super::sum::Sum;
use crate::core::base::budget::Budget;
use crate::core::base::position::Position;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::units::{UnitKind, Units};

const SIDES: &[(usize, isize)] = &[(0, 1), (1, 0)];
const KING: &[(usize, isize)] = &[(0, 1), (1, -1), (1, 0), (1, 1)];
const KNIGHT: &[(usize, isize)] = &[(1, -2), (1, 2), (2, -1), (2, 1)];

/// The index of the first constraint that is malformed, with its fault.
pub fn check_all(all: &[Constraint], units: &Units) -> Result<(), (usize, ConstraintFault)> {
    let mut extent = 0;
    for (index, constraint) in all.iter().enumerate() {
        extent += constraint.extent(units.size());
        if extent > MAX_CELLS_IN_ALL {
            return Err((index, ConstraintFault::TooManyCells));
        }
        constraint.check(units).map_err(|fault| (index, fault))?;
    }
    Ok(())
}

/// The propagators of each constraint. They are all well formed.
pub fn meanings(
    all: &[Constraint],
    units: &Units,
    budget: &Budget,
) -> ControlFlow<(), Vec<Vec<Propagator>>> {
    let (mut meanings, mut bytes) = (Vec::new(), 0);
    for constraint in all {
        let meaning = propagators(constraint, all, units);
        let own: usize = meaning.iter().map(Propagator::bytes).sum();
        // The network and the solver's tables each get a copy.
        bytes += 3 * own;
        budget.hold_scratch(bytes)?;
        budget.spend_essential(own / 4 + units.size().pow(2))?;
        meanings.push(meaning);
    }
    ControlFlow::Continue(meanings)
}

fn propagators(constraint: &Constraint, all: &[Constraint], units: &Units) -> Vec<Propagator> {
    let size = units.size();
    let cells = cells_at(constraint.cells().unwrap_or_default(), size);
    let weighted =
        |cells: &[Cell], weight| cells.iter().map(|&cell| (cell, weight)).collect::<Vec<_>>();
    let along = |holds: &dyn Fn(u32, u32) -> bool| {
        related(cells.windows(2).map(|two| [two[0], two[1]]), size, holds)
    };
    let each_once = || Vec::from_iter(cells.iter().copied().collect::<BTreeSet<_>>());
    let with_remainder = |remainder| {
        let digits =
            DigitSet::up_to(size).iter().filter(|digit| digit.get() % 2 == remainder).collect();
        cells.iter().map(|&cell| Propagator::Among(cell, digits)).collect()
    };
    let apart =
        |moves| pairs_apart(moves, size).map(|pair| Propagator::Different(pair.to_vec())).collect();
    match constraint {
        Constraint::Cage { sum, .. } => {
            let mut sum = sum.map(|sum| Sum::new(weighted(&cells, 1), sum));
            sum.iter_mut().for_each(|sum| sum.regroup(|_, _| true));
            [Propagator::Different(cells)].into_iter().chain(sum.map(Propagator::Sum)).collect()
        }
        Constraint::Sum { sum, .. } => vec![Propagator::Sum(Sum::new(weighted(&cells, 1), *sum))],
        Constraint::Thermometer(_) => {
            [along(&|a, b| a < b), vec![Propagator::Different(each_once())]].concat()
        }
        Constraint::Arrow { circle, .. } => {
            let figures = cells_at(circle, size).into_iter().rev().zip([-1, -10, -100, -1000]);
            vec![Propagator::Sum(Sum::new(figures.chain(weighted(&cells, 1)), 0))]
        }
        // As sums, these two help to find the sums that a unit implies.
        Constraint::Pair(Relation::X, _) => {
            vec![Propagator::Sum(Sum::new(weighted(&cells, 1), 10))]
        }
        Constraint::Pair(Relation::V, _) => vec![Propagator::Sum(Sum::new(weighted(&cells, 1), 5))],
        Constraint::Pair(relation, _) => along(&|a, b| relation.holds(a, b)),
        Constraint::Even(_) => with_remainder(0),
        Constraint::Odd(_) => with_remainder(1),
        Constraint::Renban(_) => {
            let run = Some(each_once()).filter(|cells| cells.len() <= size).map(Cage::new);
            [Propagator::Different(each_once())]
                .into_iter()
                .chain(run.map(Propagator::Run))
                .collect()
        }
        Constraint::Whisper { difference, .. } => {
            along(&|a, b| a.abs_diff(b) >= difference.unwrap_or(Constraint::usual_difference(size)))
        }
        Constraint::Palindrome(_) => {
            let mirrored = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
            related(mirrored.map(|(&a, &b)| [a, b]), size, &|a, b| a == b)
        }
        Constraint::Between(_) => vec![Propagator::Between(cells)],
        Constraint::RegionSum(_) => {
            let mut box_of = vec![0; size * size];
            for (index, cells) in boxes(units).enumerate() {
                cells.iter().for_each(|cell| box_of[cell.index()] = index);
            }
            let visits: Vec<_> =
                cells.chunk_by(|a, b| box_of[a.index()] == box_of[b.index()]).collect();
            let equal = |a: &[Cell], b: &[Cell]| {
                Propagator::Sum(Sum::new([weighted(a, 1), weighted(b, -1)].concat(), 0))
            };
            // Equal bounds pass along a row of visits, so on a long line only near ones are compared.
            let with_next =
                |at: usize| visits[at + 1..].iter().take(5).map(move |later| (at, later));
            (0..visits.len())
                .flat_map(with_next)
                .map(|(at, later)| equal(visits[at], later))
                .collect()
        }
        Constraint::Quadruple { values, .. } => {
            let digits = values.iter().map(|&value| Digit::from_index(value as usize - 1));
            vec![Propagator::Holds(Cage::new(cells), digits.collect())]
        }
        Constraint::Sandwich { line, sum } => {
            let unit = units.iter().find(|unit| (unit.kind, unit.index) == (line.kind, line.index));
            let cells = unit.expect("the line is on the grid").cells.to_vec();
            vec![Propagator::Sandwich(cells, (*sum).clamp(-1, 1 << 16) as i32)]
        }
        Constraint::AntiKnight => apart(KNIGHT),
        Constraint::AntiKing => apart(KING),
        Constraint::DisjointGroups => (0..size)
            .map(|at| Propagator::Different(boxes(units).map(|cells| cells[at]).collect()))
            .collect(),
        Constraint::NoOther { of: relations, except } => {
            let marker = |other: &Constraint| match other {
                Constraint::Pair(relation, cells)
                    if relations.contains(relation) || except.contains(relation) =>
                {
                    let cells = cells_at(cells, size);
                    Some([cells[0].min(cells[1]), cells[0].max(cells[1])])
                }
                _ => None,
            };
            let marked: BTreeSet<_> = all.iter().filter_map(marker).collect();
            let unmarked = pairs_apart(SIDES, size).filter(|pair| !marked.contains(pair));
            related(unmarked, size, &|a, b| !relations.iter().any(|relation| relation.holds(a, b)))
        }
    }
}

fn cells_at(positions: &[Position], size: usize) -> Vec<Cell> {
    positions.iter().map(|&position| Cell::at(position, size)).collect()
}

fn boxes(units: &Units) -> impl Iterator<Item = &[Cell]> {
    units.iter().filter(|unit| unit.kind == UnitKind::Box).map(|unit| unit.cells)
}

fn related(
    pairs: impl Iterator<Item = [Cell; 2]>,
    size: usize,
    holds: &dyn Fn(u32, u32) -> bool,
) -> Vec<Propagator> {
    let digits = DigitSet::up_to(size).iter();
    let partners =
        |a: Digit| digits.clone().filter(|b| holds(a.get().into(), b.get().into())).collect();
    let table: Arc<[DigitSet]> = digits.clone().map(partners).collect();
    pairs.map(|pair| Propagator::Pair(pair, table.clone())).collect()
}

/// Every two cells that one of `moves` (rows down, columns across) leads between, the earlier one first.
fn pairs_apart(moves: &'static [(usize, isize)], size: usize) -> impl Iterator<Item = [Cell; 2]> {
    Cell::all(size).flat_map(move |from| {
        moves.iter().filter_map(move |&(down, across)| {
            let (row, col) =
                (from.index() / size + down, (from.index() % size).checked_add_signed(across)?);
            (row < size && col < size).then(|| [from, Cell::new(row * size + col)])
        })
    })
}

//! What a step rests on: the cells and units to show, and the candidates that had to be gone.

use std::collections::BTreeSet;

use super::board::Board;
use super::step::{Argument, Candidate, Cases, Escape, Literal, Step};
use super::variants::{Cause, DeadEnd, Failure, Finding, Reason, Trace};
use crate::core::sudoku::cell::{Cell, CellSet};
use crate::core::sudoku::constraint::Propagator;
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::shape::Shape;
use crate::core::sudoku::units::UnitName;

/// Worked out on the board as it is before the step.
pub struct Evidence {
    /// The cells that the argument is about, each with the digits that matter there.
    pub because: Vec<(Cell, DigitSet)>,
    pub units: Vec<UnitName>,
    /// The constraints that it uses, by their places in the list.
    pub constraints: Vec<usize>,
    /// Those of them by which its cells see each other.
    pub sight: Vec<usize>,
    /// Paths from an assumption to an end.
    pub chains: Vec<Vec<Literal>>,
    pub unmarked: Unmarked,
}

/// For a single: what has removed the candidates that the filled cells do not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unmarked {
    Nothing,
    BySteps,
    ByStepsOrMarks,
}

/// Cells, with digits that must not have been left in them.
pub type Absent = Vec<(Vec<Cell>, DigitSet)>;

impl Evidence {
    pub(super) fn new<const W: usize>(
        board: &Board<W>,
        shape: &Shape,
        step: &Step,
        has_marks: bool,
    ) -> Self {
        let mut because: Vec<(Cell, DigitSet)> = Vec::new();
        for (cell, digits) in
            cells_of(board, shape, step).into_iter().filter(|(_, digits)| !digits.is_empty())
        {
            match because.iter_mut().find(|(known, _)| *known == cell) {
                Some((_, known)) => *known |= digits,
                None => because.push((cell, digits)),
            }
        }
        let absent = absent_for(board, step);
        let lacking =
            absent.iter().flat_map(|(cells, digits)| cells.iter().map(|&cell| (cell, *digits)));
        let is_single = matches!(step.argument, Argument::LastPlace(_) | Argument::LastDigit);
        let is_only_unmarked = |(cell, digits): (Cell, DigitSet)| {
            let peers = board.geometry.peers(cell).iter();
            let seen: DigitSet = peers.filter_map(|peer| board.digits[peer.index()]).collect();
            board.blanks.contains(cell) && !digits.is_within(seen | board.candidates(cell))
        };
        let unmarked = match is_single && lacking.clone().any(is_only_unmarked) {
            false => Unmarked::Nothing,
            true if has_marks => Unmarked::ByStepsOrMarks,
            true => Unmarked::BySteps,
        };
        let (mut units, mut constraints) = (units_of(step), BTreeSet::new());
        for cause in causes_of(step, shape) {
            let (own_units, own_constraints) = match cause {
                Cause::Sight => continue,
                Cause::Unit(unit) => (vec![unit], Vec::new()),
                Cause::Constraint(index) => (Vec::new(), vec![index]),
                Cause::UnitSum(units, constraints) => (units, constraints),
            };
            constraints.extend(own_constraints);
            for unit in own_units {
                units.extend((!units.contains(&unit)).then_some(unit));
            }
        }
        // The cells that take part, each with its digits: those shown, those concluded about, and a unit's places.
        let concluded =
            step.remove.iter().chain(&step.place).map(|it| (it.cell, DigitSet::of(it.digit)));
        let is_about_blanks = |(cell, _): &(Cell, DigitSet)| board.blanks.contains(*cell);
        let places = lacking.filter(is_about_blanks).map(|(cell, digits)| {
            (cell, if is_single { digits } else { digits & board.candidates(cell) })
        });
        let keeps_to_units = matches!(
            step.argument,
            Argument::LastBlank(_)
                | Argument::Locked { .. }
                | Argument::NakedSet { .. }
                | Argument::HiddenSet { .. }
                | Argument::Fish { .. }
        );
        let sight =
            sight_among(board, shape, &mut because.iter().copied().chain(concluded).chain(places));
        let sight = Vec::from_iter(
            sight.into_iter().filter(|&index| !keeps_to_units && constraints.insert(index)),
        );
        Self {
            because,
            units,
            constraints: constraints.into_iter().collect(),
            sight,
            chains: chains_of(step),
            unmarked,
        }
    }

    /// The digits that matter in `cell`.
    pub fn digits_in(&self, cell: Cell) -> DigitSet {
        self.because
            .iter()
            .find(|(known, _)| *known == cell)
            .map_or(DigitSet::EMPTY, |(_, digits)| *digits)
    }
}

/// The constraints that keep a digit out of two of `cells` which share no unit.
fn sight_among<const W: usize>(
    board: &Board<W>,
    shape: &Shape,
    cells: &mut dyn Iterator<Item = (Cell, DigitSet)>,
) -> Vec<usize> {
    if shape.constraints().is_empty() {
        return Vec::new();
    }
    let mut digits = vec![DigitSet::EMPTY; board.digits.len()];
    cells.for_each(|(cell, own)| digits[cell.index()] |= own);
    let matters = |a: Cell, b: Cell| {
        digits[a.index()].meets(digits[b.index()])
            && board.geometry.units_of(a).all(|unit| !unit.set.contains(b))
    };
    let is_used = |propagator: &Propagator| match propagator {
        Propagator::Different(cells) => {
            let cells = Vec::from_iter(
                cells.iter().copied().filter(|cell| !digits[cell.index()].is_empty()),
            );
            (0..cells.len()).any(|at| cells[..at].iter().any(|&other| matters(cells[at], other)))
        }
        _ => false,
    };
    (0..shape.constraints().len())
        .filter(|&index| shape.meanings()[index].iter().any(is_used))
        .collect()
}

fn failure_of(finding: &Finding) -> Option<Failure> {
    match finding.reason {
        Reason::Sets { failed: Some((failure, _)), .. }
        | Reason::Ways { failed: Some((failure, _)), .. } => Some(failure),
        _ => None,
    }
}

/// The units and constraints of a step that comes from constraints or from the solver.
fn causes_of(step: &Step, shape: &Shape) -> Vec<Cause> {
    match &step.argument {
        Argument::Fact(finding) => {
            let own = finding.facts.iter().map(|&index| Cause::from(&shape.fact(index).origin));
            let unit = failure_of(finding).and_then(|it| {
                if let Failure::Homeless(unit, _) = it { Some(Cause::Unit(unit)) } else { None }
            });
            own.chain(unit).collect()
        }
        Argument::Refutation(trace) => {
            let Trace { consequences, end, .. } = &**trace;
            let last = if let DeadEnd::Homeless(_, cause) | DeadEnd::Broken(cause) = end {
                Some(cause)
            } else {
                None
            };
            consequences.iter().map(|it| &it.cause).chain(last).cloned().collect()
        }
        Argument::Trial => {
            let units = shape
                .units()
                .map(|unit| Cause::Unit(UnitName { kind: unit.kind, index: unit.index }));
            units.chain((0..shape.constraints().len()).map(Cause::Constraint)).collect()
        }
        _ => Vec::new(),
    }
}

pub fn units_of(step: &Step) -> Vec<UnitName> {
    match &step.argument {
        Argument::LastBlank(unit)
        | Argument::LastPlace(unit)
        | Argument::NakedSet { unit, .. }
        | Argument::HiddenSet { unit, .. }
        | Argument::BigWing { unit, .. } => vec![*unit],
        Argument::Locked { base, cover, then, .. } => {
            [*base, *cover].into_iter().chain(*then).collect()
        }
        Argument::Chains { cases, branches } => {
            let mut units =
                Vec::from_iter(if let Cases::Unit(unit, _) = cases { Some(*unit) } else { None });
            for &unit in branches.iter().flat_map(|branch| &branch.units) {
                units.extend((!units.contains(&unit)).then_some(unit));
            }
            units
        }
        Argument::Fish { bases, covers, .. } => [&bases[..], covers].concat(),
        Argument::StrongLinks { links, .. } => links.iter().map(|link| link.unit).collect(),
        Argument::Loop { escape, .. } | Argument::Bug { escape, .. } => match escape {
            Escape::NakedSet { unit, .. }
            | Escape::HiddenSet { unit, .. }
            | Escape::Locked { unit, .. } => vec![*unit],
            Escape::OneCell(_) | Escape::OneDigit { .. } => Vec::new(),
        },
        _ => Vec::new(),
    }
}

fn chains_of(step: &Step) -> Vec<Vec<Literal>> {
    match &step.argument {
        Argument::Chains { branches, .. } => {
            branches.iter().flat_map(|branch| branch.paths.clone()).collect()
        }
        Argument::Refutation(trace) => {
            let literals = trace.consequences.iter().flat_map(|it| {
                let of_cell = move |&cell: &Cell| {
                    it.digits.iter().map(move |digit| Literal {
                        candidate: Candidate { cell, digit },
                        on: it.is_placed,
                    })
                };
                it.cells.iter().flat_map(of_cell)
            });
            vec![literals.collect()]
        }
        // A grouped end is drawn by its first cell.
        &Argument::StrongLinks { digit, ref links } => {
            let ends = links.iter().flat_map(|link| link.ends.iter().zip([false, true]));
            vec![
                ends.map(|(cells, on)| Literal {
                    candidate: Candidate { cell: cells[0], digit },
                    on,
                })
                .collect(),
            ]
        }
        _ => Vec::new(),
    }
}

/// A few filled cells that between them keep `digit` out of the blanks among `cells`.
fn blockers<const W: usize>(
    board: &Board<W>,
    digit: Digit,
    cells: CellSet<W>,
) -> Vec<(Cell, DigitSet)> {
    let filled = Cell::all(board.size()).filter(|cell| board.digits[cell.index()] == Some(digit));
    let (mut left, mut chosen) = (cells & board.blanks, Vec::new());
    loop {
        let reach = |&cell: &Cell| (board.geometry.peers(cell) & left).len();
        let Some(cell) = filled.clone().max_by_key(reach).filter(|cell| reach(cell) > 0) else {
            return chosen;
        };
        left -= board.geometry.peers(cell);
        chosen.push((cell, DigitSet::of(digit)));
    }
}

fn cells_of<const W: usize>(board: &Board<W>, shape: &Shape, step: &Step) -> Vec<(Cell, DigitSet)> {
    let set = |unit: UnitName| board.geometry.unit(unit).set;
    let whole = |cells: &[Cell]| {
        cells.iter().map(|&cell| (cell, board.candidates(cell))).collect::<Vec<_>>()
    };
    let only = |cells: CellSet<W>, digits| {
        cells.iter().map(|cell| (cell, board.candidates(cell) & digits)).collect::<Vec<_>>()
    };
    let filled = |cells: CellSet<W>| {
        cells.iter().map(|cell| (cell, DigitSet::of_cell(board.digits[cell.index()])))
    };
    let others_of = |escape: &Escape| match escape {
        Escape::NakedSet { others, .. } | Escape::HiddenSet { others, .. } => whole(others),
        _ => Vec::new(),
    };
    match (&step.argument, step.place) {
        (&Argument::LastBlank(unit), _) => filled(set(unit)).collect(),
        (&Argument::LastPlace(unit), Some(place)) => {
            blockers(board, place.digit, set(unit) - CellSet::of(place.cell))
        }
        (Argument::LastDigit, Some(place)) => {
            let mut seen = DigitSet::EMPTY;
            let is_new = |&(_, digit): &(Cell, DigitSet)| {
                let is_new = !seen.meets(digit);
                seen |= digit;
                is_new
            };
            filled(board.geometry.peers(place.cell)).filter(is_new).collect()
        }
        (&Argument::Locked { digit, base, .. }, _) => only(set(base), DigitSet::of(digit)),
        (
            Argument::NakedSet { cells, digits, .. } | Argument::HiddenSet { cells, digits, .. },
            _,
        ) => only(cells.iter().copied().collect(), *digits),
        (Argument::Fish { digit, bases, .. }, _) => {
            bases.iter().flat_map(|&base| only(set(base), DigitSet::of(*digit))).collect()
        }
        (Argument::StrongLinks { digit, links }, _) => links
            .iter()
            .flat_map(|link| link.ends.concat())
            .map(|cell| (cell, DigitSet::of(*digit)))
            .collect(),
        (&Argument::Wing { pivot, pincers: [a, b], .. }, _) => whole(&[pivot, a, b]),
        (Argument::BigWing { cells, outsider, .. }, _) => {
            whole(&[cells, &[*outsider][..]].concat())
        }
        (Argument::Loop { cells, escape, .. }, _) => [whole(cells), others_of(escape)].concat(),
        (Argument::Bug { extras, escape }, _) => extras
            .iter()
            .map(|extra| (extra.cell, DigitSet::of(extra.digit)))
            .chain(others_of(escape))
            .collect(),
        (Argument::Exclusion { cells, excluders }, _) => [whole(cells), whole(excluders)].concat(),
        (Argument::Chains { branches, .. }, _) => {
            let candidates = branches
                .iter()
                .flat_map(|branch| &branch.literals)
                .map(|literal| literal.candidate);
            candidates.map(|Candidate { cell, digit }| (cell, DigitSet::of(digit))).collect()
        }
        (Argument::Fact(finding), _) => {
            let own =
                finding.facts.iter().flat_map(|&index| &shape.fact(index).cells).copied().collect();
            let beside = failure_of(finding)
                .and_then(|it| if let Failure::Empties(cell) = it { Some(cell) } else { None });
            whole(&finding.open)
                .into_iter()
                .chain(filled(own))
                .chain(whole(beside.as_slice()))
                .collect()
        }
        (Argument::Refutation(trace), _) => {
            let told = trace
                .consequences
                .iter()
                .flat_map(|it| it.cells.iter().map(|&cell| (cell, it.digits)));
            let emptied = if let DeadEnd::Empty(cell) = trace.end { Some(cell) } else { None };
            let homeless = match (&trace.end, &trace.absent[0]) {
                (DeadEnd::Homeless(..), (cells, digit)) => {
                    only(cells.iter().copied().collect(), *digit)
                }
                _ => Vec::new(),
            };
            told.chain(whole(emptied.as_slice())).chain(homeless).collect()
        }
        (_, place) => {
            whole(&Vec::from_iter(place.or(step.remove.first().copied()).map(|it| it.cell)))
        }
    }
}

pub fn absent_for<const W: usize>(board: &Board<W>, step: &Step) -> Absent {
    let all = DigitSet::up_to(board.size());
    let set = |unit: UnitName| board.geometry.unit(unit).set;
    let of = |cells: &[Cell]| cells.iter().copied().collect::<CellSet<W>>();
    let lack = |cells: CellSet<W>, digits| (cells.iter().collect::<Vec<_>>(), digits);
    let for_escape = |escape: &Escape| match escape {
        Escape::NakedSet { others, digits, .. } => vec![lack(of(others), all - *digits)],
        Escape::HiddenSet { unit, others, digits, .. } => {
            vec![lack(set(*unit) - of(others), *digits)]
        }
        Escape::Locked { unit, digit, .. } => vec![lack(set(*unit), DigitSet::of(*digit))],
        Escape::OneCell(_) | Escape::OneDigit { .. } => Vec::new(),
    };
    let placed = DigitSet::of_cell(step.place.map(|place| place.digit));
    match &step.argument {
        Argument::LastBlank(_) | Argument::Trial => Vec::new(),
        Argument::LastPlace(unit) => vec![lack(set(*unit), placed)],
        Argument::LastDigit => vec![(step.place.iter().map(|place| place.cell).collect(), all)],
        &Argument::Locked { digit, base, cover, then } => [base]
            .into_iter()
            .chain(then)
            .map(|unit| lack(set(unit) - set(cover), DigitSet::of(digit)))
            .collect(),
        Argument::NakedSet { cells, digits, .. } => vec![lack(of(cells), all - *digits)],
        Argument::HiddenSet { unit, cells, digits } => {
            vec![lack(set(*unit) - of(cells), *digits | placed)]
        }
        Argument::Fish { digit, bases, covers } => {
            let covered = covers.iter().fold(CellSet::EMPTY, |cells, &cover| cells | set(cover));
            bases.iter().map(|&base| lack(set(base) - covered, DigitSet::of(*digit))).collect()
        }
        Argument::StrongLinks { digit, links } => {
            links.iter().map(|link| lack(set(link.unit), DigitSet::of(*digit))).collect()
        }
        &Argument::Wing { pivot, pincers: [a, b], .. } => vec![(vec![pivot, a, b], all)],
        Argument::BigWing { cells, outsider, .. } => {
            vec![(cells.clone(), all), (vec![*outsider], all)]
        }
        Argument::Loop { cells, escape, .. } => {
            [vec![(cells.clone(), all)], for_escape(escape)].concat()
        }
        Argument::Bug { .. } => vec![lack(board.blanks, all)],
        Argument::Refutation(trace) => trace.absent.clone(),
        Argument::Fact(finding) => {
            let beside = match failure_of(finding) {
                Some(Failure::Empties(cell)) => Some((vec![cell], all)),
                Some(Failure::Homeless(unit, digit)) => Some(lack(set(unit), DigitSet::of(digit))),
                _ => None,
            };
            [(finding.open.clone(), all)].into_iter().chain(beside).collect()
        }
        Argument::Exclusion { cells, excluders } => {
            vec![(cells.clone(), all), (excluders.clone(), all)]
        }
        Argument::Chains { cases, branches } => {
            let for_cases = match *cases {
                Cases::Cell(cell) => Some((vec![cell], all)),
                Cases::Unit(unit, digit) => Some(lack(set(unit), DigitSet::of(digit))),
                _ => None,
            };
            branches.iter().flat_map(|branch| branch.absent.clone()).chain(for_cases).collect()
        }
    }
}

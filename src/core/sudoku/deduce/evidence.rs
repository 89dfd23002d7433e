//! What a step rests on: the cells and units to show, and the candidates that had to be gone.

use super::board::Board;
use super::step::{Argument, Candidate, Cases, Escape, Literal, Step};
use crate::core::sudoku::cell::{Cell, CellSet};
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::units::UnitName;

/// Worked out on the board as it is before the step.
pub struct Evidence {
    /// The cells that the argument is about, each with the digits that matter there.
    pub because: Vec<(Cell, DigitSet)>,
    pub units: Vec<UnitName>,
    /// Paths from an assumption to an end.
    pub chains: Vec<Vec<Literal>>,
    /// For a single: whether the filled cells alone are not enough to see it.
    pub needs_marks: bool,
    absent: Absent,
}

/// Cells, with digits that must not have been left in them.
type Absent = Vec<(Vec<Cell>, DigitSet)>;

impl Evidence {
    pub(super) fn new<const W: usize>(board: &Board<W>, step: &Step) -> Self {
        let mut because: Vec<(Cell, DigitSet)> = Vec::new();
        for (cell, digits) in
            cells_of(board, step).into_iter().filter(|(_, digits)| !digits.is_empty())
        {
            match because.iter_mut().find(|(known, _)| *known == cell) {
                Some((_, known)) => *known |= digits,
                None => because.push((cell, digits)),
            }
        }
        let absent = absent_for(board, step);
        let is_single = matches!(step.argument, Argument::LastPlace(_) | Argument::LastDigit);
        let is_only_unmarked = |cell: Cell, digits: DigitSet| {
            let peers = board.geometry.peers(cell).iter();
            let seen: DigitSet = peers.filter_map(|peer| board.digits[peer.index()]).collect();
            board.blanks.contains(cell) && !digits.is_within(seen | board.candidates(cell))
        };
        let mut lacking =
            absent.iter().flat_map(|(cells, digits)| cells.iter().map(|&cell| (cell, *digits)));
        Self {
            needs_marks: is_single && lacking.any(|(cell, digits)| is_only_unmarked(cell, digits)),
            because,
            units: units_of(step),
            chains: chains_of(step),
            absent,
        }
    }

    /// Whether the step would not hold if `candidate`, which is gone, were still there.
    pub fn needs_gone(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.absent.iter().any(|(cells, digits)| digits.contains(digit) && cells.contains(&cell))
    }

    /// The digits that matter in `cell`.
    pub fn digits_in(&self, cell: Cell) -> DigitSet {
        self.because
            .iter()
            .find(|(known, _)| *known == cell)
            .map_or(DigitSet::EMPTY, |(_, digits)| *digits)
    }
}

fn units_of(step: &Step) -> Vec<UnitName> {
    match &step.argument {
        Argument::LastBlank(unit)
        | Argument::LastPlace(unit)
        | Argument::NakedSet { unit, .. }
        | Argument::HiddenSet { unit, .. }
        | Argument::BigWing { unit, .. }
        | Argument::Chains { cases: Cases::Unit(unit, _), .. } => vec![*unit],
        Argument::Locked { base, cover, then, .. } => {
            [*base, *cover].into_iter().chain(*then).collect()
        }
        Argument::UnitSum { units, .. } => units.clone(),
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
        Argument::Refutation { forced, .. } => {
            vec![forced.iter().copied().map(Literal::on).collect()]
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

fn cells_of<const W: usize>(board: &Board<W>, step: &Step) -> Vec<(Cell, DigitSet)> {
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
        (Argument::Cage { blanks, .. }, _) => whole(blanks),
        (Argument::UnitSum { terms, .. }, _) => {
            terms.iter().map(|&(cell, _)| (cell, board.candidates(cell))).collect()
        }
        (Argument::Constraint { cells, .. }, _) => {
            whole(cells).into_iter().chain(filled(cells.iter().copied().collect())).collect()
        }
        (Argument::Refutation { forced, failed }, _) => {
            forced.iter().map(|it| (it.cell, DigitSet::of(it.digit))).chain(whole(failed)).collect()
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
        Argument::Bug { .. } | Argument::Refutation { .. } => vec![lack(board.blanks, all)],
        Argument::Cage { blanks: cells, .. } | Argument::Constraint { cells, .. } => {
            vec![(cells.clone(), all)]
        }
        Argument::UnitSum { terms, .. } => {
            vec![(terms.iter().map(|(cell, _)| *cell).collect(), all)]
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

//! The candidates of every blank, kept both by cell and by digit.

use super::step::{Candidate, Step};
use crate::core::sudoku::cell::{Cell, CellSet};
use crate::core::sudoku::digit::{Digit, DigitSet, MAX_SIZE};
use crate::core::sudoku::geometry::{Geometry, Unit};
use crate::core::sudoku::grid::Grid;

/// What has changed since a technique last found nothing. A pattern that lies within one unit, or
/// that concerns one digit, can only have appeared there.
#[derive(Clone, Copy)]
pub struct Changes {
    /// A bit for each unit's id.
    units: u128,
    digits: DigitSet,
    /// Whether some cell has come down to two candidates.
    pub has_new_pair: bool,
}

impl Changes {
    pub const NONE: Self = Self { units: 0, digits: DigitSet::EMPTY, has_new_pair: false };

    pub fn all(size: usize) -> Self {
        Self { units: u128::MAX, digits: DigitSet::up_to(size), has_new_pair: true }
    }

    #[inline]
    pub fn add(&mut self, other: Self) {
        self.units |= other.units;
        self.digits |= other.digits;
        self.has_new_pair |= other.has_new_pair;
    }

    #[inline]
    pub fn has_unit(&self, id: usize) -> bool {
        self.units >> id & 1 == 1
    }

    #[inline]
    pub fn digits(&self) -> DigitSet {
        self.digits
    }
}

#[derive(Clone)]
pub struct Board<'a, const W: usize> {
    pub geometry: &'a Geometry<W>,
    pub digits: Vec<Option<Digit>>,
    pub blanks: CellSet<W>,
    /// A filled cell has none.
    by_cell: Vec<DigitSet>,
    by_digit: Vec<CellSet<W>>,
    blanks_by_unit: Vec<u8>,
    /// For the technique that is being tried.
    pub changes: Changes,
}

impl<'a, const W: usize> Board<'a, W> {
    pub fn new(geometry: &'a Geometry<W>, grid: &Grid) -> Self {
        let (size, digits) = (geometry.size, grid.digits().to_vec());
        let mut by_cell = grid.allowed();
        let mut blanks_by_unit = Vec::with_capacity(geometry.units.len());
        for unit in &geometry.units {
            let placed = unit.cells.iter().filter_map(|cell| digits[cell.index()]);
            let (used, count) = placed
                .fold((DigitSet::EMPTY, 0), |(used, n), digit| (used | DigitSet::of(digit), n + 1));
            unit.cells.iter().for_each(|cell| by_cell[cell.index()] -= used);
            blanks_by_unit.push(size as u8 - count);
        }
        for cell in Cell::all(size).filter(|_| geometry.has_more_peers) {
            let placed = DigitSet::of_cell(digits[cell.index()]);
            geometry.peers(cell).iter().for_each(|peer| by_cell[peer.index()] -= placed);
        }
        let mut by_digit = vec![CellSet::EMPTY; size];
        for (cell, candidates) in Cell::all(size).zip(&by_cell) {
            candidates.iter().for_each(|digit| by_digit[digit.index()].insert(cell));
        }
        let blanks = Cell::all(size).filter(|cell| digits[cell.index()].is_none()).collect();
        Self {
            geometry,
            digits,
            blanks,
            by_cell,
            by_digit,
            blanks_by_unit,
            changes: Changes::all(size),
        }
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.geometry.size
    }

    pub fn all_digits(&self) -> impl Iterator<Item = Digit> + Clone + use<W> {
        DigitSet::up_to(self.size()).iter()
    }

    #[inline]
    pub fn changed_units(&self) -> impl Iterator<Item = &'a Unit<W>> + use<'a, W> {
        let changes = self.changes;
        self.geometry.units.iter().filter(move |unit| changes.has_unit(unit.id))
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    /// The candidates of any of `cells`.
    #[inline]
    pub fn union(&self, cells: impl IntoIterator<Item = Cell>) -> DigitSet {
        cells.into_iter().fold(DigitSet::EMPTY, |all, cell| all | self.candidates(cell))
    }

    /// The blanks that have `digit` as a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet<W> {
        self.by_digit[digit.index()]
    }

    #[inline]
    pub fn blanks_in(&self, unit: &Unit<W>) -> usize {
        self.blanks_by_unit[unit.id].into()
    }

    /// The blanks with from two to `most` candidates.
    pub fn blanks_with_up_to(&self, most: usize) -> CellSet<W> {
        self.blanks
            .iter()
            .filter(|&cell| (2..=most).contains(&self.candidates(cell).len()))
            .collect()
    }

    /// For each digit, a bit for each cell of `unit` that has it as a candidate.
    pub fn positions_in(&self, unit: &Unit<W>) -> [u32; MAX_SIZE] {
        let mut positions = [0; MAX_SIZE];
        for (at, &cell) in unit.cells.iter().enumerate() {
            self.candidates(cell).iter().for_each(|digit| positions[digit.index()] |= 1 << at);
        }
        positions
    }

    /// Those of `digits` that are candidates in `cells`.
    #[inline]
    pub fn among(&self, cells: CellSet<W>, digits: DigitSet) -> impl Iterator<Item = Candidate> {
        digits.iter().flat_map(move |digit| {
            (self.places(digit) & cells).iter().map(move |cell| Candidate { cell, digit })
        })
    }

    /// Every candidate, in reading order.
    pub fn all(&self) -> impl Iterator<Item = Candidate> {
        self.blanks.iter().flat_map(|cell| {
            self.candidates(cell).iter().map(move |digit| Candidate { cell, digit })
        })
    }

    /// What each cell may hold, as the solver takes it.
    pub fn allowed(&self) -> Vec<DigitSet> {
        self.digits
            .iter()
            .zip(&self.by_cell)
            .map(|(&digit, &candidates)| candidates | DigitSet::of_cell(digit))
            .collect()
    }

    #[inline]
    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell.index()] -= DigitSet::of(digit);
        self.by_digit[digit.index()].remove(cell);
    }

    /// Takes back removals, from a board that differs in nothing else.
    #[inline]
    pub fn restore_candidates(&mut self, other: &Self) {
        self.by_cell.copy_from_slice(&other.by_cell);
        self.by_digit.copy_from_slice(&other.by_digit);
    }

    /// Tells what has changed, or more than that.
    pub fn apply(&mut self, step: &Step) -> Changes {
        let mut changes = Changes::NONE;
        for &candidate in &step.remove {
            self.remove(candidate);
            let units =
                self.geometry.unit_ids_of(candidate.cell).iter().fold(0, |all, id| all | 1 << id);
            let has_new_pair = self.candidates(candidate.cell).len() == 2;
            changes.add(Changes { units, digits: DigitSet::of(candidate.digit), has_new_pair });
        }
        let Some(Candidate { cell, digit }) = step.place else { return changes };
        changes.add(Changes { digits: self.candidates(cell), ..Changes::all(self.size()) });
        self.candidates(cell).iter().for_each(|digit| self.remove(Candidate { cell, digit }));
        let seen = self.geometry.peers(cell) & self.places(digit);
        seen.iter().for_each(|peer| self.by_cell[peer.index()] -= DigitSet::of(digit));
        self.by_digit[digit.index()] -= seen;
        self.digits[cell.index()] = Some(digit);
        self.blanks.remove(cell);
        self.geometry
            .unit_ids_of(cell)
            .iter()
            .for_each(|&unit| self.blanks_by_unit[usize::from(unit)] -= 1);
        changes
    }
}

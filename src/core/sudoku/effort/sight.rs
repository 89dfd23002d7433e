//! What a player who scans for singles could see.
//!
//! The solution is known, so a digit that has one place left in a unit has it in a known cell. It is
//! therefore enough to count each digit's places in each unit, and to add to that cell's weight when a count
//! falls to 1. A whole play then costs a few operations for each candidate, and no search.

use crate::core::sudoku::cell::{Cell, CellSet};
use crate::core::sudoku::deduce::Candidate;
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::geometry::Geometry;
use crate::core::sudoku::grid::Grid;
use crate::core::sudoku::units::UnitKind;

/// How easily a digit's last place in a box is seen. The weights of the other ways to see a placement add
/// up, but never to more than this.
pub const OBVIOUS: u8 = 20;
const LAST_PLACE_IN_LINE: u8 = 5;
/// A last place in a box, once the digit is known to lie along one line in some other box.
const LAST_PLACE_BY_POINTING: u8 = 6;
const LAST_DIGIT: u8 = 1;

/// A count that the removals in one unit cannot bring down to 2.
const SETTLED: u8 = u8::MAX;

/// The places of one digit in one unit.
#[derive(Clone, Copy)]
struct Places {
    /// The one that the solution has.
    right: Cell,
    count: u8,
}

#[derive(Clone)]
pub struct Sight<'a, const W: usize> {
    geometry: &'a Geometry<W>,
    has_boxes: bool,
    solution: &'a [Digit],
    blanks: usize,
    candidates: Vec<DigitSet>,
    /// For each digit, the blanks that have it as a candidate, and those of them that no box points at.
    by_digit: Vec<CellSet<W>>,
    unpointed: Vec<CellSet<W>>,
    /// For each unit and digit.
    places: Vec<Places>,
    near_misses: usize,
    /// How easily each cell's digit is seen, and the blanks for which that is above 0.
    weights: Vec<u8>,
    on_offer: CellSet<W>,
}

impl<'a, const W: usize> Sight<'a, W> {
    /// `solution` is that of `grid`.
    pub fn new(geometry: &'a Geometry<W>, grid: &Grid, solution: &'a [Digit]) -> Self {
        let (size, allowed) = (geometry.size, grid.allowed());
        let blanks: CellSet<W> = Cell::all(size).filter(|&it| grid.digit(it).is_none()).collect();
        let mut by_digit = vec![blanks; size];
        for cell in Cell::all(size) {
            match grid.digit(cell) {
                Some(digit) => by_digit[digit.index()] -= geometry.peers(cell),
                None => (DigitSet::up_to(size) - allowed[cell.index()])
                    .iter()
                    .for_each(|digit| by_digit[digit.index()].remove(cell)),
            }
        }
        let mut candidates = vec![DigitSet::EMPTY; size * size];
        for (digit, cells) in DigitSet::up_to(size).iter().zip(&by_digit) {
            cells.iter().for_each(|cell| candidates[cell.index()] |= DigitSet::of(digit));
        }
        let has_boxes = geometry.units[0].name.kind == UnitKind::Box;
        let mut sight = Self {
            geometry,
            has_boxes,
            solution,
            blanks: blanks.len(),
            candidates,
            unpointed: by_digit.clone(),
            by_digit,
            places: vec![
                Places { right: Cell::default(), count: SETTLED };
                geometry.units.len() * size
            ],
            near_misses: 0,
            weights: vec![0; size * size],
            on_offer: CellSet::EMPTY,
        };
        blanks.iter().for_each(|cell| sight.count_places(cell));
        for cell in blanks.iter().filter(|_| has_boxes) {
            let (own_box, digit) = (geometry.unit_ids_of(cell)[0], solution[cell.index()]);
            if sight.places(own_box, digit).count > 1 {
                sight.point(own_box, cell, digit);
            }
        }
        sight
    }

    /// Counts the places of this blank's digit in each of its units.
    fn count_places(&mut self, right: Cell) {
        let digit = self.solution[right.index()];
        self.add_weight(right, LAST_DIGIT, !self.candidates[right.index()].has_several());
        for unit in self.geometry.units_of(right) {
            let count = (self.by_digit[digit.index()] & unit.set).len() as u8;
            *self.places(unit.id as u8, digit) = Places { right, count };
            self.near_misses += usize::from(count == 2);
            let weight = if unit.name.kind == UnitKind::Box { OBVIOUS } else { LAST_PLACE_IN_LINE };
            self.add_weight(right, weight, count == 1);
        }
    }

    pub fn blanks(&self) -> usize {
        self.blanks
    }

    /// How often a digit has just two places in a unit.
    pub fn near_misses(&self) -> usize {
        self.near_misses
    }

    /// The blanks whose digits can be seen, each with how easily.
    pub fn offers(&self) -> impl Iterator<Item = (Cell, usize)> {
        self.on_offer.iter().map(|cell| (cell, self.weights[cell.index()].min(OBVIOUS).into()))
    }

    pub fn is_blank(&self, cell: Cell) -> bool {
        !self.candidates[cell.index()].is_empty()
    }

    pub fn has(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.candidates[cell.index()].contains(digit)
    }

    /// Fills a blank as the solution does.
    pub fn place(&mut self, cell: Cell) {
        let digit = self.solution[cell.index()];
        for &unit in self.geometry.unit_ids_of(cell) {
            let count = std::mem::replace(&mut self.places(unit, digit).count, SETTLED);
            self.near_misses -= usize::from(count == 2);
        }
        for digit in (self.candidates[cell.index()] - DigitSet::of(digit)).iter() {
            self.remove(Candidate { cell, digit });
        }
        for cell in (self.by_digit[digit.index()] & self.geometry.peers(cell)).iter() {
            self.remove(Candidate { cell, digit });
        }
        self.candidates[cell.index()] = DigitSet::EMPTY;
        self.by_digit[digit.index()].remove(cell);
        self.on_offer.remove(cell);
        self.blanks -= 1;
    }

    /// Removes a candidate that is there, and is not the solution's.
    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        let Candidate { cell, digit } = candidate;
        self.by_digit[digit.index()].remove(cell);
        self.candidates[cell.index()] -= DigitSet::of(digit);
        self.add_weight(cell, LAST_DIGIT, !self.candidates[cell.index()].has_several());
        let (own_box, lines) = self.geometry.unit_ids_of(cell).split_at(self.has_boxes.into());
        for &line in lines {
            self.count_down(line, digit, LAST_PLACE_IN_LINE);
        }
        if let &[own_box] = own_box {
            let Places { right, count } = self.count_down(own_box, digit, OBVIOUS);
            if (2..=self.geometry.size as u8).contains(&count) {
                self.rule_out(candidate);
                self.point(own_box, right, digit);
            }
        }
    }

    fn places(&mut self, unit: u8, digit: Digit) -> &mut Places {
        &mut self.places[usize::from(unit) * self.geometry.size + digit.index()]
    }

    /// `digit` has lost a place in `unit`. If one is left, that gains `weight`.
    #[inline]
    fn count_down(&mut self, unit: u8, digit: Digit, weight: u8) -> Places {
        let places = self.places(unit, digit);
        places.count -= 1;
        let places = *places;
        self.near_misses += usize::from(places.count == 2);
        self.near_misses -= usize::from(places.count == 1);
        self.add_weight(places.right, weight, places.count == 1);
        places
    }

    /// It takes a condition, since a branch on one would often be mispredicted.
    #[inline]
    fn add_weight(&mut self, cell: Cell, weight: u8, condition: bool) {
        self.weights[cell.index()] += weight * u8::from(condition);
        self.on_offer.insert_if(cell, condition);
    }

    /// If all places of `digit` in a box are on one line, it has none on the rest of that line.
    #[inline]
    fn point(&mut self, own_box: u8, right: Cell, digit: Digit) {
        let box_cells = self.geometry.units[usize::from(own_box)].set;
        let in_box = self.by_digit[digit.index()] & box_cells;
        if let Some(line) =
            self.geometry.units_of(right).skip(1).find(|it| in_box.is_within(it.set))
        {
            let rest = self.unpointed[digit.index()]
                & self.by_digit[digit.index()]
                & (line.set - box_cells);
            rest.iter().for_each(|cell| self.rule_out(Candidate { cell, digit }));
        }
    }

    /// Takes a candidate from those that pointing leaves.
    #[inline]
    fn rule_out(&mut self, Candidate { cell, digit }: Candidate) {
        let was_left = self.unpointed[digit.index()].contains(cell);
        self.unpointed[digit.index()].remove(cell);
        let own_box = self.geometry.unit_ids_of(cell)[0];
        let left = self.unpointed[digit.index()] & self.geometry.units[usize::from(own_box)].set;
        let right = self.places(own_box, digit).right;
        self.add_weight(right, LAST_PLACE_BY_POINTING, was_left & !left.has_several());
    }
}

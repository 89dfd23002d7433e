//! The candidates, both by cell and by digit, with a note of all that their changes concern.

use super::cells::{Cells, MOST_CELLS, MOST_DIGITS};
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::{Contradiction, Deduction};
use crate::core::sudoku::digit::{Digit, DigitSet};

/// A bit for each of a shape's units.
pub type UnitSet = u64;

/// What one cell has to do with.
#[derive(Clone, Copy)]
pub struct Ties {
    /// The cells that it must differ from.
    pub sees: Cells,
    pub units: UnitSet,
    pub bundles: [u64; BUNDLE_WORDS],
}

/// Rules are woken in bundles, with a bit for each in so many words.
pub const BUNDLE_WORDS: usize = 3;

#[derive(Clone, Copy)]
pub struct Position {
    pub cells: [DigitSet; MOST_CELLS],
    /// For each digit, the cells that may hold it.
    pub places: [Cells; MOST_DIGITS],
    /// The cells with several candidates.
    pub blanks: Cells,
}

#[derive(Clone, Copy)]
pub struct Waiting {
    /// Those whose peers and partners have not been told of their change.
    pub cells: Cells,
    /// For hidden singles.
    pub units: UnitSet,
    pub bundles: [u64; BUNDLE_WORDS],
    /// For each digit, the units in which it has lost places.
    pub lost: [UnitSet; MOST_DIGITS],
}

impl Waiting {
    pub const NOTHING: Self =
        Self { cells: Cells::EMPTY, units: 0, bundles: [0; BUNDLE_WORDS], lost: [0; MOST_DIGITS] };
}

pub struct Board<'a> {
    pub ties: &'a [Ties; MOST_CELLS],
    pub now: Position,
    pub waiting: Waiting,
    /// How often a cell has lost candidates.
    pub changes: usize,
}

impl Board<'_> {
    #[inline]
    pub fn of(&self, cell: Cell) -> DigitSet {
        self.now.cells[cell.index()]
    }

    /// Leaves `cell` only those of its candidates that are among `digits`.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: DigitSet) -> Deduction {
        let own = self.of(cell);
        if own.is_within(digits) { Ok(()) } else { self.change(cell, own & digits, own - digits) }
    }

    /// `cell` has lost all that are `gone`, if it had them.
    pub fn change(&mut self, cell: Cell, left: DigitSet, gone: DigitSet) -> Deduction {
        let (own, units) = (Cells::of(cell), self.ties[cell.index()].units);
        for digit in gone.iter() {
            self.now.places[digit.index()] -= own;
            self.waiting.lost[digit.index()] |= units;
        }
        self.set(cell, left)
    }

    #[inline(always)]
    fn set(&mut self, cell: Cell, left: DigitSet) -> Deduction {
        let (ties, waiting) = (&self.ties[cell.index()], &mut self.waiting);
        self.now.cells[cell.index()] = left;
        self.now.blanks.remove_if(cell, !left.has_several());
        waiting.cells.insert(cell);
        waiting.units |= ties.units;
        waiting.bundles.iter_mut().zip(ties.bundles).for_each(|(all, own)| *all |= own);
        self.changes += 1;
        if left.is_empty() { Err(Contradiction) } else { Ok(()) }
    }

    /// None of `cells` is `digit`.
    #[inline]
    pub fn rule_out(&mut self, digit: Digit, cells: Cells) -> Deduction {
        let losers = self.now.places[digit.index()] & cells;
        if losers.is_empty() { Ok(()) } else { self.take_from(digit, losers) }
    }

    fn take_from(&mut self, digit: Digit, losers: Cells) -> Deduction {
        self.now.places[digit.index()] -= losers;
        losers.try_for_each(|cell| {
            self.waiting.lost[digit.index()] |= self.ties[cell.index()].units;
            self.set(cell, self.of(cell).without(digit))
        })
    }

    /// One of `cells` is `digit`. So its only place among them is, or else no cell that sees all its places.
    #[inline]
    pub fn require(&mut self, digit: Digit, cells: Cells) -> Deduction {
        let all = self.now.places[digit.index()];
        let mut places = (all & cells).iter();
        let first = places.next().ok_or(Contradiction)?;
        let Some(second) = places.next() else { return self.keep(first, DigitSet::of(digit)) };
        let mut losers = all & self.ties[first.index()].sees & self.ties[second.index()].sees;
        while !losers.is_empty() {
            let Some(place) = places.next() else { return self.take_from(digit, losers) };
            losers &= self.ties[place.index()].sees;
        }
        Ok(())
    }
}

//! The order of the deductions. The cheapest that has something new to look at runs first: a changed cell's peers
//! and partners, hidden singles, the rules, and last the digits whose places in a unit all see some other cell.

use super::board::{Board, Position, Waiting};
use super::cells::{Cells, MOST_CELLS, MOST_DIGITS};
use super::counting;
use super::rules::{Rule, Rules};
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::{Candidates, Contradiction, Deduction, Propagator, skyline};
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::solve::credit::Credit;
use crate::core::sudoku::solve::directed::Propagation;

pub struct CompactSolver<'a> {
    rules: &'a Rules,
    board: Board<'a>,
    /// For each entry of the rules.
    credits: Vec<Credit>,
    changed: Vec<Cell>,
    work: usize,
}

/// The places of the bits that are set.
fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let at = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(at)
    })
}

impl<'a> CompactSolver<'a> {
    /// `cells` has each cell's candidates.
    pub fn new(rules: &'a Rules, cells: &[DigitSet]) -> Self {
        let (all, digits) = (Cells::from_iter(Cell::all(rules.size)), DigitSet::up_to(rules.size));
        let places =
            std::array::from_fn(|digit| if digit < rules.size { all } else { Cells::EMPTY });
        let now = Position { cells: [digits; MOST_CELLS], places, blanks: all };
        let mut board = Board { ties: &rules.ties, now, waiting: Waiting::NOTHING, changes: 0 };
        for (cell, (&own, &allowed)) in Cell::all(rules.size).zip(cells.iter().zip(&rules.allowed))
        {
            // A cell that is left with nothing fails when its turn comes.
            let _ = board.change(cell, own & allowed, digits - (own & allowed));
        }
        // A sum that has no cell is woken by none.
        for bundle in 0..rules.entries.len().div_ceil(rules.per_bundle) {
            board.waiting.bundles[bundle / 64] |= 1 << (bundle % 64);
        }
        let credits = vec![Credit::AT_FIRST; rules.entries.len()];
        Self { rules, board, credits, changed: Vec::new(), work: rules.entries.len() }
    }

    #[inline]
    fn spread_all(&mut self) -> Deduction {
        while !self.board.waiting.cells.is_empty() {
            let cells = std::mem::replace(&mut self.board.waiting.cells, Cells::EMPTY);
            cells.try_for_each(|cell| self.spread(cell))?;
        }
        Ok(())
    }

    /// Tells a changed cell's peers and partners.
    #[inline]
    fn spread(&mut self, cell: Cell) -> Deduction {
        let (board, partners) = (&mut self.board, &self.rules.partners[cell.index()]);
        let own = board.of(cell);
        if !own.has_several() {
            board.rule_out(own.lowest().ok_or(Contradiction)?, board.ties[cell.index()].sees)?;
        }
        self.work += partners.len();
        partners.iter().try_for_each(|&(partner, table)| {
            let support = self.rules.supports[usize::from(table)].get(own);
            board.keep(partner, DigitSet::from_bits(support.into()))
        })
    }

    /// Every digit stands somewhere in a unit, so one that has a single cell left goes there.
    #[inline]
    fn place_hidden_singles(&mut self, unit: usize) -> Deduction {
        let (unit, board) = (&self.rules.units[unit], &mut self.board);
        self.work += 3;
        let (mut once, mut twice, mut placed) = (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
        for own in unit.cells().iter().map(|&cell| board.of(cell)) {
            twice |= once & own;
            once |= own;
            placed |= if own.has_several() { DigitSet::EMPTY } else { own };
        }
        let rare = DigitSet::up_to(self.rules.size) - twice - placed;
        rare.iter().try_for_each(|digit| board.require(digit, unit.set))
    }

    /// Each bundle that is awake, once. To start again from the cheapest after each change takes more runs in all.
    fn run_rules(&mut self) -> Deduction {
        for word in 0..self.board.waiting.bundles.len() {
            let mut later = u64::MAX;
            while let Some(at) = bits(self.board.waiting.bundles[word] & later).next() {
                self.board.waiting.bundles[word] &= !(1 << at);
                if self.run_bundle(64 * word + at)? {
                    self.board.waiting.bundles[word] &= !(1 << at);
                }
                self.spread_all()?;
                later = !1 << at;
            }
        }
        Ok(())
    }

    /// True if it would find nothing in its own changes.
    #[inline]
    fn run_bundle(&mut self, bundle: usize) -> Result<bool, Contradiction> {
        let Rules { entries, per_bundle, .. } = self.rules;
        let mut is_settled = false;
        for (at, entry) in
            (bundle * per_bundle..).zip(&entries[bundle * per_bundle..]).take(*per_bundle)
        {
            let before = self.board.changes;
            if entry.is_implied && self.credits[at].skips_turn() {
                continue;
            }
            let outcome = match &entry.rule {
                Rule::Sum(sum) if sum.has_few_blanks(&self.board) => {
                    is_settled = *per_bundle == 1;
                    sum.try_in_full(&mut self.board)
                }
                rule => self.run(rule),
            };
            self.credits[at].note(outcome.is_err() || self.board.changes > before);
            self.work += entry.cost;
            outcome?;
        }
        Ok(is_settled)
    }

    #[inline]
    fn run(&mut self, rule: &Rule) -> Deduction {
        let board = &mut self.board;
        match rule {
            Rule::Sum(sum) => sum.narrow_groups(board),
            Rule::OneOf(group, family) => group.narrow(family & group.fitting(board), board),
            Rule::Holds(cells, digits) => {
                digits.iter().try_for_each(|it| board.require(it, *cells))
            }
            Rule::Counting(circles) => counting::narrow(*circles, &self.rules.partitions, board),
            Rule::Shared(propagator) => {
                self.changed.clear();
                let cells = &mut board.now.cells;
                let candidates = &mut Candidates { cells, changed: &mut self.changed };
                match propagator {
                    Propagator::Skyline(line, towers) => {
                        skyline::narrow(line, *towers, true, candidates)?
                    }
                    _ => propagator.narrow(candidates)?,
                }
                self.changed.iter().try_for_each(|&cell| {
                    let left = board.of(cell);
                    board.change(cell, left, DigitSet::up_to(self.rules.size) - left)
                })
            }
        }
    }

    fn remove_locked(&mut self) -> Deduction {
        let board = &mut self.board;
        for index in 0..MOST_DIGITS {
            for unit in bits(std::mem::take(&mut board.waiting.lost[index])) {
                let unit = self.rules.units[unit].set;
                self.work += 2;
                if (board.now.places[index] & unit).has_several() {
                    board.require(Digit::from_index(index), unit)?;
                }
            }
        }
        Ok(())
    }
}

impl Propagation for CompactSolver<'_> {
    type Saved = Position;

    fn cells(&self) -> &[DigitSet] {
        &self.board.now.cells[..self.rules.size.pow(2)]
    }

    fn remove(&mut self, cell: Cell, digits: DigitSet) -> Deduction {
        self.board.keep(cell, self.board.of(cell) - digits)
    }

    fn propagate(&mut self) -> Deduction {
        loop {
            self.spread_all()?;
            let (before, units) =
                (self.board.changes, std::mem::take(&mut self.board.waiting.units));
            bits(units).try_for_each(|unit| self.place_hidden_singles(unit))?;
            if self.board.changes == before {
                self.run_rules()?;
            }
            if self.board.changes == before {
                self.remove_locked()?;
            }
            if self.board.changes == before {
                return Ok(());
            }
        }
    }

    fn tightness(&self, cell: Cell) -> f32 {
        self.rules.tightness[cell.index()]
    }

    fn save(&self) -> Position {
        self.board.now
    }

    fn restore(&mut self, saved: &Position) {
        (self.board.now, self.board.waiting) = (*saved, Waiting::NOTHING);
    }

    fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work) + 3 * std::mem::take(&mut self.board.changes)
    }
}

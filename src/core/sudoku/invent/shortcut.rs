//! Whether a medium deducer gets through with some of the clues, found without explaining a step.
//!
//! Most of a setter's time goes into that question, with one clue fewer each time. For the deducer that means a new
//! shape, and a reason for each of hundreds of steps. But up to medium, all that it does with a sign, a dot, a whisper or
//! a skyscraper is to look at a fact with one blank or two, and keep the digits that some way to fill those has. So that
//! is done here directly, together with the singles. Where they end, the deducer of the plain shape is asked for one of
//! its other steps. The candidates that are left in the end are the same.

use std::ops::ControlFlow::{self, Continue};

use crate::core::base::budget::Budget;
use crate::core::base::difficulty::Difficulty;
use crate::core::sudoku::cell::{Cell, CellSet};
use crate::core::sudoku::constraint::{Candidates, Constraint, Fact, Propagator};
use crate::core::sudoku::deduce::{Deducer, Knowledge, Rating, Technique};
use crate::core::sudoku::digit::{Digit, DigitSet, MAX_SIZE};
use crate::core::sudoku::geometry::{Geometry, SMALL};
use crate::core::sudoku::grid::Grid;
use crate::core::sudoku::puzzle::Puzzle;
use crate::core::sudoku::shape::Shape;

type Cells = CellSet<SMALL>;

pub struct Shortcut<'a> {
    plain: &'a Shape,
    geometry: &'a Geometry<SMALL>,
    ceiling: Rating,
    /// Those of each clue, with their cells.
    facts: Vec<Vec<(Cells, Fact)>>,
    budget: &'a Budget,
}

/// The clues are true of some solution, so no cell is ever left with nothing.
struct Board {
    cells: Vec<DigitSet>,
    blanks: Cells,
    changed: Cells,
}

impl Board {
    #[inline]
    fn keep(&mut self, cell: Cell, digits: DigitSet) {
        let own = &mut self.cells[cell.index()];
        self.changed.insert_if(cell, !own.is_within(digits));
        *own &= digits;
    }
}

impl<'a> Shortcut<'a> {
    /// The `clues` are all of simple types. `None` if the deducer could do more with them, or less.
    pub fn new(
        plain: &'a Shape,
        clues: &[Constraint],
        ceiling: Rating,
        budget: &'a Budget,
    ) -> ControlFlow<(), Option<Self>> {
        let ceilings =
            Technique::NakedSingle.least_rating()..=*Rating::of(Difficulty::Medium).end();
        let fits = ceilings.contains(&ceiling) && plain.constraints().is_empty();
        let Some(geometry) = plain.small_geometry().filter(|_| fits) else { return Continue(None) };
        let with_cells = |fact: Fact| (fact.cells.iter().copied().collect(), fact);
        let facts = plain.facts_of(clues, budget)?.into_iter();
        let facts = facts.map(|own| own.into_iter().map(with_cells).collect()).collect();
        Continue(Some(Self { plain, geometry, ceiling, facts, budget }))
    }

    /// Each cell's candidates where the deducer gets stuck, if it has only these `clues`. `None` if it gets through.
    pub fn stuck(&self, clues: &[usize], givens: &Grid) -> ControlFlow<(), Option<Vec<DigitSet>>> {
        let facts = Vec::from_iter(clues.iter().flat_map(|&clue| &self.facts[clue]));
        let all = Cells::from_iter(Cell::all(givens.size()));
        let mut board = Board { cells: givens.allowed(), blanks: all, changed: all };
        while !board.blanks.is_empty() {
            self.budget.spend(board.cells.len() + facts.len())?;
            let changed = std::mem::replace(&mut board.changed, Cells::EMPTY);
            if changed.is_empty() {
                self.place_hidden_singles(&mut board);
                if board.changed.is_empty() && !self.take_other_step(&mut board)? {
                    return Continue(Some(board.cells));
                }
                continue;
            }
            self.place_naked_singles(changed, &mut board);
            for (cells, fact) in facts.iter().filter(|(cells, _)| cells.meets(changed)) {
                self.apply(fact, *cells & board.blanks, &mut board);
            }
        }
        Continue(None)
    }

    fn place_naked_singles(&self, changed: Cells, board: &mut Board) {
        for cell in (changed & board.blanks).iter() {
            let own = board.cells[cell.index()];
            if !own.has_several() {
                board.blanks.remove(cell);
                let others = DigitSet::up_to(self.geometry.size) - own;
                (self.geometry.peers(cell) & board.blanks)
                    .iter()
                    .for_each(|peer| board.keep(peer, others));
            }
        }
    }

    fn place_hidden_singles(&self, board: &mut Board) {
        for unit in &self.geometry.units {
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for own in unit.cells.iter().map(|cell| board.cells[cell.index()]) {
                twice |= once & own;
                once |= own;
            }
            for &cell in &unit.cells {
                let hidden = board.cells[cell.index()] - twice;
                board.keep(cell, if hidden.is_empty() { once } else { hidden });
            }
        }
    }

    /// False if the deducer has none.
    fn take_other_step(&self, board: &mut Board) -> ControlFlow<(), bool> {
        let puzzle = Puzzle::new(Grid::of_candidates(&board.cells), self.plain);
        let mut deducer =
            Deducer::new(&puzzle.expect("the grid has this size"), Knowledge::Nothing);
        let step = deducer.next_step(self.ceiling, self.budget)?;
        // Up to medium, every step of a plain shape fills a cell.
        let placed = step.filter(|step| step.rating <= self.ceiling).and_then(|step| step.place);
        Continue(placed.inspect(|it| board.keep(it.cell, DigitSet::of(it.digit))).is_some())
    }

    #[inline]
    fn apply(&self, fact: &Fact, blanks: Cells, board: &mut Board) {
        match fact.propagators[..] {
            _ if blanks.is_empty() => {}
            [Propagator::Among(cell, digits)] => board.keep(cell, digits),
            [Propagator::Pair(cells, ref partners)] => self.keep_pairs(cells, partners, board),
            _ if blanks.has_more_than(2) => {}
            _ => {
                let first = blanks.first().unwrap_or_default();
                let cells = [first, blanks.iter().nth(1).unwrap_or(first)];
                let partners = partners(fact, cells, &mut board.cells);
                self.keep_pairs(cells, &partners[..self.geometry.size], board);
            }
        }
    }

    /// Keeps the digits that two cells have in some way to fill both. `partners` has those of the second for each of the
    /// first. All digits are gone through, which is quicker than to branch on the candidates.
    #[inline]
    fn keep_pairs(&self, [first, second]: [Cell; 2], partners: &[DigitSet], board: &mut Board) {
        let [firsts, seconds] = [first, second].map(|cell| board.cells[cell.index()].bits());
        let (must_differ, mut used) =
            (u32::from(self.geometry.peers(first).contains(second)), [0; 2]);
        for (index, own) in partners.iter().enumerate() {
            let fitting = (own.bits() & seconds & !(must_differ << index)) * (firsts >> index & 1);
            used = [used[0] | u32::from(fitting != 0) << index, used[1] | fitting];
        }
        board.keep(first, DigitSet::from_bits(used[0]));
        board.keep(second, DigitSet::from_bits(used[1]));
    }
}

/// For each candidate of `first`, those of `second` with which `fact` holds. It has no other blank, and the two may be one.
fn partners(
    fact: &Fact,
    [first, second]: [Cell; 2],
    cells: &mut [DigitSet],
) -> [DigitSet; MAX_SIZE] {
    let (before, mut partners) =
        ([first, second].map(|cell| cells[cell.index()]), [DigitSet::EMPTY; MAX_SIZE]);
    for digit in before[0].iter() {
        let others = if first == second { DigitSet::of(digit) } else { before[1] };
        let holds = |&other: &Digit| {
            (cells[first.index()], cells[second.index()]) =
                (DigitSet::of(digit), DigitSet::of(other));
            let candidates = &mut Candidates { cells, changed: &mut Vec::new() };
            fact.propagators.iter().all(|propagator| propagator.narrow(candidates).is_ok())
        };
        partners[digit.index()] = others.iter().filter(holds).collect();
    }
    (cells[first.index()], cells[second.index()]) = before.into();
    partners
}

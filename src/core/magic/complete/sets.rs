//! A complete search that guesses which numbers a line holds, and never their order.
//!
//! Where the blanks take different numbers from a short list, the sets that add up to a line's total
//! can be listed, each as a bit mask. Two lines share as many numbers as cells:
//!
//! ```text
//!     row 1     {2, 7, 6}
//!     row 2     shares no cell with it:    {9, 5, 1} stays, {9, 4, 2} goes.
//!     column 1  shares one:                {2, 9, 4} stays, {1, 5, 9} and {2, 6, 7} go.
//! ```
//!
//! The search takes the line with the fewest sets left, tries each, and sifts the sets of the other
//! lines. A cell can hold only what is in the sets of all its lines, and in the set of no other line.
//! So once every row and column has its set, each cell has its number. One guess here does the work of
//! all the orders of a line, which a search by cells would try one by one.
//!
//! A long line has too many sets to list at the start. It waits until it has fewer than any other.

use std::ops::ControlFlow::{self, Continue};
use std::ops::Range;

use super::model::Equation;
use super::subsets::{Pools, Set, members};
use crate::core::base::budget::{Budget, Flow, GO_ON};
use crate::core::base::order::Order;
use crate::core::engine::Turn;

/// A line is listed at the start if it has no more sets than this, whatever their total.
const FEW_CHOICES: f64 = 2e6;

/// If most lines have more than this, the square is left to the other searches.
const MANY_CHOICES: f64 = 2e7;

/// About one in so many of a line's sets has the right total.
const CHOICES_PER_SET: f64 = 50.0;

pub struct Sets<'a> {
    tiles: &'a [i64],
    /// The cells and the total of each line.
    lines: Vec<(Set, i64)>,
    /// The lists of all levels, the deepest last.
    sets: Vec<Set>,
    /// One for each guess that could be open at once. Those up to `depth` are in use.
    levels: Vec<Level>,
    depth: usize,
}

/// What is left after some guesses.
#[derive(Clone, Default)]
struct Level {
    /// Lines without a set, and where their lists are. The shortest is first, and is being tried.
    listed: Vec<(usize, Range<usize>)>,
    /// The other lines without a set.
    waiting: Vec<usize>,
    /// What each cell may hold. Every guess splits the tiles in two, so these are equal or disjoint.
    numbers: Vec<Set>,
    /// Where the lists of this level end.
    end: usize,
}

impl<'a> Sets<'a> {
    /// `None` unless the sorted `tiles` are few and differ, the equations are plain sums, and most of
    /// them are short.
    pub fn new(
        equations: &[Equation],
        tiles: &'a [i64],
        blanks: usize,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Self>> {
        let is_fit = tiles.len() <= Set::BITS as usize && tiles.is_sorted_by(|a, b| a < b);
        if !is_fit || !equations.iter().all(Equation::is_plain) {
            return Continue(None);
        }
        let cells = |it: &Equation| it.terms.iter().fold(0, |set, term| set | 1 << term.variable);
        let lines = Vec::from_iter(equations.iter().map(|it| (cells(it), it.total)));
        let numbers = vec![(0..tiles.len()).fold(0, |set, tile| set | 1 << tile); blanks];
        let choices = |line: usize| Pools::of(lines[line].0, &numbers).choices();
        if (0..lines.len()).filter(|&line| choices(line) > MANY_CHOICES).count() > lines.len() / 2 {
            return Continue(None);
        }
        let (short, waiting): (Vec<usize>, Vec<usize>) =
            (0..lines.len()).partition(|&line| choices(line) <= FEW_CHOICES);
        let mut levels = vec![Level::default(); lines.len() + 1];
        levels[0] = Level { listed: Vec::new(), waiting, numbers, end: 0 };
        let mut search = Self { tiles, lines, sets: Vec::new(), levels, depth: 0 };
        short.into_iter().try_for_each(|line| search.list(line, budget))?;
        search.choose_line(budget)?;
        Continue(Some(search))
    }

    /// Offers further solutions, for about so much `work`.
    pub fn run(
        &mut self,
        work: u64,
        budget: &Budget,
        offer: &mut dyn FnMut(&[i64]) -> Flow,
    ) -> ControlFlow<(), Turn> {
        let (end, mut answers) = (budget.spent().saturating_add(work), Vec::new());
        while budget.spent() < end {
            let level = &mut self.levels[self.depth];
            let guess = match level.listed.first_mut() {
                Some((line, list)) => list.next().map(|at| (*line, self.sets[at])),
                None => {
                    let tile = |set: &Set| self.tiles[set.trailing_zeros() as usize];
                    answers.clear();
                    answers.extend(level.numbers.iter().map(tile));
                    offer(&answers)?;
                    None
                }
            };
            if let Some((line, set)) = guess {
                let mut work = 0;
                if self.sift(line, set, &mut work).is_some() {
                    self.depth += 1;
                    self.choose_line(budget)?;
                }
                budget.spend(work)?;
            } else if self.depth == 0 {
                return Continue(Turn::Finished);
            } else {
                self.depth -= 1;
            }
        }
        budget.hold_scratch(self.sets.capacity() * size_of::<Set>())?;
        Continue(Turn::Paused)
    }

    /// Puts the line with the fewest sets first, and lists it if it has waited.
    fn choose_line(&mut self, budget: &Budget) -> Flow {
        let level = &mut self.levels[self.depth];
        let shortest = level.listed.iter().map(|(_, list)| list.len()).min();
        if shortest.is_none_or(|sets| sets > 1) {
            let choices = |line: usize| Pools::of(self.lines[line].0, &level.numbers).choices();
            let waiting = level.waiting.iter().enumerate().map(|(at, &line)| (choices(line), at));
            budget.spend(8 * level.waiting.len())?;
            if let Some((choices, at)) = waiting.min_by(|a, b| a.0.total_cmp(&b.0))
                && shortest.is_none_or(|sets| choices < CHOICES_PER_SET * sets as f64)
            {
                let line = level.waiting.swap_remove(at);
                self.list(line, budget)?;
            }
        }
        self.levels[self.depth].listed.order_by(|a, b| a.1.len().cmp(&b.1.len()));
        GO_ON
    }

    fn list(&mut self, line: usize, budget: &Budget) -> Flow {
        let (level, (cells, total)) = (&mut self.levels[self.depth], self.lines[line]);
        self.sets.truncate(level.end);
        Pools::of(cells, &level.numbers).list(self.tiles, total, &mut self.sets, budget)?;
        level.listed.push((line, level.end..self.sets.len()));
        level.end = self.sets.len();
        GO_ON
    }

    /// Fills the next level with what is left if `line` holds `guess`. `None` for a contradiction.
    fn sift(&mut self, line: usize, guess: Set, work: &mut usize) -> Option<()> {
        let [level, next, ..] = &mut self.levels[self.depth..] else { return None };
        let own_cells = self.lines[line].0;
        let narrowed = |(cell, numbers): (usize, &Set)| {
            numbers & if own_cells >> cell & 1 == 1 { guess } else { !guess }
        };
        next.numbers.clear();
        next.numbers.extend(level.numbers.iter().enumerate().map(narrowed));
        *work += 4 + next.numbers.len() / 4;
        (!next.numbers.contains(&0)).then_some(())?;

        next.listed.clear();
        next.end = level.end;
        for (other, list) in &level.listed[1..] {
            let cells = self.lines[*other].0;
            let (mut possible, mut certain) = (0, 0);
            for numbers in members(cells).map(|cell| next.numbers[cell]) {
                possible |= numbers;
                certain |= if numbers.is_power_of_two() { numbers } else { 0 };
            }
            let (start, shared) = (next.end, (cells & own_cells).count_ones());
            if self.sets.len() < start + list.len() {
                self.sets.resize(start + list.len(), 0);
            }
            let (earlier, room) = self.sets.split_at_mut(start);
            let mut kept = 0;
            for &set in &earlier[list.clone()] {
                let fits = (set & (certain | !possible) == certain) & has_size(set & guess, shared);
                room[kept] = set;
                kept += usize::from(fits);
            }
            *work += 3 + list.len() / 4;
            (kept > 0).then_some(())?;
            next.end += kept;
            next.listed.push((*other, start..next.end));
        }
        next.waiting.clone_from(&level.waiting);
        Some(())
    }
}

/// Two lines nearly always share no cell or one, and those sizes are told without counting bits.
#[inline(always)]
fn has_size(set: Set, size: u32) -> bool {
    match size {
        0 => set == 0,
        1 => (set != 0) & (set & set.wrapping_sub(1) == 0),
        _ => set.count_ones() == size,
    }
}

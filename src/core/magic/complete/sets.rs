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

use std::ops::{ControlFlow, Range};

use super::model::Equation;
use crate::core::base::budget::{Budget, Flow};
use crate::core::engine::Turn;

/// Bit `i` stands for tile `i`. In a set of cells, it stands for blank `i`.
type Set = u64;

/// With more sets than this, listing them takes longer than a search by cells is likely to.
const MAX_SETS: usize = 1_000_000;

pub struct Sets<'a> {
    tiles: &'a [i64],
    /// The cells of each line.
    lines: Vec<Set>,
    /// The lists of all levels, the deepest last.
    sets: Vec<Set>,
    /// One for each guess that could be open at once. Those up to `depth` are in use.
    levels: Vec<Level>,
    depth: usize,
}

/// What is left after some guesses.
#[derive(Clone, Default)]
struct Level {
    /// The lines without a set, and where their lists are. The shortest is first, and is being tried.
    open: Vec<(usize, Range<usize>)>,
    /// What each cell may hold.
    numbers: Vec<Set>,
    /// Where the lists of this level end.
    end: usize,
}

impl<'a> Sets<'a> {
    /// `None` unless the sorted `tiles` are few and differ, and the equations are plain sums that
    /// have few enough sets.
    pub fn new(equations: &[Equation], tiles: &'a [i64], blanks: usize) -> Option<Self> {
        let suits = tiles.len() <= Set::BITS as usize
            && tiles.is_sorted_by(|a, b| a < b)
            && equations.iter().all(Equation::is_plain)
            && expected_sets(equations, tiles) <= MAX_SETS as f64;
        suits.then_some(())?;
        let mut lister = Lister::new(tiles);
        let mut open = Vec::new();
        for (line, equation) in equations.iter().enumerate() {
            let start = lister.sets.len();
            lister.extend(0, 0, equation.terms.len(), equation.total)?;
            open.push((line, start..lister.sets.len()));
        }
        open.sort_by_key(|(_, list)| list.len());
        let every_tile = (0..tiles.len()).fold(0, |set, tile| set | 1 << tile);
        let mut levels = vec![Level::default(); equations.len() + 1];
        levels[0] = Level { open, numbers: vec![every_tile; blanks], end: lister.sets.len() };
        let cells = |it: &Equation| it.terms.iter().fold(0, |set, term| set | 1 << term.variable);
        let lines = equations.iter().map(cells).collect();
        Some(Self { tiles, lines, sets: lister.sets, levels, depth: 0 })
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
            let guess = match level.open.first_mut() {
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
                self.depth += usize::from(self.sift(line, set, &mut work).is_some());
                budget.spend(work)?;
            } else if self.depth == 0 {
                return ControlFlow::Continue(Turn::Finished);
            } else {
                self.depth -= 1;
            }
        }
        budget.hold_scratch(self.sets.capacity() * size_of::<Set>())?;
        ControlFlow::Continue(Turn::Paused)
    }

    /// Fills the next level with what is left if `line` holds `guess`. `None` for a contradiction.
    fn sift(&mut self, line: usize, guess: Set, work: &mut usize) -> Option<()> {
        let [level, next, ..] = &mut self.levels[self.depth..] else { return None };
        let own_cells = self.lines[line];
        let narrowed = |(cell, numbers): (usize, &Set)| {
            numbers & if own_cells >> cell & 1 == 1 { guess } else { !guess }
        };
        next.numbers.clear();
        next.numbers.extend(level.numbers.iter().enumerate().map(narrowed));
        *work += 4 + next.numbers.len() / 4;
        (!next.numbers.contains(&0)).then_some(())?;

        next.open.clear();
        next.end = level.end;
        for (other, list) in &level.open[1..] {
            let cells = self.lines[*other];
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
            let (mut kept, mut used) = (0, 0);
            for &set in &earlier[list.clone()] {
                let fits = (set & (certain | !possible) == certain) & has_size(set & guess, shared);
                room[kept] = set;
                kept += usize::from(fits);
                used |= if fits { set } else { 0 };
            }
            *work += 3 + list.len() / 4;
            (kept > 0).then_some(())?;
            members(cells).for_each(|cell| next.numbers[cell] &= used);
            next.end += kept;
            next.open.push((*other, start..next.end));
        }
        next.open.sort_by_key(|(_, list)| list.len());
        Some(())
    }
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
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

/// The ways to choose each line's numbers, over about how many different totals they have.
fn expected_sets(equations: &[Equation], tiles: &[i64]) -> f64 {
    let choices = |size: usize| -> f64 {
        (0..size).map(|taken| (tiles.len() - taken) as f64 / (taken + 1) as f64).product()
    };
    let totals = tiles.len() as f64 * 2.0;
    equations.iter().map(|it| choices(it.terms.len()) / totals).sum()
}

/// Lists the sets of tiles with a given size and total.
struct Lister<'a> {
    tiles: &'a [i64],
    /// The total of the tiles before each.
    before: Vec<i64>,
    sets: Vec<Set>,
    /// Tiles far apart may give few sets for much searching, so the steps are limited too.
    steps_left: usize,
}

impl<'a> Lister<'a> {
    fn new(tiles: &'a [i64]) -> Self {
        let mut before = vec![0];
        tiles.iter().for_each(|tile| before.push(before[before.len() - 1] + tile));
        Self { tiles, before, sets: Vec::new(), steps_left: 4 * MAX_SETS }
    }

    /// Adds to `chosen` so many `more` tiles, from `first` on, that have `total`. `None` past a limit.
    fn extend(&mut self, chosen: Set, first: usize, more: usize, total: i64) -> Option<()> {
        let count = self.tiles.len();
        self.steps_left = self.steps_left.checked_sub(1)?;
        if more == 1 {
            let last = self.tiles[first..].binary_search(&total).ok();
            self.sets.extend(last.map(|last| chosen | 1 << (first + last)));
            return (self.sets.len() <= MAX_SETS).then_some(());
        }
        let greatest_rest = self.before[count] - self.before[count + 1 - more];
        for next in first..=count - more {
            if self.before[next + more] - self.before[next] > total {
                break;
            } else if self.tiles[next] + greatest_rest >= total {
                self.extend(chosen | 1 << next, next + 1, more - 1, total - self.tiles[next])?;
            }
        }
        Some(())
    }
}

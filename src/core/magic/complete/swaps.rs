//! A local search, for squares whose blanks must take all the numbers of a list.
//!
//! A large square with few givens has solutions everywhere, yet a complete search fails on it, since
//! the last lines must come right with the last numbers. Here all the numbers are placed from the
//! start, and the error is the distance of each line from its total, added up. A move takes a line
//! that is wrong, and swaps one of its numbers for one that brings it closer:
//!
//! ```text
//!     line 3 too high        17 ↔ 14 fixes it, and leaves the lines through the 14 three too high.
//!                            17 ↔ 16 does less of both.
//! ```
//!
//! Of these swaps the one with the least error is made. So errors wander until they meet and cancel. To
//! get out of a dead end, a swap for the worse is sometimes made too, and a cell that has just changed
//! is left alone for a few moves.

use std::ops::ControlFlow;

use super::model::Equation;
use crate::core::base::budget::{Budget, Flow};
use crate::core::base::incidence::Incidence;
use crate::core::base::random::{Random, Seed};

/// A number is tried against so many of its neighbours in the list.
const NEIGHBOURS: usize = 2;

/// For so many moves a changed cell is left alone, even where changing it would help. Otherwise each
/// swap for the worse is taken back at once.
const REST: u64 = 4;

/// One in so many swaps for the worse is made.
const ODDS_OF_WORSE: usize = 4;

pub struct Swaps<'a> {
    equations: &'a [Equation],
    equations_of: Incidence,
    /// Sorted.
    tiles: &'a [i64],
    /// The place in `tiles` of each cell's number, and the cell of each place.
    rank: Vec<usize>,
    cell_at: Vec<usize>,
    /// By how much each equation is too high.
    errors: Vec<i64>,
    /// The move until which each cell rests.
    resting: Vec<u64>,
    moves: u64,
    random: Random,
}

impl<'a> Swaps<'a> {
    /// `None` unless all equations are plain sums of blanks, and there is a tile for each blank.
    pub fn new(equations: &'a [Equation], tiles: &'a [i64], blanks: usize) -> Option<Self> {
        if tiles.len() != blanks || !equations.iter().all(Equation::is_plain) {
            return None;
        }
        let mut random = Seed::new("").stream(0);
        let mut cell_at = Vec::from_iter(0..blanks);
        random.shuffle(&mut cell_at);
        let mut rank = vec![0; blanks];
        cell_at.iter().enumerate().for_each(|(place, &cell)| rank[cell] = place);
        let error = |it: &Equation| {
            it.terms.iter().map(|term| tiles[rank[term.variable]]).sum::<i64>() - it.total
        };
        let members = equations.iter().map(|it| it.terms.iter().map(|term| term.variable));
        Some(Self {
            errors: equations.iter().map(error).collect(),
            equations_of: Incidence::new(blanks, members),
            resting: vec![0; blanks],
            moves: 0,
            equations,
            tiles,
            rank,
            cell_at,
            random,
        })
    }

    /// Offers the solutions that it meets in so much `work`. It may meet one more than once.
    pub fn run(
        &mut self,
        work: u64,
        budget: &Budget,
        offer: &mut dyn FnMut(&[i64]) -> Flow,
    ) -> Flow {
        let (end, mut wrong) = (budget.spent() + work, Vec::new());
        while budget.spent() < end {
            wrong.clear();
            wrong.extend((0..self.errors.len()).filter(|&equation| self.errors[equation] != 0));
            let work = if wrong.is_empty() {
                offer(&Vec::from_iter(self.rank.iter().map(|&rank| self.tiles[rank])))?;
                let [a, b] = [(); 2].map(|()| self.random.below(self.rank.len()));
                self.swap(a, b);
                self.rank.len()
            } else {
                let equation = wrong[self.random.below(wrong.len())];
                self.improve(equation)
            };
            budget.spend(work + self.errors.len() / 4)?;
        }
        ControlFlow::Continue(())
    }

    /// Makes one move, and gives its work.
    fn improve(&mut self, equation: usize) -> usize {
        self.moves += 1;
        let error = self.errors[equation];
        let (mut best, mut work) = (None, 8);
        for term in &self.equations[equation].terms {
            let (cell, own) = (term.variable, self.rank[term.variable]);
            if self.resting[cell] > self.moves {
                continue;
            }
            let wanted = self.tiles[own] - error;
            let fixing =
                self.tiles.partition_point(|&tile| tile < wanted).min(self.tiles.len() - 1);
            let near = if error > 0 {
                own.saturating_sub(NEIGHBOURS)..own
            } else {
                own + 1..self.tiles.len().min(own + 1 + NEIGHBOURS)
            };
            let is_far = !near.contains(&fixing) && fixing != own;
            for other in near.chain(is_far.then_some(fixing)).map(|rank| self.cell_at[rank]) {
                work += 4;
                let Some(change) = self.change(cell, other, equation) else { continue };

                // Ties go to a different cell each time.
                let rank =
                    (change, (other as u64 ^ self.moves).wrapping_mul(0x9e37_79b9_7f4a_7c15));
                if self.resting[other] <= self.moves && best.is_none_or(|(least, _)| rank < least) {
                    best = Some((rank, (cell, other)));
                }
            }
        }
        if let Some(((change, _), (a, b))) = best
            && (change <= 0 || self.random.below(ODDS_OF_WORSE) == 0)
        {
            self.swap(a, b);
        }
        work
    }

    /// What swapping `a` and `b` would add to the error. `None` if both stand in `equation`.
    #[inline]
    fn change(&self, a: usize, b: usize, equation: usize) -> Option<i64> {
        let rise = self.tiles[self.rank[b]] - self.tiles[self.rank[a]];
        let (of_a, of_b) = (self.equations_of.of(a), self.equations_of.of(b));
        let one_side = |own: &[usize], other: &[usize], rise: i64| -> i64 {
            let errors = own.iter().filter(|it| !other.contains(it)).map(|&it| self.errors[it]);
            errors.map(|error| (error + rise).abs() - error.abs()).sum()
        };
        (!of_b.contains(&equation))
            .then(|| one_side(of_a, of_b, rise) + one_side(of_b, of_a, -rise))
    }

    fn swap(&mut self, a: usize, b: usize) {
        let rise = self.tiles[self.rank[b]] - self.tiles[self.rank[a]];
        for (cell, rise) in [(a, rise), (b, -rise)] {
            self.equations_of.of(cell).iter().for_each(|&it| self.errors[it] += rise);
            self.resting[cell] = self.moves + REST;
        }
        self.cell_at.swap(self.rank[a], self.rank[b]);
        self.rank.swap(a, b);
    }
}

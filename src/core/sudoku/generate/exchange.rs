//! Getting down to few givens, or to a pattern, by changing the givens themselves.
//!
//! Digging keeps one solution, and one solution has few puzzles with 22 symmetric givens, if any. So here the
//! solution may change. A given that is too many is dropped, which leaves some solutions. *Exchanges* then
//! bring their number back down to one.
//!
//! An exchange blanks an orbit and lists all the solutions that are then left. It counts, for every orbit that
//! could be given instead, how often each pair of digits stands in it. Such a count is the number of solutions
//! that giving those digits would leave. So one search weighs thousands of moves, and the best is made.
//! In a pattern the givens cannot move, and an exchange gives other digits to two of them.

use std::ops::ControlFlow::{self, Break, Continue};

use super::draft::Draft;
use super::target::Orbit;
use crate::core::base::budget::{Budget, GO_ON, STOP};
use crate::core::base::random::Random;
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::shape::Shape;
use crate::core::sudoku::solve;

/// A draft is given up if so many exchanges do not make it unique again. This and the next were chosen by the time
/// that 22 givens take in `benches/sudoku_making.rs`.
const EXCHANGES_PER_DROP: usize = 15;

/// A move that leaves more solutions than this is not weighed.
const MOST_LISTED: usize = 5000;

/// Gives the digits of a solution, which is not worth doing where they are only counted.
type LazySolution<'s> = &'s dyn Fn() -> Vec<Digit>;

/// Where givens may be.
#[derive(Clone, Copy)]
pub enum Room<'a> {
    /// Anywhere, up to so many.
    UpTo(usize),
    Pattern(&'a [bool]),
}

pub struct Exchange<'a> {
    shape: &'a Shape,
    room: Room<'a>,
    orbits: Vec<Orbit>,
    /// One digit for a given, and all for a blank.
    cells: Vec<DigitSet>,
    solutions: usize,
    budget: &'a Budget,
}

impl<'a> Exchange<'a> {
    pub fn new(draft: &Draft<'a>, room: Room<'a>, budget: &'a Budget) -> Self {
        let orbits = draft.symmetry.orbits(draft.shape.size()).collect();
        Self {
            shape: draft.shape,
            room,
            orbits,
            cells: draft.cells().to_vec(),
            solutions: 1,
            budget,
        }
    }

    /// Makes `draft` fit the room, or changes it if it does. Tells whether that has worked.
    pub fn run(mut self, draft: &mut Draft, random: &mut Random) -> ControlFlow<(), bool> {
        let mut tries = 0;
        while self.solutions > 1 || !self.surplus().is_empty() || self.cells == draft.cells() {
            if tries == EXCHANGES_PER_DROP {
                return Continue(false);
            } else if self.solutions == 1 && self.drop_surplus(random)? {
                tries = 0;
            } else {
                self.exchange(random)?;
                tries += 1;
            }
        }
        let solution = solve::first_solution(self.shape, &self.cells, self.budget)?;
        draft.replace(self.cells, solution.expect("one solution was counted"));
        Continue(true)
    }

    fn is_given(&self, orbit: &Orbit) -> bool {
        !self.cells[orbit.0[0]].has_several()
    }

    fn given_orbits(&self) -> Vec<Orbit> {
        self.orbits.iter().copied().filter(|orbit| self.is_given(orbit)).collect()
    }

    fn givens(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.has_several()).count()
    }

    /// The orbits of which one or more must still go.
    fn surplus(&self) -> Vec<Orbit> {
        let mut given = self.given_orbits();
        given.retain(|orbit| match self.room {
            Room::UpTo(most) => self.givens() > most,
            Room::Pattern(pattern) => !pattern[orbit.0[0]],
        });
        given
    }

    fn without(&self, orbit: Orbit) -> Vec<DigitSet> {
        let mut cells = self.cells.clone();
        orbit.cells().iter().for_each(|&cell| cells[cell] = DigitSet::up_to(self.shape.size()));
        cells
    }

    /// Drops the orbit that leaves the fewest solutions. Tells whether there was one that leaves few enough.
    fn drop_surplus(&mut self, random: &mut Random) -> ControlFlow<(), bool> {
        let (mut surplus, mut best) = (self.surplus(), None);
        random.shuffle(&mut surplus);
        for orbit in surplus {
            let most = best.map_or(MOST_LISTED, |(_, count)| count - 1);
            if let Some(count) = self.list(&self.without(orbit), most, &mut |_| {})? {
                best = Some((orbit, count));
            }
        }
        let Some((orbit, count)) = best else { return Continue(false) };
        (self.cells, self.solutions) = (self.without(orbit), count);
        Continue(true)
    }

    fn exchange(&mut self, random: &mut Random) -> ControlFlow<()> {
        let (size, given) = (self.shape.size(), self.given_orbits());
        if given.is_empty() {
            return GO_ON;
        }
        let mut choose = || given[random.below(given.len())];
        let (taken, offered) = match self.room {
            Room::Pattern(_) => {
                let pair = Orbit([choose().0[0], choose().0[0]]);
                (pair, vec![pair])
            }
            Room::UpTo(most) => {
                let taken = choose();
                let room = taken.cells().len() + most.saturating_sub(self.givens());
                let is_free =
                    |it: &&Orbit| (**it == taken || !self.is_given(it)) && it.cells().len() <= room;
                (taken, self.orbits.iter().filter(is_free).copied().collect())
            }
        };
        // A move is an orbit on offer, with a digit for each of its cells.
        let index = |at: usize, [a, b]: [Digit; 2]| (at * size + a.index()) * size + b.index();
        let (mut cells, mut counts) =
            (self.without(taken), vec![0_u16; offered.len() * size * size]);
        let listed = self.list(&cells, MOST_LISTED, &mut |solution| {
            let solution = solution();
            for (at, orbit) in offered.iter().enumerate() {
                counts[index(at, orbit.0.map(|cell| solution[cell]))] += 1;
            }
        })?;
        self.budget.spend(counts.len() / 2)?;
        if listed.is_none() {
            return GO_ON;
        }
        let at = offered.iter().position(|&orbit| orbit == taken).expect("it is on offer");
        counts[index(at, taken.0.map(|cell| self.cells[cell].only().expect("it is given")))] = 0;
        let fewest = counts.iter().copied().filter(|&count| count > 0).min();
        // A move may lose a little ground, or the search would stay in the first dip that it meets.
        let Some(fewest) = fewest.filter(|&count| usize::from(count) <= 2 * self.solutions + 2)
        else {
            return GO_ON;
        };
        let best = Vec::from_iter((0..counts.len()).filter(|&index| counts[index] == fewest));
        let chosen = best[random.below(best.len())];
        for (cell, digit) in
            offered[chosen / size / size].0.into_iter().zip([chosen / size % size, chosen % size])
        {
            cells[cell] = DigitSet::of(Digit::from_index(digit));
        }
        (self.cells, self.solutions) = (cells, fewest.into());
        GO_ON
    }

    /// Shows `visit` each solution of `cells`, and counts them. `None` if there are more than `most`, or if
    /// they take long to find.
    fn list(
        &self,
        cells: &[DigitSet],
        most: usize,
        visit: &mut dyn FnMut(LazySolution),
    ) -> ControlFlow<(), Option<usize>> {
        let mut count = 0;
        let ended = self.budget.share((40 * (most + 100) * cells.len()) as u64, |budget| {
            solve::search(self.shape, cells, budget, &mut |solution| {
                count += 1;
                visit(solution);
                if count > most { STOP } else { budget.spend(cells.len() / 2) }
            })
        });
        if self.budget.is_exhausted() {
            Break(())
        } else {
            Continue((ended == GO_ON).then_some(count))
        }
    }
}

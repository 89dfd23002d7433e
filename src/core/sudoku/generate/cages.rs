//! Cages that cover a filled grid, with a symmetry, and ways to cut them anew.
//!
//! Each cage has an image under the symmetry, which is another cage or itself. So a cage is grown together
//! with its image, and the two become one if they meet. Growing leaves some cages too short. Such a cage is
//! dissolved with those beside it, and the gap is grown full again, until none is left.

use std::ops::RangeInclusive;

use super::fill::neighbours;
use super::target::Symmetry;
use crate::core::base::budget::Budget;
use crate::core::base::order::Order;
use crate::core::base::random::Random;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::Constraint;
use crate::core::sudoku::constraint::kinds::cage::CAGE;
use crate::core::sudoku::digit::{Digit, DigitSet};

#[derive(Clone)]
pub struct Cages<'a> {
    solution: &'a [Digit],
    size: usize,
    symmetry: Symmetry,
    lengths: RangeInclusive<usize>,
    cages: Vec<Vec<usize>>,
}

impl<'a> Cages<'a> {
    /// Their `lengths` are kept to, and those `aimed_at` are preferred. `None` if this try has failed.
    pub fn drawn(
        solution: &'a [Digit],
        symmetry: Symmetry,
        lengths: RangeInclusive<usize>,
        aimed_at: &RangeInclusive<usize>,
        random: &mut Random,
        budget: &Budget,
    ) -> Option<Self> {
        let mut all =
            Self { solution, size: solution.len().isqrt(), symmetry, lengths, cages: Vec::new() };
        all.fill((0..solution.len()).collect(), aimed_at, random);
        all.mend(20 * solution.len(), aimed_at, random, budget).then_some(all)
    }

    /// The same, but cut anew around `cell`. `None` if this try has failed.
    pub fn recut(
        &self,
        cell: usize,
        aimed_at: &RangeInclusive<usize>,
        random: &mut Random,
        budget: &Budget,
    ) -> Option<Self> {
        let mut all = self.clone();
        all.regrow(cell, aimed_at, random);
        all.mend(3, aimed_at, random, budget).then_some(all)
    }

    pub fn iter(&self) -> impl Iterator<Item = &[usize]> {
        self.cages.iter().map(Vec::as_slice)
    }

    pub fn digits(&self, cage: &[usize]) -> DigitSet {
        cage.iter().map(|&cell| self.solution[cell]).collect()
    }

    /// Whether another filling of the grid obeys these cages too.
    pub fn allow(&self, filling: &[Digit]) -> bool {
        self.iter().all(|cage| {
            let digits: DigitSet = cage.iter().map(|&cell| filling[cell]).collect();
            digits.len() == cage.len() && digits.sum() == self.digits(cage).sum()
        })
    }

    /// Each in reading order, and all in that of their first cells.
    pub fn sorted(&self) -> Vec<Vec<usize>> {
        let mut cages = self.cages.clone();
        cages.iter_mut().for_each(|cage| cage.order());
        cages.order();
        cages
    }

    pub fn constraints(&self) -> Vec<Constraint> {
        let constraint = |cage: &Vec<usize>| {
            let cells = cage.iter().map(|&cell| Cell::new(cell).position(self.size)).collect();
            CAGE.on(cells).with_number(Some(self.digits(cage).sum().into()))
        };
        self.sorted().iter().map(constraint).collect()
    }

    /// Tells whether so many tries have left no cage too short.
    fn mend(
        &mut self,
        tries: usize,
        aimed_at: &RangeInclusive<usize>,
        random: &mut Random,
        budget: &Budget,
    ) -> bool {
        for _ in 0..=tries {
            if budget.spend(20 * self.solution.len()).is_break() {
                break;
            }
            match self.cages.iter().find(|cage| cage.len() < *self.lengths.start()) {
                Some(short) => self.regrow(short[0], aimed_at, random),
                None => return true,
            }
        }
        false
    }

    /// Dissolves the cage of `cell`, one or two beside it, and their images, and fills the gap.
    fn regrow(&mut self, cell: usize, aimed_at: &RangeInclusive<usize>, random: &mut Random) {
        let (mut near, mut gap, mut next) = (Vec::new(), Vec::new(), Some(cell));
        for _ in 0..2 + random.below(2) {
            let Some(cell) = next else { break };
            for (cell, is_image) in [(cell, false), (self.partner(cell), true)] {
                if let Some(at) = self.cages.iter().position(|cage| cage.contains(&cell)) {
                    near.extend(self.cages[at].iter().filter(|_| !is_image));
                    gap.extend(self.cages.swap_remove(at));
                }
            }
            let around = near.iter().flat_map(|&cell| neighbours(cell, self.size));
            let beside = Vec::from_iter(around.filter(|cell| !gap.contains(cell)));
            next = beside.get(random.below(beside.len())).copied();
        }
        self.fill(gap, aimed_at, random);
    }

    /// Each cage starts in the tightest corner that is left, so that few cells end up alone.
    fn fill(&mut self, mut gap: Vec<usize>, aimed_at: &RangeInclusive<usize>, random: &mut Random) {
        random.shuffle(&mut gap);
        let (size, mut is_free) = (self.size, vec![false; self.solution.len()]);
        gap.iter().for_each(|&cell| is_free[cell] = true);
        loop {
            let room =
                |cell: &&usize| neighbours(**cell, size).filter(|&next| is_free[next]).count();
            let Some(&first) = gap.iter().filter(|&&cell| is_free[cell]).min_by_key(room) else {
                break;
            };
            let (mut cage, length) =
                (vec![first], aimed_at.start() + random.below(aimed_at.clone().count()));
            while cage.len() < length {
                let around = cage.iter().flat_map(|&cell| neighbours(cell, size));
                let mut beside =
                    Vec::from_iter(around.filter(|cell| is_free[*cell] && !cage.contains(cell)));
                random.shuffle(&mut beside);
                let Some(grown) = beside.into_iter().find_map(|next| self.grown(&cage, next))
                else {
                    break;
                };
                cage = grown;
            }
            let image = self.image(&cage);
            cage.iter().chain(&image).for_each(|&cell| is_free[cell] = false);
            self.cages.extend((!cage.contains(&image[0])).then_some(image));
            self.cages.push(cage);
        }
    }

    /// `cage` with `next`, and with its image if they meet. `None` if that or its image would be no cage.
    fn grown(&self, cage: &[usize], next: usize) -> Option<Vec<usize>> {
        let mut grown = [cage, &[next]].concat();
        let mut image = self.image(&grown);
        if image.iter().any(|cell| grown.contains(cell)) {
            image.retain(|cell| !grown.contains(cell));
            grown.append(&mut image);
        }
        let is_cage = |cells: &[usize]| {
            cells.len() <= *self.lengths.end() && self.digits(cells).len() == cells.len()
        };
        (is_cage(&grown) && is_cage(&image)).then_some(grown)
    }

    fn partner(&self, cell: usize) -> usize {
        self.symmetry.partner(cell, self.size)
    }

    fn image(&self, cage: &[usize]) -> Vec<usize> {
        cage.iter().map(|&cell| self.partner(cell)).collect()
    }
}

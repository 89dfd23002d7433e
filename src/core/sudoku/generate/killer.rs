//! Killers: cages that cover a filled grid, and no givens.
//!
//! The grid is cut into cages at random, and the deducer is asked to solve it. Where it gets stuck a
//! cage is split, which tells the player more. Once it gets through, cages are joined for as long as
//! the puzzle is too easy or has many cages of one cell, and a join that goes too far is taken back.
//! The deducer's steps are sound without knowing the solution, so its getting through proves that
//! there is only one.

use std::ops::ControlFlow::{self, Continue};
use std::ops::RangeInclusive;

use super::fill::neighbours;
use super::target::Target;
use crate::core::base::budget::Budget;
use crate::core::base::difficulty::Difficulty;
use crate::core::base::random::Random;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::Constraint;
use crate::core::sudoku::constraint::kinds::cage::CAGE;
use crate::core::sudoku::deduce::{Rating, Technique};
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::grade::Grade;
use crate::core::sudoku::grid::Grid;
use crate::core::sudoku::puzzle::Puzzle;
use crate::core::sudoku::shape::Shape;

const MAX_CAGE: usize = 5;

/// After so many joins that were taken back, the cages are drawn afresh.
const MAX_FAILED_JOINS: usize = 40;

#[derive(Clone)]
struct Cages<'a> {
    solution: &'a [Digit],
    size: usize,
    cages: Vec<Vec<usize>>,
}

/// Cages for `solution` that meet the target, with their rating. `None` if this try has failed.
pub fn cages(
    shape: &Shape,
    solution: &[Digit],
    target: &Target,
    random: &mut Random,
    budget: &Budget,
) -> ControlFlow<(), Option<(Vec<Constraint>, Rating)>> {
    let ratings = target.ratings();
    // A trial would count on the solution's being unique.
    let ceiling = (*ratings.end()).min(Rating(Technique::Trial.least_rating().0 - 1));
    // No killer yields to one of the easiest techniques alone.
    let medium = *Rating::of(Difficulty::Medium).end();
    let ceiling =
        if matches!(target, Target::Technique(_)) { ceiling.max(medium) } else { ceiling };
    let (lengths, single_share) = match ceiling.difficulty() {
        Difficulty::Easy => (2..=3, 3),
        Difficulty::Medium => (2..=4, 8),
        Difficulty::Hard => (2..=MAX_CAGE, 10),
        Difficulty::Diabolical => (3..=MAX_CAGE, 10),
    };
    let mut cages = Cages::drawn(solution, shape.size(), lengths, random);
    let (mut solvable, mut failed_joins) = (None::<Cages>, 0);
    while failed_joins < MAX_FAILED_JOINS {
        let (grade, is_reached) = cages.grade(shape, ceiling, budget)?;
        if grade.is_complete {
            let is_wanted = match *target {
                Target::Technique(technique) => grade.count(technique) > 0,
                _ => ratings.contains(&grade.level),
            };
            let singles = cages.cages.iter().filter(|cage| cage.len() == 1).count();
            if is_wanted && singles * single_share <= cages.cages.len() {
                return Continue(Some((cages.constraints(), grade.level)));
            }
            solvable = Some(cages.clone());
            // Far below the target, one join at a time would take many gradings.
            for _ in 0..ratings.start().0.saturating_sub(grade.level.0.max(24)) / 20 {
                cages.join(random);
            }
        } else if let Some(earlier) = &solvable {
            (cages, failed_joins) = (earlier.clone(), failed_joins + 1);
        } else if cages.split(&is_reached, random) {
            continue;
        }
        failed_joins += usize::from(!cages.join(random));
    }
    Continue(None)
}

impl<'a> Cages<'a> {
    /// Each cage starts in the tightest corner that is left, so that few cells end up alone.
    fn drawn(
        solution: &'a [Digit],
        size: usize,
        lengths: RangeInclusive<usize>,
        random: &mut Random,
    ) -> Self {
        let mut all = Self { solution, size, cages: Vec::new() };
        let mut free: Vec<usize> = (0..solution.len()).collect();
        random.shuffle(&mut free);
        let mut is_free = vec![true; solution.len()];
        let room =
            |cell, is_free: &[bool]| neighbours(cell, size).filter(|&next| is_free[next]).count();
        while let Some(&first) =
            free.iter().filter(|&&cell| is_free[cell]).min_by_key(|&&cell| room(cell, &is_free))
        {
            let (mut cage, length) =
                (vec![first], lengths.start() + random.below(lengths.clone().count()));
            is_free[first] = false;
            while cage.len() < length {
                let fits =
                    |&next: &usize| is_free[next] && !all.digits(&cage).contains(solution[next]);
                let beside: Vec<_> =
                    cage.iter().flat_map(|&cell| neighbours(cell, size)).filter(fits).collect();
                let Some(&next) = beside.get(random.below(beside.len())) else { break };
                is_free[next] = false;
                cage.push(next);
            }
            all.cages.push(cage);
        }
        all
    }

    fn digits(&self, cage: &[usize]) -> DigitSet {
        cage.iter().map(|&cell| self.solution[cell]).collect()
    }

    fn touch(&self, a: &[usize], b: &[usize]) -> bool {
        a.iter().any(|&cell| neighbours(cell, self.size).any(|next| b.contains(&next)))
    }

    /// In reading order.
    fn constraints(&self) -> Vec<Constraint> {
        let mut cages = self.cages.clone();
        cages.iter_mut().for_each(|cage| cage.sort_unstable());
        cages.sort_unstable();
        let constraint = |cage: &Vec<usize>| {
            let cells = cage.iter().map(|&cell| Cell::new(cell).position(self.size)).collect();
            CAGE.on(cells).with_number(Some(self.digits(cage).sum().into()))
        };
        cages.iter().map(constraint).collect()
    }

    /// With the cells that the deducer has filled.
    fn grade(
        &self,
        shape: &Shape,
        ceiling: Rating,
        budget: &Budget,
    ) -> ControlFlow<(), (Grade, Vec<bool>)> {
        let shape =
            shape.with_constraints(self.constraints(), budget)?.expect("the cages lie on the grid");
        let empty = Grid::of_digits(self.size, vec![None; self.solution.len()]);
        let puzzle = Puzzle::new(empty, &shape).expect("the grid has this size");
        let mut is_reached = vec![false; self.solution.len()];
        let grade = puzzle.grade_up_to(self.solution, ceiling, budget, &mut |_, step| {
            step.place.iter().for_each(|place| is_reached[place.cell.index()] = true);
        });
        budget.spend(10 * self.size.pow(4))?;
        Continue((grade, is_reached))
    }

    /// Cuts in two one of the cages that have the most cells left unfilled.
    fn split(&mut self, is_reached: &[bool], random: &mut Random) -> bool {
        random.shuffle(&mut self.cages);
        self.cages.sort_by_key(|cage| cage.iter().filter(|&&cell| !is_reached[cell]).count());
        let Some(cage) = self.cages.pop_if(|cage| cage.len() > 1) else { return false };
        let side = |cut: usize, own| {
            (0..cage.len()).filter(|at| cut >> at & 1 == own).map(|at| cage[at]).collect::<Vec<_>>()
        };
        let mut cuts: Vec<_> =
            (1..1 << (cage.len() - 1)).map(|cut| [side(cut, 0), side(cut, 1)]).collect();
        random.shuffle(&mut cuts);
        let whole =
            cuts.into_iter().filter(|sides| sides.iter().all(|side| self.is_connected(side)));
        let evenest = whole.min_by_key(|[a, b]| a.len().abs_diff(b.len()));
        self.cages.extend(evenest.expect("a connected cage has a cell that can go"));
        true
    }

    fn is_connected(&self, cells: &[usize]) -> bool {
        let mut reached = vec![cells[0]];
        while let Some(&next) =
            cells.iter().find(|&&cell| !reached.contains(&cell) && self.touch(&reached, &[cell]))
        {
            reached.push(next);
        }
        reached.len() == cells.len()
    }

    /// Joins a cage to one beside it, and a single cell before any other.
    fn join(&mut self, random: &mut Random) -> bool {
        random.shuffle(&mut self.cages);
        self.cages.sort_by_key(|cage| cage.len() > 1);
        let fit = |a: &[usize], b: &[usize]| {
            a.len() + b.len() <= MAX_CAGE
                && !self.digits(a).meets(self.digits(b))
                && self.touch(a, b)
        };
        let mut pairs =
            (0..self.cages.len()).flat_map(|a| (a + 1..self.cages.len()).map(move |b| (a, b)));
        let Some((a, b)) = pairs.find(|&(a, b)| fit(&self.cages[a], &self.cages[b])) else {
            return false;
        };
        let joined = self.cages.remove(b);
        self.cages[a].extend(joined);
        true
    }
}

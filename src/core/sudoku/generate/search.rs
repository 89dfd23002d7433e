//! Trying drafts until one is what was asked for.

use std::ops::ControlFlow::{self, Continue};
use std::ops::RangeInclusive;

use serde::Serialize;

use super::draft::{Digging, Draft};
use super::target::{Impossible, QUICK_CEILING, Symmetry, Target};
use super::{fill, killer};
use crate::core::base::budget::Budget;
use crate::core::base::difficulty::Difficulty;
use crate::core::base::random::Random;
use crate::core::sudoku::constraint::Constraint;
use crate::core::sudoku::deduce::{Rating, Technique};
use crate::core::sudoku::digit::Digit;
use crate::core::sudoku::grid::Grid;
use crate::core::sudoku::puzzle::Puzzle;
use crate::core::sudoku::shape::Shape;
use crate::core::sudoku::units::{Boxes, Regions};

/// So many drafts are made afresh before the search starts to climb.
const FRESH_TRIES: usize = 8;

/// A climb that has got no nearer in so many tries is given up.
const TRIES_WITHOUT_GAIN: usize = 12;

/// After so many tries, a puzzle for practising a technique may also need harder ones.
const STRICT_TRIES: usize = 3000;

/// A jigsaw gets new regions after so many tries, since some allow no hard puzzle.
const TRIES_PER_JIGSAW: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub grid: Grid,
    pub solution: Vec<Digit>,
    pub rating: Rating,
    /// Where the generator has drawn them.
    pub regions: Option<Regions>,
    /// Those of a killer.
    pub cages: Vec<Constraint>,
}

/// What a puzzle looks like.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Style {
    /// Each puzzle gets regions of its own, in place of the shape's boxes.
    pub is_jigsaw: bool,
    /// Each puzzle gets cages in place of givens.
    pub is_killer: bool,
    pub symmetry: Symmetry,
}

/// A target that is not known to be impossible.
pub struct Generator<'a> {
    shape: &'a Shape,
    target: Target,
    style: Style,
}

/// How a draft compares with the target.
enum Outcome {
    Fits(Rating),
    /// Higher is nearer.
    Misses(u32),
}

impl<'a> Generator<'a> {
    pub fn new(shape: &'a Shape, target: Target, style: Style) -> Result<Self, Impossible> {
        target.check(shape, style.is_jigsaw, style.is_killer)?;
        Ok(Self { shape, target, style })
    }

    /// `Break` if the budget ran out.
    pub fn generate(
        &self,
        random: &mut Random,
        budget: &Budget,
    ) -> ControlFlow<(), Result<Generated, Impossible>> {
        let (size, diagonals) = (self.shape.size(), self.shape.has_diagonals());
        if !self.style.is_jigsaw {
            return Continue(
                self.search(self.shape, None, 0..usize::MAX, random, budget)?
                    .ok_or(Impossible::Unfillable),
            );
        }
        for first in (0..).step_by(TRIES_PER_JIGSAW) {
            let (regions, solution) = fill::jigsaw(size, diagonals, random, budget)?;
            let shape = Shape::new(size, &Boxes::Jigsaw(regions.clone()), diagonals)
                .expect("the regions are of this size");
            if let Some(found) = self.search(
                &shape,
                Some(&solution),
                first..first + TRIES_PER_JIGSAW,
                random,
                budget,
            )? {
                return Continue(Ok(Generated { regions: Some(regions), ..found }));
            }
        }
        ControlFlow::Break(())
    }

    /// `None` if the `tries` are used up, or the shape has no filling. With `solution`, no other is sought.
    fn search(
        &self,
        shape: &Shape,
        solution: Option<&[Digit]>,
        tries: std::ops::Range<usize>,
        random: &mut Random,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Generated>> {
        if self.style.is_killer {
            return self.search_killer(shape, solution, random, budget);
        }
        let (mut nearest, mut since_gain): (Option<(Draft, u32)>, _) = (None, 0);
        for attempt in tries {
            let mut ratings = self.target.ratings();
            if matches!(self.target, Target::Technique(_)) && attempt >= STRICT_TRIES {
                ratings = *ratings.start()..=QUICK_CEILING.max(*ratings.end());
            }
            nearest = nearest.filter(|_| since_gain < TRIES_WITHOUT_GAIN);
            let (mut draft, added) = match &nearest {
                Some((nearest, _)) if attempt >= FRESH_TRIES => {
                    let mut draft = nearest.clone();
                    let added: Vec<_> = (0..2 + random.below(2))
                        .filter_map(|_| draft.give_one(random, |_| true))
                        .collect();
                    (draft, added)
                }
                _ => {
                    let filled = filling(shape, solution, random, budget)?;
                    let Some(filled) = filled else { return Continue(None) };
                    (Draft::full(shape, filled, self.style.symmetry), Vec::new())
                }
            };
            draft.dig(digging(shape, *ratings.end()), &added, random, budget)?;
            let dug = draft.clone();
            match self.ease(&mut draft, &ratings, random, budget)? {
                Outcome::Fits(rating) => {
                    return Continue(Some(Generated {
                        grid: draft.grid(),
                        solution: draft.solution,
                        rating,
                        regions: None,
                        cages: Vec::new(),
                    }));
                }
                Outcome::Misses(score) => {
                    let best = nearest.as_ref().map_or(0, |(_, best)| *best);
                    since_gain = if score > best { 0 } else { since_gain + 1 };
                    nearest = if score >= best { Some((dug, score)) } else { nearest };
                }
            }
        }
        Continue(None)
    }

    /// With `solution` it tries once, since the caller has other grids to offer.
    fn search_killer(
        &self,
        shape: &Shape,
        solution: Option<&[Digit]>,
        random: &mut Random,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Generated>> {
        loop {
            let filled = filling(shape, solution, random, budget)?;
            let Some(filled) = filled else { return Continue(None) };
            if let Some((cages, rating)) =
                killer::cages(shape, &filled, &self.target, random, budget)?
            {
                let grid = Grid::of_digits(shape.size(), vec![None; filled.len()]);
                return Continue(Some(Generated {
                    grid,
                    solution: filled,
                    rating,
                    regions: None,
                    cages,
                }));
            } else if solution.is_some() {
                return Continue(None);
            }
        }
    }

    /// Gives back clues until `draft` is not too hard, and tells how near it came to the target.
    fn ease(
        &self,
        draft: &mut Draft,
        ratings: &RangeInclusive<Rating>,
        random: &mut Random,
        budget: &Budget,
    ) -> ControlFlow<(), Outcome> {
        let mut score = 0;
        loop {
            let puzzle = Puzzle::new(draft.grid(), draft.shape).expect("a draft fits its shape");
            let mut is_reached = vec![false; draft.solution.len()];
            let grade =
                puzzle.grade_up_to(&draft.solution, *ratings.end(), budget, &mut |_, step| {
                    step.place.iter().for_each(|place| is_reached[place.cell.index()] = true);
                });
            budget.spend(4 * is_reached.len())?;
            let has_wanted_step = match self.target {
                Target::Technique(technique) => grade.count(technique) > 0,
                _ => grade.level >= (*ratings.start()).max(Technique::FullHouse.least_rating()),
            };
            // Among puzzles of one rating, one with more hard steps is nearer to a harder one.
            let hard_steps = Technique::ALL
                .iter()
                .filter(|it| it.least_rating().0 + 10 > grade.level.0)
                .map(|&it| grade.count(it));
            let own = 100 * u32::from(grade.level.0) + hard_steps.sum::<u32>().min(99);
            score = score.max(own + if has_wanted_step { 100_000 } else { 0 });
            let is_cramped =
                grade.level.difficulty() == Difficulty::Easy && draft.givens < roomy(draft.shape);
            if grade.is_complete && !has_wanted_step {
                return Continue(Outcome::Misses(score));
            } else if grade.is_complete && !is_cramped {
                return Continue(Outcome::Fits(grade.level));
            } else if draft
                .give_one(random, |cell| grade.is_complete || !is_reached[cell])
                .is_none()
            {
                return Continue(Outcome::Misses(score));
            }
        }
    }
}

/// The `known` solution, or else a new one. `None` if the shape has no filling.
fn filling(
    shape: &Shape,
    known: Option<&[Digit]>,
    random: &mut Random,
    budget: &Budget,
) -> ControlFlow<(), Option<Vec<Digit>>> {
    match known {
        Some(solution) => Continue(Some(solution.to_vec())),
        None => fill::solution(shape, random, budget),
    }
}

/// The givens that an easy puzzle has at least, as in a newspaper: 34 of 81.
fn roomy(shape: &Shape) -> usize {
    (34 * shape.size().pow(2)).div_ceil(81)
}

/// On a large grid, a proof that needs guessing leaves a puzzle that is far too hard for most targets.
fn digging(shape: &Shape, ceiling: Rating) -> Digging {
    let cells = shape.size().pow(2) as u64;
    let (least_givens, guesses) = match ceiling.difficulty() {
        Difficulty::Easy => (roomy(shape), 0),
        Difficulty::Medium => (0, 0),
        Difficulty::Hard => (0, 2),
        Difficulty::Diabolical if ceiling <= QUICK_CEILING => (0, 6),
        Difficulty::Diabolical => (0, 100),
    };
    Digging {
        least_givens,
        work_per_proof: if guesses == 0 { 0 } else { (10 + 3 * guesses) * cells },
    }
}

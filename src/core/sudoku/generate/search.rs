//! Trying drafts until one has givens that meet the goal.

use std::ops::ControlFlow::{self, Continue};
use std::ops::Range;

use super::draft::{Digging, Draft};
use super::exchange::{Exchange, Room};
use super::fill::Fillings;
use super::goal::{Found, Goal, Nearness};
use super::target::{Orbit, QUICK_CEILING, Style};
use crate::core::base::budget::Budget;
use crate::core::base::difficulty::Difficulty;
use crate::core::base::random::Random;
use crate::core::sudoku::puzzle::Puzzle;

/// So many drafts are made afresh before the search starts to climb.
const FRESH_TRIES: usize = 2;

/// A climb that has got no nearer in so many tries is given up. This and the other counts were chosen by the
/// times in `benches/sudoku_making.rs`.
const TRIES_WITHOUT_GAIN: usize = 30;

/// The same for a climb by exchanges, whose draft is too dear to throw away soon.
const EXCHANGES_WITHOUT_GAIN: usize = 120;

/// An exchange that leaves no draft counts as so many tries.
const FAILED_EXCHANGE: usize = 12;

/// After so many tries, a puzzle for practising a technique may also need harder ones.
const STRICT_TRIES: usize = 3000;

/// So many clues that made a draft too easy are taken back, before it is given up.
const MAX_TAKEN_BACK: usize = 12;

pub struct GivensSearch<'a> {
    pub fillings: Fillings<'a>,
    pub style: &'a Style,
    pub budget: &'a Budget,
}

/// How a draft compares with the goal.
enum Fit {
    Meets(Found),
    /// A further clue may help, in one of the cells that are `true` here.
    NeedsClue(Nearness, Vec<bool>),
    TooEasy(Nearness),
}

impl<'a> GivensSearch<'a> {
    /// `None` if the `tries` are used up, or the shape has no filling.
    pub fn run(
        &self,
        goal: &Goal,
        tries: Range<usize>,
        random: &mut Random,
    ) -> ControlFlow<(), Option<Found>> {
        let (mut nearest, mut since_gain): (Option<(Draft, Nearness)>, _) = (None, 0);
        // Only exchanges keep the givens on a pattern.
        let (relaxed, mut is_tight) = (goal.relaxed(), self.style.pattern.is_some());
        for attempt in tries {
            let goal = if attempt < STRICT_TRIES { goal } else { &relaxed };
            let (room, digging) = (self.room(goal), self.digging(goal, attempt));
            let patience = if is_tight { EXCHANGES_WITHOUT_GAIN } else { TRIES_WITHOUT_GAIN };
            nearest = nearest.filter(|_| since_gain < patience);
            let (mut draft, must_change) = match &nearest {
                Some((nearest, _)) if is_tight => (nearest.clone(), true),
                Some((nearest, _)) if attempt >= FRESH_TRIES => {
                    (self.varied(nearest, digging, random)?, false)
                }
                _ => match self.fresh(digging, random)? {
                    Some(draft) => (draft, false),
                    None => return Continue(None),
                },
            };
            if must_change || draft.givens > *goal.givens.end() {
                is_tight |= self.is_tight(&draft, *goal.givens.end());
                if !Exchange::new(&draft, room, self.budget).run(&mut draft, random)? {
                    since_gain += FAILED_EXCHANGE;
                    continue;
                }
            }
            let nearness = match self.ease(draft.clone(), goal, random)? {
                Ok(found) => return Continue(Some(found)),
                Err(nearness) => Some(nearness),
            };
            let best = nearest.as_ref().map(|(_, best)| *best);
            since_gain = if nearness > best { 0 } else { since_gain + 1 };
            nearest = if nearness >= best { Some(draft).zip(nearness) } else { nearest };
        }
        Continue(None)
    }

    /// Whether digging is unlikely ever to get down to the `most` givens that are allowed. It seldom gets below
    /// 25 of 81.
    fn is_tight(&self, draft: &Draft, most: usize) -> bool {
        draft.givens > most + 2 && 81 * most < 25 * draft.solution.len()
    }

    fn room(&self, goal: &Goal) -> Room<'a> {
        self.style.pattern.as_deref().map_or(Room::UpTo(*goal.givens.end()), Room::Pattern)
    }

    /// On a large grid, a proof that needs guessing leaves a puzzle that is far too hard for most targets.
    fn digging(&self, goal: &Goal, attempt: usize) -> Digging {
        let size = self.fillings.shape.size();
        let is_any_fine = goal.ratings.start().0 == 0;
        let guesses = match goal.ceiling().difficulty() {
            // Constraints take work even where nothing is guessed.
            _ if !self.fillings.shape.constraints().is_empty() => 100,
            _ if is_any_fine && attempt < 2 => 0,
            Difficulty::Easy | Difficulty::Medium => 0,
            Difficulty::Hard => 2,
            Difficulty::Diabolical if goal.ceiling() <= QUICK_CEILING => 6,
            Difficulty::Diabolical => 100,
        };
        let roomy = if goal.ceiling().difficulty() == Difficulty::Easy { goal.roomy } else { 0 };
        let stays_easy = is_any_fine && goal.effort.least == 0;
        Digging {
            // A hard puzzle with many givens is made from one with few, by giving those that do not help.
            least_givens: if stays_easy { roomy.max(*goal.givens.start()) } else { 0 },
            least_in_unit: if roomy > 0 { size / 4 } else { 0 },
            work_per_proof: if guesses == 0 { 0 } else { (10 + 3 * guesses) * size.pow(2) as u64 },
        }
    }

    /// `None` if the shape has no filling.
    fn fresh(&self, digging: Digging, random: &mut Random) -> ControlFlow<(), Option<Draft<'a>>> {
        let Some(solution) = self.fillings.draw(random, self.budget)? else {
            return Continue(None);
        };
        let mut draft = Draft::full(self.fillings.shape, solution, self.style.symmetry);
        let mut orbits = draft.orbits(true, random);
        if let Some(pattern) = &self.style.pattern {
            orbits.retain(|orbit| !pattern[orbit.0[0]]);
        }
        draft.dig(&orbits, digging, self.budget)?;
        Continue(Some(draft))
    }

    /// With a few more clues, and then without those that these have made needless.
    fn varied(
        &self,
        draft: &Draft<'a>,
        digging: Digging,
        random: &mut Random,
    ) -> ControlFlow<(), Draft<'a>> {
        let (mut draft, mut orbits) = (draft.clone(), draft.orbits(true, random));
        for orbit in draft.orbits(false, random).into_iter().take(2 + random.below(2)) {
            draft.give(orbit);
            orbits.push(orbit);
        }
        draft.dig(&orbits, digging, self.budget)?;
        Continue(draft)
    }

    /// Gives clues until `draft` meets the goal, or else tells how near it came.
    fn ease(
        &self,
        mut draft: Draft,
        goal: &Goal,
        random: &mut Random,
    ) -> ControlFlow<(), Result<Found, Nearness>> {
        let (mut nearness, mut wanted) = match self.fit(&draft, goal)? {
            Fit::Meets(found) => return Continue(Ok(found)),
            Fit::TooEasy(nearness) => return Continue(Err(nearness)),
            Fit::NeedsClue(nearness, wanted) => (nearness, wanted),
        };
        let (mut untried, mut taken_back) = (draft.orbits(false, random), 0);
        loop {
            let may_help = |orbit: &Orbit| {
                draft.givens + orbit.cells().len() <= *goal.givens.end()
                    && orbit.cells().iter().any(|&cell| wanted[cell])
            };
            let Some(at) = untried.iter().position(may_help) else {
                return Continue(Err(nearness));
            };
            let orbit = untried.swap_remove(at);
            draft.give(orbit);
            match self.fit(&draft, goal)? {
                Fit::Meets(found) => return Continue(Ok(found)),
                Fit::NeedsClue(next, cells) => (nearness, wanted) = (nearness.max(next), cells),
                Fit::TooEasy(next) => {
                    draft.take_back(orbit);
                    nearness = nearness.max(next);
                    taken_back += usize::from(draft.givens >= *goal.givens.start());
                    if taken_back > MAX_TAKEN_BACK || matches!(nearness, Nearness::TooEasy(..)) {
                        return Continue(Err(nearness));
                    }
                }
            }
        }
    }

    fn fit(&self, draft: &Draft, goal: &Goal) -> ControlFlow<(), Fit> {
        let puzzle = Puzzle::new(draft.grid(), draft.shape).expect("a draft fits its shape");
        let cells = draft.solution.len();
        let mut is_open = Vec::from_iter((0..cells).map(|cell| !draft.is_given(cell)));
        let way = puzzle.way_up_to(&draft.solution, goal.ceiling(), self.budget, &mut |_, step| {
            step.place.iter().for_each(|place| is_open[place.cell.index()] = false);
        });
        self.budget.spend(4 * cells)?;
        let filled = Nearness::Stuck(is_open.iter().filter(|&&is_open| !is_open).count());
        match (way.grade.is_complete, goal.has_steps(&way)) {
            (false, false) => return Continue(Fit::NeedsClue(Nearness::too_easy(&way), is_open)),
            (false, true) => return Continue(Fit::NeedsClue(filled, is_open)),
            (true, false) => return Continue(Fit::TooEasy(Nearness::too_easy(&way))),
            (true, true) => {}
        }
        let is_easy = way.grade.difficulty() == Difficulty::Easy;
        if is_easy && self.style.pattern.is_none() && !draft.shape.has_local_constraints() {
            let is_bare = Vec::from_iter((0..cells).map(|cell| draft.is_in_sparse_unit(cell, 0)));
            if is_bare.contains(&true) {
                return Continue(Fit::NeedsClue(filled, is_bare));
            }
        }
        if draft.givens < *goal.givens.start() || is_easy && draft.givens < goal.roomy {
            return Continue(Fit::NeedsClue(filled, vec![true; cells]));
        }
        let effort = puzzle.effort(&draft.solution, &way.hard_steps, self.budget);
        Continue(if effort < goal.effort.least {
            Fit::TooEasy(goal.effort_nearness(effort))
        } else if !goal.effort.contains(effort) {
            Fit::NeedsClue(goal.effort_nearness(effort), vec![true; cells])
        } else {
            let (grid, solution, rating) = (draft.grid(), draft.solution.clone(), way.grade.level);
            let constraints = draft.shape.constraints().to_vec();
            Fit::Meets(Found { grid, solution, constraints, rating, effort })
        })
    }
}

//! The order in which the techniques are tried.

use std::ops::ControlFlow::{self, Break, Continue};

use super::board::{Board, Changes};
use super::evidence::Evidence;
use super::implications::Mode;
use super::step::{Argument, Candidate, Step};
use super::technique::{Rating, Technique};
use super::{
    chains, exclusion, fish, forcing, locked, singles, strong_links, subsets, uniqueness, variants,
    wings,
};
use crate::core::base::budget::Budget;
use crate::core::sudoku::digit::Digit;
use crate::core::sudoku::geometry::{LARGE, SMALL};
use crate::core::sudoku::puzzle::Puzzle;
use crate::core::sudoku::shape::Shape;
use crate::core::sudoku::solve::true_candidates;

/// What has been proved about the puzzle before deducing starts.
#[derive(Clone, Copy)]
pub enum Knowledge<'a> {
    /// It has just this solution, which the deducer's grid agrees with.
    Unique(&'a [Digit]),
    /// It may have any number, so no step may count on there being one.
    Nothing,
}

const RUNGS: usize = 32;

type Find<const W: usize> = fn(&Board<W>, &Budget) -> Option<Step>;

/// Each rung with its easiest technique. Those ratings never fall from one rung to the next.
const fn rungs<const W: usize>() -> [(Technique, Find<W>); RUNGS] {
    use Technique as T;
    [
        (T::FullHouse, |board, _| singles::full_house(board)),
        (T::HiddenSingle, |board, _| singles::hidden_single(board)),
        (T::DirectPointing, |board, _| locked::direct(board)),
        (T::DirectHiddenPair, |board, _| subsets::direct_hidden(board, 2)),
        (T::NakedSingle, |board, _| singles::naked_single(board)),
        (T::DirectHiddenTriple, |board, _| subsets::direct_hidden(board, 3)),
        (T::Pointing, |board, _| locked::each(board, Break).break_value()),
        (T::NakedPair, |board, _| subsets::each_naked(board, 2, Break).break_value()),
        (T::XWing, |board, _| fish::each(board, 2, Break).break_value()),
        (T::HiddenPair, |board, _| subsets::each_hidden(board, 2, Break).break_value()),
        (T::NakedTriple, |board, _| subsets::each_naked(board, 3, Break).break_value()),
        (T::Swordfish, |board, _| fish::each(board, 3, Break).break_value()),
        (T::HiddenTriple, |board, _| subsets::each_hidden(board, 3, Break).break_value()),
        (T::Skyscraper, |board, _| strong_links::two(board)),
        (T::XyWing, |board, _| wings::small(board, 2)),
        (T::XyzWing, |board, _| wings::small(board, 3)),
        (T::UniqueRectangle, uniqueness::unique_loop),
        (T::NakedQuad, |board, _| subsets::each_naked(board, 4, Break).break_value()),
        (T::Jellyfish, |board, _| fish::each(board, 4, Break).break_value()),
        (T::HiddenQuad, |board, _| subsets::each_hidden(board, 4, Break).break_value()),
        (T::ThreeStrongLinks, strong_links::three),
        (T::WxyzWing, |board, budget| wings::big(board, 3, budget)),
        (T::Bug, |board, _| uniqueness::bug(board)),
        (T::VwxyzWing, |board, budget| wings::big(board, 4, budget)),
        (T::AlignedPairExclusion, exclusion::pair),
        (T::XCycle, chains::shortest_if_one_digit),
        (T::YCycle, chains::shortest),
        (T::AlignedTripletExclusion, exclusion::triplet),
        (T::Nishio, |board, budget| forcing::shortest(board, Mode::OneDigit, budget)),
        (T::CellForcingChains, |board, budget| forcing::shortest(board, Mode::Static, budget)),
        (T::DynamicChains, |board, budget| forcing::shortest(board, Mode::Dynamic, budget)),
        (T::DynamicChainsPlus, |board, budget| {
            forcing::shortest(board, Mode::WithPatterns, budget)
        }),
    ]
}

/// Small grids get small sets of cells, which makes most patterns a few instructions.
enum AnyBoard<'a> {
    Small(Board<'a, SMALL>),
    Large(Board<'a, LARGE>),
}

pub struct Deducer<'a> {
    board: AnyBoard<'a>,
    ladder: Ladder<'a>,
}

struct Ladder<'a> {
    shape: &'a Shape,
    knowledge: Knowledge<'a>,
    /// For each rung, what has changed since it last found nothing.
    unseen: [Changes; RUNGS],
    /// The rungs from this one up have never been tried.
    first_untried: usize,
}

impl<'a> Deducer<'a> {
    /// Starts from the digits and the pencil marks of `puzzle`.
    pub fn new(puzzle: &Puzzle<'a>, knowledge: Knowledge<'a>) -> Self {
        let (shape, grid) = (puzzle.shape(), puzzle.grid());
        let board = match shape.small_geometry() {
            Some(geometry) => AnyBoard::Small(Board::new(geometry, grid)),
            None => AnyBoard::Large(Board::new(shape.large_geometry(), grid)),
        };
        Self {
            board,
            ladder: Ladder {
                shape,
                knowledge,
                unseen: [Changes::all(shape.size()); RUNGS],
                first_untried: 0,
            },
        }
    }

    pub fn is_solved(&self) -> bool {
        match &self.board {
            AnyBoard::Small(board) => board.blanks.is_empty(),
            AnyBoard::Large(board) => board.blanks.is_empty(),
        }
    }

    /// The first step that the ladder offers. `None` if nothing follows, or if the next step is
    /// sure to be rated above `ceiling`. `Break` if the budget ran out.
    pub fn next_step(&mut self, ceiling: Rating, budget: &Budget) -> ControlFlow<(), Option<Step>> {
        match &mut self.board {
            AnyBoard::Small(board) => self.ladder.climb(board, ceiling, budget),
            AnyBoard::Large(board) => self.ladder.climb(board, ceiling, budget),
        }
    }

    /// For a step that has not been applied yet.
    pub fn evidence(&self, step: &Step) -> Evidence {
        match &self.board {
            AnyBoard::Small(board) => Evidence::new(board, step),
            AnyBoard::Large(board) => Evidence::new(board, step),
        }
    }

    pub fn apply(&mut self, step: &Step) {
        let changes = match &mut self.board {
            AnyBoard::Small(board) => board.apply(step),
            AnyBoard::Large(board) => board.apply(step),
        };
        let Ladder { unseen, first_untried, .. } = &mut self.ladder;
        unseen[..*first_untried].iter_mut().for_each(|unseen| unseen.add(changes));
    }
}

impl Ladder<'_> {
    fn climb<const W: usize>(
        &mut self,
        board: &mut Board<W>,
        ceiling: Rating,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Step>> {
        // Constraints spoil the arguments from uniqueness, and the longest chains know nothing of them.
        let is_variant = !self.shape.constraints().is_empty();
        let may_swap = !is_variant && matches!(self.knowledge, Knowledge::Unique(_));
        let mut by_constraint = None;
        for (at, &(technique, find)) in const { &rungs::<W>() }.iter().enumerate() {
            if is_variant && technique == Technique::HiddenSingle {
                by_constraint = variants::easiest(board, self.shape, budget);
                budget.spend(board.digits.len())?;
            }
            let rung = technique.least_rating();
            if let Some(step) = by_constraint.take_if(|step| step.rating < rung) {
                return Continue(Some(step));
            } else if rung > ceiling || is_variant && rung > Technique::Contradiction.least_rating()
            {
                break;
            } else if !may_swap && matches!(technique, Technique::UniqueRectangle | Technique::Bug)
            {
                continue;
            }
            board.changes = self.unseen[at];
            let step = find(board, budget);
            // A rung that was cut short may have missed its best step, so this comes first.
            let is_single = technique <= Technique::HiddenSingle;
            budget.spend(if is_single { board.size() } else { board.size().pow(3) * W / 4 })?;
            if let Some(step) = step {
                return Continue(
                    by_constraint.filter(|other| other.rating < step.rating).or(Some(step)),
                );
            }
            (self.unseen[at], self.first_untried) = (Changes::NONE, self.first_untried.max(at + 1));
        }
        if is_variant
            && ceiling >= Technique::Contradiction.least_rating()
            && let Some(step) = variants::contradiction(board, self.shape, budget)?
        {
            return Continue(Some(step));
        }
        if ceiling < Technique::Trial.least_rating() {
            Continue(None)
        } else {
            self.trial(board, budget)
        }
    }

    /// Asks the solver, about the blank with the fewest candidates of which some lead nowhere.
    fn trial<const W: usize>(
        &self,
        board: &Board<W>,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Step>> {
        let mut blanks: Vec<_> = board.blanks.iter().collect();
        blanks.sort_by_key(|&cell| board.candidates(cell).len());
        let placing = |cell, digit| {
            Step::placing(Technique::Trial, Candidate { cell, digit }, Argument::Trial)
        };
        if let Knowledge::Unique(solution) = self.knowledge {
            return Continue(blanks.first().map(|&cell| placing(cell, solution[cell.index()])));
        } else if blanks.iter().any(|&cell| board.candidates(cell).is_empty()) {
            return Continue(None);
        }
        let possible = true_candidates(self.shape, board.allowed(), budget)?;
        Continue(blanks.into_iter().find_map(|cell| {
            let possible = Some(possible[cell.index()]).filter(|digits| !digits.is_empty())?;
            let refuted =
                (board.candidates(cell) - possible).iter().map(|digit| Candidate { cell, digit });
            possible
                .only()
                .map(|digit| placing(cell, digit))
                .or_else(|| Step::removing(Technique::Trial, refuted, || Argument::Trial))
        }))
    }
}

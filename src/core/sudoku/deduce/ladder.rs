//! The order in which the techniques are tried.

use std::ops::ControlFlow::{self, Break, Continue};

use super::board::{Board, Changes};
use super::evidence::Evidence;
use super::implications::Mode;
use super::proof::Proof;
use super::step::{Argument, Candidate, Step};
use super::technique::{Rating, Technique};
use super::variants::{Reasoner, Tables, View, shortest_chain, shortest_refutation};
use super::{
    chains, exclusion, fish, forcing, locked, singles, strong_links, subsets, uniqueness, wings,
};
use crate::core::base::budget::Budget;
use crate::core::base::order::Order;
use crate::core::sudoku::digit::{Digit, DigitSet};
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
    /// Only where there are constraints, and once a step has been asked for.
    reasoner: Option<Reasoner<'a>>,
    /// Whether the board started with pencil marks.
    has_marks: bool,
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
                reasoner: None,
                has_marks: grid.marks().iter().any(|(_, digits)| digits.len() < shape.size()),
            },
        }
    }

    pub fn shape(&self) -> &'a Shape {
        self.ladder.shape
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
            AnyBoard::Small(board) => {
                Evidence::new(board, self.ladder.shape, step, self.ladder.has_marks)
            }
            AnyBoard::Large(board) => {
                Evidence::new(board, self.ladder.shape, step, self.ladder.has_marks)
            }
        }
    }

    /// The shortest way found to a filled cell, with each step cut down to what the later ones need. Its steps are no
    /// harder than the ladder's own way needs, or than the puzzle's `level`, which is asked only where that way is
    /// long. The deducer is left as it was. `None` if nothing follows.
    pub fn way_to_placement(
        &self,
        level: &dyn Fn() -> Rating,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Vec<(Step, Evidence)>>> {
        match &self.board {
            AnyBoard::Small(board) => self.ladder.way_to_placement(board, level, budget),
            AnyBoard::Large(board) => self.ladder.way_to_placement(board, level, budget),
        }
    }

    /// Each cell's candidates, or its digit.
    pub fn allowed(&self) -> Vec<DigitSet> {
        match &self.board {
            AnyBoard::Small(board) => board.allowed(),
            AnyBoard::Large(board) => board.allowed(),
        }
    }

    pub fn apply(&mut self, step: &Step) {
        let changes = match &mut self.board {
            AnyBoard::Small(board) => board.apply(step),
            AnyBoard::Large(board) => board.apply(step),
        };
        self.ladder.note(changes);
    }
}

impl Ladder<'_> {
    fn note(&mut self, changes: Changes) {
        self.unseen[..self.first_untried].iter_mut().for_each(|unseen| unseen.add(changes));
    }

    fn way_to_placement<const W: usize>(
        &self,
        start: &Board<W>,
        level: &dyn Fn() -> Rating,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Vec<(Step, Evidence)>>> {
        /// A hint of no more words is not worth grading the puzzle for.
        const SHORT: usize = 55;
        let mut ladder = Self { reasoner: None, ..*self };
        let (mut own, mut hardest) = (Proof::new(start, self.shape, budget)?, Rating::default());
        let mut best = loop {
            let Some(step) = ladder.climb(own.board(), Rating::HIGHEST, budget)? else {
                return Continue(None);
            };
            hardest = hardest.max(step.rating);
            match own.follow(step, budget)? {
                Break(way) => break way,
                Continue(changes) => ladder.note(changes),
            }
        };
        if best.steps.len() > 1 {
            best = Proof::shorter(start, self.shape, best, hardest, budget)?;
        }
        if let Some(level) = (best.words > SHORT).then(level).filter(|&level| level > hardest) {
            best = Proof::shorter(start, self.shape, best, level, budget)?;
        }
        let mut board = start.clone();
        let explained = best.steps.into_iter().map(|step| {
            let evidence = Evidence::new(&board, self.shape, &step, self.has_marks);
            board.apply(&step);
            (step, evidence)
        });
        Continue(Some(explained.collect()))
    }

    fn climb<const W: usize>(
        &mut self,
        board: &mut Board<W>,
        ceiling: Rating,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Step>> {
        // Constraints spoil the arguments from uniqueness, and the longest chains know nothing of them.
        let facts = self.shape.facts(budget)?;
        let may_swap = facts.is_none() && matches!(self.knowledge, Knowledge::Unique(_));
        let top = if facts.is_some() {
            ceiling.min(Technique::Contradiction.least_rating())
        } else {
            ceiling
        };
        match (&mut self.reasoner, facts) {
            (Some(reasoner), _) => reasoner.update(View::of(board)),
            (None, facts) => {
                self.reasoner = facts.map(|facts| Reasoner::new(facts, View::of(board)))
            }
        }
        for (at, &(technique, find)) in const { &rungs::<W>() }.iter().enumerate() {
            if let Some(step) =
                self.by_constraint(technique.least_rating().min(Rating(top.0 + 1)), budget)?
            {
                return Continue(Some(step));
            } else if technique.least_rating() > top {
                break;
            } else if !may_swap && matches!(technique, Technique::UniqueRectangle | Technique::Bug)
            {
                continue;
            }
            board.changes = self.unseen[at];
            let step = find(board, budget);
            // A rung that was cut short may have missed its best step, so this comes first.
            let is_single = matches!(technique, Technique::FullHouse | Technique::HiddenSingle);
            budget.spend(if is_single { board.size() } else { board.size().pow(3) * W / 4 })?;
            if let Some(step) = step {
                return Continue(self.by_constraint(step.rating, budget)?.or(Some(step)));
            }
            (self.unseen[at], self.first_untried) = (Changes::NONE, self.first_untried.max(at + 1));
            if let (Technique::AlignedPairExclusion, Some(reasoner)) =
                (technique, &mut self.reasoner)
                && Technique::ConstraintPair.least_rating() <= top
                && let Some(step) = reasoner.joint(budget)?
            {
                return Continue(Some(step));
            }
        }
        if let Some(facts) = facts.filter(|_| top >= Technique::ConstraintChain.least_rating()) {
            let view = View::of(board);
            let tables = &Tables::new(self.shape, facts, &view);
            let step = match shortest_chain(tables, budget)? {
                None if top >= Technique::Contradiction.least_rating() => {
                    shortest_refutation(self.shape, tables, budget)?
                }
                step => step,
            };
            if step.is_some() {
                return Continue(step);
            }
        }
        if ceiling < Technique::Trial.least_rating() {
            Continue(None)
        } else {
            self.trial(board, budget)
        }
    }

    fn by_constraint(&mut self, below: Rating, budget: &Budget) -> ControlFlow<(), Option<Step>> {
        self.reasoner
            .as_mut()
            .map_or(Continue(None), |reasoner| reasoner.easiest_below(below, budget))
    }

    /// Asks the solver, about the blank with the fewest candidates of which some lead nowhere.
    fn trial<const W: usize>(
        &self,
        board: &Board<W>,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Step>> {
        let mut blanks: Vec<_> = board.blanks.iter().collect();
        blanks.order_by_key(|&cell| board.candidates(cell).len());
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

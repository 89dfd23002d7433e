//! From a full board to a puzzle of the wanted difficulty.

use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use super::target::{Impossible, Layout, Target};
use super::{crossword, lattice};
use crate::core::base::budget::{Budget, WORK_PER_MS};
use crate::core::base::collector::Verdict;
use crate::core::base::difficulty::Difficulty;
use crate::core::base::random::Random;
use crate::core::equation::board::Board;
use crate::core::equation::puzzle::Puzzle;
use crate::core::equation::rules::{Bounds, Rules, Supply};
use crate::core::equation::token::{Token, Value};
use crate::core::play;

/// After so many crosswords have failed to grow, the target is taken to need dull equations.
const STRICT_TRIES: usize = 30;

/// A board that takes the solver longer than this is not taken to be unique.
const WORK_TO_PROVE: u64 = 10 * WORK_PER_MS;

/// A puzzle with exactly one solution.
#[derive(PartialEq)]
pub struct Generated {
    pub board: Arc<Board>,
    pub values: Vec<Value>,
}

pub struct Generator(Target);

impl Generator {
    pub fn new(target: Target) -> Result<Self, Impossible> {
        target.checked().map(Self)
    }

    /// `Break` if the budget ran out first.
    pub fn generate(&self, random: &mut Random, budget: &Budget) -> ControlFlow<(), Generated> {
        let (target, mut failures, mut has_grown_well) = (&self.0, 0, false);
        loop {
            budget.spend(100)?;
            let is_lenient = failures >= STRICT_TRIES && !has_grown_well;
            let full = match target.layout {
                Layout::Crossword(equations) => {
                    crossword::grow(target, equations, is_lenient, random, budget)
                }
                Layout::Full(size) => lattice::fill(target, size, random, budget),
            };
            let Some((tokens, cols)) = full else {
                failures += 1;
                continue;
            };
            has_grown_well |= !is_lenient;
            let Some(puzzle) = self.blank_out(&tokens, cols, random, budget)? else { continue };
            if self.is_hard_enough(&puzzle, budget)? {
                let values = answers(&tokens, puzzle.board()).map(Value::from).collect();
                return Continue(Generated { board: Arc::clone(puzzle.board()), values });
            }
        }
    }

    fn blank_out(
        &self,
        full: &[Token],
        cols: usize,
        random: &mut Random,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Puzzle>> {
        // The results of a full board stay, since they may lie outside the range.
        let is_result = |cell: usize| {
            matches!(self.0.layout, Layout::Full(_)) && (cell / cols).max(cell % cols) == cols - 1
        };
        let mut cells: Vec<usize> =
            (0..full.len()).filter(|&cell| full[cell].is_number() && !is_result(cell)).collect();
        random.shuffle(&mut cells);
        let (mut tokens, mut best) = (full.to_vec(), None);
        for cell in cells {
            budget.spend(3 * tokens.len())?;
            tokens[cell] = Token::Blank;
            match self.puzzle(full, tokens.clone(), cols) {
                Some(puzzle) if self.is_easy_enough(&puzzle, budget)? => best = Some(puzzle),
                _ => tokens[cell] = full[cell].clone(),
            }
        }
        Continue(best)
    }

    fn puzzle(&self, full: &[Token], tokens: Vec<Token>, cols: usize) -> Option<Puzzle> {
        let (target, board) = (&self.0, Board::new(tokens, cols, false).ok()?);
        let mut rules = Rules {
            evaluation: target.evaluation,
            steps: target.steps,
            ..Rules::integers(target.min, target.max)
        };
        if target.has_bank {
            (rules.bounds, rules.supply) =
                (Bounds::default(), Supply::Tiles(answers(full, &board).collect()));
        } else if target.is_distinct {
            rules.supply = Supply::Distinct;
        }
        Puzzle::new(board, rules).ok()
    }

    /// The solver refuses most boards far sooner than the deducer would get stuck on them.
    fn is_easy_enough(&self, puzzle: &Puzzle, budget: &Budget) -> ControlFlow<(), bool> {
        let nothing = vec![None; puzzle.board().blanks().len()];
        let is_unique = || {
            budget.share(WORK_TO_PROVE, |budget| puzzle.verdict_knowing(&nothing, budget).0)
                == Verdict::Unique
        };
        match self.0.difficulty {
            Difficulty::Easy => yields_to(puzzle, Difficulty::Easy, budget),
            _ if !is_unique() => Continue(false),
            Difficulty::Diabolical => Continue(true),
            ceiling => yields_to(puzzle, ceiling, budget),
        }
    }

    /// The last word is the grade's, which also proves that there is one solution.
    fn is_hard_enough(&self, puzzle: &Puzzle, budget: &Budget) -> ControlFlow<(), bool> {
        let wanted = self.0.difficulty;
        if let Some(easier) = Difficulty::ALL.into_iter().rfind(|&other| other < wanted)
            && yields_to(puzzle, easier, budget)?
        {
            return Continue(false);
        }
        let (_, grade) = play::grade(puzzle, None, budget);
        budget.spend(0)?;
        Continue(grade.is_some_and(|grade| grade.is_complete && grade.difficulty() == wanted))
    }
}

fn yields_to(puzzle: &Puzzle, ceiling: Difficulty, budget: &Budget) -> ControlFlow<(), bool> {
    let deducer = puzzle.deducer(vec![None; puzzle.board().blanks().len()]);
    deducer.map_or(Continue(false), |mut deducer| deducer.solves_within(ceiling, budget))
}

/// The numbers of the `full` board that are blank on `board`.
fn answers(full: &[Token], board: &Board) -> impl Iterator<Item = i64> {
    board.blanks().iter().filter_map(|blank| match &full[blank.cell] {
        Token::Given(number, _) => number.to_integer(),
        _ => None,
    })
}

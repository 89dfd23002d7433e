//! From a full board to a puzzle of one difficulty.
//!
//! Its numbers are blanked in a random order, and a blank stays if short steps of that difficulty still
//! solve the board. That makes it as hard as it will get. It is then played by its hints. If one is too
//! long to follow, or there are too many blanks or too much effort, numbers are put back one at a time, each
//! only if the board keeps its difficulty.

use std::ops::ControlFlow::{self, Continue};

use super::target::{Layout, Target};
use crate::core::base::budget::{Budget, GO_ON, STOP, WORK_PER_MS};
use crate::core::base::collector::Verdict;
use crate::core::base::difficulty::Difficulty;
use crate::core::base::random::Random;
use crate::core::equation::board::Board;
use crate::core::equation::deduce::{MAX_STEP_WORDS, Reason, Step};
use crate::core::equation::puzzle::Puzzle;
use crate::core::equation::rules::{Bounds, Rules, Supply};
use crate::core::equation::token::{Token, Value};

/// A board that takes the solver longer than this is not taken to be unique.
const WORK_TO_PROVE: u64 = 10 * WORK_PER_MS;

/// The most that one hint may cost, in words and strain. With this, nineteen in twenty of a hard board's
/// hints have fewer than 100 words.
pub fn most_cost(difficulty: Difficulty) -> usize {
    match difficulty {
        Difficulty::Easy | Difficulty::Medium => 80,
        Difficulty::Hard => 140,
        Difficulty::Diabolical => 280,
    }
}

/// A puzzle, and how it plays.
pub struct Played {
    pub puzzle: Puzzle,
    pub values: Vec<Value>,
    /// The hints whose hardest step has the wanted difficulty.
    pub hardest_hints: usize,
    /// `None` if a hint was too long, which ended the play.
    pub effort: Option<u32>,
    /// The blank cells that the long hint spoke of.
    suspects: Vec<usize>,
}

#[expect(clippy::large_enum_variant, reason = "it is matched as soon as it is made")]
pub enum Outcome {
    Made(Played),
    /// It has too few blanks, or takes too little effort.
    TooLight,
    /// It could not be brought down to the most blanks or effort that are allowed.
    TooHeavy,
    Failed,
}

pub struct Draft<'a> {
    pub target: &'a Target,
    pub difficulty: Difficulty,
    /// Every number is given.
    pub full: Board,
}

impl Draft<'_> {
    pub fn finish(&self, random: &mut Random, budget: &Budget) -> ControlFlow<(), Outcome> {
        let (target, mut blanks) = (self.target, self.blank_out(random, budget)?);
        if blanks.len() < target.min_blanks {
            return Continue(Outcome::TooLight);
        }
        let Some(mut played) = self.play(&blanks, budget)? else {
            return Continue(Outcome::Failed);
        };
        // Those that the difficulty needs. It will need them all the more when others are given.
        let mut kept = Vec::new();
        loop {
            let has_too_many = target.max_blanks.is_some_and(|most| blanks.len() > most);
            let mut choices = match played.effort {
                None => played.suspects.clone(),
                Some(effort) if effort < target.effort.least => return Continue(Outcome::TooLight),
                Some(effort) if has_too_many || !target.effort.contains(effort) => blanks.clone(),
                Some(_) => return Continue(Outcome::Made(played)),
            };
            choices.retain(|cell| !kept.contains(cell));
            if choices.is_empty() || blanks.len() == target.min_blanks {
                return Continue(if played.effort.is_some() {
                    Outcome::TooHeavy
                } else {
                    Outcome::Failed
                });
            }
            let cell = choices[random.below(choices.len())];
            let fewer = Vec::from_iter(blanks.iter().copied().filter(|&it| it != cell));
            match self.play(&fewer, budget)? {
                Some(other) if other.effort.is_none_or(|it| it >= target.effort.least) => {
                    (blanks, played) = (fewer, other);
                }
                _ => kept.push(cell),
            }
        }
    }

    /// The cells to leave blank.
    fn blank_out(&self, random: &mut Random, budget: &Budget) -> ControlFlow<(), Vec<usize>> {
        let (tokens, cols) = (self.full.tokens(), self.full.cols());
        // The results of a full board stay, since they may lie outside the range.
        let is_result = |cell: usize| {
            matches!(self.target.layout, Layout::Full { .. })
                && (cell / cols).max(cell % cols) == cols - 1
        };
        let mut cells = Vec::from_iter(
            (0..tokens.len()).filter(|&it| tokens[it].is_number() && !is_result(it)),
        );
        random.shuffle(&mut cells);
        let mut blanks = Vec::new();
        for cell in cells {
            blanks.push(cell);
            budget.spend(3 * tokens.len())?;
            match self.shows_enough(&blanks).then(|| self.puzzle(&blanks)).flatten() {
                Some(puzzle) if self.is_easy_enough(&puzzle, budget)? => {}
                _ => _ = blanks.pop(),
            }
        }
        Continue(blanks)
    }

    /// Whether at least half of the lines show a number, which is where a player starts.
    fn shows_enough(&self, blanks: &[usize]) -> bool {
        let is_shown =
            |cell: usize| self.full.tokens()[cell].is_number() && !blanks.contains(&cell);
        let lines = self.full.lines();
        2 * lines.iter().filter(|line| line.run.cells().any(is_shown)).count() >= lines.len()
    }

    fn values(&self, board: &Board) -> impl Iterator<Item = Value> {
        board.blanks().iter().map(|blank| Value::Number(self.full.given(blank.cell).clone()))
    }

    fn puzzle(&self, blanks: &[usize]) -> Option<Puzzle> {
        let (target, mut tokens) = (self.target, self.full.tokens().to_vec());
        blanks.iter().for_each(|&cell| tokens[cell] = Token::Blank);
        let (board, (min, max)) =
            (Board::new(tokens, self.full.cols(), false).ok()?, target.bounds());
        let mut rules = Rules {
            evaluation: target.evaluation,
            steps: target.steps,
            ..Rules::integers(min, max)
        };
        rules.bounds.max_denominator = Some(target.spacing.below);
        if target.has_bank(self.difficulty) {
            let tiles = self.values(&board).filter_map(|it| it.number().cloned());
            (rules.bounds, rules.supply) = (Bounds::default(), Supply::Tiles(tiles.collect()));
        } else if target.is_distinct {
            rules.supply = Supply::Distinct;
        }
        Puzzle::new(board, rules).ok()
    }

    /// The solver refuses most boards far sooner than the deducer would get stuck on them.
    fn is_easy_enough(&self, puzzle: &Puzzle, budget: &Budget) -> ControlFlow<(), bool> {
        let is_unique = || {
            let nothing = puzzle.nothing_known();
            budget.share(WORK_TO_PROVE, |it| puzzle.verdict_knowing(&nothing, it).0)
                == Verdict::Unique
        };
        match self.difficulty {
            Difficulty::Easy => yields_to(puzzle, Difficulty::Easy, budget),
            _ if !is_unique() => Continue(false),
            Difficulty::Diabolical => Continue(true),
            ceiling => yields_to(puzzle, ceiling, budget),
        }
    }

    /// Most boards are, and this shows it without the work of telling their hints.
    fn is_too_easy(&self, puzzle: &Puzzle, budget: &Budget) -> ControlFlow<(), bool> {
        match self.difficulty {
            Difficulty::Easy => Continue(false),
            Difficulty::Medium => yields_to(puzzle, Difficulty::Easy, budget),
            Difficulty::Hard => yields_to(puzzle, Difficulty::Medium, budget),
            Difficulty::Diabolical => match puzzle.deducer(puzzle.nothing_known()) {
                Some(mut deducer) => Continue(!deducer.is_beyond_crossings(budget)?),
                None => Continue(false),
            },
        }
    }

    /// The way of its grade, whose steps also prove that there is one solution. `None` if it has another
    /// difficulty.
    fn play(&self, blanks: &[usize], budget: &Budget) -> ControlFlow<(), Option<Played>> {
        budget.spend(3 * self.full.tokens().len())?;
        let Some(puzzle) = self.puzzle(blanks) else { return Continue(None) };
        if self.is_too_easy(&puzzle, budget)? {
            return Continue(None);
        }
        let values = Vec::from_iter(self.values(puzzle.board()));
        let (mut hardest_hints, mut suspects) = (0, Vec::new());
        let grade = puzzle.follow(&values, budget, &mut |steps, _| {
            hardest_hints +=
                usize::from(steps.iter().any(|it| it.technique.difficulty() == self.difficulty));
            if self.is_short(&steps, &puzzle) {
                return GO_ON;
            }
            suspects.extend(steps.iter().flat_map(|step| &step.because).map(|it| it.0));
            STOP
        });
        budget.spend(0)?;
        suspects.retain(|cell| blanks.contains(cell));
        let is_right = if grade.is_complete {
            grade.difficulty() == self.difficulty
        } else {
            !suspects.is_empty()
        };
        Continue(is_right.then_some(Played {
            puzzle,
            values,
            hardest_hints,
            effort: grade.effort,
            suspects,
        }))
    }

    fn is_short(&self, hint: &[Step], puzzle: &Puzzle) -> bool {
        let fits = |step: &Step| {
            matches!(step.reason, Reason::Trial { .. })
                || puzzle.ruler().words(step) <= MAX_STEP_WORDS
        };
        hint.iter().all(|step| step.is_shown() && fits(step))
            && puzzle.ruler().cost(hint) <= most_cost(self.difficulty)
    }
}

fn yields_to(puzzle: &Puzzle, ceiling: Difficulty, budget: &Budget) -> ControlFlow<(), bool> {
    let deducer = puzzle.deducer(puzzle.nothing_known());
    deducer.map_or(Continue(false), |mut deducer| deducer.solves_within(ceiling, budget))
}

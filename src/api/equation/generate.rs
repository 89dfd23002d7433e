//! `/equation-grid/generate`.

use std::ops::ControlFlow;

use serde::Serialize;
use utoipa::ToSchema;

use super::filled_board::CellSchema;
use super::impossible::explain;
use super::options::RuleOptions;
use super::target::TargetOptions;
use super::written::WrittenNumber;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::Result;
use crate::api::play::{GenerateOptions, Maker, Puzzles, generate};
use crate::core::base::budget::Budget;
use crate::core::base::difficulty::Difficulty;
use crate::core::base::number::NumberSchema;
use crate::core::base::random::Random;
use crate::core::equation::{Generated, Generator, Layout, Target, Token};

pub const GENERATE: Endpoint<GenerateOptions<BoardMaker>, Puzzles<BoardMaker>> = Endpoint {
    about: About {
        path: "/equation-grid/generate",
        summary: "Make equation grids",
        description: "Makes crosswords of equations, or full boards, with exactly one solution and of a \
                      chosen difficulty. The same seed and options give the same boards.",
        example: r#"{"seed": "monday", "equations": 4, "operators": ["+", "-"], "max": 10}"#,
        effort: Effort::Searching,
        memory: |_| 2 << 20,
    },
    run: Run::WithoutGrid(generate),
};

/// An equation grid with exactly one solution.
#[derive(Serialize, ToSchema)]
#[schema(as = EquationPuzzle)]
pub struct NewPuzzle {
    /// Numbers, signs, `?` for blanks and `null` for gaps.
    #[schema(value_type = Vec<Vec<CellSchema>>)]
    grid: Vec<Vec<Cell>>,
    /// The options to send with the grid to another route.
    rules: RuleOptions,
    #[schema(value_type = Vec<Vec<CellSchema>>)]
    solution: Vec<Vec<Cell>>,
    /// The solution's blanks, in reading order.
    #[schema(value_type = Vec<NumberSchema>)]
    values: Vec<WrittenNumber>,
    difficulty: Difficulty,
    /// About how many seconds it takes, as `grade` will say.
    effort: u32,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Cell {
    Gap,
    Sign(&'static str),
    Number(WrittenNumber),
}

/// Among so many, a thousand draws hardly ever meet one twice.
const MANY_BOARDS: u64 = 10_000_000;

pub struct BoardMaker {
    target: Target,
    generator: Generator,
}

impl Maker for BoardMaker {
    const NAME: &'static str = "Equation";

    type Options = TargetOptions;
    type Made = Generated;
    type Written = NewPuzzle;

    fn new(options: &TargetOptions, _: &Budget) -> Result<Self> {
        let target = options.target()?;
        Ok(Self {
            generator: Generator::new(target.clone()).map_err(|why| explain(why, &target))?,
            target,
        })
    }

    fn recipe(&self) -> impl Serialize {
        &self.target
    }

    fn json_bytes(&self) -> usize {
        match self.target.layout {
            Layout::Crossword { equations, frame, .. } => {
                1000 + 200 * equations + 11 * frame.rows * frame.cols
            }
            Layout::Full { size, .. } => 1000 + 160 * size * size,
        }
    }

    fn is_scarce(&self) -> bool {
        let mut numbers = (self.target.max - self.target.min + 1) as u64;
        // Products leave far fewer choices than sums do, and a times table has twelve.
        if self.target.has_tables() {
            numbers = numbers.min(12);
        } else if !self.target.operators.iter().any(|it| it.is_additive()) {
            numbers = numbers.isqrt();
        }
        let choices = match &self.target.layout {
            Layout::Crossword { equations, .. } => equations + 1,
            Layout::Full { size, .. } => size * size,
        };
        numbers.saturating_pow(choices as u32) < MANY_BOARDS
    }

    fn make(&self, random: &mut Random, budget: &Budget) -> ControlFlow<(), Result<Generated>> {
        self.generator.generate(random, budget).map_continue(Ok)
    }

    fn written(&self, made: Generated) -> NewPuzzle {
        let (board, written) = (&made.board, |it| WrittenNumber::spaced(it, self.target.spacing));
        let values = Vec::from_iter(made.values.iter().filter_map(|it| it.number()).map(written));
        let rows = |values: &[WrittenNumber]| {
            let mut values = values.iter().cloned();
            let mut cell = |token| match token {
                &Token::Gap => Cell::Gap,
                Token::Blank | Token::Word(_) => {
                    values.next().map_or(Cell::Sign("?"), Cell::Number)
                }
                Token::Given(given, _) => Cell::Number(written(given)),
                Token::Operator(operator) => Cell::Sign(operator.sign()),
                Token::Equals => Cell::Sign("="),
            };
            board
                .tokens()
                .chunks(board.cols())
                .map(|row| row.iter().map(&mut cell).collect())
                .collect()
        };
        NewPuzzle {
            grid: rows(&[]),
            rules: RuleOptions::of_generated(&self.target, &made),
            solution: rows(&values),
            values,
            difficulty: made.difficulty,
            effort: made.effort,
        }
    }
}

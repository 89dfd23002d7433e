//! `/equation-grid/generate`.

use std::ops::ControlFlow;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::filled_board::{CellSchema, FilledBoard};
use super::options::RuleOptions;
use super::target::{TargetOptions, explain};
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::Result;
use crate::api::play::{GenerateOptions, Maker, Puzzles, generate};
use crate::core::base::budget::Budget;
use crate::core::base::difficulty::Difficulty;
use crate::core::base::random::Random;
use crate::core::equation::{Board, Generated, Generator, Layout, Target, Value};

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
    grid: WrittenBoard,
    /// The options to send with the grid to another route.
    rules: RuleOptions,
    #[schema(value_type = Vec<Vec<CellSchema>>)]
    solution: WrittenBoard,
    /// The solution's blanks, in reading order.
    #[schema(value_type = Vec<i64>)]
    values: Vec<Value>,
    difficulty: Difficulty,
}

/// Its cells are made as the reply is written.
struct WrittenBoard(Arc<Board>, Vec<Value>);

impl Serialize for WrittenBoard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        FilledBoard { board: &self.0, values: &self.1 }.serialize(serializer)
    }
}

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
            Layout::Crossword(equations) => 1000 + 350 * equations,
            Layout::Full(size) => 1000 + 120 * size * size,
        }
    }

    fn make(&self, random: &mut Random, budget: &Budget) -> ControlFlow<(), Result<Generated>> {
        self.generator.generate(random, budget).map_continue(Ok)
    }

    fn written(&self, Generated { board, values }: Generated) -> NewPuzzle {
        NewPuzzle {
            grid: WrittenBoard(Arc::clone(&board), Vec::new()),
            rules: RuleOptions::of_generated(&self.target, &values),
            solution: WrittenBoard(board, values.clone()),
            values,
            difficulty: self.target.difficulty,
        }
    }
}

//! `/equation-grid/generate`.

use std::sync::Arc;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::filled_board::{CellSchema, FilledBoard};
use super::options::RuleOptions;
use super::wish::{WishOptions, explain};
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::Result;
use crate::api::generating::{Series, SeriesOptions};
use crate::api::options::TimeBudget;
use crate::core::base::difficulty::Difficulty;
use crate::core::equation::{Board, Generated, Generator, Layout, Value};

type Options = (SeriesOptions, WishOptions, TimeBudget);

pub static GENERATE: Endpoint<Options, Puzzles> = Endpoint {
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

/// The first puzzles of a seed.
#[derive(Serialize, ToSchema)]
#[schema(as = EquationPuzzles)]
pub struct Puzzles {
    /// Send it again for the same puzzles.
    seed: String,
    #[schema(value_type = Vec<WrittenPuzzle>)]
    puzzles: Vec<NewPuzzle>,
    /// False if time ran out before there were `count`.
    complete: bool,
}

/// Its two grids are made as the reply is written.
struct NewPuzzle {
    board: Arc<Board>,
    values: Vec<Value>,
    rules: RuleOptions,
    difficulty: Difficulty,
}

/// An equation grid with exactly one solution.
#[derive(Serialize, ToSchema)]
#[schema(as = EquationPuzzle)]
struct WrittenPuzzle<'a> {
    /// Numbers, signs, `?` for blanks and `null` for gaps.
    #[schema(value_type = Vec<Vec<CellSchema>>)]
    grid: FilledBoard<'a>,
    /// The options to send with the grid to another route.
    rules: &'a RuleOptions,
    #[schema(value_type = Vec<Vec<CellSchema>>)]
    solution: FilledBoard<'a>,
    /// The solution's blanks, in reading order.
    #[schema(value_type = Vec<i64>)]
    values: &'a [Value],
    difficulty: Difficulty,
}

impl Serialize for NewPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { board, values, rules, difficulty } = self;
        let (grid, solution) = (FilledBoard { board, values: &[] }, FilledBoard { board, values });
        WrittenPuzzle { grid, rules, solution, values, difficulty: *difficulty }
            .serialize(serializer)
    }
}

fn generate((series, wish, _): &Options, context: Context) -> Result<Puzzles> {
    let wish = wish.wish()?;
    let generator = Generator::new(wish.clone()).map_err(|why| explain(why, &wish))?;
    let bytes = match wish.layout {
        Layout::Crossword(equations) => 1000 + 350 * equations,
        Layout::Full(size) => 1000 + 120 * size * size,
    };
    let Series { seed, puzzles, is_complete } =
        series.generate(&wish, bytes, context, |chance, budget| {
            generator.generate(chance, budget).map_continue(Ok)
        })?;
    let puzzle = |Generated { board, values }| {
        let rules = RuleOptions::of_generated(&wish, &values);
        NewPuzzle { board, values, rules, difficulty: wish.difficulty }
    };
    Ok(Puzzles { seed, puzzles: puzzles.into_iter().map(puzzle).collect(), complete: is_complete })
}

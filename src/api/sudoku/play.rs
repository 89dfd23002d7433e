//! `/sudoku/hint`, `/sudoku/grade` and its batch.

use serde::Serialize;
use utoipa::ToSchema;

use super::marks::Marks;
use super::options::{RuleOptions, check_same_size, read_givens};
use super::step::ExplainedStep;
use super::variant::{Ignored, Variant};
use crate::api::batch::{self, BatchReply};
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::Result;
use crate::api::grid_job::GridJob;
use crate::api::options::{FromJson, GridOption, GridSchema, Refusal, TimeBudget, choice, options};
use crate::api::play::{
    Game, GradeOptions, GradeReply, Grader, HintOptions, HintReply, Hinter, Played,
};
use crate::core::base::budget::Budget;
use crate::core::base::position::Position;
use crate::core::play::{self, Hint, Visit};
use crate::core::sudoku::{Grade, Grid, Play, Rating, Technique};
use crate::read::json::Json;
use crate::read::sudoku::{Sudoku, SudokuReader};
use crate::words::Language;

const EXAMPLE: &str = r#"{"grid": "..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3"}"#;

pub const HINT: Endpoint<HintOptions<SudokuGame>, HintReply<SudokuGame>> = Endpoint {
    about: About {
        path: "/sudoku/hint",
        summary: "Explain the next step",
        description: "Takes the player's `grid`, and the puzzle as `givens`. Names the player's mistakes, \
                      or else gives the shortest deductions that fill a cell.",
        example: EXAMPLE,
        effort: Effort::Searching,
        memory: |_| 2 << 20,
    },
    run: Run::OnGrid(Hinter::run),
};

pub const GRADE: Endpoint<GradeOptions<SudokuGame>, GradeReply<SudokuGame>> = Endpoint {
    about: About {
        path: "/sudoku/grade",
        summary: "Grade a sudoku",
        description: "Solves the puzzle as a person would, and rates its hardest step on Sudoku \
                      Explainer's scale.",
        example: EXAMPLE,
        effort: Effort::Searching,
        memory: |_| 2 << 20,
    },
    run: Run::OnGrid(Grader::run),
};

pub const GRADE_BATCH: Endpoint<GradeOptions<SudokuGame>, BatchReply<GradeReply<SudokuGame>>> =
    Endpoint {
        about: About {
            path: "/sudoku/grade/batch",
            summary: "Grade many sudokus",
            description: "Takes up to 100,000 puzzles, as a list or as a text file, under one time budget. \
                      A puzzle that the budget did not reach is `unknown`.",
            example: r#"{"grids": [
            "..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3",
            "..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.........."]}"#,
            effort: Effort::Searching,
            memory: |body| batch::memory(2 * body),
        },
        run: Run::OnGrids(batch::run::<Grader<SudokuGame>>),
    };

#[derive(Clone, ToSchema)]
pub struct ProgressOptions {
    /// The puzzle that the player started from, in any grid form.
    #[schema(value_type = Option<GridSchema>)]
    givens: Option<GridOption>,
    /// The player's pencil marks: rows of lists of values. An empty list or `null` is an unmarked cell.
    #[schema(value_type = Option<Vec<Vec<Option<Vec<u32>>>>>)]
    candidates: Option<Marks>,
    until: Option<Until>,
}

options!(ProgressOptions: givens, candidates, until);

/// How far a hint goes. `placement`, the default: to a filled cell. `step`: one step, even if it only removes
/// candidates.
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Until {
    Placement,
    Step,
}

impl FromJson for Until {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        choice(json, &[Self::Placement, Self::Step])
    }
}

#[derive(Serialize, ToSchema)]
pub struct SudokuRating {
    /// That of the hardest step, on Sudoku Explainer's scale.
    #[schema(required, value_type = Option<f64>)]
    rating: Option<Rating>,
    /// False if a trial was needed or time ran out. The rating is then a lower bound.
    exact: bool,
}

pub struct SudokuGame {
    variant: Variant,
    givens: Option<Grid>,
    language: Language,
}

impl Game for SudokuGame {
    const NAME: &'static str = "Sudoku";

    type Rules = RuleOptions;
    type Progress = ProgressOptions;
    type Reader = SudokuReader;
    type Place = Position;
    type Step = ExplainedStep;
    type Technique = Technique;
    type Notes = Ignored;
    type Rating = SudokuRating;

    fn new(
        rules: &RuleOptions,
        language: Language,
        _: &TimeBudget,
        budget: &Budget,
    ) -> Result<Self> {
        Ok(Self { variant: rules.variant(budget)?, givens: None, language })
    }

    fn prepare_for(&mut self, progress: &ProgressOptions, budget: &Budget) -> Result<()> {
        self.givens = read_givens(progress.givens.as_ref(), &mut self.variant, budget)?;
        Ok(())
    }

    fn reader(&self) -> &SudokuReader {
        &self.variant.reader
    }

    fn hint(
        &self,
        Sudoku { grid, carried }: Sudoku,
        options: &ProgressOptions,
        work_to_judge: u64,
        budget: &Budget,
    ) -> Result<Played<Self, Hint<ExplainedStep, Position>>> {
        let (rules, entries) = carried.map(|it| (it.rules, it.progress)).unzip();
        let variant = self.variant.with(rules)?;
        self.givens.iter().try_for_each(|givens| check_same_size(givens, &grid))?;
        let puzzle =
            variant.puzzle(self.givens.clone().unwrap_or_else(|| grid.without_marks()), budget)?;
        let mut progress = entries.flatten().unwrap_or(grid);
        options.candidates.iter().try_for_each(|marks| marks.write_into(&mut progress))?;

        let progress = Play { grid: progress, wants_one_step: options.until == Some(Until::Step) };
        let (verdict, hint) = play::hint(&puzzle, &progress, work_to_judge, budget);
        variant.check_unread(verdict)?;
        let names = variant.names(puzzle.shape());
        let explain =
            |(step, evidence)| ExplainedStep::new(&step, &evidence, &names, self.language);
        let outcome = hint.map(explain, |cell| Position::of(cell, progress.grid.size()));
        Ok(Played { verdict, outcome, notes: variant.ignored() })
    }

    fn grade(
        &self,
        Sudoku { grid, carried }: Sudoku,
        visit: Visit<ExplainedStep>,
        budget: &Budget,
    ) -> Result<Played<Self, Option<Grade>>> {
        let variant = self.variant.with(carried.map(|it| it.rules))?;
        let puzzle = variant.puzzle(grid, budget)?;
        let names = variant.names(puzzle.shape());
        let mut explain = visit.map(|visit| {
            move |(step, evidence)| {
                visit(ExplainedStep::new(&step, &evidence, &names, self.language))
            }
        });
        let (verdict, outcome) = play::grade(&puzzle, explain.as_mut().map(|it| it as _), budget);
        variant.check_unread(verdict)?;
        Ok(Played { verdict, outcome, notes: variant.ignored() })
    }

    fn rating(grade: Option<&Grade>) -> SudokuRating {
        let exact =
            grade.is_some_and(|grade| grade.is_complete && grade.count(Technique::Trial) == 0);
        SudokuRating { rating: grade.map(|grade| grade.level), exact }
    }
}

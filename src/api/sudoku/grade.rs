//! `/sudoku/grade`, and its batch.

use serde::Serialize;
use utoipa::ToSchema;

use super::options::{RuleOptions, variant};
use super::step::ExplainedStep;
use super::variant::{Ignored, Variant};
use crate::api::batch::{self, BatchJob, BatchReply, BatchResult};
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::Result;
use crate::api::grid_job::GridJob;
use crate::api::options::TimeBudget;
use crate::api::playing::StepsOption;
use crate::api::reply_limit::{List, ReplyLimit};
use crate::core::base::budget::Budget;
use crate::core::base::collector::Verdict;
use crate::core::base::difficulty::Difficulty;
use crate::core::sudoku::{Grade, Rating, Technique};
use crate::read::sudoku::{Sudoku, SudokuReader};

type Options = (RuleOptions, StepsOption, TimeBudget);

pub static GRADE: Endpoint<Options, GradeReply> = Endpoint {
    about: About {
        path: "/sudoku/grade",
        summary: "Grade a sudoku",
        description: "Solves the puzzle as a person would, and rates its hardest step on Sudoku \
                      Explainer's scale.",
        example: r#"{"grid": "..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3"}"#,
        effort: Effort::Searching,
        memory: |_| 2 << 20,
    },
    run: Run::OnGrid(Grader::run),
};

pub static GRADE_BATCH: Endpoint<Options, BatchReply<GradeReply>> = Endpoint {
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
    run: Run::OnGrids(batch::run::<Grader>),
};

/// How hard one sudoku is. Unless the verdict is `unique`, it has no difficulty or rating.
#[derive(Serialize, ToSchema)]
#[schema(as = SudokuGrade)]
pub struct GradeReply {
    verdict: Verdict,
    #[schema(required)]
    difficulty: Option<Difficulty>,
    /// That of the hardest step, on Sudoku Explainer's scale.
    #[schema(required, value_type = Option<f64>)]
    rating: Option<Rating>,
    /// False if a trial was needed or time ran out. The rating is then a lower bound.
    exact: bool,
    /// False if time ran out.
    complete: bool,
    /// Those that the way to the solution uses, the easiest first.
    techniques: Vec<TechniqueCount>,
    /// Only where the option `steps` asks for them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    steps: Option<Vec<ExplainedStep>>,
    /// Whether `steps` was cut short by the limit on a reply's size.
    truncated: bool,
    #[serde(flatten)]
    ignored: Ignored,
}

/// How often a technique is used.
#[derive(Serialize, ToSchema)]
#[schema(as = SudokuTechniqueCount)]
struct TechniqueCount {
    technique: Technique,
    count: u32,
}

fn techniques_of(grade: &Grade) -> Vec<TechniqueCount> {
    let all =
        Technique::ALL.map(|technique| TechniqueCount { technique, count: grade.count(technique) });
    let mut used: Vec<_> = all.into_iter().filter(|entry| entry.count > 0).collect();
    used.sort_by_key(|entry| entry.technique.least_rating());
    used
}

struct Grader {
    variant: Variant,
    lists_steps: bool,
}

impl GridJob for Grader {
    type Options = Options;
    type Reader = SudokuReader;
    type Reply = GradeReply;

    fn new((rules, steps, _): &Options, budget: &Budget) -> Result<Self> {
        Ok(Self { variant: variant(rules, budget)?, lists_steps: steps.is_asked() })
    }

    fn reader(&self) -> &SudokuReader {
        &self.variant.reader
    }

    fn answer(&self, Sudoku { grid, link }: Sudoku, context: Context) -> Result<GradeReply> {
        let variant = self.variant.with(link.map(|link| link.rules))?;
        let puzzle = variant.puzzle(grid, context.budget)?;
        let (names, mut steps) = (variant.names(puzzle.shape()), List::default());
        let (verdict, grade) = puzzle.grade(context.budget, |deducer, step| {
            if self.lists_steps && !steps.is_truncated {
                steps.push(
                    ExplainedStep::new(step, &deducer.evidence(step), &names),
                    context.reply_limit,
                );
            }
        });
        variant.check_unread(verdict)?;
        let rating = grade.as_ref().map(|grade| grade.rating);
        Ok(GradeReply {
            verdict,
            difficulty: rating.map(Rating::difficulty),
            rating,
            exact: grade.as_ref().is_some_and(Grade::is_exact),
            complete: grade.as_ref().map_or(verdict != Verdict::Unknown, |grade| grade.is_complete),
            techniques: grade.as_ref().map(techniques_of).unwrap_or_default(),
            ignored: variant.ignored(),
            truncated: steps.is_truncated,
            steps: self.lists_steps.then_some(steps.entries),
        })
    }

    fn unreached(&self) -> Option<GradeReply> {
        Some(GradeReply {
            verdict: Verdict::Unknown,
            difficulty: None,
            rating: None,
            exact: false,
            complete: false,
            techniques: Vec::new(),
            steps: self.lists_steps.then(Vec::new),
            truncated: false,
            ignored: Ignored::default(),
        })
    }
}

impl BatchJob for Grader {
    fn grids_per_turn(&self) -> usize {
        1
    }
}

impl BatchResult for GradeReply {
    const NAME: &'static str = "Graded";
    const KINDS: &'static [&'static str] = &["easy", "medium", "hard", "diabolical", "ungraded"];

    fn kind(&self) -> usize {
        self.difficulty.map_or(Difficulty::ALL.len(), |difficulty| difficulty as usize)
    }

    fn fit(&mut self, limit: &ReplyLimit) -> bool {
        self.truncated |= self.steps.as_mut().is_some_and(|steps| limit.trim(steps));
        self.truncated
    }
}

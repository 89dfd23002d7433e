//! `/magic-squares/hint`, `/magic-squares/grade` and its batch.

use serde::Serialize;
use utoipa::ToSchema;

use super::notation::Notation;
use super::rules::RuleOptions;
use super::shared::one_sum;
use super::step::ExplainedStep;
use super::written::{WrittenSquare, WrittenSquareReader};
use crate::api::batch::{self, BatchReply};
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::{Error, Result};
use crate::api::grid_job::GridJob;
use crate::api::options::{GridOption, GridSchema, TimeBudget, options};
use crate::api::play::{
    Game, GradeOptions, GradeReply, Grader, HintOptions, HintReply, Hinter, NoRating, Played,
};
use crate::api::reply_limit::Listed;
use crate::core::base::budget::Budget;
use crate::core::base::collector::Verdict;
use crate::core::base::position::Position;
use crate::core::magic::{SquareInPlay, Technique};
use crate::core::play::{self, Grade, Hint, Visit};
use crate::read::GridReader;
use crate::read::magic::Square;
use crate::words::Language;

pub const HINT: Endpoint<HintOptions<MagicGame>, HintReply<MagicGame>> = Endpoint {
    about: About {
        path: "/magic-squares/hint",
        summary: "Explain the next step",
        description: "Takes the player's `grid`, the puzzle as `givens`, and the rules of `solutions`. Names \
                      the player's mistakes, or else gives the easiest deductions up to the next filled cell.",
        example: r#"{"grid": [[null, 24, null], [18, null, null], [25, null, 21]], "numbers": "any"}"#,
        effort: Effort::Searching,
        memory: |_| 4 << 20,
    },
    run: Run::OnGrid(Hinter::run),
};

pub const GRADE: Endpoint<GradeOptions<MagicGame>, GradeReply<MagicGame>> = Endpoint {
    about: About {
        path: "/magic-squares/grade",
        summary: "Grade a magic square",
        description: "Completes the square as a person would, and tells how hard its hardest step is.",
        example: r#"{"grid": [[null, 24, null], [18, null, null], [25, null, 21]], "numbers": "any"}"#,
        effort: Effort::Searching,
        memory: |_| 4 << 20,
    },
    run: Run::OnGrid(Grader::run),
};

pub const GRADE_BATCH: Endpoint<GradeOptions<MagicGame>, BatchReply<GradeReply<MagicGame>>> =
    Endpoint {
        about: About {
            path: "/magic-squares/grade/batch",
            summary: "Grade many magic squares",
            description: "Takes up to 100,000 squares, as a list or as a text file, under one time budget. A \
                      square that the budget did not reach is `unknown`.",
            example: r#"{"grids": ["4 9 2\n? 5 ?\n? ? ?", "4 9 ?\n? ? ?\n? ? ?"]}"#,
            effort: Effort::Searching,
            memory: |body| batch::memory(8 * body),
        },
        run: Run::OnGrids(batch::run::<Grader<MagicGame>>),
    };

#[derive(Clone, ToSchema)]
pub struct GivensOption {
    /// The puzzle that the player started from, in any grid form. Default: the grid itself.
    #[schema(value_type = Option<GridSchema>)]
    givens: Option<GridOption>,
}

options!(GivensOption: givens);

#[derive(Default, Serialize, ToSchema)]
pub struct RulesInForce {
    /// The rules in force, defaults filled in.
    rules: RuleOptions,
    /// Where there is no solution: each change of option that gives one.
    suggestions: Vec<RuleOptions>,
}

impl Listed for RulesInForce {
    fn json_bytes(&self) -> usize {
        self.rules.json_bytes()
    }
}

pub struct MagicGame {
    reader: WrittenSquareReader,
    rules: RuleOptions,
    language: Language,
    work_per_suggestion: u64,
    givens: Option<WrittenSquare>,
}

impl MagicGame {
    fn played<T>(
        &self,
        square: &SquareInPlay,
        rules: RuleOptions,
        (verdict, outcome): (Verdict, T),
        budget: &Budget,
    ) -> Played<Self, T> {
        let changes = match verdict {
            Verdict::None => square.puzzle().suggestions(self.work_per_suggestion, budget),
            _ => Vec::new(),
        };
        let suggestions = changes.into_iter().map(RuleOptions::from).collect();
        Played { verdict, outcome, notes: RulesInForce { rules, suggestions } }
    }
}

impl Game for MagicGame {
    const NAME: &'static str = "Magic";

    type Rules = RuleOptions;
    type Progress = GivensOption;
    type Reader = WrittenSquareReader;
    type Place = Position;
    type Step = ExplainedStep;
    type Technique = Technique;
    type Notes = RulesInForce;
    type Rating = NoRating;

    fn new(rules: &RuleOptions, language: Language, time: &TimeBudget, _: &Budget) -> Result<Self> {
        rules.rules()?;
        let work_per_suggestion = time.work_per_suggestion()?;
        Ok(Self {
            reader: WrittenSquareReader(rules.reader()),
            rules: rules.clone(),
            language,
            work_per_suggestion,
            givens: None,
        })
    }

    fn prepare_for(&mut self, progress: &GivensOption, budget: &Budget) -> Result<()> {
        let givens =
            progress.givens.as_ref().map(|it| self.reader.read(&it.source("givens"), budget));
        self.givens = givens.transpose().map_err(|fault| Error::from(fault).in_option("givens"))?;
        Ok(())
    }

    fn reader(&self) -> &WrittenSquareReader {
        &self.reader
    }

    fn hint(
        &self,
        WrittenSquare { square: grid, shows_fractions }: WrittenSquare,
        _: &GivensOption,
        work_to_judge: u64,
        budget: &Budget,
    ) -> Result<Played<Self, Hint<ExplainedStep, Position>>> {
        let (givens, shows_fractions) = self
            .givens
            .as_ref()
            .map_or((&grid, shows_fractions), |it| (&it.square, it.shows_fractions));
        let order = grid.sheet.order();
        if givens.sheet.order() != order {
            let other = givens.sheet.order();
            let reason = format!("givens is {other}×{other}, but the grid is {order}×{order}");
            return Err(Error::conflict("givens", reason));
        }
        let sum = one_sum(givens.sum.clone(), grid.sum.clone())?;
        let (puzzle, rules) = self
            .rules
            .puzzle(Square { sheet: givens.sheet.clone(), sum, letters: Vec::new() }, budget)?;
        let (square, progress) =
            (SquareInPlay::new(puzzle), self.rules.with_blanks(grid.sheet).cells().collect());
        let (verdict, hint) = play::hint(&square, &progress, work_to_judge, budget);
        let write = Notation::new(&square, shows_fractions);
        let hint = hint.map(
            |step| ExplainedStep::new(&step, write, self.language),
            |cell| Position::of(cell, order),
        );
        Ok(self.played(&square, rules, (verdict, hint), budget))
    }

    fn grade(
        &self,
        WrittenSquare { square: grid, shows_fractions }: WrittenSquare,
        visit: Visit<ExplainedStep>,
        budget: &Budget,
    ) -> Result<Played<Self, Option<Grade<Technique>>>> {
        let (puzzle, rules) = self.rules.puzzle(grid, budget)?;
        let square = SquareInPlay::new(puzzle);
        let write = Notation::new(&square, shows_fractions);
        let mut explain =
            visit.map(|visit| move |step| visit(ExplainedStep::new(&step, write, self.language)));
        let graded = play::grade(&square, explain.as_mut().map(|it| it as _), budget);
        Ok(self.played(&square, rules, graded, budget))
    }

    fn rating(_: Option<&Grade<Technique>>) -> NoRating {
        NoRating {}
    }
}

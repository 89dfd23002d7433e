//! `/equation-grid/hint`, `/equation-grid/grade` and its batch.

use std::rc::Rc;

use serde::Serialize;
use utoipa::ToSchema;

use super::filling::Filling;
use super::names::Names;
use super::options::RuleOptions;
use super::position::BlankPosition;
use super::searching::SearchRules;
use super::step::ExplainedStep;
use crate::api::batch::{self, BatchReply};
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::Result;
use crate::api::grid_job::GridJob;
use crate::api::options::TimeBudget;
use crate::api::play::{
    Game, GradeOptions, GradeReply, Grader, HintOptions, HintReply, Hinter, NoRating, Played,
};
use crate::api::reply_limit::Listed;
use crate::core::base::budget::Budget;
use crate::core::base::collector::Verdict;
use crate::core::equation::{Board, Puzzle, Scene, Step, Technique};
use crate::core::play::{self, Grade, Hint, Visit};
use crate::read::equation::BoardReader;
use crate::words::Language;

pub const HINT: Endpoint<HintOptions<BoardGame>, HintReply<BoardGame>> = Endpoint {
    about: About {
        path: "/equation-grid/hint",
        summary: "Explain the next step",
        description: "Takes the puzzle as `grid`, and the player's entries as `values`. Names the player's \
                      mistakes, or else gives the shortest of the easiest ways to fill a blank.",
        example: r#"{"grid": ["7 + ? = 12", ". . * . .", ". . ? . .", ". . = . .", ". . 15 . ."], "values": [5, null]}"#,
        effort: Effort::Searching,
        memory: |_| 2 << 20,
    },
    run: Run::OnGrid(Hinter::run),
};

pub const GRADE: Endpoint<GradeOptions<BoardGame>, GradeReply<BoardGame>> = Endpoint {
    about: About {
        path: "/equation-grid/grade",
        summary: "Grade an equation grid",
        description: "Solves the board as a person would, and tells how hard its hardest step is.",
        example: r#"{"grid": ["? + ? = 5", "* . - . .", "? + ? = 5", "= . = . .", "8 . 2 . ."]}"#,
        effort: Effort::Searching,
        memory: |_| 2 << 20,
    },
    run: Run::OnGrid(Grader::run),
};

pub const GRADE_BATCH: Endpoint<GradeOptions<BoardGame>, BatchReply<GradeReply<BoardGame>>> =
    Endpoint {
        about: About {
            path: "/equation-grid/grade/batch",
            summary: "Grade many equation grids",
            description: "Takes up to 100,000 boards, as a list or as a text file, under one time budget. A board \
                      that the budget did not reach is `unknown`.",
            example: r#"{"grids": ["? + 1 = 3", "? + ? = 3"]}"#,
            effort: Effort::Searching,
            memory: |body| batch::memory(16 * body),
        },
        run: Run::OnGrids(batch::run::<Grader<BoardGame>>),
    };

#[derive(Default, Serialize, ToSchema)]
pub struct RulesInForce {
    /// The rules in force, defaults filled in.
    rules: RuleOptions,
    /// Where there is no solution: each single change of option that gives one.
    suggestions: Vec<RuleOptions>,
}

impl Listed for RulesInForce {
    fn json_bytes(&self) -> usize {
        self.rules.list_bytes()
    }
}

pub struct BoardGame {
    rules: SearchRules,
    language: Language,
}

impl BoardGame {
    fn explain(&self, puzzle: &Puzzle, (step, scene): (Step, Rc<Scene>)) -> ExplainedStep {
        let names = Names::new(puzzle, &scene, self.rules.has_decimal_tiles());
        ExplainedStep::new(&step, &names, self.language)
    }

    fn played<T>(
        &self,
        puzzle: &Puzzle,
        verdict: Verdict,
        outcome: T,
        budget: &Budget,
    ) -> Played<Self, T> {
        let notes = RulesInForce {
            rules: self.rules.in_force_on(puzzle),
            suggestions: self.rules.suggestions(puzzle, verdict, budget),
        };
        Played { verdict, outcome, notes }
    }
}

impl Game for BoardGame {
    const NAME: &'static str = "Equation";

    type Rules = RuleOptions;
    type Progress = Filling;
    type Reader = BoardReader;
    type Place = BlankPosition;
    type Step = ExplainedStep;
    type Technique = Technique;
    type Notes = RulesInForce;
    type Rating = NoRating;

    fn new(rules: &RuleOptions, language: Language, time: &TimeBudget, _: &Budget) -> Result<Self> {
        Ok(Self { rules: SearchRules::new(rules, time)?, language })
    }

    fn reader(&self) -> &BoardReader {
        &self.rules.reader
    }

    fn hint(
        &self,
        board: Board,
        filling: &Filling,
        work: u64,
        budget: &Budget,
    ) -> Result<Played<Self, Hint<ExplainedStep, BlankPosition>>> {
        let mut puzzle = self.rules.puzzle(board, budget)?;
        let known = filling.values(puzzle.board())?;
        let (mut verdict, mut hint) =
            self.rules.search(&mut puzzle, budget, |it| play::hint(it, &known, work, budget));
        if let Hint::Mistakes(mistakes) = &hint
            && let Some(wider) = self.rules.forgiving(&puzzle, &known, mistakes, budget)
        {
            (verdict, hint) = play::hint(&wider, &known, work, budget);
            puzzle = wider;
        }
        let hint = hint.map(
            |step| self.explain(&puzzle, step),
            |blank| BlankPosition::new(puzzle.board(), blank),
        );
        Ok(self.played(&puzzle, verdict, hint, budget))
    }

    fn grade(
        &self,
        board: Board,
        mut visit: Visit<ExplainedStep>,
        budget: &Budget,
    ) -> Result<Played<Self, Option<Grade<Technique>>>> {
        let mut puzzle = self.rules.puzzle(board, budget)?;
        let (verdict, grade) = self.rules.search(&mut puzzle, budget, |puzzle| {
            let mut visit = visit.as_mut().map(|visit| |step| visit(self.explain(puzzle, step)));
            play::grade(puzzle, visit.as_mut().map(|it| it as _), budget)
        });
        Ok(self.played(&puzzle, verdict, grade, budget))
    }

    fn rating(_: Option<&Grade<Technique>>) -> NoRating {
        NoRating {}
    }
}

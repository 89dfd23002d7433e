//! `/equation-grid/validate`, and its batch.

use std::sync::Arc;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::filled_board::{CellSchema, FilledBoard};
use super::filling::Filling;
use super::options::RuleOptions;
use super::position::BlankPosition;
use crate::api::batch::{self, BatchJob, BatchReply, BatchResult};
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::{Error, Result};
use crate::api::grid_job::{EchoJob, GridJob, SkippedLine, WithEcho};
use crate::api::options::{GridOption, GridSchema, option_groups, options};
use crate::api::reply_limit::{Listed, ReplyLimit, violation_bytes};
use crate::core::base::budget::Budget;
use crate::core::base::progress::Progress;
use crate::core::equation::{Board, Puzzle, Rules, Value, Violation};
use crate::read::GridReader;
use crate::read::equation::BoardReader;

option_groups! {
    Options { rules: RuleOptions, filling: Filling, played: GivensOption }
}

#[derive(ToSchema)]
pub struct GivensOption {
    /// The puzzle, in any grid form. `grid` is then the board as the player has filled it, in place of `values`.
    #[schema(value_type = Option<GridSchema>)]
    pub givens: Option<GridOption>,
}

options!(GivensOption: givens);

pub const VALIDATE: Endpoint<WithEcho<Options>, Judgement> = Endpoint {
    about: About {
        path: "/equation-grid/validate",
        summary: "Judge a player's filling",
        description: "Takes the puzzle as `grid` and a whole or partial filling as `values`, or else the puzzle \
                      as `givens` and the filled board as `grid`. Only the bounds that are given are checked.",
        example: r#"{"grid": ["? + ? = 5", "* . - . .", "? + ? = 5", "= . = . .", "8 . 2 . ."],
                     "values": [2, 4, 4, null]}"#,
        effort: Effort::Judging,
        memory: |_| 1 << 20,
    },
    run: Run::OnGrid(Judge::run_with_echo),
};

pub const VALIDATE_BATCH: Endpoint<Options, BatchReply<Judgement>> = Endpoint {
    about: About {
        path: "/equation-grid/validate/batch",
        summary: "Judge many equation grids",
        description: "Takes up to 100,000 boards, as a list or as a text file. An entry may be a request \
                      object, with its own `givens` or `values`.",
        example: r#"{"grids": ["5 + 4 = 9", "6 + 4 = 9"], "givens": "? + 4 = 9"}"#,
        effort: Effort::Judging,
        memory: batch::memory,
    },
    run: Run::OnGrids(batch::run::<Judge>),
};

/// The verdict on a filling.
#[derive(Serialize, ToSchema)]
#[schema(as = EquationJudgement)]
pub struct Judgement {
    #[serde(flatten)]
    progress: Progress,
    violations: Vec<Violation>,
    /// Whether `violations` was cut short by the limit on a reply's size.
    truncated: bool,
    /// Only where the option `echo` asks for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    echo: Option<Echo>,
}

/// The grid as it was read.
#[derive(Serialize, ToSchema)]
#[schema(as = EquationEcho)]
struct Echo {
    /// Numbers, signs, `?` for blanks and `null` for gaps.
    #[serde(serialize_with = "unfilled")]
    #[schema(value_type = Vec<Vec<CellSchema>>)]
    grid: Arc<Board>,
    /// Where each of `values` goes.
    positions: Vec<BlankPosition>,
    /// The places in `values` that take an operator, counted from 0.
    operator_blanks: Vec<usize>,
    /// The titles and comments around it: the first 1,000.
    skipped: Vec<SkippedLine>,
}

impl Echo {
    fn new(board: &Arc<Board>, skipped: Vec<SkippedLine>) -> Self {
        let blanks = board.blanks().iter().enumerate();
        Self {
            grid: Arc::clone(board),
            positions: BlankPosition::all(board),
            operator_blanks: blanks.filter(|it| it.1.is_operator).map(|it| it.0).collect(),
            skipped,
        }
    }
}

fn unfilled<S: Serializer>(board: &Arc<Board>, serializer: S) -> Result<S::Ok, S::Error> {
    FilledBoard { board, values: &[] }.serialize(serializer)
}

impl Listed for Violation {
    fn json_bytes(&self) -> usize {
        let sides = [&self.left, &self.right].into_iter().flatten().flatten();
        violation_bytes(&self.cells, sides.chain(self.value.as_ref().and_then(Value::number)))
    }
}

struct Judge {
    reader: BoardReader,
    options: RuleOptions,
    rules: Rules,
    filling: Filling,
    givens: Option<Puzzle>,
}

impl Judge {
    /// With an echo, if the lines that were `skipped` are given.
    fn judge(
        &self,
        board: Board,
        skipped: Option<Vec<SkippedLine>>,
        context: Context,
    ) -> Result<Judgement> {
        let budget = context.budget;
        let (written, judged) = match &self.givens {
            Some(givens) => {
                check_same_frame(givens.board(), &board)?;
                let filled = self.options.puzzle(board, self.rules.about_lines(), budget)?;
                let judged = givens.judge_filled(&filled, budget);
                (filled, judged)
            }
            None => {
                let puzzle = self.options.puzzle(board, self.rules.clone(), budget)?;
                self.check_has_blanks(&puzzle)?;
                let values = self.filling.values(puzzle.board())?;
                let judged = puzzle
                    .violations(&values, budget)
                    .map_continue(|violations| (values, violations));
                (puzzle, judged)
            }
        };
        let (values, violations) = judged.continue_value().ok_or_else(Error::interrupted)?;
        let progress =
            Progress::new(!violations.is_empty(), values.iter().filter(|it| it.is_none()).count());
        let violations = context.reply_limit.fill(violations);
        let echo = skipped.map(|skipped| Echo::new(written.board(), skipped));
        Ok(Judgement {
            progress,
            violations: violations.entries,
            truncated: violations.is_truncated,
            echo,
        })
    }

    fn check_has_blanks(&self, puzzle: &Puzzle) -> Result<()> {
        let Some(name) = self.options.about_blanks().filter(|_| puzzle.board().blanks().is_empty())
        else {
            return Ok(());
        };
        let error = Error::conflict(
            name,
            format_args!("{name} is a rule about blanks, and this grid has none"),
        );
        Err(error.advising("Send the puzzle as givens beside it, or send the puzzle as grid and its filling as values"))
    }
}

pub fn check_same_frame(givens: &Board, grid: &Board) -> Result<()> {
    let frame = |board: &Board| format!("{}×{}", board.tokens().len() / board.cols(), board.cols());
    if (givens.cols(), givens.tokens().len()) == (grid.cols(), grid.tokens().len()) {
        return Ok(());
    }
    Err(Error::conflict(
        "givens",
        format_args!("givens is {}, but the grid is {}", frame(givens), frame(grid)),
    ))
}

impl GridJob for Judge {
    type Options = Options;
    type Reader = BoardReader;
    type Reply = Judgement;

    fn new(Options { rules: options, filling, played }: &Options, budget: &Budget) -> Result<Self> {
        let (reader, rules) = (options.reader(), options.rules()?);
        let mut judge = Self {
            reader,
            options: options.clone(),
            rules,
            filling: filling.clone(),
            givens: None,
        };
        if let Some(givens) = &played.givens {
            if filling.is_sent() {
                return Err(Error::conflict(
                    "values",
                    "with givens, the grid holds the filling: leave out values",
                ));
            }
            let board = judge.reader.read(&givens.source("givens"), budget);
            let board = board.map_err(|fault| Error::from(fault).in_option("givens"))?;
            let puzzle = options.puzzle(board, judge.rules.clone(), budget)?;
            judge.check_has_blanks(&puzzle)?;
            judge.givens = Some(puzzle);
        }
        Ok(judge)
    }

    fn reader(&self) -> &BoardReader {
        &self.reader
    }

    fn answer(&self, board: Board, context: Context) -> Result<Judgement> {
        self.judge(board, None, context)
    }
}

impl EchoJob for Judge {
    fn answer_with_echo(
        &self,
        board: Board,
        skipped: Vec<SkippedLine>,
        context: Context,
    ) -> Result<Judgement> {
        self.judge(board, Some(skipped), context)
    }
}

impl BatchJob for Judge {}

impl BatchResult for Judgement {
    const KINDS: &'static [&'static str] = &["solved", "incomplete", "broken"];

    fn batch_name() -> String {
        "JudgedBoards".to_owned()
    }

    fn kind(&self) -> usize {
        self.progress.status as usize
    }

    fn fit(&mut self, limit: &ReplyLimit) -> bool {
        self.truncated |= limit.trim(&mut self.violations);
        self.truncated
    }
}

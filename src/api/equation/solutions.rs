//! `/equation-grid/solutions`, and its batch.

use std::sync::Arc;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::filled_board::{CellSchema, FilledBoard};
use super::options::RuleOptions;
use super::position::BlankPosition;
use super::searching::SearchRules;
use crate::api::batch::{self, BatchJob, BatchReply, BatchResult};
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::Result;
use crate::api::grid_job::GridJob;
use crate::api::options::{TimeBudget, option_groups, options, quota};
use crate::api::reply_limit::{List, Listed, ReplyLimit};
use crate::core::base::budget::Budget;
use crate::core::base::collector::{Quota, Tally};
use crate::core::base::number::NumberSchema;
use crate::core::base::order::Order;
use crate::core::equation::{Board, Token, Value};
use crate::read::equation::BoardReader;

option_groups! {
    Options { rules: RuleOptions, search: SearchOptions, time: TimeBudget }
}

pub const SOLUTIONS: Endpoint<Options, Solutions> = Endpoint {
    about: About {
        path: "/equation-grid/solutions",
        summary: "List every way to fill the blanks",
        description: "Every run of tokens, across or down, must become a true equation in exact \
                      arithmetic. `?` is a blank and `.` a gap. Where there is no solution, \
                      `suggestions` says which change of rule would give one.",
        example: r#"{"grid": ["? + ? - 9 = 4", "+ . - . - . .", "? - ? * ? = 4", "/ . * . - . .",
                              "? + ? - ? = 4", "= . = . = . .", "4 . 4 . 4 . ."]}"#,
        effort: Effort::Searching,
        memory: |_| 1 << 20,
    },
    run: Run::OnGrid(Solver::run),
};

pub const SOLUTIONS_BATCH: Endpoint<Options, BatchReply<Solutions>> = Endpoint {
    about: About {
        path: "/equation-grid/solutions/batch",
        summary: "Solve many equation grids",
        description: "Takes up to 100,000 boards, as a list or as a text file, under one time budget \
                      and one set of rules. In a text, empty lines or titles separate the boards.",
        example: r#"{"grids": ["? + 1 = 3", "8 ? 2 = 4"]}"#,
        effort: Effort::Searching,
        memory: batch::memory,
    },
    run: Run::OnGrids(batch::run::<Solver>),
};

#[derive(ToSchema)]
pub struct SearchOptions {
    /// The most solutions listed. Default: 1000.
    #[schema(minimum = 0, maximum = 10000)]
    limit: Option<i64>,
    /// Whether to count on past `limit`. Default: false.
    count_all: Option<bool>,
}

options!(SearchOptions: limit, count_all);

/// The solutions of an equation grid.
#[derive(Serialize, ToSchema)]
#[schema(as = EquationSolutions)]
pub struct Solutions {
    #[serde(flatten)]
    tally: Tally,
    /// The first found, sorted by their values.
    #[schema(value_type = Vec<WrittenSolution>)]
    solutions: Vec<Solution>,
    #[serde(flatten)]
    setting: Setting,
    /// Where there is no solution: each single change of option that gives one. Where only an unstated `max`
    /// makes it unique: a greater one, under which it is not.
    suggestions: Vec<RuleOptions>,
    /// Whether `solutions` was cut short by the limit on a reply's size.
    truncated: bool,
}

#[derive(Default, Serialize, ToSchema)]
#[schema(as = EquationSetting)]
struct Setting {
    /// Where each of a solution's `values` goes.
    positions: Vec<BlankPosition>,
    /// The rules in force, defaults filled in.
    rules: RuleOptions,
}

impl Listed for Setting {
    fn json_bytes(&self) -> usize {
        self.rules.list_bytes() + self.positions.iter().map(Listed::json_bytes).sum::<usize>()
    }
}

impl Setting {
    /// Each result of a batch repeats these lists, so they too must fit. Tells whether they were cut.
    fn fit(&mut self, limit: &ReplyLimit) -> bool {
        let is_cut = !limit.admit(self);
        if is_cut {
            *self = Self::default();
        }
        is_cut
    }
}

impl BatchResult for Solutions {
    fn batch_name() -> String {
        "SolvedBoards".to_owned()
    }

    const KINDS: &'static [&'static str] = &["none", "unique", "multiple", "unknown"];

    fn kind(&self) -> usize {
        self.tally.verdict as usize
    }

    fn fit(&mut self, limit: &ReplyLimit) -> bool {
        self.truncated |= self.setting.fit(limit) | limit.trim(&mut self.solutions);
        self.truncated
    }
}

impl BatchJob for Solver {
    fn grids_per_turn(&self) -> usize {
        4
    }
}

struct Solver {
    rules: SearchRules,
    quota: Quota,
}

impl GridJob for Solver {
    type Options = Options;
    type Reader = BoardReader;
    type Reply = Solutions;

    fn new(Options { rules, search, time }: &Options, _: &Budget) -> Result<Self> {
        Ok(Self {
            rules: SearchRules::new(rules, time)?,
            quota: quota(search.limit, 1000, search.count_all)?,
        })
    }

    fn reader(&self) -> &BoardReader {
        &self.rules.reader
    }

    fn answer(
        &self,
        board: Board,
        Context { budget, reply_limit, .. }: Context,
    ) -> Result<Solutions> {
        let mut puzzle = self.rules.puzzle(board, budget)?;
        let board = &Arc::clone(puzzle.board());

        let mut setting = Setting {
            positions: BlankPosition::all(board),
            rules: self.rules.in_force_on(&puzzle),
        };
        let is_setting_cut = setting.fit(reply_limit);
        let frame_bytes = frame_bytes(board);
        // No value takes fewer than two bytes, in each of its two places.
        let most_kept = reply_limit.left() / (frame_bytes + 4 * board.blanks().len()) + 1;
        let mut solutions = List::default();
        let (verdict, tally) = self.rules.search(&mut puzzle, budget, |puzzle| {
            let tally = puzzle.solve(Quota { most_kept, ..self.quota }, budget, &mut |values| {
                solutions
                    .push(Solution { values, board: Arc::clone(board), frame_bytes }, reply_limit)
            });
            (tally.verdict, tally)
        });
        solutions.entries.order_by(|a, b| a.values.cmp(&b.values));
        if !is_setting_cut {
            setting.rules.follow(&puzzle);
        }
        Ok(Solutions {
            tally,
            solutions: solutions.entries,
            setting,
            suggestions: self.rules.suggestions(&puzzle, verdict, budget),
            truncated: solutions.is_truncated || is_setting_cut,
        })
    }

    fn unreached(&self) -> Option<Solutions> {
        Some(Solutions {
            tally: Tally::unknown(),
            solutions: Vec::new(),
            setting: Setting::default(),
            suggestions: Vec::new(),
            truncated: false,
        })
    }
}

/// The bytes that a solution takes whatever its values are.
fn frame_bytes(board: &Board) -> usize {
    let bytes = |token: &Token| match token {
        Token::Blank => 0,
        Token::Word(symbols) => symbols.len().max(16),
        Token::Given(given, _) => given.json_bytes(),
        Token::Gap => "null,".len(),
        Token::Operator(_) | Token::Equals => r#""+","#.len(),
    };
    let brackets = 2 * board.tokens().len() / board.cols();
    r#"{"values":[],"grid":[]},"#.len() + brackets + board.tokens().iter().map(bytes).sum::<usize>()
}

/// Holds only the values. The filled grid is made as the reply is written.
struct Solution {
    values: Vec<Value>,
    board: Arc<Board>,
    frame_bytes: usize,
}

impl Listed for Solution {
    fn json_bytes(&self) -> usize {
        self.frame_bytes + 2 * self.values.iter().map(Listed::json_bytes).sum::<usize>()
    }
}

/// One way to fill the blanks.
#[derive(Serialize, ToSchema)]
#[schema(as = EquationSolution)]
struct WrittenSolution<'a> {
    /// The blanks, in reading order: numbers, fractions and operators.
    #[schema(value_type = Vec<NumberSchema>)]
    values: &'a [Value],
    /// The filled grid, which can be posted back as it is: numbers, signs, and `null` for gaps.
    #[schema(value_type = Vec<Vec<CellSchema>>)]
    grid: FilledBoard<'a>,
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { values, board, .. } = self;
        WrittenSolution { values, grid: FilledBoard { board, values } }.serialize(serializer)
    }
}

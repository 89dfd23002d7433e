//! `/magic-squares/solutions`, and its batch.

use serde::Serialize;
use utoipa::ToSchema;

use super::rules::RuleOptions;
use super::shared::{CellSchema, DEFAULT_LIMIT};
use crate::api::batch::{self, BatchJob, BatchReply, BatchResult};
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::Result;
use crate::api::grid_job::GridJob;
use crate::api::options::{TimeBudget, option_groups, options, quota};
use crate::api::reply_limit::{List, Listed, ReplyLimit};
use crate::core::base::budget::Budget;
use crate::core::base::collector::{Quota, Tally, Verdict};
use crate::core::base::number::{Exact, NumberSchema};
use crate::core::base::order::Order;
use crate::core::magic;
use crate::read::magic::{Square, SquareReader};

option_groups! {
    Options { rules: RuleOptions, search: SearchOptions, time: TimeBudget }
}

pub const SOLUTIONS: Endpoint<Options, Solutions> = Endpoint {
    about: About {
        path: "/magic-squares/solutions",
        summary: "List every way to complete a square",
        description: "Fills the blanks of a square of order up to 32. A blank is `null`, an empty cell, \
                      `?`, `_` or `.`, and a number may be a decimal or a fraction. Where there is no \
                      solution, `suggestions` says which change of rule would give one.",
        example: r#"{"grid": [[null, 24, null], [18, null, null], [25, null, 21]], "numbers": "any"}"#,
        effort: Effort::Searching,
        memory: |_| 2 << 20,
    },
    run: Run::OnGrid(Solver::run),
};

pub const SOLUTIONS_BATCH: Endpoint<Options, BatchReply<Solutions>> = Endpoint {
    about: About {
        path: "/magic-squares/solutions/batch",
        summary: "Complete many squares",
        description: "Takes up to 100,000 squares, as a list or as a text file, under one time budget. A \
                      square that the budget did not reach is `unknown`.",
        example: r#"{"grids": ["4 9 ?\n? 5 ?\n? ? ?", "1 2 ?\n? ? ?\n? ? ?"]}"#,
        effort: Effort::Searching,
        memory: |body| batch::memory(8 * body),
    },
    run: Run::OnGrids(batch::run::<Solver>),
};

#[derive(ToSchema)]
pub struct SearchOptions {
    /// The most solutions listed. Default: 100.
    #[schema(minimum = 0, maximum = 10000)]
    limit: Option<i64>,
    /// Whether to count on past `limit`. Default: false.
    count_all: Option<bool>,
}

options!(SearchOptions: limit, count_all);

/// The completions of a square. Rotations and reflections count as different.
#[derive(Serialize, ToSchema)]
#[schema(as = MagicSolutions)]
pub struct Solutions {
    #[serde(flatten)]
    tally: Tally,
    /// The first found, sorted by their values. Where they are endless, those of small, positive
    /// numbers come first.
    solutions: Vec<Solution>,
    /// The rules in force, defaults filled in.
    rules: RuleOptions,
    /// Where there is no solution: each change of option that gives one.
    suggestions: Vec<RuleOptions>,
    /// Whether `solutions` was cut short by the limit on a reply's size.
    truncated: bool,
}

/// One completed square.
#[derive(Serialize, ToSchema)]
#[schema(as = MagicSolution)]
struct Solution {
    #[schema(value_type = Vec<Vec<CellSchema>>)]
    grid: Vec<Vec<Exact>>,
    #[schema(value_type = NumberSchema)]
    sum: Exact,
}

impl Listed for Solution {
    /// A number takes more as a value than as JSON, and the limit also bounds memory.
    fn json_bytes(&self) -> usize {
        let numbers = self.grid.iter().flatten().chain([&self.sum]);
        20 + 16 * self.grid.len() + numbers.map(|it| it.json_bytes().max(12)).sum::<usize>()
    }
}

struct Solver {
    reader: SquareReader,
    rules: RuleOptions,
    quota: Quota,
    work_per_suggestion: u64,
}

impl GridJob for Solver {
    type Options = Options;
    type Reader = SquareReader;
    type Reply = Solutions;

    fn new(Options { rules, search, time }: &Options, _: &Budget) -> Result<Self> {
        rules.rules()?;
        Ok(Self {
            reader: rules.reader(),
            rules: rules.clone(),
            quota: quota(search.limit, DEFAULT_LIMIT, search.count_all)?,
            work_per_suggestion: time.work_per_suggestion()?,
        })
    }

    fn reader(&self) -> &SquareReader {
        &self.reader
    }

    fn answer(
        &self,
        square: Square,
        Context { budget, reply_limit, .. }: Context,
    ) -> Result<Solutions> {
        let (puzzle, rules) = self.rules.puzzle(square, budget)?;
        let (order, mut solutions) = (puzzle.order(), List::default());
        let rules = Some(rules).filter(|rules| reply_limit.admit(rules));
        let quota = Quota { most_kept: reply_limit.left() / (2 * order * order), ..self.quota };
        let tally = puzzle.solve(quota, budget, &mut |magic::Solution { cells, sum }| {
            let grid = cells.chunks(order).map(<[_]>::to_vec).collect();
            solutions.push(Solution { grid, sum }, reply_limit)
        });
        solutions.entries.order_by(|a, b| a.grid.cmp(&b.grid));
        if !tally.complete
            && solutions.entries.len() > 1
            && budget.share(self.work_per_suggestion, |share| puzzle.is_endless(share))
        {
            put_small_numbers_first(&mut solutions.entries, puzzle.givens());
        }
        let changes = match tally.verdict {
            Verdict::None => puzzle.suggestions(self.work_per_suggestion, budget),
            _ => Vec::new(),
        };
        Ok(Solutions {
            tally,
            truncated: solutions.is_truncated || rules.is_none(),
            solutions: solutions.entries,
            rules: rules.unwrap_or_default(),
            suggestions: changes.into_iter().map(RuleOptions::from).collect(),
        })
    }

    fn unreached(&self) -> Option<Solutions> {
        let (solutions, suggestions) = (Vec::new(), Vec::new());
        Some(Solutions {
            tally: Tally::unknown(),
            solutions,
            rules: RuleOptions::default(),
            suggestions,
            truncated: false,
        })
    }
}

impl BatchJob for Solver {
    fn grids_per_turn(&self) -> usize {
        1
    }
}

impl BatchResult for Solutions {
    const KINDS: &'static [&'static str] = &["none", "unique", "multiple", "unknown"];

    fn batch_name() -> String {
        "SolvedSquares".to_owned()
    }

    fn kind(&self) -> usize {
        self.tally.verdict as usize
    }

    fn fit(&mut self, limit: &ReplyLimit) -> bool {
        if !limit.admit(&self.rules) {
            (self.rules, self.truncated) = (RuleOptions::default(), true);
        }
        self.truncated |= limit.trim(&mut self.solutions);
        self.truncated
    }
}

fn put_small_numbers_first(solutions: &mut [Solution], givens: &[Option<Exact>]) {
    let is_blank = Vec::from_iter(givens.iter().map(Option::is_none));
    solutions.order_by_key(|solution| {
        let cells = solution.grid.iter().flatten().zip(&is_blank);
        let blanks = cells.filter(|it| *it.1).map(|it| it.0);
        let size = |it: &Exact| it.clone().max(Exact::ZERO.minus(it));
        (blanks.clone().any(|it| *it <= Exact::ZERO), blanks.map(size).max())
    });
}

//! `/magic-squares/solutions`.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::rules::RuleOptions;
use super::shared::{CellSchema, DEFAULT_LIMIT};
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::Result;
use crate::api::grid_job::read_grid;
use crate::api::options::{OptionGroup, TimeBudget, lenient, quota};
use crate::api::reply_limit::{List, Listed};
use crate::core::base::collector::{Quota, Tally, Verdict};
use crate::core::base::number::{Exact, NumberSchema};
use crate::core::magic::{self, Completion, Sheet, Supply};
use crate::read::Source;
use crate::read::magic::SheetReader;

type Options = (RuleOptions, SearchOptions, TimeBudget);

pub static SOLUTIONS: Endpoint<Options, Solutions> = Endpoint {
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
    run: Run::OnGrid(solve),
};

#[derive(Deserialize, ToSchema)]
pub struct SearchOptions {
    /// The most solutions listed. Default: 100.
    #[serde(default, deserialize_with = "lenient")]
    #[schema(minimum = 0, maximum = 10000)]
    limit: Option<i64>,
    /// Whether to count on past `limit`. Default: false.
    #[serde(default, deserialize_with = "lenient")]
    count_all: Option<bool>,
}

impl OptionGroup for SearchOptions {}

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

fn solve(
    source: &Source,
    (options, search, time): &Options,
    context: Context,
) -> Result<Solutions> {
    let Context { budget, reply_limit, .. } = context;
    let (rules, quota) = (options.rules()?, quota(search.limit, DEFAULT_LIMIT, search.count_all)?);
    let sheet = read_grid(&SheetReader::Completing, source, budget)?;
    let sheet = if rules.supply == Supply::Normal { sheet.with_marked_blanks() } else { sheet };
    let (puzzle, order) = (Completion::new(&sheet, rules)?, sheet.order());

    let mut solutions = List::default();
    let quota = Quota { most_kept: reply_limit.left() / (2 * order * order), ..quota };
    let tally = puzzle.solve(quota, budget, &mut |magic::Solution { cells, sum }| {
        let grid = cells.chunks(order).map(<[_]>::to_vec).collect();
        solutions.push(Solution { grid, sum }, reply_limit)
    });
    solutions.entries.sort_unstable_by(|a, b| a.grid.cmp(&b.grid));
    if !tally.complete
        && solutions.entries.len() > 1
        && budget.share(time.work_per_suggestion()?, |share| puzzle.is_endless(share))
    {
        put_small_numbers_first(&mut solutions.entries, &sheet);
    }
    let changes = match tally.verdict {
        Verdict::None => puzzle.suggestions(time.work_per_suggestion()?, budget),
        _ => Vec::new(),
    };
    Ok(Solutions {
        tally,
        solutions: solutions.entries,
        rules: options.in_force(puzzle.step()),
        suggestions: changes.into_iter().map(RuleOptions::from).collect(),
        truncated: solutions.is_truncated,
    })
}

fn put_small_numbers_first(solutions: &mut [Solution], puzzle: &Sheet) {
    let is_blank = Vec::from_iter(puzzle.cells().map(|cell| cell.is_none()));
    solutions.sort_by_cached_key(|solution| {
        let cells = solution.grid.iter().flatten().zip(&is_blank);
        let blanks = cells.filter(|it| *it.1).map(|it| it.0);
        let size = |it: &Exact| it.clone().max(Exact::ZERO.minus(it));
        (blanks.clone().any(|it| *it <= Exact::ZERO), blanks.map(size).max())
    });
}

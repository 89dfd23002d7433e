//! `/sudoku/solutions`, and its batch.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::diagnosis::Diagnosis;
use super::marks;
use super::options::RuleOptions;
use super::variant::{Ignored, Variant};
use crate::api::batch::{self, BatchJob, BatchReply, BatchResult};
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::Result;
use crate::api::grid_job::GridJob;
use crate::api::options::{TimeBudget, option_groups, options, quota};
use crate::api::reply_limit::{List, Listed, ReplyLimit};
use crate::core::base::budget::Budget;
use crate::core::base::collector::{Quota, Tally, Verdict};
use crate::core::base::order::Order;
use crate::core::sudoku::{Digit, DigitSet, Violation};
use crate::read::sudoku::{Sudoku, SudokuReader};

option_groups! {
    Options { rules: RuleOptions, search: SearchOptions, time: TimeBudget }
}

pub const SOLUTIONS: Endpoint<Options, Solutions> = Endpoint {
    about: About {
        path: "/sudoku/solutions",
        summary: "Solve a sudoku",
        description: "Says whether the puzzle has no solution, one or several, and lists up to `limit`.",
        example: r#"{"grid": "..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3"}"#,
        effort: Effort::Searching,
        memory: |_| 1 << 20,
    },
    run: Run::OnGrid(Solver::run),
};

pub const SOLUTIONS_BATCH: Endpoint<Options, BatchReply<Solutions>> = Endpoint {
    about: About {
        path: "/sudoku/solutions/batch",
        summary: "Solve many sudokus",
        description: "Takes up to 100,000 puzzles, as a list or as a text file, under one time budget. \
                      A puzzle that the budget did not reach is `unknown`.",
        example: r#"{"limit": 0, "grids": [
            "..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3",
            "..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.........."]}"#,
        effort: Effort::Searching,
        memory: batch::memory,
    },
    run: Run::OnGrids(batch::run::<Solver>),
};

#[derive(ToSchema)]
pub struct SearchOptions {
    /// The most solutions listed. Default: 1.
    #[schema(minimum = 0, maximum = 10000)]
    limit: Option<i64>,
    /// Whether to count on past `limit`. Default: false.
    count_all: Option<bool>,
    /// Whether the reply has the values that each cell takes in some solution. Default: false.
    candidates: Option<bool>,
    /// Whether the reply says what a setter might change: `conflict`, `redundant` or `add`. Default: false.
    diagnose: Option<bool>,
}

options!(SearchOptions: limit, count_all, candidates, diagnose);

/// The solutions of one sudoku.
#[derive(Serialize, ToSchema)]
#[schema(as = SudokuSolutions)]
pub struct Solutions {
    #[serde(flatten)]
    tally: Tally,
    /// The first found, sorted by their values.
    solutions: Vec<Solution>,
    /// Why there is none, where the givens already clash.
    violations: Vec<Violation>,
    #[serde(flatten)]
    #[schema(value_type = Extras)]
    extras: Option<Box<Extras>>,
    /// Whether a list was cut short by the limit on a reply's size.
    truncated: bool,
    #[serde(flatten)]
    ignored: Ignored,
}

/// What only an option asks for.
#[derive(Serialize, ToSchema)]
#[schema(as = SudokuExtras)]
struct Extras {
    /// Only where the option asks for it: rows of lists, with the values that each cell takes in some
    /// solution. It is `null` if time ran out, or if the reply has no room.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Vec<Vec<u32>>>>)]
    candidates: Option<Option<Candidates>>,
    #[serde(flatten)]
    diagnosis: Diagnosis,
}

/// One way to fill a sudoku.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[schema(as = SudokuSolution)]
struct Solution {
    /// The values, row by row.
    #[serde(serialize_with = "rows")]
    #[schema(value_type = Vec<Vec<u32>>)]
    grid: Vec<Digit>,
    /// The same on one line, with a symbol for each cell.
    line: String,
}

fn rows<S: Serializer>(digits: &[Digit], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(digits.chunks(digits.len().isqrt()))
}

impl Listed for Solution {
    fn json_bytes(&self) -> usize {
        let figures = self.grid.len() + self.grid.iter().filter(|digit| digit.get() > 9).count();
        let punctuation = self.grid.len() + 2 * self.grid.len().isqrt();
        r#"{"grid":[],"line":""},"#.len() + figures + punctuation + self.line.len()
    }
}

/// In reading order.
struct Candidates(Vec<DigitSet>);

impl Serialize for Candidates {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        marks::as_rows(&self.0).serialize(serializer)
    }
}

impl Listed for Candidates {
    fn json_bytes(&self) -> usize {
        self.0.iter().map(|digits| 4 + 3 * digits.len()).sum()
    }
}

impl Solutions {
    fn fit_extras(&mut self, limit: &ReplyLimit) {
        let Some(Extras { candidates, diagnosis }) = self.extras.as_deref_mut() else { return };
        if let Some(found) = candidates {
            self.truncated |= found.take_if(|found| !limit.admit(found)).is_some();
        }
        if diagnosis.is_wanted() && !limit.admit(diagnosis) {
            (*diagnosis, self.truncated) = (Diagnosis::empty(true), true);
        }
    }

    /// Whether it says nothing but its tally.
    fn is_bare(&self) -> bool {
        let has_lists = !self.solutions.is_empty() || !self.violations.is_empty();
        !has_lists && self.extras.is_none() && !self.truncated && self.ignored.is_empty()
    }
}

struct Solver {
    variant: Variant,
    finds_candidates: bool,
    diagnoses: bool,
    quota: Quota,
}

impl GridJob for Solver {
    type Options = Options;
    type Reader = SudokuReader;
    type Reply = Solutions;

    fn new(Options { rules, search, .. }: &Options, budget: &Budget) -> Result<Self> {
        Ok(Self {
            variant: rules.variant(budget)?,
            finds_candidates: search.candidates == Some(true),
            diagnoses: search.diagnose == Some(true),
            quota: quota(search.limit, 1, search.count_all)?,
        })
    }

    fn reader(&self) -> &SudokuReader {
        &self.variant.reader
    }

    fn answer(&self, Sudoku { grid, carried }: Sudoku, context: Context) -> Result<Solutions> {
        let variant = self.variant.with(carried.map(|it| it.rules))?;
        let (puzzle, alphabet) =
            (variant.puzzle(grid, context.budget)?, &self.variant.reader.alphabet);
        let mut solutions = List::default();
        // Counting may use up any budget, so it comes last. Otherwise the verdict comes first.
        let find_candidates = || {
            self.finds_candidates.then(|| puzzle.true_candidates(context.budget).map(Candidates))
        };
        let diagnose = || {
            let found = self.diagnoses.then(|| puzzle.verdict(context.budget));
            found.map_or_else(Diagnosis::default, |(verdict, solution)| {
                Diagnosis::new(&puzzle, verdict, &solution.unwrap_or_default(), context.budget)
            })
        };
        let find_extras =
            || self.extras(|| Extras { candidates: find_candidates(), diagnosis: diagnose() });
        let must_be_unique = variant.must_be_unique();
        let quota = if must_be_unique { Quota::up_to(self.quota.limit.min(1)) } else { self.quota };
        let early = quota.count_all.then(find_extras);
        let tally = puzzle.solve(quota, context.budget, &mut |grid| {
            let line = grid.iter().map(|&digit| alphabet.symbol(digit)).collect();
            solutions.push(Solution { grid, line }, context.reply_limit)
        });
        variant.check_unread(tally.verdict)?;
        if must_be_unique && tally.verdict == Verdict::Unknown {
            return Ok(Solutions { ignored: variant.ignored(), ..self.nothing_known() });
        }
        solutions.entries.order();
        let violations = match tally.verdict {
            Verdict::None => context.reply_limit.fill(puzzle.violations(context.budget)),
            _ => List::default(),
        };
        let mut reply = Solutions {
            tally,
            extras: early.unwrap_or_else(find_extras),
            ignored: variant.ignored(),
            truncated: solutions.is_truncated || violations.is_truncated,
            solutions: solutions.entries,
            violations: violations.entries,
        };
        reply.fit_extras(context.reply_limit);
        Ok(reply)
    }

    fn unreached(&self) -> Option<Solutions> {
        Some(self.nothing_known())
    }
}

impl Solver {
    fn extras(&self, find: impl FnOnce() -> Extras) -> Option<Box<Extras>> {
        (self.finds_candidates || self.diagnoses).then(|| Box::new(find()))
    }

    fn nothing_known(&self) -> Solutions {
        Solutions {
            tally: Tally::unknown(),
            solutions: Vec::new(),
            violations: Vec::new(),
            extras: self.extras(|| Extras {
                candidates: self.finds_candidates.then_some(None),
                diagnosis: Diagnosis::empty(self.diagnoses),
            }),
            truncated: false,
            ignored: Ignored::default(),
        }
    }
}

impl BatchJob for Solver {
    fn grids_per_turn(&self) -> usize {
        (256 / self.quota.enough()).clamp(1, 32) as usize
    }
}

impl BatchResult for Solutions {
    fn batch_name() -> String {
        "Solved".to_owned()
    }

    const KINDS: &'static [&'static str] = &["none", "unique", "multiple", "unknown"];

    fn kind(&self) -> usize {
        self.tally.verdict as usize
    }

    fn is_like(&self, other: &Self) -> bool {
        self.is_bare() && other.is_bare() && self.tally == other.tally
    }

    fn fit(&mut self, limit: &ReplyLimit) -> bool {
        self.truncated |= limit.trim(&mut self.solutions) | limit.trim(&mut self.violations);
        self.fit_extras(limit);
        self.truncated
    }
}

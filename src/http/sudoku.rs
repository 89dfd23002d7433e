//! The sudoku routes, and the replies of their batches.

use serde::Serialize;
use utoipa::ToSchema;

use super::endpoint::Endpoint;
use super::memory::MIB;
use super::problem::Problem;
use super::work::Effort;
use crate::core::room::MAX_LIST_BYTES;
use crate::core::search::Verdict;
use crate::core::status::Status;
use crate::core::sudoku::{
    self, Batch, Graded, Judgement, Solutions, SolveOptions, ValidateEachOptions, ValidateOptions,
};

/// A batch's lists before and after they are written, and the rows and results of its grids.
fn batch_memory(body: usize) -> usize {
    3 * MAX_LIST_BYTES + (8 * body).min(64 * MIB)
}

pub const VALIDATE: Endpoint<ValidateOptions, Judgement> = Endpoint {
    path: "/sudoku/validate",
    summary: "Judge a sudoku",
    description: "Says whether a full or partial grid of size 4 to 25 obeys the rules, and names \
                  the cells of every clash. A blank is `0`, `null` or one of `. _ ? * - x`.",
    example: r#"{"grid": [[1, 2, 3, 4], [3, 4, 1, 2], [2, 3, 4, 1], [4, 1, 0, 4]]}"#,
    effort: Effort::Judging,
    memory: |_| MIB,
    run: sudoku::validate,
};

pub const SOLUTIONS: Endpoint<SolveOptions, Solutions> = Endpoint {
    path: "/sudoku/solutions",
    summary: "Solve a sudoku",
    description: "Says whether the puzzle has no solution, one or several, and lists up to `limit`.",
    example: r#"{"grid": "..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3"}"#,
    effort: Effort::Searching,
    memory: |_| MAX_LIST_BYTES,
    run: sudoku::solutions,
};

pub const VALIDATE_BATCH: Endpoint<Batch<ValidateEachOptions>, JudgedBatch> = Endpoint {
    path: "/sudoku/validate/batch",
    summary: "Judge many sudokus",
    description: "Takes up to 100,000 grids, as a list or as a text file. An unreadable grid gets \
                  an `error` in its place.",
    example: r#"{"grids": [
        "519283467728964351346571928892145736473628195651739284934816572167352849285497613",
        "5.9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.5...976.3"]}"#,
    effort: Effort::Judging,
    memory: batch_memory,
    run: |source, options, budget| {
        sudoku::validate_batch(source, options, budget).map(JudgedBatch::new)
    },
};

pub const SOLUTIONS_BATCH: Endpoint<Batch<SolveOptions>, SolvedBatch> = Endpoint {
    path: "/sudoku/solutions/batch",
    summary: "Solve many sudokus",
    description: "Takes up to 100,000 puzzles, as a list or as a text file, under one time budget. \
                  A puzzle that the budget did not reach is `unknown`.",
    example: r#"{"limit": 0, "grids": [
        "..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3",
        "..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.........."]}"#,
    effort: Effort::Searching,
    memory: batch_memory,
    run: |source, options, budget| {
        sudoku::solutions_batch(source, options, budget).map(SolvedBatch::new)
    },
};

/// A grid that could not be read.
#[derive(Serialize, ToSchema)]
#[schema(as = UnreadableGrid)]
struct Unreadable {
    error: Problem,
}

/// Declares a batch's reply: a result for each grid, and a count of each kind of result.
macro_rules! batch_reply {
    ($batch:ident, $entry:ident, $outcome:ident, $summary:ident: $result:ident by $($key:ident).+ {
        $($kind:pat => $count:ident,)*
    }) => {
        /// The results of a batch.
        #[derive(Serialize, ToSchema)]
        pub struct $batch {
            /// One for each grid, in order.
            results: Vec<$entry>,
            summary: $summary,
        }

        /// The result for one grid, or the reason why it has none.
        #[derive(Serialize, ToSchema)]
        struct $entry {
            #[serde(flatten)]
            #[schema(inline)]
            outcome: $outcome,
            /// Where the grid starts in a text, counted from 1.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(nullable = false)]
            source_line: Option<u32>,
        }

        #[derive(Serialize, ToSchema)]
        #[serde(untagged)]
        enum $outcome {
            Read($result),
            Unreadable(Unreadable),
        }

        /// How many results there are of each kind.
        #[derive(Default, Serialize, ToSchema)]
        struct $summary {
            $($count: usize,)*
            error: usize,
        }

        impl $batch {
            fn new(graded: Vec<Graded<$result>>) -> Self {
                let mut summary = $summary::default();
                let entry = |Graded { outcome, source_line }: Graded<$result>| {
                    *match outcome.as_ref().map(|result| result.$($key).+) {
                        $(Ok($kind) => &mut summary.$count,)*
                        Err(_) => &mut summary.error,
                    } += 1;
                    let outcome = match outcome {
                        Ok(result) => $outcome::Read(result),
                        Err(error) => $outcome::Unreadable(Unreadable { error: error.into() }),
                    };
                    $entry { outcome, source_line }
                };
                Self { results: graded.into_iter().map(entry).collect(), summary }
            }
        }
    };
}

batch_reply!(JudgedBatch, JudgedGrid, JudgedOutcome, JudgedSummary: Judgement by standing.status {
    Status::Solved => solved,
    Status::Incomplete => incomplete,
    Status::Broken => broken,
});

batch_reply!(SolvedBatch, SolvedGrid, SolvedOutcome, SolvedSummary: Solutions by tally.verdict {
    Verdict::None => none,
    Verdict::Unique => unique,
    Verdict::Multiple => multiple,
    Verdict::Unknown => unknown,
});

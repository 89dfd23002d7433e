//! `/sudoku/validate`, and its batch.

use std::borrow::Cow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde::Serialize;
use utoipa::ToSchema;

use super::constraints::Fields;
use super::marks;
use super::options::{RuleOptions, check_same_size, read_givens};
use super::variant::{Ignored, Variant};
use crate::api::batch::{self, BatchJob, BatchReply, BatchResult};
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::{Error, Result};
use crate::api::grid_job::{EchoJob, GridJob, SkippedLine, WithEcho};
use crate::api::options::{GridOption, GridSchema, option_groups, options};
use crate::api::reply_limit::{List, Listed, ReplyLimit};
use crate::core::base::budget::{Budget, WORK_PER_MS};
use crate::core::base::collector::Verdict;
use crate::core::base::number::{Exact, IntegerSchema};
use crate::core::base::progress::Progress;
use crate::core::sudoku::{Cell, Digit, DigitSet, Grid, Puzzle, UnitKind, Violation};
use crate::read::sudoku::{Sudoku, SudokuReader};

option_groups! {
    Options { rules: RuleOptions, played: PlayOptions }
}

#[derive(ToSchema)]
pub struct PlayOptions {
    /// The puzzle that the player started from, in any grid form.
    #[schema(value_type = Option<GridSchema>)]
    givens: Option<GridOption>,
    /// Whether the reply has `notes`. Default: false.
    notes: Option<bool>,
}

options!(PlayOptions: givens, notes);

pub const VALIDATE: Endpoint<WithEcho<Options>, Judgement> = Endpoint {
    about: About {
        path: "/sudoku/validate",
        summary: "Judge a sudoku",
        description: "Says whether a full or partial grid of size 4 to 25 obeys the rules, and names \
                      the cells of every clash. A blank is `0`, `null` or one of `. _ ? * - x`.",
        example: r#"{"grid": [[1, 2, 3, 4], [3, 4, 1, 2], [2, 3, 4, 1], [4, 1, 0, 4]]}"#,
        effort: Effort::Judging,
        memory: |_| 1 << 20,
    },
    run: Run::OnGrid(Judge::run_with_echo),
};

pub const VALIDATE_BATCH: Endpoint<Options, BatchReply<Judgement>> = Endpoint {
    about: About {
        path: "/sudoku/validate/batch",
        summary: "Judge many sudokus",
        description: "Takes up to 100,000 grids, as a list or as a text file. An unreadable grid gets \
                      an `error` in its place.",
        example: r#"{"grids": [
            "519283467728964351346571928892145736473628195651739284934816572167352849285497613",
            "5.9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.5...976.3"]}"#,
        effort: Effort::Judging,
        memory: batch::memory,
    },
    run: Run::OnGrids(batch::run::<Judge>),
};

/// The verdict on one sudoku.
#[derive(Serialize, ToSchema)]
#[schema(as = SudokuJudgement)]
pub struct Judgement {
    #[serde(flatten)]
    progress: Progress,
    size: usize,
    violations: Vec<Violation>,
    /// Whether `violations` or `notes` was cut short by the limit on a reply's size.
    truncated: bool,
    /// Only where the option `notes` asks for them: rows of lists, with the candidates that the filled cells leave each
    /// blank by plain sight. A filled cell has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<Vec<Vec<Vec<u32>>>>)]
    notes: Option<Vec<RowOfNotes>>,
    #[serde(flatten)]
    ignored: Ignored,
    /// Only where the option `echo` asks for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    echo: Option<Box<Echo>>,
}

#[derive(Serialize)]
struct RowOfNotes(Vec<Vec<Digit>>);

impl Listed for RowOfNotes {
    /// A list takes more as a value than as JSON, and the limit also bounds memory.
    fn json_bytes(&self) -> usize {
        self.0.iter().map(|digits| 16 + 3 * digits.len()).sum()
    }
}

fn notes(puzzle: &Puzzle, context: Context) -> Result<List<RowOfNotes>> {
    let mut cells = puzzle.notes(context.budget).continue_value().ok_or_else(Error::interrupted)?;
    let (grid, work) = (puzzle.grid(), 30 * cells.len());
    context.budget.spend_essential(work).continue_value().ok_or_else(Error::interrupted)?;
    let filled = Cell::all(grid.size()).filter(|&cell| grid.digit(cell).is_some());
    filled
        .chain(grid.out_of_range().iter().map(|it| it.0))
        .for_each(|cell| cells[cell.index()] = DigitSet::EMPTY);
    Ok(context.reply_limit.fill(marks::as_rows(&cells).into_iter().map(RowOfNotes)))
}

/// The grid as it was read.
#[derive(Serialize, ToSchema)]
#[schema(as = SudokuEcho)]
struct Echo {
    /// The numbers, row by row, with 0 for a blank.
    #[schema(value_type = Vec<Vec<IntegerSchema>>)]
    grid: Vec<Vec<Exact>>,
    /// Only for a link that holds a player's entries: `grid` without them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<Vec<Vec<IntegerSchema>>>)]
    givens: Option<Vec<Vec<Exact>>>,
    /// The `index` of each cell's box, or `null` for a Latin square.
    #[schema(required)]
    boxes: Option<Vec<Vec<usize>>>,
    /// Only where the grid has pencil marks: rows of lists, with the values that each cell may hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<Vec<Vec<Vec<u32>>>>)]
    candidates: Option<Vec<Vec<Vec<Digit>>>>,
    /// Only where there are some: those of the request, and then those of a link.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    constraints: Option<Vec<Fields>>,
    /// Only where the rule is in force.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    diagonals: Option<bool>,
    /// The titles and comments around it: the first 1,000.
    skipped: Vec<SkippedLine>,
}

fn numbers(grid: &Grid) -> Vec<Vec<Exact>> {
    let number = |digit: &Option<Digit>| i64::from(digit.map_or(0, Digit::get)).into();
    let mut cells: Vec<Exact> = grid.digits().iter().map(number).collect();
    for (cell, number) in grid.out_of_range() {
        cells[cell.index()] = number.clone();
    }
    cells.chunks(grid.size()).map(<[_]>::to_vec).collect()
}

impl Echo {
    fn new(puzzle: &Puzzle, givens: Option<&Grid>, skipped: Vec<SkippedLine>) -> Self {
        let (grid, size) = (puzzle.grid(), puzzle.grid().size());
        let mut boxes = None;
        for unit in puzzle.shape().units().filter(|unit| unit.kind == UnitKind::Box) {
            let boxes = boxes.get_or_insert_with(|| vec![vec![0; size]; size]);
            for cell in unit.cells {
                boxes[cell.index() / size][cell.index() % size] = unit.index;
            }
        }
        let candidates = (!grid.marks().is_empty()).then(|| marks::as_rows(&grid.allowed()));
        let constraints = Some(puzzle.shape().constraints()).filter(|all| !all.is_empty());
        let constraints = constraints.map(|all| all.iter().map(Fields::from).collect());
        let diagonals = puzzle.shape().has_diagonals().then_some(true);
        Self {
            grid: numbers(grid),
            givens: givens.map(numbers),
            boxes,
            candidates,
            constraints,
            diagonals,
            skipped,
        }
    }
}

struct Judge {
    variant: Variant,
    givens: Option<Grid>,
    wants_notes: bool,
    /// What is left of [`WORK_FOR_LINKS`].
    work_for_links: AtomicU64,
}

/// For the searches that show a request's links with unread parts to be unique: as much as a search has
/// by default.
const WORK_FOR_LINKS: u64 = 5000 * WORK_PER_MS;

impl Judge {
    /// With an echo, if the lines that were `skipped` are given.
    fn judge(
        &self,
        Sudoku { grid, carried }: Sudoku,
        skipped: Option<Vec<SkippedLine>>,
        context: Context,
    ) -> Result<Judgement> {
        let budget = context.budget;
        let (rules, entries) = carried.map(|it| (it.rules, it.progress)).unzip();
        let variant = self.variant.with(rules)?;
        self.givens.iter().try_for_each(|givens| check_same_size(givens, &grid))?;
        if let Cow::Owned(with_link) = &variant {
            self.check_unread(with_link, self.givens.as_ref().unwrap_or(&grid), budget)?;
        }
        let (grid, givens_of_link) = match entries.flatten() {
            Some(progress) => (progress, Some(grid)),
            None => (grid, None),
        };
        let (size, blanks, puzzle) = (grid.size(), grid.blanks(), variant.puzzle(grid, budget)?);
        let altered = self.givens.iter().flat_map(|givens| puzzle.altered(givens));
        let violations = context.reply_limit.fill(puzzle.violations(budget).chain(altered));
        if budget.spend_essential(size * size + 50 * violations.entries.len()).is_break() {
            return Err(Error::interrupted());
        }
        let notes = self.wants_notes.then(|| notes(&puzzle, context)).transpose()?;
        Ok(Judgement {
            progress: Progress::new(
                violations.is_truncated || !violations.entries.is_empty(),
                blanks,
            ),
            size,
            violations: violations.entries,
            ignored: variant.ignored(),
            truncated: violations.is_truncated || notes.as_ref().is_some_and(|it| it.is_truncated),
            notes: notes.map(|it| it.entries),
            echo: skipped.map(|it| Box::new(Echo::new(&puzzle, givens_of_link.as_ref(), it))),
        })
    }

    fn check_unread(&self, variant: &Variant, givens: &Grid, budget: &Budget) -> Result<()> {
        if !variant.must_be_unique() {
            return Ok(());
        }
        let (puzzle, before) = (variant.puzzle(givens.clone(), budget)?, budget.spent());
        let left = self.work_for_links.load(Relaxed);
        let (verdict, _) = budget.share_for_judging(left, |share| puzzle.verdict(share));
        self.work_for_links.fetch_min(left.saturating_sub(budget.spent() - before), Relaxed);
        if verdict == Verdict::Unique { Ok(()) } else { Err(variant.refuse_unread(verdict)) }
    }
}

impl GridJob for Judge {
    type Options = Options;
    type Reader = SudokuReader;
    type Reply = Judgement;

    fn new(Options { rules, played }: &Options, budget: &Budget) -> Result<Self> {
        let mut variant = rules.variant(budget)?;
        let givens = read_givens(played.givens.as_ref(), &mut variant, budget)?;
        let judge = Self {
            variant,
            givens,
            wants_notes: played.notes == Some(true),
            work_for_links: WORK_FOR_LINKS.into(),
        };
        judge
            .givens
            .iter()
            .try_for_each(|givens| judge.check_unread(&judge.variant, givens, budget))?;
        Ok(judge)
    }

    fn reader(&self) -> &SudokuReader {
        &self.variant.reader
    }

    fn answer(&self, sudoku: Sudoku, context: Context) -> Result<Judgement> {
        self.judge(sudoku, None, context)
    }
}

impl EchoJob for Judge {
    fn answer_with_echo(
        &self,
        sudoku: Sudoku,
        skipped: Vec<SkippedLine>,
        context: Context,
    ) -> Result<Judgement> {
        self.judge(sudoku, Some(skipped), context)
    }
}

impl BatchJob for Judge {}

impl BatchResult for Judgement {
    const KINDS: &'static [&'static str] = &["solved", "incomplete", "broken"];

    fn batch_name() -> String {
        "Judged".to_owned()
    }

    fn kind(&self) -> usize {
        self.progress.status as usize
    }

    fn is_like(&self, other: &Self) -> bool {
        let is_bare = |it: &Self| {
            it.violations.is_empty()
                && !it.truncated
                && it.notes.is_none()
                && it.ignored.is_empty()
                && it.echo.is_none()
        };
        is_bare(self)
            && is_bare(other)
            && (self.progress, self.size) == (other.progress, other.size)
    }

    fn fit(&mut self, limit: &ReplyLimit) -> bool {
        self.truncated |= limit.trim(&mut self.violations)
            | self.notes.as_mut().is_some_and(|notes| limit.trim(notes));
        self.truncated
    }
}

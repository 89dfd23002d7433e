//! `/equation-grid/validate`.

use std::sync::Arc;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::filled_board::{CellSchema, FilledBoard};
use super::filling::Filling;
use super::options::RuleOptions;
use super::position::BlankPosition;
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::{Error, Result};
use crate::api::grid_job::read_grid;
use crate::api::options::EchoOption;
use crate::api::reply_limit::{Listed, violation_bytes};
use crate::core::base::progress::Progress;
use crate::core::equation::{Board, Value, Violation};
use crate::read::Source;

type Options = (RuleOptions, Filling, EchoOption);

pub static VALIDATE: Endpoint<Options, Judgement> = Endpoint {
    about: About {
        path: "/equation-grid/validate",
        summary: "Judge a player's filling",
        description: "Takes the puzzle as `grid`, and a whole or partial filling as `values`. Only the \
                      bounds that are given are checked.",
        example: r#"{"grid": ["? + ? = 5", "* . - . .", "? + ? = 5", "= . = . .", "8 . 2 . ."],
                     "values": [2, 4, 4, null]}"#,
        effort: Effort::Judging,
        memory: |_| 1 << 20,
    },
    run: Run::OnGrid(validate),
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
}

impl Echo {
    fn new(board: &Arc<Board>) -> Self {
        let blanks = board.blanks().iter().enumerate();
        Self {
            grid: Arc::clone(board),
            positions: BlankPosition::all(board),
            operator_blanks: blanks.filter(|it| it.1.is_operator).map(|it| it.0).collect(),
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

fn validate(
    source: &Source,
    (rules, filling, echo): &Options,
    context: Context,
) -> Result<Judgement> {
    let board = read_grid(&rules.reader(), source, context.budget)?;
    let puzzle = rules.puzzle(board, rules.rules()?, context.budget)?;
    let blanks = puzzle.board().blanks().len();
    if let Some(name) = rules.about_blanks().filter(|_| blanks == 0) {
        return Err(Error::option(format_args!(
            "{name} is a rule about blanks, and this grid has none: \
             send the puzzle as grid, and its filling as values"
        )));
    }
    let values = &filling.values(puzzle.board())?;
    let violations = puzzle.violations(values, context.budget).continue_value();
    let violations = violations.ok_or_else(Error::interrupted)?;
    let progress = Progress::new(!violations.is_empty(), blanks - values.iter().flatten().count());
    let violations = context.reply_limit.fill(violations);
    Ok(Judgement {
        progress,
        violations: violations.entries,
        truncated: violations.is_truncated,
        echo: echo.is_asked().then(|| Echo::new(puzzle.board())),
    })
}

//! `/sudoku/hint`.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::marks::Marks;
use super::options::{GivensOption, RuleOptions, check_same_size, variant};
use super::step::ExplainedStep;
use super::variant::Ignored;
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::{Error, Result};
use crate::api::grid_job::read_grid;
use crate::api::options::{OptionGroup, TimeBudget, lenient};
use crate::api::playing::{HintStatus, work_to_judge};
use crate::core::base::collector::Verdict;
use crate::core::base::position::Position;
use crate::core::sudoku::Hint;
use crate::read::Source;
use crate::read::sudoku::Sudoku;

type Options = (RuleOptions, (GivensOption, CandidatesOption), TimeBudget);

pub static HINT: Endpoint<Options, HintReply> = Endpoint {
    about: About {
        path: "/sudoku/hint",
        summary: "Explain the next step",
        description: "Takes the player's `grid`, and the puzzle as `givens`. Names the player's mistakes, \
                      or else gives the easiest deductions up to the next filled cell.",
        example: r#"{"grid": "..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3"}"#,
        effort: Effort::Searching,
        memory: |_| 2 << 20,
    },
    run: Run::OnGrid(hint),
};

#[derive(Deserialize, ToSchema)]
pub struct CandidatesOption {
    /// The player's pencil marks: rows of lists of values. An empty list or `null` is an unmarked cell.
    #[serde(default, deserialize_with = "lenient")]
    #[schema(value_type = Option<Vec<Vec<Option<Vec<u32>>>>>)]
    candidates: Option<Marks>,
}

impl OptionGroup for CandidatesOption {}

/// What to tell the player next.
#[derive(Serialize, ToSchema)]
#[schema(as = SudokuHint)]
pub struct HintReply {
    verdict: Verdict,
    status: HintStatus,
    /// The cells to clear.
    mistakes: Vec<Position>,
    /// In order. The last fills a cell, and needs all the others.
    steps: Vec<ExplainedStep>,
    #[serde(flatten)]
    ignored: Ignored,
}

fn hint(source: &Source, options: &Options, context: Context) -> Result<HintReply> {
    let ((rules, (givens, marks), time), budget) = (options, context.budget);
    let mut variant = variant(rules, budget)?;
    let givens = givens.read_into(&mut variant, budget)?;
    let Sudoku { grid, link } = read_grid(&variant.reader, source, budget)?;
    let (rules, entries) = link.map(|link| (link.rules, link.progress)).unzip();
    let variant = variant.with(rules)?;
    givens.iter().try_for_each(|givens| check_same_size(givens, &grid))?;
    let puzzle = variant.puzzle(givens.unwrap_or_else(|| grid.without_marks()), budget)?;
    let mut progress = entries.flatten().unwrap_or(grid);
    marks.candidates.iter().try_for_each(|marks| marks.write_into(&mut progress))?;

    let (verdict, hint) = puzzle.hint(&progress, work_to_judge(time)?, budget);
    variant.check_unread(verdict)?;
    let names = variant.names(puzzle.shape());
    let reply = |status, mistakes, steps| HintReply {
        verdict,
        status,
        mistakes,
        steps,
        ignored: variant.ignored(),
    };
    Ok(match hint {
        Hint::Steps(steps) => {
            let steps =
                steps.iter().map(|(step, evidence)| ExplainedStep::new(step, evidence, &names));
            let steps = context.reply_limit.fill(steps);
            // Only a refusal of memory cuts so short a list.
            if steps.is_truncated {
                return Err(Error::interrupted());
            }
            reply(HintStatus::Step, Vec::new(), steps.entries)
        }
        Hint::Mistakes(cells) => {
            let cells = cells.into_iter().map(|cell| names.position(cell));
            reply(HintStatus::Mistake, cells.collect(), Vec::new())
        }
        Hint::Solved => reply(HintStatus::Solved, Vec::new(), Vec::new()),
        Hint::Stuck => reply(HintStatus::Stuck, Vec::new(), Vec::new()),
    })
}

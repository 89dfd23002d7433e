//! `/equation-grid/hint`.

use serde::Serialize;
use utoipa::ToSchema;

use super::filling::Filling;
use super::names::Names;
use super::options::RuleOptions;
use super::position::BlankPosition;
use super::searching::SearchRules;
use super::step::ExplainedStep;
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::{Error, Result};
use crate::api::grid_job::read_grid;
use crate::api::options::TimeBudget;
use crate::api::playing::{HintStatus, work_to_judge};
use crate::core::base::collector::Verdict;
use crate::core::equation::Hint;
use crate::read::Source;

type Options = (RuleOptions, Filling, TimeBudget);

pub static HINT: Endpoint<Options, HintReply> = Endpoint {
    about: About {
        path: "/equation-grid/hint",
        summary: "Explain the next step",
        description: "Takes the puzzle as `grid`, and the player's entries as `values`. Names the player's \
                      mistakes, or else gives the easiest deductions up to the next filled blank.",
        example: r#"{"grid": ["7 + ? = 12", ". . * . .", ". . ? . .", ". . = . .", ". . 15 . ."], "values": [5, null]}"#,
        effort: Effort::Searching,
        memory: |_| 2 << 20,
    },
    run: Run::OnGrid(hint),
};

/// What to tell the player next.
#[derive(Serialize, ToSchema)]
#[schema(as = EquationHint)]
pub struct HintReply {
    verdict: Verdict,
    status: HintStatus,
    /// The blanks to clear. A letter is given at its first place.
    mistakes: Vec<BlankPosition>,
    /// In order. The last fills a blank, and needs all the others.
    steps: Vec<ExplainedStep>,
    /// The rules in force, defaults filled in.
    rules: RuleOptions,
    /// Where there is no solution: each single change of option that gives one.
    suggestions: Vec<RuleOptions>,
}

fn hint(source: &Source, (rules, filling, time): &Options, context: Context) -> Result<HintReply> {
    let (rules, budget, work) =
        (SearchRules::new(rules, time)?, context.budget, work_to_judge(time)?);
    let mut puzzle = rules.puzzle(read_grid(&rules.reader, source, budget)?, budget)?;
    let known = &filling.values(puzzle.board())?;
    let (mut verdict, mut hint) =
        rules.search(&mut puzzle, budget, |it| it.hint(known, work, budget));
    if let Hint::Mistakes(mistakes) = &hint
        && let Some(wider) = rules.forgiving(&puzzle, known, mistakes, budget)
    {
        (verdict, hint) = wider.hint(known, work, budget);
        puzzle = wider;
    }
    let board = puzzle.board();
    let reply = |status, mistakes, steps| HintReply {
        verdict,
        status,
        mistakes,
        steps,
        rules: rules.in_force_on(&puzzle),
        suggestions: rules.suggestions(&puzzle, verdict, budget),
    };
    Ok(match hint {
        Hint::Steps(steps) => {
            let names = Names { board, evaluation: puzzle.rules().evaluation, known };
            let steps =
                context.reply_limit.fill(steps.iter().map(|step| ExplainedStep::new(step, &names)));
            // Only a refusal of memory cuts so short a list.
            if steps.is_truncated {
                return Err(Error::interrupted());
            }
            reply(HintStatus::Step, Vec::new(), steps.entries)
        }
        Hint::Mistakes(blanks) => {
            let cells = blanks.into_iter().map(|blank| BlankPosition::new(board, blank));
            reply(HintStatus::Mistake, cells.collect(), Vec::new())
        }
        Hint::Solved => reply(HintStatus::Solved, Vec::new(), Vec::new()),
        Hint::Stuck => reply(HintStatus::Stuck, Vec::new(), Vec::new()),
    })
}

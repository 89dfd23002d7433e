//! `/equation-grid/grade`.

use serde::Serialize;
use utoipa::ToSchema;

use super::names::Names;
use super::options::RuleOptions;
use super::searching::SearchRules;
use super::step::ExplainedStep;
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::Result;
use crate::api::grid_job::read_grid;
use crate::api::options::TimeBudget;
use crate::api::playing::StepsOption;
use crate::api::reply_limit::List;
use crate::core::base::collector::Verdict;
use crate::core::base::difficulty::Difficulty;
use crate::core::equation::{Grade, Technique};
use crate::read::Source;

type Options = (RuleOptions, StepsOption, TimeBudget);

pub static GRADE: Endpoint<Options, GradeReply> = Endpoint {
    about: About {
        path: "/equation-grid/grade",
        summary: "Grade an equation grid",
        description: "Solves the board as a person would, and tells how hard its hardest step is.",
        example: r#"{"grid": ["? + ? = 5", "* . - . .", "? + ? = 5", "= . = . .", "8 . 2 . ."]}"#,
        effort: Effort::Searching,
        memory: |_| 2 << 20,
    },
    run: Run::OnGrid(grade),
};

/// How hard one equation grid is. Unless the verdict is `unique`, it has no difficulty.
#[derive(Serialize, ToSchema)]
#[schema(as = EquationGrade)]
pub struct GradeReply {
    verdict: Verdict,
    #[schema(required)]
    difficulty: Option<Difficulty>,
    /// False if time ran out. The difficulty is then a lower bound.
    complete: bool,
    /// Those that the way to the solution uses, the easiest first.
    techniques: Vec<TechniqueCount>,
    /// Only where the option `steps` asks for them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    steps: Option<Vec<ExplainedStep>>,
    /// Whether `steps` was cut short by the limit on a reply's size.
    truncated: bool,
    /// The rules in force, defaults filled in.
    rules: RuleOptions,
    /// Where there is no solution: each single change of option that gives one.
    suggestions: Vec<RuleOptions>,
}

/// How often a technique is used.
#[derive(Serialize, ToSchema)]
#[schema(as = EquationTechniqueCount)]
struct TechniqueCount {
    technique: Technique,
    count: u32,
}

fn grade(
    source: &Source,
    (rules, listing, time): &Options,
    context: Context,
) -> Result<GradeReply> {
    let (rules, budget) = (SearchRules::new(rules, time)?, context.budget);
    let mut puzzle = rules.puzzle(read_grid(&rules.reader, source, budget)?, budget)?;
    let mut steps = List::default();
    let (verdict, grade) = rules.search(&mut puzzle, budget, |puzzle| {
        puzzle.grade(budget, |step, known| {
            if listing.is_asked() && !steps.is_truncated {
                let names =
                    Names { board: puzzle.board(), evaluation: puzzle.rules().evaluation, known };
                steps.push(ExplainedStep::new(step, &names), context.reply_limit);
            }
        })
    });
    let techniques = grade.iter().flat_map(Grade::techniques);
    Ok(GradeReply {
        verdict,
        difficulty: grade.as_ref().map(Grade::difficulty),
        complete: grade.as_ref().map_or(verdict != Verdict::Unknown, |grade| grade.is_complete),
        techniques: techniques
            .map(|(technique, count)| TechniqueCount { technique, count })
            .collect(),
        truncated: steps.is_truncated,
        steps: listing.is_asked().then_some(steps.entries),
        rules: rules.in_force_on(&puzzle),
        suggestions: rules.suggestions(&puzzle, verdict, budget),
    })
}

//! `/magic-squares/validate`.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::shared::{DEFAULT_LIMIT, DefinitionOptions, Echo, GRID_MEMORY_PER_BYTE};
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::{Error, Result};
use crate::api::grid_job::read_grid;
use crate::api::options::{EchoOption, OptionGroup, lenient, limit};
use crate::api::reply_limit::{List, Listed, violation_bytes};
use crate::core::base::number::{Exact, IntegerSchema};
use crate::core::base::progress::Progress;
use crate::core::magic::{Property, Puzzle, Violation};
use crate::read::Source;
use crate::read::magic::IntegerGridReader;

type Options = (DefinitionOptions, ListOptions, EchoOption);

pub static VALIDATE: Endpoint<Options, Judgement> = Endpoint {
    about: About {
        path: "/magic-squares/validate",
        summary: "Judge and classify one square",
        description: "Names the lines that miss the sum and the numbers that do not belong, and lists \
                      the square's properties, such as `pandiagonal`.",
        example: r#"{"grid": [[16, 3, 2, 13], [5, 10, 11, 8], [9, 6, 7, 12], [4, 15, 14, 1]]}"#,
        effort: Effort::Judging,
        // The grid, and then a sorted copy of it and the places of the numbers at fault.
        memory: |body| (1 << 20) + 2 * GRID_MEMORY_PER_BYTE * body,
    },
    run: Run::OnGrid(validate),
};

#[derive(Deserialize, ToSchema)]
pub struct ListOptions {
    /// The most violations listed. Default: 100.
    #[serde(default, deserialize_with = "lenient")]
    #[schema(minimum = 0, maximum = 10000)]
    limit: Option<i64>,
}

impl OptionGroup for ListOptions {}

/// The verdict on one square.
#[derive(Serialize, ToSchema)]
#[schema(as = MagicJudgement)]
pub struct Judgement {
    #[serde(flatten)]
    progress: Progress,
    order: usize,
    /// The sum that most lines reach. A tie goes to the one that most rows and columns reach, then
    /// to that of a normal square if one is asked for, and then to the least.
    #[schema(value_type = IntegerSchema)]
    sum: Exact,
    violations: Vec<Violation>,
    /// What the square is, whatever the options.
    properties: Vec<Property>,
    /// Whether `violations` was cut short, by `limit` or by the limit on a reply's size.
    truncated: bool,
    /// Only where the option `echo` asks for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    echo: Option<Echo>,
}

impl Listed for Violation {
    fn json_bytes(&self) -> usize {
        violation_bytes(&self.cells, &self.sum)
    }
}

fn validate(source: &Source, (magic, own, echo): &Options, context: Context) -> Result<Judgement> {
    let limit = limit(own.limit, DEFAULT_LIMIT)?;
    let grid = read_grid(&IntegerGridReader, source, context.budget)?;
    let (rows, cols, echo) = (grid.rows(), grid.cols(), Echo::if_asked(echo, &grid));
    let mut violations = List::default();
    let mut keep = |violation| violations.push(violation, context.reply_limit);
    let judged = Puzzle::new(grid, magic.definition()).judge(limit, context.budget, &mut keep);
    let Some(judged) = judged.continue_value().ok_or_else(Error::interrupted)? else {
        return Err(Error::grid(format_args!(
            "{}: the grid is {rows}×{cols}, not a square; \
             /magic-squares/count finds squares inside a grid",
            source.place
        )));
    };
    Ok(Judgement {
        progress: judged.progress,
        order: cols,
        sum: judged.sum.into(),
        violations: violations.entries,
        properties: judged.properties,
        truncated: judged.has_more,
        echo: echo?,
    })
}

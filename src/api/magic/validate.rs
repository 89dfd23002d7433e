//! `/magic-squares/validate`, and its batch.

use serde::Serialize;
use utoipa::ToSchema;

use super::rules::tiles_beside;
use super::shared::{
    CellSchema, DEFAULT_LIMIT, DefinitionOptions, Echo, GRID_MEMORY_PER_BYTE, Suggestion, one_sum,
};
use crate::api::batch::{self, BatchJob, BatchReply, BatchResult};
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::{Error, Result};
use crate::api::grid_job::{EchoJob, GridJob, SkippedLine, WithEcho};
use crate::api::options::{GridOption, GridSchema, limit, option_groups, options};
use crate::api::reply_limit::{List, Listed, ReplyLimit, violation_bytes};
use crate::core::base::budget::Budget;
use crate::core::base::number::{Exact, NumberSchema};
use crate::core::base::progress::Progress;
use crate::core::magic::{Judge, Numbers, Property, Sheet, Violation};
use crate::read::GridReader;
use crate::read::magic::{Square, SquareReader};

option_groups! {
    Options { definition: DefinitionOptions, judging: JudgeOptions }
}

pub const VALIDATE: Endpoint<WithEcho<Options>, Judgement> = Endpoint {
    about: About {
        path: "/magic-squares/validate",
        summary: "Judge and classify one square",
        description: "Names the full lines that miss the sum and the numbers that do not belong, and \
                      lists a full square's properties, such as `pandiagonal`. A square may have \
                      blanks, decimals and fractions.",
        example: r#"{"grid": [[16, 3, 2, 13], [5, 10, 11, 8], [9, 6, 7, 12], [4, 15, 14, 1]]}"#,
        effort: Effort::Judging,
        memory,
    },
    run: Run::OnGrid(Judging::run_with_echo),
};

pub const VALIDATE_BATCH: Endpoint<Options, BatchReply<Judgement>> = Endpoint {
    about: About {
        path: "/magic-squares/validate/batch",
        summary: "Judge many squares",
        description: "Takes up to 100,000 squares, as a list or as a text file. In a text, empty lines, \
                      titles or lines that state the order separate them.",
        example: r#"{"grids": ["4 9 2\n3 5 7\n8 1 6", "4 9 2\n? 5 ?\n8 ? ?"]}"#,
        effort: Effort::Judging,
        memory: |body| batch::memory(body).max(memory(body)),
    },
    run: Run::OnGrids(batch::run::<Judging>),
};

/// The grid, and then a sorted copy of it and the places of the numbers at fault.
fn memory(body: usize) -> usize {
    (1 << 20) + 2 * GRID_MEMORY_PER_BYTE * body
}

#[derive(ToSchema)]
pub struct JudgeOptions {
    /// What every line must add up to. Default: see the reply's `sum`.
    #[schema(value_type = Option<NumberSchema>)]
    sum: Option<Exact>,
    /// The puzzle that the player started from, in any grid form.
    #[schema(value_type = Option<GridSchema>)]
    givens: Option<GridOption>,
    /// The numbers that may go in the blanks of `givens`. Takes the place of `numbers`.
    #[schema(value_type = Option<Vec<NumberSchema>>, max_items = 4096)]
    tiles: Option<Vec<Exact>>,
    /// The most violations listed. Default: 100.
    #[schema(minimum = 0, maximum = 10000)]
    limit: Option<i64>,
}

options!(JudgeOptions: sum, givens, tiles, limit);

/// The verdict on one square.
#[derive(Serialize, ToSchema)]
#[schema(as = MagicJudgement)]
pub struct Judgement {
    #[serde(flatten)]
    progress: Progress,
    order: usize,
    /// The option `sum`, or else the one that `givens` and `tiles` force. Failing those, a normal square
    /// with blanks is held to n(n²+1)/2, and any other to the sum that most full lines reach, or `null`
    /// if none is full.
    #[schema(value_type = CellSchema)]
    sum: Option<Exact>,
    violations: Vec<Violation>,
    /// What a full square is, whatever the options.
    properties: Vec<Property>,
    /// Where no `numbers` was sent and the givens fit no normal square: the `numbers` to judge it by.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    suggestions: Vec<Suggestion>,
    /// Whether `violations` was cut short, by `limit` or by the limit on a reply's size.
    truncated: bool,
    /// Only where the option `echo` asks for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    echo: Option<Echo>,
}

impl Listed for Violation {
    fn json_bytes(&self) -> usize {
        violation_bytes(&self.cells, self.sum.iter().chain(&self.value))
    }
}

struct Judging {
    reader: SquareReader,
    judge: Judge,
    /// That of the option, or of the text of the givens.
    stated_sum: Option<Exact>,
    lacks_givens: bool,
    /// Whether the givens fit no normal square, which only the default asks for.
    needs_numbers: bool,
    limit: usize,
}

impl GridJob for Judging {
    type Options = Options;
    type Reader = SquareReader;
    type Reply = Judgement;

    fn new(Options { definition: magic, judging: own }: &Options, budget: &Budget) -> Result<Self> {
        // The reply tells whether a square has these properties, so a title may claim them.
        let in_force =
            [magic.rule_names(), vec!["associative", "most-perfect", "bimagic"]].concat();
        let reader = SquareReader::for_judging(in_force).with_tiles(own.tiles.as_deref());
        let givens =
            own.givens.as_ref().map(|it| reader.read(&it.source("givens"), budget)).transpose();
        let (givens, sum) = givens
            .map_err(|fault| Error::from(fault).in_option("givens"))?
            .map(|it| (it.sheet, it.sum))
            .unzip();
        let stated_sum = one_sum(own.sum.clone(), sum.flatten())?;
        let mut definition = magic.definition();
        match (&own.tiles, magic.numbers) {
            (None, _) => {}
            (_, Some(_)) => return Err(tiles_beside("numbers")),
            _ => definition.numbers = Numbers::Any,
        }
        // In a batch, each entry may bring its own givens.
        let lacks_givens = own.tiles.is_some() && givens.is_none();
        let tiles = own.tiles.as_deref().filter(|_| !lacks_givens);
        let is_abnormal = |givens: &Sheet| {
            let normal = 1..=givens.order().pow(2) as i64;
            givens
                .cells()
                .flatten()
                .any(|it| it.to_integer().is_none_or(|it| !normal.contains(&it)))
        };
        let needs_numbers =
            magic.numbers.is_none() && tiles.is_none() && givens.as_ref().is_some_and(is_abnormal);
        let judge = Judge::new(definition, stated_sum.clone(), givens, tiles, budget);
        let limit = limit(own.limit, DEFAULT_LIMIT)?;
        Ok(Self { reader, judge, stated_sum, lacks_givens, needs_numbers, limit })
    }

    fn reader(&self) -> &SquareReader {
        &self.reader
    }

    fn answer(&self, Square { sheet, sum, .. }: Square, context: Context) -> Result<Judgement> {
        if self.lacks_givens {
            return Err(Error::conflict(
                "tiles",
                "tiles needs givens, to tell which cells were blank",
            ));
        }
        let sum = one_sum(self.stated_sum.clone(), sum)?;
        let order = sheet.order();
        if let Some(other) = self.judge.order().filter(|&it| it != order) {
            return Err(Error::conflict(
                "givens",
                format_args!("givens is {other}×{other}, but the grid is {order}×{order}"),
            ));
        }
        let mut violations = List::default();
        let mut keep = |violation| violations.push(violation, context.reply_limit);
        let judged = self.judge.judge(&sheet, sum, self.limit, context.budget, &mut keep);
        let judged = judged.continue_value().ok_or_else(Error::interrupted)?;
        Ok(Judgement {
            progress: judged.progress,
            order,
            sum: judged.sum,
            violations: violations.entries,
            properties: judged.properties,
            suggestions: Vec::from_iter(
                self.needs_numbers
                    .then_some(Suggestion { numbers: Some(Numbers::Distinct), order: None }),
            ),
            truncated: judged.has_more,
            echo: None,
        })
    }
}

impl EchoJob for Judging {
    fn answer_with_echo(
        &self,
        square: Square,
        skipped: Vec<SkippedLine>,
        context: Context,
    ) -> Result<Judgement> {
        let echo =
            Echo::new(square.sheet.order(), square.sheet.order(), square.sheet.cells(), skipped)?;
        Ok(Judgement { echo: Some(echo), ..self.answer(square, context)? })
    }
}

impl BatchJob for Judging {}

impl BatchResult for Judgement {
    fn batch_name() -> String {
        "JudgedSquares".to_owned()
    }

    const KINDS: &'static [&'static str] = &["solved", "incomplete", "broken"];

    fn kind(&self) -> usize {
        self.progress.status as usize
    }

    /// A list that only its own `limit` has cut leaves room for the next.
    fn fit(&mut self, limit: &ReplyLimit) -> bool {
        let is_cut = limit.trim(&mut self.violations);
        self.truncated |= is_cut;
        is_cut
    }
}

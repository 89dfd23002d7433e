//! `/magic-squares/count`, and its batch.

use std::ops::RangeInclusive;

use serde::Serialize;
use utoipa::ToSchema;

use super::shared::{DEFAULT_LIMIT, DefinitionOptions, Echo, GRID_MEMORY_PER_BYTE, Suggestion};
use crate::api::batch::{self, BatchJob, BatchReply, BatchResult};
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::{Error, Result, within};
use crate::api::grid_job::{EchoJob, GridJob, SkippedLine, WithEcho};
use crate::api::options::{TimeBudget, limit, option_groups, options};
use crate::api::reply_limit::{Listed, ReplyLimit};
use crate::core::base::budget::Budget;
use crate::core::magic::{Definition, Grid, Located, OrderCount, Puzzle};
use crate::read::magic::IntegerGridReader;

const DEFAULT_ORDER: u64 = 3;

/// A larger grid is not searched again for a suggestion.
const MAX_CELLS_FOR_SUGGESTION: usize = 1 << 16;

option_groups! {
    Options { definition: DefinitionOptions, count: CountOptions, time: TimeBudget }
}

pub const COUNT: Endpoint<WithEcho<Options>, Count> = Endpoint {
    about: About {
        path: "/magic-squares/count",
        summary: "Count and locate the magic squares inside a grid",
        description: "Counts every contiguous square, overlapping ones too, in a rectangle of integers \
                      within ±10^15. By default it seeks squares of order 3 that hold 1 to 9.",
        example: r#"{"grid": [[4, 3, 8, 4], [9, 5, 1, 9], [2, 7, 6, 2]]}"#,
        effort: Effort::Searching,
        memory,
    },
    run: Run::OnGrid(Counter::run_with_echo),
};

pub const COUNT_BATCH: Endpoint<Options, BatchReply<Count>> = Endpoint {
    about: About {
        path: "/magic-squares/count/batch",
        summary: "Count the magic squares inside many grids",
        description: "Takes up to 100,000 grids, as a list or as a text file, under one time budget. In \
                      a text, empty lines, titles or lines that state the size separate them.",
        example: r#"{"grids": ["4 3 8 4\n9 5 1 9\n2 7 6 2", "5 5 5\n5 5 5\n5 5 5"]}"#,
        effort: Effort::Searching,
        memory: |body| batch::memory(body).max(memory(body)),
    },
    run: Run::OnGrids(batch::run::<Counter>),
};

fn memory(body: usize) -> usize {
    (1 << 20) + GRID_MEMORY_PER_BYTE * body
}

#[derive(ToSchema)]
pub struct CountOptions {
    /// The side of the squares sought. Default: 3.
    #[schema(minimum = 1)]
    order: Option<i64>,
    /// The least side of a range, in place of `order`. Default: 3.
    #[schema(minimum = 1)]
    min_order: Option<i64>,
    /// The greatest side of a range, in place of `order`. Default: the largest that fits.
    #[schema(minimum = 1)]
    max_order: Option<i64>,
    /// The most squares listed. The count goes on past it. Default: 100.
    #[schema(minimum = 0, maximum = 10000)]
    limit: Option<i64>,
}

options!(CountOptions: order, min_order, max_order, limit);

impl CountOptions {
    fn orders(&self) -> Result<RangeInclusive<usize>> {
        let order = |name, value| within::<u64>(name, value, 1..=1 << 53);
        // No grid is near as large as the greatest `usize`, even where that has 32 bits.
        let side = |order: u64| usize::try_from(order).unwrap_or(usize::MAX);
        let ends = (order("min_order", self.min_order)?, order("max_order", self.max_order)?);
        match (order("order", self.order)?, ends) {
            (order, (None, None)) => {
                let order = side(order.unwrap_or(DEFAULT_ORDER));
                Ok(order..=order)
            }
            (Some(_), _) => {
                Err(Error::conflict("order", "give either order, or min_order and max_order"))
            }
            (None, (min, max)) => match (min.unwrap_or(DEFAULT_ORDER), max.unwrap_or(u64::MAX)) {
                (min, max) if min <= max => Ok(side(min)..=side(max)),
                (min, max) => Err(Error::conflict(
                    "min_order",
                    format_args!("min_order is {min}, which is above the max_order of {max}"),
                )),
            },
        }
    }
}

/// The magic squares inside a grid.
#[derive(Default, Serialize, ToSchema)]
#[schema(as = MagicCount)]
pub struct Count {
    /// Every contiguous square, overlapping ones too. A lower bound unless `complete`.
    count: u64,
    /// False only when time ran out.
    complete: bool,
    /// 0 if time ran out before the grid was read, as `cols` is.
    rows: usize,
    cols: usize,
    /// The greatest order that has a square.
    #[schema(required)]
    largest: Option<usize>,
    /// The orders that have a square.
    by_order: Vec<OrderCount>,
    /// The first `limit` squares: by order, then in reading order.
    squares: Vec<Located>,
    /// Where the count is 0 and no `numbers` was sent: the mildest `numbers` that finds a square. It is
    /// sought in grids of up to 65,536 cells. So is the `order` of a grid that is one magic square, where no
    /// order was sent.
    suggestions: Vec<Suggestion>,
    /// Whether there are more squares than are listed.
    truncated: bool,
    /// Only where the option `echo` asks for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    echo: Option<Echo>,
}

struct Counter {
    reader: IntegerGridReader,
    definition: Definition,
    are_numbers_stated: bool,
    is_order_stated: bool,
    orders: RangeInclusive<usize>,
    limit: usize,
}

impl GridJob for Counter {
    type Options = Options;
    type Reader = IntegerGridReader;
    type Reply = Count;

    fn new(Options { definition: magic, count: own, .. }: &Options, _: &Budget) -> Result<Self> {
        let (orders, limit) = (own.orders()?, limit(own.limit, DEFAULT_LIMIT)?);
        let are_numbers_stated = magic.numbers.is_some();
        let reader = IntegerGridReader::new(magic.rule_names());
        let is_order_stated = own.order.or(own.min_order).or(own.max_order).is_some();
        Ok(Self {
            reader,
            definition: magic.definition(),
            are_numbers_stated,
            is_order_stated,
            orders,
            limit,
        })
    }

    fn reader(&self) -> &IntegerGridReader {
        &self.reader
    }

    fn answer(&self, grid: Grid, context: Context) -> Result<Count> {
        let (rows, cols) = (grid.rows(), grid.cols());
        let puzzle = Puzzle::new(grid, self.definition);
        let mut found = puzzle.count(self.orders.clone(), self.limit, context.budget);
        context.reply_limit.trim(&mut found.squares);
        let is_worth_a_suggestion =
            found.total() == 0 && found.is_complete && rows * cols <= MAX_CELLS_FOR_SUGGESTION;
        let mut suggestions = Vec::new();
        if is_worth_a_suggestion && !self.are_numbers_stated {
            let numbers = puzzle.numbers_that_find(self.orders.clone(), context.budget);
            suggestions.extend(numbers.map(|_| Suggestion { numbers, order: None }));
        }
        let may_be_one = !self.is_order_stated && rows == cols && rows > *self.orders.end();
        if is_worth_a_suggestion
            && may_be_one
            && puzzle.count(rows..=rows, 0, context.budget).total() > 0
        {
            suggestions.push(Suggestion { numbers: None, order: Some(rows) });
        }
        Ok(Count {
            count: found.total(),
            complete: found.is_complete,
            rows,
            cols,
            largest: found.by_order.last().map(|order| order.order),
            truncated: found.total() > found.squares.len() as u64,
            by_order: found.by_order,
            squares: found.squares,
            suggestions,
            echo: None,
        })
    }

    fn unreached(&self) -> Option<Count> {
        Some(Count::default())
    }
}

impl EchoJob for Counter {
    fn answer_with_echo(
        &self,
        grid: Grid,
        skipped: Vec<SkippedLine>,
        context: Context,
    ) -> Result<Count> {
        let echo =
            Echo::new(grid.rows(), grid.cols(), grid.numbers().map(|it| Some(it.into())), skipped)?;
        Ok(Count { echo: Some(echo), ..self.answer(grid, context)? })
    }
}

impl Listed for Located {
    fn json_bytes(&self) -> usize {
        r#"{"row":100,"col":100,"order":10,"sum":1000},"#.len()
    }
}

impl BatchJob for Counter {}

impl BatchResult for Count {
    fn batch_name() -> String {
        "CountedGrids".to_owned()
    }

    const KINDS: &'static [&'static str] = &["some", "none", "unknown"];

    fn kind(&self) -> usize {
        match (self.count, self.complete) {
            (1.., _) => 0,
            (0, true) => 1,
            (0, false) => 2,
        }
    }

    fn fit(&mut self, limit: &ReplyLimit) -> bool {
        let is_cut = limit.trim(&mut self.squares);
        self.truncated |= is_cut;
        is_cut
    }
}

//! `/magic-squares/count`, and its batch.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::shared::{DEFAULT_LIMIT, DefinitionOptions, Echo, GRID_MEMORY_PER_BYTE};
use crate::api::batch::{self, BatchJob, BatchReply, BatchResult};
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::{Error, Result, within};
use crate::api::grid_job::{GridJob, read_grid};
use crate::api::options::{EchoOption, OptionGroup, TimeBudget, lenient, limit};
use crate::api::reply_limit::{Listed, ReplyLimit};
use crate::core::base::budget::Budget;
use crate::core::magic::{Definition, Grid, Located, Numbers, OrderCount, Puzzle};
use crate::read::magic::IntegerGridReader;

const DEFAULT_ORDER: usize = 3;

/// A larger grid is not searched again for a suggestion.
const MAX_CELLS_FOR_SUGGESTION: usize = 1 << 16;

type Options = (DefinitionOptions, CountOptions, TimeBudget);

pub static COUNT: Endpoint<(Options, EchoOption), Count> = Endpoint {
    about: About {
        path: "/magic-squares/count",
        summary: "Count and locate the magic squares inside a grid",
        description: "Counts every contiguous square, overlapping ones too, in a rectangle of integers \
                      within ±10^15. By default it seeks squares of order 3 that hold 1 to 9.",
        example: r#"{"grid": [[4, 3, 8, 4], [9, 5, 1, 9], [2, 7, 6, 2]]}"#,
        effort: Effort::Searching,
        memory,
    },
    run: Run::OnGrid(|source, (options, echo), context| {
        let counter = Counter::new(options, context.budget)?;
        counter.or_unreached(context.budget, || {
            let grid = read_grid(counter.reader(), source, context.budget)?;
            let cells = grid.numbers().map(|number| Some(number.into()));
            let echo = Echo::if_asked(echo, grid.rows(), grid.cols(), cells)?;
            Ok(Count { echo, ..counter.answer(grid, context)? })
        })
    }),
};

pub static COUNT_BATCH: Endpoint<Options, BatchReply<Count>> = Endpoint {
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

#[derive(Deserialize, ToSchema)]
pub struct CountOptions {
    /// The side of the squares sought. Default: 3.
    #[serde(default, deserialize_with = "lenient")]
    #[schema(minimum = 1)]
    order: Option<i64>,
    /// The least side of a range, in place of `order`. Default: 3.
    #[serde(default, deserialize_with = "lenient")]
    #[schema(minimum = 1)]
    min_order: Option<i64>,
    /// The greatest side of a range, in place of `order`. Default: the largest that fits.
    #[serde(default, deserialize_with = "lenient")]
    #[schema(minimum = 1)]
    max_order: Option<i64>,
    /// The most squares listed. The count goes on past it. Default: 100.
    #[serde(default, deserialize_with = "lenient")]
    #[schema(minimum = 0, maximum = 10000)]
    limit: Option<i64>,
}

impl OptionGroup for CountOptions {}

impl CountOptions {
    fn orders(&self) -> Result<RangeInclusive<usize>> {
        let order = |name, value| within::<usize>(name, value, 1..=1 << 53);
        let ends = (order("min_order", self.min_order)?, order("max_order", self.max_order)?);
        match (order("order", self.order)?, ends) {
            (order, (None, None)) => {
                Ok(order.unwrap_or(DEFAULT_ORDER)..=order.unwrap_or(DEFAULT_ORDER))
            }
            (Some(_), _) => Err(Error::option("give either order, or min_order and max_order")),
            (None, (min, max)) => match (min.unwrap_or(DEFAULT_ORDER), max.unwrap_or(usize::MAX)) {
                (min, max) if min <= max => Ok(min..=max),
                (min, max) => Err(Error::option(format_args!(
                    "min_order is {min}, which is above the max_order of {max}"
                ))),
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
    /// sought in grids of up to 65,536 cells.
    suggestions: Vec<Suggestion>,
    /// Whether there are more squares than are listed.
    truncated: bool,
    /// Only where the option `echo` asks for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    echo: Option<Echo>,
}

/// A change of option that finds a square.
#[derive(Serialize, ToSchema)]
#[schema(as = MagicCountSuggestion)]
struct Suggestion {
    numbers: Numbers,
}

struct Counter {
    definition: Definition,
    are_numbers_stated: bool,
    orders: RangeInclusive<usize>,
    limit: usize,
}

impl GridJob for Counter {
    type Options = Options;
    type Reader = IntegerGridReader;
    type Reply = Count;

    fn new((magic, own, _): &Options, _: &Budget) -> Result<Self> {
        let (orders, limit) = (own.orders()?, limit(own.limit, DEFAULT_LIMIT)?);
        let are_numbers_stated = magic.numbers.is_some();
        Ok(Self { definition: magic.definition(), are_numbers_stated, orders, limit })
    }

    fn reader(&self) -> &IntegerGridReader {
        &IntegerGridReader
    }

    fn answer(&self, grid: Grid, context: Context) -> Result<Count> {
        let (rows, cols) = (grid.rows(), grid.cols());
        let puzzle = Puzzle::new(grid, self.definition);
        let mut found = puzzle.count(self.orders.clone(), self.limit, context.budget);
        context.reply_limit.trim(&mut found.squares);
        let is_worth_a_suggestion = !self.are_numbers_stated
            && found.total() == 0
            && found.is_complete
            && rows * cols <= MAX_CELLS_FOR_SUGGESTION;
        let other = is_worth_a_suggestion
            .then(|| puzzle.numbers_that_find(self.orders.clone(), context.budget));
        Ok(Count {
            count: found.total(),
            complete: found.is_complete,
            rows,
            cols,
            largest: found.by_order.last().map(|order| order.order),
            truncated: found.total() > found.squares.len() as u64,
            by_order: found.by_order,
            squares: found.squares,
            suggestions: Vec::from_iter(other.flatten().map(|numbers| Suggestion { numbers })),
            echo: None,
        })
    }

    fn unreached(&self) -> Option<Count> {
        Some(Count::default())
    }
}

impl Listed for Located {
    fn json_bytes(&self) -> usize {
        r#"{"row":100,"col":100,"order":10,"sum":1000},"#.len()
    }
}

impl BatchJob for Counter {}

impl BatchResult for Count {
    const NAME: &'static str = "CountedGrids";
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

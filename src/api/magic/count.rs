//! `/magic-squares/count`.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::shared::{DEFAULT_LIMIT, DefinitionOptions, Echo, GRID_MEMORY_PER_BYTE};
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::{Error, Result, within};
use crate::api::grid_job::read_grid;
use crate::api::options::{EchoOption, OptionGroup, TimeBudget, lenient, limit};
use crate::core::magic::{Located, OrderCount, Puzzle};
use crate::read::Source;
use crate::read::magic::IntegerGridReader;

const DEFAULT_ORDER: usize = 3;

type Options = (DefinitionOptions, CountOptions, (TimeBudget, EchoOption));

pub static COUNT: Endpoint<Options, Count> = Endpoint {
    about: About {
        path: "/magic-squares/count",
        summary: "Count and locate the magic squares inside a grid",
        description: "Counts every contiguous square, overlapping ones too, in a rectangle of integers \
                      within ±10^15. By default it seeks squares of order 3 that hold 1 to 9.",
        example: r#"{"grid": [[4, 3, 8, 4], [9, 5, 1, 9], [2, 7, 6, 2]]}"#,
        effort: Effort::Searching,
        memory: |body| (1 << 20) + GRID_MEMORY_PER_BYTE * body,
    },
    run: Run::OnGrid(count),
};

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
#[derive(Serialize, ToSchema)]
#[schema(as = MagicCount)]
pub struct Count {
    /// Every contiguous square, overlapping ones too. A lower bound unless `complete`.
    count: u64,
    /// False only when time ran out.
    complete: bool,
    rows: usize,
    cols: usize,
    /// The greatest order that has a square.
    #[schema(required)]
    largest: Option<usize>,
    /// The orders that have a square.
    by_order: Vec<OrderCount>,
    /// The first `limit` squares: by order, then in reading order.
    squares: Vec<Located>,
    /// Whether there are more squares than are listed.
    truncated: bool,
    /// Only where the option `echo` asks for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    echo: Option<Echo>,
}

fn count(source: &Source, (magic, own, (_, echo)): &Options, context: Context) -> Result<Count> {
    let (orders, limit) = (own.orders()?, limit(own.limit, DEFAULT_LIMIT)?);
    let grid = read_grid(&IntegerGridReader, source, context.budget)?;
    let (rows, cols, echo) = (grid.rows(), grid.cols(), Echo::if_asked(echo, &grid)?);
    let found = Puzzle::new(grid, magic.definition()).count(orders, limit, context.budget);
    Ok(Count {
        count: found.total(),
        complete: found.is_complete,
        rows,
        cols,
        largest: found.by_order.last().map(|order| order.order),
        truncated: found.total() > found.squares.len() as u64,
        by_order: found.by_order,
        squares: found.squares,
        echo,
    })
}

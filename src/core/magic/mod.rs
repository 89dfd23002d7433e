//! Magic squares: counting those inside a grid, and judging one.

mod count;
mod echo;
mod grid;
mod judge;
mod options;
mod properties;
mod read;
mod square;

pub use count::Count;
pub use judge::Judgement;
pub use options::{CountOptions, ValidateOptions};

use super::budget::Budget;
use super::error::Result;
use super::request::Source;
use super::search;
use echo::Echo;
use grid::with_cells;
use options::{DEFAULT_LIMIT, Definition};
use square::Square;

pub fn count(source: &Source, options: &CountOptions, budget: &Budget) -> Result<Count> {
    let definition = Definition::new(options.numbers, options.diagonals);
    let (orders, limit) = (options.orders()?, search::limit(options.limit, DEFAULT_LIMIT)?);
    let grid = read::grid(source)?;
    let echo = Echo::if_asked(options.echo, &grid)?;
    let mut count = with_cells!(&grid.cells, cells => {
        count::count(cells, grid.cols, orders, definition, limit, budget)
    });
    count.echo = echo;
    Ok(count)
}

pub fn validate(source: &Source, options: &ValidateOptions, budget: &Budget) -> Result<Judgement> {
    let definition = Definition::new(options.numbers, options.diagonals);
    let limit = search::limit(options.limit, DEFAULT_LIMIT)?;
    let grid = read::grid(source)?;
    let (rows, cols) = (grid.cells.len() / grid.cols, grid.cols);
    if rows != cols {
        return Err(source.place.error(format_args!(
            "the grid is {rows}×{cols}, not a square; /magic-squares/count finds squares inside a grid"
        )));
    }
    let echo = Echo::if_asked(options.echo, &grid)?;
    let mut judgement = with_cells!(&grid.cells, cells => {
        judge::judge(Square::new(cells, cols, cols), definition, limit, &budget.room)
    });
    judgement.echo = echo;
    Ok(judgement)
}

//! What a route does with one grid. A batch route does the same with many.

use super::context::Context;
use super::error::{Error, Result};
use super::options::Options;
use super::wording::with_line_break_advice;
use crate::core::base::budget::Budget;
use crate::read::json::Json;
use crate::read::{GridReader, Source};

/// A route's options, checked once, and ready to answer any number of grids.
pub trait GridJob: Sized {
    type Options: Options;
    type Reader: GridReader;
    type Reply;

    fn new(options: &Self::Options, budget: &Budget) -> Result<Self>;

    fn reader(&self) -> &Self::Reader;

    fn answer(
        &self,
        grid: <Self::Reader as GridReader>::Grid,
        context: Context,
    ) -> Result<Self::Reply>;

    /// The reply for a grid that time ran out on before it was read. Only a search has a deadline.
    fn unreached(&self) -> Option<Self::Reply> {
        None
    }

    /// What `read_and_answer` gives, unless the deadline keeps it from the grid.
    fn or_unreached(
        &self,
        budget: &Budget,
        read_and_answer: impl FnOnce() -> Result<Self::Reply>,
    ) -> Result<Self::Reply> {
        let reply = if budget.is_overdue() { Err(Error::interrupted()) } else { read_and_answer() };
        reply.or_else(|error| budget.is_overdue().then(|| self.unreached()).flatten().ok_or(error))
    }

    /// The whole of a route that takes one grid.
    fn run(source: &Source, options: &Self::Options, context: Context) -> Result<Self::Reply> {
        let job = Self::new(options, context.budget)?;
        job.or_unreached(context.budget, || {
            job.answer(read_grid(job.reader(), source, context.budget)?, context)
        })
    }
}

pub fn read_grid<R: GridReader>(reader: &R, source: &Source, budget: &Budget) -> Result<R::Grid> {
    if let Some(blank) = (source.value == Json::Null).then(|| reader.blank_grid()).flatten() {
        return Ok(blank);
    }
    reader.read(source, budget).map_err(|fault| with_line_break_advice(fault, source))
}

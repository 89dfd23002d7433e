//! What a route does with one grid. A batch route does the same with many.

use super::context::Context;
use super::error::Result;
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

    /// The whole of a route that takes one grid.
    fn run(source: &Source, options: &Self::Options, context: Context) -> Result<Self::Reply> {
        let job = Self::new(options, context.budget)?;
        job.answer(read_grid(job.reader(), source, context.budget)?, context)
    }
}

pub fn read_grid<R: GridReader>(reader: &R, source: &Source, budget: &Budget) -> Result<R::Grid> {
    if let Some(blank) = (source.value == Json::Null).then(|| reader.blank_grid()).flatten() {
        return Ok(blank);
    }
    reader.read(source, budget).map_err(|fault| with_line_break_advice(fault, source))
}

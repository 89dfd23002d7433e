//! What a route does with one grid. A batch route does the same with many.

use std::cell::RefCell;

use serde::Serialize;
use utoipa::ToSchema;

use super::context::Context;
use super::entry::Entry;
use super::error::{Error, Result};
use super::options::{Options, option_groups, options};
use super::wording::with_line_break_advice;
use crate::core::base::budget::Budget;
use crate::read::json::Json;
use crate::read::{Cause, GridReader, MAX_GRIDS, Reading, Record, Records, Skipped, Source};

pub type GridOf<J> = <<J as GridJob>::Reader as GridReader>::Grid;

/// A route's options, checked once, and ready to answer any number of grids.
pub trait GridJob: Sized {
    type Options: Options;
    type Reader: GridReader;
    type Reply;

    /// The most grids in a batch.
    const MOST_GRIDS: usize = MAX_GRIDS;

    fn new(options: &Self::Options, budget: &Budget) -> Result<Self>;

    fn reader(&self) -> &Self::Reader;

    fn answer(&self, grid: GridOf<Self>, context: Context) -> Result<Self::Reply>;

    /// The reply for a grid that time ran out on before it was read. Only a search has a deadline.
    fn unreached(&self) -> Option<Self::Reply> {
        None
    }

    /// What `read_and_answer` gives, unless the deadline keeps it from the grid.
    #[inline]
    fn or_unreached(
        &self,
        budget: &Budget,
        read_and_answer: impl FnOnce() -> Result<Self::Reply>,
    ) -> Result<Self::Reply> {
        let mut reply =
            if budget.is_overdue() { Err(Error::interrupted()) } else { read_and_answer() };
        if reply.is_err()
            && budget.is_overdue()
            && let Some(unreached) = self.unreached()
        {
            reply = Ok(unreached);
        }
        reply
    }

    /// The whole of a route that takes one grid.
    fn run(source: &Source, options: &Self::Options, context: Context) -> Result<Self::Reply> {
        answer_one(source, options, context, None, &|job: &Self, grid| job.answer(grid, context))
    }
}

/// Answers a grid with the job that it was read for.
pub type Answer<'f, J, T = <J as GridJob>::Reply> = &'f dyn Fn(&J, GridOf<J>) -> Result<T>;

fn answer_one<J: GridJob>(
    source: &Source,
    options: &J::Options,
    context: Context,
    skipped: Option<&RefCell<Skipped>>,
    answer: Answer<J>,
) -> Result<J::Reply> {
    let job = J::new(options, context.budget)?;
    job.or_unreached(context.budget, || {
        let reading = Reading::new(job.reader().vocabulary(), context.budget).listing_into(skipped);
        match Records::of(source, &reading)? {
            None => answer(&job, read_grid(job.reader(), source, &reading)?),
            Some(records) if records.count() == 1 => {
                answer_record(&job, &records.get(0)?, context, answer)
            }
            Some(records) => Err(records.place(1).fault(Cause::SecondGrid).into()),
        }
    })
}

/// A record with options of its own gets a job of its own.
pub fn answer_record<J: GridJob, T>(
    job: &J,
    record: &Record,
    context: Context,
    answer: Answer<J, T>,
) -> Result<T> {
    let names = J::Options::names();
    let entry = Entry::new(record, &names)?;
    let own =
        entry.options(context)?.map(|options| J::new(&options, context.budget)).transpose()?;
    let job = own.as_ref().unwrap_or(job);
    let reading = Reading::new(job.reader().vocabulary(), context.budget);
    entry.check_data(&names, &reading)?;
    answer(job, read_grid(job.reader(), &entry.grid, &reading)?)
}

fn read_grid<R: GridReader>(reader: &R, source: &Source, reading: &Reading) -> Result<R::Grid> {
    if let Some(blank) = (source.value == Json::Null).then(|| reader.blank_grid()).flatten() {
        return Ok(blank);
    }
    reader.read_with(source, reading).map_err(|fault| with_line_break_advice(fault, source))
}

#[derive(ToSchema)]
pub struct EchoOption {
    /// Whether the reply repeats the grid as it was read, for up to 65,536 cells. Default: false.
    echo: Option<bool>,
}

options!(EchoOption: echo);

option_groups! {
    /// The options of a single route that its batch lacks.
    WithEcho<O: Options> { own: O, echo: EchoOption }
}

/// A title or a comment that was skipped.
#[derive(Serialize, ToSchema)]
pub struct SkippedLine {
    /// Counted from 1.
    line: u32,
    /// Its first 200 characters.
    text: String,
}

/// A job whose reply can repeat the grid as it was read.
pub trait EchoJob: GridJob {
    fn answer_with_echo(
        &self,
        grid: GridOf<Self>,
        skipped: Vec<SkippedLine>,
        context: Context,
    ) -> Result<Self::Reply>;

    fn run_with_echo(
        source: &Source,
        options: &WithEcho<Self::Options>,
        context: Context,
    ) -> Result<Self::Reply> {
        if options.echo.echo != Some(true) {
            return Self::run(source, &options.own, context);
        }
        let skipped = RefCell::default();
        answer_one(source, &options.own, context, Some(&skipped), &|job: &Self, grid| {
            let lines = skipped.take().into_iter().map(|(line, text)| SkippedLine { line, text });
            job.answer_with_echo(grid, lines.collect(), context)
        })
    }
}

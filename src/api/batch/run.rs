//! Many grids under one budget, answered in order.

use super::reply::{BatchReply, BatchResult, Outcome};
use super::spread::spread;
use crate::api::context::Context;
use crate::api::error::{Error, ErrorKind, Result};
use crate::api::grid_job::{Answer, GridJob, answer_record};
use crate::api::reply_limit::ReplyLimit;
use crate::api::wording::with_line_break_advice;
use crate::read::json::{self, Json};
use crate::read::{
    Cause, Fault, GridReader, MAX_GRIDS, Place, Reading, Record, Records, Source, SplitText,
};

/// A batch whose first grids are all unreadable is given up after so many.
const MAX_UNREADABLE_AT_START: usize = 1000;

/// A job that a batch route can be made from.
pub trait BatchJob: GridJob<Reply: BatchResult + Send> + Sync {
    /// How many grids a thread takes at a time: few, if one may take long.
    fn grids_per_turn(&self) -> usize {
        32
    }
}

/// The lines and the results of a batch's grids, beside their lists.
pub fn memory(body: usize) -> usize {
    (1 << 20) + (8 * body).min(64 << 20)
}

/// The grids of a batch. Their cells are read later, each on the thread that needs them.
enum Entries<'a> {
    List(Vec<Source<'a>>),
    /// A text that has a grid on each line, and nothing else.
    Lines(Vec<&'a str>, Place),
    Text(SplitText<'a>),
    Records(Records<'a>),
}

impl<'a> Entries<'a> {
    fn of_list(list: &'a str, source: &Source) -> Result<Self, Fault> {
        let entry = |(index, value)| match index {
            MAX_GRIDS => Err(source.place.fault(Cause::TooManyGrids)),
            _ => Ok(Source { value, place: source.place.entry(index) }),
        };
        json::items(list).enumerate().map(entry).collect::<Result<_, _>>().map(Self::List)
    }

    fn count(&self) -> usize {
        match self {
            Self::List(sources) => sources.len(),
            Self::Lines(lines, _) => lines.len(),
            Self::Text(text) => text.count(),
            Self::Records(records) => records.count(),
        }
    }

    /// Where a grid starts in a text, counted from 1.
    fn source_line(&self, index: usize) -> Option<u32> {
        match self {
            Self::List(_) => None,
            Self::Lines(_, place) => place.line(index + 1).line_number(),
            Self::Text(text) => text.place(index).line_number(),
            Self::Records(records) => records.place(index).line_number(),
        }
    }

    fn answer<J: GridJob, T>(
        &self,
        index: usize,
        job: &J,
        whole: &Source,
        context: Context,
        answer: Answer<J, T>,
    ) -> Result<T> {
        let reading = &Reading::new(job.reader().vocabulary(), context.budget);
        let of_record = |record| answer_record(job, &record, context, answer);
        let grid = match self {
            Self::Records(records) => return of_record(records.get(index)?),
            Self::List(sources) => match sources[index] {
                Source { value: Json::Object(object), place } => {
                    return of_record(Record::of_object(object, place)?);
                }
                ref source => job.reader().read_with(source, reading),
            },
            Self::Lines(lines, _) => {
                let grid = job.reader().read_plain(&Json::Text(lines[index].into()));
                return answer(job, grid.expect("it was seen to be plain"));
            }
            Self::Text(text) => text.read(index, job.reader(), reading),
        };
        let advised = |fault| {
            if self.count() == 1 {
                with_line_break_advice(fault, whole)
            } else {
                Error::from(fault)
            }
        };
        answer(job, grid.map_err(advised)?)
    }
}

/// The result for each grid of a batch, in order.
pub fn answer_all<J: GridJob<Reply: Send> + Sync>(
    job: &J,
    per_turn: usize,
    source: &Source,
    context: Context,
) -> Result<Vec<Outcome<J::Reply>>> {
    let reading = &Reading::new(job.reader().vocabulary(), context.budget);
    let advised = |fault| with_line_break_advice(fault, source);
    let (unwrapped, bare);
    let entries = if let Some(lines) = job.reader().plain_lines(&source.value) {
        reading.spend(10 * lines.len(), size_of_val(&lines[..]), source.place)?;
        Entries::Lines(lines, source.place)
    } else if let Some(records) = Records::of(source, reading)? {
        Entries::Records(records)
    } else {
        unwrapped = job.reader().unwrap(source, reading).map_err(advised)?;
        bare = unwrapped.source();
        match bare.value {
            Json::List(list) => Entries::of_list(list, &bare)?,
            _ => Entries::Text(job.reader().split(&bare, reading).map_err(advised)?),
        }
    };
    reading.spend(0, 0, source.place)?;
    if entries.count() > J::MOST_GRIDS {
        let (count, most) = (entries.count(), J::MOST_GRIDS);
        let reason = format!("there are {count} grids, and this route has a limit of {most}");
        return Err(Error::grid("too-many-grids", reason).at(source.place));
    }
    // Until one grid has been read, the batch may be nothing but junk. Those that are seen here are read again.
    let is_readable = |index| entries.answer(index, job, source, context, &|_, _| Ok(())).is_ok();
    let is_junk =
        entries.count() > MAX_UNREADABLE_AT_START && !(0..MAX_UNREADABLE_AT_START).any(is_readable);
    let count = if is_junk && !context.budget.is_overdue() { 1 } else { entries.count() };
    let outcomes = spread(count, per_turn, context, |index, context| Outcome {
        result: job.or_unreached(context.budget, || {
            entries.answer(index, job, source, context, &|job, grid| job.answer(grid, context))
        }),
        source_line: entries.source_line(index),
    })?;
    if outcomes.iter().any(|outcome| outcome.result.is_ok()) {
        return Ok(outcomes);
    }
    Err(match outcomes.into_iter().find_map(|outcome| outcome.result.err()) {
        Some(first) if first.kind() == ErrorKind::Interrupted => first,
        Some(first) => first.after("no grid could be read"),
        None => Error::grid("no-grid", "the batch holds no grid").at(source.place),
    })
}

pub fn run<J: BatchJob>(
    source: &Source,
    options: &J::Options,
    context: Context,
) -> Result<BatchReply<J::Reply>> {
    let job = J::new(options, context.budget)?;
    let mut outcomes = answer_all(&job, job.grids_per_turn(), source, context)?;
    // Threads may together have listed a little too much. In order, the cut is the same every time.
    let limit = ReplyLimit::new(context.reply_limit.left(), None);
    for result in outcomes.iter_mut().flat_map(|outcome| &mut outcome.result) {
        if result.fit(&limit) {
            limit.close();
        }
    }
    Ok(BatchReply::new(outcomes))
}

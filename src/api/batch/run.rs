//! Many grids under one budget, answered in order.

use super::reply::{BatchReply, BatchResult, Outcome};
use super::spread::spread;
use crate::api::context::Context;
use crate::api::error::{Error, ErrorKind, Result};
use crate::api::grid_job::GridJob;
use crate::api::reply_limit::ReplyLimit;
use crate::api::wording::with_line_break_advice;
use crate::read::{BatchReader, Source, unwrap};

/// A job that a batch route can be made from.
pub trait BatchJob: GridJob<Reader: BatchReader, Reply: BatchResult + Send> + Sync {
    /// How many grids a thread takes at a time: few, if one may take long.
    fn grids_per_turn(&self) -> usize {
        32
    }
}

/// The lines and the results of a batch's grids, beside their lists.
pub fn memory(body: usize) -> usize {
    (1 << 20) + (8 * body).min(64 << 20)
}

pub fn run<J: BatchJob>(
    source: &Source,
    options: &J::Options,
    context: Context,
) -> Result<BatchReply<J::Reply>> {
    let job = J::new(options, context.budget)?;
    let advised = |fault| with_line_break_advice(fault, source);
    let unwrapped = unwrap(source, context.budget).map_err(advised)?;
    let bare = unwrapped.source();
    let entries = job.reader().entries(&bare, context.budget).map_err(advised)?;
    let mut outcomes = spread(entries.len(), job.grids_per_turn(), context, |index, context| {
        let result = job.or_unreached(context.budget, || {
            let grid = entries[index].read(job.reader(), context.budget);
            let is_alone = entries.len() == 1;
            job.answer(grid.map_err(|it| if is_alone { advised(it) } else { it.into() })?, context)
        });
        Outcome { result, source_line: entries[index].source_line() }
    })?;
    if outcomes.iter().all(|outcome| outcome.result.is_err()) {
        return Err(match outcomes.into_iter().find_map(|outcome| outcome.result.err()) {
            Some(first) if first.kind == ErrorKind::Interrupted => first,
            Some(first) => {
                Error { detail: format!("no grid could be read: {}", first.detail), ..first }
            }
            None => Error::grid(format_args!("{}: the batch holds no grid", source.place)),
        });
    }
    // Threads may together have listed a little too much. In order, the cut is the same every time.
    let limit = ReplyLimit::new(context.reply_limit.left(), None);
    for result in outcomes.iter_mut().flat_map(|outcome| &mut outcome.result) {
        if result.fit(&limit) {
            limit.close();
        }
    }
    Ok(BatchReply::new(outcomes))
}

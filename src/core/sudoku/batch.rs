//! Many grids under one budget: spread over the free cores, and answered in order.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::grid::Grid;
use super::read::{self, Entries};
use super::rules::Rules;
use crate::core::budget::Budget;
use crate::core::error::{Error, Result};
use crate::core::grid::with_line_break_hint;
use crate::core::request::Source;
use crate::core::room::Room;

/// The most grids that a thread takes at a time.
const MAX_CHUNK: usize = 32;

/// A result whose lists can be cut.
pub trait Lists {
    /// Cuts them to what fits, and tells whether anything is missing from them.
    fn fit(&mut self, room: &Room) -> bool;
}

/// The result for one grid of a batch.
pub struct Graded<T> {
    pub outcome: Result<T>,
    pub source_line: Option<u32>,
}

/// Grades each grid of `source`. `solutions_each` is the most that one grid may be searched for.
pub fn run<T: Lists + Send>(
    source: &Source,
    rules: &Rules,
    solutions_each: usize,
    budget: &Budget,
    grade: impl Fn(&Grid, &Budget, &Room) -> Result<T> + Sync,
) -> Result<Vec<Graded<T>>> {
    let hint = |error| with_line_break_hint(error, source);
    let entries = read::batch(source, rules).map_err(hint)?;
    let chunk = (8 * MAX_CHUNK / solutions_each).clamp(1, MAX_CHUNK);
    let mut results = spread(&entries, chunk, budget, |index, budget, room| Graded {
        outcome: entries.grid(index, rules).and_then(|grid| grade(&grid, budget, room)),
        source_line: entries.source_line(index),
    });
    if results.iter().all(|result| result.outcome.is_err()) {
        return Err(hint(match results.into_iter().find_map(|result| result.outcome.err()) {
            Some(first) => Error { detail: format!("no grid could be read: {first}"), ..first },
            None => source.place.error("the batch holds no grid"),
        }));
    }
    for result in results.iter_mut().flat_map(|result| &mut result.outcome) {
        if result.fit(&budget.room) {
            budget.room.close();
        }
    }
    Ok(results)
}

/// Calls `work` for each entry, on this thread and on helpers for as long as cores are idle.
///
/// A chunk gets the room that the chunks finished before its start have left. Those all precede it,
/// so it never gets less than it would in order, and all results together stay near one room's size.
fn spread<T: Send>(
    entries: &Entries,
    chunk: usize,
    budget: &Budget,
    work: impl Fn(usize, &Budget, &Room) -> T + Sync,
) -> Vec<T> {
    let (count, whole_room) = (entries.len(), budget.room.left());
    let (next, used) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let take_chunk = |budget: &Budget| {
        let granted = whole_room.saturating_sub(used.load(Ordering::SeqCst));
        let start = Some(next.fetch_add(chunk, Ordering::SeqCst)).filter(|&start| start < count)?;
        let room = Room::new(granted);
        let indices = start..count.min(start + chunk);
        let results: Vec<T> = indices.map(|index| work(index, budget, &room)).collect();
        used.fetch_add(granted - room.left(), Ordering::SeqCst);
        Some((start, results))
    };
    let terms = &budget.terms;
    let help = || {
        let budget = Budget::until(terms.clone());
        let on_loan = || {
            let _core = terms.host.as_ref()?.lend_core()?;
            take_chunk(&budget)
        };
        std::iter::from_fn(on_loan).collect::<Vec<_>>()
    };
    let helpers = terms.host.as_ref().map_or(0, |host| host.idle_cores()).min(count / chunk);
    let mut chunks = thread::scope(|scope| {
        // A helper that cannot be started is only a core that goes unused.
        let start = |_| thread::Builder::new().spawn_scoped(scope, help).ok();
        let helpers: Vec<_> = (0..helpers).filter_map(start).collect();
        let mut chunks: Vec<_> = std::iter::from_fn(|| take_chunk(budget)).collect();
        for helper in helpers {
            chunks.extend(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        chunks
    });
    chunks.sort_unstable_by_key(|(start, _)| *start);
    let mut results = Vec::with_capacity(count);
    results.extend(chunks.into_iter().flat_map(|(_, results)| results));
    results
}

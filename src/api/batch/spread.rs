//! Spreading many items of work over the spare workers.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use crate::api::context::{Context, Lent};
use crate::api::error::{Error, Result};
use crate::api::reply_limit::ReplyLimit;
use crate::core::base::budget::Budget;
use crate::core::base::order::Order;

/// Calls `work` for each index below `count`, on this thread and on helpers for as long as workers
/// are spare, and gives the results in order. A thread takes `per_turn` items at a time.
///
/// A turn gets the space in the reply that the turns finished before its start have left. Those all
/// precede it, so it never gets less than it would in order, and all results together stay near the
/// limit. `context`'s own limit is left as it was.
pub fn spread<T: Send>(
    count: usize,
    per_turn: usize,
    context: Context,
    work: impl Fn(usize, Context) -> T + Sync,
) -> Result<Vec<T>> {
    let Context { budget, lent, fields, .. } = context;
    let (space, conditions) = (context.reply_limit.left(), budget.conditions());
    let (next, used) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let (turns, was_cut_short) = (Mutex::new(Vec::new()), AtomicBool::new(false));
    let take_turn = |budget: &Budget| {
        (!budget.is_interrupted()).then_some(())?;
        let granted = space.saturating_sub(used.load(Ordering::SeqCst));
        let start =
            Some(next.fetch_add(per_turn, Ordering::SeqCst)).filter(|&start| start < count)?;
        let reply_limit = &ReplyLimit::new(granted, Some(budget));
        let context =
            Context { budget, reply_limit, lent: Lent { spare_workers: None, ..lent }, fields };
        let results: Vec<T> =
            (start..count.min(start + per_turn)).map(|index| work(index, context)).collect();
        used.fetch_add(granted - reply_limit.left(), Ordering::SeqCst);
        (reply_limit.claim_memory() && !budget.is_interrupted()).then_some(())?;
        turns.lock().ok().map(|mut turns| turns.push((start, results)))
    };
    match lent.spare_workers.filter(|_| count > per_turn) {
        None => while take_turn(budget).is_some() {},
        Some(spare) => {
            let help = || {
                let budget = Budget::new(conditions.clone());
                while spare.borrow().and_then(|_permit| take_turn(&budget)).is_some() {}
                was_cut_short.fetch_or(budget.is_exhausted(), Ordering::SeqCst);
            };
            let mut helpers = 0;
            let lead = &mut |start_helper: &mut dyn FnMut()| loop {
                // Workers may come free at any time, so until there are helpers this is asked before every turn.
                let turns_left =
                    count.saturating_sub(next.load(Ordering::SeqCst)).div_ceil(per_turn);
                if turns_left > 1 && helpers == 0 && !budget.is_exhausted() {
                    helpers = spare.available(per_turn == 1).min(turns_left - 1);
                    (0..helpers).for_each(|_| start_helper());
                }
                if take_turn(budget).is_none() {
                    break;
                }
            };
            spare.run(lead, &help);
        }
    }
    if was_cut_short.into_inner() {
        budget.exhaust();
    }
    let mut turns = turns.into_inner().unwrap_or_default();
    if turns.len() < count.div_ceil(per_turn) {
        budget.interrupt();
        return Err(Error::interrupted());
    }
    turns.order_by_key(|(start, _)| *start);
    let mut results = Vec::with_capacity(count);
    turns.into_iter().for_each(|(_, mut own)| results.append(&mut own));
    Ok(results)
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::thread;

    use super::*;
    use crate::api::context::SpareWorkers;

    struct TwoSpare;

    impl SpareWorkers for TwoSpare {
        fn available(&self, _: bool) -> usize {
            2
        }

        fn borrow(&self) -> Option<Box<dyn Send>> {
            Some(Box::new(()))
        }

        fn run(&self, lead: &mut dyn FnMut(&mut dyn FnMut()), help: &(dyn Fn() + Sync)) {
            thread::scope(|scope| lead(&mut || drop(scope.spawn(help))));
        }
    }

    fn spread_over_three<T: Send>(work: impl Fn(usize, Context) -> T + Sync) -> Result<Vec<T>> {
        let (budget, reply_limit) = (&Budget::endless(), &ReplyLimit::new(100, None));
        let lent = Lent { spare_workers: Some(&TwoSpare), ..Lent::NOTHING };
        spread(90, 3, Context { budget, reply_limit, lent, fields: &Default::default() }, work)
    }

    #[test]
    fn results_from_three_threads_come_in_order() {
        // No turn can start until two other threads are in theirs.
        let barrier = Barrier::new(3);
        let results = spread_over_three(|index, _| {
            if index % 3 == 0 {
                barrier.wait();
            }
            (index, thread::current().id())
        });
        let (indices, threads): (Vec<_>, std::collections::HashSet<_>) =
            results.unwrap().into_iter().unzip();
        assert_eq!((indices, threads.len()), ((0..90).collect(), 3));
    }

    #[test]
    fn an_interruption_on_any_thread_leaves_no_partial_list() {
        for victim in [0, 40, 89] {
            let result = spread_over_three(|index, context| {
                if index == victim {
                    context.budget.interrupt();
                }
            });
            assert_eq!(result, Err(Error::interrupted()));
        }
    }
}

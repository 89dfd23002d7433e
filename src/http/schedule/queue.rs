//! A semaphore whose waiters take turns by kind, and go by rank within a kind.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::oneshot;

#[derive(Clone)]
pub struct WorkerQueue(Arc<Mutex<State>>);

/// While anyone waits, no permit is free.
#[derive(Default)]
struct State {
    free: usize,
    /// Only the kinds that have a waiter.
    kinds: BTreeMap<u64, Kind>,
    turns: u64,
}

#[derive(Default)]
struct Kind {
    /// 0 until it has had one.
    last_turn: u64,
    by_rank: BTreeMap<u64, oneshot::Sender<WorkerPermit>>,
}

impl State {
    /// The kind whose last turn is longest ago, and its waiter of the highest rank.
    fn take_next(&mut self) -> Option<oneshot::Sender<WorkerPermit>> {
        let heads = self.kinds.iter().filter_map(|(&id, kind)| {
            Some((kind.last_turn, Reverse(*kind.by_rank.last_key_value()?.0), id))
        });
        let (_, Reverse(rank), id) = heads.min()?;
        self.turns += 1;
        self.kinds.get_mut(&id)?.last_turn = self.turns;
        self.remove(id, rank)
    }

    fn remove(&mut self, id: u64, rank: u64) -> Option<oneshot::Sender<WorkerPermit>> {
        let waiters = &mut self.kinds.get_mut(&id)?.by_rank;
        let waiter = waiters.remove(&rank);
        if waiters.is_empty() {
            self.kinds.remove(&id);
        }
        waiter
    }
}

/// Goes to the next waiter when it is dropped.
pub struct WorkerPermit(WorkerQueue);

impl WorkerQueue {
    pub fn new(permits: usize) -> Self {
        Self(Arc::new(Mutex::new(State { free: permits, ..State::default() })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn free(&self) -> usize {
        self.state().free
    }

    pub fn try_enter(&self) -> Option<WorkerPermit> {
        self.take(&mut self.state())
    }

    fn take(&self, state: &mut State) -> Option<WorkerPermit> {
        state.free = state.free.checked_sub(1)?;
        Some(WorkerPermit(self.clone()))
    }

    /// No two waiters may have the same `rank`.
    pub async fn enter(&self, kind: u64, rank: u64) -> WorkerPermit {
        let mut receiver = {
            let mut state = self.state();
            if let Some(permit) = self.take(&mut state) {
                return permit;
            }
            let (sender, receiver) = oneshot::channel();
            state.kinds.entry(kind).or_default().by_rank.insert(rank, sender);
            receiver
        };
        let _leave = LeaveOnDrop { queue: self, kind, rank };
        (&mut receiver).await.expect("a sender leaves the queue only to send")
    }
}

impl Drop for WorkerPermit {
    fn drop(&mut self) {
        let mut state = self.0.state();
        let Some(next) = state.take_next() else { return state.free += 1 };
        drop(state);
        // If that waiter has just left, this permit is dropped in turn and goes to the next.
        let _ = next.send(Self(self.0.clone()));
    }
}

/// Takes a waiter who gives up out of the queue.
struct LeaveOnDrop<'a> {
    queue: &'a WorkerQueue,
    kind: u64,
    rank: u64,
}

impl Drop for LeaveOnDrop<'_> {
    fn drop(&mut self) {
        self.queue.state().remove(self.kind, self.rank);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn no_permit_is_lost_to_one_who_leaves() {
        let queue = WorkerQueue::new(1);
        let first = queue.try_enter().unwrap();
        let mut waiters = [2, 1, 4, 3].map(|rank| Box::pin(queue.enter(0, rank)));
        assert!(waiters.iter_mut().all(|waiter| waiter.now_or_never().is_none()));
        let [mut second, mut last, leaves_early, leaves_late] = waiters;
        drop(leaves_early);
        assert_eq!(queue.state().kinds[&0].by_rank.len(), 3);
        drop(first);
        drop(leaves_late);

        assert!(queue.try_enter().is_none() && last.as_mut().now_or_never().is_none());
        assert!(second.as_mut().now_or_never().is_some());
        assert!(last.as_mut().now_or_never().is_some());
        assert_eq!(queue.free(), 1);
    }

    #[test]
    fn kinds_take_turns_and_the_highest_rank_of_each_goes_first() {
        let queue = WorkerQueue::new(1);
        let mut permit = queue.try_enter();
        let arrivals = [(7, 1), (8, 2), (8, 3), (7, 4), (7, 5), (7, 6)];
        let mut waiters =
            Vec::from(arrivals.map(|(kind, rank)| (rank, Box::pin(queue.enter(kind, rank)))));
        assert!(waiters.iter_mut().all(|(_, waiter)| waiter.now_or_never().is_none()));
        let mut served = Vec::new();
        while permit.take().is_some() {
            waiters.retain_mut(|(rank, waiter)| {
                let Some(granted) = waiter.now_or_never() else { return true };
                served.push(*rank);
                permit = Some(granted);
                false
            });
        }
        assert_eq!(served, [6, 3, 5, 2, 4, 1]);
    }
}

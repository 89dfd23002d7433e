//! A semaphore that lets in the waiter of the highest rank, not the one that came first.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::oneshot;

#[derive(Clone)]
pub struct Gate(Arc<Mutex<State>>);

/// While anyone waits, no pass is free.
struct State {
    free: usize,
    waiting: BTreeMap<u64, oneshot::Sender<Pass>>,
}

/// Goes to the next waiter when it is dropped.
pub struct Pass(Gate);

impl Gate {
    pub fn new(passes: usize) -> Self {
        Self(Arc::new(Mutex::new(State { free: passes, waiting: BTreeMap::new() })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn free(&self) -> usize {
        self.state().free
    }

    pub fn try_enter(&self) -> Option<Pass> {
        self.take(&mut self.state())
    }

    fn take(&self, state: &mut State) -> Option<Pass> {
        state.free = state.free.checked_sub(1)?;
        Some(Pass(self.clone()))
    }

    /// No two waiters may have the same `rank`.
    pub async fn enter(&self, rank: u64) -> Pass {
        let mut receiver = {
            let mut state = self.state();
            if let Some(pass) = self.take(&mut state) {
                return pass;
            }
            let (sender, receiver) = oneshot::channel();
            state.waiting.insert(rank, sender);
            receiver
        };
        let _waiter = Waiter(self, rank);
        (&mut receiver).await.expect("a sender leaves the queue only to send")
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut state = self.0.state();
        let Some((_, next)) = state.waiting.pop_last() else { return state.free += 1 };
        drop(state);
        // If that waiter has just left, this pass is dropped in turn and goes to the next.
        let _ = next.send(Self(self.0.clone()));
    }
}

/// Takes a waiter who gives up out of the queue.
struct Waiter<'a>(&'a Gate, u64);

impl Drop for Waiter<'_> {
    fn drop(&mut self) {
        self.0.state().waiting.remove(&self.1);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn the_highest_rank_is_next_and_no_pass_is_lost_to_one_who_leaves() {
        let gate = Gate::new(1);
        let first = gate.try_enter().unwrap();
        let mut waiters = [2, 1, 4, 3].map(|rank| Box::pin(gate.enter(rank)));
        assert!(waiters.iter_mut().all(|waiter| waiter.now_or_never().is_none()));
        let [mut second, mut last, leaves_early, leaves_late] = waiters;
        drop(leaves_early);
        assert_eq!(gate.state().waiting.len(), 3);
        drop(first);
        drop(leaves_late);

        assert!(gate.try_enter().is_none() && last.as_mut().now_or_never().is_none());
        assert!(second.as_mut().now_or_never().is_some());
        assert!(last.as_mut().now_or_never().is_some());
        assert_eq!(gate.free(), 1);
    }
}

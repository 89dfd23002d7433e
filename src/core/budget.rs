//! What one request may spend: time, work and room in its reply.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Instant;

use super::room::Room;

/// `Break` unwinds a search. The budget or the collector knows why.
pub type Flow = ControlFlow<()>;
pub const GO_ON: Flow = ControlFlow::Continue(());
pub const STOP: Flow = ControlFlow::Break(());

/// About how many units of work a search spends in a millisecond.
pub const WORK_PER_MS: u64 = 200_000;

/// The clock is read once in this many units.
const WORK_PER_POLL: u64 = 4096;

/// Something held for as long as a helper thread works.
pub type Loan = Box<dyn Send>;

/// What a search needs to know of the service that it runs in.
pub trait Host: Send + Sync {
    /// Whether the caller has left, or the service is shutting down.
    fn called_off(&self) -> bool;

    /// How many helper threads are worth starting now.
    fn idle_cores(&self) -> usize;

    /// Lends a core, unless another request wants it.
    fn lend_core(&self) -> Option<Loan>;
}

/// When every thread of a search must stop.
#[derive(Clone, Default)]
pub struct Terms {
    pub deadline: Option<Instant>,
    pub host: Option<Arc<dyn Host>>,
}

/// One thread's account against the [`Terms`].
///
/// Work is counted in units of a few nanoseconds. A cap on work, unlike one on time, cuts a search
/// at the same point on every machine and under any load.
pub struct Budget {
    pub terms: Terms,
    pub room: Room,
    cap: u64,
    spent: Cell<u64>,
    next_poll: Cell<u64>,
    exhausted: Cell<bool>,
}

impl Budget {
    pub fn new(terms: Terms, cap: u64, room: Room) -> Self {
        let next_poll = Cell::new(cap.min(WORK_PER_POLL));
        Self { terms, room, cap, spent: Cell::new(0), next_poll, exhausted: Cell::new(false) }
    }

    /// A budget that only the terms can end.
    pub fn until(terms: Terms) -> Self {
        Self::new(terms, u64::MAX, Room::whole())
    }

    pub fn endless() -> Self {
        Self::until(Terms::default())
    }

    /// Accounts for `work` units. Once this has said stop, it always does.
    #[inline]
    pub fn spend(&self, work: usize) -> Flow {
        let spent = self.spent.get() + work as u64;
        self.spent.set(spent);
        if spent < self.next_poll.get() { GO_ON } else { self.poll() }
    }

    #[cold]
    fn poll(&self) -> Flow {
        let over = self.exhausted.get()
            || self.spent.get() >= self.cap
            || self.terms.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.terms.host.as_ref().is_some_and(|host| host.called_off());
        self.exhausted.set(over);
        if over {
            return STOP;
        }
        self.next_poll.set(self.cap.min(self.spent.get() + WORK_PER_POLL));
        GO_ON
    }

    pub fn is_exhausted(&self) -> bool {
        self.exhausted.get()
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Runs a side search that may use up to `cap` units of this budget.
    pub fn share<T>(&self, cap: u64, search: impl FnOnce(&Budget) -> T) -> T {
        let left = if self.is_exhausted() { 0 } else { self.cap.saturating_sub(self.spent()) };
        let share = Self::new(self.terms.clone(), cap.min(left), Room::whole());
        let result = search(&share);
        let _ = self.spend(share.spent() as usize);
        result
    }
}

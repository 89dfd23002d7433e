//! What one job may spend: time, work and memory.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Instant;

/// `Break` unwinds a search. The budget or the collector knows why.
pub type Flow = ControlFlow<()>;
pub const GO_ON: Flow = ControlFlow::Continue(());
pub const STOP: Flow = ControlFlow::Break(());

/// About how many units of work are spent in a millisecond.
pub const WORK_PER_MS: u64 = 200_000;

/// The clock and the supervisor are asked once in this many units.
const WORK_PER_POLL: u64 = 4096;

/// What a [`Supervisor`] tells a job to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Directive {
    GoOn,
    /// End any search as if its time had run out, but finish the answer.
    EndSearch,
    /// End any search, and also work that has no partial answer to give.
    Stop,
}

/// Whoever runs a job, and shares the machine between it and others.
pub trait Supervisor: Send + Sync {
    /// Hears of `work` more units.
    fn report(&self, work: u64) -> Directive;

    /// Whether the job may take `bytes` more memory.
    fn grant_memory(&self, bytes: usize) -> bool;
}

/// When every thread of a job must stop.
#[derive(Clone, Default)]
pub struct StopConditions {
    pub deadline: Option<Instant>,
    pub supervisor: Option<Arc<dyn Supervisor>>,
}

/// One thread's account against the [`StopConditions`].
///
/// Work is counted in units of a few nanoseconds. A cap on work, unlike one on time, cuts a search
/// at the same point on every machine and under any load.
pub struct Budget {
    conditions: StopConditions,
    cap: u64,
    spent: Cell<u64>,
    /// The part of `spent` that the supervisor has heard of.
    reported: Cell<u64>,
    next_poll: Cell<u64>,
    is_exhausted: Cell<bool>,
    unreported_untimed: Cell<u64>,
    is_interrupted: Cell<bool>,
    most_scratch: Cell<usize>,
}

impl Budget {
    /// A budget whose searches also end after `cap` units of work.
    pub fn capped(conditions: StopConditions, cap: u64) -> Self {
        Self {
            conditions,
            cap,
            spent: Cell::new(0),
            reported: Cell::new(0),
            next_poll: Cell::new(cap.min(WORK_PER_POLL)),
            is_exhausted: Cell::new(false),
            unreported_untimed: Cell::new(0),
            is_interrupted: Cell::new(false),
            most_scratch: Cell::new(0),
        }
    }

    pub fn new(conditions: StopConditions) -> Self {
        Self::capped(conditions, u64::MAX)
    }

    pub fn endless() -> Self {
        Self::new(StopConditions::default())
    }

    pub fn conditions(&self) -> &StopConditions {
        &self.conditions
    }

    /// Accounts for `work` units of searching. Once this has said stop, it always does.
    #[inline]
    pub fn spend(&self, work: usize) -> Flow {
        let spent = self.spent.get() + work as u64;
        self.spent.set(spent);
        if spent < self.next_poll.get() { GO_ON } else { self.poll() }
    }

    #[cold]
    fn poll(&self) -> Flow {
        let spent = self.spent.get();
        let is_over = self.is_exhausted.get()
            || self.report(spent - self.reported.replace(spent)) != Directive::GoOn
            || spent >= self.cap
            || self.conditions.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        self.is_exhausted.set(is_over);
        if is_over {
            return STOP;
        }
        self.next_poll.set(self.cap.min(spent + WORK_PER_POLL));
        GO_ON
    }

    fn report(&self, work: u64) -> Directive {
        self.conditions.supervisor.as_ref().map_or(Directive::GoOn, |it| it.report(work))
    }

    /// Accounts for work that is worth nothing until it ends, such as reading or judging. Neither
    /// the deadline nor the cap ends it. If the supervisor does, the job is interrupted.
    #[inline]
    pub fn spend_untimed(&self, work: usize) -> Flow {
        self.unreported_untimed.set(self.unreported_untimed.get() + work as u64);
        if self.unreported_untimed.get() >= WORK_PER_POLL
            && self.report(self.unreported_untimed.take()) == Directive::Stop
        {
            self.interrupt();
        }
        if self.is_interrupted() { STOP } else { GO_ON }
    }

    /// Asks for `bytes` more memory. If that is refused, the job is interrupted.
    pub fn claim_memory(&self, bytes: usize) -> Flow {
        if self.conditions.supervisor.as_ref().is_none_or(|it| it.grant_memory(bytes)) {
            return GO_ON;
        }
        self.interrupt();
        STOP
    }

    /// Says that a search now holds `bytes` of working memory. Only a new peak is claimed.
    #[inline]
    pub fn hold_scratch(&self, bytes: usize) -> Flow {
        const STEP: usize = 64 << 10;
        if bytes <= self.most_scratch.get() + STEP {
            return GO_ON;
        }
        self.claim_memory(bytes - self.most_scratch.replace(bytes))
    }

    /// Makes the job's answer void, and ends its search.
    pub fn interrupt(&self) {
        self.is_interrupted.set(true);
        self.exhaust();
    }

    /// Ends the search, as if its time had run out.
    pub fn exhaust(&self) {
        self.is_exhausted.set(true);
        self.next_poll.set(0);
    }

    /// Whether a search was ended early. What it had found by then is still true.
    pub fn is_exhausted(&self) -> bool {
        self.is_exhausted.get()
    }

    /// Whether the job lost work that it needs, so that its answer must not be used.
    pub fn is_interrupted(&self) -> bool {
        self.is_interrupted.get()
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Runs a side search that may use up to `cap` units of this budget.
    pub fn share<T>(&self, cap: u64, search: impl FnOnce(&Budget) -> T) -> T {
        let left = if self.is_exhausted() { 0 } else { self.cap.saturating_sub(self.spent()) };
        let share = Self::capped(self.conditions.clone(), cap.min(left));
        share.most_scratch.set(self.most_scratch.get());
        let result = search(&share);
        self.most_scratch.set(share.most_scratch.get());
        self.reported.set(self.reported.get() + share.reported.get());
        self.spent.set(self.spent.get() + share.spent());
        if share.is_interrupted() {
            self.interrupt();
        } else if share.is_exhausted() || self.spent.get() >= self.next_poll.get() {
            // Whatever ended the side search early, other than its cap, ends this one too.
            let _ = self.poll();
        }
        result
    }
}

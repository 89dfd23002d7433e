//! What one job may spend: time, work and memory.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::Arc;

/// `Break` unwinds a search. The budget or the collector knows why.
pub type Flow = ControlFlow<()>;
pub const GO_ON: Flow = ControlFlow::Continue(());
pub const STOP: Flow = ControlFlow::Break(());

/// About how many units of work are spent in a millisecond.
pub const WORK_PER_MS: u64 = 200_000;

/// The clock and the supervisor are asked once in this many units.
const WORK_PER_POLL: u64 = 4096;

/// So much essential work is still done after the deadline, about 50 ms of it. A grid of any usual size
/// is therefore read, and refused if it is bad, however short its time budget is.
const GRACE: u64 = 50 * WORK_PER_MS;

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

/// A moment on the clock of whoever runs a job.
pub trait Deadline: Send + Sync {
    /// Whether work must stop. This is asked every few milliseconds.
    fn has_passed(&self) -> bool;
}

/// When every thread of a job must stop.
#[derive(Clone, Default)]
pub struct StopConditions {
    pub deadline: Option<Arc<dyn Deadline>>,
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
    unreported_essential: Cell<u64>,
    /// The essential work that was done after the deadline.
    late_work: Cell<u64>,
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
            unreported_essential: Cell::new(0),
            late_work: Cell::new(0),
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
            || self.is_past_deadline();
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

    fn is_past_deadline(&self) -> bool {
        self.conditions.deadline.as_ref().is_some_and(|deadline| deadline.has_passed())
    }

    /// Accounts for work that is worth nothing until it ends, such as reading or judging. The cap does
    /// not end it. The supervisor may, and the job is then interrupted. The deadline does after a grace,
    /// and the job is then overdue. Once this has said stop, it always does.
    #[inline]
    pub fn spend_essential(&self, work: usize) -> Flow {
        self.unreported_essential.set(self.unreported_essential.get() + work as u64);
        if self.unreported_essential.get() >= WORK_PER_POLL {
            self.poll_essential();
        }
        if self.is_interrupted() || self.is_overdue() { STOP } else { GO_ON }
    }

    #[cold]
    fn poll_essential(&self) {
        let work = self.unreported_essential.take();
        if self.report(work) == Directive::Stop {
            self.interrupt();
        } else if self.is_past_deadline() {
            self.late_work.set(self.late_work.get() + work);
            self.exhaust();
        }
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

    /// Whether the deadline has ended essential work, so that a grid may be unread.
    pub fn is_overdue(&self) -> bool {
        self.late_work.get() > GRACE
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Runs a side search that may use up to `cap` units of this budget.
    pub fn share<T>(&self, cap: u64, search: impl FnOnce(&Budget) -> T) -> T {
        let left = if self.is_exhausted() { 0 } else { self.cap.saturating_sub(self.spent()) };
        let share = Self::capped(self.conditions.clone(), cap.min(left));
        share.most_scratch.set(self.most_scratch.get());
        share.late_work.set(self.late_work.get());
        let result = search(&share);
        self.late_work.set(share.late_work.get());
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

    /// Runs a side search for a job that judges. Only `cap` may cut it short: if anything else does, the
    /// verdict would depend on the load, so the job is interrupted.
    pub fn share_for_judging<T>(&self, cap: u64, search: impl FnOnce(&Budget) -> T) -> T {
        let result = self.share(cap, search);
        if self.is_exhausted() {
            self.interrupt();
        }
        result
    }
}

//! One run of a job: what it holds, and what it is told as it reports its work.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Instant;

use tokio_util::sync::CancellationToken;

use super::tiers::{Admission, LONG, Tiers, tier_for};
use crate::api::SpareWorkers;
use crate::core::base::budget::{Deadline, Directive, Supervisor, WORK_PER_MS};
use crate::http::memory::{Memory, MemoryPermit};

/// What a job may do on the async runtime.
const WORK_IN_PLACE: u64 = WORK_PER_MS / 4;

/// A job that has done less than this is not worth the start of a helper thread.
const WORTH_HELPERS: u64 = WORK_PER_MS / 2;

/// What every attempt draws on.
pub struct Resources {
    pub tiers: Tiers,
    pub memory: Arc<Memory>,
    pub shutdown: CancellationToken,
}

pub struct Attempt {
    resources: Arc<Resources>,
    work: AtomicU64,
    work_allowed: AtomicU64,
    /// Set when the caller leaves, or the job can go no further in this attempt.
    is_stopped: AtomicBool,
    holdings: Mutex<Holdings>,
}

#[derive(Default)]
pub struct Holdings {
    /// `None` on the async runtime.
    pub admission: Option<Admission>,
    pub memory: MemoryPermit,
    /// Whether `memory` is the most that the job could need, so that every claim is granted.
    pub is_reserved: bool,
    pub bytes_claimed: usize,
    pub lacked_memory: bool,
}

impl Attempt {
    pub fn new(resources: &Arc<Resources>, holdings: Holdings) -> Arc<Self> {
        let work_allowed =
            holdings.admission.as_ref().map_or(WORK_IN_PLACE, Admission::work_allowed);
        Arc::new(Self {
            resources: Arc::clone(resources),
            work: AtomicU64::new(0),
            work_allowed: work_allowed.into(),
            is_stopped: AtomicBool::new(false),
            holdings: Mutex::new(holdings),
        })
    }

    pub fn holdings(&self) -> MutexGuard<'_, Holdings> {
        self.holdings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.load(Relaxed)
    }

    fn is_long(&self) -> bool {
        self.work_allowed.load(Relaxed) == u64::MAX
    }

    /// Moves the running job to tier `least` or above, if a permit is free there.
    fn move_up(&self, least: usize) -> bool {
        let Some(admission) = &mut self.holdings().admission else { return false };
        if admission.tier < least {
            let free = (least..=LONG).find_map(|tier| self.resources.tiers.try_enter(tier));
            let Some(higher) = free else { return false };
            self.work_allowed.store(higher.work_allowed(), Relaxed);
            *admission = higher;
        }
        true
    }
}

impl Deadline for Instant {
    fn has_passed(&self) -> bool {
        Self::now() >= *self
    }
}

impl Supervisor for Attempt {
    fn report(&self, work: u64) -> Directive {
        let total = self.work.fetch_add(work, Relaxed) + work;
        if self.is_stopped()
            || total > self.work_allowed.load(Relaxed) && !self.move_up(tier_for(0, total))
        {
            self.stop();
            return Directive::Stop;
        }
        // The short tiers end soon enough, and mostly with a whole answer.
        if self.is_long() && self.resources.shutdown.is_cancelled() {
            return Directive::EndSearch;
        }
        Directive::GoOn
    }

    fn grant_memory(&self, bytes: usize) -> bool {
        let holdings = &mut *self.holdings();
        holdings.bytes_claimed += bytes;
        let is_granted = holdings.is_reserved
            || self
                .resources
                .memory
                .resize_job(&mut holdings.memory, holdings.bytes_claimed)
                .is_ok();
        if !is_granted {
            holdings.lacked_memory = true;
            self.stop();
        }
        is_granted
    }
}

/// Helpers may each work for long, so they are all of the last tier, and so is the job they help.
impl SpareWorkers for Attempt {
    fn available(&self, items_may_be_long: bool) -> usize {
        let long = self.resources.tiers.long();
        let may_have_some = self.is_long()
            || (items_may_be_long || self.work() >= WORTH_HELPERS)
                && !self.is_stopped()
                && long.free() > 1
                && self.move_up(LONG);
        if may_have_some { long.free() } else { 0 }
    }

    fn borrow(&self) -> Option<Box<dyn Send>> {
        Some(Box::new(self.resources.tiers.long().try_enter()?))
    }

    fn run(&self, lead: &mut dyn FnMut(&mut dyn FnMut()), help: &(dyn Fn() + Sync)) {
        // A helper that cannot be started is only a worker that goes unused.
        thread::scope(|scope| lead(&mut || drop(thread::Builder::new().spawn_scoped(scope, help))));
    }
}

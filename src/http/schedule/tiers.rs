//! The tiers, and the right to run in one.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::queue::{WorkerPermit, WorkerQueue};
use crate::api::Problem;
use crate::core::base::budget::WORK_PER_MS;
use crate::http::memory::{KIB, MIB};

/// The largest body that is parsed, and if need be judged, on the async runtime.
pub const SMALL_BODY: usize = 8 * KIB;

/// The largest body and the most work of a job in each tier.
const ALLOWANCES: [(usize, u64); 4] = [
    (SMALL_BODY, WORK_PER_MS / 2),
    (256 * KIB, 8 * WORK_PER_MS),
    (4 * MIB, 100 * WORK_PER_MS),
    (usize::MAX, u64::MAX),
];

pub const LONG: usize = ALLOWANCES.len() - 1;

/// The first tier for a job with this body that is known to need this much work.
pub fn tier_for(body_bytes: usize, work: u64) -> usize {
    ALLOWANCES.iter().position(|&(body, most)| body_bytes <= body && work <= most).unwrap_or(LONG)
}

pub struct Tiers {
    queues: [WorkerQueue; ALLOWANCES.len()],
    /// One for each job in the last tier, running or waiting.
    long_jobs: Arc<Semaphore>,
}

/// The right to run in one tier. It goes back when it is dropped.
pub struct Admission {
    pub tier: usize,
    _worker: WorkerPermit,
    _long_job: Option<OwnedSemaphorePermit>,
}

impl Admission {
    pub fn work_allowed(&self) -> u64 {
        ALLOWANCES[self.tier].1
    }
}

impl Tiers {
    pub fn new(workers: usize, queue: usize) -> Self {
        Self {
            queues: std::array::from_fn(|_| WorkerQueue::new(workers)),
            long_jobs: Arc::new(Semaphore::new(workers + queue)),
        }
    }

    /// The workers of the last tier.
    pub fn long(&self) -> &WorkerQueue {
        &self.queues[LONG]
    }

    fn count_long_job(&self, tier: usize) -> Result<Option<OwnedSemaphorePermit>, Problem> {
        let permit = (tier == LONG).then(|| Arc::clone(&self.long_jobs).try_acquire_owned());
        permit.transpose().map_err(|_| Problem::overloaded("place in its queue"))
    }

    pub fn try_enter(&self, tier: usize) -> Option<Admission> {
        let _long_job = self.count_long_job(tier).ok()?;
        Some(Admission { tier, _worker: self.queues[tier].try_enter()?, _long_job })
    }

    /// `ticket` numbers the jobs as they come.
    pub async fn enter(&self, tier: usize, kind: u64, ticket: u64) -> Result<Admission, Problem> {
        let _long_job = self.count_long_job(tier)?;
        let (kind, rank) = if tier == LONG { (0, u64::MAX - ticket) } else { (kind, ticket) };
        Ok(Admission { tier, _worker: self.queues[tier].enter(kind, rank).await, _long_job })
    }
}

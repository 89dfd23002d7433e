//! The memory that requests may hold, counted in bytes.
//!
//! It is kept in three pools, so that no stage can starve another: a body that has arrived can
//! always get its job's memory in the end, and small replies never wait behind large jobs.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::problem::Problem;
use crate::Config;

pub const KIB: usize = 1 << 10;
pub const MIB: usize = 1 << 20;

/// So much is never counted: the limit on connections already bounds it.
const FREE: usize = 16 * KIB;

pub struct Memory {
    /// Request bodies, as they arrive and as they are decompressed.
    pub bodies: Pool,
    /// Long jobs, and then their replies until they are sent.
    pub jobs: Pool,
    /// The replies of all other work.
    pub reserve: Pool,
}

impl Memory {
    pub fn new(config: &Config) -> Self {
        let twelfth = config.memory_mib as usize * MIB / 12;
        Self {
            bodies: Pool::new(3 * twelfth),
            jobs: Pool::new(8 * twelfth),
            reserve: Pool::new(twelfth),
        }
    }
}

pub struct Pool {
    kibibytes: Arc<Semaphore>,
    size: usize,
}

impl Pool {
    fn new(bytes: usize) -> Self {
        Self { kibibytes: Arc::new(Semaphore::new(bytes / KIB)), size: bytes / KIB }
    }

    /// One request may always have a whole pool, so a small pool makes none impossible.
    fn units(&self, bytes: usize) -> usize {
        if bytes <= FREE { 0 } else { bytes.div_ceil(KIB).min(self.size) }
    }

    pub async fn wait_for(&self, bytes: usize) -> Held {
        Held(Arc::clone(&self.kibibytes).acquire_many_owned(self.units(bytes) as u32).await.ok())
    }

    /// Makes `held`, which is empty or from this pool, cover just `bytes`. It never waits.
    pub fn resize(&self, held: &mut Held, bytes: usize) -> Result<(), Problem> {
        let (has, needs) =
            (held.0.as_ref().map_or(0, |permit| permit.num_permits()), self.units(bytes));
        if needs > has {
            let more = Arc::clone(&self.kibibytes).try_acquire_many_owned((needs - has) as u32);
            let more = more.map_err(|_| Problem::overloaded("memory"))?;
            match &mut held.0 {
                Some(permit) => permit.merge(more),
                None => held.0 = Some(more),
            }
        } else if let Some(permit) = &mut held.0 {
            drop(permit.split(has - needs));
        }
        Ok(())
    }
}

/// Goes back to its pool when it is dropped.
#[derive(Default)]
pub struct Held(Option<OwnedSemaphorePermit>);

/// Bytes, with the memory that they hold.
#[derive(Default)]
pub struct Counted {
    pub bytes: Vec<u8>,
    pub held: Held,
}

impl AsRef<[u8]> for Counted {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

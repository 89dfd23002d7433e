//! The memory that requests may hold, counted in bytes.
//!
//! Nothing here allocates. A request takes a permit for the bytes that it is about to hold, and the
//! permit goes back when they are freed. `--memory-mib` is split into three pools:
//!
//! ```text
//! | bodies: 3/12     | large: 8/12                                     | small: 1/12 |
//!   requests as they   jobs that hold more than 2 MiB, and their         other jobs and
//!   arrive             replies until those are sent                      their replies
//! ```
//!
//! With one pool, uploads could fill it and leave no memory to answer any of them, and a few large
//! jobs could shut out every small one. With three, each stage can always make progress.
//!
//! A job takes memory as it uses it. Say it counts in a 10 MB grid. The body holds 10 MB of `bodies`
//! from its first byte to the job's end. The job starts with 60 MB of `large` for its grid, and
//! claims more whenever a list or a table grows. At its end the permit shrinks to the reply's size,
//! moving to `small` if it fits there, and goes back when the last byte has been sent.
//!
//! A running job never waits for memory, since two that each waited for the other's would wait for
//! ever. If a claim fails, the job gives back all that it has, waits its turn for the most that it
//! could ever need, and starts again.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::api::Problem;
use crate::config::Config;

pub const KIB: usize = 1 << 10;
pub const MIB: usize = 1 << 20;

/// So much is never counted: the limit on connections already bounds it.
const FREE: usize = 16 * KIB;

/// The most that one job may hold of the pool for small ones.
const SMALL: usize = 2 * MIB;

pub struct Memory {
    pub bodies: Pool,
    large: Pool,
    small: Pool,
}

impl Memory {
    pub fn new(config: &Config) -> Self {
        let twelfth = config.memory_mib as usize * MIB / 12;
        Self {
            bodies: Pool::new(3 * twelfth),
            large: Pool::new(8 * twelfth),
            small: Pool::new(twelfth),
        }
    }

    /// Makes a job's `permit` cover just `bytes`, from whichever pool suits. It never waits.
    pub fn resize_job(&self, permit: &mut MemoryPermit, bytes: usize) -> Result<(), Problem> {
        if bytes <= SMALL && self.small.resize(permit, bytes).is_ok() {
            return Ok(());
        }
        self.large.resize(permit, bytes)
    }

    /// Waits for the memory of a job that could not get it as it ran.
    pub async fn reserve_job(&self, bytes: usize) -> MemoryPermit {
        let kibibytes = self.large.units(bytes) as u32;
        MemoryPermit(Arc::clone(&self.large.kibibytes).acquire_many_owned(kibibytes).await.ok())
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

    /// Makes `permit` cover just `bytes` of this pool, or else leaves it as it was. It never waits.
    pub fn resize(&self, permit: &mut MemoryPermit, bytes: usize) -> Result<(), Problem> {
        let needs = self.units(bytes);
        let take = |units: usize| {
            let taken = Arc::clone(&self.kibibytes).try_acquire_many_owned(units as u32);
            taken.map_err(|_| Problem::overloaded("memory"))
        };
        match &mut permit.0 {
            _ if needs == 0 => permit.0 = None,
            Some(own) if Arc::ptr_eq(own.semaphore(), &self.kibibytes) => match own.num_permits() {
                has if has < needs => own.merge(take(needs - has)?),
                has => drop(own.split(has - needs)),
            },
            _ => permit.0 = Some(take(needs)?),
        }
        Ok(())
    }
}

/// Goes back to its pool when it is dropped.
#[derive(Default)]
pub struct MemoryPermit(Option<OwnedSemaphorePermit>);

/// Bytes, with the memory that they hold.
#[derive(Default)]
pub struct CountedBytes {
    pub bytes: Vec<u8>,
    pub permit: MemoryPermit,
}

impl AsRef<[u8]> for CountedBytes {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

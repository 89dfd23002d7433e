//! Where work runs.
//!
//! Judging a small grid costs less than a hop to another thread, so it is done in place. All else
//! runs on blocking threads, in lanes that each have their own permits. A search starts in the
//! quickest lane, and starts again in the next if it outgrows that one's allowance. So a quick
//! search never waits behind a slow one, and a slow one repeats only a few milliseconds.
//!
//! The short lanes serve the newest request first, so that one which comes after a burst does not
//! wait for all of it. The long lane serves the oldest.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::sync::CancellationToken;
use tracing::Span;

use super::endpoint::Reply;
use super::gate::{Gate, Pass};
use super::memory::{Held, KIB, MIB};
use super::metrics::Raised;
use super::problem::Problem;
use super::router::Service;
use crate::Config;
use crate::core::budget::{Budget, Host, Loan, Terms, WORK_PER_MS};
use crate::core::room::{MAX_LIST_BYTES, Room};

/// The largest body that is read, and if need be judged, on the async runtime.
pub const SMALL_BODY: usize = 8 * KIB;

/// How long a request that has nothing to show yet may wait for a thread, whatever its budget.
const PATIENCE: Duration = Duration::from_millis(1500);

/// What a job in one lane may have and use.
struct Allowance {
    body: usize,
    work: u64,
    room: usize,
}

const LANES: [Allowance; 3] = [
    Allowance { body: SMALL_BODY, work: WORK_PER_MS / 2, room: 256 * KIB },
    Allowance { body: 256 * KIB, work: 8 * WORK_PER_MS, room: 2 * MIB },
    Allowance { body: usize::MAX, work: u64::MAX, room: MAX_LIST_BYTES },
];
const LONG: usize = LANES.len() - 1;

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// In proportion to the body. It always runs to its end.
    Judging,
    /// Open-ended, and cut short by the time budget.
    Searching,
}

pub struct Job {
    pub effort: Effort,
    /// The bytes of its body.
    pub size: usize,
    /// The bytes that it may need in the long lane.
    pub memory: usize,
    pub deadline: Instant,
}

pub struct Work {
    reading: Arc<Semaphore>,
    lanes: [Gate; LANES.len()],
    /// Numbers the jobs as they come.
    tickets: AtomicU64,
    /// The places in the long lane, running and waiting.
    places: Semaphore,
    /// Ends every search, as if its time had run out.
    pub shutdown: CancellationToken,
}

impl Work {
    pub fn new(config: &Config) -> Self {
        let workers = config.workers.max(1) as usize;
        Self {
            // Decoding a body may briefly take several times its size, so few do it at once.
            reading: Arc::new(Semaphore::new(workers.min(4))),
            lanes: std::array::from_fn(|_| Gate::new(workers)),
            tickets: AtomicU64::new(0),
            places: Semaphore::new(workers + config.queue as usize),
            shutdown: CancellationToken::new(),
        }
    }
}

/// Runs `parse`, which comes before any budget is known.
pub async fn read<T: Send + 'static>(
    service: &Arc<Service>,
    is_small: bool,
    parse: impl FnOnce(&Service) -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    if is_small {
        return parse(service);
    }
    let permit = timeout(PATIENCE, Arc::clone(&service.work.reading).acquire_owned()).await;
    let permit = permit.ok().and_then(Result::ok).ok_or_else(|| Problem::overloaded("worker"))?;
    let service = Arc::clone(service);
    blocking(permit, move || parse(&service)).await?
}

/// Runs `compute` in the first lane that is enough for it.
pub async fn run(
    service: &Arc<Service>,
    job: Job,
    compute: impl Fn(&Budget) -> Result<Reply, Problem> + Send + Sync + 'static,
) -> Result<Reply, Problem> {
    if job.effort == Effort::Judging && job.size <= SMALL_BODY {
        let mut reply = compute(&Budget::endless())?;
        service.memory.reserve.resize(&mut reply.body.held, reply.body.bytes.len())?;
        return Ok(reply);
    }
    let compute = Arc::new(compute);
    let presence = Presence::default();
    let ticket = service.work.tickets.fetch_add(1, Ordering::Relaxed);
    // What the last lane found before its work ran out. It is the answer if no time is left.
    let mut so_far = None;
    for (lane, allowance) in LANES.iter().enumerate().filter(|(_, lane)| job.size <= lane.body) {
        let place = (lane == LONG).then(|| service.work.places.try_acquire()).transpose();
        let _place = place.map_err(|_| Problem::overloaded("place in its queue"))?;
        let Some((permit, held)) = admit(service, lane, ticket, &job, so_far.is_some()).await
        else {
            break;
        };

        let host = Caller { service: Arc::clone(service), has_left: Arc::clone(&presence.0), lane };
        let (terms, cap) = match job.effort {
            Effort::Judging => (Terms::default(), u64::MAX),
            Effort::Searching => {
                (Terms { deadline: Some(job.deadline.into_std()), host: None }, allowance.work)
            }
        };
        let (compute, running) = (Arc::clone(&compute), Raised::new(&service.metrics.running));
        let attempt = blocking((permit, running), move || {
            let service = Arc::clone(&host.service);
            let budget = Budget::new(
                Terms { host: Some(Arc::new(host)), ..terms },
                cap,
                Room::new(allowance.room),
            );
            let mut reply = compute(&budget)?;
            let pool = if lane == LONG { &service.memory.jobs } else { &service.memory.reserve };
            reply.body.held = held;
            pool.resize(&mut reply.body.held, reply.body.bytes.len())?;
            Ok::<_, Problem>((reply, budget.is_exhausted(), budget.room.has_overflowed()))
        });
        let (reply, is_unfinished, has_overflowed) = attempt.await??;
        if has_overflowed && lane != LONG {
            so_far = None;
        } else if is_unfinished {
            so_far = Some(reply);
        } else {
            return Ok(reply);
        }
    }
    so_far
        .inspect(|_| _ = service.metrics.timed_out.inc())
        .ok_or_else(|| Problem::overloaded("worker"))
}

/// Waits for a thread in `lane`, and for the job's memory. `None` if the time to wait runs out.
async fn admit(
    service: &Service,
    lane: usize,
    ticket: u64,
    job: &Job,
    has_answer: bool,
) -> Option<(Pass, Held)> {
    let (now, shutdown) = (Instant::now(), &service.work.shutdown);
    if has_answer && (now >= job.deadline || shutdown.is_cancelled()) {
        return None;
    }
    let _queued = Raised::new(&service.metrics.queued);
    let admitted = async {
        let gate = &service.work.lanes[lane];
        if lane == LONG {
            (gate.enter(u64::MAX - ticket).await, service.memory.jobs.wait_for(job.memory).await)
        } else {
            (gate.enter(ticket).await, Held::default())
        }
    };
    let give_up = if has_answer { job.deadline } else { job.deadline.max(now + PATIENCE / 4) };
    tokio::select! {
        biased;
        admitted = admitted => Some(admitted),
        () = sleep_until(give_up) => None,
        () = shutdown.cancelled(), if has_answer => None,
    }
}

/// `permit` moves to the thread, so that it is held for as long as the work really runs.
async fn blocking<T: Send + 'static>(
    permit: impl Send + 'static,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Problem> {
    let span = Span::current();
    let task = tokio::task::spawn_blocking(move || {
        let _permit = permit;
        span.in_scope(work)
    });
    task.await.map_err(|_| Problem::internal())
}

/// Dropped with the handler. That is the only sign that the caller has left.
#[derive(Default)]
struct Presence(Arc<AtomicBool>);

impl Drop for Presence {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

struct Caller {
    service: Arc<Service>,
    has_left: Arc<AtomicBool>,
    lane: usize,
}

impl Host for Caller {
    fn called_off(&self) -> bool {
        // The short lanes end soon enough, and mostly with a whole answer.
        self.has_left.load(Ordering::Relaxed)
            || self.lane == LONG && self.service.work.shutdown.is_cancelled()
    }

    fn idle_cores(&self) -> usize {
        if self.lane == LONG { self.service.work.lanes[LONG].free() } else { 0 }
    }

    /// This fails as soon as another request waits.
    fn lend_core(&self) -> Option<Loan> {
        Some(Box::new(self.service.work.lanes[LONG].try_enter()?))
    }
}

//! Taking a job through its attempts, until one has an answer or its time is up.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::sync::CancellationToken;
use tracing::Span;

use super::attempt::{Attempt, Holdings, Resources};
use super::tiers::{LONG, SMALL_BODY, Tiers, tier_for};
use crate::api::{Effort, MAX_GROWTH_BYTES, Problem, SpareWorkers};
use crate::config::Config;
use crate::core::base::budget::{Budget, StopConditions, Supervisor};
use crate::http::memory::{Memory, MemoryPermit};
use crate::http::metrics::{GaugeGuard, Metrics};

/// How long a large body may wait to be decoded.
const WAIT_TO_DECODE: Duration = Duration::from_millis(1500);

/// How long a job that has nothing to show yet may wait for a worker, whatever its deadline.
const LEAST_WAIT: Duration = Duration::from_millis(375);

#[derive(Clone, Copy)]
pub struct Job {
    pub effort: Effort,
    /// Jobs of one kind share their turns.
    pub kind: u64,
    pub body_bytes: usize,
    /// The bytes that it needs from the start.
    pub memory: usize,
    /// When it stops waiting and, if it is a search, searching.
    pub deadline: Instant,
}

pub struct Scheduler {
    resources: Arc<Resources>,
    metrics: Arc<Metrics>,
    decoders: Arc<Semaphore>,
    /// Numbers the jobs as they come.
    tickets: AtomicU64,
    /// Ends every search, as if its time had run out.
    pub shutdown: CancellationToken,
}

/// How one attempt ended.
struct Ending<T> {
    /// `None` if the job was interrupted.
    answer: Option<(T, MemoryPermit)>,
    work: u64,
    /// Whether a search was cut short.
    is_partial: bool,
    /// Whether the attempt ended before the job's time did.
    was_stopped: bool,
    lacked_memory: bool,
}

impl Scheduler {
    pub fn new(config: &Config, memory: Arc<Memory>, metrics: Arc<Metrics>) -> Self {
        let (workers, shutdown) = (config.workers.max(1) as usize, CancellationToken::new());
        let tiers = Tiers::new(workers, config.queue as usize);
        Self {
            resources: Arc::new(Resources { tiers, memory, shutdown: shutdown.clone() }),
            metrics,
            // Decoding a body may briefly take several times its size, so few do it at once.
            decoders: Arc::new(Semaphore::new(workers.min(4))),
            tickets: AtomicU64::new(0),
            shutdown,
        }
    }

    /// Runs the decoding of a large body, which comes before any budget is known.
    pub async fn decode<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let permit = timeout(WAIT_TO_DECODE, Arc::clone(&self.decoders).acquire_owned()).await;
        let permit =
            permit.ok().and_then(Result::ok).ok_or_else(|| Problem::overloaded("worker"))?;
        on_thread(permit, work).await
    }

    /// Gives what `compute` answers, with a permit for its bytes.
    pub async fn run<T, F>(&self, job: Job, compute: F) -> Result<(T, MemoryPermit), Problem>
    where
        T: AsRef<[u8]> + Send + 'static,
        F: Fn(&Budget, Option<&dyn SpareWorkers>) -> Result<T, Problem> + Send + Sync + 'static,
    {
        if job.effort == Effort::Judging && job.body_bytes <= SMALL_BODY {
            let in_place = Attempt::new(&self.resources, Holdings::default());
            if let Some(answer) = run_once(&self.resources, &in_place, job, &compute)?.answer {
                return Ok(answer);
            }
        }
        Box::pin(self.run_on_workers(job, compute)).await
    }

    async fn run_on_workers<T, F>(&self, job: Job, compute: F) -> Result<(T, MemoryPermit), Problem>
    where
        T: AsRef<[u8]> + Send + 'static,
        F: Fn(&Budget, Option<&dyn SpareWorkers>) -> Result<T, Problem> + Send + Sync + 'static,
    {
        let (compute, ticket) = (Arc::new(compute), self.tickets.fetch_add(1, Ordering::Relaxed));
        // The partial answer that took the most work, which is the answer if no time is left.
        let (mut best, mut work_of_best) = (None, 0);
        let (mut tier, mut must_reserve) = (tier_for(job.body_bytes, 0), false);
        while let Some(holdings) =
            self.admit(job, ticket, tier, must_reserve, best.is_some()).await?
        {
            let attempt = Attempt::new(&self.resources, holdings);
            let _cancel = CancelOnDrop(Arc::clone(&attempt));
            let (resources, compute) = (Arc::clone(&self.resources), Arc::clone(&compute));
            let ending = on_thread(GaugeGuard::new(&self.metrics.running), move || {
                let _release = ReleaseOnDrop(&attempt);
                if !attempt.grant_memory(job.memory) {
                    return Ok(Ending {
                        answer: None,
                        work: 0,
                        is_partial: false,
                        was_stopped: true,
                        lacked_memory: true,
                    });
                }
                run_once(&resources, &attempt, job, &*compute)
            });
            let ending = ending.await??;
            match ending.answer {
                Some(answer) if !ending.is_partial => return Ok(answer),
                Some(answer) if ending.work >= work_of_best => {
                    (best, work_of_best) = (Some(answer), ending.work)
                }
                _ => {}
            }
            if !ending.was_stopped {
                break;
            }
            must_reserve |= ending.lacked_memory;
            tier = if must_reserve { LONG } else { tier_for(job.body_bytes, ending.work) };
        }
        best.inspect(|_| _ = self.metrics.timed_out.inc())
            .ok_or_else(|| Problem::overloaded("worker"))
    }

    /// Waits for a worker in `tier`. `None` if the time to wait runs out.
    async fn admit(
        &self,
        job: Job,
        ticket: u64,
        tier: usize,
        must_reserve: bool,
        has_answer: bool,
    ) -> Result<Option<Holdings>, Problem> {
        let now = Instant::now();
        if has_answer && (now >= job.deadline || self.shutdown.is_cancelled()) {
            return Ok(None);
        }
        let _queued = GaugeGuard::new(&self.metrics.queued);
        let admitted = async {
            let admission = Some(self.resources.tiers.enter(tier, job.kind, ticket).await?);
            let mut holdings =
                Holdings { admission, is_reserved: must_reserve, ..Holdings::default() };
            if must_reserve {
                holdings.memory =
                    self.resources.memory.reserve_job(job.memory + MAX_GROWTH_BYTES).await;
            }
            Ok(Some(holdings))
        };
        let give_up = if has_answer { job.deadline } else { job.deadline.max(now + LEAST_WAIT) };
        tokio::select! {
            biased;
            admitted = admitted => admitted,
            () = sleep_until(give_up) => Ok(None),
            () = self.shutdown.cancelled(), if has_answer => Ok(None),
        }
    }
}

fn run_once<T: AsRef<[u8]>>(
    resources: &Resources,
    attempt: &Arc<Attempt>,
    job: Job,
    compute: &impl Fn(&Budget, Option<&dyn SpareWorkers>) -> Result<T, Problem>,
) -> Result<Ending<T>, Problem> {
    let budget = Budget::new(StopConditions {
        deadline: (job.effort == Effort::Searching).then(|| Arc::new(job.deadline.into_std()) as _),
        supervisor: Some(Arc::clone(attempt) as Arc<dyn Supervisor>),
    });
    let answer = compute(&budget, Some(&**attempt));
    let holdings = &mut *attempt.holdings();
    let answer = if budget.is_interrupted() {
        None
    } else {
        let (answer, mut permit) = (answer?, std::mem::take(&mut holdings.memory));
        resources.memory.resize_job(&mut permit, answer.as_ref().len())?;
        Some((answer, permit))
    };
    Ok(Ending {
        answer,
        work: attempt.work(),
        is_partial: budget.is_exhausted(),
        was_stopped: attempt.is_stopped(),
        lacked_memory: holdings.lacked_memory,
    })
}

/// `guard` moves to the thread, so that it is held for as long as the work really runs.
async fn on_thread<T: Send + 'static>(
    guard: impl Send + 'static,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Problem> {
    let span = Span::current();
    let task = tokio::task::spawn_blocking(move || {
        let _guard = guard;
        span.in_scope(work)
    });
    task.await.map_err(|_| Problem::internal())
}

/// Dropped with the handler. That is the only sign that the caller has left.
struct CancelOnDrop(Arc<Attempt>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

/// Gives back an attempt's worker and memory as soon as its thread is done, after a panic too.
struct ReleaseOnDrop<'a>(&'a Attempt);

impl Drop for ReleaseOnDrop<'_> {
    fn drop(&mut self) {
        *self.0.holdings() = Holdings::default();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;
    use std::sync::atomic::AtomicUsize;
    use std::sync::mpsc;

    use super::*;
    use crate::core::base::budget::WORK_PER_MS;
    use crate::http::memory::MIB;

    fn scheduler(workers: u32) -> Arc<Scheduler> {
        let config = Config { workers, memory_mib: 96, ..Config::default() };
        Arc::new(Scheduler::new(
            &config,
            Arc::new(Memory::new(&config)),
            Arc::new(Metrics::new(Vec::new())),
        ))
    }

    fn job(effort: Effort, body_bytes: usize) -> Job {
        Job {
            effort,
            kind: 0,
            body_bytes,
            memory: 0,
            deadline: Instant::now() + Duration::from_secs(60),
        }
    }

    /// Starts a job that holds a worker of the last tier and `memory`, until the sender is dropped.
    async fn occupy(scheduler: &Arc<Scheduler>, memory: usize) -> mpsc::Sender<()> {
        let ((release, released), (start, mut started)) =
            (mpsc::channel(), tokio::sync::mpsc::unbounded_channel());
        let (scheduler, released) = (Arc::clone(scheduler), Mutex::new(released));
        let hold = move |_: &Budget, _: Option<&dyn SpareWorkers>| {
            start.send(()).unwrap();
            let _ = released.lock().unwrap().recv();
            Ok("")
        };
        tokio::spawn(async move {
            scheduler.run(Job { memory, ..job(Effort::Judging, 30 * MIB) }, hold).await.is_ok()
        });
        started.recv().await;
        release
    }

    /// Runs `job`, telling `compute` the number of each attempt. Gives its answer and their count.
    async fn attempts(
        scheduler: &Scheduler,
        job: Job,
        compute: impl Fn(usize, &Budget) -> &'static str + Send + Sync + 'static,
    ) -> (&'static str, usize) {
        let count = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&count);
        let counted = move |budget: &Budget, _: Option<&dyn SpareWorkers>| {
            Ok(compute(counter.fetch_add(1, Ordering::SeqCst), budget))
        };
        (scheduler.run(job, counted).await.unwrap().0, count.load(Ordering::SeqCst))
    }

    fn spend_ms(budget: &Budget, ms: usize) -> bool {
        (0..10 * ms).all(|_| budget.spend(WORK_PER_MS as usize / 10).is_continue())
    }

    #[tokio::test]
    async fn on_an_idle_service_a_job_climbs_the_tiers_without_starting_again() {
        let climb = |_, budget: &Budget| if spend_ms(budget, 900) { "whole" } else { "partial" };
        assert_eq!(attempts(&scheduler(1), job(Effort::Searching, 81), climb).await, ("whole", 1));
    }

    #[tokio::test]
    async fn judging_leaves_the_runtime_when_it_takes_long() {
        let runtime = std::thread::current().id();
        let judge = move |work| {
            move |_, budget: &Budget| {
                let _ = budget.spend_essential(work);
                if std::thread::current().id() == runtime { "in place" } else { "on a worker" }
            }
        };
        let (scheduler, job) = (scheduler(1), job(Effort::Judging, 81));
        assert_eq!(attempts(&scheduler, job, judge(5000)).await, ("in place", 1));
        assert_eq!(
            attempts(&scheduler, job, judge(WORK_PER_MS as usize)).await,
            ("on a worker", 2)
        );
    }

    #[tokio::test]
    async fn a_later_attempt_that_gets_less_far_does_not_replace_an_earlier_one() {
        for (ms_of_second, better) in [(1, "first"), (500, "second")] {
            let scheduler = scheduler(1);
            let blocker = Mutex::new(Some(occupy(&scheduler, 0).await));
            let search = move |attempt, budget: &Budget| {
                if attempt == 0 {
                    assert!(!spend_ms(budget, 900));
                    blocker.lock().unwrap().take();
                    return "first";
                }
                assert!(spend_ms(budget, ms_of_second));
                budget.exhaust();
                "second"
            };
            assert_eq!(attempts(&scheduler, job(Effort::Searching, 81), search).await, (better, 2));
        }
    }

    #[tokio::test]
    async fn a_job_takes_what_memory_is_free_and_waits_if_that_is_too_little() {
        for (claim, expected) in [(20 * MIB, 1), (30 * MIB, 2)] {
            let scheduler = scheduler(2);
            let blocker = Mutex::new(Some(occupy(&scheduler, 40 * MIB).await));
            let grow = move |_, budget: &Budget| {
                let is_granted = budget.claim_memory(claim).is_continue();
                blocker.lock().unwrap().take();
                if is_granted { "granted" } else { "refused" }
            };
            assert_eq!(
                attempts(&scheduler, job(Effort::Searching, 81), grow).await,
                ("granted", expected)
            );
        }
    }
}

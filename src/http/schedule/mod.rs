//! Where and when a job runs, so that short jobs pass long ones.
//!
//! Nobody knows how long a job will take until it has run. So jobs sort themselves, through tiers
//! that each have their own `--workers` permits:
//!
//! ```text
//!              tier 0        tier 1        tier 2         tier 3
//! may work     0.5 ms        8 ms          100 ms         to its deadline
//! body up to   8 KiB         256 KiB       4 MiB          any
//!
//! request ───► queue ► run ► queue ► run ► queue ► run ► queue ► run
//!                       │             │             │             │
//!                       ▼             ▼             ▼             ▼   reply
//! ```
//!
//! A job enters the first tier that takes its body. Reading, judging and searching all report their
//! work, and a job that outgrows its tier moves up. If a permit is free there, it simply runs on.
//! Otherwise it stops, gives up its thread and its memory, queues, and later starts again. A job
//! thus repeats at most about a tenth of a second, and only on a busy service.
//!
//! Say two endless searches hold both permits of tier 3, and a batch that needs 10 ms arrives. It
//! runs in tier 1, moves to tier 2, and is answered, sharing the cores with the searches meanwhile.
//! A third endless search runs for 100 ms and then queues for tier 3. If its deadline comes first,
//! its answer is what those 100 ms found. Work is counted and not timed, so a job passes through the
//! same tiers under any load, and an attempt that did more work has the better answer.
//!
//! In a burst, even the first slices of two hundred searches add up to a second. So the short tiers
//! let each *kind* of request, a route with its options, take turns, and serve the newest of a kind
//! first. The last tier serves the oldest, and refuses jobs past `--queue`.
//!
//! Judging a small grid costs less than a hop to another thread. It is tried first on the async
//! runtime itself, and enters the tiers only if it needs more than a fraction of a millisecond.

mod attempt;
mod queue;
mod scheduler;
mod tiers;

pub use scheduler::{Job, Scheduler};
pub use tiers::SMALL_BODY;

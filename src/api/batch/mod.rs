//! A batch route, made from the [`GridJob`](super::grid_job::GridJob) of its single route.

mod reply;
mod run;
mod spread;

pub use reply::{BatchReply, BatchResult};
#[cfg(feature = "print")]
pub use run::answer_all;
pub use run::{BatchJob, memory, run};
pub use spread::spread;

//! What all requests share.

use std::sync::Arc;
use std::time::Duration;

use super::memory::Memory;
use super::metrics::Metrics;
use super::schedule::Scheduler;
use crate::config::Config;

pub struct Service {
    pub config: Config,
    pub memory: Arc<Memory>,
    pub metrics: Arc<Metrics>,
    pub scheduler: Scheduler,
}

impl Service {
    /// `paths` are those of the puzzle routes.
    pub fn new(config: &Config, paths: Vec<&'static str>) -> Arc<Self> {
        let (memory, metrics) = (Arc::new(Memory::new(config)), Arc::new(Metrics::new(paths)));
        let scheduler = Scheduler::new(config, Arc::clone(&memory), Arc::clone(&metrics));
        Arc::new(Self { config: config.clone(), memory, metrics, scheduler })
    }

    pub fn stall_timeout(&self) -> Duration {
        Duration::from_millis(self.config.stall_timeout_ms.into())
    }
}

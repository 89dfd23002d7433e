//! When a transfer has become too slow.

use std::time::Duration;

use tokio::time::Instant;

/// Far below any real link, but it keeps a trickle from holding memory for days.
const LEAST_BYTES_PER_SECOND: u64 = 1024;

/// A transfer starts with one stall timeout to spare. Waiting uses that up, and bytes win it back.
pub struct TransferTimer {
    stall_timeout: Duration,
    time_left: Duration,
    waiting_since: Option<Instant>,
}

impl TransferTimer {
    pub fn new(stall_timeout: Duration) -> Self {
        Self { stall_timeout, time_left: stall_timeout, waiting_since: None }
    }

    /// Notes that the peer is being waited for, and gives the time at which to give up.
    pub fn wait(&mut self) -> Instant {
        *self.waiting_since.get_or_insert_with(Instant::now) + self.time_left
    }

    pub fn advance(&mut self, bytes: usize) {
        let waited = self.waiting_since.take().map_or(Duration::ZERO, |since| since.elapsed());
        let earned = Duration::from_micros(bytes as u64 * 1_000_000 / LEAST_BYTES_PER_SECOND);
        self.time_left = (self.time_left.saturating_sub(waited) + earned).min(self.stall_timeout);
    }
}

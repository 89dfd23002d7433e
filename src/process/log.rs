//! A log that can neither stop the service nor hold it up.
//!
//! One thread writes the lines. Those that it cannot write, or cannot keep up with, are dropped and
//! counted.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use clap::ValueEnum;
use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::LevelFilter;

const BUFFERED_LINES: usize = 8192;

/// How long the last lines may take to be written, when the process ends.
const LAST_LINES: Duration = Duration::from_millis(500);

static UNWRITTEN_LINES: AtomicU64 = AtomicU64::new(0);

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

/// Writes what is left when it is dropped.
pub struct Log {
    writer: Option<WorkerGuard>,
    overflows: ErrorCounter,
}

impl Log {
    pub fn start(format: LogFormat) -> Result<Self, String> {
        let filter =
            EnvFilter::builder().with_default_directive(LevelFilter::INFO.into()).from_env();
        let (lines, writer) = NonBlockingBuilder::default()
            .lossy(true)
            .buffered_lines_limit(BUFFERED_LINES)
            .finish(Output);
        let overflows = lines.error_counter();
        let log = tracing_subscriber::fmt()
            .with_writer(lines)
            .with_env_filter(filter.map_err(|why| format!("RUST_LOG: {why}"))?)
            .with_target(false);
        match format {
            LogFormat::Text => log.with_ansi(io::stdout().is_terminal()).init(),
            LogFormat::Json => log.json().flatten_event(true).with_span_list(false).init(),
        }
        std::panic::set_hook(Box::new(|panic| {
            tracing::error!(panic = panic.to_string(), "panicked")
        }));
        Ok(Self { writer: Some(writer), overflows })
    }

    /// A function that gives the number of lines lost so far.
    pub fn dropped_lines(&self) -> impl Fn() -> u64 + Send + Sync + 'static {
        let overflows = self.overflows.clone();
        move || overflows.dropped_lines() as u64 + UNWRITTEN_LINES.load(Ordering::Relaxed)
    }
}

impl Drop for Log {
    /// If the writer is stuck, dropping its guard prints to standard output and sticks too. So that
    /// is done on a thread that can be left behind.
    fn drop(&mut self) {
        let ((done, is_done), writer) = (mpsc::channel::<()>(), self.writer.take());
        let _ = thread::Builder::new().spawn(move || drop((writer, done)));
        let _ = is_done.recv_timeout(LAST_LINES);
    }
}

/// Standard output, which gets a whole line at a time and never fails.
struct Output;

impl Write for Output {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        if io::stdout().write_all(line).is_err() {
            UNWRITTEN_LINES.fetch_add(1, Ordering::Relaxed);
        }
        Ok(line.len())
    }

    /// Standard output flushes itself at each line's end.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

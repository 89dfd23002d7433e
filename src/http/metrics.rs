//! The service's Prometheus metrics.

use std::sync::OnceLock;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::http::StatusCode;
use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

use crate::api::{Code, Problem};

pub const MEDIA_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

const SECONDS: [f64; 11] = [0.0001, 0.0005, 0.001, 0.005, 0.025, 0.1, 0.25, 1.0, 5.0, 15.0, 60.0];

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Labels {
    route: &'static str,
    status: u16,
}

pub struct Metrics {
    registry: Registry,
    requests: Family<Labels, Counter>,
    durations: Family<Labels, Histogram, fn() -> Histogram>,
    /// Each puzzle route, with its two series for the status 200 once it has them. Those are not looked up again.
    routes: Vec<(&'static str, OnceLock<(Counter, Histogram)>)>,
    pub running: Gauge,
    pub queued: Gauge,
    refused: Counter,
    pub timed_out: Counter,
    dropped_log_lines: Counter,
    count_dropped_log_lines: OnceLock<Box<dyn Fn() -> u64 + Send + Sync>>,
}

impl Metrics {
    pub fn new(paths: Vec<&'static str>) -> Self {
        let mut all = Self {
            registry: Registry::with_prefix("loshu"),
            requests: Family::default(),
            durations: Family::new_with_constructor(|| Histogram::new(SECONDS)),
            routes: paths.into_iter().map(|path| (path, OnceLock::new())).collect(),
            running: Gauge::default(),
            queued: Gauge::default(),
            refused: Counter::default(),
            timed_out: Counter::default(),
            dropped_log_lines: Counter::default(),
            count_dropped_log_lines: OnceLock::new(),
        };
        let registry = &mut all.registry;
        registry.register("requests", "Requests answered", all.requests.clone());
        registry.register(
            "request_duration_seconds",
            "From a request's headers to its reply's",
            all.durations.clone(),
        );
        registry.register("searches_running", "Jobs on a worker now", all.running.clone());
        registry.register("searches_queued", "Jobs waiting for a worker now", all.queued.clone());
        registry.register("searches_refused", "Requests refused with 503", all.refused.clone());
        registry.register(
            "searches_timed_out",
            "Searches that ran out of time",
            all.timed_out.clone(),
        );
        registry.register(
            "log_lines_dropped",
            "Lines that could not be written to the log",
            all.dropped_log_lines.clone(),
        );
        all
    }

    /// The log belongs to the process, so it is asked for its count.
    pub fn watch_log(&self, dropped_lines: impl Fn() -> u64 + Send + Sync + 'static) {
        self.count_dropped_log_lines.get_or_init(|| Box::new(dropped_lines));
    }

    /// There are few labels, whatever `path` callers ask for.
    pub fn note_reply(&self, path: &str, status: StatusCode, took: Duration) {
        let series = |route| {
            let labels = Labels { route, status: status.as_u16() };
            let requests = self.requests.get_or_create(&labels).clone();
            (requests, self.durations.get_or_create(&labels).clone())
        };
        let note = |(requests, durations): &(Counter, Histogram)| {
            requests.inc();
            durations.observe(took.as_secs_f64());
        };
        let pages = ["/health", "/metrics", "/openapi.yaml", "/docs", "/"];
        match self.routes.iter().find(|it| it.0 == path.strip_suffix('/').unwrap_or(path)) {
            Some((route, kept)) if status == StatusCode::OK => {
                note(kept.get_or_init(|| series(route)))
            }
            Some((route, _)) => note(&series(route)),
            None => note(&series(pages.into_iter().find(|&page| page == path).unwrap_or("other"))),
        }
    }

    pub fn note_problem(&self, problem: &Problem) {
        self.refused.inc_by((problem.code == Code::Overloaded).into());
    }

    pub fn encode(&self) -> String {
        if let Some(count) = self.count_dropped_log_lines.get() {
            self.dropped_log_lines.inner().fetch_max(count(), Ordering::Relaxed);
        }
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("writing to memory cannot fail");
        text
    }
}

/// Keeps a gauge one higher for as long as it lives.
pub struct GaugeGuard(Gauge);

impl GaugeGuard {
    pub fn new(gauge: &Gauge) -> Self {
        gauge.inc();
        Self(gauge.clone())
    }
}

impl Drop for GaugeGuard {
    fn drop(&mut self) {
        self.0.dec();
    }
}

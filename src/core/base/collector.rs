//! What all searches share: the collector that turns solutions into a verdict.

use serde::Serialize;
use utoipa::ToSchema;

use super::budget::{Flow, GO_ON, STOP};
use super::number::{Exact, IntegerSchema};

/// How many solutions to list, and whether to count on past them.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub limit: usize,
    pub count_all: bool,
    /// The caller will keep no more than this, whatever the limit, so no more need be stored.
    pub most_kept: usize,
}

impl Quota {
    pub fn up_to(limit: usize) -> Self {
        Self { limit, count_all: false, most_kept: limit }
    }

    /// The count at which the search has learnt enough: more than the limit, and not unique.
    pub fn enough(self) -> u64 {
        if self.count_all { u64::MAX } else { (self.limit as u64 + 1).max(2) }
    }
}

/// How many solutions there are. `unknown` means that time ran out before that was proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    None,
    Unique,
    Multiple,
    Unknown,
}

/// What ended a search early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum StoppedBy {
    Limit,
    Timeout,
}

/// What a search has learnt.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Tally {
    pub verdict: Verdict,
    /// The solutions found: exact when `complete`, else a lower bound.
    #[schema(value_type = IntegerSchema)]
    pub count: Exact,
    /// Whether the whole space was searched.
    pub complete: bool,
    #[schema(required)]
    pub stopped_by: Option<StoppedBy>,
}

impl Tally {
    /// Of a search that time ran out on before it began.
    pub fn unknown() -> Self {
        let stopped_by = Some(StoppedBy::Timeout);
        Self { verdict: Verdict::Unknown, count: Exact::ZERO, complete: false, stopped_by }
    }
}

/// Takes a solution, and tells whether there was space for it. After `false` it gets no more.
pub type Keep<'a, S> = dyn FnMut(S) -> bool + 'a;

/// Receives the solutions of one search, and tells it when to stop.
pub struct Collector<'a, 'k, S> {
    quota: Quota,
    keep: &'a mut Keep<'k, S>,
    /// How many more solutions are to be kept.
    wanted: usize,
    count: u64,
    total: Option<Exact>,
}

impl<'a, 'k, S> Collector<'a, 'k, S> {
    pub fn new(quota: Quota, keep: &'a mut Keep<'k, S>) -> Self {
        Self { quota, keep, wanted: quota.limit, count: 0, total: None }
    }

    pub fn quota(&self) -> Quota {
        self.quota
    }

    /// Whether the next solution would be listed, and not only counted.
    pub fn is_listing(&self) -> bool {
        self.wanted > 0
    }

    /// Counts one solution, and builds it only if it is to be listed.
    #[inline]
    pub fn offer(&mut self, solution: impl FnOnce() -> S) -> Flow {
        if self.is_listing() {
            self.wanted = if (self.keep)(solution()) { self.wanted - 1 } else { 0 };
        }
        self.count += 1;
        if self.count < self.quota.enough() { GO_ON } else { STOP }
    }

    /// For a search that knows of `total` solutions without having offered each.
    pub fn count_up_to(&mut self, total: Exact) -> Flow {
        let enough = Exact::from_count(self.quota.enough());
        if self.quota.count_all || total < enough {
            self.total = Some(total);
            return GO_ON;
        }
        self.count = self.quota.enough();
        STOP
    }

    /// `ended` is what the search returned.
    pub fn finish(self, ended: Flow) -> Tally {
        let stopped_by = match ended {
            GO_ON => None,
            _ if self.count >= self.quota.enough() => Some(StoppedBy::Limit),
            _ => Some(StoppedBy::Timeout),
        };
        let count = self.total.unwrap_or_else(|| Exact::from_count(self.count));
        let verdict = match (count.to_integer(), stopped_by) {
            (Some(0), None) => Verdict::None,
            (Some(1), None) => Verdict::Unique,
            (Some(0 | 1), Some(_)) => Verdict::Unknown,
            _ => Verdict::Multiple,
        };
        Tally { verdict, count, complete: stopped_by.is_none(), stopped_by }
    }
}

//! What all searches share: their limits, and the collector that turns solutions into a verdict.

use std::time::Duration;

use serde::Serialize;
use utoipa::ToSchema;

use super::budget::{Flow, GO_ON, STOP};
use super::error::{Result, within};
use super::number::{Exact, WireInteger};
use super::room::{Listed, Room};

const MAX_LIMIT: i64 = 10_000;
const MAX_TIMEOUT_MS: i64 = 60_000;
const DEFAULT_TIMEOUT_MS: u64 = 5_000;

/// Checks the option `limit`.
pub fn limit(option: Option<i64>, default: usize) -> Result<usize> {
    Ok(within("limit", option, 0..=MAX_LIMIT)?.unwrap_or(default))
}

/// Checks the option `timeout_ms`.
pub fn timeout(option: Option<i64>) -> Result<Duration> {
    let ms = within("timeout_ms", option, 0..=MAX_TIMEOUT_MS)?;
    Ok(Duration::from_millis(ms.unwrap_or(DEFAULT_TIMEOUT_MS)))
}

/// How many solutions to list, and whether to count on past them.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub limit: usize,
    pub count_all: bool,
}

impl Quota {
    pub fn new(limit: Option<i64>, default: usize, count_all: Option<bool>) -> Result<Self> {
        Ok(Self { limit: self::limit(limit, default)?, count_all: count_all.unwrap_or(false) })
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

/// What every `solutions` route answers.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Tally {
    pub verdict: Verdict,
    /// The solutions found: exact when `complete`, else a lower bound.
    #[schema(value_type = WireInteger)]
    pub count: Exact,
    /// Whether the whole space was searched.
    pub complete: bool,
    #[schema(required)]
    pub stopped_by: Option<StoppedBy>,
}

/// The result of a search.
pub struct Found<S> {
    pub tally: Tally,
    /// The first solutions found, sorted.
    pub solutions: Vec<S>,
    pub truncated: bool,
}

/// Receives the solutions of one search, and tells it when to stop.
pub struct Collector<'a, S> {
    quota: Quota,
    room: &'a Room,
    count: u64,
    total: Option<Exact>,
    solutions: Vec<S>,
    truncated: bool,
}

impl<'a, S: Listed + Ord> Collector<'a, S> {
    pub fn new(quota: Quota, room: &'a Room) -> Self {
        Self { quota, room, count: 0, total: None, solutions: Vec::new(), truncated: false }
    }

    pub fn quota(&self) -> Quota {
        self.quota
    }

    /// Whether the next solution would be listed, and not only counted.
    pub fn is_listing(&self) -> bool {
        self.solutions.len() < self.quota.limit && !self.truncated
    }

    /// Counts one solution, and builds it only if it is to be listed.
    #[inline]
    pub fn offer(&mut self, solution: impl FnOnce() -> S) -> Flow {
        if self.is_listing() {
            let solution = solution();
            self.truncated = !self.room.admit(&solution);
            if !self.truncated {
                self.solutions.push(solution);
            }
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
    pub fn finish(mut self, ended: Flow) -> Found<S> {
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
        self.solutions.sort_unstable();
        let tally = Tally { verdict, count, complete: stopped_by.is_none(), stopped_by };
        Found { tally, solutions: self.solutions, truncated: self.truncated }
    }
}

//! How long a puzzle takes: a model of a player who has to find each step before working it.
//!
//! Radek Pelánek ("Difficulty Rating of Sudoku Puzzles by a Computational Model", 2011) found two sources
//! of difficulty: how hard the steps are, and how few of them are on offer at a time. A rating knows only
//! the first. Here the player looks at one blank after another until one yields. With `b` blanks, of which
//! `n` would yield, that takes about `b / n` looks. A step that is easy to overlook counts as a part of one.
//!
//! Each puzzle says what is on offer, and what working a step costs. The sums use only the four basic
//! operations, which round alike on every machine.

use std::ops::RangeInclusive;

use serde::Serialize;

/// The time of one look. It sets the unit in which the steps on offer are weighed.
const SECONDS_PER_LOOK: f64 = 0.5;

/// The time that a player has spent so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    seconds: f64,
}

impl Effort {
    /// Finding one step among so many `blanks`. `on_offer` is above 0. It adds up all the steps that could
    /// be taken now, each weighed by the chance that a look at it is enough.
    pub fn find(&mut self, blanks: usize, on_offer: f64) {
        self.seconds += SECONDS_PER_LOOK * blanks as f64 / on_offer;
    }

    /// Working a step out, and writing it down.
    pub fn work(&mut self, seconds: f64) {
        self.seconds += seconds;
    }

    /// In whole seconds.
    pub fn total(self) -> u32 {
        self.mean_of(1)
    }

    /// The same for one play, if this is the sum of several.
    pub fn mean_of(self, plays: usize) -> u32 {
        (self.seconds / plays as f64).round() as u32
    }
}

/// The efforts that a generator is asked for. Both ends belong to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct EffortBand {
    pub least: u32,
    pub most: u32,
}

impl EffortBand {
    /// The greatest effort that can be asked for, which stands for no limit.
    pub const HIGHEST: u32 = 1_000_000;
    pub const ANY: Self = Self { least: 0, most: Self::HIGHEST };

    pub fn contains(self, effort: u32) -> bool {
        self.distance(effort) == 0
    }

    /// How far `effort` lies outside.
    pub fn distance(self, effort: u32) -> u32 {
        self.least.saturating_sub(effort) + effort.min(Self::HIGHEST).saturating_sub(self.most)
    }

    /// Whether any of `efforts` lies inside.
    pub fn meets(self, efforts: &RangeInclusive<u32>) -> bool {
        self.least <= *efforts.end() && *efforts.start() <= self.most
    }
}

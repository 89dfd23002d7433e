//! How hard a puzzle is: an account of the steps on the way to its solution.

use crate::core::base::difficulty::Difficulty;
use crate::core::base::order::Order;

/// A way to make a step in one kind of puzzle.
pub trait Technique: Copy + PartialEq + 'static {
    /// The scale on which steps are compared: a rating, or just a difficulty.
    type Level: Copy + Ord + Default + Into<Difficulty>;

    /// That of its easiest steps.
    fn least_level(self) -> Self::Level;

    /// Its place in the list of all techniques, which breaks ties.
    fn index(self) -> usize;
}

pub struct Grade<T: Technique> {
    /// That of the hardest step so far.
    pub level: T::Level,
    /// Whether the way reached the solution.
    pub is_complete: bool,
    /// The seconds that the whole way takes, by the model of [`Effort`](super::Effort). `None` unless it is
    /// complete.
    pub effort: Option<u32>,
    counts: Vec<(T, u32)>,
}

impl<T: Technique> Default for Grade<T> {
    fn default() -> Self {
        Self { level: T::Level::default(), is_complete: false, effort: None, counts: Vec::new() }
    }
}

impl<T: Technique> Grade<T> {
    pub fn add_step(&mut self, technique: T, level: T::Level) {
        self.level = self.level.max(level);
        match self.counts.iter_mut().find(|(known, _)| *known == technique) {
            Some((_, count)) => *count += 1,
            None => self.counts.push((technique, 1)),
        }
    }

    pub fn count(&self, technique: T) -> u32 {
        self.counts.iter().find(|(known, _)| *known == technique).map_or(0, |(_, count)| *count)
    }

    /// Those that were used, the easiest first, each with how often.
    pub fn techniques(&self) -> Vec<(T, u32)> {
        let mut used = self.counts.clone();
        used.order_by_key(|(technique, _)| (technique.least_level(), technique.index()));
        used
    }

    pub fn difficulty(&self) -> Difficulty {
        self.level.into()
    }
}

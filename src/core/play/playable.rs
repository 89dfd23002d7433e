//! What a puzzle offers to hints and grades.

use std::ops::ControlFlow;

use super::grade::{Grade, Technique};
use crate::core::base::budget::Budget;
use crate::core::base::collector::Verdict;

/// What to tell a player next.
pub enum Hint<Step, Place = usize> {
    /// The last fills a cell, and needs all the others.
    Steps(Vec<Step>),
    /// The places to clear.
    Mistakes(Vec<Place>),
    Solved,
    Stuck,
}

impl<Step> Hint<Step> {
    /// The same hint in other terms.
    pub fn map<S, P>(
        self,
        step: impl FnMut(Step) -> S,
        place: impl FnMut(usize) -> P,
    ) -> Hint<S, P> {
        match self {
            Self::Steps(steps) => Hint::Steps(steps.into_iter().map(step).collect()),
            Self::Mistakes(places) => Hint::Mistakes(places.into_iter().map(place).collect()),
            Self::Solved => Hint::Solved,
            Self::Stuck => Hint::Stuck,
        }
    }
}

/// What has been proved before deducing starts.
pub enum Proved<'a, Solution> {
    /// The puzzle has just this solution, and the player's entries agree with it.
    Unique(&'a Solution),
    /// The puzzle has others, but none with the player's entries.
    OnlyFromHere(&'a Solution),
    Nothing,
}

impl<'a, Solution> Proved<'a, Solution> {
    /// The solution that the player is bound to reach.
    pub fn ending(&self) -> Option<&'a Solution> {
        match *self {
            Self::Unique(solution) | Self::OnlyFromHere(solution) => Some(solution),
            Self::Nothing => None,
        }
    }
}

/// Takes each step of a way, if anyone wants them.
pub type Visit<'v, Step> = Option<&'v mut dyn FnMut(Step)>;

/// A *place* is a number for one cell or blank. Places count up in reading order.
pub trait Playable {
    /// What a player has written.
    type Progress;
    type Solution;
    /// A deduction, with all that it takes to explain it.
    type Step;
    type Technique: Technique;

    /// How many solutions there are, and one of them.
    fn verdict(&self, budget: &Budget) -> (Verdict, Option<Self::Solution>);

    /// The same, of the solutions that agree with the player's entries at these `places`.
    fn verdict_with(
        &self,
        progress: &Self::Progress,
        places: &[usize],
        budget: &Budget,
    ) -> (Verdict, Option<Self::Solution>);

    /// The places in which the player has written.
    fn entries(&self, progress: &Self::Progress) -> Vec<usize>;

    fn agrees(progress: &Self::Progress, place: usize, solution: &Self::Solution) -> bool;

    /// The hint for a player in whose `progress` no mistake was found.
    fn next_steps(
        &self,
        progress: &Self::Progress,
        proved: Proved<Self::Solution>,
        budget: &Budget,
    ) -> ControlFlow<(), Hint<Self::Step>>;

    /// Follows the way to `solution`, the only one, until the budget ends.
    fn walk(
        &self,
        solution: &Self::Solution,
        visit: Visit<Self::Step>,
        budget: &Budget,
    ) -> Grade<Self::Technique>;
}

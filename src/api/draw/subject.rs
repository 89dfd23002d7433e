//! What a puzzle must say of itself to be drawn and printed.

use std::collections::BTreeSet;

use crate::api::error::{Error, Result};
use crate::api::options::{Options, TimeBudget};
use crate::core::base::budget::Budget;
use crate::core::base::collector::Verdict;
use crate::core::base::position::Position;
use crate::draw::{Figure, Scene, Style};
use crate::read::GridReader;

/// So many of a scene's bytes take a unit of work to write out. It was measured on classic sudokus.
const BYTES_PER_WORK: usize = 2;

/// A request's rules, checked once, and ready to make a figure of any number of grids.
pub trait Subject: Sized + Sync {
    type Rules: Options + Send + Sync;
    /// The options that say how far a player has come.
    type Play: Options + Send + Sync;
    type Reader: GridReader;

    fn new(rules: &Self::Rules, purpose: Purpose<Self::Play>, budget: &Budget) -> Result<Self>;

    fn reader(&self) -> &Self::Reader;

    fn depict(
        &self,
        grid: <Self::Reader as GridReader>::Grid,
        style: Style,
        budget: &Budget,
    ) -> Result<Depicted>;
}

pub struct Purpose<'a, P> {
    /// `None` for a puzzle that is yet to be played. That has no entries, and nothing in it is marked.
    pub play: Option<&'a P>,
    pub solves: bool,
    pub time: &'a TimeBudget,
}

pub struct Depicted {
    pub figure: Box<dyn Figure>,
    /// `Unknown` if there was no search. The figure has a solution only if it is `Unique`.
    pub verdict: Verdict,
}

impl Depicted {
    pub fn puzzle(&self, budget: &Budget) -> Result<Scene> {
        paid_for(self.figure.puzzle(budget), budget)
    }

    /// `option` is the one that asks for it, and `advice` says how to do without.
    pub fn solution(&self, option: &str, advice: &str, budget: &Budget) -> Result<Scene> {
        let refuse = |cause, why: &str| {
            Error::option(
                cause,
                option,
                format_args!("{option} needs exactly one solution, and {why}"),
            )
        };
        match (self.figure.solution(budget), self.verdict) {
            (Some(scene), _) => paid_for(scene, budget),
            (_, Verdict::None) => {
                Err(refuse("no-solution", "the puzzle has none").advising(advice))
            }
            (_, Verdict::Multiple) => {
                Err(refuse("several-solutions", "the puzzle has several").advising(advice))
            }
            _ => Err(refuse("unknown-solution", "time ran out in the search")
                .advising("Raise timeout_ms")),
        }
    }
}

/// This also refuses a scene that was left incomplete.
fn paid_for(scene: Scene, budget: &Budget) -> Result<Scene> {
    let flow = budget.spend_essential(scene.bytes() / BYTES_PER_WORK);
    flow.continue_value().map(|()| scene).ok_or_else(Error::interrupted)
}

/// From the cells of each violation.
pub fn violated_cells(
    violations: impl IntoIterator<Item = Vec<Position>>,
    budget: &Budget,
) -> Result<BTreeSet<Position>> {
    let mut violated = BTreeSet::new();
    for cells in violations {
        budget
            .spend_essential(50 + 10 * cells.len())
            .continue_value()
            .ok_or_else(Error::interrupted)?;
        violated.extend(cells);
    }
    Ok(violated)
}

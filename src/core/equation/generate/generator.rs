//! Trying boards until one meets the target.

use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use super::draft::{Draft, Outcome, Played};
use super::impossible::Impossible;
use super::target::{Layout, Target};
use super::triples::Triples;
use super::{crossword, lattice};
use crate::core::base::budget::Budget;
use crate::core::base::difficulty::Difficulty;
use crate::core::base::random::Random;
use crate::core::equation::board::Board;
use crate::core::equation::token::Value;
use crate::core::play::EffortBand;

/// After so many crosswords have failed to grow, the target is taken to need dull equations.
const STRICT_TRIES: usize = 100;

/// So many boards are turned down for having only one hint of their difficulty, before such a one will do.
const CHOOSY_TRIES: usize = 12;

/// A puzzle with exactly one solution.
#[derive(PartialEq)]
pub struct Generated {
    pub board: Arc<Board>,
    pub values: Vec<Value>,
    pub difficulty: Difficulty,
    pub effort: u32,
}

pub struct Generator {
    target: Target,
    triples: Triples,
    /// Those that may meet the target, the easiest first. There is at least one.
    difficulties: Vec<Difficulty>,
}

impl Generator {
    pub fn new(target: Target) -> Result<Self, Impossible> {
        let target = target.checked()?;
        let asked = target.difficulty.map_or(Difficulty::ALL.to_vec(), |only| vec![only]);
        let checked =
            Vec::from_iter(asked.iter().map(|&it| target.check_difficulty(it).map(|()| it)));
        let difficulties = Vec::from_iter(checked.iter().flatten().copied());
        let refusal =
            checked.into_iter().filter_map(Result::err).reduce(|one, other| match (one, other) {
                (Impossible::Effort(a), Impossible::Effort(b)) => {
                    Impossible::Effort(*a.start()..=*b.end())
                }
                (Impossible::Blanks(a), Impossible::Blanks(b)) => {
                    Impossible::Blanks(*a.start()..=*b.end())
                }
                (_, effort @ Impossible::Effort(_)) => effort,
                (one, _) => one,
            });
        match refusal {
            Some(why) if difficulties.is_empty() => Err(why),
            _ => Ok(Self { triples: Triples::new(&target), target, difficulties }),
        }
    }

    /// `Break` if the budget ran out first.
    pub fn generate(&self, random: &mut Random, budget: &Budget) -> ControlFlow<(), Generated> {
        let (target, mut failures, mut has_grown_well) = (&self.target, 0, false);
        // Where any difficulty will do, this moves towards the one at which boards take the wanted effort.
        let (mut rung, mut turned_down) = (0, 0);
        loop {
            budget.spend(100)?;
            let is_lenient = failures >= STRICT_TRIES && !has_grown_well;
            let full = match target.layout {
                Layout::Crossword { equations, frame, .. } => crossword::grow(
                    target,
                    &self.triples,
                    equations,
                    frame,
                    is_lenient,
                    random,
                    budget,
                ),
                Layout::Full { size, max_result } => {
                    lattice::fill(target, size, max_result, random, budget)
                }
            };
            let Some(full) = full else {
                failures += 1;
                continue;
            };
            has_grown_well |= !is_lenient;
            let difficulty = self.difficulties[rung];
            match (Draft { target, difficulty, full }).finish(random, budget)? {
                Outcome::Made(played) if turned_down < CHOOSY_TRIES && self.is_thin(&played) => {
                    turned_down += 1
                }
                Outcome::Made(Played { puzzle, values, effort: Some(effort), .. }) => {
                    return Continue(Generated {
                        board: Arc::clone(puzzle.board()),
                        values,
                        difficulty,
                        effort,
                    });
                }
                Outcome::TooLight => rung = (rung + 1).min(self.difficulties.len() - 1),
                Outcome::TooHeavy => rung = rung.saturating_sub(1),
                // A difficulty may be out of reach, though that could not be proved.
                _ if random.below(4) == 0 => rung = random.below(self.difficulties.len()),
                _ => {}
            }
        }
    }

    /// Whether a board with room for more is medium or hard for one hint only, and so feels easier. That is
    /// no fault where the caller has said how much there is to do.
    fn is_thin(&self, played: &Played) -> bool {
        let target = &self.target;
        matches!(target.difficulty, Some(Difficulty::Medium | Difficulty::Hard))
            && (target.effort, target.max_blanks) == (EffortBand::ANY, None)
            && played.values.len() > 5
            && played.hardest_hints < 2
    }
}

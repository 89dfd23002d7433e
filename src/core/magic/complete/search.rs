//! Listing the solutions of a [`Model`].
//!
//! One complete search sees every solution, and only it ends the count. That is the search by sets where
//! it suits, and otherwise the shared engine. Three finders may get there first with some solutions,
//! and each is offered once:
//!
//! - Where blanks have no bound, the engine is first run on growing ranges of positive numbers, so
//!   that the solutions listed are those that a person would write.
//! - An empty, normal square is constructed.
//! - A large square with a list of numbers is given to the local search, turn and turn about.

use std::collections::BTreeSet;

use super::model::Model;
use super::sets::Sets;
use super::swaps::Swaps;
use crate::core::base::budget::{Budget, Flow, GO_ON, STOP};
use crate::core::base::collector::Collector;
use crate::core::base::number::Exact;
use crate::core::base::random::Seed;
use crate::core::engine::{Search, Stock, Turn};
use crate::core::magic::construct::construct;

/// The most work for one range of small numbers.
const WORK_PER_RANGE: u64 = 400_000;

/// With fewer blanks, the engine alone is quicker.
const MANY_BLANKS: usize = 20;

/// The work of the complete search in one turn.
const TURN: u64 = 20_000;

/// A construction that has repeated itself so often has little more to give.
const MAX_REPEATS: usize = 30;

pub fn search(model: &Model, budget: &Budget, collector: &mut Collector<Vec<Exact>>) -> Flow {
    let Some(equations) = &model.equations else { return GO_ON };
    let mut finds = Finds { model, budget, collector, known: BTreeSet::new() };
    if model.blanks == 0 {
        return finds.offer(&[]);
    }
    let (lo, hi) = (model.min.unwrap_or(-model.reach()), model.max.unwrap_or(model.reach()));
    let Some(problem) = model.problem(lo, hi) else { return GO_ON };
    if model.min.is_none() || model.max.is_none() {
        finds.offer_small(lo, hi)?;
    }
    let tiles = if let Stock::Listed(tiles) = &model.stock { Some(&tiles[..]) } else { None };
    let mut swaps = None;
    if let (Some(tiles), MANY_BLANKS..) = (tiles, model.blanks) {
        finds.offer_constructed()?;
        swaps = Swaps::new(equations, tiles, model.blanks);
    }
    // A complete search hardly ever finishes a square with many more blanks than lines.
    let looseness = (model.blanks / equations.len().max(1)).pow(3) as u64;
    let mut swap_for = |work: u64, finds: &mut Finds| match &mut swaps {
        Some(swaps) if finds.are_wanted() => {
            swaps.run(work * looseness / 8, budget, &mut |steps| finds.offer_extra(steps))
        }
        _ => GO_ON,
    };
    swap_for(TURN, &mut finds)?;

    // Before its first guess the engine eliminates, which the search by sets cannot do.
    let mut engine = Search::new(problem);
    if engine.is_refuted(budget)? {
        return GO_ON;
    }
    // With more equations than a plain square has, that decides so much that the engine is the quicker.
    let suits_sets = model.blanks >= MANY_BLANKS && equations.len() <= 2 * model.order + 2;
    let mut sets = match tiles {
        Some(tiles) if suits_sets => Sets::new(equations, tiles, model.blanks, budget)?,
        _ => None,
    };
    loop {
        let (before, offer) = (budget.spent(), &mut |steps: &[i64]| finds.offer(steps));
        let turn = match &mut sets {
            Some(sets) => sets.run(TURN, budget, offer)?,
            None => engine.run(TURN, budget, offer)?,
        };
        if turn == Turn::Finished {
            return GO_ON;
        }
        swap_for(budget.spent() - before, &mut finds)?;
    }
}

struct Finds<'a, 'c, 'k> {
    model: &'a Model,
    budget: &'a Budget,
    collector: &'a mut Collector<'c, 'k, Vec<Exact>>,
    /// Those that came while they [were wanted](Self::are_wanted).
    known: BTreeSet<Vec<i64>>,
}

impl Finds<'_, '_, '_> {
    /// Whether one more solution would change the list or the verdict, or end the search.
    fn are_wanted(&self) -> bool {
        let quota = self.collector.quota();
        self.known.len() <= quota.limit.min(quota.most_kept).max(1)
    }

    fn offer(&mut self, steps: &[i64]) -> Flow {
        self.budget.spend(8 + steps.len() / 4)?;
        if self.known.contains(steps) {
            return GO_ON;
        } else if self.are_wanted() {
            self.known.insert(steps.to_vec());
            self.budget.hold_scratch(self.known.len() * (64 + size_of_val(steps)))?;
        }
        self.collector.offer(|| self.model.filled(steps))
    }

    /// For any finder but the complete search. What it offers is judged, and must be remembered.
    fn offer_extra(&mut self, steps: &[i64]) -> Flow {
        if self.are_wanted() && self.model.holds(steps) { self.offer(steps) } else { GO_ON }
    }

    fn offer_small(&mut self, lo: i64, hi: i64) -> Flow {
        let (model, budget) = (self.model, self.budget);
        let first = lo.max(1).min(hi);
        let widest = 16 * model.scale().max(model.order.pow(2) as i64);
        let narrowest = if matches!(model.stock, Stock::Endless) { 2 } else { model.blanks as i64 };
        let widths = std::iter::successors(Some(narrowest), |width| Some(2 * width));
        for width in widths.take_while(|&width| width <= widest) {
            // Where no positive number is allowed, the range grows downwards.
            let (lo, hi) =
                if hi < 1 { (lo.max(hi - width), hi) } else { (first, hi.min(first + width - 1)) };
            let Some(problem) = model.problem(lo, hi).filter(|_| self.are_wanted()) else { break };
            let mut ended = GO_ON;
            let _ = Search::new(problem).run(WORK_PER_RANGE, budget, &mut |steps| {
                ended = self.offer_extra(steps);
                if self.are_wanted() { ended } else { STOP }
            });
            ended?;
            budget.spend(0)?;
        }
        GO_ON
    }

    fn offer_constructed(&mut self) -> Flow {
        let Some(kinds) = &self.model.constructible else { return GO_ON };
        let (mut random, mut repeats) = (Seed::new("").stream(0), 0);
        while self.are_wanted() && repeats < MAX_REPEATS {
            let square = construct(self.model.order, kinds, &mut random);
            let before = self.known.len();
            self.budget.spend(4 * square.len())?;
            self.offer_extra(&Vec::from_iter(square.into_iter().map(|it| i64::from(it) + 1)))?;
            repeats = if self.known.len() == before { repeats + 1 } else { 0 };
        }
        GO_ON
    }
}

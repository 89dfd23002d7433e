//! Two searches of one part, taking turns.
//!
//! No search is best at every board. Tables are unmatched where a few numbers must all be placed,
//! and halving copes with fractions and huge products. But both look at one line at a time, so they
//! flounder where the ranges are loose, or the lines contradict each other only together. That is
//! where the shared [engine](crate::core::engine) is strong.
//!
//! So one of the first two leads, and pauses now and then to let the engine have its share of the
//! work. Whichever ends first has seen every solution. One that both find is passed on only once,
//! and when there are too many to remember, the search that has found more goes on alone.

use std::collections::BTreeSet;

use super::bounds::{self, Span};
use super::parts::Part;
use super::strategy::{Listener, Offer, Strategy};
use super::{tables, translate};
use crate::core::base::budget::{Budget, Flow, GO_ON, STOP};
use crate::core::base::number::Exact;
use crate::core::engine::{Search, Turn};
use crate::core::equation::formula;

/// The least work that is worth a turn.
const SHORTEST_TURN: u64 = 4096;

/// Most boards need less work than this from their tables, so the engine is not even set up.
const HEAD_START_OF_TABLES: u64 = 30_000;

/// How many values of solutions are remembered.
const MAX_REMEMBERED: usize = 1 << 17;

/// Offers every solution of `part`.
pub fn search(part: &Part, strategy: Strategy, budget: &Budget, offer: &mut Offer<Exact>) -> Flow {
    let Some(narrowed) = bounds::Search::start(part, budget)? else { return GO_ON };
    let spans = narrowed.spans().to_vec();
    let has_tables = !matches!(strategy, Strategy::Bounds | Strategy::Engine);
    let setup = has_tables.then(|| tables::Setup::new(part, &spans)).flatten();
    let (share, head_start) = match &setup {
        _ if strategy == Strategy::CloseRace => (1.0, 0),
        Some(setup) if setup.is_tight() => (1.0 / 40.0, HEAD_START_OF_TABLES),
        Some(_) => (1.0, HEAD_START_OF_TABLES),
        None => (8.0, 0),
    };
    let has_rival = matches!(strategy, Strategy::Fastest | Strategy::Engine | Strategy::CloseRace);
    let mut race = Race {
        part,
        spans: &spans,
        budget,
        offer,
        engine: None,
        running: if has_rival && spans.iter().all(Span::is_whole) {
            Running::Both
        } else {
            Running::Leader
        },
        share,
        shortest_turn: if strategy == Strategy::CloseRace { 1 } else { SHORTEST_TURN },
        start: budget.spent() + head_start,
        engine_work: 0,
        of_leader: BTreeSet::new(),
        of_engine: BTreeSet::new(),
    };
    let mut ended = if strategy == Strategy::Engine { race.pause(u64::MAX / 16) } else { GO_ON };
    if ended.is_continue() {
        ended = match setup {
            Some(setup) => tables::search(&setup, strategy, budget, &mut race),
            None => narrowed.run(&mut race),
        };
    }
    if race.running == Running::Neither { GO_ON } else { ended }
}

#[derive(Clone, Copy, PartialEq)]
enum Running {
    Both,
    Leader,
    Engine,
    /// The engine has finished.
    Neither,
}

struct Race<'a, 'o> {
    part: &'a Part<'a>,
    spans: &'a [Span<'a>],
    budget: &'a Budget,
    offer: &'a mut Offer<'o, Exact>,
    engine: Option<Search>,
    running: Running,
    /// The engine's work for each unit of the leader's, from `start` on.
    share: f64,
    shortest_turn: u64,
    start: u64,
    engine_work: u64,
    /// The solutions that each was the first to find, while both ran.
    of_leader: BTreeSet<Vec<Exact>>,
    of_engine: BTreeSet<Vec<Exact>>,
}

impl Listener for Race<'_, '_> {
    fn offer(&mut self, values: &dyn Fn() -> Vec<Exact>) -> Flow {
        if self.running == Running::Leader && self.of_engine.is_empty() {
            return (self.offer)(values);
        }
        self.pass_on(values(), Running::Leader)
    }

    #[inline]
    fn pause(&mut self, coming_work: u64) -> Flow {
        let leader_work =
            (self.budget.spent() + coming_work).saturating_sub(self.start + self.engine_work);
        let due = ((leader_work as f64 * self.share) as u64).saturating_sub(self.engine_work);
        match self.running {
            Running::Both if due >= self.shortest_turn => self.run_engine(due),
            Running::Engine => self.run_engine(u64::MAX),
            _ => GO_ON,
        }
    }
}

impl Race<'_, '_> {
    fn run_engine(&mut self, work: u64) -> Flow {
        let (part, budget, before) = (self.part, self.budget, self.budget.spent());
        let set_up = || translate::problem(part, self.spans, budget).map(Search::new);
        let Some(mut engine) = self.engine.take().or_else(set_up) else {
            self.running = Running::Leader;
            return GO_ON;
        };
        let mut slots = Vec::new();
        let turn = engine.run(work, budget, &mut |values| {
            // The translation may leave out a rule on steps, and this way it is never trusted.
            for formula in &part.formulas {
                formula.evaluate(|blank| Some(values[blank].into()), &mut slots);
                budget.spend(formula::cost(&slots))?;
                if !formula.holds(&slots, part.rules.steps) {
                    return GO_ON;
                }
            }
            self.pass_on(values.iter().map(|&value| value.into()).collect(), Running::Engine)
        })?;
        self.engine_work += budget.spent() - before;
        self.engine = Some(engine);
        if turn == Turn::Finished {
            self.running = Running::Neither;
            return STOP;
        }
        GO_ON
    }

    fn pass_on(&mut self, values: Vec<Exact>, finder: Running) -> Flow {
        let (own, other) = match finder {
            Running::Leader => (&mut self.of_leader, &self.of_engine),
            _ => (&mut self.of_engine, &self.of_leader),
        };
        // A search that was dropped may be in the middle of its turn. The other will get here too.
        if other.contains(&values) || ![finder, Running::Both].contains(&self.running) {
            return GO_ON;
        }
        (self.offer)(&|| values.clone())?;
        if self.running == Running::Both {
            own.insert(values);
            let remembered = (self.of_leader.len() + self.of_engine.len()) * (self.spans.len() + 2);
            self.budget.hold_scratch(remembered * size_of::<Exact>())?;
            if remembered > MAX_REMEMBERED {
                let is_engine_ahead = self.of_engine.len() > self.of_leader.len();
                self.running = if is_engine_ahead { Running::Engine } else { Running::Leader };
            }
        }
        GO_ON
    }
}

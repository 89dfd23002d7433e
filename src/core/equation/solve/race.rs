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
use std::ops::ControlFlow;

use super::bounds::{self, Span};
use super::parts::Part;
use super::strategy::{Listener, Offer, Strategy};
use super::{tables, translate};
use crate::core::base::budget::{Budget, Flow, GO_ON, STOP};
use crate::core::base::number::Exact;
use crate::core::engine::{Search, Turn};
use crate::core::equation::formula;
use crate::core::equation::linear::{self, Equation};

/// The least work that is worth a turn.
const SHORTEST_TURN: u64 = 4096;

/// Most boards need less work than this from their tables, so the engine is not even set up.
const HEAD_START_OF_TABLES: u64 = 300_000;

/// How many values of solutions are remembered.
const MAX_REMEMBERED: usize = 1 << 16;

/// Offers every solution of `part`.
pub fn search(part: &Part, strategy: Strategy, budget: &Budget, offer: &mut Offer<Exact>) -> Flow {
    let Some(narrowed) = bounds::Search::start(part, budget)? else { return GO_ON };
    let spans = narrowed.spans().to_vec();
    let are_whole = spans.iter().all(Span::is_whole);
    if !are_whole && is_contradictory(part, budget)? {
        return GO_ON;
    }
    let has_tables = !matches!(strategy, Strategy::Bounds | Strategy::Engine);
    let setup = has_tables.then(|| tables::Setup::new(part, &spans)).flatten();
    let (share, head_start) = match &setup {
        _ if strategy == Strategy::CloseRace => (1.0, 0),
        Some(setup) if setup.is_tight() => (1.0 / 40.0, HEAD_START_OF_TABLES),
        Some(setup) if !setup.is_loose() => (1.0, HEAD_START_OF_TABLES),
        _ => (8.0, 0),
    };
    let has_rival = matches!(strategy, Strategy::Fastest | Strategy::Engine | Strategy::CloseRace);
    let mut race = Race {
        part,
        spans: &spans,
        budget,
        offer,
        engine: None,
        running: if has_rival && are_whole { Running::Both } else { Running::Leader },
        share,
        shortest_turn: if strategy == Strategy::CloseRace { 1 } else { SHORTEST_TURN },
        start: budget.spent() + head_start,
        engine_work: 0,
        of_leader: Finds::default(),
        of_engine: Finds::default(),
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

/// Whether the linear lines rule each other out. The engine cannot tell where blanks may be fractions.
fn is_contradictory(part: &Part, budget: &Budget) -> ControlFlow<(), bool> {
    let equations = part.formulas.iter().filter_map(|formula| Equation::of(formula, 0));
    ControlFlow::Continue(
        linear::eliminate(equations, budget)?.iter().any(Equation::is_contradiction),
    )
}

/// The solutions that one search was the first to find. They are sorted only once they are asked for.
#[derive(Default)]
struct Finds {
    sorted: BTreeSet<Vec<Exact>>,
    recent: Vec<Vec<Exact>>,
}

impl Finds {
    fn count(&self) -> usize {
        self.sorted.len() + self.recent.len()
    }

    fn contains(&mut self, values: &Vec<Exact>) -> bool {
        self.sorted.extend(self.recent.drain(..));
        self.sorted.contains(values)
    }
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
    of_leader: Finds,
    of_engine: Finds,
}

impl Listener for Race<'_, '_> {
    fn offer(&mut self, values: &dyn Fn() -> Vec<Exact>) -> Flow {
        if self.running == Running::Leader && self.of_engine.count() == 0 {
            return (self.offer)(values);
        }
        self.pass_on(values(), Running::Leader)
    }

    #[inline]
    fn pause(&mut self, coming_work: u64) -> Flow {
        let leader_work =
            (self.budget.spent() + coming_work).saturating_sub(self.start + self.engine_work);
        // A search that finds more solutions is getting on, and earns more of the work.
        let merit = ((1 + self.of_engine.count()) as f64 / (1 + self.of_leader.count()) as f64)
            .clamp(1.0 / 16.0, 8.0);
        let due =
            ((leader_work as f64 * self.share * merit) as u64).saturating_sub(self.engine_work);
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
            Running::Leader => (&mut self.of_leader, &mut self.of_engine),
            _ => (&mut self.of_engine, &mut self.of_leader),
        };
        // A search that was dropped may be in the middle of its turn. The other will get here too.
        if other.contains(&values) || ![finder, Running::Both].contains(&self.running) {
            return GO_ON;
        }
        (self.offer)(&|| values.clone())?;
        if self.running == Running::Both {
            own.recent.push(values);
            let remembered =
                (self.of_leader.count() + self.of_engine.count()) * (self.spans.len() + 2);
            self.budget.hold_scratch(remembered * size_of::<Exact>())?;
            if remembered > MAX_REMEMBERED {
                let is_engine_ahead = self.of_engine.count() > self.of_leader.count();
                self.running = if is_engine_ahead { Running::Engine } else { Running::Leader };
            }
        }
        GO_ON
    }
}

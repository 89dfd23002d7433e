//! Two searches of one part, taking turns.
//!
//! No search is best at every board. Tables are unmatched where a few numbers must all be placed,
//! and halving copes with fractions and huge products. But both look at one line at a time, so they
//! flounder where the ranges are loose, or the lines contradict each other only together. That is
//! where the shared [engine](crate::core::engine) is strong.
//!
//! So one of the first two leads, and pauses now and then to let the engine have its share of the
//! work. Whichever ends first has seen every solution. One that both find is passed on only once,
//! and when there are too many to remember, the search that has found more goes on alone. [`Turns`] says
//! what the shares are, and why.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::bounds::{self, Span};
use super::parts::Part;
use super::strategy::{Leader, Listener, Offer, Strategy, Turns};
use super::{tables, translate};
use crate::core::base::budget::{Budget, Flow, GO_ON, STOP};
use crate::core::base::number::Exact;
use crate::core::engine::{Search, Turn};
use crate::core::equation::formula;
use crate::core::equation::linear::{self, Equation};

/// How many values of solutions are remembered.
const MAX_REMEMBERED: usize = 1 << 16;

/// Offers every solution of `part`.
pub fn search(part: &Part, strategy: Strategy, budget: &Budget, offer: &mut Offer<Exact>) -> Flow {
    let Some(narrowed) = bounds::BoundsSearch::start(part, budget)? else { return GO_ON };
    let spans = narrowed.spans().to_vec();
    let are_whole = spans.iter().all(Span::is_whole);
    if !are_whole && is_contradictory(part, budget)? {
        return GO_ON;
    }
    let setup = strategy.uses_tables.then(|| tables::Setup::new(part, &spans)).flatten();
    let leader = match &setup {
        Some(setup) if setup.is_tight() => Leader::TightTables,
        Some(setup) if !setup.is_loose() => Leader::Tables,
        _ => Leader::Loose,
    };
    let turns = strategy.engine.filter(|_| are_whole).map(|turns| turns(leader));
    let Turns { head_start, share, shortest } = turns.unwrap_or_default();
    let mut race = Race {
        part,
        spans: &spans,
        budget,
        offer,
        engine: None,
        running: if turns.is_some() { Running::Both } else { Running::Leader },
        share,
        shortest_turn: shortest,
        start: budget.spent() + head_start,
        engine_work: 0,
        of_leader: Finds::default(),
        of_engine: Finds::default(),
    };
    let ended = match setup {
        Some(setup) => tables::search(&setup, strategy, budget, &mut race),
        None => narrowed.run(&mut race),
    };
    if race.running == Running::Neither { GO_ON } else { ended }
}

/// Whether the linear lines rule each other out. The engine cannot tell where blanks may be fractions.
pub fn is_contradictory(part: &Part, budget: &Budget) -> ControlFlow<(), bool> {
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

//! The way from an assumption to a clash.
//!
//! The solver finds out quickly which candidates fail without a guess, but not why. So for the few that fail
//! soonest, its reasoning is done again slowly, as a list of *events*: each removes some candidates, and rests on
//! those that earlier ones removed. Going backwards from the clash then leaves only the events that it needs.

use std::ops::ControlFlow::{self, Break, Continue};

use super::finding::{Cause, Consequence, DeadEnd, Trace};
use super::focus::View;
use crate::core::base::budget::Budget;
use crate::core::base::order::Order;
use crate::core::sudoku::cell::{Cell, CellSet};
use crate::core::sudoku::constraint::{Candidates, Facts, Propagator};
use crate::core::sudoku::deduce::step::{Argument, Candidate, Step};
use crate::core::sudoku::deduce::technique::Technique;
use crate::core::sudoku::digit::DigitSet;
use crate::core::sudoku::shape::Shape;
use crate::core::sudoku::solve;

/// So many assumptions are traced, and the shortest is told.
const TRACED: usize = 6;

/// Cells, with digits that must be gone from them.
type Absent = (Vec<Cell>, DigitSet);

struct Event<'a> {
    cause: Cause,
    /// If it fills a cell.
    place: Option<Candidate>,
    removed: Vec<Candidate>,
    absent: Absent,
    /// If it is the work of one, whose premises can be narrowed down.
    propagator: Option<&'a Propagator>,
}

/// What does not depend on the assumption.
pub struct Tables<'a> {
    pub facts: &'a Facts,
    pub start: &'a View,
    /// The units, and the constraints that hold every value.
    pub houses: Vec<(Cause, CellSet)>,
    /// The solver's, each with its cells.
    pub propagators: Vec<(&'a Propagator, Vec<Cell>, Cause)>,
}

impl<'a> Tables<'a> {
    pub fn new(shape: &'a Shape, facts: &'a Facts, start: &'a View) -> Self {
        let full = facts.all.iter().filter(|entry| entry.fact.part == "full");
        let full =
            full.map(|entry| (Cause::from(&entry.origin), entry.cells.iter().copied().collect()));
        let propagators = shape.network().into_iter().flat_map(|network| &network.propagators);
        Self {
            facts,
            start,
            houses: facts
                .units
                .iter()
                .map(|&(name, cells)| (Cause::Unit(name), cells))
                .chain(full)
                .collect(),
            propagators: propagators
                .map(|(it, origin)| (it, it.cells(), Cause::from(origin)))
                .collect(),
        }
    }
}

/// What `propagator` leaves of `cells`. Other cells are taken to be open, so that only its `own` can make it fail.
pub fn narrowed(
    propagator: &Propagator,
    own: &[Cell],
    cells: &[DigitSet],
    size: usize,
) -> Option<Vec<DigitSet>> {
    let mut after = vec![DigitSet::up_to(size); cells.len()];
    own.iter().for_each(|cell| after[cell.index()] = cells[cell.index()]);
    propagator
        .narrow(&mut Candidates { cells: &mut after, changed: &mut Vec::new() })
        .ok()
        .map(|()| after)
}

struct Tracer<'a> {
    tables: &'a Tables<'a>,
    view: View,
    events: Vec<Event<'a>>,
    /// For each cell, how many events there had been when it last changed. For each propagator, when it last ran.
    changed_at: Vec<usize>,
    ran_at: Vec<usize>,
    work: usize,
}

/// A clash, with what it rests on.
type Clash<'a> = (DeadEnd, Absent, Option<&'a Propagator>);

pub fn shortest_refutation(
    shape: &Shape,
    tables: &Tables,
    budget: &Budget,
) -> ControlFlow<(), Option<Step>> {
    let start = tables.start;
    let all = start
        .blanks
        .iter()
        .flat_map(|cell| start.cells[cell.index()].iter().map(move |digit| (cell, digit)));
    let refuted = solve::refuted_soonest(shape, start.cells.clone(), all, budget)?;
    let mut best: Option<(Candidate, Trace)> = None;
    for (cell, digit) in refuted.into_iter().take(TRACED) {
        let (changed_at, ran_at) = (vec![0; start.cells.len()], vec![0; tables.propagators.len()]);
        let tracer =
            Tracer { tables, view: start.clone(), events: Vec::new(), changed_at, ran_at, work: 0 };
        let trace = tracer.follow(Candidate { cell, digit }, budget)?;
        let shorter = trace.filter(|trace| {
            best.as_ref().is_none_or(|best| trace.consequences.len() < best.1.consequences.len())
        });
        best = shorter.map(|trace| (Candidate { cell, digit }, trace)).or(best);
    }
    Continue(best.and_then(|(assumed, trace)| {
        Step::removing(Technique::Contradiction, [assumed], || {
            Argument::Refutation(Box::new(trace))
        })
    }))
}

impl<'a> Tracer<'a> {
    fn of(&self, cell: Cell) -> DigitSet {
        self.view.cells[cell.index()]
    }

    /// `None` if the assumption leads to no clash.
    fn follow(mut self, assumed: Candidate, budget: &Budget) -> ControlFlow<(), Option<Trace>> {
        let mut next =
            Continue(Some(self.placing(assumed, Cause::Sight, (Vec::new(), DigitSet::EMPTY))));
        loop {
            budget.spend(20 * self.view.cells.len() + std::mem::take(&mut self.work))?;
            match next {
                Continue(Some(event)) => self.record(event),
                Continue(None) => return Continue(None),
                Break(clash) => return self.pruned(clash, budget).map_continue(Some),
            }
            next = self.next_event();
        }
    }

    fn placing(&self, place: Candidate, cause: Cause, absent: Absent) -> Event<'a> {
        let Candidate { cell, digit } = place;
        let peers = self.tables.facts.sees[cell.index()]
            .iter()
            .filter(|&peer| self.of(peer).contains(digit));
        let own = self.of(cell).without(digit).iter().map(|digit| Candidate { cell, digit });
        let removed = own.chain(peers.map(|cell| Candidate { cell, digit })).collect();
        Event { cause, place: Some(place), removed, absent, propagator: None }
    }

    fn record(&mut self, event: Event<'a>) {
        for &Candidate { cell, digit } in &event.removed {
            self.view.cells[cell.index()] -= DigitSet::of(digit);
            self.changed_at[cell.index()] = self.events.len() + 1;
        }
        event.place.iter().for_each(|place| self.view.blanks.remove(place.cell));
        self.events.push(event);
    }

    /// Clashes come first, and then the events that are easiest to follow.
    fn next_event(&mut self) -> ControlFlow<Clash<'a>, Option<Event<'a>>> {
        let (tables, all) = (self.tables, DigitSet::up_to(self.tables.facts.size));
        if let Some(cell) = tables.start.blanks.iter().find(|&cell| self.of(cell).is_empty()) {
            return Break((DeadEnd::Empty(cell), (vec![cell], all), None));
        }
        let mut hidden = None;
        for (cause, cells) in &tables.houses {
            let (mut once, mut twice, mut open) =
                (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
            for cell in cells.iter() {
                (once, twice) = (once | self.of(cell), twice | once & self.of(cell));
                open |=
                    if self.view.blanks.contains(cell) { self.of(cell) } else { DigitSet::EMPTY };
            }
            if let Some(digit) = (all - once).lowest() {
                return Break((
                    DeadEnd::Homeless(digit, cause.clone()),
                    (cells.iter().collect(), DigitSet::of(digit)),
                    None,
                ));
            }
            hidden = hidden.or((open - twice).lowest().map(|digit| (cause, cells, digit)));
        }
        if let Some((cell, digit)) =
            self.view.blanks.iter().find_map(|cell| Some((cell, self.of(cell).only()?)))
        {
            return Continue(Some(self.placing(
                Candidate { cell, digit },
                Cause::Sight,
                (vec![cell], all),
            )));
        } else if let Some((cause, cells, digit)) = hidden {
            let cell =
                cells.iter().find(|&cell| self.of(cell).contains(digit)).expect("it has one place");
            let absent = (cells.iter().collect(), DigitSet::of(digit));
            return Continue(Some(self.placing(Candidate { cell, digit }, cause.clone(), absent)));
        }
        Continue(self.propagated()?.or_else(|| self.locked()))
    }

    fn propagated(&mut self) -> ControlFlow<Clash<'a>, Option<Event<'a>>> {
        let size = self.tables.facts.size;
        for (at, (propagator, own, cause)) in self.tables.propagators.iter().enumerate() {
            if own.iter().all(|cell| self.changed_at[cell.index()] <= self.ran_at[at]) {
                continue;
            }
            self.ran_at[at] = self.events.len();
            self.work += size * size + propagator.cost(size);
            let absent = || (own.clone(), DigitSet::up_to(size));
            let Some(after) = narrowed(propagator, own, &self.view.cells, size) else {
                return Break((DeadEnd::Broken(cause.clone()), absent(), Some(propagator)));
            };
            let lost = |cell: Cell| {
                (self.of(cell) - after[cell.index()])
                    .iter()
                    .map(move |digit| Candidate { cell, digit })
            };
            let removed = Vec::from_iter(self.tables.start.blanks.iter().flat_map(lost));
            if !removed.is_empty() {
                return Continue(Some(Event {
                    cause: cause.clone(),
                    place: None,
                    removed,
                    absent: absent(),
                    propagator: Some(propagator),
                }));
            }
        }
        Continue(None)
    }

    /// A cell that sees all of a value's places in a unit loses it.
    fn locked(&mut self) -> Option<Event<'a>> {
        let facts = self.tables.facts;
        self.work += 4 * facts.size.pow(3);
        self.tables.houses.iter().find_map(|(cause, cells)| {
            DigitSet::up_to(facts.size).iter().find_map(|digit| {
                let places = cells.iter().filter(|&cell| self.of(cell).contains(digit));
                let losers =
                    places.fold(self.view.blanks, |all, cell| all & facts.sees[cell.index()]);
                let removed = Vec::from_iter(
                    losers
                        .iter()
                        .filter(|&cell| self.of(cell).contains(digit))
                        .map(|cell| Candidate { cell, digit }),
                );
                let absent = || (cells.iter().collect(), DigitSet::of(digit));
                (!removed.is_empty()).then(|| Event {
                    cause: cause.clone(),
                    place: None,
                    removed,
                    absent: absent(),
                    propagator: None,
                })
            })
        })
    }

    /// The removals before event `now` that are needed to remove `wanted`, or else for the clash. A propagator is
    /// tried again without each, from the latest.
    fn premises(
        &self,
        now: usize,
        (cells, digits): &Absent,
        propagator: Option<&Propagator>,
        wanted: &[Candidate],
    ) -> Vec<(usize, Candidate)> {
        let removals = self.events[..now]
            .iter()
            .enumerate()
            .flat_map(|(at, event)| event.removed.iter().map(move |&it| (at, it)));
        let mut premises = Vec::from_iter(
            removals.filter(|(_, it)| digits.contains(it.digit) && cells.contains(&it.cell)),
        );
        let Some(propagator) = propagator else { return premises };
        let mut state = self.tables.start.cells.clone();
        premises.iter().for_each(|(_, it)| state[it.cell.index()] -= DigitSet::of(it.digit));
        premises.reverse();
        premises.retain(|&(_, Candidate { cell, digit })| {
            state[cell.index()] |= DigitSet::of(digit);
            let after = narrowed(propagator, cells, &state, self.tables.facts.size);
            let is_needed = after.is_some_and(|after| {
                wanted.is_empty()
                    || wanted.iter().any(|it| after[it.cell.index()].contains(it.digit))
            });
            state[cell.index()] -= if is_needed { DigitSet::of(digit) } else { DigitSet::EMPTY };
            is_needed
        });
        premises
    }

    fn pruned(self, (end, absent, propagator): Clash, budget: &Budget) -> ControlFlow<(), Trace> {
        let mut wanted = vec![Vec::new(); self.events.len()];
        self.premises(self.events.len(), &absent, propagator, &[])
            .into_iter()
            .for_each(|(at, it)| wanted[at].push(it));
        let (mut consequences, mut absent) = (Vec::new(), vec![absent]);
        for (at, event) in self.events.iter().enumerate().rev() {
            let mut own = std::mem::take(&mut wanted[at]);
            if own.is_empty() && at > 0 {
                continue;
            }
            let cost = event
                .propagator
                .map_or(0, |it| it.cost(self.tables.facts.size) * event.absent.0.len());
            budget.spend(20 * (self.view.cells.len() + cost))?;
            self.premises(at, &event.absent, event.propagator, &own)
                .into_iter()
                .for_each(|(at, it)| wanted[at].push(it));
            absent.push(event.absent.clone());
            let told = |cell, digits, is_placed| Consequence {
                cells: vec![cell],
                digits,
                is_placed,
                cause: event.cause.clone(),
            };
            if let Some(Candidate { cell, digit }) = event.place {
                consequences.push(told(cell, DigitSet::of(digit), true));
                continue;
            }
            own.order();
            let first = consequences.len();
            for of_cell in own.chunk_by(|a, b| a.cell == b.cell) {
                let digits = of_cell.iter().map(|it| it.digit).collect();
                match consequences[first..].iter_mut().find(|known| known.digits == digits) {
                    Some(known) => known.cells.push(of_cell[0].cell),
                    None => consequences.push(told(of_cell[0].cell, digits, false)),
                }
            }
        }
        consequences.reverse();
        Continue(Trace { consequences, end, absent })
    }
}

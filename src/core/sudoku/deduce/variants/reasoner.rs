//! Keeping track of the steps that the facts offer.
//!
//! A method finds nothing new in a fact until one of that fact's cells has changed. So each method has a list
//! of the facts that it must look at again, and looks only when the ladder has climbed as far as it.

use std::collections::BTreeSet;
use std::ops::ControlFlow::{self, Continue};

use super::finding::{Finding, Method};
use super::focus::{Focus, View};
use super::ratings::{JOINT_METHODS, METHODS, of_unit_sum};
use super::ways::MAX_LISTED_BLANKS;
use super::{bounds, crusts, partners, sets, ways};
use crate::core::base::budget::Budget;
use crate::core::sudoku::constraint::{Facts, Origin};
use crate::core::sudoku::deduce::step::{Argument, Step};
use crate::core::sudoku::deduce::technique::{Rating, Technique};

/// The steps, and whether they depend on the cells around the facts too.
fn apply(
    method: Method,
    chosen: &[usize],
    facts: &Facts,
    view: &mut View,
    budget: &Budget,
) -> ControlFlow<(), (Vec<Step>, bool)> {
    let focus = &mut Focus::new(facts, view, chosen, method);
    match method {
        Method::Alone => partners::alone(focus),
        Method::Holds => sets::holds(focus),
        Method::Sets => sets::sets(focus),
        Method::Partner => partners::partner(focus),
        Method::Bounds => bounds::bounds(focus),
        Method::Crusts => crusts::crusts(focus),
        Method::FewerSets => sets::fewer_sets(focus),
        Method::Clash => ways::clash(focus),
        Method::Ways => ways::ways(focus),
        Method::NoFit => ways::no_fit(focus),
        Method::Needs => ways::needs(focus),
        Method::FewerWays => ways::fewer_ways(focus),
    }
    budget.spend(focus.work)?;
    Continue((std::mem::take(&mut focus.steps), focus.has_looked_around))
}

/// The same conclusion from the same facts on another `view`, by the easiest method that is no harder.
pub fn derive_again(
    step: &Step,
    facts: &Facts,
    view: &mut View,
    only_own_method: bool,
    budget: &Budget,
) -> ControlFlow<(), Option<Step>> {
    let Argument::Fact(finding) = &step.argument else { return Continue(None) };
    for (method, _) in METHODS {
        let is_own = method == finding.method;
        if is_own || !only_own_method && finding.facts.len() == 1 {
            let agrees = |other: &Step| {
                other.place == step.place
                    && other.rating <= step.rating
                    && step.remove.iter().all(|it| other.remove.contains(it))
            };
            let found =
                apply(method, &finding.facts, facts, view, budget)?.0.into_iter().find(agrees);
            if found.is_some() || is_own {
                return Continue(found.map(|other| Step { remove: step.remove.clone(), ..other }));
            }
        }
    }
    Continue(None)
}

fn finding_of(step: &Step) -> Option<&Finding> {
    if let Argument::Fact(finding) = &step.argument { Some(finding) } else { None }
}

/// When a look from the start would come upon it. That settles ties, so a drawn cage comes before a sum that must be
/// worked out, however long either has been in hand.
fn turn_of(finding: &Finding, facts: &Facts) -> (Rating, usize, usize) {
    let (at, fact) =
        (METHODS.iter().position(|it| it.0 == finding.method).unwrap_or(0), finding.facts[0]);
    let stage = match &facts.all[fact].origin {
        Origin::Units(implied) => of_unit_sum(implied.units.len(), finding.open.len()),
        Origin::Constraint(_) => Rating(0),
    };
    (METHODS[at].1.max(stage), at, fact)
}

/// The bit of a fact that has changed since no pair of facts gave a step.
const IN_PAIRS: u16 = 1 << METHODS.len();

pub struct Reasoner<'a> {
    facts: &'a Facts,
    view: View,
    /// For each fact, a bit for each method that has not seen it as it is.
    unseen: Vec<u16>,
    /// For each fact, how many blanks it has.
    blanks: Vec<usize>,
    /// For each method, the limit below which it has seen all.
    seen_below: [Rating; METHODS.len()],
    /// What has been found, and still holds in this view.
    found: Vec<Step>,
    /// The facts and methods whose result may change with any cell.
    looked_around: Vec<(usize, usize)>,
}

impl<'a> Reasoner<'a> {
    pub fn new(facts: &'a Facts, view: View) -> Self {
        let blanks = facts
            .all
            .iter()
            .map(|entry| entry.cells.iter().filter(|&&cell| view.blanks.contains(cell)).count())
            .collect();
        Self {
            facts,
            view,
            unseen: vec![u16::MAX; facts.all.len()],
            blanks,
            seen_below: Default::default(),
            found: Vec::new(),
            looked_around: Vec::new(),
        }
    }

    pub fn update(&mut self, mut view: View) {
        view.take_room_of(&mut self.view);
        for (cell, (now, before)) in view.cells.iter().zip(&self.view.cells).enumerate() {
            if now != before {
                self.facts.of_cell[cell].iter().for_each(|&fact| self.unseen[fact] = u16::MAX);
            }
        }
        for cell in (self.view.blanks - view.blanks).iter() {
            for &fact in &self.facts.of_cell[cell.index()] {
                (self.unseen[fact], self.blanks[fact]) = (u16::MAX, self.blanks[fact] - 1);
            }
        }
        // A step that rests on its fact's own cells, and changes no others, stays true for as long as those do.
        let unseen = &mut self.unseen;
        let is_local = |finding: &Finding| {
            matches!(finding.method, Method::Alone | Method::Partner | Method::Bounds)
        };
        self.found
            .iter()
            .filter_map(finding_of)
            .filter(|it| !is_local(it))
            .for_each(|it| unseen[it.facts[0]] = u16::MAX);
        self.found
            .retain(|step| finding_of(step).is_some_and(|it| unseen[it.facts[0]] != u16::MAX));
        self.looked_around.drain(..).for_each(|(fact, method)| self.unseen[fact] |= 1 << method);
        (self.view, self.seen_below) = (view, Default::default());
    }

    /// Lets one method look at each fact in which it may find a step below `limit`. With `stops_early`, it stops
    /// at a step that none could be easier than.
    fn look(
        &mut self,
        at: usize,
        limit: Rating,
        stops_early: bool,
        budget: &Budget,
    ) -> ControlFlow<()> {
        let (method, least) = METHODS[at];
        budget.spend(self.unseen.len() / 4)?;
        for (index, entry) in self.facts.all.iter().enumerate() {
            let blanks = self.blanks[index];
            if self.unseen[index] >> at & 1 == 0
                || blanks == 0
                || (blanks == 1) != (method == Method::Alone) && method != Method::Holds
                || matches!(&entry.origin, Origin::Units(implied) if of_unit_sum(implied.units.len(), blanks) >= limit)
            {
                continue;
            }
            let (steps, has_looked_around) =
                apply(method, &[index], self.facts, &mut self.view, budget)?;
            self.unseen[index] &= !(1 << at);
            self.looked_around.extend(has_looked_around.then_some((index, at)));
            let is_easiest = steps.iter().any(|step| step.rating == least && step.place.is_some());
            self.found.extend(steps);
            if stops_early && is_easiest {
                break;
            }
        }
        self.seen_below[at] = limit;
        Continue(())
    }

    /// No step that is harder than one in hand is worth looking for.
    fn lowered(&self, limit: Rating) -> Rating {
        self.found.iter().map(|step| Rating(step.rating.0 + 1)).fold(limit, Ord::min)
    }

    /// The easiest step below `limit`. Of those, one that fills a cell comes first.
    pub fn easiest_below(
        &mut self,
        mut limit: Rating,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Step>> {
        /// The least ratings of implied sums, at which a method has more to look at.
        const STAGES: [u8; 4] = [13, 20, 30, 40];
        let facts = self.facts;
        let merit = |step: &&Step| {
            (step.rating, step.place.is_none(), finding_of(step).map(|it| turn_of(it, facts)))
        };
        limit = self.lowered(limit);
        for (at, (_, least)) in METHODS.into_iter().enumerate() {
            let seen = self.seen_below[at].0;
            if least < limit
                && (seen == 0 || STAGES.iter().any(|stage| (seen..limit.0).contains(stage)))
            {
                self.look(at, limit, true, budget)?;
                limit = self.lowered(limit);
            }
        }
        Continue(self.found.iter().filter(|step| step.rating < limit).min_by_key(merit).cloned())
    }

    /// Every step up to `ceiling` that has not been taken from here since its facts last changed.
    pub fn take_all(&mut self, ceiling: Rating, budget: &Budget) -> ControlFlow<(), Vec<Step>> {
        for at in (0..METHODS.len()).filter(|&at| METHODS[at].1 <= ceiling) {
            self.look(at, Rating(ceiling.0 + 1), false, budget)?;
        }
        Continue(self.found.drain(..).filter(|step| step.rating <= ceiling).collect())
    }

    /// The first step from two facts that share a blank.
    pub fn joint(&mut self, budget: &Budget) -> ControlFlow<(), Option<Step>> {
        /// Where more facts than this meet in a cell, only the first are paired.
        const MOST_AT_A_CELL: usize = 24;
        let mut pairs = BTreeSet::new();
        for cell in self.view.blanks.iter() {
            let is_small = |&&fact: &&usize| (2..MAX_LISTED_BLANKS).contains(&self.blanks[fact]);
            // Two sums of units would take too many words.
            let is_stated =
                |fact: usize| matches!(self.facts.all[fact].origin, Origin::Constraint(_));
            let here = Vec::from_iter(
                self.facts.of_cell[cell.index()].iter().filter(is_small).take(MOST_AT_A_CELL),
            );
            budget.spend(10 * here.len().pow(2))?;
            for (at, &&first) in here.iter().enumerate().filter(|(_, first)| is_stated(***first)) {
                let later = here[at + 1..]
                    .iter()
                    .map(|&&second| (self.blanks[first] + self.blanks[second], [first, second]));
                pairs.extend(later.filter(|it| it.0 <= MAX_LISTED_BLANKS + 2));
            }
        }
        pairs.retain(|(_, pair)| pair.iter().any(|&fact| self.unseen[fact] & IN_PAIRS != 0));
        for method in JOINT_METHODS {
            for (_, pair) in &pairs {
                let (steps, _) = apply(method, pair, self.facts, &mut self.view, budget)?;
                if let Some(step) = steps.into_iter().min_by_key(|step| step.place.is_none()) {
                    debug_assert_eq!(step.technique, Technique::ConstraintPair);
                    return Continue(Some(step));
                }
            }
        }
        self.unseen.iter_mut().for_each(|unseen| *unseen &= !IN_PAIRS);
        Continue(None)
    }
}

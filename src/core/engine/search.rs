//! The guesses.
//!
//! A guess splits a domain in three: one value, those below it and those above. The value is tried
//! first. It is where the relaxation points or, failing that, the middle, so that a wide range is
//! halved as it is searched.
//!
//! An early guess that is wrong can take very long to refute, while solutions lie everywhere else. So
//! the search goes in dives. One that has failed too often sets its untried branches aside, and the
//! next takes up the largest of all that were set aside, which is nearly a fresh start. Every branch
//! is still searched exactly once. Each dive may fail a little more often than the last, and guesses
//! first at the variables whose constraints have failed most.
//!
//! Elimination costs as much as many guesses. It is run where a dive starts, and at any guess whose
//! first branch has cost much more than that. If a wrong parity was born far up, the way back there
//! is then quick: each guess on it has had a costly branch, and is refuted at once.

use std::ops::ControlFlow;

use super::domain::Domain;
use super::frontier::{Frontier, Guess, Node};
use super::plan::Plan;
use super::problem::{Constraint, Problem};
use super::propagate::{Outcome, examine, propagate};
use super::relaxation::Relaxation;
use super::rows::Rows;
use super::state::State;
use crate::core::base::budget::{Budget, Flow, GO_ON};

const FAILURES_IN_FIRST_DIVE: u64 = 30;

/// A branch that costs so many times more than an examination earns its siblings one.
const BRANCH_PER_EXAMINATION: u64 = 8;

/// With no more values than this, the relaxation is not asked which to try first.
const FEW_VALUES: i64 = 10;

/// How a turn of a search ended, unless it was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Every solution has been offered.
    Finished,
    Paused,
}

/// A search that can be run a little at a time.
pub struct Search {
    problem: Problem,
    /// `None` before the first turn, and after the last.
    tree: Option<Tree>,
    /// Takes the place of the tree, where the problem suits it.
    plan: Option<Plan>,
    has_begun: bool,
    is_planned: bool,
}

impl Search {
    pub fn new(problem: Problem) -> Self {
        Self { problem, tree: None, plan: None, has_begun: false, is_planned: false }
    }

    /// Draws the conclusions that need no guess, and tells whether they leave nothing to search.
    pub fn is_refuted(&mut self, budget: &Budget) -> ControlFlow<(), bool> {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.tree = Tree::new(&self.problem, budget)?;
        }
        ControlFlow::Continue(self.tree.is_none())
    }

    /// Offers the answers of further solutions, for about so much `work`. `Break` if `offer` or the
    /// budget said so, after which the search must not be run again.
    pub fn run(
        &mut self,
        work: u64,
        budget: &Budget,
        offer: &mut dyn FnMut(&[i64]) -> Flow,
    ) -> ControlFlow<(), Turn> {
        let end = budget.spent().saturating_add(work);
        self.is_refuted(budget)?;
        let problem = &self.problem;
        if !std::mem::replace(&mut self.is_planned, true) {
            self.plan = self.tree.as_mut().and_then(|tree| Plan::new(problem, &mut tree.state));
        }
        if let Some(plan) = &mut self.plan {
            return plan
                .run(end, budget, offer)
                .map_continue(|is_done| if is_done { Turn::Finished } else { Turn::Paused });
        }
        let mut answers = Vec::with_capacity(problem.answers);
        while let Some(tree) = &mut self.tree {
            if budget.spent() >= end {
                return ControlFlow::Continue(Turn::Paused);
            }
            match tree.choose_variable() {
                Some(variable) => tree.split(variable, problem, budget),
                None => {
                    answers.clear();
                    answers.extend(tree.state.domains[..problem.answers].iter().map(|it| it.lo));
                    offer(&answers)?;
                    tree.failures = 0;
                }
            }
            if !tree.enter_next_branch(problem, budget)? {
                self.tree = None;
            }
        }
        ControlFlow::Continue(Turn::Finished)
    }
}

/// A branch that the current dive has yet to try.
struct Untried {
    guess: Guess,
    /// The length of the way to it, and of the trail there.
    depth: usize,
    mark: usize,
    /// What the budget had spent when it was made.
    made_at: u64,
}

struct Tree {
    state: State,
    root_mark: usize,
    frontier: Frontier,
    /// Where the current dive began, and its guesses from there.
    start: Node,
    start_share: f64,
    way: Vec<Guess>,
    untried: Vec<Untried>,
    /// Since the dive began or last found a solution.
    failures: u64,
    most_failures: u64,
    /// How many more guesses of this dive may ask the relaxation.
    guided_guesses: usize,
    /// How much each variable has to do with failures.
    weights: Vec<f64>,
    examination_cost: u64,
    rows: Rows,
    relaxation: Relaxation,
}

impl Tree {
    /// `None` if there is a contradiction before any guess.
    fn new(problem: &Problem, budget: &Budget) -> ControlFlow<(), Option<Self>> {
        let Some(state) = State::new(problem) else { return ControlFlow::Continue(None) };
        let mut tree = Self {
            weights: first_weights(problem),
            guided_guesses: 2 * state.domains.len(),
            state,
            root_mark: 0,
            frontier: Frontier::default(),
            start: None,
            start_share: 1.0,
            way: Vec::new(),
            untried: Vec::new(),
            failures: 0,
            most_failures: FAILURES_IN_FIRST_DIVE,
            examination_cost: 0,
            rows: Rows::default(),
            relaxation: Relaxation::default(),
        };
        let is_possible = tree.settle(true, problem, budget)?;
        tree.root_mark = tree.state.mark();
        ControlFlow::Continue(is_possible.then_some(tree))
    }

    /// Draws the conclusions from a guess, and tells whether it is still possible.
    fn settle(
        &mut self,
        is_examined: bool,
        problem: &Problem,
        budget: &Budget,
    ) -> ControlFlow<(), bool> {
        let mut outcome = propagate(&mut self.state, &problem.constraints, budget)?;
        if is_examined && matches!(outcome, Outcome::Consistent) {
            let before = budget.spent();
            outcome = examine(&mut self.state, &problem.constraints, budget)?;
            self.examination_cost = budget.spent() - before;
        }
        if let Outcome::Contradiction(Some(constraint)) = outcome {
            problem.constraints[constraint].variables().for_each(|it| self.weights[it] += 1.0);
        }
        ControlFlow::Continue(matches!(outcome, Outcome::Consistent))
    }

    /// The open variable with the fewest values for its weight.
    fn choose_variable(&mut self) -> Option<usize> {
        self.state.work += 4 + self.weights.len() / 2;
        let variables = self.state.domains.iter().zip(&self.weights).enumerate();
        let score = |(domain, weight): (&Domain, &f64)| {
            ((domain.hi - domain.lo) as f64 / domain.step as f64 + 1.0) / weight
        };
        let scores =
            variables.filter(|it| it.1.0.is_open()).map(|(at, it)| (score(it).to_bits(), at));
        scores.min().map(|(_, variable)| variable)
    }

    fn split(&mut self, variable: usize, problem: &Problem, budget: &Budget) {
        let domain = self.state.domains[variable];
        let mut aim = domain.lo + (domain.hi - domain.lo) / 2;
        let is_new = self.way.last().is_none_or(|last| last.variable != variable);
        if is_new && self.guided_guesses > 0 && domain.count() > FEW_VALUES {
            self.guided_guesses -= 1;
            self.rows.gather(&mut self.state, &problem.constraints);
            if let Some(column) = self.rows.column(variable) {
                aim = self.relaxation.guess(&mut self.state, &self.rows, column);
            }
        }
        if variable < self.state.stocked {
            aim = self.state.stock.at_or_above(aim).unwrap_or(aim);
        }
        let value = domain.within(aim, domain.hi).map_or(domain.hi, |upper| upper.lo);
        let share_each =
            self.way.last().map_or(self.start_share, |it| it.share) / domain.count() as f64;
        let parts = [(value + 1, domain.hi), (domain.lo, value - 1), (value, value)];
        for domain in parts.into_iter().filter_map(|(lo, hi)| domain.within(lo, hi)) {
            self.untried.push(Untried {
                guess: Guess { variable, domain, share: share_each * domain.count() as f64 },
                depth: self.way.len(),
                mark: self.state.mark(),
                made_at: budget.spent(),
            });
        }
    }

    /// Goes to the next branch that is not refuted at once. False if there is none.
    fn enter_next_branch(&mut self, problem: &Problem, budget: &Budget) -> ControlFlow<(), bool> {
        loop {
            if self.failures > self.most_failures {
                self.give_up_dive(budget)?;
            }
            let (entered, is_examined) = if let Some(next) = self.untried.pop() {
                self.state.undo(next.mark);
                self.way.truncate(next.depth);
                self.way.push(next.guess);
                let was_costly =
                    budget.spent() - next.made_at > BRANCH_PER_EXAMINATION * self.examination_cost;
                (self.state.narrow(next.guess.variable, next.guess.domain), was_costly)
            } else if let node @ Some(_) = self.frontier.largest() {
                (self.start_dive(node), true)
            } else {
                return ControlFlow::Continue(false);
            };
            if entered.is_some() && self.settle(is_examined, problem, budget)? {
                return ControlFlow::Continue(true);
            }
            self.failures += 1;
        }
    }

    fn give_up_dive(&mut self, budget: &Budget) -> Flow {
        let mut nodes = vec![self.start];
        for &guess in &self.way {
            nodes.push(self.frontier.record(guess, nodes[nodes.len() - 1]));
        }
        for Untried { guess, depth, .. } in self.untried.drain(..) {
            self.frontier.set_aside(guess, nodes[depth]);
        }
        self.most_failures += self.most_failures / 8;
        self.guided_guesses = 2 * self.weights.len();
        budget.hold_scratch(self.frontier.bytes())?;
        GO_ON
    }

    /// `None` for a contradiction.
    fn start_dive(&mut self, node: Node) -> Option<()> {
        self.state.undo(self.root_mark);
        self.way.clear();
        (self.start, self.failures) = (node, 0);
        self.start_share = self.frontier.way_to(node).next()?.share;
        self.frontier.way_to(node).try_for_each(|Guess { variable, domain, .. }| {
            self.state.narrow(variable, self.state.domains[variable].meet(domain)?)
        })
    }
}

/// A guess at a factor makes its product linear, and one at a sum's weightiest term decides the most.
fn first_weights(problem: &Problem) -> Vec<f64> {
    const OF_A_FACTOR: f64 = 10.0;
    let mut weights = vec![1.0; problem.domains.len()];
    for constraint in &problem.constraints {
        match constraint {
            Constraint::Product { factors, .. } => {
                factors.iter().for_each(|&it| weights[it] += OF_A_FACTOR)
            }
            Constraint::Sum { terms, .. } => {
                for term in terms {
                    weights[term.variable] +=
                        term.factor.abs() as f64 / terms[0].factor.abs() as f64;
                }
            }
        }
    }
    weights
}

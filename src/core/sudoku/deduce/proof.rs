//! The shortest way to a filled cell.
//!
//! The ladder's next step is rarely on it. So all easy steps are made, the cheapest first, and each removed
//! candidate remembers the step that removed it. A step's *proof* is itself with the proofs of the removals that it
//! rests on, and costs the words of all those steps. The search ends when nothing that is still to be made could
//! lead to a cheaper placement than the best so far. Going backwards from that placement then leaves each step only
//! the removals that later ones need.
//!
//! The ladder's own way is cut down in the same manner, and stands unless the search finds a shorter one.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow::{self, Break, Continue};

use super::board::{Board, Changes};
use super::evidence::absent_for;
use super::step::{Argument, Candidate, Step};
use super::technique::{Rating, Technique};
use super::variants::{Reasoner, View, derive_again, words};
use super::{fish, locked, singles, subsets};
use crate::core::base::budget::{Budget, WORK_PER_MS};
use crate::core::base::order::{Order, distinct};
use crate::core::sudoku::constraint::Facts;
use crate::core::sudoku::digit::DigitSet;
use crate::core::sudoku::shape::Shape;

/// The search takes no more work. Generated killers need a tenth of it at most.
const MAX_WORK: u64 = 40 * WORK_PER_MS;

/// No step has fewer words. Steps whose proofs differ by less cannot rest on each other, and are made together.
const LEAST_WORDS: usize = 18;

pub struct Way {
    /// The last fills a cell.
    pub steps: Vec<Step>,
    pub words: usize,
}

struct Node {
    step: Step,
    /// The removals that it rests on.
    premises: Vec<Candidate>,
    /// The earlier nodes in its proof.
    earlier: Vec<usize>,
    own_words: usize,
    /// Of its whole proof.
    words: usize,
}

pub struct Proof<'a, const W: usize> {
    start: &'a Board<'a, W>,
    board: Board<'a, W>,
    /// With the view of `start`.
    facts: Option<(&'a Facts, View)>,
    /// The steps that have been made, in order.
    nodes: Vec<Node>,
    removed_by: BTreeMap<Candidate, usize>,
}

impl<'a, const W: usize> Proof<'a, W> {
    pub fn new(
        start: &'a Board<'a, W>,
        shape: &'a Shape,
        budget: &Budget,
    ) -> ControlFlow<(), Self> {
        let facts = shape.facts(budget)?.map(|facts| (facts, View::of(start)));
        Continue(Self {
            start,
            board: start.clone(),
            facts,
            nodes: Vec::new(),
            removed_by: BTreeMap::new(),
        })
    }

    pub fn board(&mut self) -> &mut Board<'a, W> {
        &mut self.board
    }

    /// Makes the ladder's next `step`. If it fills a cell, that ends the way.
    pub fn follow(
        &mut self,
        step: Step,
        budget: &Budget,
    ) -> ControlFlow<(), ControlFlow<Way, Changes>> {
        let node = self.node(step, budget)?;
        Continue(if node.step.place.is_some() {
            Break(self.way_to(node, budget)?)
        } else {
            Continue(self.make(node))
        })
    }

    /// `known`, or a shorter way by steps up to `ceiling`.
    pub fn shorter(
        start: &'a Board<'a, W>,
        shape: &'a Shape,
        known: Way,
        ceiling: Rating,
        budget: &Budget,
    ) -> ControlFlow<(), Way> {
        let found = budget.share(MAX_WORK, |share| {
            Self::new(start, shape, share)?.search(known.words, ceiling, share)
        });
        budget.spend(0)?;
        Continue(
            found.continue_value().flatten().filter(|way| way.words < known.words).unwrap_or(known),
        )
    }

    fn search(
        mut self,
        known_words: usize,
        ceiling: Rating,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Way>> {
        let mut reasoner =
            self.facts.as_ref().map(|(facts, view)| Reasoner::new(facts, view.clone()));
        // A proof often shrinks by a step as it is cut down, so one that looks a little longer is still tried.
        let (mut waiting, mut best, mut bound) =
            (Vec::<Node>::new(), None, known_words + LEAST_WORDS);
        loop {
            let mut steps = self.patterns(ceiling, budget)?;
            if let Some(reasoner) = &mut reasoner {
                reasoner.update(View::of(&self.board));
                steps.extend(reasoner.take_all(ceiling, budget)?);
            }
            for step in steps {
                let is_waiting = |node: &Node| {
                    node.step.remove == step.remove && node.step.technique == step.technique
                };
                if step.place.is_none() && waiting.iter().any(is_waiting) {
                    continue;
                }
                match self.node(step, budget)? {
                    node if node.words >= bound => {}
                    node if node.step.place.is_some() => (bound, best) = (node.words, Some(node)),
                    node => waiting.push(node),
                }
            }
            waiting.retain(|node| node.words + LEAST_WORDS < bound);
            waiting.order_by_key(|node| node.words);
            let Some(cheapest) = waiting.first().map(|node| node.words) else { break };
            let count = waiting.partition_point(|node| node.words < cheapest + LEAST_WORDS);
            for node in waiting.drain(..count) {
                self.make(node);
            }
        }
        best.map_or(Continue(None), |node| self.way_to(node, budget).map_continue(Some))
    }

    /// All singles and simple patterns up to `ceiling`.
    fn patterns(&mut self, ceiling: Rating, budget: &Budget) -> ControlFlow<(), Vec<Step>> {
        self.board.changes = Changes::all(self.board.size());
        let (board, mut steps) = (&self.board, singles::all(&self.board));
        let mut keep = |step| -> ControlFlow<()> {
            steps.push(step);
            Continue(())
        };
        for technique in [
            Technique::Pointing,
            Technique::NakedPair,
            Technique::XWing,
            Technique::HiddenPair,
            Technique::NakedTriple,
            Technique::HiddenTriple,
        ] {
            let _ = match technique {
                _ if technique.least_rating() > ceiling => break,
                Technique::Pointing => locked::each(board, &mut keep),
                Technique::NakedPair => subsets::each_naked(board, 2, &mut keep),
                Technique::XWing => fish::each(board, 2, &mut keep),
                Technique::HiddenPair => subsets::each_hidden(board, 2, &mut keep),
                Technique::NakedTriple => subsets::each_naked(board, 3, &mut keep),
                _ => subsets::each_hidden(board, 3, &mut keep),
            };
            budget.spend(board.size().pow(3) * W / 4)?;
        }
        steps.retain(|step| step.rating <= ceiling);
        Continue(steps)
    }

    /// For a step on the board as it is.
    fn node(&mut self, step: Step, budget: &Budget) -> ControlFlow<(), Node> {
        let mut premises = Vec::new();
        for (cells, digits) in
            absent_for(&self.board, &step).iter().filter(|_| !self.nodes.is_empty())
        {
            for &cell in cells {
                let gone = (self.start.candidates(cell) - self.board.candidates(cell)) & *digits;
                premises.extend(gone.iter().map(|digit| Candidate { cell, digit }));
            }
        }
        premises.order();
        premises.dedup();
        budget.spend(100 + 40 * premises.len())?;
        let premises = self.fewest(
            &step,
            premises,
            &|candidate| self.nodes[self.removed_by[&candidate]].words,
            false,
            budget,
        )?;
        let removers = distinct(premises.iter().map(|premise| self.removed_by[premise]));
        let mut earlier = Vec::from_iter(
            removers.iter().flat_map(|&at| self.nodes[at].earlier.iter().copied().chain([at])),
        );
        earlier.sort_unstable();
        earlier.dedup();
        let own_words = self.words(&step);
        let words = own_words + earlier.iter().map(|&at| self.nodes[at].own_words).sum::<usize>();
        Continue(Node { step, premises, earlier, own_words, words })
    }

    fn words(&self, step: &Step) -> usize {
        words(step, self.facts.as_ref().map(|it| it.0))
    }

    /// Those of `premises` that a step from a constraint cannot do without. They are given back to the board in
    /// turn, the dearest first: all of one step's at once, or else `one_by_one`.
    fn fewest(
        &self,
        step: &Step,
        mut premises: Vec<Candidate>,
        cost: &dyn Fn(Candidate) -> usize,
        one_by_one: bool,
        budget: &Budget,
    ) -> ControlFlow<(), Vec<Candidate>> {
        let (Argument::Fact(_), Some((facts, start)), false) =
            (&step.argument, &self.facts, premises.is_empty())
        else {
            return Continue(premises);
        };
        let mut view = start.clone();
        let toggle = |view: &mut View, candidates: &[Candidate]| {
            for it in candidates {
                let own = &mut view.cells[it.cell.index()];
                *own = DigitSet::from_bits(own.bits() ^ DigitSet::of(it.digit).bits());
            }
        };
        toggle(&mut view, &premises);
        premises.order_by_key(|&it| (std::cmp::Reverse(cost(it)), self.removed_by[&it]));
        let mut kept = Vec::new();
        for group in
            premises.chunk_by(|a, b| !one_by_one && self.removed_by[a] == self.removed_by[b])
        {
            toggle(&mut view, group);
            if derive_again(step, facts, &mut view, true, budget)?.is_none() {
                toggle(&mut view, group);
                kept.extend(group);
            }
        }
        Continue(kept)
    }

    /// Removes what is still there of the node's removals.
    fn make(&mut self, mut node: Node) -> Changes {
        node.step.remove.retain(|it| self.board.candidates(it.cell).contains(it.digit));
        self.removed_by.extend(node.step.remove.iter().map(|&it| (it, self.nodes.len())));
        let changes = self.board.apply(&node.step);
        self.nodes.push(node);
        changes
    }

    fn way_to(&self, last: Node, budget: &Budget) -> ControlFlow<(), Way> {
        let (mut wanted, mut steps) = (BTreeMap::<usize, BTreeSet<Candidate>>::new(), Vec::new());
        let mut next = Some((&last, BTreeSet::new()));
        while let Some((node, removals)) = next {
            let step = Step { remove: removals.into_iter().collect(), ..node.step.clone() };
            // What a step that is told anyway removes comes free.
            let cost = |it: Candidate| {
                Some(self.removed_by[&it])
                    .filter(|at| !wanted.contains_key(at))
                    .map_or(0, |at| self.nodes[at].words)
            };
            for premise in self.fewest(&step, node.premises.clone(), &cost, true, budget)? {
                wanted.entry(self.removed_by[&premise]).or_default().insert(premise);
            }
            steps.push(step);
            next = wanted.pop_last().map(|(at, removals)| (&self.nodes[at], removals));
        }
        steps.reverse();
        // Each argument from a constraint is made again, so that it speaks of the board as the player will have it.
        if let Some((facts, start)) = self.facts.as_ref().filter(|_| !self.nodes.is_empty()) {
            let mut view = start.clone();
            for step in &mut steps {
                if let Some(again) = derive_again(step, facts, &mut view, false, budget)? {
                    *step = again;
                }
                step.remove
                    .iter()
                    .for_each(|it| view.cells[it.cell.index()] -= DigitSet::of(it.digit));
            }
        }
        Continue(Way { words: steps.iter().map(|step| self.words(step)).sum(), steps })
    }
}

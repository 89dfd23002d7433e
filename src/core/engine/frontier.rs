//! The branches that a search has set aside, so that it can start afresh and still miss nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::domain::Domain;

/// One step down the tree of guesses.
#[derive(Clone, Copy)]
pub struct Guess {
    pub variable: usize,
    pub domain: Domain,
    /// The share of all fillings that lies below it.
    pub share: f64,
}

/// A guess in the [`Frontier`], which stands for the whole way to it. `None` is the root.
pub type Node = Option<usize>;

#[derive(Default)]
pub struct Frontier {
    /// Each with the one above it.
    guesses: Vec<(Guess, Node)>,
    /// By share. Positive floats are ordered as their bits are.
    unexplored: BinaryHeap<(u64, Reverse<usize>)>,
}

impl Frontier {
    /// Remembers a guess, so that others can stand below it.
    pub fn record(&mut self, guess: Guess, parent: Node) -> Node {
        self.guesses.push((guess, parent));
        Some(self.guesses.len() - 1)
    }

    pub fn set_aside(&mut self, guess: Guess, parent: Node) {
        self.unexplored.push((guess.share.to_bits(), Reverse(self.guesses.len())));
        self.record(guess, parent);
    }

    /// Takes out the largest branch.
    pub fn largest(&mut self) -> Node {
        self.unexplored.pop().map(|(_, Reverse(index))| index)
    }

    /// The guesses from `node` up to the root.
    pub fn way_to(&self, node: Node) -> impl Iterator<Item = Guess> {
        std::iter::successors(node, |&index| self.guesses[index].1)
            .map(|index| self.guesses[index].0)
    }

    pub fn bytes(&self) -> usize {
        2 * size_of_val(&self.guesses[..])
    }
}

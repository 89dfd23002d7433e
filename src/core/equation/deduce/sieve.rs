//! All that follows from crossings, in rounds.
//!
//! A solution fills each line in one of its listed ways, and in none that uses a value which is ruled out.
//! So a blank loses the values that no live way of a line gives it, and a last copy that every live way
//! uses is lost to the blanks outside. In one round, each line is read against what the round before has
//! left. What an early round finds therefore has a shallow proof.

use std::ops::ControlFlow::{self, Continue};

use super::deducer::{Deducer, Start};
use super::table::Table;
use super::values::{Id, IdSet};
use crate::core::base::budget::Budget;
use crate::core::base::order::Order;

/// About the most live ways that a step can list, if some differ only in their order.
const FEW_WAYS: usize = 12;

/// Which lines are read.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Those that a player can go through: with few ways, or with two blanks, of which one gives the other.
    Short,
    All,
}

/// One reading of a line that removed something.
pub struct Pass {
    pub line: usize,
    pub round: usize,
    pub ways: usize,
    /// Blanks, with the values that they lost. Another pass of the same round may take the same.
    pub removed: Vec<(usize, IdSet)>,
}

/// Where a proof can end.
#[derive(Clone)]
pub enum Ending {
    /// The live ways of the line agree on the blank.
    Place { line: usize, blank: usize, id: Id },
    /// The value must be used, and has as many places as copies.
    LastPlace { blank: usize, id: Id },
    /// The line has no live way.
    DeadLine(usize),
    /// The value must be used, and has too few places.
    Homeless(Id),
    /// The blank has only the candidates that the sieve has left it, as a trial needs.
    Narrowed(usize),
}

impl Ending {
    pub fn placement(&self) -> Option<(usize, Id)> {
        match *self {
            Self::Place { blank, id, .. } | Self::LastPlace { blank, id } => Some((blank, id)),
            _ => None,
        }
    }
}

pub struct Sieve<'a> {
    pub deducer: &'a Deducer<'a>,
    pub start: &'a Start,
    reach: Reach,
    pub candidates: Vec<IdSet>,
    /// In the order of their rounds.
    pub passes: Vec<Pass>,
    /// The last that was made, from 1.
    pub round: usize,
    /// The lines with a blank that has lost values since they were read.
    unread: Vec<usize>,
    bytes: usize,
}

impl<'a> Sieve<'a> {
    pub fn new(deducer: &'a Deducer<'a>, start: &'a Start, reach: Reach) -> Self {
        Self {
            deducer,
            start,
            reach,
            candidates: start.candidates.clone(),
            passes: Vec::new(),
            round: 0,
            unread: deducer.open_lines().collect(),
            bytes: deducer.scratch_bytes(),
        }
    }

    /// Goes on until a round has endings, or `last_round` is made. There are none if nothing more follows.
    pub fn run(&mut self, last_round: usize, budget: &Budget) -> ControlFlow<(), Vec<Ending>> {
        while !self.unread.is_empty() && self.round < last_round {
            let endings = self.next_round(budget)?;
            if !endings.is_empty() {
                return Continue(endings);
            }
        }
        Continue(Vec::new())
    }

    fn next_round(&mut self, budget: &Budget) -> ControlFlow<(), Vec<Ending>> {
        self.round += 1;
        let (first, mut endings) = (self.passes.len(), Vec::new());
        for line in std::mem::take(&mut self.unread) {
            let Some(table) = self.deducer.table(line) else { continue };
            budget.spend(40 + table.size())?;
            let live = table.live(&self.candidates);
            if live.is_empty() {
                endings.push(Ending::DeadLine(line));
            } else if self.reach == Reach::All || live.len() <= FEW_WAYS || table.blanks.len() <= 2
            {
                for (column, (blank, id)) in table.entries(live[0]).enumerate() {
                    if live.iter().all(|way| way[column] == id) {
                        endings.push(Ending::Place { line, blank, id });
                    }
                }
                let removed = self.removed_by(table, &live, &self.candidates);
                budget.spend(self.candidates.len() + (30 + live.len()) * removed.len())?;
                self.bytes += removed.iter().map(|it| 64 + it.1.bytes()).sum::<usize>();
                if !removed.is_empty() {
                    self.passes.push(Pass { line, round: self.round, ways: live.len(), removed });
                }
            }
        }
        budget.spend(self.start.must_use.len() * self.candidates.len())?;
        endings.extend(
            self.start.must_use.iter().filter_map(|&(id, copies)| self.last_place(id, copies)),
        );
        for (blank, values) in self.passes[first..].iter().flat_map(|pass| &pass.removed) {
            self.candidates[*blank].remove_all(values);
            self.unread.extend(self.deducer.lines_of.of(*blank));
        }
        self.unread.order();
        self.unread.dedup();
        budget.hold_scratch(self.bytes)?;
        Continue(endings)
    }

    /// What blanks lose of their `candidates` if a line is filled in one of the `live` ways.
    pub fn removed_by(
        &self,
        table: &Table,
        live: &[&[Id]],
        candidates: &[IdSet],
    ) -> Vec<(usize, IdSet)> {
        let own = table.blanks.iter().enumerate().map(|(column, &blank)| {
            (blank, candidates[blank].without(&live.iter().map(|way| way[column]).collect()))
        });
        let mut removed = Vec::from_iter(own.filter(|(_, lost)| !lost.is_empty()));
        let is_reserved = |id: &Id| {
            self.start.last_copies.contains(*id) && live.iter().all(|way| way.contains(id))
        };
        let reserved =
            Vec::from_iter(live.iter().take(1).copied().flatten().copied().filter(is_reserved));
        if !reserved.is_empty() {
            let outside = self.deducer.open_blanks().filter(|&it| table.column_of(it).is_none());
            let lost = |blank: usize| {
                IdSet::from_iter(
                    reserved.iter().copied().filter(|&id| candidates[blank].contains(id)),
                )
            };
            removed.extend(outside.map(|blank| (blank, lost(blank))).filter(|it| !it.1.is_empty()));
        }
        removed
    }

    /// With as many copies left as blanks, each copy goes somewhere.
    fn last_place(&self, id: Id, copies: usize) -> Option<Ending> {
        let places = || self.deducer.open_blanks().filter(|&it| self.candidates[it].contains(id));
        match places().take(copies + 1).count() {
            count if count < copies => Some(Ending::Homeless(id)),
            count if count == copies => Some(Ending::LastPlace { blank: places().next()?, id }),
            _ => None,
        }
    }
}

//! All that follows from one assumption, with the reasons.
//!
//! An on candidate turns off those that clash with it. An off candidate turns on the last one in its
//! cell, or the last place of its digit in a unit. How far that goes depends on the [`Mode`]:
//!
//! ```text
//! a cell has {1,2,3}     static:   1 off says nothing, and nor does 2 off
//!                        dynamic:  1 off is remembered, so with 2 off it makes 3 on
//! ```
//!
//! So a dynamic consequence has several parents, and the consequences form a graph in which each
//! keeps the first reason that was found for it. The length of an argument is the number of nodes
//! that its end depends on.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use super::board::{Board, Changes};
use super::evidence::{Absent, absent_for, units_of};
use super::step::{Branch, Candidate, Literal, Step};
use super::{fish, locked, subsets};
use crate::core::sudoku::cell::CellSet;
use crate::core::sudoku::digit::DigitSet;
use crate::core::sudoku::units::UnitName;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Dynamic, but keeping to the assumption's digit.
    OneDigit,
    Static,
    Dynamic,
    /// Dynamic, and when that is stuck, with locked candidates, pairs and X-wings.
    WithPatterns,
}

/// Why a node holds, beside its parents.
#[derive(Clone, Copy)]
enum Reason {
    /// It is assumed, or clashes with its parent.
    Direct,
    LastInCell,
    LastInUnit(u8),
    /// By the pattern at this index.
    Pattern(u32),
}

#[derive(Clone, Copy)]
pub struct Node {
    pub literal: Literal,
    /// No more than the number of nodes that it depends on, itself included.
    pub depth: u16,
    /// That number, or 0 if it has not been counted yet.
    length: u16,
    parent: u32,
    /// Where its further parents are.
    others: (u32, u32),
    reason: Reason,
}

const NO_PARENT: u32 = u32::MAX;

/// The consequences of one assumption, up to the first contradiction.
#[derive(Clone)]
pub struct Run {
    pub nodes: Range<usize>,
    /// Two nodes that are each other's opposite.
    pub contradiction: Option<[usize; 2]>,
}

/// The runs of many assumptions on one board, one after another.
pub struct Implications<'a, const W: usize> {
    board: &'a Board<'a, W>,
    mode: Mode,
    pub nodes: Vec<Node>,
    other_parents: Vec<u32>,
    patterns: Vec<(Absent, Vec<UnitName>)>,
    /// For each literal, one more than its last node. It is in the current run if that is past `start`.
    latest: Vec<u32>,
    start: u32,
    /// The board without the candidates whose being off has been followed up.
    remaining: Board<'a, W>,
    /// For each unit and digit, its number of places on `board` and on `remaining`.
    counts: [Vec<u8>; 2],
    /// For each digit, its places that are not off.
    not_off: Vec<CellSet<W>>,
    /// The off and the on nodes of the current run.
    queues: [Vec<u32>; 2],
    /// For each node, the last count that visited it.
    visits: Vec<u32>,
    counted: u32,
    stack: Vec<u32>,
}

/// `Break` has the contradiction.
type Followed = ControlFlow<[usize; 2]>;

impl<'a, const W: usize> Implications<'a, W> {
    pub fn new(board: &'a Board<'a, W>, mode: Mode) -> Self {
        let mut counts = vec![0; board.geometry.units.len() * board.size()];
        for Candidate { cell, digit } in board.all() {
            for &unit in board.geometry.unit_ids_of(cell) {
                counts[usize::from(unit) * board.size() + digit.index()] += 1;
            }
        }
        let mut remaining = board.clone();
        remaining.changes = Changes::all(board.size());
        Self {
            board,
            mode,
            nodes: Vec::with_capacity(4096),
            other_parents: Vec::new(),
            patterns: Vec::new(),
            latest: vec![0; 2 * Candidate::IDS_PER_CELL * board.digits.len()],
            start: 0,
            remaining,
            counts: [counts.clone(), counts],
            not_off: vec![CellSet::EMPTY; board.size()],
            queues: [Vec::new(), Vec::new()],
            visits: Vec::new(),
            counted: 0,
            stack: Vec::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..])
            + size_of_val(&self.other_parents[..])
            + 256 * self.patterns.len()
    }

    pub fn run(&mut self, assumption: Literal) -> Run {
        self.start = self.nodes.len() as u32;
        self.queues.iter_mut().for_each(Vec::clear);
        self.board
            .all_digits()
            .for_each(|digit| self.not_off[digit.index()] = self.board.places(digit));
        if self.mode != Mode::Static {
            self.remaining.restore_candidates(self.board);
            let [original, current] = &mut self.counts;
            current.copy_from_slice(original);
        }
        let contradiction = self.follow(assumption).break_value();
        let end = self.nodes.len() - usize::from(contradiction.is_some());
        Run { nodes: self.start as usize..end, contradiction }
    }

    /// On nodes go first, since each settles many candidates at once.
    fn follow(&mut self, assumption: Literal) -> Followed {
        self.add(assumption, NO_PARENT, Reason::Direct, self.other_parents.len())?;
        let (mut next_off, mut next_on) = (0, 0);
        loop {
            if let Some(&node) = self.queues[1].get(next_on) {
                next_on += 1;
                self.follow_on(node)?;
            } else if let Some(&node) = self.queues[0].get(next_off) {
                next_off += 1;
                self.follow_off(node)?;
            } else if self.mode == Mode::WithPatterns {
                self.follow_patterns()?;
                if next_off == self.queues[0].len() {
                    return Continue(());
                }
            } else {
                return Continue(());
            }
        }
    }

    #[inline]
    fn find(&self, literal: Literal) -> Option<u32> {
        Some(self.latest[literal.id()])
            .filter(|&latest| latest > self.start)
            .map(|latest| latest - 1)
    }

    /// Adds a literal that the run does not have yet. Its further parents start at `others`.
    #[inline(always)]
    fn add(&mut self, literal: Literal, parent: u32, reason: Reason, others: usize) -> Followed {
        let depth_of = |node: u32| self.nodes.get(node as usize).map_or(0, |node| node.depth);
        let depth = 1 + self.other_parents[others..]
            .iter()
            .fold(depth_of(parent), |most, &node| most.max(depth_of(node)));
        let node = self.nodes.len() as u32;
        let others = (others as u32, self.other_parents.len() as u32);
        self.nodes.push(Node { literal, depth, length: 0, parent, others, reason });
        if let Some(opposite) = self.find(literal.opposite()) {
            return Break([opposite as usize, node as usize]);
        }
        self.latest[literal.id()] = node + 1;
        self.queues[usize::from(literal.on)].push(node);
        if !literal.on {
            self.not_off[literal.candidate.digit.index()].remove(literal.candidate.cell);
        }
        Continue(())
    }

    fn follow_on(&mut self, node: u32) -> Followed {
        let (board, Candidate { cell, digit }) =
            (self.board, self.nodes[node as usize].literal.candidate);
        let no_others = self.other_parents.len();
        if self.mode != Mode::OneDigit {
            for digit in board.candidates(cell).without(digit).iter() {
                if self.not_off[digit.index()].contains(cell) {
                    self.add(
                        Literal::off(Candidate { cell, digit }),
                        node,
                        Reason::Direct,
                        no_others,
                    )?;
                }
            }
        }
        for unit in board.geometry.units_of(cell) {
            for cell in (self.not_off[digit.index()] & unit.set & board.geometry.peers(cell)).iter()
            {
                self.add(Literal::off(Candidate { cell, digit }), node, Reason::Direct, no_others)?;
            }
        }
        Continue(())
    }

    fn follow_off(&mut self, node: u32) -> Followed {
        let (board, off) = (self.board, self.nodes[node as usize].literal.candidate);
        let Candidate { cell, digit } = off;
        let is_dynamic = self.mode != Mode::Static;
        let last_digit = self.remaining.candidates(cell).without(digit).only();
        if is_dynamic {
            self.remaining.remove(off);
        }
        if let Some(last) = last_digit.filter(|_| self.mode != Mode::OneDigit) {
            let others = board
                .candidates(cell)
                .without(digit)
                .without(last)
                .iter()
                .map(|digit| Candidate { cell, digit });
            self.turn_on(Candidate { cell, digit: last }, node, Reason::LastInCell, others)?;
        }
        for &id in board.geometry.unit_ids_of(cell) {
            let count = &mut self.counts[1][usize::from(id) * board.size() + digit.index()];
            let had_two = *count == 2;
            *count -= u8::from(is_dynamic);
            if had_two {
                let unit = board.geometry.units[usize::from(id)].set - CellSet::of(cell);
                let left = self.remaining.places(digit) & unit;
                let others = ((board.places(digit) & unit) - left)
                    .iter()
                    .map(|cell| Candidate { cell, digit });
                self.turn_on(
                    Candidate { cell: left.first().unwrap_or(cell), digit },
                    node,
                    Reason::LastInUnit(id),
                    others,
                )?;
            }
        }
        Continue(())
    }

    /// `others` are the candidates beside `parent`'s that had to be off first.
    #[inline]
    fn turn_on(
        &mut self,
        candidate: Candidate,
        parent: u32,
        reason: Reason,
        others: impl Iterator<Item = Candidate>,
    ) -> Followed {
        if self.find(Literal::on(candidate)).is_some() {
            return Continue(());
        }
        let start = self.other_parents.len();
        for other in others {
            self.other_parents.extend(self.find(Literal::off(other)));
        }
        self.add(Literal::on(candidate), parent, reason, start)
    }

    /// Turns off all that the first kind of pattern to find anything removes.
    fn follow_patterns(&mut self) -> Followed {
        for kind in 0..4 {
            let mut steps: Vec<Step> = Vec::new();
            let keep = |step| -> ControlFlow<()> {
                steps.push(step);
                Continue(())
            };
            let _ = match kind {
                0 => locked::each(&self.remaining, keep),
                1 => subsets::each_hidden(&self.remaining, 2, keep),
                2 => subsets::each_naked(&self.remaining, 2, keep),
                _ => fish::each(&self.remaining, 2, keep),
            };
            let before = self.nodes.len();
            steps.iter().try_for_each(|step| self.follow_pattern(step))?;
            if self.nodes.len() > before {
                break;
            }
        }
        Continue(())
    }

    /// The pattern's parents are the candidates that it needs to be absent, and that the run turned off.
    fn follow_pattern(&mut self, step: &Step) -> Followed {
        let absent = absent_for(&self.remaining, step);
        let needed = absent
            .iter()
            .flat_map(|(cells, digits)| self.board.among(cells.iter().copied().collect(), *digits));
        let gone = needed.filter(|it| !self.remaining.candidates(it.cell).contains(it.digit));
        let parents: Vec<u32> =
            gone.filter_map(|candidate| self.find(Literal::off(candidate))).collect();
        let Some((&parent, others)) = parents.split_first() else { return Continue(()) };
        let reason = Reason::Pattern(self.patterns.len() as u32);
        self.patterns.push((absent, units_of(step)));
        for literal in step.remove.iter().copied().map(Literal::off) {
            if self.find(literal).is_none() {
                self.other_parents.extend(others);
                self.add(literal, parent, reason, self.other_parents.len() - others.len())?;
            }
        }
        Continue(())
    }

    fn parents(&self, node: usize) -> impl Iterator<Item = u32> + Clone {
        let Node { parent, others: (start, end), .. } = self.nodes[node];
        let others = self.other_parents[start as usize..end as usize].iter().copied();
        Some(parent).filter(|&parent| parent != NO_PARENT).into_iter().chain(others)
    }

    /// The number of nodes that `node` depends on, itself included.
    pub fn length(&mut self, node: usize) -> usize {
        let Node { length, parent, others: (start, end), .. } = self.nodes[node];
        if length == 0 {
            let length = if self.mode == Mode::Static || parent == NO_PARENT {
                self.nodes[node].depth.into()
            } else if start == end {
                self.length(parent as usize) + 1
            } else {
                self.gather(node);
                self.stack.len()
            };
            self.nodes[node].length = length as u16;
        }
        self.nodes[node].length.into()
    }

    /// Leaves `node` and all that it depends on in `stack`.
    fn gather(&mut self, node: usize) {
        self.counted += 1;
        self.visits.resize(self.nodes.len(), 0);
        let (mut stack, mut visits) =
            (std::mem::take(&mut self.stack), std::mem::take(&mut self.visits));
        stack.clear();
        stack.push(node as u32);
        let mut at = 0;
        while let Some(&node) = stack.get(at) {
            for parent in self.parents(node as usize) {
                if std::mem::replace(&mut visits[parent as usize], self.counted) != self.counted {
                    stack.push(parent);
                }
            }
            at += 1;
        }
        (self.stack, self.visits) = (stack, visits);
    }

    /// The argument that ends in `node`.
    pub fn branch(&mut self, node: usize) -> Branch {
        self.gather(node);
        self.stack.sort_unstable();
        let literal = |node: u32| self.nodes[node as usize].literal;
        let path_to = |end: u32| {
            let backwards =
                std::iter::successors(Some(end), |&node| self.parents(node as usize).next());
            let mut path: Vec<Literal> = backwards.map(literal).collect();
            path.reverse();
            path
        };
        let (mut paths, mut absent, mut units) =
            (vec![path_to(node as u32)], Vec::new(), Vec::new());
        for &node in &self.stack {
            paths.extend(
                self.parents(node as usize)
                    .skip(1)
                    .map(|parent| [path_to(parent), vec![literal(node)]].concat()),
            );
            let Candidate { cell, digit } = literal(node).candidate;
            match self.nodes[node as usize].reason {
                Reason::Direct => {}
                Reason::LastInCell => absent.push((vec![cell], DigitSet::up_to(self.board.size()))),
                Reason::LastInUnit(id) => {
                    let unit = &self.board.geometry.units[usize::from(id)];
                    absent.push((unit.cells.clone(), DigitSet::of(digit)));
                    units.push(unit.name);
                }
                Reason::Pattern(index) => {
                    absent.extend_from_slice(&self.patterns[index as usize].0);
                    units.extend_from_slice(&self.patterns[index as usize].1);
                }
            }
        }
        Branch { literals: self.stack.iter().copied().map(literal).collect(), paths, absent, units }
    }
}

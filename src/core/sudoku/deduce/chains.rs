//! Single chains and cycles.
//!
//! If a candidate is *on*, whatever clashes with it is *off*: a weak link. If it is off, and its cell
//! has one other candidate or its digit one other place in a unit, that one is on: a strong link.
//!
//! ```text
//! 4 in A on → 4 in B off → 7 in B on → 7 in C off → 4 in C on → 4 in A off
//! ```
//!
//! A *chain* leads from an assumption to its opposite, so the assumption is false. A *cycle* leads
//! back to the assumption. It runs backwards just as well, so either all its on candidates are true
//! or all its off ones are, and whatever clashes with one of each is false.
//!
//! An X chain keeps to one digit, a Y chain has its strong links within cells, and a mixed chain has
//! both. A breadth-first search from each candidate finds its shortest, and goes no deeper than could
//! still beat the best so far.

use super::board::Board;
use super::step::{Argument, Branch, Candidate, Cases, Literal, Step};
use super::technique::{Rating, Technique};
use crate::core::base::budget::{Budget, Flow, GO_ON};
use crate::core::sudoku::cell::CellSet;
use crate::core::sudoku::digit::{Digit, DigitSet, MAX_SIZE};
use crate::core::sudoku::geometry::Unit;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ChainKind {
    X,
    Y,
    Mixed,
}

impl ChainKind {
    fn cycle(self) -> Technique {
        [Technique::XCycle, Technique::YCycle, Technique::MixedCycle][self as usize]
    }

    /// A Y chain can only be closed by a weak link within a unit, which makes it a mixed one.
    fn chain(self) -> Option<Technique> {
        [Some(Technique::XChain), None, Some(Technique::MixedChain)][self as usize]
    }
}

/// Lists of items, one for each candidate.
struct Lists<T> {
    items: Vec<T>,
    ranges: Vec<(u32, u32)>,
}

impl<T> Lists<T> {
    fn new<const W: usize>(
        board: &Board<W>,
        candidates: &[Candidate],
        mut fill: impl FnMut(Candidate, &mut Vec<T>),
    ) -> Self {
        let (mut items, mut ranges) = (
            Vec::with_capacity(8 * candidates.len()),
            vec![(0, 0); board.digits.len() * Candidate::IDS_PER_CELL],
        );
        for &candidate in candidates {
            let start = items.len() as u32;
            fill(candidate, &mut items);
            ranges[candidate.id()] = (start, items.len() as u32);
        }
        Self { items, ranges }
    }

    #[inline]
    fn of(&self, candidate: Candidate) -> &[T] {
        let (start, end) = self.ranges[candidate.id()];
        &self.items[start as usize..end as usize]
    }
}

/// A weak link and then a strong one.
#[derive(Clone, Copy)]
struct Hop {
    off: Candidate,
    on: Candidate,
}

/// A candidate that the search has turned on.
#[derive(Clone, Copy)]
struct Reached {
    hop: Hop,
    from: u32,
    /// The length of the chain up to here.
    nodes: u32,
}

/// Lower is better: the rating, the length, the kind, and the order of discovery.
type Rank = (Rating, u32, ChainKind, usize, u8);

struct ChainSearch<'a, const W: usize> {
    board: &'a Board<'a, W>,
    kind: ChainKind,
    strong: Lists<Candidate>,
    hops: Lists<Hop>,
    queue: Vec<Reached>,
    /// For each candidate, the last search that reached it.
    seen: Vec<u32>,
    searches: u32,
}

/// The best chain of any kind, if there is an X chain. Those are rare, and are sought apart from the
/// others because only the digits that have changed can have a new one.
pub fn shortest_if_one_digit<const W: usize>(board: &Board<W>, budget: &Budget) -> Option<Step> {
    let mut best = None;
    search(board, ChainKind::X, &mut best, budget).continue_value()?;
    best.as_ref()?;
    shortest_beside(best, board, budget)
}

/// The best chain, where there is no X chain.
pub fn shortest<const W: usize>(board: &Board<W>, budget: &Budget) -> Option<Step> {
    shortest_beside(None, board, budget)
}

fn shortest_beside<const W: usize>(
    mut best: Option<(Rank, Step)>,
    board: &Board<W>,
    budget: &Budget,
) -> Option<Step> {
    for kind in [ChainKind::Y, ChainKind::Mixed] {
        if best.as_ref().is_none_or(|(_, step)| step.rating >= kind.cycle().least_rating()) {
            search(board, kind, &mut best, budget).continue_value()?;
        }
    }
    best.map(|(_, step)| step)
}

fn search<const W: usize>(
    board: &Board<W>,
    kind: ChainKind,
    best: &mut Option<(Rank, Step)>,
    budget: &Budget,
) -> Flow {
    let takes_part = |it: &Candidate| match kind {
        ChainKind::X => board.changes.digits().contains(it.digit),
        ChainKind::Y => board.candidates(it.cell).len() == 2,
        ChainKind::Mixed => true,
    };
    let mut candidates = Vec::with_capacity(4 * board.digits.len());
    candidates.extend(board.all().filter(takes_part));
    let mut search = ChainSearch::new(board, kind, &candidates);
    for &candidate in &candidates {
        search.run(Literal::on(candidate), best);
        budget.spend(10 + 3 * search.queue.len())?;
    }
    // A chain from a candidate's being off is as long as the one from its last link's being on. So
    // it can only win a tie, by starting at an earlier candidate.
    for &candidate in candidates.iter().filter(|_| kind != ChainKind::Y) {
        if best.as_ref().is_none_or(|((.., its_kind, source, _), _)| {
            *its_kind != kind || *source < candidate.id()
        }) {
            break;
        }
        search.run(Literal::off(candidate), best);
        budget.spend(3 * search.queue.len())?;
    }
    GO_ON
}

impl<'a, const W: usize> ChainSearch<'a, W> {
    fn new(board: &'a Board<'a, W>, kind: ChainKind, candidates: &[Candidate]) -> Self {
        let mut linked = [CellSet::<W>::EMPTY; MAX_SIZE];
        let strong = Lists::new(board, candidates, |Candidate { cell, digit }, strong| {
            let start = strong.len();
            if kind != ChainKind::X {
                strong.extend(
                    board
                        .candidates(cell)
                        .without(digit)
                        .only()
                        .map(|digit| Candidate { cell, digit }),
                );
            }
            let others = board.places(digit) - CellSet::of(cell);
            for unit in board.geometry.units_of(cell).filter(|_| kind != ChainKind::Y) {
                let other = (others & unit.set).only().map(|cell| Candidate { cell, digit });
                let is_new = other.is_some_and(|other| !strong[start..].contains(&other));
                strong.extend(other.filter(|_| is_new));
            }
            if strong.len() > start {
                linked[digit.index()].insert(cell);
            }
        });
        let hops = Lists::new(board, candidates, |Candidate { cell, digit }, hops| {
            let mut add =
                |off: Candidate| hops.extend(strong.of(off).iter().map(|&on| Hop { off, on }));
            if kind != ChainKind::X {
                board
                    .candidates(cell)
                    .without(digit)
                    .iter()
                    .for_each(|digit| add(Candidate { cell, digit }));
            }
            let mut left = linked[digit.index()] - CellSet::of(cell);
            for unit in board.geometry.units_of(cell) {
                (left & unit.set).iter().for_each(|cell| add(Candidate { cell, digit }));
                left -= unit.set;
            }
        });
        let seen = vec![0; strong.ranges.len()];
        Self {
            board,
            kind,
            strong,
            hops,
            queue: Vec::with_capacity(candidates.len()),
            seen,
            searches: 0,
        }
    }

    fn clash(&self, a: Candidate, b: Candidate) -> bool {
        if a.cell == b.cell {
            a.digit != b.digit && self.kind != ChainKind::X
        } else {
            a.digit == b.digit && self.board.geometry.peers(a.cell).contains(b.cell)
        }
    }

    fn run(&mut self, assumption: Literal, best: &mut Option<(Rank, Step)>) {
        let (source, kind) = (assumption.candidate, self.kind);
        self.searches += 1;
        self.queue.clear();
        if assumption.on {
            self.queue.push(Reached {
                hop: Hop { off: source, on: source },
                from: u32::MAX,
                nodes: 1,
            });
        } else {
            let first = self.strong.of(source).iter().map(|&on| Reached {
                hop: Hop { off: source, on },
                from: u32::MAX,
                nodes: 2,
            });
            self.queue.extend(first);
        }
        self.queue.iter().for_each(|reached| self.seen[reached.hop.on.id()] = self.searches);
        let rank = |technique: Technique, nodes: u32, order: u8| {
            (technique.least_rating().for_length(nodes as usize), nodes, kind, source.id(), order)
        };
        let wins = |rank: Rank, best: &Option<(Rank, Step)>| {
            best.as_ref().is_none_or(|(best, _)| rank < *best)
        };
        let (mut at, mut depth, mut may_go_deeper) = (0, 0, true);
        while let Some(&Reached { hop: Hop { on: here, .. }, nodes, .. }) = self.queue.get(at) {
            if nodes != depth {
                if !wins(rank(kind.cycle(), nodes + 1, 0), best) {
                    return;
                }
                (depth, may_go_deeper) = (nodes, wins(rank(kind.cycle(), nodes + 3, 0), best));
            }
            if let Some(technique) =
                kind.chain().filter(|_| assumption.on && self.clash(here, source))
                && wins(rank(technique, nodes + 1, 1), best)
            {
                let literals = self.path(at, assumption, &[assumption.opposite()]);
                *best = Some((rank(technique, nodes + 1, 1), self.chain(technique, literals)));
            }
            for &hop in self.hops.of(here) {
                if hop.on == source && assumption.on {
                    let rank = rank(kind.cycle(), nodes + 1, 0);
                    if nodes > 1 && wins(rank, best) && self.cycle_removes(at, hop) {
                        let cycle = self.cycle(self.path(
                            at,
                            assumption,
                            &[Literal::off(hop.off), assumption],
                        ));
                        *best = cycle.map(|step| (rank, step)).or(best.take());
                    }
                } else if hop.on == source {
                    if let Some(technique) =
                        kind.chain().filter(|&technique| wins(rank(technique, nodes + 2, 2), best))
                    {
                        let literals = self.path(
                            at,
                            assumption,
                            &[Literal::off(hop.off), assumption.opposite()],
                        );
                        *best =
                            Some((rank(technique, nodes + 2, 2), self.chain(technique, literals)));
                    }
                    return;
                } else if may_go_deeper
                    && std::mem::replace(&mut self.seen[hop.on.id()], self.searches)
                        != self.searches
                {
                    self.queue.push(Reached { hop, from: at as u32, nodes: nodes + 2 });
                }
            }
            at += 1;
        }
    }

    /// Whether the cycle that `last` closes may remove anything. Most do not, and are never written out.
    fn cycle_removes(&self, at: usize, last: Hop) -> bool {
        let (mut seeing_on, mut seeing_off) =
            ([CellSet::EMPTY; MAX_SIZE], [CellSet::EMPTY; MAX_SIZE]);
        let (mut outside, mut digits, mut hop, mut at) =
            (self.board.blanks, DigitSet::EMPTY, last, at);
        loop {
            seeing_on[hop.on.digit.index()] |= self.board.geometry.peers(hop.on.cell);
            seeing_off[hop.off.digit.index()] |= self.board.geometry.peers(hop.off.cell);
            outside.remove(hop.on.cell);
            outside.remove(hop.off.cell);
            digits |= DigitSet::of(hop.on.digit);
            let reached = self.queue[at];
            if reached.from == u32::MAX {
                break;
            }
            (hop, at) = (reached.hop, reached.from as usize);
        }
        let seeing_both = |digit: Digit| seeing_on[digit.index()] & seeing_off[digit.index()];
        digits.iter().any(|digit| (seeing_both(digit) & outside).meets(self.board.places(digit)))
    }

    /// From `assumption` to the candidate at `at` in the queue, and on through `end`.
    fn path(&self, mut at: usize, assumption: Literal, end: &[Literal]) -> Vec<Literal> {
        let mut literals = Vec::with_capacity(32);
        literals.extend(end.iter().rev());
        while let Some(reached) = self.queue.get(at) {
            literals.extend([Literal::on(reached.hop.on), Literal::off(reached.hop.off)]);
            at = reached.from as usize;
        }
        literals.truncate(literals.len() - usize::from(assumption.on));
        literals.reverse();
        literals
    }

    fn branch(&self, literals: Vec<Literal>) -> Branch {
        let (mut absent, mut units) = (Vec::new(), Vec::new());
        for pair in literals.windows(2).filter(|pair| pair[1].on) {
            let (off, on) = (pair[0].candidate, pair[1].candidate);
            let both = CellSet::of(off.cell) | CellSet::of(on.cell);
            let is_link = |unit: &&Unit<W>| self.board.places(on.digit) & unit.set == both;
            if off.cell == on.cell {
                absent.push((vec![on.cell], DigitSet::up_to(self.board.size())));
            } else if let Some(unit) = self.board.geometry.units_around(both).find(is_link) {
                absent.push((unit.cells.clone(), DigitSet::of(on.digit)));
                units.push(unit.name);
            }
        }
        Branch { absent, units, paths: vec![literals.clone()], literals }
    }

    fn chain(&self, technique: Technique, literals: Vec<Literal>) -> Step {
        let (rating, conclusion) =
            (technique.least_rating().for_length(literals.len()), literals[0].opposite());
        let argument =
            Argument::Chains { cases: Cases::SelfDenial, branches: vec![self.branch(literals)] };
        Step::concluding(technique, conclusion, argument).rated(rating)
    }

    /// `None` if the cycle removes nothing, or uses a link twice.
    fn cycle(&self, literals: Vec<Literal>) -> Option<Step> {
        let (last_off, earlier) = literals[..literals.len() - 1].split_last()?;
        let outside = literals
            .iter()
            .fold(self.board.blanks, |cells, literal| cells - CellSet::of(literal.candidate.cell));
        let digits: DigitSet = literals.iter().map(|literal| literal.candidate.digit).collect();
        let seeing = |digit, on| {
            let nodes = literals
                .iter()
                .filter(|literal| literal.on == on && literal.candidate.digit == digit);
            nodes.fold(CellSet::EMPTY, |cells, literal| {
                cells | self.board.geometry.peers(literal.candidate.cell)
            })
        };
        let excluded = digits.iter().filter(|_| !earlier.contains(last_off)).flat_map(|digit| {
            self.board
                .among(seeing(digit, true) & seeing(digit, false) & outside, DigitSet::of(digit))
        });
        let argument = || Argument::Chains {
            cases: Cases::Cycle,
            branches: vec![self.branch(literals.clone())],
        };
        let rating = self.kind.cycle().least_rating().for_length(literals.len() - 1);
        Some(Step::removing(self.kind.cycle(), excluded, argument)?.rated(rating))
    }
}

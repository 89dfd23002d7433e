//! Chains whose links may pass through constraints.
//!
//! A *link* says that one candidate's being true or false settles another, whatever else happens:
//!
//! ```text
//! true → false     they share a cell, or see each other, or one constraint cannot have both
//! false → true     they are the only two of a cell, or the only two places of a value in a unit
//! true → true      a constraint leaves a cell no other value
//! ```
//!
//! Each link also holds backwards, with both ends reversed. A breadth-first search from each candidate looks for
//! the shortest line of links from its being true to its being false. Unlike a contradiction, such a line never
//! needs two earlier results at once, so it can be followed with one finger.

use std::ops::ControlFlow::{self, Continue};

use super::finding::{Cause, Consequence, DeadEnd, Trace};
use super::trace::{Tables, narrowed};
use crate::core::base::budget::Budget;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::deduce::step::{Argument, Candidate, Literal, Step};
use crate::core::sudoku::deduce::technique::Technique;
use crate::core::sudoku::digit::DigitSet;

/// No longer chain is looked for. With more links in all than this, none is.
const MAX_LENGTH: usize = 24;
const MAX_LINKS: usize = 1 << 20;

#[derive(Clone, Copy)]
enum Why {
    Sight,
    LastInCell,
    /// By their places in the tables.
    LastInHouse(usize),
    Propagator(usize),
}

/// For each literal's id, those that follow from it.
struct Links {
    from: Vec<Vec<(Literal, Why)>>,
    count: usize,
}

impl Links {
    fn add(&mut self, from: Literal, to: Literal, why: Why) {
        self.from[from.id()].push((to, why));
        self.from[to.opposite().id()].push((from.opposite(), why));
        self.count += 2;
    }

    /// `None` if there are too many.
    fn new(tables: &Tables, all: &[Candidate], budget: &Budget) -> ControlFlow<(), Option<Self>> {
        let (view, size) = (tables.start, tables.facts.size);
        let mut links = Self {
            from: vec![Vec::new(); 2 * Candidate::IDS_PER_CELL * view.cells.len()],
            count: 0,
        };
        let candidates = |cell: Cell, digits: DigitSet| {
            (view.cells[cell.index()] & digits).iter().map(move |digit| Candidate { cell, digit })
        };
        for &own @ Candidate { cell, digit } in all {
            let peers = (tables.facts.sees[cell.index()] & view.blanks)
                .iter()
                .flat_map(|peer| candidates(peer, DigitSet::of(digit)));
            for other in
                candidates(cell, DigitSet::up_to(size)).chain(peers).filter(|&other| other > own)
            {
                links.add(Literal::on(own), Literal::off(other), Why::Sight);
            }
            if let Some(digit) =
                view.cells[cell.index()].without(digit).only().filter(|&other| other > digit)
            {
                links.add(
                    Literal::off(own),
                    Literal::on(Candidate { cell, digit }),
                    Why::LastInCell,
                );
            }
            budget.spend(30 * size)?;
        }
        for (at, (_, cells)) in tables.houses.iter().enumerate() {
            for digit in DigitSet::up_to(size).iter() {
                if let [first, second] = Vec::from_iter(
                    cells.iter().flat_map(|cell| candidates(cell, DigitSet::of(digit))),
                )[..]
                {
                    links.add(Literal::off(first), Literal::on(second), Why::LastInHouse(at));
                }
            }
        }
        let mut cells = view.cells.clone();
        for (at, (propagator, own, _)) in tables.propagators.iter().enumerate() {
            for placed in own
                .iter()
                .filter(|&&cell| view.blanks.contains(cell))
                .flat_map(|&cell| candidates(cell, DigitSet::up_to(size)))
            {
                budget.spend(2 * cells.len() + propagator.cost(size))?;
                budget.hold_scratch(2 * links.count * size_of::<(Literal, Why)>())?;
                cells[placed.cell.index()] = DigitSet::of(placed.digit);
                let after = narrowed(propagator, own, &cells, size);
                cells[placed.cell.index()] = view.cells[placed.cell.index()];
                let Some(after) = after else { continue };
                for cell in view.blanks.iter().filter(|&cell| {
                    cell != placed.cell && !cells[cell.index()].is_within(after[cell.index()])
                }) {
                    let left = cells[cell.index()] & after[cell.index()];
                    let forced = left
                        .only()
                        .filter(|_| own.contains(&cell))
                        .map(|digit| Literal::on(Candidate { cell, digit }));
                    for to in forced
                        .into_iter()
                        .chain(candidates(cell, cells[cell.index()] - left).map(Literal::off))
                    {
                        links.add(Literal::on(placed), to, Why::Propagator(at));
                    }
                }
                if links.count > MAX_LINKS {
                    return Continue(None);
                }
            }
        }
        Continue(Some(links))
    }

    /// The shortest line from `assumed` to its opposite, of up to `most` links. Each literal comes with the link to it.
    fn denial(
        &self,
        assumed: Candidate,
        most: usize,
        is_reached: &mut [bool],
        budget: &Budget,
    ) -> ControlFlow<(), Option<Vec<(Literal, Why)>>> {
        // Each with the place of the one before it, and the length so far.
        let (mut queue, mut next, mut work) =
            (vec![(Literal::on(assumed), Why::Sight, 0, 0)], 0, 0);
        is_reached.fill(false);
        while let Some(&(literal, _, _, length)) =
            queue.get(next).filter(|it| it.3 < most && !is_reached[Literal::off(assumed).id()])
        {
            work += self.from[literal.id()].len();
            for &(to, why) in &self.from[literal.id()] {
                if !std::mem::replace(&mut is_reached[to.id()], true) {
                    queue.push((to, why, next, length + 1));
                }
            }
            next += 1;
        }
        budget.spend(work + is_reached.len() / 16)?;
        let end = queue.iter().position(|it| it.0 == Literal::off(assumed));
        let backwards = std::iter::successors(end, |&at| (at > 0).then_some(queue[at].2));
        let mut line = Vec::from_iter(backwards.map(|at| (queue[at].0, queue[at].1)));
        line.reverse();
        Continue(end.map(|_| line))
    }
}

pub fn shortest_chain(tables: &Tables, budget: &Budget) -> ControlFlow<(), Option<Step>> {
    let view = tables.start;
    let all = Vec::from_iter(view.blanks.iter().flat_map(|cell| {
        view.cells[cell.index()].iter().map(move |digit| Candidate { cell, digit })
    }));
    let Some(links) = Links::new(tables, &all, budget)? else { return Continue(None) };
    let (mut best, mut is_reached) = (None::<Vec<_>>, vec![false; links.from.len()]);
    for assumed in all {
        let most = best.as_ref().map_or(MAX_LENGTH, |line| line.len() - 2);
        best = links.denial(assumed, most, &mut is_reached, budget)?.or(best);
    }
    let Some(line) = best else { return Continue(None) };
    let (mut absent, every) = (Vec::new(), DigitSet::up_to(tables.facts.size));
    let told = |&(Literal { candidate: Candidate { cell, digit }, on }, why): &(Literal, Why)| {
        let (cause, cells, digits) = match why {
            Why::Sight => (Cause::Sight, Vec::new(), every),
            Why::LastInCell => (Cause::Sight, vec![cell], every),
            Why::LastInHouse(at) => (
                tables.houses[at].0.clone(),
                tables.houses[at].1.iter().collect(),
                DigitSet::of(digit),
            ),
            Why::Propagator(at) => {
                (tables.propagators[at].2.clone(), tables.propagators[at].1.clone(), every)
            }
        };
        absent.push((cells, digits));
        Consequence { cells: vec![cell], digits: DigitSet::of(digit), is_placed: on, cause }
    };
    let trace =
        Trace { consequences: line.iter().map(told).collect(), end: DeadEnd::Denied, absent };
    Continue(Step::removing(Technique::ConstraintChain, [line[0].0.candidate], || {
        Argument::Refutation(Box::new(trace))
    }))
}

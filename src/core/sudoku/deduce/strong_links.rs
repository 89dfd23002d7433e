//! Skyscrapers, kites, empty rectangles and their longer forms.
//!
//! A *strong link* is a unit in which a digit has two ends: two cells, or groups of cells that lie
//! together in a second unit. It stands in one end or in the other.
//!
//! ```text
//! A . . . B . .      The rows are strong links, and A sees C. If B is not the digit, A is.
//! . . . x . . .      Then C is not, so D is. So B or D is the digit,
//! C . . . . D .      and a cell that sees both is not.
//! ```

use super::board::Board;
use super::step::{Argument, Step, StrongLink};
use super::technique::{Rating, Technique};
use crate::core::base::budget::Budget;
use crate::core::sudoku::cell::CellSet;
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::geometry::Unit;
use crate::core::sudoku::units::UnitKind;

/// A strong link in one of its two directions.
#[derive(Clone, Copy)]
struct Link<'a, const W: usize> {
    unit: &'a Unit<W>,
    ends: [CellSet<W>; 2],
    /// The places of the digit that see all of each end.
    seeing: [CellSet<W>; 2],
}

impl<const W: usize> Link<'_, W> {
    fn cells(&self) -> CellSet<W> {
        self.ends[0] | self.ends[1]
    }

    fn is_grouped(&self) -> bool {
        self.ends.iter().any(CellSet::has_several)
    }

    fn is_in_box(&self) -> bool {
        self.unit.name.kind == UnitKind::Box
    }

    fn leads_to(&self, next: &Self) -> bool {
        next.ends[0].is_within(self.seeing[1]) && !next.cells().meets(self.cells())
    }
}

fn links<'a, const W: usize>(board: &Board<'a, W>, digit: Digit) -> Vec<Link<'a, W>> {
    let (geometry, mut links) = (board.geometry, Vec::<Link<W>>::new());
    for unit in &geometry.units {
        let (places, known) = (board.places(digit) & unit.set, links.len());
        let Some(first) = places.first().filter(|_| places.has_several()) else { continue };
        // One end has the first place: alone, with all that another unit shares, or without the
        // one where that unit crosses the other end's.
        let groups =
            places.iter().flat_map(|cell| geometry.units_of(cell)).map(|other| other.set & places);
        let is_pair = !(places - CellSet::of(first)).has_several();
        for end in groups.filter(|_| !is_pair).chain(is_pair.then_some(CellSet::of(first))) {
            let is_end = |end: CellSet<W>| {
                !end.has_several() || geometry.units_around(end).any(|other| other.id != unit.id)
            };
            let rest = places - end;
            if !rest.is_empty()
                && is_end(rest)
                && links[known..].iter().all(|link| link.ends[0] != end)
            {
                let seeing = [end, rest].map(|end| geometry.seeing_all(end) & board.places(digit));
                links.push(Link { unit, ends: [end, rest], seeing });
                links.push(Link { unit, ends: [rest, end], seeing: [seeing[1], seeing[0]] });
            }
        }
    }
    links
}

fn classify<const W: usize>(chain: &[&Link<W>]) -> (Technique, u8) {
    let boxes = chain.iter().filter(|link| link.is_in_box()).count();
    let is_grouped = chain.iter().any(|link| link.is_grouped());
    let is_parallel = chain.iter().all(|link| link.unit.name.kind == chain[0].unit.name.kind);
    let is_empty_rectangle = chain.iter().all(|link| link.is_grouped() == link.is_in_box());
    match chain.len() {
        2 if is_grouped && is_empty_rectangle => (Technique::EmptyRectangle, 43),
        2 if is_grouped => (Technique::GroupedTurbotFish, 43),
        2 if boxes > 0 => (Technique::TurbotFish, 42),
        2 if is_parallel => (Technique::Skyscraper, 40),
        2 => (Technique::TwoStringKite, 41),
        _ if is_grouped => (Technique::ThreeStrongLinks, 57),
        _ if boxes > 0 => (Technique::ThreeStrongLinks, 55),
        _ if is_parallel => (Technique::ThreeStrongLinks, 54),
        _ => (Technique::ThreeStrongLinks, 56),
    }
}

fn consider<const W: usize>(
    board: &Board<W>,
    digit: Digit,
    chain: &[&Link<W>],
    best: &mut Option<Step>,
) {
    let ends_seen = chain[0].seeing[0] & chain[chain.len() - 1].seeing[1];
    let excluded = chain.iter().fold(ends_seen, |excluded, link| excluded - link.unit.set);
    if excluded.is_empty() {
        return;
    }
    let (technique, rating) = classify(chain);
    let link = |link: &&Link<W>| StrongLink {
        unit: link.unit.name,
        ends: link.ends.map(|end| end.iter().collect()),
    };
    let argument = || Argument::StrongLinks { digit, links: chain.iter().map(link).collect() };
    if let Some(step) =
        Step::removing(technique, board.among(excluded, DigitSet::of(digit)), argument)
    {
        step.rated(Rating(rating)).keep_if_better(best);
    }
}

pub fn two<const W: usize>(board: &Board<W>) -> Option<Step> {
    let mut best = None;
    for digit in board.changes.digits().iter() {
        let links = links(board, digit);
        for (at, first) in links.iter().enumerate() {
            for second in links[at + 1..].iter().filter(|second| first.leads_to(second)) {
                if !(first.is_in_box() && second.is_in_box()) {
                    consider(board, digit, &[first, second], &mut best);
                }
            }
        }
    }
    best
}

pub fn three<const W: usize>(board: &Board<W>, budget: &Budget) -> Option<Step> {
    let mut best = None;
    for digit in board.changes.digits().iter() {
        let mut links = links(board, digit);
        // Two cells of a box that share a line are already a link of that line.
        links.retain(|link| {
            !link.is_in_box()
                || link.is_grouped()
                || board.geometry.units_around(link.cells()).count() == 1
        });
        for (at, first) in links.iter().enumerate() {
            for second in links.iter().filter(|second| first.leads_to(second)) {
                budget.spend(links.len()).continue_value()?;
                for third in links[at + 1..].iter().filter(|third| second.leads_to(third)) {
                    if !third.cells().meets(first.cells()) {
                        consider(board, digit, &[first, second, third], &mut best);
                    }
                }
            }
        }
    }
    best
}

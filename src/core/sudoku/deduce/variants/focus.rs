//! The blanks that one argument is about, and what all methods do with them.

use std::ops::ControlFlow::{self, Break, Continue};

use super::finding::{Failure, Finding, Method, Needed, Reason};
use super::ratings::rate;
use super::words::{MAX_WORDS, words_of};
use crate::core::base::order::Order;
use crate::core::sudoku::cell::{Cell, CellSet};
use crate::core::sudoku::constraint::{Candidates, Entry, Facts};
use crate::core::sudoku::deduce::board::Board;
use crate::core::sudoku::deduce::step::{Argument, Candidate, Step};
use crate::core::sudoku::digit::{Digit, DigitSet};

/// A search among one fact's blanks gives up after so many tries.
const MAX_TRIES: usize = 3000;

/// A board as the methods take it.
#[derive(Clone)]
pub struct View {
    /// A blank's candidates, or a filled cell's digit.
    pub cells: Vec<DigitSet>,
    pub blanks: CellSet,
    /// Room for [`Focus::narrowed`], which runs too often to allocate: what it must put back, and what it has changed.
    saved: Vec<DigitSet>,
    changed: Vec<Cell>,
}

impl View {
    pub fn of<const W: usize>(board: &Board<W>) -> Self {
        Self::new(board.allowed(), board.blanks.iter().collect())
    }

    pub fn take_room_of(&mut self, other: &mut Self) {
        (self.saved, self.changed) =
            (std::mem::take(&mut other.saved), std::mem::take(&mut other.changed));
    }

    pub fn new(cells: Vec<DigitSet>, blanks: CellSet) -> Self {
        Self { cells, blanks, saved: Vec::new(), changed: Vec::new() }
    }
}

pub struct Focus<'a> {
    pub facts: &'a Facts,
    /// A method may change it, but puts it back.
    pub view: &'a mut View,
    /// One fact or two.
    pub chosen: &'a [usize],
    pub open: Vec<Cell>,
    pub method: Method,
    pub steps: Vec<Step>,
    /// In the units of a budget.
    pub work: usize,
    /// Whether the method has looked for failures in other cells.
    pub has_looked_around: bool,
}

impl<'a> Focus<'a> {
    pub fn new(facts: &'a Facts, view: &'a mut View, chosen: &'a [usize], method: Method) -> Self {
        let cells = chosen.iter().flat_map(|&index| &facts.all[index].cells);
        let mut open = Vec::with_capacity(8);
        open.extend(cells.copied().filter(|&cell| view.blanks.contains(cell)));
        if chosen.len() > 1 {
            open.order();
            open.dedup();
        }
        Self {
            facts,
            view,
            chosen,
            work: 10 + 2 * open.len(),
            open,
            method,
            steps: Vec::new(),
            has_looked_around: false,
        }
    }

    /// The first of its facts.
    pub fn entry(&self) -> &'a Entry {
        &self.facts.all[self.chosen[0]]
    }

    pub fn of(&self, cell: Cell) -> DigitSet {
        self.view.cells[cell.index()]
    }

    pub fn sees(&self, cell: Cell) -> &'a CellSet {
        &self.facts.sees[cell.index()]
    }

    /// The blanks that may hold `digit`.
    pub fn places(&self, digit: Digit) -> Vec<Cell> {
        self.open.iter().copied().filter(|&cell| self.of(cell).contains(digit)).collect()
    }

    /// For a sum: its blanks with their weights, and what they must come to.
    pub fn remainder(&self) -> Option<(Vec<(Cell, i32)>, i32)> {
        let sum = self.entry().sum()?;
        let (blanks, filled): (Vec<_>, Vec<_>) =
            sum.terms.iter().partition(|term| self.view.blanks.contains(term.0));
        Some((
            blanks,
            sum.total
                - filled.iter().map(|&(cell, weight)| weight * self.of(cell).least()).sum::<i32>(),
        ))
    }

    /// Runs `look` with `cell` holding `digits`.
    pub fn supposing<T>(
        &mut self,
        cell: Cell,
        digits: DigitSet,
        look: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let before = std::mem::replace(&mut self.view.cells[cell.index()], digits);
        let seen = look(self);
        self.view.cells[cell.index()] = before;
        seen
    }

    /// Runs `look` on what the facts' propagators leave of the blanks. `None` if they fail.
    pub fn narrowed<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let start = self.view.saved.len();
        let View { cells, saved, changed, .. } = &mut *self.view;
        saved.extend(self.open.iter().map(|cell| cells[cell.index()]));
        let mut propagators =
            self.chosen.iter().flat_map(|&index| &self.facts.all[index].fact.propagators);
        changed.clear();
        let candidates = &mut Candidates { cells, changed };
        let is_met = !saved[start..].contains(&DigitSet::EMPTY)
            && propagators.all(|propagator| {
                self.work += 20 + propagator.cost(self.facts.size);
                propagator.narrow(candidates).is_ok()
            });
        let seen = is_met.then(|| look(self));
        let View { cells, saved, .. } = &mut *self.view;
        self.open.iter().zip(&saved[start..]).for_each(|(cell, &own)| cells[cell.index()] = own);
        saved.truncate(start);
        seen
    }

    /// Visits each way to fill the blanks in which the facts hold and no value sees itself. It also breaks
    /// off if that takes too long.
    pub fn each_way(
        &mut self,
        visit: &mut dyn FnMut(&[Digit]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.extend(&mut Vec::with_capacity(self.open.len()), &mut { MAX_TRIES }, visit)
    }

    fn extend(
        &mut self,
        way: &mut Vec<Digit>,
        tries: &mut usize,
        visit: &mut dyn FnMut(&[Digit]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        *tries = tries.checked_sub(1).map_or(Break(()), Continue)?;
        let go_on = |this: &mut Self| {
            let Some(&cell) = this.open.get(way.len()) else { return visit(way) };
            let seen =
                this.open.iter().zip(&*way).filter(|(other, _)| this.sees(cell).contains(**other));
            for digit in (this.of(cell) - seen.map(|(_, &digit)| digit).collect()).iter() {
                way.push(digit);
                let flow = this
                    .supposing(cell, DigitSet::of(digit), |this| this.extend(way, tries, visit));
                way.pop();
                flow?;
            }
            Continue(())
        };
        self.narrowed(go_on).unwrap_or(Continue(()))
    }

    /// False only if it is proved that there is none.
    pub fn has_way(&mut self) -> bool {
        self.each_way(&mut |_| Break(())).is_break()
    }

    /// The other blanks that see all of `cells`.
    pub fn onlookers(&self, cells: &[Cell]) -> CellSet {
        let others = self.view.blanks - self.open.iter().copied().collect();
        cells.iter().fold(others, |all, &cell| all & *self.sees(cell))
    }

    /// Each failure that strikes out some of `cases`, with those and with the others. `failures` gives those of
    /// one case.
    pub fn by_failure<T: Clone>(
        cases: &[T],
        failures: impl Fn(&T) -> Vec<Failure>,
    ) -> Vec<(Failure, Vec<T>, Vec<T>)> {
        let each = Vec::from_iter(cases.iter().map(failures));
        let mut all: Vec<(Failure, Vec<T>, Vec<T>)> = Vec::new();
        for &failure in each.iter().flatten() {
            let those = |fails: bool| {
                Vec::from_iter(
                    cases
                        .iter()
                        .zip(&each)
                        .filter(|it| it.1.contains(&failure) == fails)
                        .map(|it| it.0.clone()),
                )
            };
            if all.iter().all(|known| known.0 != failure) && !those(false).is_empty() {
                all.push((failure, those(true), those(false)));
            }
        }
        all
    }

    /// Makes the steps in which each of `cells` keeps only `digits`: one that removes the others, and one for
    /// each cell that this fills.
    pub fn keep(&mut self, cells: &[Cell], digits: DigitSet, reason: impl Fn() -> Reason) {
        let mut lost = Vec::new();
        for &cell in cells {
            let ruled_out = self.of(cell) - digits;
            lost.extend(ruled_out.iter().map(|digit| Candidate { cell, digit }));
            if let Some(digit) = (self.of(cell) & digits).only().filter(|_| !ruled_out.is_empty()) {
                self.add(Some(Candidate { cell, digit }), Vec::new(), reason(), None, ruled_out);
            }
        }
        if !lost.is_empty() && cells.iter().all(|&cell| self.of(cell).meets(digits)) {
            self.add(None, lost, reason(), None, DigitSet::EMPTY);
        }
    }

    /// Makes the steps that follow if one of `places` holds `digit`.
    pub fn need(&mut self, digit: Digit, places: Vec<Cell>, reason: impl Fn() -> Reason) {
        let losers = places.iter().fold(self.view.blanks, |all, &cell| all & *self.sees(cell));
        let lost = Vec::from_iter(
            losers
                .iter()
                .filter(|&cell| self.of(cell).contains(digit))
                .map(|cell| Candidate { cell, digit }),
        );
        self.work += 10 * places.len();
        if let [cell] = places[..] {
            let needed = Needed { digit, places: places.clone() };
            self.add(
                Some(Candidate { cell, digit }),
                Vec::new(),
                reason(),
                Some(needed),
                DigitSet::EMPTY,
            );
        }
        if !lost.is_empty() && !places.is_empty() {
            self.add(None, lost, reason(), Some(Needed { digit, places }), DigitSet::EMPTY);
        }
    }

    /// If all its removals would make it too long, it is made several times, each with some.
    pub fn add(
        &mut self,
        place: Option<Candidate>,
        mut remove: Vec<Candidate>,
        reason: Reason,
        needed: Option<Needed>,
        ruled_out: DigitSet,
    ) {
        let (facts, open) = (self.chosen.to_vec(), self.open.clone());
        let finding = Finding { facts, method: self.method, open, reason, needed, ruled_out };
        let (technique, rating) = rate(&finding, self.facts);
        self.work += 60;
        loop {
            let fits =
                |&count: &usize| words_of(&finding, &remove[..count], self.facts) <= MAX_WORDS;
            let Some(count) = (usize::from(place.is_none())..=remove.len()).rev().find(fits) else {
                return;
            };
            let step = |remove, finding| Step {
                technique,
                rating,
                place,
                remove,
                argument: Argument::Fact(Box::new(finding)),
            };
            if count == remove.len() {
                return self.steps.push(step(remove, finding));
            }
            let rest = remove.split_off(count);
            self.steps.push(step(std::mem::replace(&mut remove, rest), finding.clone()));
        }
    }
}

//! What the unused numbers leave a blank.
//!
//! A unit with two or three blanks is missing a known total, and only some sets of the numbers left make it.
//! A blank holds a number from such a set in each of its units. One step takes one unit, and either lists its
//! sets, or shows for each number that it rules out what the rest of the unit would need. A few such steps
//! on one blank may leave it one number.

use std::ops::ControlFlow::{self, Continue};

use super::position::{Left, MOST_BLANKS_LISTED, Position};
use super::scaled::Scaled;
use super::step::{Narrowing, Reason, Step, Technique, length};
use crate::core::base::budget::Budget;

// These keep a step within 50 words: the numbers in all the ways that it lists, the cases that it works out,
// and the numbers that it goes on to name.
const MOST_IN_WAYS: usize = 8;
const MOST_CASES: usize = 3;
const MOST_NAMED: usize = 6;

/// The most steps on one blank. Its row, its column and a diagonal give three.
const MOST_STEPS: usize = 3;

/// Steps on one blank, and the numbers that they leave it.
#[derive(Clone)]
pub struct Narrowed {
    pub cell: usize,
    pub steps: Vec<Step>,
    pub kept: Vec<Scaled>,
}

/// The sets of `count` of the sorted `numbers` that add up to `total`, each sorted and listed once.
pub fn ways(numbers: &[Scaled], count: usize, total: Scaled) -> Vec<Vec<Scaled>> {
    if count == 1 {
        return Vec::from_iter(numbers.binary_search(&total).ok().map(|_| vec![total]));
    }
    let mut found = Vec::new();
    for (at, &least) in numbers.iter().enumerate().take_while(|it| it.1 * count as Scaled <= total)
    {
        if at == 0 || numbers[at - 1] != least {
            for mut way in ways(&numbers[at + 1..], count - 1, total - least) {
                way.insert(0, least);
                found.push(way);
            }
        }
    }
    found
}

pub struct Fitting<'p> {
    position: &'p Position<'p>,
    left: Left,
    /// For each unit with few blanks, the ways to fill them.
    ways: Vec<Option<Vec<Vec<Scaled>>>>,
}

impl<'p> Fitting<'p> {
    /// `None` if too many numbers are left.
    pub fn new(position: &'p Position, budget: &Budget) -> ControlFlow<(), Option<Self>> {
        budget.spend(position.work())?;
        let Some(left) = position.left() else { return Continue(None) };
        let mut all = Vec::new();
        for unit in position.units() {
            let blanks = position.blanks_in(unit);
            let total =
                position.missing(unit).filter(|_| (2..=MOST_BLANKS_LISTED).contains(&blanks));
            if total.is_some() {
                budget.spend(
                    2 * left.numbers.len() * left.numbers.len().min(32).pow(blanks as u32 - 2),
                )?;
            }
            // Of a unit with very many ways, nothing short can be said.
            let found = total.map(|total| ways(&left.numbers, blanks, total));
            all.push(found.filter(|ways| ways.len() <= 4 * MOST_IN_WAYS));
        }
        Continue(Some(Self { position, left, ways: all }))
    }

    /// For each blank, the shortest steps to each set of numbers that it can be narrowed to.
    pub fn narrowings(&self, budget: &Budget) -> ControlFlow<(), Vec<Narrowed>> {
        let mut all = Vec::new();
        for cell in self.position.blanks() {
            let mut found = vec![Narrowed { cell, steps: Vec::new(), kept: self.left.different() }];
            let mut next = 0;
            while let Some(before) = found.get(next).cloned() {
                next += 1;
                let units = &self.position.setting.units_at[cell];
                budget.spend((60 + 4 * before.kept.len()) * units.len())?;
                let steps = units.iter().filter(|_| before.steps.len() < MOST_STEPS);
                for step in steps.filter_map(|&unit| self.narrow(&before, unit)) {
                    let kept = step.narrowing.as_ref().map_or_else(Vec::new, |it| it.kept.clone());
                    let after =
                        Narrowed { cell, kept, steps: [&before.steps[..], &[step]].concat() };
                    match found.iter_mut().find(|known| known.kept == after.kept) {
                        Some(known) if length(&after.steps) < length(&known.steps) => {
                            *known = after
                        }
                        Some(_) => {}
                        None => found.push(after),
                    }
                }
            }
            // With no step, a blank is held to the numbers left only if those have an end.
            all.extend(found.into_iter().skip(usize::from(!self.left.are_all)));
            budget.hold_scratch(2000 * all.len())?;
        }
        Continue(all)
    }

    /// The numbers left, as a step cites them.
    pub fn cited(&self) -> Vec<Scaled> {
        if self.left.are_all { self.left.different() } else { Vec::new() }
    }

    fn narrow(&self, before: &Narrowed, unit: usize) -> Option<Step> {
        let ways = self.ways[unit].as_ref()?;
        let (kept, removed): (Vec<_>, Vec<_>) =
            before.kept.iter().partition(|number| ways.iter().any(|way| way.contains(number)));
        let was_narrowed = !before.steps.is_empty();
        let named = kept.len() + if was_narrowed { removed.len() } else { 0 };
        let can_list =
            ways.len() * self.position.blanks_in(unit) <= MOST_IN_WAYS && named <= MOST_NAMED;
        let has_cases = (was_narrowed || self.left.are_all)
            && removed.len() <= MOST_CASES
            && kept.len() + removed.len() <= MOST_NAMED;
        if kept.is_empty() || removed.is_empty() && (was_narrowed || self.left.are_all) {
            return None;
        }
        let narrowing = Narrowing { cell: before.cell, was_narrowed, removed, kept };
        let reasons =
            [can_list.then(|| Reason::Ways(ways.clone())), has_cases.then_some(Reason::Rest)];
        let steps = reasons.into_iter().flatten().map(|reason| {
            let step = Step::new(Technique::NumbersLeft, reason, vec![self.position.cite(unit)]);
            Step { sum: self.position.sum, left: self.cited(), ..step }.narrowing(narrowing.clone())
        });
        steps.min_by_key(Step::length)
    }
}

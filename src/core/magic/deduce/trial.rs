//! Following an assumption to a contradiction.
//!
//! A blank is first narrowed to a few numbers. Each but one is then put in it, and played on from with
//! easier steps, until a number is needed that is not left, a full line misses the sum, or the numbers left
//! cannot fill a line. Only the steps that the contradiction needs are told. No trial holds another.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Continue};

use super::numbers_left::{Narrowed, ways};
use super::position::Position;
use super::scaled::Scaled;
use super::step::{Narrowing, Reason, Step, Technique, length};
use super::sums::{full_unit, last_blank, last_blanks};
use crate::core::base::budget::{Budget, WORK_PER_MS};
use crate::core::base::order::Order;
use crate::core::play::only_needed;

/// The most numbers tried in one blank.
const MOST_CASES: usize = 12;

/// No trial is told in fewer words.
const LEAST_LENGTH: usize = 40;

/// For all the trials at one position. It keeps a hint within about 10 ms.
const MOST_WORK: u64 = 4 * WORK_PER_MS;

pub struct Trials<'p> {
    pub position: &'p Position<'p>,
    /// The numbers left, as a step cites them.
    pub left: Vec<Scaled>,
    /// A number of the solution need not be tried.
    pub solution: Option<&'p [Scaled]>,
    pub inner: NextSteps<'p>,
}

/// Finds the steps to the next filled cell, among those that are easy enough for the inside of a trial.
type NextSteps<'f> = &'f dyn Fn(&Position, &Budget) -> ControlFlow<(), Option<Vec<Step>>>;

impl Trials<'_> {
    /// The shortest way found that goes on from one of the `narrowings` to fill its blank.
    pub fn shortest(
        &self,
        narrowings: &[Narrowed],
        budget: &Budget,
    ) -> ControlFlow<(), Option<Vec<Step>>> {
        let least = |it: &Narrowed| length(&it.steps) + LEAST_LENGTH * (it.kept.len() - 1);
        let mut starts = Vec::from_iter(
            narrowings.iter().filter(|it| (2..=MOST_CASES).contains(&it.kept.len())),
        );
        starts.order_by_key(|it| least(it));
        let (mut best, mut tried): (Option<Vec<Step>>, _) = (None, BTreeMap::new());
        let _ = budget.share(MOST_WORK, |budget| {
            for start in starts {
                let bound = best.as_deref().map_or(usize::MAX, length);
                if least(start) >= bound {
                    break;
                } else if let Some(way) = self.settle(start, &mut tried, budget)? {
                    best = Some(way).filter(|way| length(way) < bound).or(best.take());
                }
            }
            Continue(())
        });
        budget.spend(0)?;
        Continue(best)
    }

    /// `start`, and a trial for each of its numbers but one. `tried` remembers each refutation, or its lack.
    fn settle(
        &self,
        start: &Narrowed,
        tried: &mut BTreeMap<(usize, Scaled), Option<Vec<Step>>>,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Vec<Step>>> {
        let (cell, mut steps, mut kept) = (start.cell, start.steps.clone(), start.kept.clone());
        let mut survivor = self.solution.map(|solution| solution[cell]);
        for &number in &start.kept {
            if survivor == Some(number) || kept.len() == 1 {
                continue;
            }
            let way = match tried.get(&(cell, number)) {
                Some(known) => known.clone(),
                None => self.refute(cell, number, budget)?,
            };
            tried.insert((cell, number), way.clone());
            match way {
                None if survivor.replace(number).is_some() => return Continue(None),
                None => {}
                Some(way) => {
                    kept.retain(|&other| other != number);
                    let was_narrowed = !steps.is_empty();
                    let narrowing =
                        Narrowing { cell, was_narrowed, removed: vec![number], kept: kept.clone() };
                    steps.push(self.step(way).narrowing(narrowing));
                }
            }
        }
        Continue(Some(steps))
    }

    fn step(&self, way: Vec<Step>) -> Step {
        let cited = |unit: &usize| {
            let mut cited = way.iter().flat_map(|step| &step.units);
            cited.any(|it| it.unit == self.position.setting.units[*unit])
        };
        let units = self.position.units().filter(cited).map(|it| self.position.cite(it)).collect();
        let step = Step::new(Technique::Trial, Reason::Trial(way), units);
        Step { sum: self.position.sum, left: self.left.clone(), ..step }
    }

    /// The steps from this assumption to a contradiction, if it meets one.
    fn refute(
        &self,
        cell: usize,
        number: Scaled,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Vec<Step>>> {
        let (mut position, mut way) = (self.position.clone(), Vec::new());
        let mut next = (cell, number);
        loop {
            budget.spend(8 * position.work())?;
            let ending = if position.place(next.0, next.1) {
                if let Some(opening) =
                    position.sum.is_none().then(|| full_unit(&position)).flatten()
                {
                    position.sum = opening.sum;
                    way.push(opening);
                }
                contradiction(&position)
            } else {
                vec![not_left(&position, next.1)]
            };
            if !ending.is_empty() {
                way.extend(ending);
                return Continue(Some(only_needed(way, needs)));
            }
            let Some(steps) = (self.inner)(&position, budget)? else { return Continue(None) };
            position.sum = position.sum.or(steps.iter().find_map(|step| step.sum));
            next = steps.last().and_then(|step| step.place).expect("they end by filling a cell");
            way.extend(steps);
        }
    }
}

/// The steps that show `position` to be hopeless at a glance, if it is.
fn contradiction(position: &Position) -> Vec<Step> {
    let at = |unit, reason| Step {
        sum: position.sum,
        ..Step::new(Technique::Trial, reason, vec![position.cite(unit)])
    };
    let with_blanks =
        |count| position.units().filter(move |&unit| position.blanks_in(unit) == count);
    if let Some(unit) =
        with_blanks(0).find(|&unit| position.missing(unit).is_some_and(|it| it != 0))
    {
        return vec![at(unit, Reason::WrongTotal)];
    } else if let Some(last) =
        last_blanks(position).find(|(_, (_, number))| !position.is_left(*number))
    {
        return vec![last_blank(position, last), not_left(position, last.1.1)];
    }
    let Some(left) = position.left() else { return Vec::new() };
    let is_hopeless = |unit: &usize| {
        position.missing(*unit).is_some_and(|it| ways(&left.numbers, 2, it).is_empty())
    };
    Vec::from_iter(with_blanks(2).find(is_hopeless).map(|unit| Step {
        left: if left.are_all { left.different() } else { Vec::new() },
        ..at(unit, Reason::NoWay)
    }))
}

fn not_left(position: &Position, number: Scaled) -> Step {
    let reason = Reason::NotLeft { number, holder: position.holder_of(number) };
    Step::new(Technique::Trial, reason, Vec::new())
}

fn needs(later: &Step, earlier: &Step) -> bool {
    let narrowed = |step: &Step| step.narrowing.as_ref().map(|it| it.cell);
    let uses = |(cell, placed): (usize, Scaled)| match later.reason {
        Reason::NotLeft { number, .. } => number == placed,
        // Every placement changes which numbers are left.
        Reason::Ways(_) | Reason::Rest | Reason::NoWay | Reason::Total { .. } => true,
        _ => later.units.iter().any(|cited| cited.unit.cells.contains(&cell)),
    };
    earlier.place.is_some_and(uses)
        || earlier.finds_sum() && later.sum.is_some()
        || narrowed(earlier).is_some() && narrowed(earlier) == narrowed(later)
}

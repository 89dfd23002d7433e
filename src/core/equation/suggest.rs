//! Which other reading of the rules would give a board a solution.

use std::iter::successors;

use super::board::{Board, MAX_MAGNITUDE};
use super::formula::Evaluation;
use super::operator::Operator;
use super::puzzle::Puzzle;
use super::rules::{MAX_DENOMINATOR, Rules, Supply};
use super::token::{Token, Value};
use crate::core::base::budget::Budget;
use crate::core::base::collector::Verdict;

/// One change to the [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Evaluation(Evaluation),
    AllowRepeats,
    AllowFractionalSteps,
    AllowNegativeSteps,
    AllOperators,
    Max(i64),
    Min(i64),
    MaxDenominator(i64),
}

impl Change {
    fn applied_to(self, rules: &Rules) -> Rules {
        let mut rules = rules.clone();
        match self {
            Self::Evaluation(evaluation) => rules.evaluation = evaluation,
            Self::AllowRepeats => rules.supply = Supply::Endless,
            Self::AllowFractionalSteps => rules.steps.fractional = true,
            Self::AllowNegativeSteps => rules.steps.negative = true,
            Self::AllOperators => rules.operators = Operator::ALL.to_vec(),
            Self::Max(max) => rules.bounds.max = Some(max),
            Self::Min(min) => rules.bounds.min = Some(min),
            Self::MaxDenominator(most) => rules.bounds.max_denominator = Some(most),
        }
        rules
    }
}

/// Whether the board's `max` is the setter's, or only a default that gives way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Max {
    Firm,
    GivesWay,
}

impl Puzzle {
    /// For each rule, the mildest change that was seen to give a solution within `work_each`. That is
    /// work and not time, so that a board always gets the same suggestions.
    pub fn suggestions(&self, max: Max, work_each: u64, budget: &Budget) -> Vec<Change> {
        let widest =
            (max == Max::GivesWay).then(|| self.changed(Change::Max(MAX_MAGNITUDE), budget));
        let widest = widest.flatten();
        let mildest = |changes: Vec<Change>| {
            budget.share(work_each, |budget| {
                [self].into_iter().chain(&widest).find_map(|it| it.mildest(&changes, budget))
            })
        };
        // Where the lines rule each other out, no other numbers will help, and a score of searches is saved.
        let numbers_may_help = !budget.share(work_each, |share| self.lines_contradict(share));
        let multiplies = |token: &Token| matches!(token, Token::Operator(it) if !it.is_additive());
        let is_needed = |changes: &Vec<Change>| match changes[..] {
            [Change::Evaluation(_)] => {
                numbers_may_help || self.board().tokens().iter().any(multiplies)
            }
            [Change::Max(_), ..] => numbers_may_help && max == Max::Firm,
            _ => numbers_may_help,
        };
        let loosenings = loosenings(self.board(), self.rules()).into_iter();
        loosenings.filter(is_needed).filter_map(mildest).collect()
    }

    /// This puzzle under the least greater power of ten as its `max` that was seen to leave a solution.
    pub fn widened(&self, budget: &Budget) -> Option<Self> {
        let mut wider = self.with_greater_max(budget);
        (!self.lines_contradict(budget)).then(|| wider.find(|wider| wider.has_solution(budget)))?
    }

    /// The next power of ten as its `max`, if that was seen to leave several solutions. A board with an
    /// equation for each blank nearly never has more, so it is not tried.
    pub fn max_with_several(&self, budget: &Budget) -> Option<Change> {
        let equations = self.board().tokens().iter().filter(|it| **it == Token::Equals).count();
        let blanks = Some(self.board().blanks().len()).filter(|&blanks| blanks > equations)?;
        let wider = self.with_greater_max(budget).next()?;
        let has_several = wider.verdict_knowing(&vec![None; blanks], budget).0 == Verdict::Multiple;
        wider.rules().bounds.max.filter(|_| has_several).map(Change::Max)
    }

    /// This puzzle under the least `max` that forgives each of the `mistakes` which only its own `max`
    /// makes one. `None` if there is no such mistake among the `entries`.
    pub fn widened_for(
        &self,
        entries: &[Option<Value>],
        mistakes: &[usize],
        budget: &Budget,
    ) -> Option<Self> {
        let mut sound = entries.to_vec();
        mistakes.iter().for_each(|&blank| sound[blank] = None);
        let forgiving = |&blank: &usize| {
            let mut known = sound.clone();
            known[blank].clone_from(&entries[blank]);
            self.with_greater_max(budget)
                .find(|wider| wider.verdict_knowing(&known, budget).1.is_some())
        };
        mistakes.iter().filter_map(forgiving).max_by_key(|wider| wider.rules().bounds.max)
    }

    fn with_greater_max(&self, budget: &Budget) -> impl Iterator<Item = Self> {
        let maxes = powers_above(self.rules().bounds.max, MAX_MAGNITUDE);
        maxes.map_while(|max| self.changed(Change::Max(max), budget))
    }

    fn changed(&self, change: Change, budget: &Budget) -> Option<Self> {
        self.under(change.applied_to(self.rules()), budget)
    }

    fn mildest(&self, changes: &[Change], budget: &Budget) -> Option<Change> {
        let helps = |change| self.changed(change, budget).is_some_and(|it| it.has_solution(budget));
        let found = changes.iter().copied().find(|&change| helps(change))?;
        let Change::MaxDenominator(mut enough) = found else { return Some(found) };
        // People think in halves and thirds, so the least denominator is sought, by bisection.
        let mut too_small = enough / 10;
        while enough - too_small > 1 {
            let middle = (too_small + enough) / 2;
            *(if helps(Change::MaxDenominator(middle)) { &mut enough } else { &mut too_small }) =
                middle;
        }
        Some(Change::MaxDenominator(enough))
    }
}

fn powers_up_to(most: i64) -> impl Iterator<Item = i64> {
    successors(Some(10), |power| Some(power * 10)).take_while(move |&power| power <= most)
}

/// None where there is no bound `now`.
fn powers_above(now: Option<i64>, most: i64) -> impl Iterator<Item = i64> {
    powers_up_to(most).filter(move |&power| now.is_some_and(|now| power > now))
}

/// For each rule, the changes that loosen it, mildest first.
fn loosenings(board: &Board, rules: &Rules) -> [Vec<Change>; 8] {
    let floors = [1, 0].into_iter().chain(powers_up_to(MAX_MAGNITUDE).map(|power| -power));
    let floors = floors.filter(|&floor| rules.bounds.min.is_some_and(|min| floor < min));
    let other_order = match rules.evaluation {
        Evaluation::Precedence => Evaluation::LeftToRight,
        Evaluation::LeftToRight => Evaluation::Precedence,
    };
    let only_if = |applies: bool, change| Vec::from_iter(applies.then_some(change));
    [
        vec![Change::Evaluation(other_order)],
        only_if(rules.supply == Supply::Distinct, Change::AllowRepeats),
        only_if(!rules.steps.fractional, Change::AllowFractionalSteps),
        only_if(!rules.steps.negative, Change::AllowNegativeSteps),
        only_if(
            board.has_blank_operator()
                && Operator::ALL.iter().any(|it| !rules.operators.contains(it)),
            Change::AllOperators,
        ),
        powers_above(rules.bounds.max, MAX_MAGNITUDE).map(Change::Max).collect(),
        floors.map(Change::Min).collect(),
        powers_above(rules.bounds.max_denominator, MAX_DENOMINATOR)
            .map(Change::MaxDenominator)
            .collect(),
    ]
}

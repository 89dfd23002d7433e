//! Which other reading of the rules would give a board a solution.

use std::iter::successors;

use super::board::{Board, MAX_MAGNITUDE};
use super::formula::Evaluation;
use super::operator::Operator;
use super::rules::{BoardRules, MAX_DENOMINATOR, Rules, Supply};
use super::solve;
use crate::core::base::budget::Budget;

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

/// Each rule gets `work_each`. That is work and not time, so that a board always gets the same
/// suggestions.
pub fn suggest(board: &Board, rules: &Rules, work_each: u64, budget: &Budget) -> Vec<Change> {
    let helps = |change: &Change, budget: &Budget| {
        let rules = BoardRules::new(&change.applied_to(rules), board);
        rules.is_ok_and(|rules| solve::has_solution(board, &rules, budget))
    };
    let mildest = |changes: Vec<Change>| {
        budget.share(work_each, |budget| changes.into_iter().find(|change| helps(change, budget)))
    };
    loosenings(board, rules).into_iter().filter_map(mildest).collect()
}

/// For each rule, the changes that loosen it, mildest first.
fn loosenings(board: &Board, rules: &Rules) -> [Vec<Change>; 8] {
    let powers = |most| {
        successors(Some(10), |power| Some(power * 10)).take_while(move |&power| power <= most)
    };
    let above = |most, now: Option<i64>| {
        powers(most).filter(move |&power| now.is_some_and(|now| power > now))
    };
    let floors = [1, 0].into_iter().chain(powers(MAX_MAGNITUDE).map(|power| -power));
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
        above(MAX_MAGNITUDE, rules.bounds.max).map(Change::Max).collect(),
        floors.map(Change::Min).collect(),
        above(MAX_DENOMINATOR, rules.bounds.max_denominator).map(Change::MaxDenominator).collect(),
    ]
}

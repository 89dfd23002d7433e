//! Which other reading of the rules would give a board a solution.

use std::iter::successors;
use std::time::Duration;

use super::board::{Board, MAX_MAGNITUDE};
use super::formula::Evaluation;
use super::options::Stated;
use super::rules::{MAX_DENOMINATOR, Purpose, Rules};
use super::solve;
use crate::core::budget::{Budget, WORK_PER_MS};

/// Each option gets this fraction of the time budget. The share is counted in work, so that the
/// same request gets the same suggestions.
const SHARES: u64 = 100;

/// For each option, the mildest change that was seen to give a solution.
pub fn suggest(
    board: &Board,
    in_force: &Stated,
    timeout: Duration,
    budget: &Budget,
) -> Vec<Stated> {
    let share = (timeout.as_millis() as u64).max(SHARES) * WORK_PER_MS / SHARES;
    let helps = |change: &Stated, budget: &Budget| {
        let rules = Rules::new(changed(in_force, change), board, Purpose::Search);
        rules.is_ok_and(|rules| solve::has_solution(board, &rules, budget))
    };
    let mildest = |ladder: Vec<Stated>| {
        budget.share(share, |budget| ladder.into_iter().find(|change| helps(change, budget)))
    };
    ladders(in_force).into_iter().filter_map(mildest).collect()
}

/// For each option, the changes that loosen it, mildest first.
fn ladders(in_force: &Stated) -> [Vec<Stated>; 7] {
    fn ladder<T>(
        values: impl IntoIterator<Item = T>,
        field: fn(&mut Stated) -> &mut Option<T>,
    ) -> Vec<Stated> {
        let change = |value| {
            let mut change = Stated::default();
            *field(&mut change) = Some(value);
            change
        };
        values.into_iter().map(change).collect()
    }
    let powers = |most| {
        successors(Some(10), |power| Some(power * 10)).take_while(move |&power| power <= most)
    };
    let above = |most, now: Option<i64>| {
        powers(most).filter(move |&power| now.is_some_and(|now| power > now))
    };
    let floors = [1, 0].into_iter().chain(powers(MAX_MAGNITUDE).map(|power| -power));
    let opposite_of = |now: Option<bool>, strict| (now == Some(strict)).then_some(!strict);
    let orders = [Evaluation::Precedence, Evaluation::LeftToRight].into_iter();
    [
        ladder(orders.filter(|&order| Some(order) != in_force.evaluation), |c| &mut c.evaluation),
        ladder(opposite_of(in_force.distinct, true), |c| &mut c.distinct),
        ladder(opposite_of(in_force.fractional_steps, false), |c| &mut c.fractional_steps),
        ladder(opposite_of(in_force.negative_steps, false), |c| &mut c.negative_steps),
        ladder(above(MAX_MAGNITUDE, in_force.max), |c| &mut c.max),
        ladder(floors.filter(|&floor| in_force.min.is_some_and(|min| floor < min)), |c| &mut c.min),
        ladder(above(MAX_DENOMINATOR, in_force.max_denominator), |c| &mut c.max_denominator),
    ]
}

fn changed(rules: &Stated, change: &Stated) -> Stated {
    Stated {
        min: change.min.or(rules.min),
        max: change.max.or(rules.max),
        distinct: change.distinct.or(rules.distinct),
        evaluation: change.evaluation.or(rules.evaluation),
        fractional_steps: change.fractional_steps.or(rules.fractional_steps),
        negative_steps: change.negative_steps.or(rules.negative_steps),
        max_denominator: change.max_denominator.or(rules.max_denominator),
        ..rules.stated()
    }
}

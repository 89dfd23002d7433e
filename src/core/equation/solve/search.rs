//! Searching a board group by group, and multiplying the counts of its groups.

use super::groups::{self, Group};
use super::strategy::{Attempt, Offer, Strategy};
use super::{operators, race};
use crate::core::base::budget::{Budget, Flow, GO_ON, STOP, WORK_PER_MS};
use crate::core::base::collector::Collector;
use crate::core::base::number::Exact;
use crate::core::equation::board::Board;
use crate::core::equation::line::Line;
use crate::core::equation::rules::{BoardRules, Stock};
use crate::core::equation::token::Value;

/// Hands `collector` the solutions that have the `known` values, which `rules` have taken from the stock.
/// Each is the values of the other blanks.
pub fn collect(
    board: &Board,
    rules: &BoardRules,
    known: &[Option<Value>],
    strategy: Strategy,
    budget: &Budget,
    collector: &mut Collector<Vec<Value>>,
) -> Flow {
    let Some(groups) = prepare(board, rules, known, strategy, budget)? else { return GO_ON };
    if let [group] = &groups[..] {
        return search(group, strategy, budget, &mut |values| collector.offer(values));
    }
    // One solution of each group comes first, so that an impossible group is not left for last.
    let mut lists = Vec::new();
    for group in &groups {
        let Some(first) = first_solution(group, strategy, budget)? else { return GO_ON };
        lists.push(vec![first]);
    }
    let quota = collector.quota();
    let (mut total, mut ended) = (Exact::from(1), GO_ON);
    for (group, list) in groups.iter().zip(&mut lists) {
        let so_far = total.to_integer().map_or(u64::MAX, i64::unsigned_abs);
        let enough = if quota.count_all { u64::MAX } else { quota.enough().div_ceil(so_far) };
        let kept = (quota.limit.min(quota.most_kept) as u64).div_ceil(so_far);
        let mut count = 0;
        ended = search(group, strategy, budget, &mut |values| {
            count += 1;
            if (2..=kept).contains(&count) {
                list.push(values());
            }
            if count < enough { GO_ON } else { STOP }
        });
        total = total.times(&Exact::from_count(count.max(1)));
        if ended.is_break() {
            break;
        }
    }
    for values in groups::combinations(&groups, &lists, known) {
        if !collector.is_listing() {
            break;
        }
        // What was found is listed even if the search ran out of time.
        budget.spend_essential(4 * values.len())?;
        collector.offer(|| values)?;
    }
    collector.count_up_to(total)?;
    ended
}

/// Offers each way to fill the open blanks of one line, whatever the others say.
pub fn fill_line(
    board: &Board,
    rules: &BoardRules,
    known: &[Option<Value>],
    line: &Line,
    budget: &Budget,
    offer: &mut Offer<Value>,
) -> Flow {
    let group = Group { board, rules, known, blanks: line.open_blanks(known), lines: vec![line] };
    search(
        &group,
        if board.has_digits() { Strategy::FASTEST } else { Strategy::WITHOUT_ENGINE },
        budget,
        offer,
    )
}

/// False also where the budget ran out.
pub fn has_solution(board: &Board, rules: &BoardRules, budget: &Budget) -> bool {
    let strategy = Strategy::FASTEST;
    let is_solved =
        |group| first_solution(group, strategy, budget).continue_value().flatten().is_some();
    let nothing = vec![None; board.blanks().len()];
    let groups = prepare(board, rules, &nothing, strategy, budget).continue_value().flatten();
    groups.as_ref().is_some_and(|groups| groups.iter().all(is_solved))
}

/// Whether the linear lines rule each other out, whatever numbers the blanks may take. False also where the budget ran out.
pub fn lines_contradict(board: &Board, rules: &BoardRules, budget: &Budget) -> bool {
    let nothing = vec![None; board.blanks().len()];
    let ask = || {
        let whole = Group::whole(board, rules, &nothing, budget).continue_value()??;
        let part = whole.part(&whole.lines, &nothing, budget).continue_value()??;
        race::is_contradictory(&part, budget).continue_value()
    };
    !board.has_blank_operator() && ask() == Some(true)
}

/// The groups that can be searched each on its own.
fn prepare<'a>(
    board: &'a Board,
    rules: &'a BoardRules,
    known: &'a [Option<Value>],
    strategy: Strategy,
    budget: &Budget,
) -> Attempt<Vec<Group<'a>>> {
    let Some(whole) = Group::whole(board, rules, known, budget)? else {
        return Attempt::Continue(None);
    };
    let groups = match (&rules.stock, whole.split()) {
        (Stock::Endless, Some(groups)) => groups,
        // The stock ties the groups together, but one that is impossible even alone settles it.
        (Stock::Distinct(_), Some(groups)) => {
            let is_impossible = |group| {
                budget.share(WORK_PER_MS, |budget| first_solution(group, strategy, budget))
                    == Attempt::Continue(None)
            };
            if groups.iter().any(is_impossible) {
                return Attempt::Continue(None);
            }
            vec![whole]
        }
        _ => vec![whole],
    };
    Attempt::Continue(Some(groups))
}

fn first_solution(group: &Group, strategy: Strategy, budget: &Budget) -> Attempt<Vec<Value>> {
    let mut first = None;
    let ended = search(group, strategy, budget, &mut |values| {
        first = Some(values());
        STOP
    });
    if first.is_none() {
        ended?;
    }
    Attempt::Continue(first)
}

fn search(group: &Group, strategy: Strategy, budget: &Budget, offer: &mut Offer<Value>) -> Flow {
    if group.blanks.iter().any(|&blank| group.board.blanks()[blank].is_operator) {
        return operators::search(group, strategy, budget, offer);
    }
    let Some(part) = group.part(&group.lines, group.known, budget)? else { return GO_ON };
    race::search(&part, strategy, budget, &mut |numbers| {
        offer(&|| numbers().into_iter().map(Value::Number).collect())
    })
}

//! Searching a board part by part, and multiplying the counts of its parts.

use super::parts::{self, Part};
use super::strategy::{Attempt, Offer, Strategy};
use super::{bounds, tables};
use crate::core::base::budget::{Budget, Flow, GO_ON, STOP, WORK_PER_MS};
use crate::core::base::collector::Collector;
use crate::core::base::number::Exact;
use crate::core::equation::board::Board;
use crate::core::equation::rules::{BoardRules, Stock};

/// Hands the solutions of `board` to `collector`.
pub fn collect(
    board: &Board,
    rules: &BoardRules,
    strategy: Strategy,
    budget: &Budget,
    collector: &mut Collector<Vec<Exact>>,
) -> Flow {
    let Some(parts) = prepare(board, rules, strategy, budget)? else { return GO_ON };
    if let [part] = &parts[..] {
        return search(part, strategy, budget, &mut |values| collector.offer(values));
    }
    // One solution of each part comes first, so that an impossible part is not left for last.
    let mut lists = Vec::new();
    for part in &parts {
        let Some(first) = first_solution(part, strategy, budget)? else { return GO_ON };
        lists.push(vec![first]);
    }
    let quota = collector.quota();
    let (mut total, mut ended) = (Exact::from(1), GO_ON);
    for (part, list) in parts.iter().zip(&mut lists) {
        let so_far = total.to_integer().map_or(u64::MAX, i64::unsigned_abs);
        let enough = if quota.count_all { u64::MAX } else { quota.enough().div_ceil(so_far) };
        let kept = (quota.limit.min(quota.most_kept) as u64).div_ceil(so_far);
        let mut count = 0;
        ended = search(part, strategy, budget, &mut |values| {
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
    for values in parts::combinations(&parts, &lists, board.blanks().len()) {
        if !collector.is_listing() {
            break;
        }
        collector.offer(|| values)?;
    }
    collector.count_up_to(total)?;
    ended
}

/// False also where the budget ran out.
pub fn has_solution(board: &Board, rules: &BoardRules, budget: &Budget) -> bool {
    let strategy = Strategy::Fastest;
    let is_solved =
        |part| first_solution(part, strategy, budget).continue_value().flatten().is_some();
    let parts = prepare(board, rules, strategy, budget).continue_value().flatten();
    parts.as_ref().is_some_and(|parts| parts.iter().all(is_solved))
}

/// The parts that can be searched each on its own.
fn prepare<'a>(
    board: &Board,
    rules: &'a BoardRules,
    strategy: Strategy,
    budget: &Budget,
) -> Attempt<Vec<Part<'a>>> {
    let Some(whole) = Part::whole(board, rules, budget)? else { return Attempt::Continue(None) };
    let parts = match (&rules.stock, whole.split()) {
        (Stock::Endless, Some(parts)) => parts,
        // The stock ties the parts together, but one that is impossible even alone settles it.
        (Stock::Distinct(_), Some(parts)) => {
            let is_impossible = |part| {
                budget.share(WORK_PER_MS, |budget| first_solution(part, strategy, budget))
                    == Attempt::Continue(None)
            };
            if parts.iter().any(is_impossible) {
                return Attempt::Continue(None);
            }
            vec![whole]
        }
        _ => vec![whole],
    };
    Attempt::Continue(Some(parts))
}

fn first_solution(part: &Part, strategy: Strategy, budget: &Budget) -> Attempt<Vec<Exact>> {
    let mut first = None;
    let ended = search(part, strategy, budget, &mut |values| {
        first = Some(values());
        STOP
    });
    if first.is_none() {
        ended?;
    }
    Attempt::Continue(first)
}

fn search(part: &Part, strategy: Strategy, budget: &Budget, offer: &mut Offer) -> Flow {
    let Some(narrowed) = bounds::Search::start(part, budget)? else { return GO_ON };
    let setup = (strategy != Strategy::Bounds).then(|| tables::Setup::new(part, narrowed.spans()));
    match setup.flatten() {
        Some(setup) => tables::search(&setup, strategy, budget, offer),
        None => narrowed.run(offer),
    }
}

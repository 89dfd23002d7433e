//! The search for blank operators.
//!
//! An operator decides the shape of its line's formula, so operators are chosen before any number.
//! They are chosen line by line, the best known line first, and two tests prune the choices:
//!
//! - After each operator, its line is worked out in intervals, with every open operator standing for
//!   all that it may be. `9 × 8 ? 2 = 5` ends here, since the left side is 36 at least.
//! - After each line, the lines chosen so far narrow each other's blanks.
//!
//! Every choice that survives is an ordinary board, and is searched as one.

use super::bounds::{self, Span};
use super::groups::Group;
use super::interval::Interval;
use super::race;
use super::strategy::{Offer, Strategy};
use crate::core::base::budget::{Budget, Flow, GO_ON};
use crate::core::base::number::Exact;
use crate::core::base::order::Order;
use crate::core::equation::formula::Evaluation;
use crate::core::equation::line::{Line, Number, Sign};
use crate::core::equation::operator::Operator;
use crate::core::equation::token::Value;

/// Offers the values of the group's blanks, for each of its solutions.
pub fn search(
    group: &Group,
    strategy: Strategy,
    budget: &Budget,
    offer: &mut Offer<Value>,
) -> Flow {
    let mut lines = group.lines.clone();
    // A line that no operators can make true is not left for last.
    lines.order_by_key(|line| {
        (line.blanks().count() - line.blank_operators().count(), line.signs.len())
    });
    for line in lines.iter().filter(|line| {
        lines.len() > 1 && line.blank_operators().any(|it| group.known[it].is_none())
    }) {
        if choose(group, &[line], budget, &mut |_| Flow::Break(())).is_continue() {
            return GO_ON;
        }
    }
    choose(group, &lines, budget, &mut |chosen| {
        let Some(part) = group.part(&lines, chosen, budget)? else { return GO_ON };
        race::search(&part, strategy, budget, &mut |numbers| {
            offer(&|| {
                let mut numbers = numbers().into_iter().map(Value::Number);
                let value = |&blank: &usize| chosen[blank].clone().or_else(|| numbers.next());
                group.blanks.iter().filter_map(value).collect()
            })
        })
    })
}

/// Hands `take` each choice for the operators of `lines` that passes the tests.
fn choose(
    group: &Group,
    lines: &[&Line],
    budget: &Budget,
    take: &mut dyn FnMut(&[Option<Value>]) -> Flow,
) -> Flow {
    let mut chosen = group.known.to_vec();
    // Each blank operator, with the first of the lines that holds it.
    let mut order: Vec<(usize, usize)> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let is_new = |&blank: &usize| chosen[blank].replace(0.into()).is_none();
        order.extend(line.blank_operators().filter(is_new).map(|blank| (blank, index)));
    }
    chosen.clone_from_slice(group.known);
    budget.spend(chosen.len() / 8)?;
    let ranges: Option<Vec<Vec<Interval>>> = lines
        .iter()
        .map(|line| line.numbers.iter().map(|number| range(group, number)).collect())
        .collect();
    let Some(ranges) = ranges else { return GO_ON };

    // How many operators each blank down to the current one has tried.
    let mut tried = vec![0];
    while let Some(depth) = tried.len().checked_sub(1) {
        let (blank, line) = order[depth];
        chosen[blank] = group.rules.operators.get(tried[depth]).copied().map(Value::Operator);
        tried[depth] += 1;
        if chosen[blank].is_none() {
            tried.pop();
            continue;
        }
        budget.spend(6 * ranges[line].len())?;
        if !may_hold(group, lines[line], &ranges[line], &chosen) {
            continue;
        }
        let next_line = order.get(depth + 1).map_or(lines.len(), |next| next.1);
        if next_line != line {
            let Some(part) = group.part(&lines[..next_line], &chosen, budget)? else { continue };
            if bounds::BoundsSearch::start(&part, budget)?.is_none() {
                continue;
            }
        }
        if depth + 1 == order.len() { take(&chosen)? } else { tried.push(0) }
    }
    GO_ON
}

/// `None` for a blank that has no value at all.
fn range(group: &Group, number: &Number) -> Option<Interval> {
    let exactly =
        |number: &Exact| Interval::around(number.to_approximate(), number.to_approximate());
    match *number {
        Number::Given(cell) => Some(exactly(group.board.given(cell))),
        Number::Blank(blank) => match &group.known[blank] {
            Some(Value::Number(known)) => Some(exactly(known)),
            _ => {
                Span::new(group.rules.bounds[blank], &group.rules.stock).map(|span| span.interval())
            }
        },
        Number::Digits(_) => Some(Interval::ALL),
    }
}

/// Whether the sides can meet. A side so far is a sum, and a last term that may still grow.
fn may_hold(group: &Group, line: &Line, ranges: &[Interval], chosen: &[Option<Value>]) -> bool {
    const ZERO: Interval = Interval { lo: 0.0, hi: 0.0 };
    let has_precedence = group.rules.evaluation == Evaluation::Precedence;
    let (mut common, mut sum, mut term) = (Interval::ALL, ZERO, ranges[0]);
    for (sign, &next) in line.signs.iter().zip(&ranges[1..]) {
        let operators = match sign {
            Sign::Equals => {
                (common, sum, term) = (common.meet(sum.plus(term)), ZERO, next);
                continue;
            }
            Sign::Operator(operator) => std::slice::from_ref(operator),
            Sign::Blank(blank) => match &chosen[*blank] {
                Some(Value::Operator(operator)) => std::slice::from_ref(operator),
                _ => &group.rules.operators,
            },
        };
        let after = |&operator: &Operator| match operator {
            Operator::Add if has_precedence => (sum.plus(term), next),
            Operator::Subtract if has_precedence => (sum.plus(term), next.negated()),
            _ => (sum, Interval::of(term, operator, next)),
        };
        let outcomes = operators.iter().map(after).filter(|(_, term)| !term.is_empty());
        let Some(joined) = outcomes.reduce(|a, b| (a.0.hull(b.0), a.1.hull(b.1))) else {
            return false;
        };
        (sum, term) = joined;
    }
    !common.meet(sum.plus(term)).is_empty()
}

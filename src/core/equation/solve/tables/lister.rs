//! Listing the tuples that satisfy one line.
//!
//! The open blanks are tried in turn, widest term first. A value is dropped as soon as the rest of
//! the line can no longer reach zero, and the last blank is not tried but solved for.

use super::bundles::Bundles;
use super::mask::{Mask, Tuple, USED};
use super::ratio::{Ratio, Roots};
use super::sum::{Leaf, Link, Sum};
use crate::core::base::budget::{Budget, Flow, GO_ON};
use crate::core::base::order::Order;
use crate::core::equation::operator::Operator;
use crate::core::equation::solve::interval::{Interval, floor};

/// What a line is listed against.
pub struct Context<'a, M> {
    pub values: &'a [i64],
    pub candidates: &'a [M],
    /// The line's open blanks, in the order of their columns.
    pub open: &'a [u16],
    /// A bundle's values are listed in one order only, rising, from the candidates of all its blanks.
    pub bundles: Bundles,
    pub pools: Tuple<M>,
    /// The values that may be placed only once.
    pub unique: M,
    pub budget: &'a Budget,
}

/// Calls `emit` for each tuple. Its `USED` column does not have its parity yet.
pub fn list<M: Mask>(sum: &Sum, context: &Context<M>, emit: impl FnMut(&Tuple<M>) -> Flow) -> Flow {
    if sum.is_whole {
        run::<M, true>(sum, context, emit)
    } else {
        run::<M, false>(sum, context, emit)
    }
}

fn run<M: Mask, const INTEGER: bool>(
    sum: &Sum,
    context: &Context<M>,
    mut emit: impl FnMut(&Tuple<M>) -> Flow,
) -> Flow {
    context.budget.spend(100)?;
    let Some((stages, constant)) = plan::<M, INTEGER>(sum, context) else { return GO_ON };
    let tuple = [M::zero(); USED + 1];
    let Some(last) = stages.iter().rposition(|stage| matches!(stage.operand, Operand::Open { .. }))
    else {
        return if constant.is_zero() { emit(&tuple) } else { GO_ON };
    };
    // A zero factor after the last blank hides it, and then it has to be tried like the others.
    let hides = |stage: &Stage<M, INTEGER>| {
        !stage.operator.is_additive()
            && matches!(stage.operand, Operand::Fixed(value) if value.is_zero())
    };
    let solved = if stages[last..].iter().any(hides) { stages.len() } else { last };
    Lister { context, stages: &stages, solved, tuple, emit }.advance(
        0,
        Ratio::ZERO,
        constant,
        M::zero(),
    )
}

#[derive(Clone, Copy)]
enum Operand<M, const INTEGER: bool> {
    Fixed(Ratio<INTEGER>),
    Open { column: usize, candidates: M },
}

/// One link of the line, in the order of listing.
#[derive(Clone, Copy)]
struct Stage<M, const INTEGER: bool> {
    operator: Operator,
    operand: Operand<M, INTEGER>,
    ends_term: Option<bool>,
    /// The column of the last blank of the same bundle, which must hold a lower value.
    above: Option<usize>,
    /// Where the term so far must lie after this link or, if the link ends it, the sum so far.
    reach: (i64, i64),
    /// Where the operand lies, and the term before it.
    right: Interval,
    left: Interval,
}

/// The stages of the terms that have an open blank, and the sum of the others.
fn plan<M: Mask, const INTEGER: bool>(
    sum: &Sum,
    context: &Context<M>,
) -> Option<(Vec<Stage<M, INTEGER>>, Ratio<INTEGER>)> {
    let mut constant = Ratio::ZERO;
    let mut terms = Vec::with_capacity(USED);
    for term in sum.terms() {
        let is_negated = term.last()?.ends_term?;
        let (mut fixed, mut choices) = (Some(Ratio::ZERO), 1);
        let mut reach = Interval { lo: 0.0, hi: 0.0 };
        for link in term {
            let (operand, interval) = resolve::<M, INTEGER>(link, context);
            match (operand, fixed) {
                (Operand::Fixed(value), Some(so_far)) => {
                    fixed = Some(so_far.apply(link.operator, value)?)
                }
                (Operand::Fixed(_), None) => {}
                (Operand::Open { candidates, .. }, _) => {
                    (fixed, choices) = (None, candidates.count_ones())
                }
            }
            reach = Some(Interval::of(reach, link.operator, interval))
                .filter(|reach| !reach.is_empty())?;
        }
        match fixed {
            Some(value) => constant = constant.plus(value.negated_if(is_negated)),
            None => {
                // Wide terms go first, since they decide the most. Lone blanks go last, and the one
                // with the most choices is the one that is solved for.
                let rank = if term.len() > 1 { reach.lo - reach.hi } else { choices.into() };
                terms.push((rank, term, if is_negated { reach.negated() } else { reach }));
            }
        }
    }
    terms.order_by(|a, b| a.0.total_cmp(&b.0));

    let near = constant.to_approximate();
    let mut before = Interval::around(near, near);
    let mut stages: Vec<Stage<M, INTEGER>> = Vec::with_capacity(USED + 1);
    for (index, &(_, term, signed)) in terms.iter().enumerate() {
        let after = terms[index + 1..]
            .iter()
            .fold(Interval { lo: 0.0, hi: 0.0 }, |sum, later| sum.plus(later.2));
        let (start, mut left) = (stages.len(), Interval { lo: 0.0, hi: 0.0 });
        for link in term {
            let (operand, right) = resolve(link, context);
            let Link { operator, ends_term, .. } = *link;
            let column_of = |operand| match operand {
                Operand::Open { column, .. } => Some(column),
                Operand::Fixed(_) => None,
            };
            let bundle = column_of(operand).map(|column| context.bundles.first_of(column));
            let mut earlier = stages.iter().filter_map(|stage| column_of(stage.operand));
            let above = earlier.rfind(|&column| Some(context.bundles.first_of(column)) == bundle);
            stages.push(Stage {
                above,
                operator,
                operand,
                ends_term,
                reach: outwards(after.negated()),
                left,
                right,
            });
            left = Interval::of(left, operator, right);
        }
        let others = before.plus(after);
        let mut needed = if term.last()?.ends_term? { others } else { others.negated() };
        for at in (start + 1..stages.len()).rev() {
            let Stage { left, operator, right, .. } = stages[at];
            needed =
                Some(needed.left_of(left, operator, right)).filter(|needed| !needed.is_empty())?;
            stages[at - 1].reach = outwards(needed);
        }
        before = before.plus(signed);
    }
    Some((stages, constant))
}

fn resolve<M: Mask, const INTEGER: bool>(
    link: &Link,
    context: &Context<M>,
) -> (Operand<M, INTEGER>, Interval) {
    match link.leaf {
        Leaf::Given(num, den) => {
            let given = Ratio::new(num, den);
            (
                Operand::Fixed(given),
                Interval::around(given.to_approximate(), given.to_approximate()),
            )
        }
        Leaf::Blank(blank) => {
            let column = context.open.iter().position(|&open| usize::from(open) == blank);
            let candidates =
                column.map_or(context.candidates[blank], |column| context.pools[column]);
            let (lo, hi) = (context.values[candidates.first()], context.values[candidates.last()]);
            let operand = match column {
                Some(column) => Operand::Open { column, candidates },
                None => Operand::Fixed(Ratio::new(lo, 1)),
            };
            (operand, Interval { lo: lo as f64, hi: hi as f64 })
        }
    }
}

fn outwards(interval: Interval) -> (i64, i64) {
    (floor(interval.lo) as i64, -floor(-interval.hi) as i64)
}

struct Lister<'a, M, const INTEGER: bool, E> {
    context: &'a Context<'a, M>,
    stages: &'a [Stage<M, INTEGER>],
    /// The stage whose blank is solved for, or one past the last.
    solved: usize,
    tuple: Tuple<M>,
    emit: E,
}

impl<M: Mask, const INTEGER: bool, E: FnMut(&Tuple<M>) -> Flow> Lister<'_, M, INTEGER, E> {
    /// Goes on at stage `at`, with the `term` so far, the `sum` of the others, and the values `used`.
    #[inline(always)]
    fn advance(&mut self, at: usize, term: Ratio<INTEGER>, sum: Ratio<INTEGER>, used: M) -> Flow {
        if at == self.solved {
            self.solve(term, sum, used)
        } else {
            self.try_each(at, term, sum, used)
        }
    }

    fn try_each(&mut self, at: usize, term: Ratio<INTEGER>, sum: Ratio<INTEGER>, used: M) -> Flow {
        let Stage { operator, operand, ends_term, reach, above, .. } = self.stages[at];
        let apply = |value| {
            let term = term.apply(operator, value)?;
            let Some(is_negated) = ends_term else {
                return term.lies_in(reach).then_some((term, sum));
            };
            let sum = sum.plus(term.negated_if(is_negated));
            sum.lies_in(reach).then_some((Ratio::ZERO, sum))
        };
        match operand {
            Operand::Fixed(value) => {
                apply(value).map_or(GO_ON, |(term, sum)| self.advance(at + 1, term, sum, used))
            }
            Operand::Open { column, candidates } => {
                let mut tried = 2;
                for index in (candidates & self.still_free(above, used)).members() {
                    tried += 1;
                    if let Some((term, sum)) = apply(Ratio::new(self.context.values[index], 1)) {
                        self.tuple[column] = M::bit(index);
                        self.advance(at + 1, term, sum, used | M::bit(index))?;
                    }
                }
                self.context.budget.spend(tried)
            }
        }
    }

    #[inline(always)]
    fn solve(&mut self, term: Ratio<INTEGER>, sum: Ratio<INTEGER>, used: M) -> Flow {
        let Some((stage, later)) = self.stages[self.solved..].split_first() else {
            self.tuple[USED] = used;
            return if sum.is_zero() { (self.emit)(&self.tuple) } else { GO_ON };
        };
        let Operand::Open { column, candidates } = stage.operand else { return GO_ON };
        let mut needed = sum.negated_if(later.last().unwrap_or(stage).ends_term == Some(false));
        for stage in later.iter().rev() {
            let Operand::Fixed(value) = stage.operand else { continue };
            let Some(earlier) = needed.undo(stage.operator, value) else { return GO_ON };
            needed = earlier;
        }
        let roots = match needed.solve_right(term, stage.operator) {
            Roots::None => return GO_ON,
            Roots::One(root) => root.to_integer().map_or(M::zero(), |root| self.bit_of(root)),
            Roots::All if stage.operator == Operator::Divide => !self.bit_of(0),
            Roots::All => !M::zero(),
        };
        for index in (roots & candidates & self.still_free(stage.above, used)).members() {
            (self.tuple[column], self.tuple[USED]) = (M::bit(index), used | M::bit(index));
            (self.emit)(&self.tuple)?;
        }
        GO_ON
    }

    /// The values that are not `used` up, and lie above that in the column `above`.
    #[inline(always)]
    fn still_free(&self, above: Option<usize>, used: M) -> M {
        let below = above.map_or(M::zero(), |column| self.tuple[column] - M::one());
        !(used & self.context.unique | below)
    }

    /// The mask of `value`, which is empty if no blank can take it.
    #[inline(always)]
    fn bit_of(&self, value: i64) -> M {
        let values = self.context.values;
        // Most often the values are consecutive.
        let offset = value.wrapping_sub(values[0]) as usize;
        match values.get(offset) {
            Some(&found) if found == value => M::bit(offset),
            _ if value < values[0] || value > values[values.len() - 1] => M::zero(),
            _ => values.binary_search(&value).map_or(M::zero(), M::bit),
        }
    }
}

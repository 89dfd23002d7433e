//! What follows from one sum. There are three arguments.
//!
//! - **Bounds.** In `x + y = 10` with `y` at most 3, `x` is at least 7.
//! - **Remainders.** In `2x + 6y + z = 7` the first two terms are even, so `z` is odd. In general,
//!   all other terms can change only by multiples of their common divisor, and that fixes the
//!   remainder of the term at hand. Without `z` there would be no solution at all.
//! - **The stock.** Twelve different numbers from 1 up add up to 78 at least, though each alone may
//!   be 1. The least that the terms can come to is reached by giving the smallest numbers left to the
//!   largest factors.

use num_integer::Integer;

use super::problem::Term;
use super::state::State;

/// `None` for a contradiction, here and below.
pub fn revise(state: &mut State, terms: &[Term], total: i64) -> Option<()> {
    state.work += 4 + terms.len();
    // How far the sum can fall below the total, and rise above it.
    let (mut below, mut above) = (total, -total);
    let (mut open, mut in_single_steps, mut stocked, mut widest) = (0, 0, 0, 0);
    for &Term { factor, variable } in terms {
        let domain = state.domains[variable];
        let (a, b) = (factor * domain.lo, factor * domain.hi);
        (below, above) = (below - a.min(b), above + a.max(b));
        widest = widest.max((a - b).abs());
        open += usize::from(domain.is_open());
        in_single_steps += usize::from(factor.abs() * domain.step == 1);
        stocked += usize::from(domain.is_open() && variable < state.stocked);
    }
    if below < 0 || above < 0 {
        return None;
    }
    if stocked > 1 {
        check_stock(state, terms, total, open)?;
    }
    if widest > below.min(above) {
        for &Term { factor, variable } in terms {
            let domain = state.domains[variable];
            if factor.abs() * (domain.hi - domain.lo) > below.min(above) {
                let (rise, fall) = if factor > 0 { (below, above) } else { (above, below) };
                let per_unit =
                    |slack: i64| if factor.abs() == 1 { slack } else { slack / factor.abs() };
                state.bound(variable, domain.hi - per_unit(fall), domain.lo + per_unit(rise))?;
            }
        }
    }
    if open > 1 && in_single_steps < 2 { match_remainders(state, terms, total) } else { Some(()) }
}

fn match_remainders(state: &mut State, terms: &[Term], total: i64) -> Option<()> {
    let stride =
        |state: &State, term: &Term| (term.factor * state.domains[term.variable].step).abs();
    // The common divisor of the strides of the terms after this one, which are the lighter.
    let mut after = 0;
    for (index, term) in terms.iter().enumerate().rev() {
        let own = stride(state, term);
        if own == 0 {
            continue;
        }
        let mut others = after;
        for earlier in terms[..index].iter().rev() {
            state.work += 2;
            others = common_divisor(others, stride(state, earlier));
            if others == 1 {
                break;
            }
        }
        // Where its own stride is a multiple too, the lightest term's check has said all.
        if others > 1 && (after == 0 || own % others != 0) {
            state.work += 10;
            let domain = state.domains[term.variable];
            let at_lows: i64 =
                terms.iter().map(|it| it.factor * state.domains[it.variable].lo).sum();
            let target = total - at_lows + term.factor * domain.lo;
            state.narrow(term.variable, domain.solving(term.factor, target, others)?)?;
        }
        after = common_divisor(after, own);
        if after == 1 {
            break;
        }
    }
    Some(())
}

#[inline]
fn common_divisor(a: i64, b: i64) -> i64 {
    match (a, b) {
        (0, other) | (other, 0) => other,
        (1, _) | (_, 1) => 1,
        _ => a.gcd(&b),
    }
}

/// Whether the numbers left can reach the total, from both sides.
fn check_stock(state: &mut State, terms: &[Term], total: i64, open: usize) -> Option<()> {
    state.work += 10 + 2 * terms.len();
    let draws =
        |term: &&Term| term.variable < state.stocked && state.domains[term.variable].is_open();
    let (mut least, mut most) = (0, 0);
    for term in terms.iter().filter(|term| !draws(term)) {
        let domain = state.domains[term.variable];
        let (a, b) = (term.factor * domain.lo, term.factor * domain.hi);
        (least, most) = (least + a.min(b), most + a.max(b));
    }
    if open == 2 && state.has_no_repeats && least == total {
        // `x - y = 0`, where the two must differ.
        if terms.iter().filter(draws).map(|term| term.factor).sum::<i64>() == 0 {
            return None;
        }
    }
    let (mut least, mut most) = (i128::from(least), i128::from(most));
    for is_positive in [true, false] {
        let group = || terms.iter().filter(draws).filter(|term| (term.factor > 0) == is_positive);
        let ends = group().map(|term| state.domains[term.variable]).map(|it| (it.lo, it.hi));
        let Some((lo, hi)) = ends.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) else { continue };
        let dealt_from = |end, is_upward| {
            let mut copies = state.stock.copies_from(end, is_upward);
            group()
                .map(|it| Some(i128::from(it.factor) * i128::from(copies.next()?)))
                .sum::<Option<i128>>()
        };
        let (small, large) = (dealt_from(lo, true)?, dealt_from(hi, false)?);
        least += if is_positive { small } else { large };
        most += if is_positive { large } else { small };
    }
    (least..=most).contains(&total.into()).then_some(())
}

//! What follows from one product.
//!
//! - **Sizes.** A factor is at most the largest result over the least that the other factors come
//!   to, and at least the other way round. Signs are worked out apart from sizes.
//! - **Divisors.** Once the result is known, each factor divides it, and each prime in it must fit
//!   into some factor.
//! - **Remainders.** If `x` and `x × y` both have a known remainder by 7, so has `y`.
//! - **The stock.** Ten different positive numbers multiply to 3,628,800 at least.
//!
//! Sizes saturate at the largest machine integer. That is sound, since it is above every result.

use num_integer::Integer;

use super::domain::{Domain, times_modulo};
use super::state::State;

/// How far the end of a domain is moved in search of a divisor. Halving does the rest.
const DIVISOR_REACH: i64 = 128;

/// No larger prime is looked for in a result.
const MAX_TRIAL_DIVISOR: i64 = 10_000;

/// `None` for a contradiction, here and below.
pub fn revise(state: &mut State, factors: &[usize], result: usize) -> Option<()> {
    state.work += 6 + 3 * factors.len();
    let (lo, hi) = factors.iter().fold((1, 1), |so_far, &it| times(so_far, state.domains[it]));
    state.bound(result, lo, hi)?;
    let known = known_part(state, factors);
    let mut open = factors.iter().copied().filter(|&factor| state.domains[factor].is_open());
    match (open.next(), open.next(), open.next()) {
        _ if known == 0 => Some(()),
        (None, ..) => Some(()),
        (Some(last), None, _) if known.unsigned_abs() < i64::MAX as u64 => {
            scale(state, known, last, result)
        }
        (Some(a), b, third) => {
            bound_factors(state, factors, result)?;
            if !state.domains[result].is_open() {
                keep_divisors(state, factors, result)?;
            }
            if factors.len() > 2 && state.has_no_repeats {
                check_stock(state, factors, result)?;
            }
            match (b, third, known) {
                (Some(b), None, 1) => match_remainders(state, [a, b], result),
                _ => Some(()),
            }
        }
    }
}

/// The product of the factors that have their value.
pub fn known_part(state: &State, factors: &[usize]) -> i64 {
    let known = factors.iter().map(|&factor| state.domains[factor]).filter(|it| !it.is_open());
    known.fold(1, |product, domain| product.saturating_mul(domain.lo))
}

#[inline]
fn times((lo, hi): (i64, i64), by: Domain) -> (i64, i64) {
    let [a, b] = [lo.saturating_mul(by.lo), lo.saturating_mul(by.hi)];
    let [c, d] = [hi.saturating_mul(by.lo), hi.saturating_mul(by.hi)];
    (a.min(b).min(c.min(d)), a.max(b).max(c.max(d)))
}

/// `known × last = result`, so each domain is the other's, scaled.
fn scale(state: &mut State, known: i64, last: usize, result: usize) -> Option<()> {
    state.work += 10;
    let of = state.domains[result];
    let (lo, hi) = if known > 0 { (of.lo, of.hi) } else { (-of.hi, -of.lo) };
    let size = known.abs();
    let within = state.domains[last].within(-(-lo).div_euclid(size), hi.div_euclid(size))?;
    state.narrow(last, within.solving(known, of.lo, of.step.max(1))?)?;
    let factor = state.domains[last];
    let (lo, hi) = times((known, known), factor);
    state.narrow(result, Domain { lo, hi, step: size * factor.step })
}

/// The least and the greatest distance from zero.
#[inline]
fn sizes(domain: Domain, is_nonzero: bool) -> (i64, i64) {
    (domain.lo.max(-domain.hi).max(is_nonzero.into()), domain.magnitude())
}

fn bound_factors(state: &mut State, factors: &[usize], result: usize) -> Option<()> {
    let product = state.domains[result];
    let (least, most) = sizes(product, state.is_nonzero[result] || !product.contains(0));
    for (index, &factor) in factors.iter().enumerate() {
        if !state.domains[factor].is_open() {
            continue;
        }
        state.work += 4 + factors.len();
        let (mut others_least, mut others_most) = (1_i64, 1_i64);
        // The factor's sign, or 0 while that is open.
        let sign_of = |it: Domain| i64::from(it.lo >= 0) - i64::from(it.hi <= 0);
        let mut sign = sign_of(product);
        for (_, &other) in factors.iter().enumerate().filter(|&(at, _)| at != index) {
            let (lo, hi) = sizes(state.domains[other], least > 0 || state.is_nonzero[other]);
            (others_least, others_most) =
                (others_least.saturating_mul(lo), others_most.saturating_mul(hi));
            sign *= sign_of(state.domains[other]);
        }
        if others_least == 0 || others_most == 0 {
            continue;
        }
        let (small, large) = (-(-least).div_euclid(others_most), most / others_least);
        let own = state.domains[factor];
        let lo = if sign > 0 || own.lo > -small { small } else { -large };
        let hi = if sign < 0 || own.hi < small { -small } else { large };
        state.bound(factor, lo, hi)?;
    }
    Some(())
}

fn keep_divisors(state: &mut State, factors: &[usize], result: usize) -> Option<()> {
    let (product, known) = (state.domains[result].lo, known_part(state, factors));
    if product == 0 {
        return Some(());
    }
    let rest = (known != 0 && product % known == 0).then(|| product / known)?;
    for &factor in factors {
        let Domain { mut lo, mut hi, step } = state.domains[factor];
        for (end, step) in [(&mut lo, step), (&mut hi, -step)] {
            for _ in 0..DIVISOR_REACH.min(state.domains[factor].count() - 1) {
                if *end != 0 && rest % *end == 0 {
                    break;
                }
                *end += step;
                state.work += 1;
            }
        }
        state.bound(factor, lo, hi)?;
    }
    Some(())
}

fn check_stock(state: &mut State, factors: &[usize], result: usize) -> Option<()> {
    let domain = |factor: &usize| state.domains[*factor];
    let is_plain =
        factors.is_sorted_by(|a, b| a < b) && factors.iter().all(|it| *it < state.stocked);
    let open = || factors.iter().map(domain).filter(|it| it.is_open());
    let Some(lo) = open().map(|it| it.lo).min().filter(|&lo| is_plain && lo > 0) else {
        return Some(());
    };
    let smallest = state.stock.copies_from(lo, true).take(open().count());
    let least = smallest.fold(known_part(state, factors).saturating_abs(), i64::saturating_mul);
    (least <= state.domains[result].magnitude()).then_some(())
}

fn match_remainders(state: &mut State, [a, b]: [usize; 2], result: usize) -> Option<()> {
    for (own, other) in [(a, b), (b, a)] {
        let (by, product) = (state.domains[other], state.domains[result]);
        if by.step > 1 && product.step != 1 {
            state.work += 20;
            let modulus = by.step.gcd(&product.step);
            state.narrow(own, state.domains[own].solving(by.lo, product.lo, modulus)?)?;
        }
    }
    let (a, b) = (state.domains[a], state.domains[b]);
    if a.step < 2 && b.step < 2 {
        return Some(());
    }
    // From the product of the lowest values, it moves by multiples of these three.
    state.work += 20;
    let moves = [a.lo.checked_mul(b.step), b.lo.checked_mul(a.step), a.step.checked_mul(b.step)];
    let modulus = moves.into_iter().try_fold(0, |all: i64, it| Some(all.gcd(&it?.checked_abs()?)));
    let Some(modulus) = modulus.filter(|modulus| (2..=i64::MAX / 4).contains(modulus)) else {
        return Some(());
    };
    state.narrow(
        result,
        state.domains[result].solving(1, times_modulo(a.lo, b.lo, modulus), modulus)?,
    )
}

/// A known result has no prime that is larger than every factor. This costs too much for each guess.
pub fn check_primes(state: &mut State, factors: &[usize], result: usize) -> Option<()> {
    let largest = factors.iter().map(|&factor| state.domains[factor].magnitude()).max()?;
    let product = state.domains[result];
    if product.is_open() || product.lo == 0 || largest > MAX_TRIAL_DIVISOR {
        return Some(());
    }
    let (mut rest, mut divisor) = (product.lo.abs(), 2);
    while rest > largest.max(1) && divisor <= largest {
        state.work += 1;
        if rest % divisor == 0 { rest /= divisor } else { divisor += 1 }
    }
    (rest <= largest).then_some(())
}

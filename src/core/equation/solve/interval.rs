//! Enclosures of exact values, for pruning only.
//!
//! Every result is rounded outwards by more than its floats can have erred, so the true value is
//! always inside. An interval can therefore rule a value out, but never accepts one: that is left
//! to exact arithmetic.

use crate::core::equation::operator::Operator;

/// Four times the error of one rounding.
const RELATIVE_SLACK: f64 = 2.0 * f64::EPSILON;

/// Covers underflow. Its square is still a normal float, which keeps the arithmetic fast.
const ABSOLUTE_SLACK: f64 = 1e-150;

/// Beyond this, every float is an integer.
const WHOLE_FLOATS: f64 = (1_u64 << 52) as f64;

/// Unless it is empty, `lo` is never +∞ and `hi` is never −∞, so no sum is NaN.
#[derive(Clone, Copy, Debug)]
pub struct Interval {
    pub lo: f64,
    pub hi: f64,
}

impl Interval {
    pub const ALL: Self = Self { lo: f64::NEG_INFINITY, hi: f64::INFINITY };
    const EMPTY: Self = Self { lo: f64::INFINITY, hi: f64::NEG_INFINITY };

    /// From ends that are each within three roundings of the truth.
    #[inline]
    pub fn around(lo: f64, hi: f64) -> Self {
        let (lo, hi) = (lesser(lo, f64::MAX), greater(hi, f64::MIN));
        let slack = |end: f64| end.abs() * RELATIVE_SLACK + ABSOLUTE_SLACK;
        Self { lo: lo - slack(lo), hi: hi + slack(hi) }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.lo > self.hi
    }

    #[inline]
    pub fn meet(self, other: Self) -> Self {
        Self { lo: greater(self.lo, other.lo), hi: lesser(self.hi, other.hi) }
    }

    /// The least interval that holds both.
    #[inline]
    pub fn hull(self, other: Self) -> Self {
        Self { lo: lesser(self.lo, other.lo), hi: greater(self.hi, other.hi) }
    }

    /// Shrunk to the integers inside it.
    #[inline]
    pub fn whole(self) -> Self {
        Self { lo: -floor(-self.lo), hi: floor(self.hi) }
    }

    /// For integers: without a zero at either end.
    #[inline]
    pub fn whole_without_zero(self) -> Self {
        Self {
            lo: if self.lo == 0.0 { 1.0 } else { self.lo },
            hi: if self.hi == 0.0 { -1.0 } else { self.hi },
        }
    }

    #[inline]
    pub fn negated(self) -> Self {
        Self { lo: -self.hi, hi: -self.lo }
    }

    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self::around(self.lo + other.lo, self.hi + other.hi)
    }

    #[inline]
    pub fn minus(self, other: Self) -> Self {
        self.plus(other.negated())
    }

    #[inline]
    fn times(self, other: Self) -> Self {
        let product = |a: f64, b: f64| if a == 0.0 || b == 0.0 { 0.0 } else { a * b };
        let [a, b] = [product(self.lo, other.lo), product(self.lo, other.hi)];
        let [c, d] = [product(self.hi, other.lo), product(self.hi, other.hi)];
        Self::around(lesser(lesser(a, b), lesser(c, d)), greater(greater(a, b), greater(c, d)))
    }

    /// The quotients by each nonzero `divisor` that lie `within`. Its two signs are taken apart.
    #[inline]
    fn over(self, divisor: Self, within: Self) -> Self {
        let by_positive = |dividend: Self, divisor: Self| {
            if divisor.hi <= 0.0 {
                return Self::EMPTY;
            }
            let most = if divisor.lo > 0.0 { 1.0 / divisor.lo } else { f64::INFINITY };
            let mut reciprocal = Self::around(1.0 / divisor.hi, most);
            reciprocal.lo = greater(reciprocal.lo, 0.0);
            Some(dividend.times(reciprocal).meet(within))
                .filter(|q| !q.is_empty())
                .unwrap_or(Self::EMPTY)
        };
        let (a, b) = (by_positive(self, divisor), by_positive(self.negated(), divisor.negated()));
        a.hull(b)
    }

    /// The numbers `within` that make this product with some `factor`.
    #[inline]
    fn cofactors(self, factor: Self, within: Self) -> Self {
        let has_zero = |interval: Self| interval.lo <= 0.0 && interval.hi >= 0.0;
        if has_zero(self) && has_zero(factor) { within } else { self.over(factor, within) }
    }

    /// The results of `left operator right`.
    #[inline]
    pub fn of(left: Self, operator: Operator, right: Self) -> Self {
        match operator {
            Operator::Add => left.plus(right),
            Operator::Subtract => left.minus(right),
            Operator::Multiply => left.times(right),
            Operator::Divide => left.over(right, Self::ALL),
        }
    }

    /// What is left of `left` if `left operator right` is to lie in `self`.
    #[inline]
    pub fn left_of(self, left: Self, operator: Operator, right: Self) -> Self {
        match operator {
            Operator::Add => self.minus(right).meet(left),
            Operator::Subtract => self.plus(right).meet(left),
            Operator::Multiply => self.cofactors(right, left),
            Operator::Divide => self.times(right).meet(left),
        }
    }

    /// What is left of `right` if `left operator right` is to lie in `self`.
    #[inline]
    pub fn right_of(self, left: Self, operator: Operator, right: Self) -> Self {
        match operator {
            Operator::Add => self.minus(left).meet(right),
            Operator::Subtract => left.minus(self).meet(right),
            Operator::Multiply => self.cofactors(left, right),
            Operator::Divide => left.cofactors(self, right),
        }
    }
}

/// `f64::floor` is a call into the C library on the oldest x86-64.
#[inline]
pub fn floor(x: f64) -> f64 {
    if x.abs() >= WHOLE_FLOATS {
        return x;
    }
    let truncated = x as i64 as f64;
    if truncated > x { truncated - 1.0 } else { truncated }
}

/// `f64::min` without its care for NaN, which is one instruction.
#[inline]
fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline]
fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[cfg(test)]
mod tests {
    use num_rational::BigRational;

    use super::*;

    fn holds(interval: Interval, value: &BigRational) -> bool {
        let end = BigRational::from_float;
        !interval.is_empty()
            && end(interval.lo).is_none_or(|lo| lo <= *value)
            && end(interval.hi).is_none_or(|hi| *value <= hi)
    }

    /// A number, and an interval around it that is often tight, and sometimes endless.
    fn sample(random: &mut fastrand::Rng) -> (BigRational, Interval) {
        let most = random.choice([0, 3, 1000, 1 << 50]).unwrap();
        let (num, den) = (random.i64(-most..=most), random.choice([1, 3, 999_999_937]).unwrap());
        let near = num as f64 / den as f64;
        let mut reach = || random.choice([0.0, 0.0, 0.5, 1e9, f64::INFINITY]).unwrap();
        (BigRational::new(num.into(), den.into()), Interval::around(near - reach(), near + reach()))
    }

    #[test]
    fn no_operation_loses_the_exact_value_forwards_or_backwards() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..3000 {
            let ((a, left), (b, right)) = (sample(&mut random), sample(&mut random));
            let quotient = (*b.numer() != 0.into()).then(|| (Operator::Divide, &a / &b));
            let others = [
                (Operator::Add, &a + &b),
                (Operator::Subtract, &a - &b),
                (Operator::Multiply, &a * &b),
            ];
            for (operator, exact) in others.into_iter().chain(quotient) {
                assert!(holds(Interval::of(left, operator, right), &exact), "{a} {operator:?} {b}");
                let near = num_traits::ToPrimitive::to_f64(&exact).unwrap();
                let result = Interval::around(near, near);
                assert!(holds(result.left_of(left, operator, right), &a), "{a} {operator:?} {b}");
                assert!(holds(result.right_of(left, operator, right), &b), "{a} {operator:?} {b}");
            }
        }
    }

    #[test]
    fn results_are_tight_enough_to_prune() {
        let ends = |interval: Interval| (interval.whole().lo, interval.whole().hi);
        let (factor, product) = (Interval { lo: 2.0, hi: 100.0 }, Interval { lo: 91.0, hi: 91.0 });
        assert_eq!(ends(product.left_of(factor, Operator::Multiply, factor)), (2.0, 45.0));
        assert_eq!(ends(Interval::of(factor, Operator::Subtract, product)), (-89.0, 9.0));
        assert!(Interval::of(product, Operator::Divide, Interval { lo: 0.0, hi: 0.0 }).is_empty());
        assert_eq!([-1.5, -1.0, 0.5, 1e300].map(floor), [-2.0, -1.0, 0.0, 1e300]);
    }
}

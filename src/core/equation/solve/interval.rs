//! Enclosures of exact values, for pruning only.
//!
//! Every result is rounded outwards by more than its floats can have erred, so the true value is
//! always inside. An interval can therefore rule a value out, but never accepts one: that is left
//! to exact arithmetic.

use crate::core::equation::formula::Operator;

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
        Self { lo: lesser(a.lo, b.lo), hi: greater(a.hi, b.hi) }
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

//! Fractions that are never reduced, for lines whose numbers are known not to overflow.

use crate::core::equation::operator::Operator;

/// The denominator is positive. Where `INTEGER` is set it is 1, a division that does not come out
/// even has no result, and the compiler drops all work on denominators.
#[derive(Clone, Copy, Debug)]
pub struct Ratio<const INTEGER: bool> {
    num: i64,
    den: i64,
}

/// The numbers `x` that satisfy an equation.
pub enum Roots<T> {
    None,
    One(T),
    /// Every number, but for a zero divisor.
    All,
}

impl<const INTEGER: bool> Ratio<INTEGER> {
    pub const ZERO: Self = Self::new(0, 1);

    #[inline(always)]
    pub const fn new(num: i64, den: i64) -> Self {
        Self { num, den }
    }

    #[inline(always)]
    fn den(self) -> i64 {
        if INTEGER { 1 } else { self.den }
    }

    #[inline(always)]
    pub fn is_zero(self) -> bool {
        self.num == 0
    }

    pub fn to_approximate(self) -> f64 {
        self.num as f64 / self.den() as f64
    }

    #[inline(always)]
    pub fn to_integer(self) -> Option<i64> {
        if self.den() == 1 {
            Some(self.num)
        } else {
            (self.num % self.den == 0).then(|| self.num / self.den)
        }
    }

    #[inline(always)]
    pub fn lies_in(self, (lo, hi): (i64, i64)) -> bool {
        let (num, den) = (i128::from(self.num), i128::from(self.den()));
        (i128::from(lo) * den <= num) & (num <= i128::from(hi) * den)
    }

    #[inline(always)]
    pub fn negated_if(self, is_negated: bool) -> Self {
        Self::new(if is_negated { -self.num } else { self.num }, self.den())
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self::new(self.num * other.den() + other.num * self.den(), self.den() * other.den())
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.plus(other.negated_if(true))
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        Self::new(self.num * other.num, self.den() * other.den())
    }

    #[inline(always)]
    fn over(self, other: Self) -> Option<Self> {
        match (other.num, INTEGER) {
            (0, _) => None,
            (divisor, true) => (self.num % divisor == 0).then(|| Self::new(self.num / divisor, 1)),
            (divisor, false) => {
                Some(Self::new(self.num * other.den * divisor.signum(), self.den * divisor.abs()))
            }
        }
    }

    #[inline(always)]
    pub fn apply(self, operator: Operator, right: Self) -> Option<Self> {
        match operator {
            Operator::Add => Some(self.plus(right)),
            Operator::Subtract => Some(self.minus(right)),
            Operator::Multiply => Some(self.times(right)),
            Operator::Divide => self.over(right),
        }
    }

    /// Solves `x operator right = self`. A `right` that multiplies or divides is not zero.
    #[inline(always)]
    pub fn undo(self, operator: Operator, right: Self) -> Option<Self> {
        match operator {
            Operator::Add => Some(self.minus(right)),
            Operator::Subtract => Some(self.plus(right)),
            Operator::Multiply => self.over(right),
            Operator::Divide => Some(self.times(right)),
        }
    }

    /// Solves `left operator x = self`.
    #[inline(always)]
    pub fn solve_right(self, left: Self, operator: Operator) -> Roots<Self> {
        let root = match operator {
            Operator::Add => Some(self.minus(left)),
            Operator::Subtract => Some(left.minus(self)),
            _ if self.is_zero() && left.is_zero() => return Roots::All,
            Operator::Multiply => self.over(left),
            Operator::Divide => left.over(self).filter(|divisor| !divisor.is_zero()),
        };
        root.map_or(Roots::None, Roots::One)
    }
}

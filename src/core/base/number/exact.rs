//! Exact numbers: machine fractions that become big ones only on overflow.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt::{self, Display};

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};

/// A rational number. Each value has one representation, so equality and hashing are derived.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Exact(Repr);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Repr {
    /// A numerator and a positive denominator, in lowest terms.
    Small(i64, i64),
    /// Only a value that does not fit `Small`.
    Big(Box<BigRational>),
}

use Repr::{Big, Small};

impl From<i64> for Exact {
    fn from(integer: i64) -> Self {
        Self(Small(integer, 1))
    }
}

impl From<BigRational> for Exact {
    fn from(big: BigRational) -> Self {
        match (big.numer().to_i64(), big.denom().to_i64()) {
            (Some(num), Some(den)) => Self(Small(num, den)),
            _ => Self(Big(Box::new(big))),
        }
    }
}

impl Exact {
    pub const ZERO: Self = Self(Small(0, 1));

    pub fn from_count(count: u64) -> Self {
        Self::ratio(count.into(), 1)
    }

    /// `den` must not be zero. Both stay below 2^127 wherever they are made from two `i64`s.
    #[inline]
    pub fn ratio(num: i128, den: i128) -> Self {
        let (num, den) = if den < 0 { (-num, -den) } else { (num, den) };
        match (i64::try_from(num), i64::try_from(den)) {
            (Ok(num), Ok(1)) => Self(Small(num, 1)),
            (Ok(num), Ok(den)) if num % den == 0 => Self(Small(num / den, 1)),
            (Ok(num), Ok(den)) => {
                let common = num.gcd(&den);
                Self(Small(num / common, den / common))
            }
            _ => Self::wide_ratio(num, den),
        }
    }

    #[cold]
    fn wide_ratio(num: i128, den: i128) -> Self {
        let common = num.gcd(&den);
        BigRational::new_raw(BigInt::from(num / common), BigInt::from(den / common)).into()
    }

    /// The numerator and the denominator, if both are machine integers.
    #[inline]
    pub fn to_fraction(&self) -> Option<(i64, i64)> {
        match self.0 {
            Small(num, den) => Some((num, den)),
            Big(_) => None,
        }
    }

    #[inline]
    pub fn to_integer(&self) -> Option<i64> {
        self.to_fraction().and_then(|(num, den)| (den == 1).then_some(num))
    }

    /// A float within three roundings of the value, or an infinity or zero past the floats' range.
    #[inline]
    pub fn to_approximate(&self) -> f64 {
        match &self.0 {
            Small(num, den) => *num as f64 / *den as f64,
            Big(big) => big.to_f64().unwrap_or(f64::NAN),
        }
    }

    #[inline]
    pub fn is_integer(&self) -> bool {
        match &self.0 {
            Small(_, den) => *den == 1,
            Big(big) => big.is_integer(),
        }
    }

    #[inline]
    pub fn is_zero(&self) -> bool {
        matches!(self.0, Small(0, _))
    }

    #[inline]
    pub fn is_negative(&self) -> bool {
        match &self.0 {
            Small(num, _) => *num < 0,
            Big(big) => big.is_negative(),
        }
    }

    /// Whether the value lies in `-bound..=bound`.
    pub fn is_within(&self, bound: i64) -> bool {
        *self >= Self::from(-bound) && *self <= Self::from(bound)
    }

    /// About the work of one operation on this number, in the budget's units.
    #[inline]
    pub fn cost(&self) -> usize {
        match &self.0 {
            Small(..) => 3,
            Big(big) => {
                let bits = (big.numer().bits() + big.denom().bits()) as usize;
                100 + bits * (4 + bits / 256)
            }
        }
    }

    #[inline]
    pub fn plus(&self, other: &Self) -> Self {
        self.combine(other, |a, b, c, d| (a * d + c * b, b * d), |x, y| x + y)
    }

    #[inline]
    pub fn minus(&self, other: &Self) -> Self {
        self.combine(other, |a, b, c, d| (a * d - c * b, b * d), |x, y| x - y)
    }

    #[inline]
    pub fn times(&self, other: &Self) -> Self {
        self.combine(other, |a, b, c, d| (a * c, b * d), |x, y| x * y)
    }

    /// `None` for a division by zero.
    #[inline]
    pub fn over(&self, other: &Self) -> Option<Self> {
        (!other.is_zero()).then(|| self.combine(other, |a, b, c, d| (a * d, b * c), |x, y| x / y))
    }

    /// `small` gets `a/b` and `c/d`, and gives a numerator and a denominator.
    #[inline]
    fn combine(
        &self,
        other: &Self,
        small: impl FnOnce(i128, i128, i128, i128) -> (i128, i128),
        big: impl FnOnce(&BigRational, &BigRational) -> BigRational,
    ) -> Self {
        if let (&Small(a, b), &Small(c, d)) = (&self.0, &other.0) {
            let (num, den) = small(a.into(), b.into(), c.into(), d.into());
            return Self::ratio(num, den);
        }
        big(&self.to_big(), &other.to_big()).into()
    }

    fn to_big(&self) -> Cow<'_, BigRational> {
        match &self.0 {
            &Small(num, den) => Cow::Owned(BigRational::new_raw(num.into(), den.into())),
            Big(big) => Cow::Borrowed(big),
        }
    }
}

impl Ord for Exact {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (&Small(a, b), &Small(c, d)) => {
                (i128::from(a) * i128::from(d)).cmp(&(i128::from(c) * i128::from(b)))
            }
            _ => self.to_big().cmp(&other.to_big()),
        }
    }
}

impl PartialOrd for Exact {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Small(num, 1) => write!(f, "{num}"),
            Small(num, den) => write!(f, "{num}/{den}"),
            Big(big) => write!(f, "{big}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn machine_arithmetic_agrees_with_big_arithmetic_at_the_edges() {
        let edges = [0, 1, -1, 6, -4, 1 << 32, i64::MAX, i64::MAX - 1, i64::MIN, i64::MIN + 1];
        let pairs = edges.iter().flat_map(|&num| edges.map(|den| (num, den)));
        let numbers: Vec<_> = pairs
            .filter(|&(_, den)| den != 0)
            .map(|(num, den)| {
                (Exact::ratio(num.into(), den.into()), BigRational::new(num.into(), den.into()))
            })
            .collect();
        for (x, big_x) in &numbers {
            for (y, big_y) in &numbers {
                assert_eq!(x.plus(y), (big_x + big_y).into());
                assert_eq!(x.minus(y), (big_x - big_y).into());
                assert_eq!(x.times(y), (big_x * big_y).into());
                assert_eq!(x.over(y), (!y.is_zero()).then(|| (big_x / big_y).into()));
                assert_eq!(x.cmp(y), big_x.cmp(big_y));
            }
        }
    }
}

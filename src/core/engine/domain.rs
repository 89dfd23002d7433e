//! The values that a variable has left.

use num_integer::Integer;

/// The integers `lo`, `lo + step`, and so on up to `hi`, which is one of them. The step is what lets
/// a variable be known to be odd, or a multiple of 7. It is 0 where there is one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Domain {
    pub lo: i64,
    pub hi: i64,
    pub step: i64,
}

impl Domain {
    /// `None` if there is no value, here and below.
    pub fn between(lo: i64, hi: i64) -> Option<Self> {
        Self::stepping(lo, hi, 1)
    }

    pub fn only(value: i64) -> Self {
        Self { lo: value, hi: value, step: 0 }
    }

    #[inline]
    fn stepping(lo: i64, hi: i64, step: i64) -> Option<Self> {
        (lo <= hi).then_some(Self { lo, hi, step: if lo == hi { 0 } else { step } })
    }

    #[inline]
    pub fn is_open(self) -> bool {
        self.step != 0
    }

    #[inline]
    pub fn count(self) -> i64 {
        1 + if self.step > 1 { (self.hi - self.lo) / self.step } else { self.hi - self.lo }
    }

    pub fn magnitude(self) -> i64 {
        self.hi.max(-self.lo)
    }

    #[inline]
    pub fn contains(self, value: i64) -> bool {
        (self.lo..=self.hi).contains(&value)
            && (self.step < 2 || (value - self.lo) % self.step == 0)
    }

    /// The values from `lo` to `hi`.
    #[inline]
    pub fn within(self, lo: i64, hi: i64) -> Option<Self> {
        let (lo, hi) = (lo.max(self.lo), hi.min(self.hi));
        if self.step < 2 || lo > hi {
            return Self::stepping(lo, hi, 1);
        }
        let lo = if lo == self.lo { lo } else { lo + (self.hi - lo) % self.step };
        let hi = if hi == self.hi { hi } else { hi - (hi - self.lo) % self.step };
        Self::stepping(lo, hi, self.step)
    }

    pub fn meet(self, other: Self) -> Option<Self> {
        self.within(other.lo, other.hi)?.solving(1, other.lo, other.step.max(1))
    }

    /// The values `x` for which `factor × x` leaves the same remainder as `target`, when both are
    /// divided by `modulus`, which is positive.
    ///
    /// With `x = lo + step × t`, that is a linear congruence in `t`. It has a solution only if the
    /// common divisor of its factor and its modulus divides the other side, and Euclid's algorithm
    /// then gives the least.
    pub fn solving(self, factor: i64, target: i64, modulus: i64) -> Option<Self> {
        if modulus == 1 {
            return Some(self);
        }
        let per_step = times_modulo(factor, self.step, modulus);
        let missing =
            (target % modulus - times_modulo(factor, self.lo, modulus)).rem_euclid(modulus);
        if per_step == 0 {
            return (missing == 0).then_some(self);
        }
        let euclid = per_step.extended_gcd(&modulus);
        if missing % euclid.gcd != 0 {
            return None;
        }
        let period = modulus / euclid.gcd;
        let first = times_modulo(missing / euclid.gcd, euclid.x, period);
        let lo = self.lo.saturating_add(first.saturating_mul(self.step));
        let step = self.step.saturating_mul(period);
        (lo <= self.hi).then(|| Self::stepping(lo, self.hi - (self.hi - lo) % step, step))?
    }
}

/// From 0 to below `modulus`.
#[inline]
pub fn times_modulo(a: i64, b: i64, modulus: i64) -> i64 {
    match a.checked_mul(b) {
        Some(product) => product.rem_euclid(modulus),
        None => (i128::from(a) * i128::from(b)).rem_euclid(modulus.into()) as i64,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(domain: Option<Domain>) -> Vec<i64> {
        domain.map_or(Vec::new(), |it| (0..it.count()).map(|t| it.lo + t * it.step).collect())
    }

    #[test]
    fn narrowing_keeps_just_the_values_that_a_filter_does() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..5000 {
            let (lo, step) = (random.i64(-40..40), random.i64(1..7));
            let domain = Domain::stepping(lo, lo + step * random.i64(0..20), step).unwrap();
            let [a, b] = [(); 2].map(|()| random.i64(-50..50));
            let modulus = random.i64(1..30);
            let those = |test: &dyn Fn(i64) -> bool| -> Vec<i64> {
                values(Some(domain)).into_iter().filter(|&x| test(x)).collect()
            };
            assert_eq!(values(domain.within(a, b)), those(&|x| a <= x && x <= b));
            assert_eq!(
                values(domain.solving(a, b, modulus)),
                those(&|x| (a * x - b) % modulus == 0)
            );
        }
    }
}

//! The values that a blank has left: all those of its kind between two ends.

use crate::core::base::number::Exact;
use crate::core::equation::board::MAX_MAGNITUDE;
use crate::core::equation::rules::{Bounds, MAX_DENOMINATOR, Stock};
use crate::core::equation::solve::interval::{Interval, floor};

/// In lowest terms. Numerators stay within 10^12 and denominators within 1,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction {
    pub num: i64,
    pub den: i64,
}

impl Fraction {
    fn whole(num: i64) -> Self {
        Self { num, den: 1 }
    }

    fn of(number: &Exact) -> Option<Self> {
        number.to_fraction().map(|(num, den)| Self { num, den })
    }

    pub fn to_exact(self) -> Exact {
        Exact::ratio(self.num.into(), self.den.into())
    }

    fn to_float(self) -> f64 {
        if self.den == 1 { self.num as f64 } else { self.num as f64 / self.den as f64 }
    }

    fn is_below(self, other: Self) -> bool {
        self.num * other.den < other.num * self.den
    }
}

#[derive(Clone, Copy, Debug)]
pub enum NumberKind<'a> {
    /// With denominators up to this.
    Fractions(i64),
    /// Sorted.
    Tiles(&'a [i64]),
    /// Sorted tiles, of which some are fractions.
    Pieces(&'a [Exact]),
}

/// Both ends are values of the kind, and `lo` is not above `hi`.
#[derive(Clone, Copy, Debug)]
pub struct Span<'a> {
    pub lo: Fraction,
    pub hi: Fraction,
    pub kind: NumberKind<'a>,
}

/// The denominator that a float's fractional part is rounded to.
const GRAIN: i64 = 1 << 40;

/// More than a tile is moved by being rounded to a float.
const SLACK: f64 = 5e-7;

impl<'a> Span<'a> {
    /// `None` where there is no value.
    pub fn new(bounds: Bounds, stock: &'a Stock) -> Option<Self> {
        let (min, max) =
            (bounds.min.unwrap_or(-MAX_MAGNITUDE), bounds.max.unwrap_or(MAX_MAGNITUDE));
        let (lo, hi, kind) = match stock {
            Stock::Pieces(tiles) => {
                let is_allowed = |tile: &&Exact| bounds.allow(tile);
                let (lo, hi) = (tiles.iter().find(is_allowed)?, tiles.iter().rfind(is_allowed)?);
                let kind = match bounds.max_denominator {
                    Some(1) => NumberKind::Fractions(1),
                    _ => NumberKind::Pieces(tiles),
                };
                return Some(Self { lo: Fraction::of(lo)?, hi: Fraction::of(hi)?, kind });
            }
            Stock::Tiles(tiles) => {
                let tiles = &tiles[..tiles.partition_point(|&tile| tile <= max)];
                (
                    *tiles.get(tiles.partition_point(|&tile| tile < min))?,
                    *tiles.last()?,
                    NumberKind::Tiles(tiles),
                )
            }
            _ => {
                (min, max, NumberKind::Fractions(bounds.max_denominator.unwrap_or(MAX_DENOMINATOR)))
            }
        };
        (lo <= hi).then_some(Self { lo: Fraction::whole(lo), hi: Fraction::whole(hi), kind })
    }

    pub fn value(&self) -> Option<Fraction> {
        (self.lo == self.hi).then_some(self.lo)
    }

    pub fn is_whole(&self) -> bool {
        matches!(self.kind, NumberKind::Fractions(1) | NumberKind::Tiles(_))
            || self.lo == self.hi && self.lo.den == 1
    }

    pub fn interval(&self) -> Interval {
        let (lo, hi) = (self.lo.to_float(), self.hi.to_float());
        if self.lo.den == 1 && self.hi.den == 1 {
            Interval { lo, hi }
        } else {
            Interval::around(lo, hi)
        }
    }

    pub fn width(&self) -> f64 {
        self.hi.to_float() - self.lo.to_float()
    }

    /// About how many values it has.
    pub fn size(&self) -> f64 {
        match self.kind {
            NumberKind::Fractions(most) => 1.0 + self.width() * (0.7 + 0.3 * (most * most) as f64),
            NumberKind::Tiles(tiles) => 1.0 + self.width().min(tiles.len() as f64),
            NumberKind::Pieces(tiles) => {
                let up_to = |end: Fraction| tiles.partition_point(|tile| *tile <= end.to_exact());
                (1 + up_to(self.hi) - up_to(self.lo)) as f64
            }
        }
    }

    /// Narrowed to one value, if that lies in it. The stock decides whether a tile exists.
    pub fn only(self, value: &Exact) -> Option<Self> {
        let most = match self.kind {
            NumberKind::Fractions(most) => most,
            NumberKind::Tiles(_) => 1,
            NumberKind::Pieces(_) => MAX_DENOMINATOR,
        };
        let (num, den) = value
            .to_fraction()
            .filter(|&(num, den)| den <= most && num.unsigned_abs() < 1 << 50)?;
        let value = Fraction { num, den };
        (!value.is_below(self.lo) && !self.hi.is_below(value)).then_some(Self {
            lo: value,
            hi: value,
            ..self
        })
    }

    /// Without values that lie outside `interval`, which overlaps its own.
    pub fn within(mut self, interval: Interval) -> Option<Self> {
        if interval.lo > self.lo.to_float() {
            let lo = self.at_or_above(interval.lo)?;
            self.lo = if self.lo.is_below(lo) { lo } else { self.lo };
        }
        if interval.hi < self.hi.to_float() {
            let hi = self.at_or_below(interval.hi)?;
            self.hi = if hi.is_below(self.hi) { hi } else { self.hi };
        }
        (!self.hi.is_below(self.lo)).then_some(self)
    }

    /// Its lower and its upper half. It has more than one value.
    pub fn halves(self) -> (Self, Self) {
        let middle = self.at_or_below(self.lo.to_float() + self.width() / 2.0);
        let cut =
            middle.filter(|cut| cut.is_below(self.hi) && self.lo.is_below(*cut)).unwrap_or(self.lo);
        let next = match self.kind {
            NumberKind::Fractions(most) => {
                // Less than any gap between two such fractions.
                const NUDGE: i64 = 1 << 22;
                let part = cut.num.rem_euclid(cut.den) * NUDGE + 1;
                neighbours(cut.num.div_euclid(cut.den), part, cut.den * NUDGE, most).1
            }
            NumberKind::Tiles(tiles) => {
                Fraction::whole(tiles[tiles.partition_point(|&tile| tile <= cut.num)])
            }
            NumberKind::Pieces(tiles) => {
                let next = &tiles[tiles.partition_point(|tile| *tile <= cut.to_exact())];
                Fraction::of(next).unwrap_or(self.hi)
            }
        };
        (Self { hi: cut, ..self }, Self { lo: next, ..self })
    }

    /// A value such that none from `x` up is below it.
    fn at_or_above(&self, x: f64) -> Option<Fraction> {
        match self.kind {
            NumberKind::Fractions(1) => Some(Fraction::whole(-floor(-x) as i64)),
            NumberKind::Fractions(most) => {
                let (whole, grains) = in_grains(x);
                Some(neighbours(whole, (grains - 1).max(0), GRAIN, most).1)
            }
            NumberKind::Pieces(tiles) => Fraction::of(
                tiles.get(tiles.partition_point(|it| it.to_approximate() < x - SLACK))?,
            ),
            NumberKind::Tiles(tiles) => tiles
                .get(tiles.partition_point(|&tile| (tile as f64) < x))
                .copied()
                .map(Fraction::whole),
        }
    }

    /// A value such that none from `x` down is above it.
    fn at_or_below(&self, x: f64) -> Option<Fraction> {
        match self.kind {
            NumberKind::Fractions(1) => Some(Fraction::whole(floor(x) as i64)),
            NumberKind::Fractions(most) => {
                let (whole, grains) = in_grains(x);
                Some(neighbours(whole, (grains + 2).min(GRAIN), GRAIN, most).0)
            }
            NumberKind::Pieces(tiles) => Fraction::of(
                tiles[..tiles.partition_point(|it| it.to_approximate() <= x + SLACK)].last()?,
            ),
            NumberKind::Tiles(tiles) => tiles[..tiles.partition_point(|&tile| tile as f64 <= x)]
                .last()
                .copied()
                .map(Fraction::whole),
        }
    }
}

fn in_grains(x: f64) -> (i64, i64) {
    (floor(x) as i64, ((x - floor(x)) * GRAIN as f64) as i64)
}

/// The nearest fractions at or below and at or above `whole + p/q`, for `p/q` from 0 to 1, whose
/// denominators are at most `most`. It walks down the Stern–Brocot tree, a whole run at a time.
fn neighbours(whole: i64, p: i64, q: i64, most: i64) -> (Fraction, Fraction) {
    let (mut lo, mut hi) = (Fraction::whole(0), Fraction::whole(1));
    loop {
        let (below, above) = (p * lo.den - lo.num * q, hi.num * q - p * hi.den);
        if below == 0 {
            hi = lo;
        } else if above == 0 {
            lo = hi;
        } else if lo.den + hi.den <= most {
            let (end, other, run) = if below >= above {
                (&mut lo, hi, below / above)
            } else {
                (&mut hi, lo, above / below)
            };
            let run = run.min((most - end.den) / other.den);
            *end = Fraction { num: end.num + run * other.num, den: end.den + run * other.den };
            continue;
        }
        let shifted = |end: Fraction| Fraction { num: end.num + whole * end.den, den: end.den };
        return (shifted(lo), shifted(hi));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn span(lo: i64, hi: i64, kind: NumberKind) -> Span {
        Span { lo: Fraction::whole(lo), hi: Fraction::whole(hi), kind }
    }

    fn by_halving(span: Span) -> Vec<Exact> {
        if let Some(value) = span.value() {
            return vec![value.to_exact()];
        }
        let (lower, upper) = span.halves();
        [by_halving(lower), by_halving(upper)].concat()
    }

    fn fractions(lo: i64, hi: i64, most: i64) -> Vec<Exact> {
        let over = |den: i64| {
            (lo * den..=hi * den).map(move |num: i64| Exact::ratio(num.into(), den.into()))
        };
        let sorted: std::collections::BTreeSet<_> = (1..=most).flat_map(over).collect();
        sorted.into_iter().collect()
    }

    #[test]
    fn halving_meets_every_value_once_and_in_order() {
        for (lo, hi, most) in [(-3, 4, 1), (-2, 1, 7), (999_999_999, 1_000_000_000, 60)] {
            assert_eq!(
                by_halving(span(lo, hi, NumberKind::Fractions(most))),
                fractions(lo, hi, most)
            );
        }
        let tiles = [-7, 0, 0, 3, 1_000_000_000];
        let found = by_halving(span(-7, 1_000_000_000, NumberKind::Tiles(&tiles)));
        assert_eq!(found, [-7, 0, 3, 1_000_000_000].map(Exact::from));
    }

    #[test]
    fn narrowing_keeps_just_the_values_inside_the_interval() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let (most, lo) = (random.i64(1..12), random.f64() * 4.0 - 2.0);
            let interval = Interval { lo, hi: lo + random.f64() };
            let mut inside = fractions(-2, 3, most);
            inside.retain(|value| (interval.lo..=interval.hi).contains(&value.to_approximate()));
            let narrowed = span(-2, 3, NumberKind::Fractions(most)).within(interval);
            assert_eq!(narrowed.map_or(Vec::new(), by_halving), inside, "{interval:?} {most}");
        }
    }

    #[test]
    fn a_single_value_must_be_of_the_kind_and_between_the_ends() {
        let only =
            |num, den| span(0, 2, NumberKind::Fractions(3)).only(&Exact::ratio(num, den)).is_some();
        assert_eq!([only(5, 3), only(2, 1), only(1, 4), only(7, 3)], [true, true, false, false]);
    }
}

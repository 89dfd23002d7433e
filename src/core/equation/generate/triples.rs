//! The numbers of one equation `a ∘ b = c`, some of which may be fixed already. They count in steps of the
//! spacing.
//!
//! A subtraction is an addition read backwards, and a division a multiplication. So only those two
//! are drawn: `a − b = c` is `c + b = a`.

use super::target::{LAST_IN_TABLE, Layout, Spacing, Target};
use crate::core::base::number::Exact;
use crate::core::base::order::{Order, distinct};
use crate::core::base::random::Random;
use crate::core::equation::operator::Operator;

/// The smaller factor of a product is looked for up to here, which is the root of the largest given.
const MAX_FACTOR: i64 = 31_623;

pub type Triple = [i64; 3];

pub struct Triples {
    min: i64,
    max: i64,
    spacing: Spacing,
    is_distinct: bool,
    /// Whether a result may be.
    may_be_negative: bool,
    /// Where products come from times tables: each as the multiplier, the table and the product.
    facts: Option<Vec<Triple>>,
}

/// Swaps between an equation and the addition or multiplication that it is. It is its own inverse.
fn turned<T>(operator: Operator, [a, b, c]: [T; 3]) -> [T; 3] {
    if matches!(operator, Operator::Subtract | Operator::Divide) { [c, b, a] } else { [a, b, c] }
}

impl Triples {
    pub fn new(target: &Target) -> Self {
        let facts = match &target.layout {
            Layout::Crossword { tables, .. } if !tables.is_empty() => {
                let facts =
                    |&table: &i64| (1..=LAST_IN_TABLE).map(move |it| [it, table, it * table]);
                Some(tables.iter().flat_map(facts).collect())
            }
            _ => None,
        };
        let Target { min, max, spacing, is_distinct, steps, .. } = *target;
        Self { min, max, spacing, is_distinct, may_be_negative: steps.negative, facts }
    }

    /// The work of one draw.
    pub fn cost(&self) -> usize {
        10 + self.facts.as_ref().map_or_else(|| self.reach() as usize, |facts| 2 * facts.len())
    }

    /// Whether it needs no thought, as ×1, ÷1, +0 and 7 ÷ 7 do not.
    pub fn is_dull(&self, operator: Operator, triple: Triple) -> bool {
        let [x, y, _] = turned(operator, triple);
        let is_one = |steps: i64| steps.abs() * self.spacing.above == self.spacing.below;
        x == 0 || y == 0 || !operator.is_additive() && (is_one(x) || is_one(y))
    }

    /// Whether it is a product outside the times tables, such as 80 ÷ 40, in a range that those span.
    pub fn is_unfamiliar(&self, operator: Operator, triple: Triple) -> bool {
        let [x, y, _] = turned(operator, triple);
        !operator.is_additive()
            && self.facts.is_none()
            && self.spacing == Spacing::ONE
            && self.max.max(-self.min) <= LAST_IN_TABLE * LAST_IN_TABLE
            && x.abs().max(y.abs()) > LAST_IN_TABLE
    }

    /// The triple with these two as its terms or factors. `None` if the result is off the spacing.
    fn made_of(&self, operator: Operator, x: i64, y: i64) -> Option<Triple> {
        let z = match operator.is_additive() {
            true => x + y,
            false => self.spacing.number(x).times(&y.into()).to_integer()?,
        };
        Some(turned(operator, [x, y, z]))
    }

    /// `triple` is true, unless it divides by zero.
    fn allow(&self, operator: Operator, [a, b, c]: Triple) -> bool {
        (operator != Operator::Divide || b != 0)
            && [a, b, c].iter().all(|number| (self.min..=self.max).contains(number))
            && (self.may_be_negative || c >= 0)
            && !(self.is_distinct && (a == b || b == c || a == c))
    }

    /// Those of the times tables, if the operator keeps to them. A quotient divides by the table's number.
    fn table_facts(&self, operator: Operator) -> Option<impl Iterator<Item = Triple>> {
        let facts = self.facts.as_ref().filter(|_| !operator.is_additive())?.iter().copied();
        let swapped = facts
            .clone()
            .filter(move |_| operator == Operator::Multiply)
            .map(|[x, y, z]| [y, x, z]);
        Some(
            facts
                .chain(swapped)
                .map(move |it| turned(operator, it))
                .filter(move |&it| self.allow(operator, it)),
        )
    }

    /// One try, which may fail though there is such an equation.
    pub fn draw(
        &self,
        operator: Operator,
        fixed: [Option<i64>; 3],
        random: &mut Random,
    ) -> Option<Triple> {
        let keeps_fixed = |triple: &Triple| {
            fixed.iter().zip(triple).all(|(own, it)| own.is_none_or(|own| own == *it))
        };
        if let Some(facts) = self.table_facts(operator) {
            let fitting = Vec::from_iter(facts.filter(keeps_fixed));
            return fitting.get(random.below(fitting.len())).copied();
        }
        let [x, y, z] = turned(operator, fixed);
        let known = [x.or(y), x.and(y), z];
        let (one, other) = if operator.is_additive() {
            self.terms(known, random)?
        } else {
            self.factors(known, random)?
        };
        let is_in_order = x.is_some() || y.is_none() && random.below(2) == 0;
        let (x, y) = if is_in_order { (one, other) } else { (other, one) };
        self.made_of(operator, x, y)
            .filter(|triple| keeps_fixed(triple) && self.allow(operator, *triple))
    }

    fn between(&self, lo: i64, hi: i64, random: &mut Random) -> Option<i64> {
        random.between(lo.max(self.min), hi.min(self.max))
    }

    fn terms(
        &self,
        [one, other, sum]: [Option<i64>; 3],
        random: &mut Random,
    ) -> Option<(i64, i64)> {
        let Self { min, max, .. } = *self;
        let one = one.or_else(|| {
            let sum = sum.or_else(|| self.between(2 * min, 2 * max, random))?;
            self.between(sum - max, sum - min, random)
        })?;
        let other = other.or(sum.map(|sum| sum - one));
        Some((one, other.or_else(|| self.between(min - one, max - one, random))?))
    }

    /// The greatest that the smaller factor of a product can be.
    fn reach(&self) -> i64 {
        self.spacing.steps_up_to(self.max.max(-self.min)).isqrt().min(MAX_FACTOR)
    }

    /// The factors x and y of a product z have x × y × spacing = z.
    fn factors(
        &self,
        [one, other, product]: [Option<i64>; 3],
        random: &mut Random,
    ) -> Option<(i64, i64)> {
        let both = product.map(|it| Exact::from(it).over(&self.spacing.number(1))?.to_integer());
        let both = both.map_or(Some(None), |both| both.map(Some))?;
        let one = one.or_else(|| match both {
            None | Some(0) => self.between(-self.reach(), self.reach(), random),
            Some(both) => {
                let reach = both.abs().isqrt().min(MAX_FACTOR);
                let divisors = Vec::from_iter(
                    ((-reach).max(self.min)..=reach).filter(|&it| it != 0 && both % it == 0),
                );
                divisors.get(random.below(divisors.len())).copied()
            }
        })?;
        let other = other.or_else(|| both?.checked_div(one)).or_else(|| {
            // Only its multiples put the product on the spacing.
            let (_, stride) = self.spacing.number(one).to_fraction()?;
            let most = self.spacing.steps_up_to(self.max.max(-self.min)) / one.abs().max(1);
            let (lo, hi) = (self.min.max(-most), self.max.min(most));
            Some(stride * random.between(-(-lo).div_euclid(stride), hi.div_euclid(stride))?)
        })?;
        Some((one, other))
    }

    /// How many equations there are, if fewer than `enough`, which is small. Those of numbers near an end of
    /// the range, near zero or near one are counted, and a range that has any others has enough of these.
    pub fn count_up_to(&self, operator: Operator, enough: usize) -> usize {
        if let Some(facts) = self.table_facts(operator) {
            return distinct(facts).len();
        }
        let reach = 2 * enough as i64 + 4;
        let mut numbers: Vec<i64> = [self.min, 0, self.spacing.steps_up_to(1), self.max]
            .into_iter()
            .flat_map(|centre| centre - reach..=centre + reach)
            .filter(|it| (self.min..=self.max).contains(it))
            .collect();
        numbers.order_by_key(|number| (number.abs(), *number));
        numbers.dedup();
        let triples = numbers
            .iter()
            .flat_map(|&x| numbers.iter().filter_map(move |&y| self.made_of(operator, x, y)));
        triples.filter(|&triple| self.allow(operator, triple)).take(enough).count()
    }
}

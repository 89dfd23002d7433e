//! The numbers of one equation `a ∘ b = c`, some of which may be fixed already.
//!
//! A subtraction is an addition read backwards, and a division a multiplication. So only those two
//! are drawn: `a − b = c` is `c + b = a`.

use crate::core::base::random::Random;
use crate::core::equation::operator::Operator;

/// The smaller factor of a product is looked for up to here, which is the root of the largest given.
const MAX_FACTOR: i64 = 31_623;

pub type Triple = [i64; 3];

#[derive(Clone, Copy)]
pub struct Triples {
    pub min: i64,
    pub max: i64,
    pub is_distinct: bool,
    /// Whether a result may be.
    pub may_be_negative: bool,
}

/// Swaps between an equation and the addition or multiplication that it is. It is its own inverse.
fn turned<T>(operator: Operator, [a, b, c]: [T; 3]) -> [T; 3] {
    if matches!(operator, Operator::Subtract | Operator::Divide) { [c, b, a] } else { [a, b, c] }
}

/// Whether it needs no thought, as ×1, ÷1, +0 and 7 ÷ 7 do not.
pub fn is_dull(operator: Operator, triple: Triple) -> bool {
    let [x, y, _] = turned(operator, triple);
    x.abs().min(y.abs()) <= i64::from(!operator.is_additive())
}

impl Triples {
    fn allow(self, operator: Operator, [a, b, c]: Triple) -> bool {
        let [x, y, z] = turned(operator, [a, b, c]);
        (if operator.is_additive() {
            x + y == z
        } else {
            x * y == z && (operator == Operator::Multiply || b != 0)
        }) && [a, b, c].iter().all(|number| (self.min..=self.max).contains(number))
            && (self.may_be_negative || c >= 0)
            && !(self.is_distinct && (a == b || b == c || a == c))
    }

    /// One try, which may fail though there is such an equation.
    pub fn draw(
        self,
        operator: Operator,
        fixed: [Option<i64>; 3],
        random: &mut Random,
    ) -> Option<Triple> {
        let Self { min, max, .. } = self;
        let largest = max.max(-min);
        let mut between = |lo: i64, hi: i64| random.between(lo.max(min), hi.min(max));
        let (is_sum, [x, y, z]) = (operator.is_additive(), turned(operator, fixed));
        let one = match (x.or(y), z) {
            (Some(one), _) => one,
            (None, z) if is_sum => {
                let z = z.or_else(|| between(2 * min, 2 * max))?;
                between(z - max, z - min)?
            }
            (None, Some(z)) if z != 0 => {
                let is_divisor = |&it: &i64| it != 0 && z % it == 0;
                let reach = z.abs().isqrt().min(MAX_FACTOR);
                let divisors: Vec<i64> = ((-reach).max(min)..=reach).filter(is_divisor).collect();
                *divisors.get(random.below(divisors.len()))?
            }
            (None, _) => between(-largest.isqrt(), largest.isqrt())?,
        };
        let mut between = |lo: i64, hi: i64| random.between(lo.max(min), hi.min(max));
        let other = match (x.and(y), z) {
            (Some(other), _) => other,
            (None, Some(z)) if is_sum => z - one,
            (None, Some(z)) if one != 0 => z / one,
            (None, _) if is_sum => between(min - one, max - one)?,
            (None, _) => between(-largest / one.abs().max(1), largest / one.abs().max(1))?,
        };
        let is_in_order = x.is_some() || y.is_none() && random.below(2) == 0;
        let (x, y) = if is_in_order { (one, other) } else { (other, one) };
        let triple = turned(operator, [x, y, z.unwrap_or(if is_sum { x + y } else { x * y })]);
        self.allow(operator, triple).then_some(triple)
    }

    /// How many equations there are, if fewer than `enough`, which is small. Those of numbers near an
    /// end of the range or near zero are counted, and a range that has any others has enough of these.
    pub fn count_up_to(self, operator: Operator, enough: usize) -> usize {
        let reach = 2 * enough as i64 + 4;
        let near = |centre: i64| centre - reach..=centre + reach;
        let mut numbers: Vec<i64> = [self.min, 0, self.max]
            .into_iter()
            .flat_map(near)
            .filter(|it| (self.min..=self.max).contains(it))
            .collect();
        numbers.sort_unstable_by_key(|number| (number.abs(), *number));
        numbers.dedup();
        let triple = |x: i64, y: i64| {
            turned(operator, [x, y, if operator.is_additive() { x + y } else { x * y }])
        };
        let triples = numbers.iter().flat_map(|&x| numbers.iter().map(move |&y| triple(x, y)));
        triples.filter(|&triple| self.allow(operator, triple)).take(enough).count()
    }
}

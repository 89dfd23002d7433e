//! The evenly spaced numbers of a constructed square.

use serde::Serialize;

use super::complete::MAX_SCALED;
use super::sheet::{common_denominator, numerator};
use crate::core::base::number::Exact;

/// The n² numbers `first`, `first + step` and so on, as numerators over one denominator.
#[derive(Clone, Copy, Serialize)]
pub struct Progression {
    first: i64,
    step: i64,
    last: i64,
    denominator: i64,
    order: i64,
}

impl Progression {
    /// `None` if a search could not take the numbers back, since they are past [`MAX_SCALED`].
    pub fn new(first: &Exact, step: &Exact, order: usize) -> Option<Self> {
        let denominator = common_denominator([first, step], MAX_SCALED)?;
        let (first, step) = (numerator(first, denominator)?, numerator(step, denominator)?);
        let order = order as i64;
        let last = step.checked_mul(order * order - 1)?.checked_add(first)?;
        let fits = [first, last].iter().all(|end| (-MAX_SCALED..=MAX_SCALED).contains(end));
        fits.then_some(Self { first, step, last, denominator, order })
    }

    /// The same numbers, from the least up.
    pub fn rising(self) -> Self {
        Self {
            first: self.first.min(self.last),
            step: self.step.abs(),
            last: self.first.max(self.last),
            ..self
        }
    }

    /// `place` counts from 0.
    #[inline]
    pub fn at(self, place: u32) -> Exact {
        Exact::ratio((self.first + self.step * i64::from(place)).into(), self.denominator.into())
    }

    /// Whether they are 1 to n².
    pub fn is_normal(self) -> bool {
        let ends = (self.first.min(self.last), self.first.max(self.last));
        ends == (self.denominator, self.denominator * self.order * self.order)
    }

    pub fn magic_sum(self) -> Exact {
        Exact::ratio((self.order * (self.first + self.last)).into(), (2 * self.denominator).into())
    }

    /// The most characters that one of them takes in a list, be it written as a fraction or as `null`.
    pub fn longest_json(self) -> usize {
        let length = |number: i64| number.to_string().len();
        let fraction = if self.denominator > 1 { 3 + length(self.denominator) } else { 0 };
        1 + (length(self.first).max(length(self.last)) + fraction).max(4)
    }
}

//! The first digits of a sum, which is how a person starts on `SEND + MORE = MONEY`.
//!
//! With a 9 in every blank, the left side is 9999 + 9999 = 19998. So the right side starts with 1. The same bound holds
//! for its next digit, as long as those before it are the bound's own.

use std::ops::ControlFlow::{self, Continue};

use super::deducer::Deducer;
use super::step::{Reason, Step};
use super::technique::Technique;
use crate::core::base::budget::Budget;
use crate::core::base::number::Exact;
use crate::core::equation::line::{Digit, Number, Sign};
use crate::core::equation::operator::Operator;
use crate::core::equation::token::Value;

/// No longer number is added up here, nor more of them.
const MAX_DIGITS: usize = 12;

impl Deducer<'_> {
    /// The step by which the bound leaves the sum's first blank one value, if `line` adds numbers to give one.
    pub(super) fn by_greatest_sum(
        &self,
        line: usize,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Step>> {
        budget.spend(20 * self.board.lines()[line].numbers.len())?;
        Continue(self.greatest_sum(line))
    }

    fn greatest_sum(&self, line: usize) -> Option<Step> {
        let own = &self.board.lines()[line];
        let ([signs @ .., Sign::Equals], [terms @ .., Number::Digits(sum)]) =
            (&own.signs[..], &own.numbers[..])
        else {
            return None;
        };
        let adds = signs.iter().all(|&sign| sign == Sign::Operator(Operator::Add));
        (adds && (2..=MAX_DIGITS).contains(&terms.len()) && sum.len() <= MAX_DIGITS)
            .then_some(())?;
        let terms: Vec<i64> =
            terms.iter().map(|term| self.with_nines(term)).collect::<Option<_>>()?;
        let (at, blank) = sum.iter().enumerate().find_map(|(at, &digit)| match digit {
            Digit::Blank(blank) if self.known[blank].is_none() => Some((at, blank)),
            _ => None,
        })?;
        let before = self.with_nines(&Number::Digits(sum[..at].into()))?;
        let most =
            terms.iter().sum::<i64>() / 10_i64.pow((sum.len() - 1 - at) as u32) - 10 * before;
        let fits = |value: &Value| value.number().is_some_and(|digit| *digit <= Exact::from(most));
        let [value] =
            Vec::from_iter(self.allowed(blank)?.into_iter().filter(fits)).try_into().ok()?;
        let step = self.step(Technique::OneLine, Reason::GreatestSum { line, terms }, &[]);
        Some(step.placing(blank, value)).filter(|_| most < 9)
    }

    /// `None` if it is too long, or no whole number from 0 up.
    fn with_nines(&self, number: &Number) -> Option<i64> {
        let of_blank = |blank: usize| match &self.known[blank] {
            Some(value) => value.number()?.to_integer(),
            None => Some(9),
        };
        match number {
            Number::Given(cell) => self
                .board
                .given(*cell)
                .to_integer()
                .filter(|it| (0..10_i64.pow(MAX_DIGITS as u32)).contains(it)),
            Number::Blank(blank) => of_blank(*blank),
            Number::Digits(digits) if digits.len() > MAX_DIGITS => None,
            Number::Digits(digits) => digits.iter().try_fold(0, |number, &digit| match digit {
                Digit::Given(digit) => Some(10 * number + i64::from(digit)),
                Digit::Blank(blank) => Some(10 * number + of_blank(blank)?),
            }),
        }
    }
}

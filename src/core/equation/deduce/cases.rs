//! Why a value fails in a line.

use super::deducer::Deducer;
use super::step::{Misfit, Reason};
use super::working::working;
use crate::core::base::number::Exact;
use crate::core::base::order::Order;
use crate::core::equation::formula::Formula;
use crate::core::equation::line::Number;
use crate::core::equation::rules::Stock;
use crate::core::equation::token::Value;

const MAX_BLANKS_AT_EXTREMES: usize = 3;

impl Deducer<'_> {
    /// Why `line` has no way, or none with the value that is `tried`.
    pub(super) fn misfit(&self, line: usize, tried: Option<&(usize, Value)>) -> Misfit {
        let (own, mut known) = (&self.board.lines()[line], self.known.clone());
        tried.into_iter().for_each(|(blank, value)| known[*blank] = Some(value.clone()));
        let blank = match own.open_blanks(&known)[..] {
            [] => return Misfit::False,
            [blank] => blank,
            ref open => return self.out_of_reach(line, open, &known).unwrap_or(Misfit::NoFit),
        };
        let Some(needed) = working(self.board, own, self.rules.evaluation, &known, blank)
            .filter(|it| own.numbers[it.number] == Number::Blank(blank))
            .map(|it| it.result)
        else {
            return self.out_of_reach(line, &[blank], &known).unwrap_or(Misfit::NoFit);
        };
        let (bounds, value) = (self.rules.bounds[blank], Value::Number(needed.clone()));
        let is_whole =
            matches!(self.rules.stock, Stock::Tiles(_)) || bounds.max_denominator == Some(1);
        if is_whole && !needed.is_integer() {
            return Misfit::NotWhole;
        }
        known[blank] = Some(value.clone());
        let sides = Vec::from_iter(own.sides());
        let (mut forbidden, mut slots) = (None, Vec::new());
        for pair in sides.windows(2) {
            let pair = [pair[0].clone(), pair[1].clone()];
            let formula = Formula::new(self.board, own, pair, self.rules.evaluation, &known);
            formula.evaluate(|_| None, &mut slots);
            if slots[formula.sides[0]].is_none()
                || slots[formula.sides[0]] != slots[formula.sides[1]]
            {
                return Misfit::NoFit;
            }
            forbidden = forbidden.or(formula.forbidden_step(&slots, self.rules.steps).cloned());
        }
        match (bounds.min, bounds.max, self.copies(&value), forbidden) {
            (Some(min), ..) if needed < min.into() => Misfit::Below(blank, needed, min),
            (_, Some(max), ..) if needed > max.into() => Misfit::Above(blank, needed, max),
            (_, _, 0, _) => Misfit::NotLeft(blank, needed),
            (_, _, 1, _) if tried.is_some_and(|it| it.1 == value) => Misfit::Twice(blank, needed),
            (.., Some(step)) if step.is_negative() && !self.rules.steps.negative => {
                Misfit::NegativeStep(blank, needed)
            }
            (.., Some(_)) => Misfit::FractionalStep(blank, needed),
            _ => Misfit::NoFit,
        }
    }

    /// Whether one side, which has all the `open` blanks, stays above or below the other. Where blanks are
    /// above zero and stand once, a side only rises or only falls with each, so its extremes are at theirs.
    fn out_of_reach(&self, line: usize, open: &[usize], known: &[Option<Value>]) -> Option<Misfit> {
        let own = &self.board.lines()[line];
        let sides: [_; 2] = Vec::from_iter(own.sides()).try_into().ok()?;
        let counts =
            sides.clone().map(|it| own.blanks_of(it).filter(|it| open.contains(it)).count());
        let side = [[open.len(), 0], [0, open.len()]].iter().position(|it| *it == counts)?;
        (open.len() <= MAX_BLANKS_AT_EXTREMES && sides[side].len() > 1).then_some(())?;
        let ends = |&blank: &usize| {
            let allowed = self.allowed(blank)?;
            let (least, greatest) = (allowed.first()?.number()?, allowed.last()?.number()?);
            (*least > Exact::ZERO).then(|| [least.clone(), greatest.clone()])
        };
        let ends: Vec<_> = open.iter().map(ends).collect::<Option<_>>()?;
        let (formula, mut slots) =
            (Formula::new(self.board, own, sides, self.rules.evaluation, known), Vec::new());
        let mut corners = Vec::new();
        for corner in 0..1 << open.len() {
            let value = |index: usize| ends[index][corner >> index & 1].clone();
            formula.evaluate(|blank| open.binary_search(&blank).ok().map(value), &mut slots);
            let values =
                open.iter().enumerate().map(|(index, &blank)| (blank, Value::Number(value(index))));
            corners.push((slots[formula.sides[side]].clone()?, Vec::from_iter(values)));
        }
        corners.order();
        let wanted = slots[formula.sides[1 - side]].as_ref()?;
        let is_greatest = corners.last()?.0 < *wanted;
        let (result, extreme) =
            corners.swap_remove(if is_greatest { corners.len() - 1 } else { 0 });
        (is_greatest || result > *wanted).then_some(Misfit::OutOfReach {
            side,
            is_greatest,
            extreme,
            result,
        })
    }

    /// What the signs other than `value` make of the line, whose last `blank` is a sign. `None` if one of
    /// them fails by a rule on steps, and not by its result.
    pub(super) fn other_signs(&self, line: usize, blank: usize, value: &Value) -> Option<Reason> {
        let (own, right) = (&self.board.lines()[line], value.operator()?);
        let sides: [_; 2] = Vec::from_iter(own.sides()).try_into().ok()?;
        let side = sides.iter().position(|it| own.blanks_of(it.clone()).any(|it| it == blank))?;
        let (mut known, mut slots, mut wrong) = (self.known.clone(), Vec::new(), Vec::new());
        for &operator in self.rules.operators.iter().filter(|&&it| it != right) {
            known[blank] = Some(Value::Operator(operator));
            let formula =
                Formula::new(self.board, own, sides.clone(), self.rules.evaluation, &known);
            formula.evaluate(|_| None, &mut slots);
            (slots[formula.sides[0]] != slots[formula.sides[1]]).then_some(())?;
            wrong.push((operator, slots[formula.sides[side]].clone()));
        }
        (!wrong.is_empty()).then_some(Reason::Signs { line, side, wrong })
    }
}

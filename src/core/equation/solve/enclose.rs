//! Narrowing the ranges of a line's blanks: up its two trees, across the `=`, and down again.

use super::interval::Interval;
use crate::core::equation::formula::{Formula, Operand, StepRules};
use crate::core::equation::operator::Operator;

/// Where a slot's value lies.
#[derive(Clone, Copy)]
pub struct Enclosure {
    pub interval: Interval,
    pub is_whole: bool,
}

impl Enclosure {
    /// `None` if no value is left.
    #[inline]
    fn new(interval: Interval, is_whole: bool) -> Option<Self> {
        let interval = if is_whole { interval.whole() } else { interval };
        (!interval.is_empty()).then_some(Self { interval, is_whole })
    }
}

/// Fills `slots` with what the equation leaves of each. `None` if it cannot hold.
pub fn enclose(
    formula: &Formula,
    of_blank: impl Fn(usize) -> Enclosure,
    rules: StepRules,
    slots: &mut Vec<Enclosure>,
) -> Option<()> {
    slots.clear();
    for operand in &formula.operands {
        slots.push(match operand {
            Operand::Blank(blank) => of_blank(*blank),
            Operand::Given(given) => {
                let near = given.to_approximate();
                Enclosure::new(Interval::around(near, near), given.is_integer())?
            }
        });
    }
    let allowed =
        Interval { lo: if rules.negative { f64::NEG_INFINITY } else { 0.0 }, ..Interval::ALL };
    for step in &formula.steps {
        let is_division = step.operator == Operator::Divide;
        if is_division && slots[step.right].is_whole {
            slots[step.right] =
                Enclosure::new(slots[step.right].interval.whole_without_zero(), true)?;
        }
        let (left, right) = (slots[step.left], slots[step.right]);
        let results = Interval::of(left.interval, step.operator, right.interval).meet(allowed);
        let is_whole = !rules.fractional || left.is_whole && right.is_whole && !is_division;
        slots.push(Enclosure::new(results, is_whole)?);
    }
    let [left, right] = formula.sides.map(|side| slots[side]);
    let both = Enclosure::new(left.interval.meet(right.interval), left.is_whole || right.is_whole)?;
    formula.sides.into_iter().for_each(|side| slots[side] = both);
    for (index, step) in formula.steps.iter().enumerate().rev() {
        let result = slots[formula.operands.len() + index].interval;
        let (left, right) = (slots[step.left], slots[step.right]);
        let left = Enclosure::new(
            result.left_of(left.interval, step.operator, right.interval),
            left.is_whole,
        )?;
        let right = Enclosure::new(
            result.right_of(left.interval, step.operator, right.interval),
            right.is_whole,
        )?;
        (slots[step.left], slots[step.right]) = (left, right);
    }
    Some(())
}

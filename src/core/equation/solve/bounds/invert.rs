//! Solving a line for its one open blank, by running it backwards.

use crate::core::base::number::Exact;
use crate::core::equation::formula::{Formula, StepRules};
use crate::core::equation::operator::Operator;

pub enum Inverse {
    Never,
    /// No other value can work. This one has yet to be checked against the rules on steps.
    Only(Exact),
    /// A zero hides the blank from the line's result.
    Many,
}

/// `slots` were evaluated with exactly one blank empty.
pub fn invert(formula: &Formula, slots: &[Option<Exact>], rules: StepRules) -> Inverse {
    let is_zero = |slot: usize| slots[slot].as_ref().is_some_and(Exact::is_zero);
    let divides_by_zero =
        formula.steps.iter().any(|s| s.operator == Operator::Divide && is_zero(s.right));
    if divides_by_zero || formula.forbidden_step(slots, rules).is_some() {
        return Inverse::Never;
    }
    // Now the empty slots are just the path from one side down to the blank.
    let apart = |a: usize, b: usize| match (&slots[a], &slots[b]) {
        (None, Some(known)) => (a, known, true),
        (Some(known), None) => (b, known, false),
        _ => unreachable!("one blank is empty"),
    };
    let (mut slot, target, _) = apart(formula.sides[0], formula.sides[1]);
    let mut target = target.clone();
    while let Some(step) = formula.step_of(slot) {
        if !rules.allow(&target) {
            return Inverse::Never;
        }
        let (open, known, is_left) = apart(step.left, step.right);
        let next = match (step.operator, is_left) {
            (Operator::Add, _) => Some(target.minus(known)),
            (Operator::Subtract, true) => Some(target.plus(known)),
            (Operator::Subtract, false) => Some(known.minus(&target)),
            (Operator::Multiply, _) => target.over(known),
            (Operator::Divide, true) => Some(target.times(known)),
            (Operator::Divide, false) => known.over(&target).filter(|divisor| !divisor.is_zero()),
        };
        (slot, target) = match next {
            Some(next) => (open, next),
            None if known.is_zero() && target.is_zero() => return Inverse::Many,
            None => return Inverse::Never,
        };
    }
    Inverse::Only(target)
}

//! The arithmetic that finds the last blank of a line.
//!
//! What does not depend on the blank is worked out first. Then each operator between the blank and
//! the `=` is undone, the outermost first: for `? × 3 + 2 × 2 = 19` that is 2 × 2 = 4, 19 − 4 = 15
//! and 15 ÷ 3 = 5. A number of several digits is taken as a whole.

use crate::core::base::number::Exact;
use crate::core::equation::board::Board;
use crate::core::equation::formula::{Evaluation, Formula, Operation};
use crate::core::equation::line::{Line, Number};
use crate::core::equation::operator::Operator;
use crate::core::equation::token::Value;

#[derive(Debug)]
pub struct Calculation {
    pub left: Exact,
    pub operator: Operator,
    pub right: Exact,
    pub result: Exact,
}

#[derive(Debug)]
pub struct Working {
    pub calculations: Vec<Calculation>,
    /// Which of the line's numbers the blank is, or is a digit of.
    pub number: usize,
    /// What that number must be.
    pub result: Exact,
}

/// `blank` is the line's only open one. `None` where it is not found by undoing: it is an operator, it
/// stands twice, or a zero hides it.
pub fn working(
    board: &Board,
    line: &Line,
    evaluation: Evaluation,
    known: &[Option<Value>],
    blank: usize,
) -> Option<Working> {
    let number = line.numbers.iter().position(|number| number.blanks().any(|it| it == blank))?;
    (line.blanks().filter(|&it| it == blank).count() == 1).then_some(())?;
    let (own, others): (Vec<_>, Vec<_>) = line.sides().partition(|side| side.contains(&number));
    let sides = [own.first()?.clone(), others.into_iter().min_by_key(|side| side.len())?];
    let operands = |number: &Number| match number {
        Number::Digits(digits) => std::iter::repeat_n(true, 2 * digits.len() - 1),
        _ => std::iter::repeat_n(false, 1),
    };
    let is_in_digits: Vec<bool> =
        sides.iter().flat_map(|side| &line.numbers[side.clone()]).flat_map(operands).collect();
    // The other steps of a formula put digits together.
    let is_written = |step: &Operation| is_in_digits.get(step.right) != Some(&true);

    let (formula, mut slots) = (Formula::new(board, line, sides, evaluation, known), Vec::new());
    formula.evaluate(|_| None, &mut slots);
    let calculation = |left: &Exact, operator: Operator, right: &Exact| {
        let result = operator.apply(left, right)?;
        Some(Calculation { left: left.clone(), operator, right: right.clone(), result })
    };
    let forwards = formula.steps.iter().filter(|step| is_written(step)).filter_map(|step| {
        calculation(slots[step.left].as_ref()?, step.operator, slots[step.right].as_ref()?)
    });
    let mut calculations = Vec::from_iter(forwards);
    let (mut slot, mut result) = (formula.sides[0], slots[formula.sides[1]].clone()?);
    while let Some(step) = formula.step_of(slot).filter(is_written) {
        let is_left = slots[step.left].is_none();
        let other = slots[if is_left { step.right } else { step.left }].as_ref()?;
        let undone = match (step.operator, is_left) {
            (Operator::Add, _) => calculation(&result, Operator::Subtract, other),
            (Operator::Subtract, true) => calculation(&result, Operator::Add, other),
            (Operator::Subtract, false) => calculation(other, Operator::Subtract, &result),
            (Operator::Multiply | Operator::Divide, _) if other.is_zero() => None,
            (Operator::Multiply, _) => calculation(&result, Operator::Divide, other),
            (Operator::Divide, true) => calculation(&result, Operator::Multiply, other),
            (Operator::Divide, false) => calculation(other, Operator::Divide, &result),
        }?;
        (slot, result) = (if is_left { step.left } else { step.right }, undone.result.clone());
        calculations.push(undone);
    }
    Some(Working { calculations, number, result })
}

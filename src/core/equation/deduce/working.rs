//! The arithmetic that finds the last blank of a line.
//!
//! What does not depend on the blank is worked out first. Then each operator between the blank and
//! the `=` is undone, the outermost first: for `? × 3 + 2 × 2 = 19` that is 2 × 2 = 4, 19 − 4 = 15
//! and 15 ÷ 3 = 5.

use crate::core::base::number::Exact;
use crate::core::equation::board::Board;
use crate::core::equation::formula::{Evaluation, Formula};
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

/// `None` where the blank is not found by undoing: it is an operator or one digit of several, it
/// stands twice, or a zero hides it.
pub fn working(
    board: &Board,
    line: &Line,
    evaluation: Evaluation,
    known: &[Option<Value>],
    blank: usize,
    value: &Value,
) -> Option<Vec<Calculation>> {
    let (own, others): (Vec<_>, Vec<_>) =
        line.sides().partition(|side| line.blanks_of(side.clone()).any(|it| it == blank));
    let stands_alone = line.numbers.contains(&Number::Blank(blank));
    (stands_alone && line.blanks().filter(|&it| it == blank).count() == 1).then_some(())?;
    let sides = [own.first()?.clone(), others.into_iter().min_by_key(|side| side.len())?];
    let formula = Formula::new(board, line, sides, evaluation, known);
    let (mut without, mut with) = (Vec::new(), Vec::new());
    formula.evaluate(|_| None, &mut without);
    formula.evaluate(|_| value.number().cloned(), &mut with);
    let calculation = |left: usize, operator: Operator, right: usize| {
        let (left, right) = (with[left].clone()?, with[right].clone()?);
        Some(Calculation { result: operator.apply(&left, &right)?, left, operator, right })
    };
    let steps = || (formula.operands.len()..).zip(&formula.steps);
    let forwards = steps()
        .filter(|(slot, _)| without[*slot].is_some())
        .map(|(_, it)| calculation(it.left, it.operator, it.right));
    let mut backwards: Vec<_> = steps()
        .filter(|(slot, _)| without[*slot].is_none())
        .map(|(slot, step)| match (step.operator, without[step.left].is_none()) {
            (Operator::Add, true) => calculation(slot, Operator::Subtract, step.right),
            (Operator::Add, false) => calculation(slot, Operator::Subtract, step.left),
            (Operator::Subtract, true) => calculation(slot, Operator::Add, step.right),
            (Operator::Subtract, false) => calculation(step.left, Operator::Subtract, slot),
            (Operator::Multiply, true) => calculation(slot, Operator::Divide, step.right),
            (Operator::Multiply, false) => calculation(slot, Operator::Divide, step.left),
            (Operator::Divide, true) => calculation(slot, Operator::Multiply, step.right),
            (Operator::Divide, false) => calculation(step.left, Operator::Divide, slot),
        })
        .collect();
    backwards.reverse();
    forwards.chain(backwards).collect()
}

//! A line compiled into steps, and its exact evaluation.

use std::ops::Range;

use serde::Serialize;
use utoipa::ToSchema;

use super::board::Board;
use super::line::{Digit, Line, Number, Sign};
use super::operator::Operator;
use super::token::Value;
use crate::core::base::number::Exact;

/// The order of operations. `precedence`, the default, multiplies and divides first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Evaluation {
    Precedence,
    LeftToRight,
}

/// What an operator's result may be.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct StepRules {
    pub fractional: bool,
    pub negative: bool,
}

impl StepRules {
    #[inline]
    pub fn allow(self, result: &Exact) -> bool {
        (self.fractional || result.is_integer()) && (self.negative || !result.is_negative())
    }
}

#[derive(Clone, Debug)]
pub enum Operand {
    Given(Exact),
    Blank(usize),
}

/// An operator and the two slots that it reads.
#[derive(Clone, Copy, Debug)]
pub struct Operation {
    pub operator: Operator,
    pub left: usize,
    pub right: usize,
}

/// Two sides of an equation as two trees over numbered slots: first the operands, then each step's result.
/// A step reads only earlier slots, and every slot is read once, so a line can be run backwards.
#[derive(Clone, Debug)]
pub struct Formula {
    pub operands: Vec<Operand>,
    pub steps: Vec<Operation>,
    /// The slots of the left and the right side.
    pub sides: [usize; 2],
    pub is_across: bool,
}

impl Formula {
    /// The equation between two `sides` of a line. A blank that is `known` counts as given,
    /// and each blank operator must be.
    pub fn new(
        board: &Board,
        line: &Line,
        sides: [Range<usize>; 2],
        evaluation: Evaluation,
        known: &[Option<Value>],
    ) -> Self {
        let value_of = |blank: usize| known.get(blank)?.as_ref();
        let of_blank = |blank| {
            value_of(blank)
                .and_then(Value::number)
                .cloned()
                .map_or(Operand::Blank(blank), Operand::Given)
        };
        let mut operands = Vec::with_capacity(line.numbers.len());
        for number in sides.iter().flat_map(|side| &line.numbers[side.clone()]) {
            match number {
                Number::Given(cell) => operands.push(Operand::Given(board.given(*cell).clone())),
                Number::Blank(blank) => operands.push(of_blank(*blank)),
                Number::Digits(digits) => {
                    let operand = |digit: &Digit| match *digit {
                        Digit::Given(digit) => Operand::Given(i64::from(digit).into()),
                        Digit::Blank(blank) => of_blank(blank),
                    };
                    operands.extend(
                        digits
                            .iter()
                            .flat_map(|digit| [Operand::Given(10.into()), operand(digit)])
                            .skip(1),
                    );
                }
            }
        }
        let steps = Vec::with_capacity(operands.len() - 2);
        let mut formula = Self { operands, steps, sides: [0; 2], is_across: line.run.is_across };
        let mut unread = 0;
        formula.sides = sides.map(|side| {
            // `waiting` is a sum, and the sign with which `current` joins it once that term is whole.
            let (mut current, mut waiting) =
                (formula.read(&line.numbers[side.start], &mut unread), None);
            for index in side.start + 1..side.end {
                let next = formula.read(&line.numbers[index], &mut unread);
                let operator = match line.signs[index - 1] {
                    Sign::Operator(operator) => operator,
                    Sign::Blank(blank) => value_of(blank)
                        .and_then(Value::operator)
                        .expect("a blank operator is chosen first"),
                    Sign::Equals => unreachable!("a side ends at `=`"),
                };
                if operator.is_additive() && evaluation == Evaluation::Precedence {
                    (waiting, current) = (Some((formula.join(waiting, current), operator)), next);
                } else {
                    current = formula.join(Some((current, operator)), next);
                }
            }
            formula.join(waiting, current)
        });
        formula
    }

    /// The slot of the `number` whose operands start at `unread`. Digits are `(a × 10 + b) × 10 + c`.
    fn read(&mut self, number: &Number, unread: &mut usize) -> usize {
        let first = *unread;
        *unread += if let Number::Digits(digits) = number { 2 * digits.len() - 1 } else { 1 };
        let steps =
            (first + 1..*unread).zip([Operator::Multiply, Operator::Add].into_iter().cycle());
        steps.fold(first, |so_far, (next, operator)| self.join(Some((so_far, operator)), next))
    }

    /// The slot of `left operator right`, or just `right`.
    fn join(&mut self, left: Option<(usize, Operator)>, right: usize) -> usize {
        let Some((left, operator)) = left else { return right };
        self.steps.push(Operation { operator, left, right });
        self.operands.len() + self.steps.len() - 1
    }

    /// As often as each stands in it.
    pub fn blanks(&self) -> impl Iterator<Item = usize> + Clone {
        self.operands.iter().filter_map(|operand| match operand {
            Operand::Blank(blank) => Some(*blank),
            Operand::Given(_) => None,
        })
    }

    /// The step that fills `slot`, unless it holds an operand.
    pub fn step_of(&self, slot: usize) -> Option<Operation> {
        slot.checked_sub(self.operands.len()).map(|index| self.steps[index])
    }

    /// Fills `slots`. One is `None` if it depends on an empty blank or on a division by zero.
    pub fn evaluate(
        &self,
        value_of: impl Fn(usize) -> Option<Exact>,
        slots: &mut Vec<Option<Exact>>,
    ) {
        slots.clear();
        slots.extend(self.operands.iter().map(|operand| match operand {
            Operand::Given(given) => Some(given.clone()),
            Operand::Blank(blank) => value_of(*blank),
        }));
        for step in &self.steps {
            let operands = slots[step.left].as_ref().zip(slots[step.right].as_ref());
            slots.push(operands.and_then(|(left, right)| step.operator.apply(left, right)));
        }
    }

    /// The first result among evaluated `slots` that the rules forbid.
    pub fn forbidden_step<'a>(
        &self,
        slots: &'a [Option<Exact>],
        rules: StepRules,
    ) -> Option<&'a Exact> {
        slots[self.operands.len()..].iter().flatten().find(|result| !rules.allow(result))
    }

    /// Whether evaluated `slots` make a true equation by allowed steps.
    pub fn holds(&self, slots: &[Option<Exact>], rules: StepRules) -> bool {
        let [left, right] = self.sides.map(|side| &slots[side]);
        left.is_some() && left == right && self.forbidden_step(slots, rules).is_none()
    }
}

/// The work that evaluating `slots` took.
pub fn cost(slots: &[Option<Exact>]) -> usize {
    slots.iter().flatten().map(Exact::cost).sum()
}

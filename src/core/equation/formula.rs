//! A line compiled into steps, and its exact evaluation.

use serde::Serialize;
use utoipa::ToSchema;

use super::board::{Board, Line, Token};
use super::operator::Operator;
use crate::core::base::number::Exact;

/// The order of operations. `precedence`, the default, multiplies and divides first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Evaluation {
    Precedence,
    LeftToRight,
}

/// What an operator's result may be.
#[derive(Clone, Copy, Debug)]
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
pub struct Step {
    pub operator: Operator,
    pub left: usize,
    pub right: usize,
}

/// An equation as two trees over numbered slots: first the operands, then each step's result.
/// A step reads only earlier slots, and every slot is read once, so a line can be run backwards.
#[derive(Clone, Debug)]
pub struct Formula {
    pub operands: Vec<Operand>,
    pub steps: Vec<Step>,
    /// The slots of the left and the right side.
    pub sides: [usize; 2],
    pub is_across: bool,
}

impl Formula {
    pub fn new(board: &Board, line: Line, evaluation: Evaluation) -> Self {
        let operand = |cell| match &board.tokens()[cell] {
            Token::Given(given, _) => Operand::Given(given.clone()),
            _ => Operand::Blank(
                board.blank_in(cell).expect("a line's numbers are givens and blanks"),
            ),
        };
        let operands: Vec<_> = line.cells().step_by(2).map(operand).collect();
        let steps = Vec::with_capacity(operands.len() - 2);
        let mut formula = Self { operands, steps, sides: [0; 2], is_across: line.is_across };
        // `waiting` is a sum, and the sign with which `current` joins it once that term is whole.
        let (mut current, mut waiting) = (0, None);
        for (next, cell) in (1..).zip(line.cells().skip(1).step_by(2)) {
            match board.tokens()[cell] {
                Token::Operator(operator)
                    if operator.is_additive() && evaluation == Evaluation::Precedence =>
                {
                    waiting = Some((formula.join(waiting, current), operator));
                    current = next;
                }
                Token::Operator(operator) => {
                    current = formula.join(Some((current, operator)), next)
                }
                _ => {
                    formula.sides[0] = formula.join(waiting.take(), current);
                    current = next;
                }
            }
        }
        formula.sides[1] = formula.join(waiting, current);
        formula
    }

    /// The slot of `left operator right`, or just `right`.
    fn join(&mut self, left: Option<(usize, Operator)>, right: usize) -> usize {
        let Some((left, operator)) = left else { return right };
        self.steps.push(Step { operator, left, right });
        self.operands.len() + self.steps.len() - 1
    }

    pub fn blanks(&self) -> impl Iterator<Item = usize> + Clone {
        self.operands.iter().filter_map(|operand| match operand {
            Operand::Blank(blank) => Some(*blank),
            Operand::Given(_) => None,
        })
    }

    /// The step that fills `slot`, unless it holds an operand.
    pub fn step_of(&self, slot: usize) -> Option<Step> {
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

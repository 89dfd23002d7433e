//! Blanks, lines and numbers, as a player reads them. Rows and columns count from 1 here.

use crate::api::prose::list;
use crate::core::base::number::Exact;
use crate::core::base::position::Position;
use crate::core::equation::{Board, Digit, Evaluation, Number, Operator, Sign, Value};

/// More values than this are given by their bounds.
const MAX_NAMED: usize = 8;

pub struct Names<'a> {
    pub board: &'a Board,
    pub evaluation: Evaluation,
    /// The blanks that are filled.
    pub known: &'a [Option<Value>],
}

pub fn sign(operator: Operator) -> &'static str {
    match operator {
        Operator::Add => "+",
        Operator::Subtract => "−",
        Operator::Multiply => "×",
        Operator::Divide => "÷",
    }
}

pub fn number(number: &Exact) -> String {
    number.to_string().replace('-', "−")
}

/// A number after an operator.
pub fn operand(own: &Exact) -> String {
    if own.is_negative() || !own.is_integer() { format!("({})", number(own)) } else { number(own) }
}

pub fn value(value: &Value) -> String {
    match value {
        Value::Number(own) => number(own),
        Value::Operator(operator) => sign(*operator).to_owned(),
    }
}

/// "2, 3 or 5". They are sorted.
pub fn choice(values: &[Value]) -> String {
    let integer = |value: &Value| value.number()?.to_integer();
    match values {
        [first, .., last] if values.len() > MAX_NAMED => {
            let is_run = integer(first)
                .zip(integer(last))
                .is_some_and(|(a, b)| b - a + 1 == values.len() as i64);
            let which = if is_run {
                "a number".to_owned()
            } else {
                format!("one of {} numbers", values.len())
            };
            format!("{which} from {} to {}", value(first), value(last))
        }
        _ => list(values.iter().map(value), "or"),
    }
}

impl Names<'_> {
    /// Its letter, or else its cell: `r3c5`.
    pub fn blank(&self, blank: usize) -> String {
        let blank = &self.board.blanks()[blank];
        let Position { row, col } = self.board.position(blank.cell);
        blank.name.as_deref().map_or_else(|| format!("r{}c{}", row + 1, col + 1), str::to_owned)
    }

    /// "row 3". Where that has several equations: "row 3 from column 7".
    pub fn line(&self, line: usize) -> String {
        let place = |line: usize| {
            let run = self.board.lines()[line].run;
            let Position { row, col } = self.board.position(run.start);
            if run.is_across {
                ("row", row + 1, "column", col + 1)
            } else {
                ("column", col + 1, "row", row + 1)
            }
        };
        let (kind, index, other_kind, start) = place(line);
        let neighbours =
            [line.checked_sub(1), Some(line + 1).filter(|&next| next < self.board.lines().len())];
        if neighbours
            .into_iter()
            .flatten()
            .map(place)
            .any(|other| (other.0, other.1) == (kind, index))
        {
            return format!("{kind} {index} from {other_kind} {start}");
        }
        format!("{kind} {index}")
    }

    /// The line with what is known, and with these further values. Brackets show an order from left to right.
    pub fn equation(&self, line: usize, further: &[(usize, Value)]) -> String {
        let line = &self.board.lines()[line];
        let value_of = |blank: usize| {
            further.iter().find(|it| it.0 == blank).map(|it| &it.1).or(self.known[blank].as_ref())
        };
        let unknown =
            |blank: usize| self.board.blanks()[blank].name.as_deref().unwrap_or("?").to_owned();
        let written = |own: &Number, write: fn(&Exact) -> String| {
            let blank = |blank| {
                value_of(blank).and_then(Value::number).map_or_else(|| unknown(blank), write)
            };
            let digit = |digit: &Digit| match *digit {
                Digit::Given(digit) => digit.to_string(),
                Digit::Blank(own) => blank(own),
            };
            match own {
                Number::Given(cell) => write(self.board.given(*cell)),
                Number::Blank(own) => blank(*own),
                Number::Digits(digits) => digits.iter().map(digit).collect(),
            }
        };
        let side = |side: std::ops::Range<usize>| {
            let (mut text, mut is_sum) = (written(&line.numbers[side.start], number), false);
            for index in side.start + 1..side.end {
                let operator = match line.signs[index - 1] {
                    Sign::Operator(operator) => Some(operator),
                    Sign::Blank(blank) => value_of(blank).and_then(Value::operator),
                    Sign::Equals => None,
                };
                let is_additive = operator.is_none_or(Operator::is_additive);
                if is_sum && !is_additive && self.evaluation == Evaluation::LeftToRight {
                    text = format!("({text})");
                }
                is_sum = is_additive;
                text += &format!(
                    " {} {}",
                    operator.map_or("○", sign),
                    written(&line.numbers[index], operand)
                );
            }
            text
        };
        line.sides().map(side).collect::<Vec<_>>().join(" = ")
    }
}

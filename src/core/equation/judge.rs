//! A player's filling, judged against the rules.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use serde::Serialize;
use utoipa::ToSchema;

use super::board::Board;
use super::formula::{self, Formula};
use super::line::{Digit, Line};
use super::rules::{BoardRules, Stock};
use super::token::Value;
use crate::core::base::budget::Budget;
use crate::core::base::number::{Exact, NumberSchema};
use crate::core::base::order::{Order, map_of};
use crate::core::base::position::Position;

/// A rule of an equation grid.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = EquationRule)]
pub enum Rule {
    Equation,
    Step,
    Range,
    Distinct,
    Tiles,
    LeadingZero,
    Operator,
    Given,
}

/// One broken rule.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = EquationViolation)]
pub struct Violation {
    rule: Rule,
    /// For `equation`: the left side, or `null` where it divides by zero.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<NumberSchema>)]
    pub left: Option<Option<Exact>>,
    /// For `equation`: the right side, or `null` where it divides by zero.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<NumberSchema>)]
    pub right: Option<Option<Exact>>,
    /// For the other rules: the number or the operator at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = NumberSchema, required = false)]
    pub value: Option<Value>,
    /// The cells to highlight.
    pub cells: Vec<Position>,
}

impl Violation {
    /// These `cells` of the puzzle have been altered. They held `value`, if that was one given.
    pub(super) fn of_given(value: Option<Value>, cells: Vec<Position>) -> Self {
        Self { rule: Rule::Given, left: None, right: None, value, cells }
    }

    /// Whether it is about a whole line, and not about the values in blanks.
    pub(super) fn is_of_line(&self) -> bool {
        matches!(self.rule, Rule::Equation | Rule::Step | Rule::LeadingZero)
    }

    fn of_value(rule: Rule, value: &Exact, cells: Vec<Position>) -> Self {
        Self { rule, left: None, right: None, value: Some(Value::Number(value.clone())), cells }
    }
}

type Values = [Option<Value>];

pub fn violations(
    board: &Board,
    rules: &BoardRules,
    values: &Values,
    budget: &Budget,
) -> ControlFlow<(), Vec<Violation>> {
    let (mut violations, mut slots) = (Vec::new(), Vec::new());
    for line in board.lines() {
        let cells = || line.run.cells().map(|cell| board.position(cell)).collect();
        let is_zero = |digit| match digit {
            Digit::Given(digit) => digit == 0,
            Digit::Blank(blank) => number(values, blank).is_some_and(Exact::is_zero),
        };
        if line.numbers.iter().filter_map(|it| it.leading_digit()).any(is_zero) {
            violations.push(Violation::of_value(Rule::LeadingZero, &Exact::ZERO, cells()));
        }
        let (mut unequal, mut forbidden) = (None, None);
        for formula in full_formulas(board, line, rules, values) {
            formula.evaluate(|_| None, &mut slots);
            budget.spend_essential(line.run.length + formula::cost(&slots))?;
            let [left, right] = formula.sides.map(|side| slots[side].clone());
            unequal = unequal.or((left.is_none() || left != right).then_some((left, right)));
            forbidden = forbidden.or(formula.forbidden_step(&slots, rules.steps).cloned());
        }
        violations.extend(unequal.map(|(left, right)| Violation {
            rule: Rule::Equation,
            left: Some(left),
            right: Some(right),
            value: None,
            cells: cells(),
        }));
        violations
            .extend(forbidden.map(|result| Violation::of_value(Rule::Step, &result, cells())));
    }
    for (blank, value) in values.iter().enumerate().filter_map(|(at, it)| Some((at, it.as_ref()?)))
    {
        budget.spend_essential(value.number().map_or(1, Exact::cost))?;
        let rule = match value {
            Value::Number(zero) if zero.is_zero() && board.blanks()[blank].is_leading => continue,
            Value::Number(number) if !rules.bounds[blank].allow(number) => Rule::Range,
            Value::Operator(operator) if !rules.operators.contains(operator) => Rule::Operator,
            _ => continue,
        };
        let cells = places_of(board, blank).collect();
        violations.push(Violation {
            rule,
            left: None,
            right: None,
            value: Some(value.clone()),
            cells,
        });
    }
    violations.extend(overuse(board, rules, values));
    ControlFlow::Continue(violations)
}

fn number(values: &Values, blank: usize) -> Option<&Exact> {
    values[blank].as_ref()?.number()
}

fn places_of(board: &Board, blank: usize) -> impl Iterator<Item = Position> {
    board.blanks()[blank].cells().map(|cell| board.position(cell))
}

/// Each side of `line` that has no empty blank, set against the next such side.
fn full_formulas(
    board: &Board,
    line: &Line,
    rules: &BoardRules,
    values: &Values,
) -> impl Iterator<Item = Formula> {
    let full = line
        .sides()
        .filter(|side| line.blanks_of(side.clone()).all(|blank| values[blank].is_some()));
    full.clone()
        .zip(full.skip(1))
        .map(move |sides| Formula::new(board, line, sides.into(), rules.evaluation, values))
}

/// The values that are placed more often than the stock allows.
fn overuse(board: &Board, rules: &BoardRules, values: &Values) -> Vec<Violation> {
    let mut uses: BTreeMap<&Exact, Vec<usize>> = BTreeMap::new();
    for blank in 0..values.len() {
        number(values, blank)
            .into_iter()
            .for_each(|value| uses.entry(value).or_default().push(blank));
    }
    uses.retain(|value, blanks| blanks.len() > rules.stock.copies(value));
    let cells_of =
        |blanks: Vec<usize>| blanks.into_iter().flat_map(|blank| places_of(board, blank)).collect();
    let mut places: BTreeMap<_, Vec<_>> =
        map_of(uses.into_iter().map(|(value, blanks)| (value, cells_of(blanks))));
    let rule = if matches!(rules.stock, Stock::Tiles(_)) { Rule::Tiles } else { Rule::Distinct };
    if matches!(rule, Rule::Distinct) {
        for (cell, given) in board.given_operands() {
            places.get_mut(given).into_iter().for_each(|cells| cells.push(board.position(cell)));
        }
    }
    let violation = |(value, mut cells): (&Exact, Vec<Position>)| {
        cells.order();
        cells.dedup();
        Violation::of_value(rule, value, cells)
    };
    places.into_iter().map(violation).collect()
}

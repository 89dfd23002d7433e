//! A player's filling, judged against the rules.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use serde::Serialize;
use utoipa::ToSchema;

use super::board::{Board, Line};
use super::formula::{self, Formula};
use super::rules::{BoardRules, Stock};
use crate::core::base::budget::Budget;
use crate::core::base::number::{Exact, NumberSchema};
use crate::core::base::position::Position;

/// A rule of an equation grid.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = EquationRule)]
pub enum Rule {
    Equation,
    Step,
    Range,
    Distinct,
    Tiles,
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
    /// For the other rules: the number at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = NumberSchema, required = false)]
    pub value: Option<Exact>,
    /// The cells to highlight.
    pub cells: Vec<Position>,
}

impl Violation {
    fn of_value(rule: Rule, value: &Exact, cells: Vec<Position>) -> Self {
        Self { rule, left: None, right: None, value: Some(value.clone()), cells }
    }
}

type Values = [Option<Exact>];

pub fn violations(
    board: &Board,
    rules: &BoardRules,
    values: &Values,
    budget: &Budget,
) -> ControlFlow<(), Vec<Violation>> {
    let (mut violations, mut slots) = (Vec::new(), Vec::new());
    for &line in board.lines() {
        violations.extend(line_violations(board, line, rules, values, &mut slots));
        budget.spend_untimed(line.cells().len() + formula::cost(&slots))?;
    }
    for (blank, cell, value) in filled(board, values) {
        budget.spend_untimed(value.cost())?;
        if !rules.bounds[blank].allow(value) {
            violations.push(Violation::of_value(Rule::Range, value, vec![cell]));
        }
    }
    violations.extend(overuse(board, rules, values));
    ControlFlow::Continue(violations)
}

/// Each filled blank's number, position and value.
fn filled<'a>(
    board: &Board,
    values: &'a Values,
) -> impl Iterator<Item = (usize, Position, &'a Exact)> {
    let blanks = board.blanks().iter().zip(values).enumerate();
    blanks
        .filter_map(|(blank, (&cell, value))| Some((blank, board.position(cell), value.as_ref()?)))
}

/// Leaves in `slots` what it has evaluated.
fn line_violations(
    board: &Board,
    line: Line,
    rules: &BoardRules,
    values: &Values,
    slots: &mut Vec<Option<Exact>>,
) -> Vec<Violation> {
    let formula = Formula::new(board, line, rules.evaluation);
    let mut violations = Vec::new();
    slots.clear();
    if formula.blanks().any(|blank| values.get(blank).is_none_or(Option::is_none)) {
        return violations;
    }
    formula.evaluate(|blank| values[blank].clone(), slots);
    let cells = || line.cells().map(|cell| board.position(cell)).collect();
    let [left, right] = formula.sides.map(|side| slots[side].clone());
    if left.is_none() || left != right {
        let (left, right) = (Some(left), Some(right));
        violations.push(Violation {
            rule: Rule::Equation,
            left,
            right,
            value: None,
            cells: cells(),
        });
    }
    if let Some(result) = formula.forbidden_step(slots, rules.steps) {
        violations.push(Violation::of_value(Rule::Step, result, cells()));
    }
    violations
}

/// The values that are placed more often than the stock allows.
fn overuse(board: &Board, rules: &BoardRules, values: &Values) -> Vec<Violation> {
    let mut places: BTreeMap<&Exact, Vec<Position>> = BTreeMap::new();
    for (_, cell, value) in filled(board, values) {
        places.entry(value).or_default().push(cell);
    }
    places.retain(|value, cells| cells.len() > rules.stock.copies(value));
    let rule = if matches!(rules.stock, Stock::Tiles(_)) { Rule::Tiles } else { Rule::Distinct };
    if matches!(rule, Rule::Distinct) {
        for (cell, given) in board.given_operands() {
            places.get_mut(given).into_iter().for_each(|cells| cells.push(board.position(cell)));
        }
    }
    let violation = |(value, mut cells): (&Exact, Vec<Position>)| {
        cells.sort_unstable();
        cells.dedup();
        Violation::of_value(rule, value, cells)
    };
    places.into_iter().map(violation).collect()
}

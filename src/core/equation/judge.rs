//! A player's filling, judged against the rules.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::board::{Board, Line};
use super::drawn::Echo;
use super::formula::Formula;
use super::rules::{Rules, Stock};
use crate::core::budget::Budget;
use crate::core::error::{Error, Many, Result};
use crate::core::grid::{Position, violation_weight};
use crate::core::number::{Exact, WireNumber};
use crate::core::room::Listed;
use crate::core::status::Standing;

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
    #[schema(value_type = Option<WireNumber>)]
    left: Option<Option<Exact>>,
    /// For `equation`: the right side, or `null` where it divides by zero.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<WireNumber>)]
    right: Option<Option<Exact>>,
    /// For the other rules: the number at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = WireNumber, required = false)]
    value: Option<Exact>,
    /// The cells to highlight.
    cells: Vec<Position>,
}

impl Violation {
    fn of_value(rule: Rule, value: &Exact, cells: Vec<Position>) -> Self {
        Self { rule, left: None, right: None, value: Some(value.clone()), cells }
    }
}

impl Listed for Violation {
    fn weight(&self) -> usize {
        let sides = [&self.left, &self.right].into_iter().flatten().flatten();
        violation_weight(&self.cells) + sides.chain(&self.value).map(Listed::weight).sum::<usize>()
    }
}

/// The verdict on a filling.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = EquationJudgement)]
pub struct Judgement {
    #[serde(flatten)]
    standing: Standing,
    violations: Vec<Violation>,
    /// Whether `violations` was cut short by the limit on a reply's size.
    truncated: bool,
    /// Only where the option `echo` asks for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub echo: Option<Echo>,
}

type Values = [Option<Exact>];

pub fn judge(
    board: &Board,
    rules: &Rules,
    values: Option<&Values>,
    budget: &Budget,
) -> Result<Judgement> {
    let unfilled = vec![None; board.blanks.len()];
    let values = values.unwrap_or(&unfilled);
    if values.len() != board.blanks.len() {
        return Err(Error::option(format_args!(
            "values has {}, but the grid has {}: give one for each, or null",
            Many(values.len(), "value"),
            Many(board.blanks.len(), "blank")
        )));
    }
    let lines = board.lines.iter().flat_map(|&line| line_violations(board, line, rules, values));
    let out_of_range =
        filled(board, values).filter(|&(blank, _, value)| !rules.bounds[blank].allow(value));
    let ranges =
        out_of_range.map(|(_, cell, value)| Violation::of_value(Rule::Range, value, vec![cell]));
    let (violations, truncated) =
        budget.room.fill(lines.chain(ranges).chain(overuse(board, rules, values)));
    let blanks = values.iter().filter(|value| value.is_none()).count();
    Ok(Judgement {
        standing: Standing::new(truncated || !violations.is_empty(), blanks),
        violations,
        truncated,
        echo: None,
    })
}

/// Each filled blank's number, position and value.
fn filled<'a>(
    board: &Board,
    values: &'a Values,
) -> impl Iterator<Item = (usize, Position, &'a Exact)> {
    let blanks = board.blanks.iter().zip(values).enumerate();
    blanks
        .filter_map(|(blank, (&cell, value))| Some((blank, board.position(cell), value.as_ref()?)))
}

fn line_violations(board: &Board, line: Line, rules: &Rules, values: &Values) -> Vec<Violation> {
    let formula = Formula::new(board, line, rules.evaluation);
    let mut violations = Vec::new();
    if formula.blanks().any(|blank| values[blank].is_none()) {
        return violations;
    }
    let mut slots = Vec::new();
    formula.evaluate(|blank| values[blank].clone(), &mut slots);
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
    if let Some(result) = formula.forbidden_step(&slots, rules.steps) {
        violations.push(Violation::of_value(Rule::Step, result, cells()));
    }
    violations
}

/// The values that are placed more often than the stock allows.
fn overuse(board: &Board, rules: &Rules, values: &Values) -> Vec<Violation> {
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

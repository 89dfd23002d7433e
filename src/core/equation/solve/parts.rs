//! Some lines whose operators are all known, as formulas over their own blanks.

use super::strategy::Attempt;
use crate::core::base::budget::Budget;
use crate::core::equation::board::Board;
use crate::core::equation::formula::{self, Formula, Operand};
use crate::core::equation::line::Line;
use crate::core::equation::rules::BoardRules;
use crate::core::equation::token::Value;

pub struct Part<'a> {
    /// The board's number for each of this part's blanks, in reading order. None is an operator.
    pub blanks: Vec<usize>,
    /// Each has a blank, and names its blanks by their index in `blanks`.
    pub formulas: Vec<Formula>,
    /// Whether it has only what tables can hold: no digits, no letters, and one `=` in a line.
    pub is_plain: bool,
    pub rules: &'a BoardRules,
}

impl<'a> Part<'a> {
    /// `None` if two sides have no blank and differ. `known` has all their operators.
    pub fn new(
        board: &Board,
        rules: &'a BoardRules,
        lines: &[&Line],
        known: &[Option<Value>],
        budget: &Budget,
    ) -> Attempt<Self> {
        let (mut formulas, mut slots) = (Vec::with_capacity(lines.len()), Vec::new());
        let mut is_plain = !board.has_digits();
        for line in lines {
            // Each side is set against the best known, since that tells it the most.
            let sides = line.sides().count();
            is_plain &= sides == 2;
            let candidates = line.sides().take(if sides == 2 { 1 } else { sides });
            let anchor = candidates
                .min_by_key(|side| line.blanks_of(side.clone()).count())
                .unwrap_or_default();
            for side in line.sides().filter(|side| *side != anchor) {
                let formula =
                    Formula::new(board, line, [anchor.clone(), side], rules.evaluation, known);
                budget.spend(4 * formula.operands.len())?;
                if formula.blanks().next().is_some() {
                    formulas.push(formula);
                    continue;
                }
                formula.evaluate(|_| None, &mut slots);
                budget.spend(formula::cost(&slots))?;
                if !formula.holds(&slots, rules.steps) {
                    return Attempt::Continue(None);
                }
            }
        }
        let mut blanks = Vec::with_capacity(4 * formulas.len());
        formulas.iter().for_each(|formula| blanks.extend(formula.blanks()));
        blanks.sort_unstable();
        blanks.dedup();
        for operand in formulas.iter_mut().flat_map(|formula| &mut formula.operands) {
            if let Operand::Blank(blank) = operand {
                *blank = blanks.partition_point(|other| other < blank);
            }
        }
        is_plain &= blanks.iter().all(|&blank| board.blanks()[blank].later_cells.is_empty());
        Attempt::Continue(Some(Self { blanks, formulas, is_plain, rules }))
    }
}

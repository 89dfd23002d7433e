//! Sets of blanks that share no equation with the rest.

use super::strategy::Attempt;
use crate::core::base::budget::Budget;
use crate::core::base::number::Exact;
use crate::core::equation::board::Board;
use crate::core::equation::formula::{self, Formula, Operand};
use crate::core::equation::rules::BoardRules;

pub struct Part<'a> {
    /// The board's number for each of this part's blanks, in reading order.
    pub blanks: Vec<usize>,
    /// Each has a blank, and names its blanks by their index in `blanks`.
    pub formulas: Vec<Formula>,
    pub rules: &'a BoardRules,
}

impl<'a> Part<'a> {
    /// The whole board, unless one of its lines has no blank and is false.
    pub fn whole(board: &Board, rules: &'a BoardRules, budget: &Budget) -> Attempt<Self> {
        let mut formulas = Vec::with_capacity(board.lines().len());
        let mut slots = Vec::new();
        budget.spend(board.tokens().len())?;
        for &line in board.lines() {
            let formula = Formula::new(board, line, rules.evaluation);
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
        Attempt::Continue(Some(Self {
            blanks: (0..board.blanks().len()).collect(),
            formulas,
            rules,
        }))
    }

    /// The connected parts, if there are several.
    pub fn split(&self) -> Option<Vec<Self>> {
        // A forest in which each part's root is its first blank.
        let mut parents: Vec<usize> = (0..self.blanks.len()).collect();
        fn root(parents: &mut [usize], mut blank: usize) -> usize {
            while parents[blank] != blank {
                parents[blank] = parents[parents[blank]];
                blank = parents[blank];
            }
            blank
        }
        for formula in &self.formulas {
            for (a, b) in formula.blanks().zip(formula.blanks().skip(1)) {
                let (a, b) = (root(&mut parents, a), root(&mut parents, b));
                parents[a.max(b)] = a.min(b);
            }
        }
        (0..parents.len()).find(|&blank| root(&mut parents, blank) != 0)?;

        let mut parts: Vec<Self> = Vec::new();
        // Each blank's part, and its index there.
        let mut homes: Vec<(usize, usize)> = Vec::new();
        for (blank, &number) in self.blanks.iter().enumerate() {
            let part = homes.get(root(&mut parents, blank)).map_or(parts.len(), |home| home.0);
            if part == parts.len() {
                parts.push(Self { blanks: Vec::new(), formulas: Vec::new(), rules: self.rules });
            }
            homes.push((part, parts[part].blanks.len()));
            parts[part].blanks.push(number);
        }
        for mut formula in self.formulas.iter().cloned() {
            let mut part = 0;
            for operand in &mut formula.operands {
                if let Operand::Blank(blank) = operand {
                    (part, *blank) = homes[*blank];
                }
            }
            parts[part].formulas.push(formula);
        }
        Some(parts)
    }
}

/// Every filling of the board's `blanks` that takes one solution from each part's list.
pub fn combinations(
    parts: &[Part],
    lists: &[Vec<Vec<Exact>>],
    blanks: usize,
) -> impl Iterator<Item = Vec<Exact>> {
    (0..).map_while(move |mut number: usize| {
        let mut values = vec![Exact::ZERO; blanks];
        for (part, list) in parts.iter().zip(lists) {
            for (&blank, value) in part.blanks.iter().zip(&list[number % list.len()]) {
                values[blank] = value.clone();
            }
            number /= list.len();
        }
        (number == 0).then_some(values)
    })
}

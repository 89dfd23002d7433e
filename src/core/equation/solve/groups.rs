//! Sets of lines that share no blank with the rest.

use super::parts::Part;
use super::strategy::Attempt;
use crate::core::base::budget::Budget;
use crate::core::equation::board::Board;
use crate::core::equation::line::Line;
use crate::core::equation::operator::Operator;
use crate::core::equation::rules::BoardRules;
use crate::core::equation::token::Value;

pub struct Group<'a> {
    pub board: &'a Board,
    pub rules: &'a BoardRules,
    /// The board's number for each of its blanks, in reading order.
    pub blanks: Vec<usize>,
    /// Each has a blank.
    pub lines: Vec<&'a Line>,
}

impl<'a> Group<'a> {
    /// The whole board, unless one of its lines is false whatever the blanks are.
    pub fn whole(board: &'a Board, rules: &'a BoardRules, budget: &Budget) -> Attempt<Self> {
        budget.spend(board.tokens().len())?;
        let (lines, full): (Vec<_>, Vec<_>) =
            board.lines().iter().partition(|line| line.blanks().next().is_some());
        let is_possible = !board.lines().iter().any(Line::has_leading_zero)
            && Part::new(board, rules, &full, &[], budget)?.is_some();
        Attempt::Continue(is_possible.then(|| Self {
            board,
            rules,
            blanks: (0..board.blanks().len()).collect(),
            lines,
        }))
    }

    /// Some of its `lines` as formulas. `operators` has an entry for each blank of the board, if any is one.
    pub fn part(
        &self,
        lines: &[&Line],
        operators: &[Option<Operator>],
        budget: &Budget,
    ) -> Attempt<Part<'a>> {
        Part::new(self.board, self.rules, lines, operators, budget)
    }

    /// The connected groups of a whole board, if there are several.
    pub fn split(&self) -> Option<Vec<Self>> {
        // A forest in which each group's root is its first blank.
        let mut parents: Vec<usize> = (0..self.blanks.len()).collect();
        fn root(parents: &mut [usize], mut blank: usize) -> usize {
            while parents[blank] != blank {
                parents[blank] = parents[parents[blank]];
                blank = parents[blank];
            }
            blank
        }
        for line in &self.lines {
            line.blanks().reduce(|a, b| {
                let (a, b) = (root(&mut parents, a), root(&mut parents, b));
                parents[a.max(b)] = a.min(b);
                a
            });
        }
        (0..parents.len()).find(|&blank| root(&mut parents, blank) != 0)?;

        let (mut groups, mut group_of) = (Vec::new(), Vec::new());
        for blank in 0..parents.len() {
            let group = group_of.get(root(&mut parents, blank)).copied().unwrap_or(groups.len());
            if group == groups.len() {
                groups.push(Self { blanks: Vec::new(), lines: Vec::new(), ..*self });
            }
            group_of.push(group);
            groups[group].blanks.push(blank);
        }
        for &line in &self.lines {
            groups[group_of[line.blanks().next()?]].lines.push(line);
        }
        Some(groups)
    }
}

/// Every filling of the board's `blanks` that takes one solution from each group's list.
pub fn combinations(
    groups: &[Group],
    lists: &[Vec<Vec<Value>>],
    blanks: usize,
) -> impl Iterator<Item = Vec<Value>> {
    (0..).map_while(move |mut number: usize| {
        let mut values = vec![Value::from(0); blanks];
        for (group, list) in groups.iter().zip(lists) {
            for (&blank, value) in group.blanks.iter().zip(&list[number % list.len()]) {
                values[blank] = value.clone();
            }
            number /= list.len();
        }
        (number == 0).then_some(values)
    })
}

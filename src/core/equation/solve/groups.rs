//! Sets of lines that share no blank with the rest.

use super::parts::Part;
use super::strategy::Attempt;
use crate::core::base::budget::Budget;
use crate::core::equation::board::Board;
use crate::core::equation::line::Line;
use crate::core::equation::rules::BoardRules;
use crate::core::equation::token::Value;

pub struct Group<'a> {
    pub board: &'a Board,
    pub rules: &'a BoardRules,
    /// For each blank of the board.
    pub known: &'a [Option<Value>],
    /// The board's number for each of its open blanks, in reading order.
    pub blanks: Vec<usize>,
    /// Each has an open blank.
    pub lines: Vec<&'a Line>,
}

impl<'a> Group<'a> {
    /// The whole board, unless one of its lines is false whatever the blanks are.
    pub fn whole(
        board: &'a Board,
        rules: &'a BoardRules,
        known: &'a [Option<Value>],
        budget: &Budget,
    ) -> Attempt<Self> {
        budget.spend(board.tokens().len())?;
        let (lines, full): (Vec<_>, Vec<_>) = board
            .lines()
            .iter()
            .partition(|line| line.blanks().any(|blank| known[blank].is_none()));
        let is_possible = !board.lines().iter().any(Line::has_leading_zero)
            && Part::new(board, rules, &full, known, budget)?.is_some();
        Attempt::Continue(is_possible.then(|| Self {
            board,
            rules,
            known,
            blanks: (0..known.len()).filter(|&blank| known[blank].is_none()).collect(),
            lines,
        }))
    }

    /// Some of its `lines` as formulas. `chosen` has what is known, and all their operators.
    pub fn part(
        &self,
        lines: &[&Line],
        chosen: &[Option<Value>],
        budget: &Budget,
    ) -> Attempt<Part<'a>> {
        Part::new(self.board, self.rules, lines, chosen, budget)
    }

    /// The connected groups of a whole board, if there are several.
    pub fn split(&self) -> Option<Vec<Self>> {
        // A forest in which each group's root is its first blank.
        let mut parents: Vec<usize> = (0..self.known.len()).collect();
        let open_in = |line: &'a Line| line.blanks().filter(|&blank| self.known[blank].is_none());
        fn root(parents: &mut [usize], mut blank: usize) -> usize {
            while parents[blank] != blank {
                parents[blank] = parents[parents[blank]];
                blank = parents[blank];
            }
            blank
        }
        for line in &self.lines {
            open_in(line).reduce(|a, b| {
                let (a, b) = (root(&mut parents, a), root(&mut parents, b));
                parents[a.max(b)] = a.min(b);
                a
            });
        }
        self.blanks.iter().find(|&&blank| root(&mut parents, blank) != self.blanks[0])?;

        let (mut groups, mut group_of) = (Vec::new(), vec![0; parents.len()]);
        for &blank in &self.blanks {
            let root = root(&mut parents, blank);
            if root == blank {
                group_of[root] = groups.len();
                groups.push(Self { blanks: Vec::new(), lines: Vec::new(), ..*self });
            }
            group_of[blank] = group_of[root];
            groups[group_of[root]].blanks.push(blank);
        }
        for &line in &self.lines {
            groups[group_of[open_in(line).next()?]].lines.push(line);
        }
        Some(groups)
    }
}

/// Every filling of the blanks that are not `known` that takes one solution from each group's list.
pub fn combinations(
    groups: &[Group],
    lists: &[Vec<Vec<Value>>],
    known: &[Option<Value>],
) -> impl Iterator<Item = Vec<Value>> {
    (0..).map_while(move |mut number: usize| {
        let mut values = vec![None; known.len()];
        for (group, list) in groups.iter().zip(lists) {
            for (&blank, value) in group.blanks.iter().zip(&list[number % list.len()]) {
                values[blank] = Some(value.clone());
            }
            number /= list.len();
        }
        (number == 0).then(|| values.into_iter().flatten().collect())
    })
}

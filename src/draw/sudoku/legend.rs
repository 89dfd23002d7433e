//! The rules of a sudoku's constraints, and how those that look alike are told apart.
//!
//! Constraints that one sentence explains share an entry. Colour is lost in black and white, so where two
//! entries have lines of the same form, or shades, or clues outside the grid, each gets the badge of its type.
//! Two entries of one type, such as whispers with different differences, get a number too. The parts of
//! one constraint share a small letter, which no other in the puzzle has.

use std::collections::BTreeMap;

use super::outline::{Area, is_main_diagonal, sorted, whole_diagonal};
use super::rules::rule;
use crate::core::base::budget::Budget;
use crate::core::base::position::Position;
use crate::core::sudoku::{Constraint, Ends, Look, Shade};
use crate::draw::figure::{WORK_PER_CELL, WORK_PER_RULE};
use crate::words::Language;

/// What a constraint is drawn as, once its cells are known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Cage,
    Line(Ends),
    Arrow,
    Marker,
    /// In a colour.
    Shade,
    /// A shade on all of a main diagonal, which is drawn as a line.
    Diagonal,
    /// A shape or some values in each cell.
    Symbol,
    Corner,
    Outside,
    DiagonalClue,
    Nothing,
}

impl Form {
    pub fn of(constraint: &Constraint, size: usize) -> Self {
        let cells = &constraint.cells;
        match constraint.kind.look {
            Look::DiagonalClue if whole_diagonal(&sorted(cells), size).is_some() => {
                Self::DiagonalClue
            }
            Look::Corner if is_round_a_corner(cells) => Self::Corner,
            Look::Cage | Look::DiagonalClue | Look::Corner => Self::Cage,
            Look::Line { ends, .. } => Self::Line(ends),
            Look::Arrow => Self::Arrow,
            Look::Marker(_) => Self::Marker,
            // A shade with a badge says something of single cells, which a line would not show.
            Look::Shade(Shade::Cell { badge: "", .. }) if is_main_diagonal(cells, size) => {
                Self::Diagonal
            }
            Look::Shade(Shade::Cell { .. }) => Self::Shade,
            Look::Shade(_) => Self::Symbol,
            Look::Outside { .. } => Self::Outside,
            Look::Nothing => Self::Nothing,
        }
    }
}

/// Whether they are a block of two by two.
fn is_round_a_corner(cells: &[Position]) -> bool {
    let [first, .., last] = sorted(cells)[..] else { return false };
    let is_near = |cell: &Position| (first.col..=last.col).contains(&cell.col);
    cells.len() == 4
        && (last.row, last.col) == (first.row + 1, first.col + 1)
        && cells.iter().all(is_near)
}

pub struct Entry {
    /// Empty if it says nothing.
    pub rule: String,
    pub form: Form,
    /// The index of its first constraint.
    pub first: usize,
    /// How many constraints it has.
    pub count: usize,
    /// Empty if none is needed.
    pub badge: String,
    /// For a cage: which of the puzzle's styles of outline it has.
    pub rank: usize,
}

pub struct Legend {
    pub entries: Vec<Entry>,
    /// For each constraint, the index of its entry.
    pub entry_of: Vec<usize>,
    /// For each constraint, the small letter on its parts. Empty if none is needed.
    pub letter_of: Vec<String>,
}

impl Legend {
    pub fn new(
        constraints: &[Constraint],
        size: usize,
        language: Language,
        budget: &Budget,
    ) -> Self {
        let (mut entries, mut entry_of) = (Vec::<Entry>::new(), Vec::new());
        let mut by_rule: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (first, constraint) in constraints.iter().enumerate() {
            // A rule about markers looks at all of them.
            let looked_at = constraint.markers[0].len() * constraints.len();
            if budget.spend_essential(WORK_PER_RULE + looked_at).is_break() {
                break;
            }
            let form = Form::of(constraint, size);
            let rule = rule(constraint, form == Form::Cage, constraints, size);
            let rule = rule.map(|rule| language.say(&rule)).unwrap_or_default();
            let alike = by_rule.entry((constraint.name(), rule.clone())).or_default();
            let index = alike.iter().copied().find(|&index| entries[index].form == form);
            let index = index.unwrap_or_else(|| {
                alike.push(entries.len());
                entries.push(Entry { rule, form, first, count: 0, badge: String::new(), rank: 0 });
                entries.len() - 1
            });
            entries[index].count += 1;
            entry_of.push(index);
        }
        let mut legend = Self { entries, entry_of, letter_of: Vec::new() };
        legend.give_letters(constraints, budget);
        legend.rank_cages(constraints);
        let lines = [Ends::Plain, Ends::Bulb, Ends::Circles, Ends::Diamonds].map(Form::Line);
        for form in lines.into_iter().chain([Form::Shade, Form::Outside]) {
            legend.give_badges(form, constraints);
        }
        legend
    }

    fn give_letters(&mut self, constraints: &[Constraint], budget: &Budget) {
        let mut given = 0;
        for (constraint, &entry) in constraints.iter().zip(&self.entry_of) {
            let Entry { form, count, .. } = self.entries[entry];
            let is_in_parts = || {
                budget.spend_essential(WORK_PER_CELL * constraint.cells.len()).is_continue()
                    && Area::new(&constraint.cells).parts().len() > 1
            };
            // Which cells belong together is of no account in a shade whose badge says something of each alone.
            let needs_letter = match form {
                Form::Cage => is_in_parts(),
                Form::Shade if count > 1 => {
                    !constraint.other_cells.is_empty()
                        || badge(constraint.kind.look).is_empty() && is_in_parts()
                }
                _ => false,
            };
            self.letter_of.push(if needs_letter { letters(given) } else { String::new() });
            given += usize::from(needs_letter);
        }
    }

    /// The first rank is kept for a killer's cages, whose dashes tell every solver that no value repeats.
    fn rank_cages(&mut self, constraints: &[Constraint]) {
        let mut others = Vec::new();
        for entry in self.entries.iter_mut().filter(|entry| entry.form == Form::Cage) {
            let Constraint { kind, word, .. } = constraints[entry.first];
            if kind.look != Look::Cage || !word.is_empty() {
                if !others.contains(&kind) {
                    others.push(kind);
                }
                entry.rank = 1 + others.iter().take_while(|&&other| other != kind).count();
            }
        }
        // A link has one style of outline, and words cannot point at a style.
        let cages = || self.entries.iter().filter(|entry| entry.form == Form::Cage);
        if cages().any(|entry| cages().next().is_some_and(|first| first.rank != entry.rank)) {
            for entry in self.entries.iter_mut().filter(|entry| entry.form == Form::Cage) {
                entry.badge = badge(constraints[entry.first].kind.look).to_owned();
            }
        }
    }

    fn give_badges(&mut self, form: Form, constraints: &[Constraint]) {
        let mut by_badge: BTreeMap<&str, Vec<&mut Entry>> = BTreeMap::new();
        for entry in self.entries.iter_mut().filter(|entry| entry.form == form) {
            by_badge.entry(badge(constraints[entry.first].kind.look)).or_default().push(entry);
        }
        let has_several_types = by_badge.len() > 1;
        for (badge, entries) in by_badge {
            let has_several = entries.len() > 1;
            for (number, entry) in (1..).zip(entries) {
                if has_several {
                    entry.badge = format!("{badge}{number}");
                } else if has_several_types {
                    entry.badge = badge.to_owned();
                }
            }
        }
    }
}

fn badge(look: Look) -> &'static str {
    match look {
        Look::Line { badge, .. }
        | Look::Shade(Shade::Cell { badge, .. })
        | Look::Outside { badge } => badge,
        Look::DiagonalClue => "Σ",
        Look::Corner => "Q",
        _ => "",
    }
}

/// a, b, … z, aa, ab and so on, from 0.
fn letters(index: usize) -> String {
    let before = (index / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'a' + (index % 26) as u8))
}

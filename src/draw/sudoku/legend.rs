//! The rules of a sudoku's constraints, and how those that look alike are told apart.
//!
//! Constraints that one sentence explains share an entry. Colour is lost in black and white, so where two
//! entries have lines of the same form, or shades, or clues outside the grid, each gets the badge of its type.
//! Two entries of one type, such as whispers with different differences, get a number too.

use std::collections::BTreeMap;

use super::outline::whole_diagonal;
use crate::core::base::budget::Budget;
use crate::core::base::position::Position;
use crate::core::sudoku::{Constraint, Ends, Look, Shade};
use crate::draw::figure::WORK_PER_RULE;
use crate::words::{Argument, Language, Message};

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
            Look::Shade(Shade::Cell { badge: "", .. })
                if cells.len() == size && whole_diagonal(&sorted(cells), size).is_some() =>
            {
                Self::Diagonal
            }
            Look::Shade(Shade::Cell { .. }) => Self::Shade,
            Look::Shade(_) => Self::Symbol,
            Look::Outside { .. } => Self::Outside,
            Look::Nothing => Self::Nothing,
        }
    }
}

pub fn sorted(cells: &[Position]) -> Vec<Position> {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    cells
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
            if budget.spend_essential(WORK_PER_RULE).is_break() {
                break;
            }
            let form = Form::of(constraint, size);
            let rule = language.say(&rule(constraint, form, size));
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
        let mut legend = Self { entries, entry_of };
        legend.rank_cages(constraints);
        let lines = [Ends::Plain, Ends::Bulb, Ends::Circles, Ends::Diamonds].map(Form::Line);
        for form in lines.into_iter().chain([Form::Shade, Form::Outside]) {
            legend.give_badges(form, constraints);
        }
        legend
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

pub fn badge(look: Look) -> &'static str {
    match look {
        Look::Line { badge, .. }
        | Look::Shade(Shade::Cell { badge, .. })
        | Look::Outside { badge } => badge,
        _ => "",
    }
}

fn rule(constraint: &Constraint, form: Form, size: usize) -> Message {
    // A type's own sentence speaks of its usual look.
    match (form, constraint.kind.look) {
        (Form::Cage, Look::DiagonalClue) => return Message::new("print-cage-sum"),
        (Form::Cage, Look::Corner) => return Message::new("print-cage-values"),
        _ => {}
    }
    let number = constraint.number_at(size).map(|number| number.to_string());
    let markers = constraint.markers[0].iter().map(|it| Message::new(format!("no-other-{it}")));
    Message::new(format!("{}-rule", constraint.name()))
        .with("number", number.unwrap_or_default())
        .with("size", size)
        .with("flag", if constraint.flag { "yes" } else { "no" })
        .with("word", constraint.word)
        .with("markers", Argument::or(markers))
}

//! The sentences of the classic techniques that are no chains.

use super::narrator::Narrator;
use crate::core::sudoku::{Candidate, Cell, Digit, DigitSet, Escape, Literal, UnitName};
use crate::words::{Argument, Message};

pub fn last_place(narrator: &Narrator, unit: UnitName) -> Vec<Message> {
    let (names, blockers) = (narrator.names, narrator.cells_shown());
    let reason = narrator.about_placement("sudoku-last-place").with("besides", narrator.unmarked());
    vec![
        narrator.about_placement("sudoku-must-hold").with("unit", names.unit(unit)),
        reason.with("count", blockers.len()).with("blockers", names.all_cells(&blockers)),
    ]
}

pub fn last_digit(narrator: &Narrator) -> Vec<Message> {
    let seen = narrator.evidence.because.iter().fold(DigitSet::EMPTY, |all, (_, it)| all | *it);
    let reason = narrator.about_placement("sudoku-sees").with("besides", narrator.unmarked());
    vec![
        reason.with("count", seen.len()).with("digits", narrator.names.all_digits(seen)),
        narrator.about_placement("sudoku-only-left"),
    ]
}

/// The end of a step that may find a hidden single once some candidates are set aside.
fn ending(narrator: &Narrator, unit: Option<UnitName>) -> Message {
    match unit.filter(|_| narrator.step.place.is_some()) {
        Some(unit) => narrator
            .about_placement("sudoku-leaves-one-place")
            .with("unit", narrator.names.unit(unit)),
        None => narrator.conclusion(),
    }
}

pub fn locked(
    narrator: &Narrator,
    digit: Digit,
    [base, cover]: [UnitName; 2],
    then: Option<UnitName>,
) -> Vec<Message> {
    let names = narrator.names;
    let lock = (Message::new("sudoku-locked").with("digit", names.digit(digit)))
        .with("base", names.unit(base))
        .with("cover", names.unit(cover))
        .with("places", names.any_cell(&narrator.cells_shown()));
    vec![lock, ending(narrator, then)]
}

fn set(
    id: &'static str,
    narrator: &Narrator,
    unit: UnitName,
    cells: &[Cell],
    digits: DigitSet,
) -> Message {
    let names = narrator.names;
    (Message::new(id).with("unit", names.unit(unit)).with("count", cells.len()))
        .with("cells", names.all_cells(cells))
        .with("digits", names.all_digits(digits))
}

pub fn naked_set(
    narrator: &Narrator,
    unit: UnitName,
    cells: &[Cell],
    digits: DigitSet,
) -> Vec<Message> {
    vec![set("sudoku-naked-set", narrator, unit, cells, digits), narrator.conclusion()]
}

pub fn hidden_set(
    narrator: &Narrator,
    unit: UnitName,
    cells: &[Cell],
    digits: DigitSet,
) -> Vec<Message> {
    vec![set("sudoku-hidden-set", narrator, unit, cells, digits), ending(narrator, Some(unit))]
}

pub fn fish(
    narrator: &Narrator,
    digit: Digit,
    bases: &[UnitName],
    covers: &[UnitName],
) -> Vec<Message> {
    let names = narrator.names;
    let fish = Message::new("sudoku-fish").with("digit", names.digit(digit));
    vec![
        fish.with("bases", names.units(bases)).with("covers", names.units(covers)),
        narrator.conclusion(),
    ]
}

/// Those of `cells` that may hold `digit`.
fn holders(narrator: &Narrator, cells: &[Cell], digit: Digit) -> Vec<Cell> {
    cells
        .iter()
        .copied()
        .filter(|&cell| narrator.evidence.digits_in(cell).contains(digit))
        .collect()
}

pub fn wing(narrator: &Narrator, pivot: Cell, pincers: [Cell; 2], digit: Digit) -> Vec<Message> {
    let (names, evidence) = (narrator.names, narrator.evidence);
    let case = |pincer: Cell| {
        (Message::new("sudoku-wing-case").with("digit", names.digit(digit)))
            .with("other", names.marks(evidence.digits_in(pincer).without(digit)))
            .with("cell", narrator.with_candidates(&[pincer]))
    };
    let choice = Message::new("sudoku-is-one-of")
        .with("cell", names.cell(pivot))
        .with("digits", names.any_digit(evidence.digits_in(pivot)));
    let places = holders(narrator, &[pivot, pincers[0], pincers[1]], digit);
    vec![choice, case(pincers[0]), case(pincers[1]), narrator.seen_everywhere(digit, &places)]
}

pub fn big_wing(
    narrator: &Narrator,
    unit: UnitName,
    cells: &[Cell],
    (outsider, link): (Cell, Digit),
    is_double: bool,
) -> Vec<Message> {
    let (names, all) = (narrator.names, [cells, &[outsider]].concat());
    let pattern = Message::new("sudoku-big-wing")
        .with("unit", names.unit(unit))
        .with("cells", narrator.with_candidates(cells));
    let reason =
        (Message::new(if is_double { "sudoku-big-wing-double" } else { "sudoku-big-wing-single" }))
            .with(
                "cell",
                if is_double {
                    narrator.with_candidates(&[outsider])
                } else {
                    names.cell(outsider).into()
                },
            )
            .with("link", names.digit(link))
            .with("other", names.marks(narrator.evidence.digits_in(outsider).without(link)));
    let each = |digit| {
        (Message::new("sudoku-big-wing-value").with("digit", names.digit(digit)))
            .with("places", names.group(&holders(narrator, &all, digit)))
            .with("cells", names.group(&narrator.losers(DigitSet::of(digit))))
    };
    if narrator.removed_digits().len() > 2 {
        let placed = |digit| {
            format!("{} ({})", names.digit(digit), names.group(&holders(narrator, &all, digit)))
        };
        let values = Message::new("sudoku-big-wing-values")
            .with("places", Argument::and(narrator.removed_digits().iter().map(placed)));
        return vec![pattern, reason, values, narrator.conclusion_by_cell()];
    }
    [pattern, reason].into_iter().chain(narrator.removed_digits().iter().map(each)).collect()
}

pub fn unique_loop(
    narrator: &Narrator,
    cells: &[Cell],
    pair: DigitSet,
    way_out: &Escape,
) -> Vec<Message> {
    let names = narrator.names;
    // A long loop is named as one group.
    let cells = if cells.len() > 4 { names.group(cells).into() } else { names.all_cells(cells) };
    let danger =
        Message::new("sudoku-loop").with("cells", cells).with("digits", names.all_digits(pair));
    vec![danger, escape(narrator, way_out), narrator.conclusion_by_cell()]
}

pub fn bug(narrator: &Narrator, extras: &[Candidate], way_out: &Escape) -> Vec<Message> {
    let extras = Argument::or(extras.iter().map(|&it| narrator.names.literal(Literal::on(it))));
    vec![
        Message::new("sudoku-bug").with("extras", extras),
        escape(narrator, way_out),
        narrator.conclusion_by_cell(),
    ]
}

fn escape(narrator: &Narrator, escape: &Escape) -> Message {
    let names = narrator.names;
    let about = |id: &'static str, cells| Message::new(id).with("cells", names.any_cell(cells));
    let with_set = |id, cells, unit: &UnitName, others, digits: &DigitSet| {
        about(id, cells)
            .with("unit", names.unit(*unit))
            .with("others", names.all_cells(others))
            .with("digits", names.marks(*digits))
    };
    match escape {
        Escape::OneCell(cell) => Message::new("sudoku-escape-cell").with("cell", names.cell(*cell)),
        Escape::OneDigit { cells, digit } => {
            about("sudoku-escape-digit", cells).with("digit", names.digit(*digit))
        }
        Escape::NakedSet { unit, cells, others, digits } => {
            with_set("sudoku-escape-naked", cells, unit, others, digits)
        }
        Escape::HiddenSet { unit, cells, others, digits } => {
            with_set("sudoku-escape-hidden", cells, unit, others, digits)
        }
        Escape::Locked { unit, cells, digit } => about("sudoku-escape-locked", cells)
            .with("digit", names.digit(*digit))
            .with("unit", names.unit(*unit)),
    }
}

pub fn exclusion(narrator: &Narrator, cells: &[Cell], excluders: &[Cell]) -> Vec<Message> {
    let cases = Argument::or(
        narrator.step.remove.iter().map(|&it| narrator.names.literal(Literal::on(it))),
    );
    let pattern = Message::new("sudoku-exclusion").with("cells", narrator.with_candidates(cells));
    vec![
        pattern.with("excluders", narrator.with_candidates(excluders)).with("cases", cases),
        narrator.conclusion_by_cell(),
    ]
}

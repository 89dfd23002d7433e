//! The sentences of steps that follow an assumption, link by link.

use super::narrator::Narrator;
use crate::api::sudoku::names::Names;
use crate::core::sudoku::{Branch, Cases, Cause, Consequence, DeadEnd, Digit, StrongLink, Trace};
use crate::words::{Argument, Message};

const THEN: &str = " → ";

pub fn strong_links(narrator: &Narrator, digit: Digit, links: &[StrongLink]) -> Vec<Message> {
    let names = narrator.names;
    let link = |link: &StrongLink| {
        (Message::new("sudoku-strong-link")
            .with("unit", names.unit(link.unit))
            .with("digit", names.digit(digit)))
        .with("first", names.group(&link.ends[0]))
        .with("second", names.group(&link.ends[1]))
    };
    let rivals = |pair: &[StrongLink]| {
        Message::new("sudoku-rivals")
            .with("first", names.group(&pair[0].ends[1]))
            .with("second", names.group(&pair[1].ends[0]))
    };
    let ends = [&links[0].ends[0][..], &links[links.len() - 1].ends[1]].concat();
    links
        .iter()
        .map(link)
        .chain(links.windows(2).map(rivals))
        .chain([narrator.seen_everywhere(digit, &ends)])
        .collect()
}

/// Where several lines of thought join, the removed candidates are too many to read, and only the placements
/// are told: they show what is removed.
fn supposing(id: &'static str, branch: &Branch, names: &Names) -> Message {
    let (first, last) = (branch.literals[0], branch.literals.len() - 1);
    let is_told = |&at: &usize| at == last || branch.literals[at].on || branch.paths.len() == 1;
    let told = (1..=last).filter(is_told).map(|at| names.literal(branch.literals[at]).into());
    Message::new(id)
        .with("assumption", names.literal(first))
        .with("count", last)
        .with("chain", Argument::Joined(THEN, told.collect()))
}

pub fn chains(narrator: &Narrator, cases: Cases, branches: &[Branch]) -> Vec<Message> {
    let names = narrator.names;
    let assumptions = || branches.iter().map(|branch| branch.literals[0].candidate);
    let (choice, reason) = match cases {
        Cases::Cycle => (None, "sudoku-cycle"),
        Cases::SelfDenial => (None, "sudoku-self-denial"),
        Cases::Contradiction => (None, "sudoku-opposites"),
        Cases::Either => (None, "sudoku-cases-agree"),
        Cases::Cell(cell) => {
            let digits = names.any_digit(assumptions().map(|it| it.digit).collect());
            (
                Some(
                    Message::new("sudoku-is-one-of")
                        .with("cell", names.cell(cell))
                        .with("digits", digits),
                ),
                "sudoku-cases-agree",
            )
        }
        Cases::Unit(unit, digit) => {
            let places = names.any_cell(&Vec::from_iter(assumptions().map(|it| it.cell)));
            let choice = Message::new("sudoku-room")
                .with("unit", names.unit(unit))
                .with("digit", names.digit(digit));
            (Some(choice.with("places", places)), "sudoku-cases-agree")
        }
    };
    let each = branches.iter().map(|branch| supposing("sudoku-branch", branch, names));
    choice
        .into_iter()
        .chain(each)
        .chain([Message::new(reason), narrator.conclusion_by_cell()])
        .collect()
}

/// `None` for plain sight.
fn cause(cause: &Cause, names: &Names) -> Option<Message> {
    match cause {
        Cause::Sight => None,
        Cause::Unit(unit) => Some(names.unit(*unit)),
        Cause::Constraint(index) => Some(names.constraint(*index)),
        Cause::UnitSum(units, _) => {
            Some(Message::new("sudoku-sum-of").with("units", names.units(units)))
        }
    }
}

pub fn refutation(narrator: &Narrator, Trace { consequences, end, .. }: &Trace) -> Vec<Message> {
    let names = narrator.names;
    let fact = |it: &Consequence| {
        format!(
            "{}{}{}",
            names.group(&it.cells),
            if it.is_placed { '=' } else { '≠' },
            names.marks(it.digits)
        )
    };
    let told = |it: &Consequence| match cause(&it.cause, names) {
        Some(cause) => {
            Message::new("sudoku-consequence").with("fact", fact(it)).with("cause", cause).into()
        }
        None => Argument::from(fact(it)),
    };
    let chain = Argument::Joined(THEN, consequences[1..].iter().map(told).collect());
    let way = Message::new("sudoku-suppose")
        .with("assumption", fact(&consequences[0]))
        .with("count", consequences.len() - 1);
    let named = |own| cause(own, names).expect("a clash shows in a unit or a constraint");
    let end = match end {
        DeadEnd::Denied => Message::new("sudoku-self-denial"),
        DeadEnd::Empty(cell) => {
            Message::new("sudoku-clash-empty").with("cell", narrator.with_candidates(&[*cell]))
        }
        DeadEnd::Homeless(digit, own) => Message::new("sudoku-clash-homeless")
            .with("digit", names.digit(*digit))
            .with("cause", named(own)),
        DeadEnd::Broken(own) => Message::new("sudoku-clash-broken").with("cause", named(own)),
    };
    vec![way.with("chain", chain), end, narrator.conclusion()]
}

pub fn trial(narrator: &Narrator) -> Vec<Message> {
    let (cell, all) = narrator.evidence.because[0];
    let failing =
        narrator.step.place.map_or(narrator.removed_digits(), |place| all.without(place.digit));
    let trial = Message::new("sudoku-trial").with("cell", narrator.names.cell(cell));
    vec![trial.with("digits", narrator.names.any_digit(failing)), narrator.conclusion()]
}

//! The title and the sentences of any step.

use super::narrator::Narrator;
use super::{chains, patterns, symbols};
use crate::core::sudoku::{Argument, Origin, Technique};
use crate::words::Message;

pub fn title(Narrator { step, names, .. }: &Narrator) -> Message {
    if let (Argument::Fact(finding), Technique::Constraint) = (&step.argument, step.technique)
        && let Origin::Constraint(index) = names.shape.fact(finding.facts[0]).origin
    {
        return Message::new("sudoku-title-constraint").with("name", names.kind(index));
    }
    let size = names.shape.size();
    Message::new(format!("sudoku-title-{}", step.technique.name()))
        .with("total", size * (size + 1) / 2)
}

pub fn sentences(narrator: &Narrator) -> Vec<Message> {
    let own = match &narrator.step.argument {
        &Argument::LastBlank(unit) => {
            return vec![
                narrator
                    .about_placement("sudoku-last-blank")
                    .with("unit", narrator.names.unit(unit)),
            ];
        }
        &Argument::LastPlace(unit) => patterns::last_place(narrator, unit),
        Argument::LastDigit => patterns::last_digit(narrator),
        &Argument::Locked { digit, base, cover, then } => {
            patterns::locked(narrator, digit, [base, cover], then)
        }
        Argument::NakedSet { unit, cells, digits } => {
            patterns::naked_set(narrator, *unit, cells, *digits)
        }
        Argument::HiddenSet { unit, cells, digits } => {
            patterns::hidden_set(narrator, *unit, cells, *digits)
        }
        Argument::Fish { digit, bases, covers } => patterns::fish(narrator, *digit, bases, covers),
        Argument::StrongLinks { digit, links } => chains::strong_links(narrator, *digit, links),
        &Argument::Wing { pivot, pincers, digit } => {
            patterns::wing(narrator, pivot, pincers, digit)
        }
        Argument::BigWing { unit, cells, outsider, link, is_double, .. } => {
            patterns::big_wing(narrator, *unit, cells, (*outsider, *link), *is_double)
        }
        Argument::Loop { cells, pair, escape } => {
            patterns::unique_loop(narrator, cells, *pair, escape)
        }
        Argument::Bug { extras, escape } => patterns::bug(narrator, extras, escape),
        Argument::Exclusion { cells, excluders } => patterns::exclusion(narrator, cells, excluders),
        Argument::Chains { cases, branches } => chains::chains(narrator, *cases, branches),
        Argument::Refutation(trace) => chains::refutation(narrator, trace),
        Argument::Trial => chains::trial(narrator),
        Argument::Fact(finding) => return symbols::finding(narrator, finding),
    };
    // The longer patterns have no words to spare, and their `constraints` show the rules.
    let is_single = matches!(narrator.step.argument, Argument::LastPlace(_) | Argument::LastDigit);
    let has_room = is_single || !narrator.evidence.chains.is_empty();
    [if has_room { narrator.further_sight() } else { Vec::new() }, own].concat()
}

//! Arguments from constraints on a board that has symbols in the place of numbers.
//!
//! Sums and bounds are about values, and `B+C=7` would be a riddle. So such a step says how the symbols count, argues in
//! numbers alone, and ends on the symbols.

use super::facts;
use super::narrator::Narrator;
use crate::api::sudoku::names::Names;
use crate::core::sudoku::{Candidate, DigitSet, Finding, MAX_WORDS, Origin};
use crate::words::{Language, Message};

/// These only ask which symbols are where.
const WITHOUT_ARITHMETIC: [&str; 6] =
    ["allowed", "clone", "disjoint-groups", "palindrome", "quadruple", "region"];

pub fn finding(narrator: &Narrator, finding: &Finding) -> Vec<Message> {
    let (names, shape) = (narrator.names, narrator.names.shape);
    let (numbers, all) = (&Names { shape, symbols: None }, DigitSet::up_to(shape.size()));
    let has_arithmetic = |&fact: &usize| match shape.fact(fact).origin {
        Origin::Constraint(index) => {
            !WITHOUT_ARITHMETIC.contains(&shape.constraints()[index].name())
        }
        Origin::Units(_) => true,
    };
    let has_symbols = all.iter().any(|digit| names.digit(digit) != numbers.digit(digit));
    if !has_symbols || !finding.facts.iter().any(has_arithmetic) {
        return facts::finding(narrator, finding);
    }
    let counting = Message::new("sudoku-symbols-count")
        .with("symbols", String::from_iter(all.iter().map(|digit| names.digit(digit))))
        .with("size", shape.size());
    let outcome = match narrator.step.place {
        Some(Candidate { cell, digit }) => format!("{}={}", names.cell(cell), names.digit(digit)),
        None => {
            let digits = narrator.removed_digits();
            format!("{}≠{}", names.group(&narrator.losers(digits)), names.marks(digits))
        }
    };
    let mut sentences = vec![counting];
    sentences.extend(facts::finding(&Narrator { names: numbers, ..*narrator }, finding));
    sentences.push(Message::new("sudoku-in-symbols").with("fact", outcome));
    // The longest steps do without the reminder.
    if Language::English.paragraph(&sentences).split_whitespace().count() > MAX_WORDS {
        sentences.remove(0);
    }
    sentences
}

//! The phrases that a sudoku constraint's printed rule and its hints share.

use super::message::{Argument, Message};
use crate::core::base::order::distinct;
use crate::core::sudoku::Constraint;
use crate::core::sudoku::kinds::classes::band;

/// The low, the middle and the high values, such as "1–3, 4–6 and 7–9".
pub fn bands(size: usize) -> Argument {
    let values = Vec::from_iter(1..=size as i64);
    let written = |band: &[i64]| match band {
        [first, .., last] => format!("{first}–{last}"),
        _ => band[0].to_string(),
    };
    Argument::and(values.chunk_by(|&a, &b| band(a, size) == band(b, size)).map(written))
}

/// What neighbours cannot do under a `no-other` rule, which is one of `all`. A numbered dot stands for the numbers that
/// the puzzle's own dots have, so the list may be empty.
pub fn barred_relations(rule: &Constraint, all: &[Constraint], size: usize) -> Vec<Message> {
    let relation = |&marker: &&str| {
        let message = Message::new(format!("no-other-{marker}"));
        let prefix = match marker {
            "difference" => "",
            "ratio" => "1:",
            _ => return Some(message),
        };
        let numbers = all.iter().filter(|it| it.name() == marker).filter_map(|it| it.number);
        let numbers = distinct(numbers.filter(|it| (1..=size as i64).contains(it)));
        let numbers = Vec::from_iter(numbers.iter().map(|number| format!("{prefix}{number}")));
        (!numbers.is_empty()).then(|| message.with("numbers", numbers.join("/")))
    };
    rule.markers[0].iter().filter_map(relation).collect()
}

//! The rule of one constraint, in words that are enough to solve by.

use super::course::has_numbered_pill;
use crate::core::base::order::Order;
use crate::core::sudoku::{Constraint, Field, Look};
use crate::words::{Argument, Message, bands, barred_relations};

/// `constraint` is one of `all`, and `is_outlined` if it is drawn as a cage. `None` if it rules nothing out.
pub fn rule(
    constraint: &Constraint,
    is_outlined: bool,
    all: &[Constraint],
    size: usize,
) -> Option<Message> {
    let number = constraint.number_at(size).map(|number| number.to_string());
    let rule = Message::new(format!("{}-rule", constraint.name()));
    let rule = match constraint.kind.look {
        // A type's own sentence speaks of its usual look.
        Look::DiagonalClue if is_outlined => Message::new("print-cage-sum"),
        Look::Corner if is_outlined => Message::new("print-cage-values"),
        Look::Cage if number.is_none() => Message::new("print-cage-no-sum"),
        Look::Arrow if has_numbered_pill(constraint) => Message::new("print-numbered-pill"),
        Look::Arrow if constraint.other_cells.len() > 1 => Message::new("print-pill"),
        _ if matches!(constraint.kind.fields, [Field::Markers(_)]) => {
            let barred = barred_relations(constraint, all, size);
            if barred.is_empty() {
                return None;
            }
            let lifting = lifting_markers(constraint, all);
            (rule.with("markers", Argument::or(barred)).with("kinds", lifting.len()))
                .with("lifting", Argument::or(lifting))
        }
        _ => (rule.with("number", number.unwrap_or_default()).with("size", size))
            .with("flag", if constraint.flag { "yes" } else { "no" })
            .with("word", constraint.word)
            .with("bands", bands(size)),
    };
    Some(rule)
}

/// The names of those of the puzzle's markers that lift a `no-other` rule.
fn lifting_markers(rule: &Constraint, all: &[Constraint]) -> Vec<Message> {
    let lifts = |it: &Constraint| rule.markers.iter().any(|list| list.contains(&it.name()));
    let mut names = rule.markers.concat();
    names.order();
    names.dedup();
    let named = |name: &str| {
        let marker = all.iter().find(|it| it.name() == name)?;
        let name = Message::new(format!("{name}-name"));
        // "White dot" would also be said of one with a number.
        let is_ambiguous = marker.number.is_none()
            && all.iter().any(|it| it.kind.look == marker.kind.look && !lifts(it));
        Some(if is_ambiguous { Message::new("no-other-plain").with("name", name) } else { name })
    };
    names.into_iter().filter_map(named).collect()
}

//! The rules of a magic square, in words.

use crate::core::base::number::Exact;
use crate::core::magic::{Diagonals, Kind, Rules, Supply};
use crate::draw::number::Notation;
use crate::words::Message;

/// All but those of its tiles and its sum, which stand under the square.
pub fn rules(rules: &Rules, order: usize, has_blanks: bool, notation: Notation) -> Vec<Message> {
    let diagonals = match rules.diagonals {
        _ if rules.kinds.contains(&Kind::Pandiagonal) => "all",
        Diagonals::All => "all",
        Diagonals::None if rules.kinds.is_empty() => "none",
        Diagonals::None | Diagonals::Main => "main",
    };
    let id = if has_blanks { "print-magic-lines" } else { "print-magic-full" };
    let mut all = vec![Message::new(id).with("diagonals", diagonals)];
    match &rules.supply {
        Supply::Normal => all.push(Message::new("print-magic-normal").with("last", order * order)),
        Supply::Tiles(_) => {}
        Supply::Range { is_distinct, min, max, step } => {
            let with =
                |id, name, number: &Exact| Message::new(id).with(name, notation.write(number));
            all.extend(match (min, max) {
                (Some(min), Some(max)) => {
                    Some(with("print-range", "min", min).with("max", notation.write(max)))
                }
                (Some(min), None) => Some(with("print-min", "min", min)),
                (None, Some(max)) => Some(with("print-max", "max", max)),
                (None, None) => None,
            });
            all.extend(step.as_ref().map(|step| match step.to_integer() {
                Some(1) => Message::new("print-whole"),
                _ => with("print-multiples", "step", step),
            }));
            all.extend(is_distinct.then(|| Message::new("print-magic-distinct")));
        }
    }
    all.extend(rules.kinds.iter().filter_map(|kind| match kind {
        Kind::Associative => Some(Message::new("print-magic-associative")),
        Kind::MostPerfect => Some(Message::new("print-magic-most-perfect")),
        Kind::Pandiagonal => None,
    }));
    all
}

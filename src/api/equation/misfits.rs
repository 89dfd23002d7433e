//! The sentence that says why a line cannot be made true.

use super::names::Names;
use crate::core::base::number::Exact;
use crate::core::equation::{Misfit, Value};
use crate::words::{Argument, Message};

/// `tried` is the value that fails in the line, if the misfit is not the whole line's.
pub fn sentence(misfit: &Misfit, line: usize, tried: &[(usize, Value)], names: &Names) -> Message {
    let names = names.supposing(tried);
    let plain = |id| Message::new(id).with("equation", names.equation(line));
    let needing = |id, blank: &usize, needed: &Exact| {
        plain(id).with("blank", names.blank(*blank)).with("value", names.number(needed))
    };
    let bound = |bound: &i64| names.number(&(*bound).into());
    match misfit {
        Misfit::False => plain("equation-false"),
        Misfit::NotWhole => plain("equation-not-whole"),
        Misfit::NoFit => plain("equation-no-fit").with("supply", names.supply(line)),
        Misfit::NotLeft(blank, needed) if names.has_tiles() => {
            needing("equation-no-tile", blank, needed)
        }
        Misfit::NotLeft(blank, needed) => needing("equation-used", blank, needed),
        Misfit::Twice(blank, needed) => needing("equation-twice", blank, needed),
        Misfit::Below(blank, needed, min) => {
            needing("equation-below", blank, needed).with("min", bound(min))
        }
        Misfit::Above(blank, needed, max) => {
            needing("equation-above", blank, needed).with("max", bound(max))
        }
        Misfit::NegativeStep(blank, needed) => needing("equation-negative-step", blank, needed),
        Misfit::FractionalStep(blank, needed) => needing("equation-fractional-step", blank, needed),
        Misfit::OutOfReach { side, is_greatest, extreme, result } => {
            let side = names.board.lines()[line].sides().nth(*side);
            let extreme = format!(
                "{} = {}",
                names.supposing(extreme).sides(line, side),
                names.number(result)
            );
            plain(if *is_greatest { "equation-at-most" } else { "equation-at-least" })
                .with("extreme", extreme)
        }
        Misfit::RuledOut(ways, objections) => plain("equation-ruled-out")
            .with("ways", Argument::or(ways.iter().map(|way| names.way(line, way))))
            .with("notes", names.notes(objections)),
    }
}

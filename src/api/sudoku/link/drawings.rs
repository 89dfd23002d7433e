//! A constraint as free drawings, from the look of its type.

use serde_json::{Value, json};

use super::document::{Document, name, names};
use crate::core::base::position::Position;
use crate::core::sudoku::{Constraint, Ends, Look, Marker, Shade};

const BLACK: &str = "#000000";
const WHITE: &str = "#FFFFFF";
const GREY: &str = "#A0A0A0";

fn shape(cells: Value, fill: &str, outline: &str, width: f64, text: &str) -> Value {
    json!({"cells": cells, "baseC": fill, "outlineC": outline, "fontC": if fill == BLACK { WHITE } else { BLACK }, "width": width, "height": width, "value": text})
}

fn text(cells: Value, size: f64, value: &str) -> Value {
    json!({"cells": cells, "fontC": BLACK, "size": size, "value": value})
}

fn line(cells: &[Position], colour: &str, width: f64) -> Value {
    json!({"lines": [names(cells)], "outlineC": colour, "width": width})
}

/// With `has_key`, the drawings are marked as pictures of a rule that the link holds.
pub fn add(document: &mut Document, constraint: &Constraint, has_key: bool) {
    let Constraint { cells, other_cells, word, .. } = constraint;
    let number = constraint.number.map(|number| number.to_string()).unwrap_or_default();
    let values = Vec::from_iter(constraint.values.iter().map(u32::to_string)).join(" ");
    let each = |cells: &[Position], key, fill: &str, outline: &str, width| {
        Vec::from_iter(
            cells.iter().map(|&cell| (key, shape(json!([name(cell)]), fill, outline, width, ""))),
        )
    };
    let drawings = match constraint.kind.look {
        Look::Cage | Look::DiagonalClue => {
            let sign = word.replace('*', "×").replace('/', "÷").replace('-', "−");
            vec![(
                "cage",
                json!({"cells": names(cells), "value": number + &sign, "outlineC": BLACK, "fontC": BLACK}),
            )]
        }
        Look::Line { colour, ends, .. } => {
            let (colour, both) = (format!("#{colour:06X}"), [cells[0], cells[cells.len() - 1]]);
            let mut at_ends = match ends {
                Ends::Plain => Vec::new(),
                Ends::Bulb => each(&both[..1], "circle", &colour, &colour, 0.8),
                Ends::Circles => each(&both, "circle", WHITE, &colour, 0.8),
                Ends::Diamonds => each(&both, "rectangle", WHITE, &colour, 0.55),
            };
            at_ends
                .iter_mut()
                .filter(|_| ends == Ends::Diamonds)
                .for_each(|(_, diamond)| diamond["angle"] = json!(45));
            [vec![("line", line(cells, &colour, 0.25))], at_ends].concat()
        }
        Look::Arrow => {
            let path = [&other_cells[other_cells.len() - 1..], cells].concat();
            [vec![("line", line(&path, GREY, 0.08))], each(other_cells, "circle", WHITE, GREY, 0.8)]
                .concat()
        }
        Look::Marker(Marker::WhiteDot) => {
            vec![("circle", shape(names(cells), WHITE, BLACK, 0.3, &number))]
        }
        Look::Marker(Marker::BlackDot) => {
            vec![("circle", shape(names(cells), BLACK, BLACK, 0.3, &number))]
        }
        Look::Marker(Marker::Letter(letter)) => {
            vec![("text", text(names(cells), 0.4, &letter.to_string()))]
        }
        Look::Marker(Marker::Chevron) => {
            let signs = if cells[0].row == cells[1].row { [">", "<"] } else { ["∨", "∧"] };
            vec![("text", text(names(cells), 0.4, signs[usize::from(cells[0] > cells[1])]))]
        }
        Look::Shade(Shade::Square) => each(cells, "rectangle", GREY, GREY, 0.7),
        Look::Shade(Shade::Disc) => each(cells, "circle", GREY, GREY, 0.7),
        Look::Shade(Shade::Ring) => each(cells, "circle", WHITE, BLACK, 0.8),
        Look::Shade(Shade::Cell { colour, .. }) => {
            each(cells, "rectangle", &format!("#{colour:06X}"), &format!("#{colour:06X}"), 1.0)
        }
        Look::Shade(Shade::Values) => {
            cells.iter().map(|&cell| ("text", text(json!([name(cell)]), 0.25, &values))).collect()
        }
        Look::Corner => vec![("circle", shape(names(cells), WHITE, BLACK, 0.6, &values))],
        Look::Outside { .. } => {
            vec![("text", text(json!([document.outside(constraint)]), 0.7, &number))]
        }
        // The rule stands only in the words. The star sends a player there, and tells a program, in whichever
        // language those are, that the keys are not the whole puzzle.
        Look::Nothing => vec![("text", text(json!(["R0C0"]), 0.7, "*"))],
    };
    for (key, mut drawing) in drawings {
        if has_key {
            drawing["fromConstraint"] = json!(constraint.name());
        }
        document.push(key, drawing);
    }
}

//! A constraint as free drawings, from the look of its type.

use serde_json::{Value, json};

use super::document::{Document, name, names};
use crate::core::base::position::Position;
use crate::core::sudoku::{Constraint, Ends, Look, Marker, Shade, UnitKind};
use crate::draw::sudoku::{Area, Form, Legend, course, has_jump, has_numbered_pill};
use crate::words::printed_sign;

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

fn cage(cells: &[Position], value: &str) -> Value {
    json!({"cells": names(cells), "value": value, "outlineC": BLACK, "fontC": BLACK})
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
            vec![("cage", cage(cells, &(number + printed_sign(word))))]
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
            [vec![("line", line(&course(constraint), &colour, 0.25))], at_ends].concat()
        }
        Look::Arrow => {
            let lines = [line(&course(constraint), GREY, 0.08), line(other_cells, GREY, 0.5)];
            let lines = lines.into_iter().take(other_cells.len().min(2)).map(|it| ("line", it));
            lines.chain(each(other_cells, "circle", WHITE, GREY, 0.8)).collect()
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
    push_all(document, constraint, drawings, has_key);
}

/// What the rules in words refer to, and no key shows: badges, letters and spots. `index` is the constraint's.
pub fn add_tags(document: &mut Document, constraint: &Constraint, index: usize, legend: &Legend) {
    let Constraint { cells, other_cells, .. } = constraint;
    let (entry, path) = (&legend.entries[legend.entry_of[index]], course(constraint));
    let (tag, mut tags) = (format!("{}{}", entry.badge, legend.letter_of[index]), Vec::new());
    let small = |cells: Value, value: &str| ("text", text(cells, 0.3, value));
    if entry.form == Form::Cage && constraint.kind.look == Look::Corner {
        let values = Vec::from_iter(constraint.values.iter().map(u32::to_string));
        tags.push(("cage", cage(cells, &values.join(" "))));
    }
    if has_jump(&path) {
        let spot = |&cell| ("circle", shape(json!([name(cell)]), GREY, GREY, 0.4, ""));
        tags.extend(path.iter().map(spot));
    }
    for (number, &cell) in (1..).zip(other_cells).filter(|_| has_numbered_pill(constraint)) {
        tags.push(small(json!([name(cell)]), &format!("#{number}")));
    }
    match (entry.form, constraint.line) {
        _ if tag.is_empty() => {}
        // A drawing on two cells stands on the edge between them.
        (Form::Line(_), _) => tags.push(small(names(&cells[..cells.len().min(2)]), &tag)),
        (_, Some(line)) => {
            let (own, end) =
                (line.index as u32, if constraint.flag { document.size as u32 - 1 } else { 0 });
            let (row, col) = if line.kind == UnitKind::Row { (own, end) } else { (end, own) };
            tags.push(small(
                json!([document.outside(constraint), name(Position { row, col })]),
                &tag,
            ));
        }
        _ => {
            let parts = [cells, other_cells].map(|cells| Area::new(cells).parts()).concat();
            tags.extend(parts.into_iter().map(|cell| small(json!([name(cell)]), &tag)));
        }
    }
    push_all(document, constraint, tags, true);
}

fn push_all(
    document: &mut Document,
    constraint: &Constraint,
    drawings: Vec<(&str, Value)>,
    has_key: bool,
) {
    for (key, mut drawing) in drawings {
        if has_key {
            drawing["fromConstraint"] = json!(constraint.name());
        }
        document.push(key, drawing);
    }
}

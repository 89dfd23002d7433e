//! The parts of an f-puzzles link that only a person can read: drawings, colours and text.

use crate::read::json::Node;
use crate::read::sudoku::named_rules::{KING, KNIGHT};

pub const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

/// The keys of the drawings that picture no rule which was read, and `colours` if any cell has one.
/// `get` gives the value of one of the link's keys.
pub fn pictures<'a>(get: impl Fn(&str) -> Node<'a>, cells: &[Node]) -> Vec<&'static str> {
    let is_free = |key, drawing: Node| {
        let is_fog = |value: &str| ["FOW", "FOGLIGHT"].contains(&value.trim());
        let is_note =
            || drawing.get("value").text().is_some_and(|it| is_fog(&it) || note(&it).is_some());
        let is_of_rule =
            drawing.get("fromConstraint").is_set() || drawing.get("isNewConstraint").is_set();
        !(is_of_rule || key == "cage" && is_note())
    };
    let drawings = DRAWINGS.into_iter().filter(|&key| get(key).items().any(|it| is_free(key, it)));
    let is_colour = |colour: Node| {
        let is_white =
            |name: &str| ["#ffffff", "#fff"].iter().any(|it| name.eq_ignore_ascii_case(it));
        colour.is_set()
            && colour.integer() != Some(0)
            && !colour.text().is_some_and(|it| is_white(&it))
    };
    let is_coloured =
        |cell: &Node| is_colour(cell.get("c")) || cell.get("cArray").items().any(is_colour);
    drawings.chain(cells.iter().any(is_coloured).then_some("colours")).collect()
}

/// SudokuPad keeps metadata in cages whose value is `name: text`.
fn note(value: &str) -> Option<(&str, &str)> {
    let is_name =
        |name: &str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    value.split_once(':').filter(|(name, _)| is_name(name))
}

/// The link's text, with the rules that its metadata name.
pub fn rules_text<'a>(get: impl Fn(&str) -> Node<'a>) -> String {
    let metadata = get("metadata");
    let mut text = String::new();
    let mut add = |part: &str| text.extend([part, " "]);
    for prose in [get("ruleset"), metadata.get("rules")] {
        prose.items().chain([prose]).filter_map(Node::text).for_each(|part| add(&part));
    }
    for value in get("cage").items().filter_map(|cage| cage.get("value").text()) {
        note(&value).filter(|(name, _)| *name == "rules").into_iter().for_each(|it| add(it.1));
    }
    for (key, rule) in [("antiknight", KNIGHT), ("antiking", KING)] {
        if metadata.get(key).is_set() {
            add(rule.name);
        }
    }
    text
}

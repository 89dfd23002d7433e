//! The keys of an f-puzzles link as a whole, its cells and its regions.

use std::collections::BTreeMap;

use super::constraints::{self, add_key, add_negatives};
use super::unread::{DRAWINGS, pictures, rules_text};
use crate::core::base::budget::Budget;
use crate::core::base::position::Position;
use crate::core::sudoku::kinds::allowed::ALLOWED;
use crate::core::sudoku::{Boxes, Constraint, Grid, MAX_SIZE, MIN_SIZE};
use crate::read::fault::Cause;
use crate::read::json::Node;
use crate::read::sudoku::link_rules::{
    LinkRules, boxes_of, malformed, usual_height, usual_regions,
};
use crate::read::sudoku::with_rules::{Carried, CarriedRules, Sudoku};

/// The keys that are read by their names, and those that say nothing about the rules.
const OTHER_KEYS: [&str; 17] = [
    "size",
    "grid",
    "diagonal+",
    "diagonal-",
    "nonconsecutive",
    "negative",
    "title",
    "author",
    "ruleset",
    "metadata",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "fogofwar",
    "foglight",
    "triggereffect",
];

/// More keys with a value than f-puzzles has. One of them is sure to be refused.
const MAX_KEYS: usize = 100;

pub fn read(puzzle: Node, budget: &Budget) -> Result<Sudoku, Cause> {
    let set_keys = puzzle.members().filter(|(_, value)| value.is_set());
    let mut keys = BTreeMap::new();
    for (key, value) in set_keys {
        keys.insert(key, value);
        if keys.len() > MAX_KEYS {
            break;
        }
    }
    let get = |key: &str| keys.get(key).copied().unwrap_or(Node::new("null"));
    let size = get("size").integer().and_then(|size| usize::try_from(size).ok());
    let size = size.filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size)).ok_or(malformed("size"))?;
    let cells = cells(get("grid"), size).ok_or(malformed("grid"))?;

    let mut rules = LinkRules::new(size, budget);
    let is_rule = |key: &str| !OTHER_KEYS.contains(&key) && !DRAWINGS.contains(&key);
    for (key, &value) in keys.iter().filter(|(key, _)| is_rule(key)) {
        add_key(&mut rules, key, value)?;
    }
    add_negatives(&mut rules, get("negative"), get("nonconsecutive").is_set())?;
    for (cell, marks) in
        cells.iter().map(|cell| cell.get("givenPencilMarks")).enumerate().filter(|it| it.1.is_set())
    {
        let values = constraints::values(marks)
            .filter(|it| !it.is_empty())
            .ok_or(malformed("givenPencilMarks"))?;
        rules.add(Constraint { values, ..ALLOWED.on(vec![Position::of(cell, size)]) })?;
    }
    rules.diagonals = ["diagonal-", "diagonal+"].map(|key| get(key).is_set());
    let rules = CarriedRules {
        pictures: pictures(get, &cells),
        ..rules.finish(boxes(&cells, size).ok_or(malformed("region"))?)?
    };
    let rules = rules.with_text(&rules_text(get), budget).ok_or(Cause::Interrupted)?;
    let grid = values(&cells, |cell| cell.get("given").is_set()).ok_or(malformed("grid"))?;
    let progress = values(&cells, |_| true).ok_or(malformed("grid"))?;
    let progress = Some(progress).filter(|progress| *progress != grid);
    Ok(Sudoku { grid, carried: Some(Box::new(Carried { rules, progress })) })
}

/// In reading order.
fn cells(rows: Node<'_>, size: usize) -> Option<Vec<Node<'_>>> {
    let is_full = |list: Node| list.items().take(size + 1).count() == size;
    (is_full(rows) && rows.items().all(is_full))
        .then(|| rows.items().flat_map(Node::items).collect())
}

/// The grid with the values of the cells that `count`.
fn values(cells: &[Node], count: impl Fn(Node) -> bool) -> Option<Grid> {
    let value = |&cell: &Node| match cell.get("value") {
        value if value.is_set() && count(cell) => u8::try_from(value.integer()?).ok(),
        _ => Some(0),
    };
    Grid::new(cells.iter().map(value).collect::<Option<_>>()?)
}

/// A cell without a region is in its usual box. At a prime size, that is its row.
fn boxes(cells: &[Node], size: usize) -> Option<Boxes> {
    let region = |(cell, usual): (&Node, u8)| {
        cell.member("region").map_or(Some(usual), |region| u8::try_from(region.integer()?).ok())
    };
    if cells.iter().all(|cell| cell.member("region").is_some_and(Node::is_null)) {
        return Some(Boxes::Height(1));
    }
    boxes_of(
        cells
            .iter()
            .zip(usual_regions(size, usual_height(size)))
            .map(region)
            .collect::<Option<_>>()?,
    )
}

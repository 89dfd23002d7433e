//! The keys of an f-puzzles link as a whole, its cells and its regions.

use std::collections::BTreeMap;

use super::constraints::Constraints;
use super::unread::{DRAWINGS, named_rules, pictures};
use crate::core::base::budget::Budget;
use crate::core::sudoku::{Boxes, Grid, MAX_SIZE, MIN_SIZE, Regions};
use crate::read::fault::{Cause, Excerpt, LinkFault};
use crate::read::json::Node;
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
    let malformed = |key| Cause::Link(LinkFault::Malformed(Excerpt::new(key)));
    let size = get("size").integer().and_then(|size| usize::try_from(size).ok());
    let size = size.filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size)).ok_or(malformed("size"))?;
    let cells = cells(get("grid"), size).ok_or(malformed("grid"))?;
    if cells.iter().any(|cell| cell.get("givenPencilMarks").is_set()) {
        return Err(Cause::Link(LinkFault::Unsupported(Excerpt::new("givenPencilMarks"))));
    }

    let mut constraints = Constraints::new(size, budget);
    let is_rule = |key: &str| !OTHER_KEYS.contains(&key) && !DRAWINGS.contains(&key);
    for (key, &value) in keys.iter().filter(|(key, _)| is_rule(key)) {
        constraints.add_key(key, value)?;
    }
    constraints.add_negatives(get("negative"), get("nonconsecutive").is_set())?;
    let (rising, falling) = (get("diagonal+").is_set(), get("diagonal-").is_set());
    if rising != falling {
        constraints.add_diagonal(rising)?;
    }
    let rules = CarriedRules {
        size,
        boxes: Some(boxes(&cells, size).ok_or(malformed("region"))?),
        diagonals: rising && falling,
        has_one_diagonal: rising != falling,
        constraints: constraints.all,
        pictures: pictures(get, &cells),
        named: named_rules(get, budget).ok_or(Cause::Interrupted)?,
    };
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
    let height = Boxes::Usual.height(size).ok().flatten().unwrap_or(1);
    let usual = |cell: usize| (cell / size / height * height + cell % size / (size / height)) as u8;
    let region = |(index, cell): (usize, &Node)| match cell.member("region") {
        None => Some(usual(index)),
        Some(region) => u8::try_from(region.integer()?).ok(),
    };
    if cells.iter().all(|cell| cell.member("region").is_some_and(Node::is_null)) {
        return Some(Boxes::Height(1));
    }
    let regions: Vec<u8> = cells.iter().enumerate().map(region).collect::<Option<_>>()?;
    if regions.iter().copied().eq((0..cells.len()).map(usual)) {
        return Some(Boxes::Height(height));
    }
    Regions::new(regions).ok().map(Boxes::Jigsaw)
}

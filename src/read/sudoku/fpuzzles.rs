//! The JSON of an f-puzzles link, as a grid with its rules.
//!
//! A rule that is not understood is refused by name, since a puzzle without it is another puzzle.
//! The title and the text of the rules are never read.

use serde_json::{Map, Value};

use super::notation;
use super::with_rules::{LinkedRules, Sudoku};
use crate::core::base::position::Position;
use crate::core::sudoku::{
    Boxes, Constraint, Grid, MAX_SIZE, MIN_SIZE, Regions, Relation, UnitKind, UnitName,
};
use crate::read::fault::{Excerpt, LinkFault};

const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

/// The keys that [`read`] takes itself, and those that say nothing about the rules.
const OTHER_KEYS: [&str; 15] = [
    "size",
    "grid",
    "diagonal+",
    "diagonal-",
    "nonconsecutive",
    "negative",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "fogofwar",
    "foglight",
];

type Object = Map<String, Value>;

pub fn read(json: &str) -> Result<Sudoku, LinkFault> {
    let puzzle: Object = serde_json::from_str(json).map_err(|_| LinkFault::Damaged)?;
    let get = |key: &str| puzzle.get(key).unwrap_or(&Value::Null);
    let malformed = |key| LinkFault::Malformed(Excerpt::new(key));
    let size = number(get("size")).and_then(|size| usize::try_from(size).ok());
    let size = size.filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size)).ok_or(malformed("size"))?;
    let is_full = |row: &Value| list(row).len() == size;
    let rows = Some(get("grid")).filter(|rows| is_full(rows) && list(rows).iter().all(is_full));
    let cells: Vec<&Value> = list(rows.ok_or(malformed("grid"))?).iter().flat_map(list).collect();
    if cells.iter().any(|cell| is_set(&cell["givenPencilMarks"])) {
        return Err(LinkFault::Unsupported(Excerpt::new("givenPencilMarks")));
    }

    let mut constraints = Vec::new();
    for (key, value) in
        puzzle.iter().filter(|(key, value)| is_set(value) && !OTHER_KEYS.contains(&key.as_str()))
    {
        if !DRAWINGS.contains(&key.as_str()) {
            constraints.extend(constraints_of(key, value, size)?);
        }
    }
    constraints.extend(negatives(get("negative"), is_set(get("nonconsecutive")), &constraints)?);
    let (rising, falling) = (is_set(get("diagonal+")), is_set(get("diagonal-")));
    if rising != falling {
        let cell = |row| Position::of(row * size + if rising { size - 1 - row } else { row }, size);
        constraints.push(Constraint::Cage { cells: (0..size).map(cell).collect(), sum: None });
    }
    let is_free = |drawing: &Value| {
        !is_set(&drawing["fromConstraint"]) && !is_set(&drawing["isNewConstraint"])
    };
    let rules = LinkedRules {
        size,
        boxes: boxes(&cells, size).ok_or(malformed("region"))?,
        diagonals: rising && falling,
        constraints,
        ignored: DRAWINGS.into_iter().filter(|key| list(get(key)).iter().any(is_free)).collect(),
    };
    let given = |cell: &&Value| match (is_set(&cell["given"]), &cell["value"]) {
        (true, value) if is_set(value) => u8::try_from(number(value)?).ok(),
        _ => Some(0),
    };
    let grid = cells.iter().map(given).collect::<Option<_>>().and_then(Grid::new);
    Ok(Sudoku { grid: grid.ok_or(malformed("grid"))?, rules: Some(Box::new(rules)) })
}

fn is_set(value: &Value) -> bool {
    !(value.is_null()
        || *value == false
        || *value == ""
        || value.as_array().is_some_and(Vec::is_empty))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn number(value: &Value) -> Option<i64> {
    value.as_i64().or_else(|| value.as_str()?.trim().parse().ok())
}

fn cell(name: &Value) -> Option<Position> {
    notation::cell(name.as_str()?)
}

fn cells(names: &Value) -> Option<Vec<Position>> {
    names.as_array()?.iter().map(cell).collect()
}

/// A cell without a region is in its usual box. At a prime size, that is its row.
fn boxes(cells: &[&Value], size: usize) -> Option<Boxes> {
    let height = Boxes::Usual.height(size).ok().flatten().unwrap_or(1);
    let usual = |cell: usize| (cell / size / height * height + cell % size / (size / height)) as u8;
    let region = |(index, cell): (usize, &&Value)| match cell.get("region") {
        None => Some(usual(index)),
        Some(region) => u8::try_from(number(region)?).ok(),
    };
    if cells.iter().all(|cell| cell.get("region").is_some_and(Value::is_null)) {
        return Some(Boxes::Height(1));
    }
    let regions: Vec<u8> = cells.iter().enumerate().map(region).collect::<Option<_>>()?;
    if regions.iter().copied().eq((0..cells.len()).map(usual)) {
        return Some(Boxes::Height(height));
    }
    Regions::new(regions).ok().map(Boxes::Jigsaw)
}

fn constraints_of(key: &str, value: &Value, size: usize) -> Result<Vec<Constraint>, LinkFault> {
    let each = |read: &dyn Fn(&Value) -> Option<Vec<Constraint>>| {
        let all: Vec<_> = value.as_array()?.iter().map(read).collect::<Option<_>>()?;
        Some(all.concat())
    };
    let one = |read: &dyn Fn(&Value) -> Option<Constraint>| each(&|entry| Some(vec![read(entry)?]));
    let lines = |make: &dyn Fn(&Value, Vec<Position>) -> Option<Constraint>| {
        each(&|entry| {
            entry["lines"].as_array()?.iter().map(|line| make(entry, cells(line)?)).collect()
        })
    };
    let plain_lines = |make: fn(Vec<Position>) -> Constraint| lines(&|_, cells| Some(make(cells)));
    // `Some(None)` is a clue that was left blank.
    let clue = |entry: &Value| {
        if is_set(&entry["value"]) { number(&entry["value"]).map(Some) } else { Some(None) }
    };
    let pair = |relation, entry: &Value| Some(Constraint::Pair(relation, cells(&entry["cells"])?));
    let has_only = |usual| {
        list(value).iter().all(|dot| clue(dot).is_some_and(|it| it.unwrap_or(usual) == usual))
    };
    let constraints = match key {
        "killercage" | "extraregion" => {
            one(&|it| Some(Constraint::Cage { cells: cells(&it["cells"])?, sum: clue(it)? }))
        }
        "littlekillersum" => each(&|it| {
            let cells = cells(&it["cells"])?;
            Some(Vec::from_iter(clue(it)?.map(|sum| Constraint::Sum { cells, sum })))
        }),
        "thermometer" => plain_lines(Constraint::Thermometer),
        "renban" => plain_lines(Constraint::Renban),
        "palindrome" => plain_lines(Constraint::Palindrome),
        "betweenline" => plain_lines(Constraint::Between),
        "regionsumline" => plain_lines(Constraint::RegionSum),
        "whispers" => lines(&|it, cells| {
            Some(Constraint::Whisper {
                cells,
                difference: clue(it)?.map(u32::try_from).transpose().ok()?,
            })
        }),
        "arrow" => lines(&|it, line| {
            let mut circle = cells(&it["cells"])?;
            circle.sort_unstable();
            Some(Constraint::Arrow { circle, cells: line.get(1..)?.to_vec() })
        }),
        "difference" if has_only(1) => one(&|it| pair(Relation::Consecutive, it)),
        "ratio" if has_only(2) => one(&|it| pair(Relation::Double, it)),
        "xv" => each(&|it| match it["value"].as_str().unwrap_or_default() {
            "X" | "x" => Some(vec![pair(Relation::X, it)?]),
            "V" | "v" => Some(vec![pair(Relation::V, it)?]),
            _ => (!is_set(&it["value"])).then(Vec::new),
        }),
        "odd" => one(&|it| Some(Constraint::Odd(vec![cell(&it["cell"])?]))),
        "even" => one(&|it| Some(Constraint::Even(vec![cell(&it["cell"])?]))),
        "minimum" | "maximum" => extremes(value, key == "maximum", size),
        "clone" => each(&|it| {
            let (first, second) = (cells(&it["cells"])?, cells(&it["cloneCells"])?);
            let pairs =
                first.iter().zip(&second).map(|(&a, &b)| Constraint::Palindrome(vec![a, b]));
            (first.len() == second.len()).then(|| pairs.collect())
        }),
        "quadruple" => one(&|it| {
            let values = list(&it["values"]).iter().map(|value| u32::try_from(number(value)?).ok());
            Some(Constraint::Quadruple {
                cells: cells(&it["cells"])?,
                values: values.collect::<Option<_>>()?,
            })
        }),
        "sandwichsum" => each(&|it| {
            let line = outside(it["cell"].as_str()?, size)?;
            Some(Vec::from_iter(clue(it)?.map(|sum| Constraint::Sandwich { line, sum })))
        }),
        "antiknight" => Some(vec![Constraint::AntiKnight]),
        "antiking" => Some(vec![Constraint::AntiKing]),
        "disjointgroups" => Some(vec![Constraint::DisjointGroups]),
        _ => return Err(LinkFault::Unsupported(Excerpt::new(key))),
    };
    constraints.ok_or(LinkFault::Malformed(Excerpt::new(key)))
}

/// The row or column that a clue outside the grid is for.
fn outside(name: &str, size: usize) -> Option<UnitName> {
    let (row, col) = notation::row_and_column(name)?;
    let inside = |number: u32| (number as usize).checked_sub(1).filter(|&index| index < size);
    match (inside(row), inside(col)) {
        (Some(index), None) => Some(UnitName { kind: UnitKind::Row, index }),
        (None, Some(index)) => Some(UnitName { kind: UnitKind::Column, index }),
        _ => None,
    }
}

/// Each marked cell is greater, or less, than every unmarked one beside it.
fn extremes(marks: &Value, is_greater: bool, size: usize) -> Option<Vec<Constraint>> {
    let on_grid =
        |mark: &Value| cell(&mark["cell"]).filter(|at| (at.row.max(at.col) as usize) < size);
    let marked: std::collections::BTreeSet<Position> =
        marks.as_array()?.iter().map(on_grid).collect::<Option<_>>()?;
    let unmarked =
        (0..size * size).map(|cell| Position::of(cell, size)).filter(|it| !marked.contains(it));
    let pairs = marked.iter().flat_map(|&own| unmarked.clone().map(move |other| [own, other]));
    let beside = pairs.filter(|[a, b]| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1);
    let ordered =
        beside.map(|[own, other]| if is_greater { vec![own, other] } else { vec![other, own] });
    Some(ordered.map(|cells| Constraint::Pair(Relation::Greater, cells)).collect())
}

/// The rules that say where markers are not.
fn negatives(
    names: &Value,
    is_nonconsecutive: bool,
    drawn: &[Constraint],
) -> Result<Vec<Constraint>, LinkFault> {
    let mut dots = Vec::from_iter(is_nonconsecutive.then_some(Relation::Consecutive));
    let mut all = Vec::new();
    if let Some(other) = list(names).iter().find(|name| **name != "ratio" && **name != "xv") {
        return Err(LinkFault::Unsupported(Excerpt::new(&format!("negative: {other}"))));
    } else if is_set(names) && !names.is_array() {
        return Err(LinkFault::Malformed(Excerpt::new("negative")));
    }
    let has = |wanted: &str| list(names).iter().any(|name| name == wanted);
    dots.extend(has("ratio").then_some(Relation::Double));
    all.extend(
        has("xv").then(|| Constraint::NoOther {
            of: vec![Relation::X, Relation::V],
            except: Vec::new(),
        }),
    );
    // Here a dot of either colour lifts the rule for its two cells.
    let is_drawn = |relation: &Relation| drawn.iter().any(|it| it.rule() == relation.rule());
    let except = [Relation::Consecutive, Relation::Double]
        .into_iter()
        .filter(|it| !dots.contains(it) && is_drawn(it));
    let except = except.collect();
    all.extend((!dots.is_empty()).then_some(Constraint::NoOther { of: dots, except }));
    Ok(all)
}

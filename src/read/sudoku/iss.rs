//! The links of Interactive Sudoku Solver: a list of `.Name~argument~argument`.
//!
//! ```text
//! .Shape~6x6.Cage~7~R1C1~R1C2.Thermo~R2C1~R2C2.~R6C6_4
//! ```

use super::link_rules::{
    Key, LinkRules, MAX_CELLS, boxes_of, malformed, outside, ray, unsupported, usual_height,
};
use super::with_rules::{Carried, Sudoku};
use crate::core::base::budget::Budget;
use crate::core::base::order::Order;
use crate::core::base::position::Position;
use crate::core::sudoku::kinds::allowed::ALLOWED;
use crate::core::sudoku::kinds::sight::REGION;
use crate::core::sudoku::{Boxes, Constraint, Field, Form, Grid, MIN_SIZE};
use crate::read::fault::Cause;

/// A row or a column is one character of base 17.
const MAX_SIZE: usize = 16;

pub fn read(query: &str, budget: &Budget) -> Result<Sudoku, Cause> {
    let items = query
        .trim()
        .strip_prefix('.')
        .ok_or(malformed("q"))?
        .split('.')
        .map(|item| item.split_once('~').unwrap_or((item, "")));
    budget.spend_essential(8 * query.len()).continue_value().ok_or(Cause::Interrupted)?;
    let shape = items.clone().rfind(|item| item.0 == "Shape").map_or("9x9", |item| item.1);
    let size = shape
        .split_once('x')
        .filter(|(rows, cols)| rows == cols)
        .and_then(|sides| sides.0.parse().ok());
    let size = size
        .filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size))
        .ok_or_else(|| unsupported(&format!("Shape~{shape}")))?;
    let has = |name: &str| items.clone().any(|item| item.0 == name);
    let (mut rules, mut givens) = (LinkRules::new(size, budget), vec![0; size * size]);
    let (has_boxes, mut jigsaw) = (!has("NoBoxes"), None);
    for (name, arguments) in items.clone() {
        let arguments = Vec::from_iter(
            arguments.split('~').take(MAX_CELLS + 3).filter(|_| !arguments.is_empty()),
        );
        rules.spend(2 + arguments.len())?;
        match (name, &arguments[..]) {
            (_, many) if many.len() > MAX_CELLS + 2 => return Err(malformed(name)),
            ("Shape", _)
            | ("NoBoxes" | "AntiConsecutive" | "StrictKropki" | "StrictXV", [])
            | ("", []) => {}
            ("", cells) => {
                cells.iter().try_for_each(|cell| add_given(cell, &mut givens, &mut rules))?
            }
            ("Diagonal", [side @ ("-1" | "1")]) => {
                rules.diagonals[usize::from(*side == "1")] = true
            }
            ("Windoku", []) => add_windows(&mut rules)?,
            ("Jigsaw", [layout]) => {
                let regions = regions(layout, size).ok_or(malformed(name))?;
                match boxes_of(regions.clone()).filter(|_| !has_boxes && jigsaw.is_none()) {
                    Some(boxes) => jigsaw = Some(boxes),
                    None => rules.add_regions(&Vec::from_iter(regions.into_iter().map(Some)))?,
                }
            }
            _ => {
                let key = Key::all(name, |keys| keys.iss).pop().ok_or_else(|| unsupported(name))?;
                rules.spend(if key.form == Form::Edge {
                    arguments.len().saturating_pow(2) / 16
                } else {
                    0
                })?;
                constraints(key, &arguments, size)
                    .ok_or(malformed(name))?
                    .into_iter()
                    .try_for_each(|it| rules.add(it))?;
            }
        }
    }
    if has("AntiConsecutive") && rules.has("consecutive") {
        return Err(unsupported("AntiConsecutive beside a WhiteDot"));
    }
    for (name, of) in [
        ("AntiConsecutive", &["consecutive"][..]),
        ("StrictKropki", &["consecutive", "double"]),
        ("StrictXV", &["x", "v"]),
    ] {
        rules.add_no_other(if has(name) { of.to_vec() } else { Vec::new() }, &[])?;
    }
    let rules = rules.finish(jigsaw.unwrap_or(Boxes::Height(if has_boxes {
        usual_height(size)
    } else {
        1
    })))?;
    Ok(Sudoku {
        grid: Grid::new(givens).ok_or(malformed("givens"))?,
        carried: Some(Box::new(Carried { rules, progress: None })),
    })
}

/// From 1.
fn number(digit: char) -> Option<u32> {
    digit.to_digit(17).filter(|&number| number > 0)
}

fn cell(name: &str) -> Option<Position> {
    let [b'R' | b'r', row, b'C' | b'c', col] = *name.as_bytes() else { return None };
    Some(Position { row: number(row.into())? - 1, col: number(col.into())? - 1 })
}

fn cells(names: &[&str]) -> Option<Vec<Position>> {
    names.iter().copied().map(cell).collect()
}

/// `R1C2_3`, or with several values a cell that is one of them.
fn add_given(given: &str, givens: &mut [u8], rules: &mut LinkRules) -> Result<(), Cause> {
    let (size, mut parts) = (rules.size, given.split('_'));
    let cell = parts
        .next()
        .and_then(cell)
        .filter(|at| (at.row.max(at.col) as usize) < size)
        .ok_or(malformed(given))?;
    let values = parts
        .take(size + 1)
        .map(|value| value.parse().ok().filter(|&value: &u32| (1..=size as u32).contains(&value)));
    let values = values
        .collect::<Option<Vec<_>>>()
        .filter(|it| (1..=size).contains(&it.len()))
        .ok_or(malformed(given))?;
    match (&mut givens[cell.row as usize * size + cell.col as usize], &values[..]) {
        (own @ 0, &[value]) => *own = value as u8,
        _ => rules.add(Constraint { values, ..ALLOWED.on(vec![cell]) })?,
    }
    Ok(())
}

/// Numbered in the order in which their characters first stand.
fn regions(layout: &str, size: usize) -> Option<Vec<u8>> {
    let mut names = Vec::new();
    let region = |name: u8| {
        names.extend((!names.contains(&name)).then_some(name));
        names.iter().position(|&known| known == name).map(|index| index as u8)
    };
    Some(layout).filter(|it| it.len() == size * size)?.bytes().map(region).collect()
}

/// They are as large as the boxes, with one cell between them and around them.
fn add_windows(rules: &mut LinkRules) -> Result<(), Cause> {
    let (size, side) = (rules.size, rules.size.isqrt());
    if side * side != size {
        return Err(unsupported("Windoku with boxes that are no squares"));
    }
    let starts = (1..size - side).step_by(side + 1);
    for (top, left) in starts.clone().flat_map(|top| starts.clone().map(move |left| (top, left))) {
        rules.add(
            REGION.on((0..size)
                .map(|at| Position::of((top + at / side) * size + left + at % side, size))
                .collect()),
        )?;
    }
    Ok(())
}

fn constraints(key: Key, arguments: &[&str], size: usize) -> Option<Vec<Constraint>> {
    let leading = arguments.first().and_then(|first| first.parse().ok());
    let rest = &arguments[usize::from(leading.is_some())..];
    if leading.is_some() && key.absent_number().is_none() && key.form != Form::Pill {
        return None;
    } else if let (Form::Outside, None, [line, clues @ ..]) = (key.form, leading, arguments) {
        let clues = Some(clues).filter(|clues| clues.len() <= 2)?.iter().zip([0, size as u32 + 1]);
        return clues
            .filter(|it| !it.0.is_empty())
            .map(|(clue, end)| at_line(key.start(Some(clue.parse().ok()?))?, line, end, size))
            .collect();
    }
    let mut made = key.start(leading)?;
    let has_field = |wanted: &str| {
        key.kind.fields.iter().any(
            |field| matches!(field, Field::Flag(name) | Field::Word(name, _) if *name == wanted),
        )
    };
    match (key.form, rest) {
        (Form::Switch, []) => {}
        (Form::Lines, [own @ .., "LOOP"]) if has_field("loop") => {
            (made.cells, made.flag) = (cells(own)?, true)
        }
        (Form::Cells, [of @ ("C" | "R"), own @ ..]) if has_field("of") => {
            (made.cells, made.word) = (cells(own)?, if *of == "C" { "column" } else { "row" })
        }
        (Form::Cells | Form::Lines, own) if !has_field("of") => made.cells = cells(own)?,
        (Form::Edge, own) => {
            let own = cells(own)?;
            let pairs = (0..own.len())
                .flat_map(|at| own[at + 1..].iter().map(move |&later| (at, later)))
                .map(|(at, later)| [own[at], later]);
            let beside = pairs
                .filter(|[a, b]| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1)
                .take(4 * MAX_CELLS);
            return Some(
                beside.map(|pair| Constraint { cells: pair.to_vec(), ..made.clone() }).collect(),
            );
        }
        (Form::Arrow | Form::Pill, own) => {
            let (circle, shaft) = own.split_at_checked(leading.unwrap_or(1).try_into().ok()?)?;
            (made.other_cells, made.cells) = (cells(circle)?, cells(shaft)?);
            made.other_cells.order();
        }
        (Form::Corner, [corner, values @ ..]) => {
            let Position { row, col } = cell(corner)?;
            made.cells = [(0, 0), (0, 1), (1, 0), (1, 1)]
                .map(|(down, across)| Position { row: row + down, col: col + across })
                .to_vec();
            made.values = values.iter().map(|value| value.parse().ok()).collect::<Option<_>>()?;
        }
        (Form::Outside, [line]) => made = at_line(made, line, 0, size)?,
        (Form::Diagonal, [first]) => made.cells = diagonal_from(cell(first)?, size)?,
        _ => return None,
    }
    Some(vec![made])
}

/// `line` is such as `R1` or `C9`.
fn at_line(clue: Constraint, line: &str, end: u32, size: usize) -> Option<Constraint> {
    match *line.as_bytes() {
        [b'R', row] => outside(clue, (number(row.into())?, end), size),
        [b'C', col] => outside(clue, (end, number(col.into())?), size),
        _ => None,
    }
}

/// The side that a little killer starts on says which way it runs.
fn diagonal_from(first @ Position { row, col }: Position, size: usize) -> Option<Vec<Position>> {
    let last = size as u32 - 1;
    let step = match (row, col) {
        (_, 0) if row < last => (1, 1),
        (0, _) => (1, -1),
        _ if col == last => (-1, -1),
        _ if row == last => (-1, 1),
        _ => return None,
    };
    Some([vec![first], ray((row + 1, col + 1), step, size)].concat())
}

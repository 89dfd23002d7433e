//! The constraints of a SudokuMaker puzzle.

use crate::core::base::order::distinct;
use crate::core::base::position::Position;
use crate::core::sudoku::kinds::classes::{ENTROPIC, GLOBAL_ENTROPY, MODULAR, band};
use crate::core::sudoku::{Constraint, Form};
use crate::read::fault::Cause;
use crate::read::json::Node;
use crate::read::sudoku::link_rules::{
    Key, LinkRules, MAX_CELLS, malformed, outside, ray, unsupported,
};

/// In the oldest version, a clue of 0 is none.
pub fn add_constraint(
    rules: &mut LinkRules,
    number: i64,
    constraint: Node,
    is_oldest: bool,
) -> Result<(), Cause> {
    let (size, name) = (rules.size, format!("constraint of type {number}"));
    let malformed = || malformed(&name);
    let (field, keys) =
        (|name| constraint.get(name), Key::all(&number.to_string(), |keys| keys.sudoku_maker));
    let by_groups = match number {
        10 | 11 => {
            rules.diagonals[usize::from(number == 11)] = true;
            return Ok(());
        }
        15 => return Ok(()),
        102 | 103 => {
            return rules.add_extremes(
                &cells(field("cells"), size).ok_or_else(malformed)?.into_iter().collect(),
                number == 102,
            );
        }
        16 if has_groups(constraint, size, &|value| band(value, size)) => {
            return rules.add(GLOBAL_ENTROPY.on(Vec::new()));
        }
        406 if has_groups(constraint, size, &|value| band(value, size)) => {
            Some(ENTROPIC.on(Vec::new()))
        }
        406 => {
            let modulus = (2..=size as i64)
                .find(|modulus| has_groups(constraint, size, &|value| value % modulus));
            Some(
                MODULAR.on(Vec::new()).with_number(Some(
                    modulus.ok_or(unsupported("a line with groups of its own"))?,
                )),
            )
        }
        16 => return Err(unsupported("2×2 blocks with groups other than low, middle and high")),
        304 => return Err(unsupported("look-and-say")),
        404 if field("singleRegionTotals").is_set() => {
            return Err(unsupported("singleRegionTotals"));
        }
        1000 => {
            return Err(unsupported(
                &field("definition").get("name").text().unwrap_or("custom code".into()),
            ));
        }
        _ => None,
    };
    if let Some(line) = by_groups {
        return add_lines(rules, line, field("lines"), &name);
    }
    let key = *keys.first().ok_or_else(|| unsupported(&name))?;
    let plain = |number| key.start(number).ok_or_else(malformed);
    match key.form {
        Form::Switch => rules.add(plain(None)?),
        Form::Lines => {
            let line = Constraint {
                flag: field("slow").is_set(),
                ..plain(field("minDifference").integer())?
            };
            add_lines(
                rules,
                line,
                constraint.member("thermometers").unwrap_or(field("lines")),
                &name,
            )
        }
        Form::Cell | Form::Cells if constraint.member("cages").is_none() => {
            match cells(field("cells"), size).ok_or_else(malformed)? {
                cells if cells.is_empty() => Ok(()),
                cells => rules.add(Constraint { cells, ..plain(None)? }),
            }
        }
        Form::Clone => field("groups").list().ok_or_else(malformed)?.try_for_each(|group| {
            match &cells(group, size).ok_or_else(malformed)?[..] {
                [first, copies @ ..] if !copies.is_empty() => rules.add(Constraint {
                    cells: vec![*first; copies.len()],
                    other_cells: copies.to_vec(),
                    ..plain(None)?
                }),
                _ => rules.spend(1),
            }
        }),
        Form::Arrow | Form::Pill => {
            field("bulbsWithArrows").list().ok_or_else(malformed)?.try_for_each(|bulb| {
                let circle = cells(bulb.get("bulbCells"), size).ok_or_else(malformed)?;
                if circle.len() != 1 {
                    return Err(unsupported("an arrow from a pill"));
                }
                rules.spend(1)?;
                bulb.get("arrows").items().try_for_each(|arrow| {
                    let shaft = cells(arrow, size)
                        .and_then(|line| Some(line.get(1..)?.to_vec()))
                        .ok_or_else(malformed)?;
                    rules.add(Constraint {
                        cells: shaft,
                        other_cells: circle.clone(),
                        ..plain(None)?
                    })
                })
            })
        }
        _ => constraint
            .member("cages")
            .unwrap_or(field("clues"))
            .list()
            .ok_or_else(malformed)?
            .try_for_each(|clue| {
                rules.spend(1)?;
                let value = Some(clue.get("value"))
                    .filter(|it| it.is_set())
                    .map(|it| it.integer().ok_or_else(malformed))
                    .transpose()?;
                let value = value.filter(|&value| value != 0 || !is_oldest || number == 501);
                let key =
                    Key::for_value(&keys, &value.map(|it| it.to_string()).unwrap_or_default())
                        .ok_or_else(malformed)?;
                key.start(value).map_or(Ok(()), |made| {
                    rules.add(placed(made, key.form, clue, size).ok_or_else(malformed)?)
                })
            }),
    }
}

fn add_lines(
    rules: &mut LinkRules,
    line: Constraint,
    lines: Node,
    name: &str,
) -> Result<(), Cause> {
    for own in lines.list().ok_or(malformed(name))? {
        rules.add(Constraint {
            cells: cells(own, rules.size).ok_or(malformed(name))?,
            ..line.clone()
        })?;
    }
    Ok(())
}

/// Whether its groups, which are sets of bits, are the values of each `class`.
fn has_groups(constraint: Node, size: usize, class: &dyn Fn(i64) -> i64) -> bool {
    let values = 1..=size as i64;
    let group = |own: i64| {
        Some(
            values
                .clone()
                .filter(|&other| class(other) == class(own))
                .map(|it| 1 << it)
                .sum::<i64>(),
        )
    };
    let wanted = distinct(values.clone().map(group));
    let groups = Vec::from_iter(constraint.get("groups").items().take(size + 1).map(Node::integer));
    groups.len() == wanted.len() && wanted.iter().all(|group| groups.contains(group))
}

fn cells(ids: Node, size: usize) -> Option<Vec<Position>> {
    let cell = |id: Node| {
        usize::try_from(id.integer()?)
            .ok()
            .filter(|&id| id < size * size)
            .map(|id| Position::of(id, size))
    };
    ids.list()?
        .take(MAX_CELLS + 1)
        .map(cell)
        .collect::<Option<Vec<_>>>()
        .filter(|cells| cells.len() <= MAX_CELLS)
}

/// Puts a clue where its id says.
fn placed(mut made: Constraint, form: Form, clue: Node, size: usize) -> Option<Constraint> {
    let width = size as u32;
    let id = |name, per_row: u32| {
        u32::try_from(clue.get(name).integer()?).ok().map(|id| (id / per_row, id % per_row))
    };
    let at = |row: u32, col: u32| (row < width && col < width).then_some(Position { row, col });
    match form {
        Form::Edge => {
            made.cells = match id("edge", 2 * width)? {
                (row, col) if col < width => vec![at(row, col.checked_sub(1)?)?, at(row, col)?],
                (row, col) => vec![at(row, col - width)?, at(row + 1, col - width)?],
            }
        }
        Form::Corner => {
            let (row, col) = id("corner", width + 1)?;
            let around = [(1, 1), (1, 0), (0, 1), (0, 0)].into_iter();
            made.cells = around
                .filter_map(|(up, left)| at(row.checked_sub(up)?, col.checked_sub(left)?))
                .collect();
            made.values = clue
                .get("digits")
                .list()?
                .take(5)
                .map(|digit| digit.integer()?.try_into().ok())
                .collect::<Option<_>>()?;
        }
        Form::Outside => return outside(made, id("outerCell", width + 2)?, size),
        Form::Diagonal => {
            let (start, across) = (
                id("outerCell", width + 2)?,
                -clue.get("diagonal").integer().filter(|it| it.abs() == 1)? as i32,
            );
            made.cells = [ray(start, (1, across), size), ray(start, (-1, -across), size)].concat();
        }
        _ => made.cells = cells(clue.get("cells"), size)?,
    }
    Some(made)
}

/// The rules that say where markers are not. `constraints` are those of markers and of non-consecutive, with their types.
pub fn add_negatives(rules: &mut LinkRules, constraints: &[(i64, Node)]) -> Result<(), Cause> {
    const WHITE: [&str; 2] = ["consecutive", "difference"];
    const BLACK: [&str; 2] = ["double", "ratio"];
    let has_flag = |name| constraints.iter().any(|it| it.1.get(name).is_set());
    let (black_lifts, white_lifts) =
        (has_flag("overrideNegativeDifferences"), has_flag("overrideNegativeRatios"));
    for &(number, constraint) in constraints {
        let barred = |value: Node| match (number, value.integer()) {
            (200, Some(1)) => Ok("consecutive"),
            (201, Some(2)) => Ok("double"),
            (202, Some(10)) => Ok("x"),
            (202, Some(5)) => Ok("v"),
            _ => Err(unsupported(&format!("negative {} in type {number}", value.raw()))),
        };
        let mut of = constraint
            .get("negative")
            .items()
            .take(8)
            .map(barred)
            .collect::<Result<Vec<_>, _>>()?;
        let except = match number {
            15 if WHITE.iter().chain(&BLACK).any(|dot| rules.has(dot)) => {
                return Err(unsupported("non-consecutive beside dots"));
            }
            15 => {
                of.push("consecutive");
                Vec::new()
            }
            200 => WHITE.into_iter().chain(BLACK.into_iter().filter(|_| black_lifts)).collect(),
            201 => BLACK.into_iter().chain(WHITE.into_iter().filter(|_| white_lifts)).collect(),
            _ => Vec::new(),
        };
        rules.add_no_other(of, &except)?;
    }
    Ok(())
}

//! A constraint under the key that f-puzzles has for it.

use serde_json::{Value, json};

use super::document::{Document, name, names};
use crate::core::sudoku::{Constraint, Form, LinkKey, Only};
use crate::draw::sudoku::{course, is_main_diagonal, sorted, whole_diagonal};

/// Of the keys for lines, outside clues and shaded cells, the players' sites draw only these.
const DRAWN: [&str; 6] =
    ["thermometer", "palindrome", "betweenline", "sandwichsum", "killercage", "extraregion"];

#[derive(PartialEq)]
pub enum Written {
    WithPicture,
    /// It needs a drawing too.
    AsKey,
    Not,
}

/// `constraint` is one of `all`.
pub fn add(document: &mut Document, constraint: &Constraint, all: &[Constraint]) -> Written {
    let Constraint { cells, values, .. } = constraint;
    match constraint.name() {
        "region" if is_main_diagonal(cells, document.size) => document.set(
            if cells[0].row == cells[0].col && cells[1].row == cells[1].col {
                "diagonal-"
            } else {
                "diagonal+"
            },
            true,
        ),
        "allowed"
            if cells.iter().all(|&cell| document.cell(cell)["givenPencilMarks"].is_null())
                && !values.is_empty() =>
        {
            cells.iter().for_each(|&cell| document.cell(cell)["givenPencilMarks"] = json!(values));
        }
        "no-other" => return add_negatives(document, constraint, all),
        _ => {
            return key_for(constraint, document.size)
                .and_then(|key| add_entry(document, constraint, key))
                .unwrap_or(Written::Not);
        }
    }
    Written::WithPicture
}

/// There, a dot of either colour lifts the rules for dots, and X and V go together. A rule that says anything else stands
/// only in words, since the key would change the puzzle.
fn add_negatives(document: &mut Document, rule: &Constraint, all: &[Constraint]) -> Written {
    let [of, except] = &rule.markers;
    let (has, bars) =
        (|kind: &str| all.iter().any(|it| it.name() == kind), |kind: &str| of.contains(&kind));
    let (dots, letters) = (["consecutive", "double", "difference", "ratio"], ["x", "v"]);
    let lifts = |kind: &&str| has(kind) && (bars(kind) || except.contains(kind));
    let bars_ratios = bars("double") || bars("ratio") && has("ratio");
    let are_ratios_alike = !bars_ratios
        || bars("double") == (has("double") || !has("ratio")) && (bars("ratio") || !has("ratio"));
    if of[..] == letters && !dots.iter().any(lifts) {
        document.push("negative", json!("xv"));
    } else if dots.iter().all(|dot| lifts(dot) == has(dot))
        && are_ratios_alike
        && !["x", "v", "difference"].into_iter().any(bars)
        && !letters.iter().any(lifts)
    {
        bars("consecutive").then(|| document.set("nonconsecutive", true));
        bars_ratios.then(|| document.push("negative", json!("ratio")));
    } else {
        return Written::Not;
    }
    Written::WithPicture
}

fn key_for(constraint: &Constraint, size: usize) -> Option<&'static LinkKey> {
    let fits = |key: &&LinkKey| match key.only {
        Only::Others | Only::Valued(_) => true,
        Only::Flagged => constraint.flag,
        Only::Word(word) => constraint.word == word,
        Only::Number(number) => constraint.number_at(size) == Some(number),
    };
    constraint.kind.keys.fpuzzles.iter().filter(fits).min_by_key(|key| key.only == Only::Others)
}

/// `None` if the key's form cannot hold this one.
fn add_entry(document: &mut Document, constraint: &Constraint, key: &LinkKey) -> Option<Written> {
    let Constraint { cells, other_cells, .. } = constraint;
    let value = match key.only {
        Only::Valued(values) => Some(values[0].to_owned()).filter(|it| !it.is_empty()),
        Only::Number(_) => None,
        _ => constraint.number.map(|number| number.to_string()),
    };
    let mut entry = match key.form {
        Form::Switch => {
            document.set(key.name, true);
            return Some(Written::WithPicture);
        }
        Form::Cell => {
            cells.iter().for_each(|&cell| document.push(key.name, json!({"cell": name(cell)})));
            return Some(Written::WithPicture);
        }
        // There, a sum of 0 is none.
        Form::Cells | Form::Diagonal if constraint.number == Some(0) => return None,
        Form::Cells | Form::Edge => json!({"cells": names(cells)}),
        Form::Lines => json!({"lines": [names(cells)]}),
        Form::Outside => json!({"cell": document.outside(constraint)?}),
        Form::Corner => json!({"cells": names(cells), "values": constraint.values}),
        Form::Clone => json!({"cells": names(cells), "cloneCells": names(other_cells)}),
        Form::Diagonal => {
            let is_in_order = whole_diagonal(cells, document.size).is_some();
            let cells = &if is_in_order { cells.clone() } else { sorted(cells) };
            let (across, down) = whole_diagonal(cells, document.size)?;
            let direction = format!(
                "{}{}",
                if down < 0 { 'U' } else { 'D' },
                if across < 0 { 'L' } else { 'R' }
            );
            let outside =
                format!("R{}C{}", cells[0].row as i32 + 1 - down, cells[0].col as i32 + 1 - across);
            json!({"cell": outside, "direction": direction, "cells": names(cells)})
        }
        // A pill is read in reading order, and a line starts in it.
        Form::Arrow | Form::Pill => {
            let line = other_cells.is_sorted().then(|| course(constraint))?;
            json!({"cells": names(other_cells), "lines": [names(&line)]})
        }
    };
    value.into_iter().for_each(|value| entry["value"] = Value::from(value));
    document.push(key.name, entry);
    let may_lack_picture = matches!(key.form, Form::Lines | Form::Outside | Form::Cells);
    Some(if may_lack_picture && !DRAWN.contains(&key.name) {
        Written::AsKey
    } else {
        Written::WithPicture
    })
}

//! Boards with letters, digits, blank operators or several `=`: every filling is written into the
//! text of the lines, which is then worked out.

use std::collections::BTreeMap;

use num_rational::BigRational;
use serde_json::{Value, json};

use super::equation::{Puzzle, work_out};

/// The solutions of a request, each as a JSON list, sorted by its text.
pub fn solve(request: &Value) -> Vec<String> {
    let board = Puzzle::new(request);
    let has_digits = request["digits"] == true;
    // A `?` gets a name of its own, so that all unknowns are letters.
    let mut names = ('\u{4e00}'..).take(board.tokens.len());
    let texts: BTreeMap<_, String> = (board.tokens.iter())
        .map(|(cell, token)| {
            (cell, token.replace('?', &names.next().unwrap().to_string()).to_uppercase())
        })
        .collect();
    let mut unknowns: Vec<(char, Vec<String>)> = Vec::new();
    for (cell, text) in &texts {
        let is_operator = !has_digits
            && board.lines.iter().any(|line| line.iter().skip(1).step_by(2).any(|at| at == *cell));
        for name in text.chars().filter(|c| c.is_alphabetic()) {
            let choices = match is_operator {
                true => request["operators"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|it| it.as_str().unwrap().to_owned())
                    .collect(),
                false => board
                    .choices(**cell)
                    .iter()
                    .map(ToString::to_string)
                    .filter(|it| !has_digits || it.len() == 1)
                    .collect(),
            };
            if unknowns.iter().all(|known| known.0 != name) {
                unknowns.push((name, choices));
            }
        }
    }
    let givens = board.lines.iter().flat_map(|line| line.split(|cell| texts[cell] == "="));
    let operands: Vec<&String> = givens
        .filter(|side| side.len() > 1 && !has_digits)
        .flatten()
        .map(|cell| &texts[cell])
        .collect();
    let is_in_stock = |filling: &[&String]| {
        filling.iter().filter(|value| value.parse::<BigRational>().is_ok()).all(|value| {
            let uses = filling.iter().filter(|other| *other == value).count();
            match request["tiles"].as_array() {
                Some(tiles) => {
                    uses <= tiles.iter().filter(|tile| tile.as_i64() == value.parse().ok()).count()
                }
                None => request["distinct"] != true || uses == 1 && !operands.contains(value),
            }
        })
    };
    let mut fillings: Vec<Vec<&String>> = vec![Vec::new()];
    for (_, choices) in &unknowns {
        fillings = fillings
            .iter()
            .flat_map(|start| choices.iter().map(move |it| [&start[..], &[it]].concat()))
            .collect();
    }
    fillings.retain(|filling| {
        let written = |cell| {
            let names = unknowns.iter().map(|unknown| unknown.0).zip(filling);
            names.fold(texts[cell].clone(), |text, (name, value)| text.replace(name, value))
        };
        is_in_stock(filling)
            && board.lines.iter().all(|line| is_true(line.iter().map(written), request))
    });
    let entry = |text: &&String| text.parse::<i64>().map_or(json!(text), |integer| json!(integer));
    let mut solutions: Vec<String> =
        fillings.iter().map(|it| it.iter().map(entry).collect::<Value>().to_string()).collect();
    solutions.sort();
    solutions
}

pub fn is_true(cells: impl Iterator<Item = String>, request: &Value) -> bool {
    let is_digits =
        |text: &str| request["digits"] == true && text.bytes().all(|it| it.is_ascii_digit());
    let mut tokens: Vec<String> = Vec::new();
    for cell in cells {
        match tokens.last_mut() {
            Some(last) if is_digits(last) && is_digits(&cell) => *last += &cell,
            _ => tokens.push(cell),
        }
    }
    let value = |side: &[String]| {
        let numbers = side.iter().step_by(2).map(|number| number.parse().unwrap()).collect();
        work_out(numbers, side.iter().skip(1).step_by(2).map(|sign| &**sign).collect(), request)
    };
    let sides: Vec<_> = tokens.split(|token| token == "=").map(value).collect();
    sides.iter().all(|side| side.is_some() && *side == sides[0])
        && !tokens.iter().any(|token| is_digits(token) && token.len() > 1 && token.starts_with('0'))
}

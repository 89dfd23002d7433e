//! Checking the English text of a magic square's step: it names only what the step holds, and its arithmetic
//! is true.

use std::collections::BTreeSet;

use serde_json::Value;

/// All numbers of the tests are whole numbers of such parts, and so are their shares in any unit.
pub const ONE: i64 = 720_000;

#[derive(Default)]
pub struct Held {
    pub order: usize,
    pub cells: BTreeSet<usize>,
    pub numbers: BTreeSet<i64>,
}

pub fn number(value: &Value) -> i64 {
    value.as_i64().map_or_else(|| parse(value.as_str().unwrap()).unwrap(), |it| it * ONE)
}

fn parse(text: &str) -> Option<i64> {
    let text = text.replace('−', "-");
    let (above, below): (i64, i64) = match (text.split_once('/'), text.split_once('.')) {
        (Some((above, below)), _) => (above.parse().ok()?, below.parse().ok()?),
        (_, Some((_, places))) => {
            (text.replace('.', "").parse().ok()?, 10_i64.pow(places.len() as u32))
        }
        _ => (text.parse().ok()?, 1),
    };
    assert_eq!(above * ONE % below, 0, "{text}");
    Some(above * ONE / below)
}

pub fn check_text(step: &Value, held: &Held) {
    let text =
        step["text"].as_str().unwrap().replace('(', "( ").replace(')', " )").replace('–', " ");
    let text = format!("{text} ")
        .replace(". ", " . ")
        .replace(", ", " , ")
        .replace(": ", " : ")
        .to_lowercase();
    let words = Vec::from_iter(text.split_whitespace());
    let units = step["units"].as_array().unwrap();
    let is_cited =
        |kind: &str, index: i64| units.iter().any(|it| it["kind"] == kind && it["index"] == index);
    let (mut numbers, mut at) = (held.numbers.clone(), 0);
    while at < words.len() {
        let count = |offset: usize| words[at + offset].parse::<i64>().unwrap();
        at += match words[at..] {
            [kind @ ("row" | "column"), ..] => {
                assert!(is_cited(kind, count(1) - 1));
                2
            }
            ["rows", _, "and", ..] => {
                assert!(is_cited("row", count(1) - 1) && is_cited("row", count(3) - 1));
                4
            }
            ["diagonal", arrow @ ("↘" | "↙"), next, ..] if next != "from" => {
                assert!(is_cited("diagonal", (arrow == "↙").into()));
                2
            }
            ["numbers", "1", "to", ..] => {
                assert_eq!(count(3) as usize, held.order.pow(2));
                4
            }
            // These count, and are no numbers of the square.
            [_, "blanks" | "times" | "more", ..] => 2,
            [word, ..] if word == "(" || parse(word).is_some() => {
                let is_part = |it: &&&str| {
                    ["(", ")", "+", "−", "×", "÷", "="].contains(it) || parse(it).is_some()
                };
                let working = &words[at..at + words[at..].iter().take_while(is_part).count()];
                check_working(working, &mut numbers, optional_missing(units));
                working.len()
            }
            [word, ..] => {
                let name = word.strip_prefix('r').and_then(|it| it.split_once('c'));
                if let Some((Ok(row), Ok(col))) =
                    name.map(|it| (it.0.parse::<usize>(), it.1.parse::<usize>()))
                {
                    assert!(held.cells.contains(&((row - 1) * held.order + col - 1)), "{word}");
                } else {
                    assert!(word == "2×2" || !word.contains(char::is_numeric), "{word}");
                }
                1
            }
            [] => unreachable!(),
        };
    }
}

fn optional_missing(units: &[Value]) -> Option<i64> {
    units.first().map(|it| &it["missing"]).filter(|it| !it.is_null()).map(number)
}

/// A number, a way to make what the unit is `missing`, or arithmetic whose result is known from then on.
fn check_working(working: &[&str], known: &mut BTreeSet<i64>, missing: Option<i64>) {
    let (terms, result) = match working {
        [terms @ .., "=", result] => (terms, parse(result)),
        [only] => return assert!(known.contains(&parse(only).unwrap()), "{only}"),
        // The numbers of a way are among those left, which may be too many to cite.
        way => return assert_eq!(Some(evaluate(&mut { way })), missing),
    };
    for (at, term) in terms.iter().enumerate() {
        let is_factor =
            terms[at.saturating_sub(1)..].iter().take(3).any(|it| ["×", "÷"].contains(it));
        assert!(
            parse(term).is_none_or(|it| known.contains(&it) || is_factor && it % ONE == 0),
            "{term}"
        );
    }
    assert_eq!(Some(evaluate(&mut { terms })), result);
    known.extend(result);
}

/// Reads a sum of products, up to a closing bracket.
fn evaluate(words: &mut &[&str]) -> i64 {
    let (mut total, mut term, mut sign) = (0, 0, "+");
    loop {
        let value = match *words.split_off_first().unwrap() {
            "(" => evaluate(words),
            word => parse(word).unwrap(),
        };
        (total, term) = match sign {
            "+" => (total + term, value),
            "−" => (total + term, -value),
            "×" => (total, term * value / ONE),
            _ => (total, term * ONE / value),
        };
        match words.split_off_first() {
            None | Some(&")") => return total + term,
            Some(next) => sign = next,
        }
    }
}

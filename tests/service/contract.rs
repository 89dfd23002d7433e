//! The worked examples in `cases/`: one request a line, with what its reply must hold.

use std::panic::catch_unwind;

use serde_json::Value;

use crate::client::{gzip, request, send};

/// Whether `got` has all that `want` names.
fn holds(want: &Value, got: &Value, key: &str) -> bool {
    match (want, got) {
        (Value::Object(want), Value::Object(got)) => {
            want.iter().all(|(key, want)| got.get(key).is_some_and(|got| holds(want, got, key)))
        }
        (Value::Array(wanted), Value::Array(found)) if wanted.len() == found.len() => match key {
            "violations" | "properties" => includes(want, got),
            _ => wanted.iter().zip(found).all(|(want, got)| holds(want, got, "")),
        },
        _ => want == got,
    }
}

fn includes(want: &Value, got: &Value) -> bool {
    let is_there = |want| got.as_array().unwrap().iter().any(|got| holds(want, got, ""));
    want.as_array().unwrap().iter().all(is_there)
}

/// Runs every case, and then names all that failed.
fn check(cases: &str) {
    assert!(!cases.is_empty());
    let cases = cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let failed = cases.filter(|case| catch_unwind(|| check_case(case)).is_err());
    let names: Vec<String> = failed.map(|case| case["name"].to_string()).collect();
    assert!(names.is_empty(), "these cases failed: {}", names.join(", "));
}

fn check_case(case: &Value) {
    let text = case["text"].as_str().map_or_else(|| case["json"].to_string(), str::to_owned);
    let mut body = match case["encoding"].as_str() {
        Some("utf-16") => {
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
        }
        _ => text.into_bytes(),
    };
    if case["headers"]["Content-Encoding"] == "gzip" {
        body = gzip(&body);
    }
    let headers = match case["headers"].as_object() {
        Some(headers) => {
            headers.iter().map(|(name, value)| (&**name, value.as_str().unwrap())).collect()
        }
        None => vec![("Content-Type", "application/x-www-form-urlencoded")],
    };
    let method = case["method"].as_str().unwrap_or("POST");
    let reply = send(request(method, case["route"].as_str().unwrap(), &headers, body));
    if let Some(code) = case["error"].as_str() {
        let words = case["mentions"].as_array().into_iter().flatten();
        reply.assert_problem(code, &words.map(|word| word.as_str().unwrap()).collect::<Vec<_>>());
        return;
    }
    let verdict = reply.verdict();
    assert!(holds(&case["expect"], &verdict, ""), "{verdict}");
    for (key, want) in case["includes"].as_object().into_iter().flatten() {
        assert!(includes(want, &verdict[key]), "{verdict}");
    }
}

#[test]
fn founding_problems() {
    check(include_str!("cases/founding.jsonl"));
}

#[test]
fn requests() {
    check(include_str!("cases/requests.jsonl"));
}

#[test]
fn sudoku() {
    check(include_str!("cases/sudoku.jsonl"));
}

#[test]
fn equation_grids() {
    check(include_str!("cases/equation-grid.jsonl"));
    check(include_str!("cases/equation-boards.jsonl"));
}

#[test]
fn magic_squares() {
    check(include_str!("cases/magic-squares.jsonl"));
    check(include_str!("cases/magic-solutions.jsonl"));
}

#[test]
fn forms() {
    check(include_str!("cases/forms.jsonl"));
}

#[test]
fn defaults() {
    check(include_str!("cases/defaults.jsonl"));
}

#[test]
fn reading() {
    check(include_str!("cases/reading.jsonl"));
}

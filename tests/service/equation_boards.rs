//! Boards with blank operators, several `=`, digits and letters, and files of boards.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::client::{column, post, rounds};
use crate::equation_engine::{STRATEGIES, solve};
use crate::reference::equation_text;

const ROUTE: &str = "/equation-grid/solutions";

/// Two or three lines. Letters tie them together, and the last runs down from the first cell.
pub fn random_request(random: &mut Rng) -> Value {
    let (digits, letters) = (random.usize(..3) == 0, random.bool());
    let mut request = json!({
        "digits": digits, "letters": letters, "limit": 10_000,
        "evaluation": random.choice(["precedence", "left-to-right"]),
        "fractional_steps": random.usize(..3) > 0, "negative_steps": random.usize(..4) > 0,
        "operators": random.choice([&["+", "-", "*", "/"][..], &["+", "*"], &["-", "/"]]),
    });
    if random.usize(..4) == 0 {
        request["tiles"] = (0..6).map(|_| random.choice([-1, 0, 1, 1, 2, 3, 4, 12])).collect();
    } else {
        let min = random.i64(-1..=1);
        (request["min"], request["max"]) = (json!(min), json!(min + 3));
        request["max_denominator"] = json!(1);
        request["distinct"] = json!(random.usize(..4) == 0);
    }
    let mut blanks_left = if letters { 2 } else { 4 };
    let mut token = |random: &mut Rng, usual: &[&'static str], may_be_blank: bool| {
        let is_blank = may_be_blank && blanks_left > 0 && random.usize(..3) == 0;
        blanks_left -= usize::from(is_blank);
        if is_blank { "?" } else { *random.choice(usual).unwrap() }
    };
    let cells: &[&str] =
        if letters { &["a", "A", "B", "1", "2"] } else { &["0", "1", "1", "2", "2"] };
    let mut line = |random: &mut Rng| {
        let count = random.usize(2..5);
        let (equals_at, mut tokens) = (random.usize(1..count), Vec::new());
        for index in 0..count {
            match index {
                0 => {}
                _ if index == equals_at || random.usize(..8) == 0 => tokens.push("="),
                _ => tokens.push(token(random, &["+", "-", "*", "/"], !digits)),
            }
            match random.usize(..if digits { 6 } else { 1 }) {
                1 if letters && index > 0 => tokens.extend(random.choice(["AB", "1a", "BA"])),
                2 => tokens.extend([token(random, cells, true), token(random, cells, true)]),
                _ => tokens.push(token(random, cells, true)),
            }
        }
        tokens
    };
    let mut rows = vec![line(random)];
    match random.usize(..4) {
        0 => rows.extend([vec!["."], line(random)]),
        1 => rows.extend(line(random)[1..].iter().map(|&token| vec![token])),
        _ => {}
    }
    let cols = rows.iter().map(Vec::len).max().unwrap();
    rows.iter_mut().for_each(|row| row.resize(cols, "."));
    request["grid"] = json!(rows);
    request
}

fn listed(reply: &Value) -> Vec<String> {
    let solutions = reply["solutions"].as_array().unwrap().iter();
    let mut texts: Vec<String> = solutions.map(|solution| solution["values"].to_string()).collect();
    texts.sort();
    texts
}

#[test]
fn every_strategy_and_the_judge_agree_with_the_reference() {
    let mut counts = [0; 3];
    for mut random in rounds(2500) {
        let mut request = random_request(&mut random);
        let expected = equation_text::solve(&request);
        counts[expected.len().min(2)] += 1;
        for strategy in STRATEGIES {
            assert_eq!(listed(&solve(strategy, &request)), expected, "{strategy:?} {request}");
        }
        let Some(solution) = random.choice(&expected).filter(|it| *it != "[]") else { continue };
        let reply = post(ROUTE, &request).verdict();
        assert_eq!(listed(&reply), expected, "{request}");
        let filled = json!({"grid": reply["solutions"][0]["grid"], "digits": request["digits"], "evaluation": request["evaluation"]});
        assert_eq!(post("/equation-grid/validate", filled).verdict()["valid"], true, "{request}");

        let mut values: Vec<Value> = serde_json::from_str(solution).unwrap();
        let changed = random.usize(..values.len());
        values[changed] = if values[changed].is_number() {
            json!(random.i64(-1..4))
        } else {
            json!(random.choice(["+", "-", "*", "/"]))
        };
        request.as_object_mut().unwrap().remove("limit");
        request["values"] = json!(values);
        let is_valid = expected.contains(&request["values"].to_string());
        assert_eq!(
            post("/equation-grid/validate", &request).verdict()["valid"],
            is_valid,
            "{request}"
        );
    }
    assert!(counts.iter().all(|&count| count > 150), "{counts:?}");
}

#[test]
fn letters_read_the_same_in_every_form() {
    let route = format!("{ROUTE}?letters=true&digits=true&distinct=true");
    for text in [
        "SEND+MORE=MONEY",
        "Dudeney\nsend + More = MONEY\r\n",
        "Puzzle 3 of July\n\nS E N D + M O R E = M O N E Y",
        "A sum;;;;\nSEND;+;MORE;=;MONEY",
        "Title\nSEND\n+\nMORE\n=\nMONEY",
        "SEND\n+\nMORE\n=\nMONEY",
    ] {
        let reply = post(&route, text).verdict();
        assert_eq!(
            column(&reply["solutions"], "values"),
            json!([[9, 5, 6, 7, 1, 0, 8, 2]]),
            "{text}"
        );
    }
    let reply = post(&format!("{ROUTE}?letters=true"), "❤️ ✖️ ❤ ➕ 👩‍🚀 🟰 10 🟰 👩‍🚀 ➕ 9").verdict();
    assert_eq!(
        reply["solutions"][0]["grid"],
        json!([[3, "*", 3, "+", 1, "=", 10, "=", 1, "+", 9]])
    );
    let echoed =
        post("/equation-grid/validate?letters=true&digits=true&echo=true", "?05+a=AB1").verdict();
    assert_eq!(echoed["echo"]["grid"], json!([["?", "05", "+", "a", "=", "AB1"]]));
}

#[test]
fn a_board_that_needs_an_option_or_is_unclear_is_refused_with_the_cause() {
    for (query, text, words) in [
        ("", "3 * ? = 2 ?", &["digits", "Garam"][..]),
        ("", "x + 3 = 5", &["letters"]),
        ("", "🍎 + 🍎 = 4", &["letters"]),
        ("letters=true", "AB + C = DE", &["digits"]),
        ("letters=true&digits=true", "A x B = CD", &["`x`", "multiply"]),
        ("letters=true", "A + B = C!\n.\nA + 1 = 2", &["line 1", "!"]),
        ("", "1 ? 1 = 2\n. = . . .\n. 1 . . .", &["number", "operator"]),
    ] {
        post(&format!("{ROUTE}?{query}"), text).assert_problem("invalid_grid", words);
    }
    let request = json!({"grid": "? ? 2 = 4", "values": ["*", 2]});
    post("/equation-grid/validate", request)
        .assert_problem("invalid_option", &["values[0]", "number"]);
}

#[test]
fn a_line_that_names_the_separator_is_no_row_of_letters() {
    let reply = post(&format!("{ROUTE}?letters=true"), "sep=;\nA;+;1;=;3").verdict();
    assert_eq!(reply["solutions"][0]["values"], json!([2]));
}

#[test]
fn operators_are_limited_suggested_and_judged() {
    let reply = post(&format!("{ROUTE}?operators=+,-"), "8 ? 2 = 4").verdict();
    assert_eq!(reply["rules"]["operators"], json!(["+", "-"]));
    assert_eq!(reply["suggestions"], json!([{"operators": ["+", "-", "*", "/"]}]));
    let judged =
        |request| column(&post("/equation-grid/validate", request).verdict()["violations"], "rule");
    assert_eq!(
        judged(json!({"grid": "8 ? 2 = 4", "operators": ["+"], "values": ["÷"]})),
        json!(["operator"])
    );
    assert_eq!(
        judged(json!({"grid": "2 * 3 = ? 6", "digits": true, "values": [0]})),
        json!(["leading-zero"])
    );
    assert_eq!(judged(json!({"grid": "2 = ? = 3"})), json!(["equation"]));
}

#[test]
fn a_file_of_boards_is_separated_however_it_is_laid_out() {
    let board = "? + ? = 5\n* . - . .\n? + ? = 5\n= . = . .\n8 . 2 . .";
    let in_csv = board.replace(" .", ",").replace(' ', ",");
    for text in [
        format!("{board}\n\n? + 1 = 3\n\n{board}"),
        format!("3\n{board}\r\n\r\n\r\n? + 1 = 3\n# last\n{board}\n\n"),
        format!("Board one\n{board}\nBoard two\n? + 1 = 3\nBoard three\n\n{board}\nThe end"),
        format!("{0}\n\n? + 1 = 3\n\n{0}", board.replace('\n', "\n\n")),
        format!("{in_csv}\n,,,,\n?,+,1,=,3\n,,,,\n{in_csv}"),
    ] {
        let results = &post(&format!("{ROUTE}/batch"), &text).verdict()["results"];
        let values = column(results, "solutions")
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it[0]["values"].clone())
            .collect::<Value>();
        assert_eq!(values, json!([[2, 3, 4, 1], [2], [2, 3, 4, 1]]), "{text}");
    }
    let reply = post(&format!("{ROUTE}/batch"), "4 ? 4 = 8\n3 ? 3 = 9\n\nNext\n? + = 1").verdict();
    assert_eq!(column(&reply["results"], "source_line"), json!([1, 2, 5]));
    assert!(reply["results"][2]["error"]["detail"].as_str().unwrap().starts_with("line 5, cell 3"));
}

//! Hints and grades of magic squares.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use serde_json::{Value, json};

use crate::client::{column, post, rounds};
use crate::magic_solutions::integers;
use crate::reference::magic_step::Player;

const HINT: &str = "/magic-squares/hint";
const GRADE: &str = "/magic-squares/grade";
const TECHNIQUES: [&str; 4] = ["last-blank", "compare-lines", "numbers-left", "trial"];
const DIFFICULTIES: [&str; 4] = ["easy", "medium", "hard", "diabolical"];

/// A square with blanks under some rules. It has a solution, and often only one.
fn random_puzzle(random: &mut Rng) -> Value {
    let order = random.choice([3, 3, 4, 4, 4, 5, 5, 6]).unwrap();
    let kind = match (order, random.usize(..8)) {
        (3..=5, 0) => Some("associative"),
        (4 | 5, 1) => Some("pandiagonal"),
        (4, 2) => Some("most-perfect"),
        _ => None,
    };
    let kinds = Vec::from_iter(kind);
    let target = json!({"order": order, "properties": kinds, "seed": random.u32(..)});
    let square = integers(&post("/magic-squares/generate", target).verdict()["puzzles"][0]["grid"]);
    let supply = random.choice(["normal", "normal", "tiles", "spare", "distinct", "any"]).unwrap();
    let (shift, parts) = random
        .choice([(0, 1), (-6, 1), (2, 4), (-3, 3)])
        .filter(|_| supply != "normal")
        .unwrap_or((0, 1));
    let write = |number: i64| match parts {
        1 => json!(number),
        3 => json!(format!("{number}/3")),
        _ => json!((number as f64 / 4.0).to_string()),
    };
    let mut values = Vec::from_iter(square.concat().iter().map(|it| it + shift));
    if kind.is_none() && ["any", "tiles"].contains(&supply) && order % 2 == 1 && random.bool() {
        // Two copies of one square, one turned over, add up to a square with repeats.
        values =
            (0..order * order).map(|at| values[at] + square[at % order][at / order] - 5).collect();
    }

    let mut cells = Vec::from_iter(0..order * order);
    random.shuffle(&mut cells);
    let more =
        if supply == "any" { 1 } else { 2 * order - 3 } + if kind.is_some() { order } else { 0 };
    cells.truncate(random.usize(order + 1..=2 * order + more).min(order * order - 2));
    let grid = Vec::from_iter(
        (0..order * order).map(|at| (!cells.contains(&at)).then(|| write(values[at]))),
    );
    let mut request = json!({"grid": Vec::from_iter(grid.chunks(order)), "properties": kinds, "timeout_ms": 60_000});
    match supply {
        "normal" => {}
        "tiles" | "spare" => {
            let spare = (supply == "spare").then(|| random.i64(0..20));
            request["tiles"] = cells.iter().map(|&at| values[at]).chain(spare).map(write).collect();
        }
        numbers => {
            (request["numbers"], request["step"]) = (json!(numbers), write(1));
            request["min"] =
                json!((random.usize(..5) > 0).then(|| write(*values.iter().min().unwrap())));
            request["max"] =
                json!((random.usize(..3) > 0).then(|| write(*values.iter().max().unwrap())));
        }
    }
    request["sum"] = json!((random.usize(..4) == 0).then(|| write(values[..order].iter().sum())));
    request["diagonals"] = json!(match random.usize(..8) {
        0 => "none",
        1..4 if kind == Some("pandiagonal") => "all",
        _ => "main",
    });
    request
}

/// Whether the step has a proof.
fn take(player: &mut Player, step: &Value, request: &Value) -> bool {
    let words = step["text"].as_str().unwrap().split(' ').count();
    assert!(
        words <= 50 || step["technique"] == "trial",
        "{words} words in {} for {request}",
        step["text"]
    );
    catch_unwind(AssertUnwindSafe(|| player.take(step)))
        .unwrap_or_else(|_| panic!("{step}\n{request}"))
}

fn level(step: &Value) -> usize {
    TECHNIQUES.iter().position(|&it| step["technique"] == it).unwrap()
}

#[test]
fn every_step_of_every_hint_and_grade_is_proved_by_what_it_cites() {
    let (mut techniques, mut kinds) = (BTreeSet::new(), BTreeSet::new());
    let (mut proved, mut unproved) = (0, 0);
    for mut random in rounds(250) {
        let mut request = random_puzzle(&mut random);
        let mut with_steps = request.clone();
        with_steps["steps"] = json!(true);
        let graded = post(GRADE, with_steps).verdict();
        let start = Player::new(&request["grid"], &graded["rules"]);
        let difficulty = DIFFICULTIES.iter().position(|&it| graded["difficulty"] == it);
        if let Some(difficulty) = difficulty {
            let (mut player, steps) = (start.clone(), graded["steps"].as_array().unwrap());
            for step in steps {
                take(&mut player, step, &request);
            }
            assert!(graded["complete"] == true && !player.cells.contains(&None), "{request}");
            assert_eq!(steps.iter().map(level).max(), Some(difficulty), "{request}");
        }

        request["givens"] = request["grid"].clone();
        let mut player = start;
        let status = loop {
            let hint = post(HINT, &request).verdict();
            let Some((last, others)) = hint["steps"].as_array().unwrap().split_last() else {
                break hint["status"].clone();
            };
            assert!(others.iter().all(|step| step["place"] == json!([])), "{request}");
            player.forget();
            for step in others.iter().chain([last]) {
                *(if take(&mut player, step, &request) { &mut proved } else { &mut unproved }) += 1;
                assert!(difficulty.is_none_or(|it| level(step) <= it), "{request}");
                techniques.insert(level(step));
                kinds.extend(
                    step["units"].as_array().unwrap().iter().map(|it| it["kind"].to_string()),
                );
            }
            let cell = player.at(&last["place"][0]);
            request["grid"][cell / player.order][cell % player.order] =
                last["place"][0]["value"].clone();
        };
        assert_eq!(status, if difficulty.is_some() { "solved" } else { "stuck" }, "{request}");
    }
    assert_eq!((techniques.len(), kinds.len()), (4, 7), "{kinds:?}");
    assert!(50 * unproved < proved, "{unproved} of {proved}");
}

fn text(request: Value) -> String {
    let texts = column(&post(HINT, request).verdict()["steps"], "text");
    Vec::from_iter(texts.as_array().unwrap().iter().map(|it| it.as_str().unwrap())).join(" ")
}

#[test]
fn numbers_are_written_as_the_square_writes_them() {
    let told =
        |row: &str| text(json!({"grid": [row, "? ? ?", "? ? ?"], "sum": 3, "numbers": "any"}));
    assert_eq!(
        told("0.5 0.75 ?"),
        "Row 1 has 0.5 + 0.75 = 1.25 so far. Its last blank is 3 − 1.25 = 1.75."
    );
    assert_eq!(
        told("1/2 3/4 ?"),
        "Row 1 has 1/2 + 3/4 = 5/4 so far. Its last blank is 3 − 5/4 = 7/4."
    );
    assert_eq!(told("-1 -3 ?"), "Row 1 has −1 + (−3) = −4 so far. Its last blank is 3 − (−4) = 7.");
}

#[test]
fn mistakes_are_named_before_any_step() {
    let mistakes = |givens: &str, grid: &str| {
        let hint = post(HINT, json!({"givens": givens, "grid": grid})).verdict();
        assert_eq!((&hint["status"], &hint["steps"]), (&json!("mistake"), &json!([])));
        hint["mistakes"].clone()
    };
    let at = |row: u32, col: u32| json!({"row": row, "col": col});
    assert_eq!(
        mistakes("4 9 ?\n? ? ?\n? ? ?", "4 8 2\n? 1/2 ?\n? ? ?"),
        json!([at(0, 1), at(1, 1)])
    );
    // With several solutions, entries are kept for as long as one has them all.
    assert_eq!(
        mistakes("? ? ?\n? 5 ?\n? ? ?", "4 ? 6\n? 5 ?\n8 ? 10"),
        json!([at(0, 2), at(2, 2)])
    );
}

#[test]
fn a_square_with_no_solution_gets_suggestions_and_no_step() {
    let hint = post(HINT, "? 24 ?\n18 ? ?\n25 ? 21").verdict();
    assert_eq!((&hint["verdict"], &hint["status"]), (&json!("none"), &json!("stuck")));
    assert_eq!(hint["suggestions"], json!([{"numbers": "any"}]));
    post(HINT, json!({"grid": [[1]], "givens": "? ?\n? ?"}))
        .assert_problem("invalid_option", &["2×2"]);
    assert_eq!(post(HINT, json!({"grid": [[null]]})).verdict()["status"], "step");
}

#[test]
fn the_largest_order_is_told_in_short_steps() {
    let made = post("/magic-squares/generate", json!({"order": 32, "seed": 1})).verdict();
    let mut grid = made["puzzles"][0]["grid"].clone();
    (1..32).for_each(|row| (0..2).for_each(|col| grid[row][(3 * row + col) % 32] = Value::Null));
    let request = json!({"grid": grid, "steps": true, "timeout_ms": 60_000});
    let graded = post(GRADE, &request).verdict();
    assert_eq!(graded["complete"], true);
    let mut player = Player::new(&grid, &graded["rules"]);
    assert!(graded["steps"].as_array().unwrap().iter().all(|step| take(
        &mut player,
        step,
        &request
    )));
}

#[test]
fn a_batch_is_graded_square_by_square() {
    let grids = [
        "4 9 2\n? 5 ?\n? ? ?",
        "? 9 ?\n3 ? ?\n8 ? 6",
        "4 9 ?\n? ? ?\n? ? ?",
        "? ? ?\n? 5 ?\n? ? ?",
    ];
    let graded = post(&format!("{GRADE}/batch"), grids.join("\n\n")).verdict();
    assert_eq!(column(&graded["results"], "difficulty"), json!(["easy", "medium", "hard", null]));
}

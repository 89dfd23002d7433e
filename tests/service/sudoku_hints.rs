//! `/sudoku/hint`, as an app calls it.

use serde_json::{Value, json};

use crate::client::{column, post, rounds};
use crate::sudoku_deducer::{assert_sound, flat, hard_puzzle, request_for};

const GIVENS: &str = "1..4.4..2..3..2.";

fn hint(request: Value) -> Value {
    post("/sudoku/hint", request).verdict()
}

/// Marks for a 4×4 in which only r1c2 has some.
fn marks(values: Value) -> Value {
    let mut rows = json!(vec![vec![Value::Null; 4]; 4]);
    rows[0][1] = values;
    rows
}

#[test]
fn an_app_without_pencil_marks_can_play_a_puzzle_out_by_hints() {
    let mut longest = 0;
    for mut random in rounds(20) {
        let puzzle = hard_puzzle(&mut random);
        let mut request = request_for(&puzzle);
        (request["givens"], request["timeout_ms"]) = (puzzle["grid"].clone(), json!(60_000));
        while request["grid"] != puzzle["solution"] {
            let reply = hint(request.clone());
            assert_eq!((&reply["verdict"], &reply["status"]), (&json!("unique"), &json!("step")));
            assert_sound(&reply["steps"], &[flat(&puzzle["solution"])]);
            let (last, earlier) = reply["steps"].as_array().unwrap().split_last().unwrap();
            assert!(earlier.iter().all(|step| step["place"] == json!([])));
            let [row, col] =
                ["row", "col"].map(|it| last["place"][0][it].as_u64().unwrap() as usize);
            assert_eq!(request["grid"][row][col], 0);
            request["grid"][row][col] = last["place"][0]["value"].clone();
            longest = longest.max(earlier.len());
        }
        assert_eq!(hint(request)["status"], "solved");
    }
    assert!(longest >= 3);
}

#[test]
fn mistakes_are_named_without_their_values() {
    let reply = hint(json!({"givens": GIVENS, "grid": "13.4.4..2..34.29"}));
    let cells = json!([{"row": 0, "col": 1}, {"row": 3, "col": 3}]);
    assert_eq!(
        reply,
        json!({"verdict": "unique", "status": "mistake", "mistakes": cells, "steps": []})
    );

    let with_marks = |values| hint(json!({"grid": GIVENS, "candidates": marks(values)}));
    assert_eq!(with_marks(json!([3]))["mistakes"], json!([{"row": 0, "col": 1}]));
    assert_eq!(with_marks(json!([2, 3]))["status"], "step");
    assert_eq!(with_marks(json!([]))["status"], "step");
}

#[test]
fn with_several_solutions_an_entry_is_wrong_only_if_none_has_it() {
    let givens = "12..34..........";
    let open = hint(json!({"givens": givens, "grid": "123434.........."}));
    assert_eq!((&open["verdict"], &open["status"]), (&json!("multiple"), &json!("stuck")));
    let wrong = hint(json!({"givens": givens, "grid": "123334.........."}));
    assert_eq!(wrong["mistakes"], json!([{"row": 0, "col": 3}]));
}

#[test]
fn a_puzzle_without_a_solution_is_stuck() {
    let reply = hint(json!({"grid": "11.............."}));
    assert_eq!((&reply["verdict"], &reply["status"]), (&json!("none"), &json!("stuck")));
}

#[test]
fn the_text_uses_the_chosen_symbols() {
    let steps = &hint(json!({"grid": "abc.............", "symbols": "abcd"}))["steps"];
    assert_eq!(
        column(steps, "text"),
        json!(["Row 1 has one blank left and lacks only d, so r1c4 is d."])
    );
}

#[test]
fn marks_that_do_not_fit_are_refused() {
    for (candidates, words) in [
        (marks(json!([5])), "candidates[0][1] has 5"),
        (marks(json!([0])), "candidates[0][1][0]: 0 is no value"),
        (marks(json!("12")), "is not a list of values"),
        (json!([[], [], [], []]), "candidates[0] has 0 cells"),
        (json!([]), "candidates has 0 rows"),
        (json!(vec![json!([]); 26]), "more than 25 rows"),
    ] {
        let reply = post("/sudoku/hint", json!({"grid": GIVENS, "candidates": candidates}));
        reply.assert_problem("invalid_option", &[words]);
    }
}

fn first_step(mut request: Value) -> String {
    request["until"] = json!("step");
    hint(request)["steps"][0]["text"].as_str().unwrap().to_owned()
}

#[test]
fn arithmetic_is_told_in_numbers_and_ends_on_any_symbols() {
    let cage = |sum: u32| json!([{"type": "cage", "cells": "r1c1 r1c2", "sum": sum}]);
    assert_eq!(
        first_step(json!({"grid": "2...............", "symbols": "0123", "constraints": cage(4)})),
        "Count 0123 as 1–4. The cage of 4 has 3, so r1c2 is 4−3=1. In symbols, r1c2=0."
    );
    let large = first_step(json!({"size": 16, "constraints": cage(30)}));
    assert!(large.ends_with("cannot be 1 to 13 or 15."), "{large}");
}

#[test]
fn a_step_gives_the_reasons_that_it_needs() {
    let six = |start: &str| format!("{start:.<36}");
    let pair = "r1c1 r1c2";
    for (grid, constraints, words) in [
        (
            six("2"),
            json!([{"type": "no-other", "of": ["consecutive"]}, {"type": "double", "cells": pair}]),
            "Despite their black dot, r1c1 and r1c2 cannot be consecutive.",
        ),
        (six("2"), json!([{"type": "no-other", "of": ["consecutive"]}]), "Having no marker"),
        (
            six(""),
            json!([{"type": "thermometer", "cells": pair, "slow": true}]),
            "no less than r1c1. They see each other.",
        ),
        (six("2"), json!([{"type": "entropic", "cells": pair}]), "of 1–2, 3–4 and 5–6."),
        (
            six("1"),
            json!([{"type": "renban", "cells": "r1c1 r1c2 r1c3 r1c4 r1c5"}]),
            "Here r1c1=1.",
        ),
        (
            six(""),
            json!([{"type": "skyscraper", "col": 5, "value": 2}]),
            "at least one higher number behind",
        ),
        (
            six(""),
            json!([{"type": "arithmetic", "cells": "r2c2", "operator": "*", "value": 4}]),
            "r2c2 is a cage by itself, so it is 4.",
        ),
        (
            six(""),
            json!([{"type": "allowed", "cells": "r1c1", "values": [5, 1, 4, 5]}]),
            "r1c1 is marked as 1, 4 or 5.",
        ),
    ] {
        let request = json!({"grid": grid, "constraints": constraints, "until": "step"});
        let told = marked_steps(request);
        assert!(told.contains(words), "{told}");
    }
}

/// The texts of the first steps that a player with pencil marks gets on a 6×6, in English. Each is also said in the
/// other languages, where a lacking message or argument is a panic.
fn marked_steps(mut request: Value) -> String {
    let (mut marks, mut told) = (vec![vec![Vec::from_iter(1..=6); 6]; 6], String::new());
    for _ in 0..4 {
        let steps = ["de", "es", "ja", "zh", "en"].map(|lang| {
            request["lang"] = json!(lang);
            hint(request.clone())["steps"][0].clone()
        });
        told += steps[4]["text"].as_str().unwrap_or_default();
        for gone in steps[4]["remove"].as_array().into_iter().flatten() {
            let [row, col, value] =
                ["row", "col", "value"].map(|it| gone[it].as_u64().unwrap() as usize);
            marks[row][col].retain(|&it| it != value);
        }
        request["candidates"] = json!(marks);
    }
    told
}

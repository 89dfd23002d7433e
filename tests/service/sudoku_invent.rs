//! `/sudoku/generate` with `constraints` and `clues`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::client::post;
use crate::reference::constraint::{all_hold, cells, parts};
use crate::sudoku_deducer::{flat, request_for, shape_of};
use crate::sudoku_generate::{grade, puzzles};

const TYPES: [&str; 13] = [
    "cage",
    "thermometer",
    "arrow",
    "whisper",
    "renban",
    "consecutive",
    "double",
    "x",
    "v",
    "greater",
    "sandwich",
    "skyscraper",
    "arithmetic",
];

/// The constraints of a puzzle whose solution obeys their plain meanings, and which `grade` describes as it does.
#[track_caller]
fn checked_constraints(puzzle: &Value) -> &Vec<Value> {
    let (all, shape) =
        (puzzle["rules"]["constraints"].as_array().unwrap(), shape_of(&puzzle["rules"]));
    assert!(all.iter().all(|it| all_hold(&parts(it, all, &shape), &flat(&puzzle["solution"]))));
    let (found, grade) = (post("/sudoku/solutions", request_for(puzzle)).verdict(), grade(puzzle));
    assert!(found["verdict"] == "unique" && found["solutions"][0]["grid"] == puzzle["solution"]);
    assert!(
        ["difficulty", "rating", "effort"].iter().all(|it| grade[it] == puzzle[it]),
        "{puzzle}"
    );
    all
}

fn givens(puzzle: &Value) -> usize {
    flat(&puzzle["grid"]).iter().filter(|&&value| value != 0).count()
}

#[test]
fn each_type_is_invented_in_place_of_most_givens() {
    for (name, difficulty) in
        TYPES.map(|it| (it, "medium")).into_iter().chain([("arrow", "easy"), ("whisper", "hard")])
    {
        let puzzle = &puzzles(&format!("seed=1&size=6&clues={name}&difficulty={difficulty}"))[0];
        assert!(checked_constraints(puzzle).iter().all(|it| it["type"] == name));
        assert!(puzzle["difficulty"] == difficulty, "{puzzle}");
        // No plain 6×6 has fewer than 8.
        assert!(difficulty == "easy" || givens(puzzle) < 8, "{puzzle}");
    }
}

#[test]
fn latin_squares_take_clues_too() {
    for name in ["arithmetic", "greater", "skyscraper"] {
        let puzzle = &puzzles(&format!("seed=1&size=5&box_rows=1&clues={name}"))[0];
        assert!(!checked_constraints(puzzle).is_empty() && puzzle["difficulty"] == "medium");
    }
}

#[test]
fn lines_neither_overlap_nor_cross() {
    for puzzle in puzzles("seed=1&count=2&clues=thermometer,whisper,renban") {
        let (mut taken, mut middles, mut types) =
            (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for constraint in checked_constraints(&puzzle) {
            let line = cells(&constraint["cells"], 9);
            assert!(line.iter().all(|&cell| taken.insert(cell)));
            assert!(
                line.windows(2)
                    .all(|it| middles.insert((it[0] / 9 + it[1] / 9, it[0] % 9 + it[1] % 9)))
            );
            types.insert(constraint["type"].to_string());
        }
        assert_eq!(types.len(), 3);
    }
}

#[test]
fn no_clue_can_be_spared_without_making_the_puzzle_harder() {
    // All but the first are made by the shortcut, which must find no less than the deducer.
    let kinds = [
        "arrow,double",
        "greater&box_rows=1",
        "skyscraper&box_rows=1",
        "whisper,consecutive",
        "greater,double",
    ];
    for puzzle in kinds.iter().flat_map(|it| puzzles(&format!("seed=1&count=6&size=6&clues={it}")))
    {
        for spared in 0..checked_constraints(&puzzle).len() {
            let mut fewer = puzzle.clone();
            fewer["rules"]["constraints"].as_array_mut().unwrap().remove(spared);
            assert!(!matches!(grade(&fewer)["difficulty"].as_str(), Some("easy" | "medium")));
        }
    }
}

#[test]
fn every_marker_is_drawn_where_the_rules_say_that_there_are_no_others() {
    for (size, types) in
        [(6, json!(["consecutive", "double"])), (9, json!(["x", "v"])), (6, json!(["consecutive"]))]
    {
        let rule = json!({"type": "no-other", "of": types});
        let request = json!({"seed": 1, "size": size, "clues": types, "constraints": [rule], "timeout_ms": 60_000});
        assert!(
            checked_constraints(&post("/sudoku/generate", request).verdict()["puzzles"][0]).len()
                > 5
        );
    }
}

#[test]
fn a_type_of_marker_that_is_not_invented_stands_nowhere() {
    let request = json!({"seed": 1, "size": 6, "clues": ["x"], "constraints": [{"type": "no-other", "of": ["x", "v"]}]});
    assert!(
        checked_constraints(&post("/sudoku/generate", request).verdict()["puzzles"][0]).len() > 1
    );
}

#[test]
fn killer_cages_leave_room_for_those_of_a_kenken() {
    let puzzle = &puzzles("seed=1&size=6&clues=cage,arithmetic")[0];
    assert_eq!(
        BTreeSet::from_iter(checked_constraints(puzzle).iter().map(|it| it["type"].as_str())).len(),
        2
    );
}

#[test]
fn every_puzzle_has_the_constraints_that_were_sent() {
    let line = json!({"type": "thermometer", "cells": [{"row": 0, "col": 0}, {"row": 0, "col": 1}, {"row": 1, "col": 2}]});
    for (constraint, mut request) in [
        (json!({"type": "anti-knight"}), json!({"difficulty": "medium"})),
        (json!({"type": "anti-king"}), json!({"difficulty": "hard"})),
        (line.clone(), json!({"size": 6})),
        (line.clone(), json!({"size": 6, "killer": true})),
        (line, json!({"size": 6, "clues": ["v", "x"]})),
    ] {
        (request["seed"], request["timeout_ms"]) = (json!(1), json!(60_000));
        request["constraints"] = json!([constraint]);
        let puzzle = &post("/sudoku/generate", &request).verdict()["puzzles"][0];
        let first = &checked_constraints(puzzle)[0];
        assert_eq!((&first["type"], &first["cells"]), (&constraint["type"], &constraint["cells"]));
        assert!(request["difficulty"].as_str().is_none_or(|it| puzzle["difficulty"] == it));
    }
}

#[test]
fn what_cannot_be_invented_is_refused_with_the_reason() {
    let rule = json!([{"type": "anti-king"}]);
    for (request, words) in [
        (json!({"clues": ["x"], "size": 4}), "size of 6"),
        (json!({"clues": ["arrow"], "killer": true}), "leave out clues"),
        (json!({"clues": ["arrow"], "symmetry": "mirror"}), "leave out symmetry"),
        (json!({"clues": ["arrow"], "technique": "cage-combination"}), "needs constraints"),
        (json!({"constraints": rule, "jigsaw": true}), "send regions"),
        (json!({"constraints": rule, "size": 4}), "no grid of this shape obeys the constraints"),
    ] {
        post("/sudoku/generate", request).assert_problem("invalid_option", &[words]);
    }
}

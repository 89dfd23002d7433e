//! Completing and judging partial squares, against the reference.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::client::{column, post, rounds};
use crate::reference::magic::{Wanted, completions, has_kind, magic_sum};

const SOLUTIONS: &str = "/magic-squares/solutions";
const VALIDATE: &str = "/magic-squares/validate";

pub fn integers(grid: &Value) -> Vec<Vec<i64>> {
    serde_json::from_value(grid.clone()).unwrap()
}

fn generated(order: usize, random: &mut Rng) -> Vec<Vec<i64>> {
    let reply = post("/magic-squares/generate", json!({"order": order, "seed": random.u32(..)}));
    integers(&reply.verdict()["puzzles"][0]["grid"])
}

/// A request, and what the reference needs to know of it.
fn random_puzzle(random: &mut Rng) -> (Value, Vec<Vec<Option<i64>>>, Wanted) {
    let numbers = random.choice(["normal", "distinct", "any", "tiles"]).unwrap();
    let order = random.usize(if numbers == "any" { 1 } else { 3 }..=4);
    let mut square = generated(if order == 2 { 4 } else { order }, random);
    square.truncate(order);
    let (shift, is_flat) =
        (random.i64(-6..3), numbers != "normal" && (order == 2 || random.usize(..3) == 0));
    for row in &mut square {
        row.truncate(order);
        for cell in row.iter_mut().filter(|_| numbers != "normal") {
            // The low digits of a constructed square are often magic by themselves.
            *cell = if is_flat { (*cell - 1) % order as i64 } else { *cell } + shift;
        }
    }
    let mut cells = Vec::from_iter(0..order * order);
    random.shuffle(&mut cells);
    cells.truncate(random.usize(..=[1, 3, 6, 9][order - 1]));
    let mut grid: Vec<Vec<Option<i64>>> =
        square.iter().map(|row| row.iter().copied().map(Some).collect()).collect();
    let mut pool: Vec<i64> =
        cells.iter().filter_map(|it| grid[it / order][it % order].take()).collect();
    if let (0, Some(given)) =
        (random.usize(..6), &mut grid[random.usize(..order)][random.usize(..order)])
    {
        *given += 1;
    }

    let diagonals = random.choice(["main", "main", "none", "all"]).unwrap();
    let mut request = json!({"grid": grid, "diagonals": diagonals, "limit": 10_000});
    match numbers {
        "normal" => pool = (1..).take(order * order).collect(),
        "tiles" => {
            pool.extend((0..random.usize(..3)).map(|_| random.i64(-3..9)));
            request["tiles"] = json!(pool);
        }
        _ => {
            let (min, step) = (shift - random.i64(-2..2), random.choice([1, 1, 2]).unwrap());
            let max = min + random.i64(0..4) + if is_flat { 2 } else { (order * order) as i64 - 1 };
            pool = (min..=max).filter(|number| number % step == 0).collect();
            for (name, value) in [("min", min), ("max", max), ("step", step)] {
                request[name] = json!(value);
            }
        }
    }
    if numbers != "tiles" {
        request["numbers"] = json!(numbers);
    }
    let sum = (random.usize(..3) == 0).then(|| square[0].iter().sum::<i64>());
    let kinds = ["associative", "pandiagonal", "most-perfect"];
    let kinds = Vec::from_iter(kinds.into_iter().filter(|_| random.usize(..8) == 0));
    (request["sum"], request["properties"]) = (json!(sum), json!(kinds));
    (request, grid, Wanted { numbers, diagonals, pool, sum, kinds })
}

#[test]
fn the_search_lists_what_the_reference_does_and_every_suggestion_works() {
    let (mut verdicts, mut suggested) = (BTreeSet::new(), BTreeSet::new());
    for mut random in rounds(1200) {
        let (request, grid, wanted) = random_puzzle(&mut random);
        let reply = post(SOLUTIONS, &request).verdict();
        let listed = column(&reply["solutions"], "grid");
        let mut found: Vec<_> = listed.as_array().unwrap().iter().map(integers).collect();
        found.sort();
        assert_eq!(found, completions(&grid, &wanted), "{request}");
        assert_eq!((&reply["count"], &reply["complete"]), (&json!(found.len()), &json!(true)));
        verdicts.insert(reply["verdict"].to_string());
        for suggestion in reply["suggestions"].as_array().unwrap() {
            let mut changed = request.clone();
            changed["limit"] = json!(1);
            for (name, value) in suggestion.as_object().unwrap() {
                changed[name] = value.clone();
                suggested.insert(name.clone());
            }
            assert_ne!(post(SOLUTIONS, &changed).verdict()["count"], 0, "{changed}");
        }
        let mut again = reply["rules"].clone();
        (again["grid"], again["limit"]) = (request["grid"].clone(), request["limit"].clone());
        assert_eq!(post(SOLUTIONS, again).verdict(), reply, "{request}");
    }
    assert_eq!(verdicts.len(), 3);
    assert_eq!(suggested.len(), 7, "{suggested:?}");
}

#[test]
fn large_squares_are_completed_in_different_ways_that_keep_the_givens() {
    for (mut random, order) in rounds(4).zip([6, 9, 12, 20].into_iter().cycle()) {
        let keep = |cell: &i64| (random.usize(..10) == 0).then_some(*cell);
        let cells: Vec<_> =
            generated(order, &mut Rng::with_seed(1)).iter().flatten().map(keep).collect();
        let grid: Vec<_> = cells.chunks(order).collect();
        let reply =
            post(SOLUTIONS, json!({"grid": grid, "limit": 3, "timeout_ms": 60_000})).verdict();
        let squares: BTreeSet<_> =
            reply["solutions"].as_array().unwrap().iter().map(|it| integers(&it["grid"])).collect();
        assert_eq!(squares.len(), 3, "{reply}");
        for square in squares {
            assert!(magic_sum(&square, (0, 0), order, "normal", "main").is_some());
            assert!(
                square
                    .iter()
                    .flatten()
                    .zip(&cells)
                    .all(|(own, given)| given.is_none_or(|it| it == *own))
            );
        }
    }
}

#[test]
fn the_local_search_and_the_engine_count_no_solution_twice() {
    for mut random in rounds(6) {
        let mut cells: Vec<_> = generated(6, &mut random).concat().into_iter().map(Some).collect();
        while cells.iter().filter(|it| it.is_none()).count() < 21 {
            cells[random.usize(..36)] = None;
        }
        let grid: Vec<_> = cells.chunks(6).collect();
        let ask =
            |limit| json!({"grid": grid, "limit": limit, "count_all": true, "timeout_ms": 60_000});
        let [counted, listed] = [0, 10_000].map(|limit| post(SOLUTIONS, ask(limit)).verdict());
        let different: BTreeSet<_> =
            listed["solutions"].as_array().unwrap().iter().map(Value::to_string).collect();
        assert_eq!(
            (&counted["count"], &listed["count"]),
            (&json!(different.len()), &json!(different.len()))
        );
    }
}

/// A normal square with 20 blanks or more is searched by sets. As a range, the same numbers go to the engine.
#[test]
fn the_search_by_sets_lists_what_the_engine_does() {
    let mut counts = BTreeSet::new();
    for mut random in rounds(16) {
        let (order, blanks) = random.choice([(6, 20), (6, 21), (7, 22)]).unwrap();
        let mut cells: Vec<_> =
            generated(order, &mut random).concat().into_iter().map(Some).collect();
        if random.usize(..4) == 0 {
            cells.swap(random.usize(..order * order), random.usize(..order * order));
        }
        while cells.iter().filter(|it| it.is_none()).count() < blanks {
            cells[random.usize(..order * order)] = None;
        }
        let grid: Vec<_> = cells.chunks(order).collect();
        let mut request = json!({"grid": grid, "limit": 10_000, "timeout_ms": 60_000});
        let by_sets = post(SOLUTIONS, &request).verdict();
        (request["numbers"], request["min"]) = (json!("distinct"), json!(1));
        request["max"] = json!(order * order);
        let by_engine = post(SOLUTIONS, &request).verdict();
        assert_eq!(by_sets["solutions"], by_engine["solutions"], "{request}");
        assert_eq!([&by_sets["complete"], &by_engine["complete"]], [true, true]);
        counts.insert(by_sets["verdict"].to_string());
    }
    assert_eq!(counts.len(), 3);
}

#[test]
fn an_empty_square_of_any_order_and_kind_is_settled() {
    for (order, kind, verdict) in [
        (32, "most-perfect", "multiple"),
        (15, "pandiagonal", "multiple"),
        (10, "associative", "none"),
    ] {
        let grid = vec![vec![Value::Null; order]; order];
        let reply =
            post(SOLUTIONS, json!({"grid": grid, "properties": [kind], "limit": 2})).verdict();
        assert_eq!(reply["verdict"], verdict);
        assert!(
            reply["solutions"]
                .as_array()
                .unwrap()
                .iter()
                .all(|it| has_kind(&integers(&it["grid"]), kind))
        );
    }
}

#[test]
fn endless_solutions_come_small_and_positive_first() {
    let reply = post(&format!("{SOLUTIONS}?numbers=any&limit=3"), "? ? ?\n? 5 ?\n? ? ?").verdict();
    assert_eq!((&reply["verdict"], &reply["complete"]), (&json!("multiple"), &json!(false)));
    assert_eq!(reply["solutions"][0]["grid"], json!([[5, 5, 5], [5, 5, 5], [5, 5, 5]]));
    let reply =
        post(&format!("{SOLUTIONS}?numbers=distinct&limit=8"), "? ? ?\n? ? ?\n? ? ?").verdict();
    assert_eq!(column(&reply["solutions"], "sum"), json!(vec![15; 8]));
}

#[test]
fn what_cannot_be_searched_is_refused_with_the_reason() {
    let empty = |order| json!(vec![vec![Value::Null; order]; order]);
    post(SOLUTIONS, empty(33)).assert_problem("invalid_grid", &["limit", "32"]);
    post(SOLUTIONS, format!("{}\n", ",".repeat(32)).repeat(33))
        .assert_problem("invalid_grid", &["32"]);
    post(SOLUTIONS, "1e11 ? ?\n? ? ?\n? ? ?").assert_problem("invalid_grid", &["10^10"]);
    for (query, word) in [
        ("min=1", "numbers"),
        ("tiles=1,2&numbers=any", "tiles"),
        ("numbers=any&step=0", "step"),
        ("numbers=any&min=2&max=1", "above"),
        ("properties=bimagic", "no construction"),
    ] {
        post(&format!("{SOLUTIONS}?{query}"), empty(3)).assert_problem("invalid_option", &[word]);
    }
}

#[test]
fn only_full_lines_are_judged() {
    let judged = |query: &str, text| post(&format!("{VALIDATE}?{query}"), text).verdict();
    let reply = judged("numbers=any", "1 ? ?\n? 2 ?\n? ? ?");
    assert_eq!((&reply["sum"], &reply["status"]), (&Value::Null, &json!("incomplete")));
    assert_eq!(reply["properties"], json!([]));
    assert_eq!(judged("numbers=any", "1/2 1 0.25\n? 2 ?\n? ? ?")["sum"], "7/4");
    let reply = judged("", "4 9 3\n? 5/2 ?\n4 ? ?");
    assert_eq!(column(&reply["violations"], "rule"), json!(["row", "diagonal", "range", "repeat"]));
    assert_eq!(column(&reply["violations"], "value"), json!([null, null, "5/2", 4]));
    assert_eq!(
        judged("sum=16&numbers=any", "4 9 2\n3 5 7\n8 1 6")["violations"].as_array().unwrap().len(),
        8
    );
    let halves = judged("numbers=any", "2 9/2 1\n3/2 5/2 7/2\n4 1/2 3");
    assert_eq!(halves["properties"], json!(["distinct", "semi-magic", "magic", "associative"]));
}

#[test]
fn a_player_may_place_only_the_tiles() {
    let request = json!({"givens": "4 ? ?\n? 5 ?\n? ? 6", "grid": "4 9 ?\n9 5 4\n? ? 6", "sum": 15, "tiles": [1, 2, 3, 7, 8, 9]});
    let violations = &post(VALIDATE, request).verdict()["violations"];
    assert_eq!(column(violations, "rule"), json!(["row", "tile", "tile"]));
    assert_eq!(violations[1], json!({"rule": "tile", "value": 4, "cells": [{"row": 1, "col": 2}]}));
    post(VALIDATE, json!({"grid": [[1]], "tiles": [1]}))
        .assert_problem("invalid_option", &["givens"]);
    post(VALIDATE, json!({"grid": [[1]], "givens": "? ?\n? ?"}))
        .assert_problem("invalid_option", &["2×2"]);
}

//! Constraints, against a plain filter over all solutions.

use std::collections::BTreeSet;

use fastrand::Rng;
use loshu::core::sudoku::kinds;
use serde_json::{Value, json};

use crate::client::{column, post, rounds};
use crate::reference::constraint::{all_hold, parts};
use crate::reference::sudoku::Shape;
use crate::sudoku_deducer::{assert_sound, flat, request_for, shape_of};

/// Those that are for the whole grid.
pub const RULES: [&str; 5] =
    ["anti-knight", "anti-king", "disjoint-groups", "no-other", "global-entropy"];

pub fn holds(constraint: &Value, all: &[Value], shape: &Shape, grid: &[u8]) -> bool {
    all_hold(&parts(constraint, all, shape), grid)
}

/// On different cells near each other. Its numbers are often those of `full`.
pub fn random_constraint(name: &str, full: &[u8], random: &mut Rng) -> Value {
    let size = full.len().isqrt();
    let start = random.usize(..full.len());
    let mut near: Vec<usize> = (0..full.len()).collect();
    random.shuffle(&mut near);
    near.sort_by_key(|cell| {
        ((cell / size).abs_diff(start / size) + (cell % size).abs_diff(start % size)) / 2
    });
    let listed = |cells: &[usize]| {
        json!(Vec::from_iter(
            cells.iter().map(|cell| json!({"row": cell / size, "col": cell % size}))
        ))
    };
    let own = &near[..random.usize(2..=6)];
    let (cells, sum) = (
        listed(own),
        own.iter().map(|&cell| i64::from(full[cell])).sum::<i64>() + random.i64(..) % 2,
    );
    let mut constraint = match name {
        "cage" => json!({"cells": cells, "sum": (random.usize(..5) > 0).then_some(sum)}),
        "sum" => json!({"cells": cells, "sum": sum}),
        "arrow" => {
            json!({"cells": cells, "circle": listed(&near[6..7 + usize::from(size <= 9 && random.bool())])})
        }
        "consecutive" | "double" | "x" | "v" | "greater" => json!({"cells": listed(&own[..2])}),
        "whisper" => json!({"cells": cells, "difference": random.usize(1..=size / 2)}),
        "quadruple" => {
            json!({"cells": cells, "values": Vec::from_iter(own[random.usize(..2)..].iter().map(|&it| full[it]))})
        }
        "sandwich" => {
            json!({random.choice(["row", "col"]).unwrap(): random.usize(..size), "sum": random.usize(..2 * size)})
        }
        "thermometer" => json!({"cells": cells, "slow": random.usize(..3) == 0}),
        "modular" => json!({"cells": cells, "modulus": random.usize(2..=5)}),
        "lockout" => {
            json!({"cells": cells, "difference": random.bool().then(|| random.usize(1..3))})
        }
        "sum-line" => {
            json!({"cells": cells, "sum": (sum / random.i64(1..=3)).max(1), "loop": random.bool()})
        }
        "difference" | "ratio" => json!({"cells": listed(&own[..2]), "value": random.usize(1..=3)}),
        "x-sum" | "skyscraper" | "numbered-room" => {
            let most = if name == "x-sum" { size * (size + 1) / 2 } else { size };
            json!({random.choice(["row", "col"]).unwrap(): random.usize(..size), "reverse": random.bool(), "value": random.usize(1..=most)})
        }
        "indexer" => {
            json!({"cells": listed(&own[..random.usize(1..=2)]), "of": random.choice(["column", "row", "box"])})
        }
        "clone" => {
            json!({"cells": listed(&own[..own.len() / 3 + 1]), "copy": listed(&near[7..8 + own.len() / 3])})
        }
        "allowed" => {
            json!({"cells": listed(&own[..2]), "values": [full[own[0]], full[own[1]], random.u8(1..=4)]})
        }
        "arithmetic" => match random.choice(["+", "*", "-", "/"]).unwrap() {
            "+" => json!({"cells": cells, "operator": "+", "value": sum}),
            "*" => {
                json!({"cells": cells, "operator": "*", "value": own.iter().map(|&it| u64::from(full[it])).product::<u64>()})
            }
            operator => {
                json!({"cells": listed(&own[..2]), "operator": operator, "value": random.usize(1..=3)})
            }
        },
        "anti-knight" | "anti-king" | "disjoint-groups" | "global-entropy" => json!({}),
        "no-other" => json!({"of": [random.choice(["consecutive", "double", "x", "v"])]}),
        _ => json!({"cells": cells}),
    };
    constraint["type"] = json!(name);
    constraint
}

/// A puzzle's request, its shape, and all its solutions, of which there are many.
pub fn loose_puzzle(random: &mut Rng) -> (Value, Shape, Vec<Vec<u8>>) {
    const MOST: usize = 400;
    let options =
        ["size=4", "size=5&jigsaw=true", "size=6", "size=6&diagonals=true", "size=9", "size=10"];
    let route = format!(
        "/sudoku/generate?difficulty=easy&seed={}&{}",
        random.u32(..),
        random.choice(options).unwrap()
    );
    let puzzle = post(&route, "").verdict()["puzzles"][0].take();
    let (shape, mut givens, mut request) =
        (shape_of(&puzzle["rules"]), flat(&puzzle["grid"]), request_for(&puzzle));
    let mut solutions = vec![flat(&puzzle["solution"])];
    for _ in 0..25 {
        let mut fewer = givens.clone();
        fewer[random.usize(..givens.len())] = 0;
        match shape.solve(&fewer, MOST) {
            more if more.len() < MOST => (givens, solutions) = (fewer, more),
            _ => break,
        }
    }
    request["grid"] = json!(givens);
    (request, shape, solutions)
}

#[test]
fn solving_judging_and_hints_agree_with_a_plain_filter() {
    let (mut met, mut broken) = (BTreeSet::new(), BTreeSet::new());
    for mut random in rounds(150) {
        let (mut request, shape, all) = loose_puzzle(&mut random);
        for _ in 0..4 {
            let (full, mut constraints) = (random.choice(&all).unwrap(), Vec::new());
            for _ in 0..random.usize(1..=8) {
                let name = if random.usize(..6) == 0 {
                    "cage"
                } else {
                    random.choice(kinds::ALL).unwrap().name
                };
                let fitting = (0..if RULES.contains(&name) { 1 } else { 40 })
                    .map(|_| random_constraint(name, full, &mut random))
                    .find(|it| holds(it, &constraints, &shape, full));
                let spoiler =
                    (random.usize(..6) == 0).then(|| random_constraint(name, full, &mut random));
                constraints.extend(spoiler.or(fitting));
            }
            let all_parts =
                Vec::from_iter(constraints.iter().map(|it| parts(it, &constraints, &shape)));
            let faults = |grid: &[u8]| {
                Vec::from_iter((0..constraints.len()).filter(|&at| !all_hold(&all_parts[at], grid)))
            };
            let expected: Vec<_> =
                all.iter().filter(|grid| faults(grid).is_empty()).cloned().collect();
            request["constraints"] = json!(constraints);

            let mut search = request.clone();
            search["limit"] = json!(1000);
            let found = post("/sudoku/solutions", search).verdict();
            let found: Vec<_> =
                found["solutions"].as_array().unwrap().iter().map(|it| flat(&it["grid"])).collect();
            assert_eq!(found, expected, "{request}");

            let mut judged = request.clone();
            let other = random.choice(&all).unwrap();
            judged["grid"] = json!(other);
            let mut blamed: Vec<usize> = serde_json::from_value(column(
                &post("/sudoku/validate", judged).verdict()["violations"],
                "index",
            ))
            .unwrap();
            blamed.dedup();
            assert_eq!(blamed, faults(other), "{request} {other:?}");
            broken.extend(blamed.iter().map(|&at| constraints[at]["type"].to_string()));

            if !expected.is_empty() {
                assert_eq!(
                    post("/sudoku/validate", &request).verdict()["violations"],
                    json!([]),
                    "{request}"
                );
                assert_sound(&post("/sudoku/hint", &request).verdict()["steps"], &expected);
                let mut graded = request.clone();
                graded["steps"] = json!(true);
                assert_sound(&post("/sudoku/grade", graded).verdict()["steps"], &expected);
                met.extend(constraints.iter().map(|it| it["type"].to_string()));
            }
        }
    }
    assert!(
        met.len() >= kinds::ALL.len() - RULES.len() && broken.len() >= kinds::ALL.len() - 3,
        "{met:?} {broken:?}"
    );
}

/// The search splits these by units, and adds sums together, which it does with no short constraint.
#[test]
fn long_sums_and_many_circles_agree_with_a_plain_filter() {
    for mut random in rounds(60) {
        let (mut request, shape, all) = loose_puzzle(&mut random);
        let (full, size) = (random.choice(&all).unwrap(), shape.size);
        // The highest cells first, or the lowest, so that the totals lie near an end of their range.
        let (mut cells, sign) = (Vec::from_iter(0..full.len()), random.choice([1, -1]).unwrap());
        cells.sort_by_cached_key(|&cell| sign * i32::from(full[cell]) + random.i32(0..3));
        let listed = |cells: &[usize]| {
            Vec::from_iter(cells.iter().map(|cell| json!({"row": cell / size, "col": cell % size})))
        };
        let sum = |own: &[usize]| json!({"type": "sum", "cells": listed(own), "sum": own.iter().map(|&cell| u32::from(full[cell])).sum::<u32>()});
        let mut constraints = Vec::from_iter(cells.chunks(random.usize(4..16)).take(3).map(sum));
        random.shuffle(&mut cells);
        let circles =
            (1..=size as u8).filter(|&value| value == 3 || random.bool()).flat_map(|value| {
                cells.iter().copied().filter(move |&cell| full[cell] == value).take(value.into())
            });
        let circles =
            json!({"type": "counting-circles", "cells": listed(&Vec::from_iter(circles))});
        match random.usize(..3) {
            0 => constraints = vec![circles],
            1 => constraints.push(circles),
            _ => {}
        }
        let all_parts =
            Vec::from_iter(constraints.iter().flat_map(|it| parts(it, &constraints, &shape)));
        let expected =
            Vec::from_iter(all.iter().filter(|grid| all_hold(&all_parts, grid)).cloned());
        assert!(expected.contains(full));
        (request["constraints"], request["limit"]) = (json!(constraints), json!(1000));
        let found = post("/sudoku/solutions", &request).verdict()["solutions"].take();
        assert_eq!(
            Vec::from_iter(found.as_array().unwrap().iter().map(|it| flat(&it["grid"]))),
            expected,
            "{request}"
        );
    }
}

#[test]
fn counting_through_restarts_meets_each_solution_once() {
    // Every 6×6 with this first row: 28,200,960 / 6!.
    let request = json!({"grid": format!("123456{}", ".".repeat(30)), "count_all": true, "limit": 0, "timeout_ms": 60_000,
        "constraints": [{"type": "greater", "cells": "r1c2 r1c1"}]});
    assert_eq!(post("/sudoku/solutions", request).verdict()["count"], 39_168);
}

#[test]
fn a_constraint_is_broken_as_soon_as_its_blanks_cannot_meet_it() {
    let judge = |start: &str, constraint: Value| {
        let request = json!({"grid": format!("{start:.<81}"), "constraints": [constraint]});
        post("/sudoku/validate", request).verdict()["violations"].take()
    };
    let cage = |sum| json!({"type": "cage", "cells": "r1c1 r1c2 r1c3", "sum": sum});
    let row =
        |cols: &[u8]| json!(Vec::from_iter(cols.iter().map(|col| json!({"row": 0, "col": col}))));
    assert_eq!(judge("78", cage(16)), json!([]));
    assert_eq!(
        judge("78", cage(15)),
        json!([{"rule": "cage", "index": 0, "cells": row(&[0, 1, 2])}])
    );
    assert_eq!(column(&judge("78", cage(22)), "rule"), json!(["cage"]));
    assert_eq!(
        column(&judge("3.4", json!({"type": "thermometer", "cells": "R1C1R1C2,R1C3"})), "cells"),
        json!([row(&[0, 1, 2])])
    );
    assert_eq!(
        column(&judge("123", json!({"type": "odd", "cells": "r1c1 r1c2 r1c3"})), "cells"),
        json!([row(&[1])])
    );
    assert_eq!(
        column(&judge("..5..........5", json!({"type": "anti-knight"})), "rule"),
        json!(["anti-knight"])
    );
}

#[test]
fn a_malformed_constraint_is_named() {
    for (constraint, words) in [
        (json!({"type": "cage", "cells": "r9c9 r10c9"}), "r10c9 (row 9, col 8) is off the grid"),
        (json!({"type": "cage", "cells": "r1c1 r1c1"}), "twice"),
        (json!({"type": "cage", "cells": "r1c1 a1"}), "`a1` is not a cell"),
        (json!({"type": "termometer"}), "termometer"),
        (json!({"cells": "r1c1"}), "`type` is missing"),
        (json!({"type": "sum", "cells": "r1c1"}), "`sum` is missing"),
        (json!({"type": "renban", "cells": "r1c1", "sum": 3}), "has no `sum`"),
        (json!({"type": "x", "cells": "r1c1 r1c2 r1c3"}), "two cells"),
        (json!({"type": "sandwich", "row": 9, "sum": 0}), "off the grid"),
        (json!({"type": "quadruple", "cells": "r1c1", "values": [10]}), "10 is no value"),
        (json!({"type": "no-other", "of": ["greater"]}), "`greater` is not one of"),
        (json!({"type": "clone", "cells": "r1c1", "copy": "r2c2 r3c3"}), "as many cells"),
        (json!({"type": "modular", "cells": "r1c1", "modulus": 1}), "modulus must be from 2 to 25"),
        (json!({"type": "arithmetic", "cells": "r1c1", "operator": "-", "value": 1}), "two cells"),
        (json!({"type": "indexer", "cells": "r1c1", "of": "cell"}), "not one of column, row, box"),
        (json!({"type": "odd", "cells": "r1c1 ".repeat(626)}), "limit of 625"),
    ] {
        let reply =
            post("/sudoku/solutions", json!({"constraints": [{"type": "anti-king"}, constraint]}));
        reply.assert_problem("invalid_option", &["constraints[1]", words]);
    }
    let many = |count| {
        post("/sudoku/solutions", json!({"constraints": vec![json!({"type": "anti-king"}); count]}))
    };
    many(2001).assert_problem("invalid_option", &["limit of 2000"]);
    many(124).assert_problem("invalid_option", &["limit of 10000 cells"]);
}

#[test]
fn a_generated_killer_is_covered_by_cages_and_has_its_difficulty() {
    for (difficulty, shape) in [
        ("easy", "size=9"),
        ("medium", "size=9"),
        ("hard", "size=9"),
        ("medium", "size=6&jigsaw=true"),
    ] {
        let route = format!(
            "/sudoku/generate?killer=true&seed=1&count=2&timeout_ms=60000&difficulty={difficulty}&{shape}"
        );
        for puzzle in post(&route, "").verdict()["puzzles"].as_array().unwrap() {
            let cages = puzzle["rules"]["constraints"].as_array().unwrap();
            let lengths: Vec<_> =
                cages.iter().map(|cage| cage["cells"].as_array().unwrap().len()).collect();
            let cells: BTreeSet<_> = cages
                .iter()
                .flat_map(|cage| cage["cells"].as_array().unwrap())
                .map(Value::to_string)
                .collect();
            assert_eq!(flat(&puzzle["grid"]), vec![0; cells.len()]);
            assert_eq!(lengths.iter().sum::<usize>(), cells.len());
            assert!(lengths.iter().all(|length| (2..=5).contains(length)));
            let mut request = request_for(puzzle);
            request["steps"] = json!(true);
            let grade = post("/sudoku/grade", request).verdict();
            assert_eq!(
                (&grade["difficulty"], &grade["rating"]),
                (&json!(difficulty), &puzzle["rating"])
            );
            assert_sound(&grade["steps"], &[flat(&puzzle["solution"])]);
        }
    }
}

#[test]
fn contradictions_that_plain_search_never_ends_on_are_found() {
    // The first three rows hold regions 0, 1 and 2, but for r3c1 in place of r4c1, which must then be equal.
    let mut regions = Shape::boxed(9, 3).regions;
    regions.swap(18, 27);
    let jigsaw = json!({"grid": ".".repeat(81), "regions": regions.chunks(9).collect::<Vec<_>>()});
    // Five values are kept out of three rows of the first box, which leaves them four cells.
    let crowded = format!("{:.<256}", "....12345...............12345.......5.......1234");
    for mut request in [jigsaw, json!({"grid": crowded})] {
        request["timeout_ms"] = json!(60_000);
        assert_eq!(post("/sudoku/solutions", request).verdict()["verdict"], "none");
    }
}

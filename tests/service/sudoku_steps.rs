//! Every step of a sudoku follows from what it cites, as a player who shares no code with the deducer finds.

use std::collections::BTreeSet;

use fastrand::Rng;
use loshu::core::sudoku::kinds;
use serde_json::{Value, json};

use crate::client::{column, post, rounds};
use crate::reference::proof::values;
use crate::reference::sudoku::Shape;
use crate::reference::sudoku_claims::Claims;
use crate::reference::sudoku_step::Player;
use crate::sudoku_constraints::{RULES, holds, random_constraint};
use crate::sudoku_deducer::{flat, hard_puzzle, request_for, shape_of};

fn ask(route: &str, request: &Value, options: Value) -> Value {
    let mut request = request.clone();
    request.as_object_mut().unwrap().extend(options.as_object().unwrap().clone());
    post(route, request).verdict()
}

/// Checks the steps of the grade, and then those of a game by hints alone. Gives them all.
fn play(request: &Value, shape: &Shape, givens: &[u8], solution: &[u8]) -> Vec<Value> {
    let constraints = request["constraints"].as_array().map_or(&[][..], Vec::as_slice);
    let mut steps =
        ask("/sudoku/grade", request, json!({"steps": true, "timeout_ms": 60_000}))["steps"]
            .as_array()
            .unwrap()
            .clone();
    let mut player = Player::new(shape, constraints, givens, solution);
    let notes = player
        .domains
        .iter()
        .zip(givens)
        .map(|(&own, &given)| Vec::from_iter(values(own).filter(|_| given == 0)));
    assert_eq!(
        ask("/sudoku/validate", request, json!({"notes": true}))["notes"],
        json!(Vec::from_iter(Vec::from_iter(notes).chunks(shape.size)))
    );
    steps.iter().for_each(|step| player.follow(step));
    assert_eq!(player.grid, solution);

    let hardest = steps.iter().map(|step| step["rating"].as_f64().unwrap()).fold(0.0, f64::max);
    let mut player = Player::new(shape, constraints, givens, solution);
    while player.grid != solution {
        let hint = ask(
            "/sudoku/hint",
            request,
            json!({"givens": givens, "grid": player.grid, "timeout_ms": 60_000}),
        );
        let own = hint["steps"].as_array().unwrap();
        assert!(own.last().is_some_and(|last| last["place"] != json!([])), "{hint}");
        // Without marks a player may have to find again, in a harder way, what a chain or a uniqueness argument showed.
        assert!(
            hardest > 4.4 || own.iter().all(|step| step["rating"].as_f64().unwrap() <= hardest),
            "{hardest} {hint}"
        );
        own.iter().for_each(|step| player.follow(step));
        player.forget();
        steps.extend_from_slice(own);
    }
    steps
}

fn play_generated(puzzle: &Value) -> Vec<Value> {
    play(
        &request_for(puzzle),
        &shape_of(&puzzle["rules"]),
        &flat(&puzzle["grid"]),
        &flat(&puzzle["solution"]),
    )
}

#[test]
fn the_steps_of_classic_grids_and_jigsaws_follow() {
    let steps =
        Vec::from_iter(rounds(14).flat_map(|mut random| play_generated(&hard_puzzle(&mut random))));
    assert!(
        BTreeSet::from_iter(steps.iter().map(|step| step["technique"].to_string())).len() >= 20
    );
}

#[test]
fn each_technique_follows() {
    for case in include_str!("techniques.jsonl")
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
    {
        let request = json!({"grid": case["grid"], "constraints": case["constraints"]});
        let echo = &ask("/sudoku/validate", &request, json!({"echo": true}))["echo"];
        let (givens, solution) = (
            flat(&echo["grid"]),
            flat(&ask("/sudoku/solutions", &request, json!({}))["solutions"][0]["grid"]),
        );
        let shape = Shape {
            regions: flat(&echo["boxes"]).into_iter().map(usize::from).collect(),
            size: givens.len().isqrt(),
            diagonals: false,
        };
        let mut player = Player::new(
            &shape,
            echo["constraints"].as_array().map_or(&[], Vec::as_slice),
            &givens,
            &solution,
        );
        let grade = ask("/sudoku/grade", &request, json!({"steps": true, "timeout_ms": 60_000}));
        let steps = grade["steps"].as_array().unwrap();
        let last = steps.iter().position(|step| step["technique"] == case["technique"]).unwrap();
        steps[..=last].iter().for_each(|step| player.follow(step));
    }
}

#[test]
fn the_steps_of_killers_follow() {
    for (mut random, options) in rounds(6).zip(
        [
            "easy&size=9",
            "medium&size=9",
            "hard&size=9",
            "hard&size=6&jigsaw=true",
            "hard&size=6",
            "diabolical&size=6",
        ]
        .iter()
        .cycle(),
    ) {
        let route = format!(
            "/sudoku/generate?killer=true&timeout_ms=60000&seed={}&difficulty={options}",
            random.u32(..)
        );
        play_generated(&post(&route, "").verdict()["puzzles"][0]);
    }
}

/// A 6×6 with constraints of a few types, and just the givens that it needs.
fn mixed_variant(round: usize, random: &mut Rng) -> (Value, Vec<u8>, Vec<u8>) {
    let (shape, mut givens) = (Shape::boxed(6, 2), vec![0; 36]);
    let names =
        [kinds::ALL[round % kinds::ALL.len()].name, random.choice(kinds::ALL).unwrap().name];
    let mut constraints = Vec::from_iter(
        RULES.contains(&names[0]).then(|| random_constraint(names[0], &[1; 36], random)),
    );
    let solve = |givens: &[u8], constraints: &[Value]| {
        let reply = post(
            "/sudoku/solutions",
            json!({"grid": givens, "constraints": constraints, "limit": 50}),
        )
        .verdict();
        Vec::from_iter(reply["solutions"].as_array().unwrap().iter().map(|it| flat(&it["grid"])))
    };
    let Some(full) = random.choice(solve(&givens, &constraints)) else {
        return mixed_variant(round + 1, random);
    };
    for name in
        names.into_iter().cycle().take(random.usize(6..16)).filter(|name| !RULES.contains(name))
    {
        let fitting = (0..60)
            .map(|_| random_constraint(name, &full, random))
            .find(|it| holds(it, &constraints, &shape, &full));
        constraints.extend(fitting);
    }
    while let Some(other) = solve(&givens, &constraints).into_iter().find(|other| *other != full) {
        let cell = random
            .choice(Vec::from_iter((0..36).filter(|&cell| other[cell] != full[cell])))
            .unwrap();
        givens[cell] = full[cell];
    }
    (json!({"grid": givens, "constraints": constraints}), givens, full)
}

#[test]
fn the_steps_of_every_type_of_constraint_follow() {
    let (mut used, mut itemised) = (BTreeSet::new(), 0);
    for (round, mut random) in rounds(2 * kinds::ALL.len() as u64).enumerate() {
        let (request, givens, solution) = mixed_variant(round, &mut random);
        for step in play(&request, &Shape::boxed(6, 2), &givens, &solution)
            .iter()
            .filter(|step| step["chains"] == json!([]))
        {
            let text = step["text"].as_str().unwrap();
            if let Some((clues, _)) = text.split_once(", that gives ") {
                assert!(
                    clues.contains('=') && !clues.contains(" at r"),
                    "each clue has its equation: {text}"
                );
                itemised += 1;
            }
            let cited = step["constraints"]
                .as_array()
                .unwrap()
                .iter()
                .map(|index| index.as_u64().unwrap() as usize);
            used.extend(
                cited.map(|index| {
                    request["constraints"][index]["type"].as_str().unwrap().to_owned()
                }),
            );
        }
    }
    let unused = Vec::from_iter(kinds::ALL.iter().filter(|kind| !used.contains(kind.name)));
    assert!(unused.is_empty() && itemised > 0, "{unused:?} {itemised}");
}

#[test]
#[should_panic(expected = "it does not follow")]
fn the_player_refuses_a_step_that_lacks_an_earlier_one() {
    let route = "/sudoku/generate?technique=pointing&seed=1";
    let puzzle = post(route, "").verdict()["puzzles"][0].take();
    let (shape, solution) = (Shape::boxed(9, 3), flat(&puzzle["solution"]));
    let mut player = Player::new(&shape, &[], &flat(&puzzle["grid"]), &solution);
    while player.grid != solution {
        let hint = post("/sudoku/hint", json!({"grid": player.grid})).verdict();
        player.follow(hint["steps"].as_array().unwrap().last().unwrap());
    }
}

#[test]
fn the_player_refuses_a_text_with_one_wrong_digit() {
    let solution = [2, 3, 1, 4];
    let claims =
        Claims { size: 4, solution: &solution, shown: &[0, 1], place: &[], remove: &[(1, 1)] };
    for (reason, right, wrong) in [
        ("That leaves # or 4 for r1c2.", "3", "2"),
        ("That leaves # or 3 for r1c2.", "2", "1"),
        ("r1c1 is at least 2, so r1c2 is at least #.", "3", "4"),
        ("r1c1 is at least 2, so r1c2 is at least #.", "2", "1"),
        ("r1c1 is at least #, so r1c2 is at least 3.", "2", "3"),
        ("r1c1 and r1c3 make at most #.", "2+1=3", "1+1=2"),
        ("r1c1 is 1 or 2, so r1c2 must be #.", "2 or 3", "2 or 4"),
        ("r1c1 (1/2) and r1c2 (1/3) can only be (1,4) or #.", "(2,3)", "(3,2)"),
        ("With no repeat, that is 1+4 or #.", "2+3", "2+4"),
        ("The run can only be #.", "2–3", "3–4"),
        ("Here r1c4=#.", "4", "3"),
    ] {
        let text = |digit| format!("{} So r1c2 cannot be 1.", reason.replace('#', digit));
        assert_eq!(claims.fault(&text(right)), None);
        assert!(claims.fault(&text(wrong)).is_some(), "{}", text(wrong));
    }
    for conclusion in ["So r1c2 cannot be 2.", "So r1c2 cannot be 1 or 2.", "So r1c1≠1."] {
        assert!(claims.fault(conclusion).is_some(), "{conclusion}");
    }
}

#[test]
fn a_step_names_every_place_that_the_player_can_still_see() {
    let request: Value =
        serde_json::from_str(include_str!("cases/hint-lacks-a-step.json")).unwrap();
    let regions =
        flat(&request["regions"]).into_iter().map(|region| usize::from(region) - 1).collect();
    let (shape, givens) = (Shape { size: 5, regions, diagonals: true }, flat(&request["grid"]));
    let puzzle = json!({"grid": request["grid"], "regions": request["regions"], "diagonals": true});
    let solution = flat(&post("/sudoku/solutions", puzzle).verdict()["solutions"][0]["grid"]);
    let mut player = Player::new(&shape, &[], &givens, &solution);
    let marks: Vec<Vec<Vec<u32>>> = serde_json::from_value(request["candidates"].clone()).unwrap();
    for (cell, own) in marks.concat().iter().enumerate().filter(|(_, own)| !own.is_empty()) {
        player.domains[cell] &= own.iter().map(|value| 1 << value).sum::<u32>();
    }
    for step in post("/sudoku/hint", &request).verdict()["steps"].as_array().unwrap() {
        if ["pointing", "claiming"].iter().any(|it| step["technique"] == *it) {
            let value = step["remove"][0]["value"].as_u64().unwrap();
            let places = player
                .unit(&step["units"][0])
                .into_iter()
                .filter(|&cell| player.domains[cell] >> value & 1 == 1);
            assert_eq!(places.count(), step["because"].as_array().unwrap().len(), "{step}");
        }
        player.follow(step);
    }
}

#[test]
fn one_step_may_only_remove_candidates() {
    let request = json!({"until": "step", "constraints": [{"type": "thermometer", "cells": "r1c1 r1c2 r1c3"}]});
    let steps = &post("/sudoku/hint", request).verdict()["steps"];
    assert_eq!(
        (column(steps, "title"), column(steps, "constraints"), column(steps, "place")),
        (json!(["Thermometer"]), json!([[0]]), json!([[]]))
    );
    assert_ne!(steps[0]["remove"], json!([]));
}

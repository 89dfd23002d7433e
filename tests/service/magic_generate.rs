//! Constructed squares and worksheets.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::client::{column, post};
use crate::magic_solutions::integers;
use crate::reference::magic::{difficulty, has_kind, magic_sum};

const GENERATE: &str = "/magic-squares/generate";

fn puzzles(target: &Value) -> Vec<Value> {
    let reply = post(GENERATE, target).verdict();
    assert_eq!(reply["complete"], true, "{target}");
    reply["puzzles"].as_array().unwrap().clone()
}

#[test]
fn every_order_and_kind_that_exists_is_built_and_no_other() {
    for order in (2..=40).chain([45, 51]) {
        let (is_odd, is_doubly_even) = (order % 2 == 1, order % 4 == 0);
        for (kinds, exists) in [
            (&[][..], order > 2),
            (&["associative"], is_odd || is_doubly_even),
            (&["pandiagonal"], is_odd && order > 3 || is_doubly_even),
            (&["most-perfect"], is_doubly_even),
            (&["pandiagonal", "most-perfect"], is_doubly_even),
            (&["associative", "pandiagonal"], order > 4 && (is_odd || is_doubly_even)),
            (&["associative", "most-perfect"], false),
        ] {
            let target = json!({"order": order, "properties": kinds, "seed": order, "count": 4});
            if !exists {
                post(GENERATE, target).assert_problem("invalid_option", &["no ", "exists"]);
                continue;
            }
            for puzzle in puzzles(&target) {
                let square = integers(&puzzle["grid"]);
                let sum = magic_sum(&square, (0, 0), order, "normal", "main");
                assert_eq!(json!(sum), puzzle["sum"], "{target}");
                assert!(kinds.iter().all(|kind| has_kind(&square, kind)), "{target}");
                assert_eq!(
                    (&puzzle["solution"], &puzzle["difficulty"]),
                    (&puzzle["grid"], &Value::Null)
                );
            }
        }
    }
}

#[test]
fn the_largest_orders_are_magic() {
    for order in [998, 999, 1000] {
        let puzzle = &puzzles(&json!({"order": order, "seed": 1, "timeout_ms": 60_000}))[0];
        assert_eq!(post("/magic-squares/validate", &puzzle["grid"]).verdict()["valid"], true);
    }
}

#[test]
fn seeds_give_squares_that_are_not_merely_turned() {
    for order in 4..=8 {
        let made = puzzles(&json!({"order": order, "seed": 1, "count": 100}));
        assert_eq!(BTreeSet::from_iter(made.iter().map(Value::to_string)).len(), 100);
        // Turning or mirroring a square keeps which numbers are neighbours.
        let neighbours = |puzzle: &Value| {
            let rows = integers(&puzzle["grid"]);
            let places = (0..order).flat_map(|line| (1..order).map(move |at| (line, at)));
            let pairs = places.flat_map(|(line, at)| {
                [[rows[line][at - 1], rows[line][at]], [rows[at - 1][line], rows[at][line]]]
            });
            BTreeSet::from_iter(pairs.map(BTreeSet::from))
        };
        let different = BTreeSet::from_iter(made.iter().map(neighbours)).len();
        assert!(different >= 30, "{different} of order {order}");
    }
}

#[test]
fn worksheets_are_unique_and_as_hard_as_asked() {
    let numbers = [json!([1, 1]), json!([-4, 3]), json!(["0.5", "1/4"]), json!([100, -5])];
    for order in 3..=6 {
        for (wanted, numbers) in ["easy", "medium", "hard"]
            .into_iter()
            .flat_map(|it| numbers.iter().map(move |own| (it, own)))
        {
            let target = json!({
                "order": order, "difficulty": wanted, "first": numbers[0], "step": numbers[1],
                "seed": numbers.to_string(), "count": 3, "timeout_ms": 60_000,
            });
            for puzzle in puzzles(&target) {
                let mut request = puzzle["rules"].clone();
                assert_eq!(request.get("tiles").is_some(), numbers[0] != 1, "{target}");
                request["grid"] = puzzle["grid"].clone();
                let solved = post("/magic-squares/solutions", &request).verdict();
                assert_eq!(solved["verdict"], "unique", "{request}");
                assert_eq!(
                    solved["solutions"][0],
                    json!({"grid": puzzle["solution"], "sum": puzzle["sum"]})
                );
                let is_blank: Vec<Vec<Option<Value>>> =
                    serde_json::from_value(puzzle["grid"].clone()).unwrap();
                let is_blank = Vec::from_iter(is_blank.iter().flatten().map(Option::is_none));
                assert_eq!(
                    (difficulty(&is_blank), &puzzle["difficulty"]),
                    (wanted, &json!(wanted))
                );

                (request["givens"], request["grid"]) =
                    (puzzle["grid"].clone(), puzzle["solution"].clone());
                assert_eq!(post("/magic-squares/validate", request).verdict()["valid"], true);
            }
        }
    }
}

#[test]
fn a_square_depends_only_on_the_seed_and_its_place() {
    let made = |count| {
        let target = json!({"order": 5, "difficulty": "hard", "seed": "s", "count": count});
        column(&json!(puzzles(&target)), "grid")
    };
    assert_eq!(made(2).as_array().unwrap()[..], made(5).as_array().unwrap()[..2]);
}

#[test]
fn a_target_that_cannot_be_met_is_refused_with_the_reason() {
    for (query, word) in [
        ("order=7&difficulty=easy", "3 to 6"),
        ("difficulty=diabolical", "hard"),
        ("step=0", "step"),
        ("first=1e10", "10^10"),
        ("order=1001", "1000"),
        ("order=1000&count=5", "room for"),
        ("order=8&properties=bimagic", "no construction"),
    ] {
        post(&format!("{GENERATE}?{query}"), "").assert_problem("invalid_option", &[word]);
    }
}

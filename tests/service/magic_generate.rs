//! Constructed squares and worksheets.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::client::{column, post, rounds};
use crate::equation_generate::recipes;
use crate::magic_solutions::integers;
use crate::reference::magic::{Wanted, completions, difficulty, has_kind, lines, magic_sum};

const GENERATE: &str = "/magic-squares/generate";
const DIFFICULTIES: [&str; 4] = ["easy", "medium", "hard", "diabolical"];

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

fn blanks(puzzle: &Value) -> Vec<bool> {
    let rows = puzzle["grid"].as_array().unwrap().iter();
    rows.flat_map(|row| row.as_array().unwrap()).map(Value::is_null).collect()
}

/// Asserts that the worksheet is unique, is graded as it says, and meets every option of the `target`.
fn check(target: &Value, puzzle: &Value) {
    let (mut request, context) = (puzzle["rules"].clone(), format!("{target} {puzzle}"));
    (request["grid"], request["timeout_ms"]) = (puzzle["grid"].clone(), json!(60_000));
    let solved = post("/magic-squares/solutions", &request).verdict();
    let only = json!([{"grid": puzzle["solution"], "sum": puzzle["sum"]}]);
    assert_eq!((&solved["verdict"], &solved["solutions"]), (&json!("unique"), &only), "{context}");
    let grade = post("/magic-squares/grade", &request).verdict();
    assert!(["difficulty", "effort"].iter().all(|it| grade[it] == puzzle[it]), "{grade} {context}");

    let (is_blank, own) = (blanks(puzzle), puzzle["difficulty"].as_str().unwrap());
    assert_eq!(difficulty(&is_blank), own.replace("diabolical", "hard"), "{context}");
    assert!(target["difficulty"].is_null() || target["difficulty"] == own, "{context}");
    let order = is_blank.len().isqrt();
    let shows_sum = lines(order).iter().any(|line| line.iter().all(|&cell| !is_blank[cell]));
    assert_eq!(shows_sum, own == "easy", "{context}");
    let count = is_blank.iter().filter(|it| **it).count() as u64;
    for (name, value) in [("blanks", count), ("effort", puzzle["effort"].as_u64().unwrap())] {
        let bound = |end: &str| target[format!("{end}_{name}")].as_u64();
        let band = bound("min").unwrap_or(0)..=bound("max").unwrap_or(u64::MAX);
        assert!(band.contains(&value), "{context}");
    }
    // The reference takes too long on larger squares.
    if order <= 4 && request["numbers"] == "normal" {
        let grid: Vec<Vec<Option<i64>>> = serde_json::from_value(puzzle["grid"].clone()).unwrap();
        let pool = Vec::from_iter(1..=is_blank.len() as i64);
        let sum = Some(pool.iter().sum::<i64>() / order as i64);
        let wanted = Wanted { numbers: "normal", diagonals: "main", pool, sum, kinds: Vec::new() };
        assert_eq!(completions(&grid, &wanted), [integers(&puzzle["solution"])], "{context}");
    }
}

/// Each order with each difficulty that it can have.
fn sorts() -> impl Iterator<Item = (usize, &'static str)> {
    let all = (3..=6).flat_map(|order| DIFFICULTIES.map(|difficulty| (order, difficulty)));
    all.filter(|&sort| sort != (3, "diabolical"))
}

#[test]
fn worksheets_are_unique_and_as_hard_as_asked() {
    for (order, difficulty) in sorts() {
        for numbers in [json!([1, 1]), json!([-4, 3]), json!(["0.5", "1/4"]), json!([100, -5])] {
            let target = json!({
                "order": order, "difficulty": difficulty, "first": numbers[0], "step": numbers[1],
                "seed": numbers.to_string(), "count": 2, "timeout_ms": 60_000,
            });
            for puzzle in puzzles(&target) {
                check(&target, &puzzle);
                let mut request = puzzle["rules"].clone();
                assert_eq!(request.get("tiles").is_some(), numbers[0] != 1, "{target}");
                (request["givens"], request["grid"]) =
                    (puzzle["grid"].clone(), puzzle["solution"].clone());
                assert_eq!(post("/magic-squares/validate", request).verdict()["valid"], true);
            }
        }
    }
}

#[test]
fn blanks_and_effort_keep_to_their_bounds() {
    for mut random in rounds(40) {
        let order = random.usize(3..=6);
        let least = random.usize(1..=2 * order + 1);
        let mut target = match random.usize(..4) {
            0 => json!({"min_blanks": least, "max_blanks": least + random.usize(..2)}),
            1 => json!({"difficulty": "medium", "max_blanks": random.usize(order..2 * order)}),
            2 => json!({"difficulty": "hard", "min_effort": 40 * order}),
            _ => json!({"min_effort": 18 * least, "max_effort": 18 * least + 30}),
        };
        (target["order"], target["seed"]) = (json!(order), json!(random.u32(..)));
        target["timeout_ms"] = json!(60_000);
        check(&target, &puzzles(&target)[0]);
    }
}

#[test]
fn the_middle_efforts_of_each_difficulty_lie_above_those_of_the_one_before() {
    let middle = |(order, difficulty)| {
        let target = json!({"order": order, "difficulty": difficulty, "seed": 1, "count": 40, "timeout_ms": 60_000});
        let mut efforts = Vec::from_iter(puzzles(&target).iter().map(|it| it["effort"].as_u64()));
        efforts.sort_unstable();
        [(order, efforts[4]), (order, efforts[35])]
    };
    let middles = Vec::from_iter(sorts().map(middle));
    assert!(middles.is_sorted_by(|a, b| a[1] < b[0]), "{middles:?}");
}

#[test]
fn the_recipes_of_the_manual_give_what_they_ask_for() {
    let recipes = recipes(include_str!("../../docs/magic-making.md"));
    assert_eq!(recipes.len(), 6);
    for target in recipes {
        puzzles(&target).iter().for_each(|puzzle| check(&target, puzzle));
    }
}

#[test]
fn a_square_depends_only_on_the_seed_and_its_place() {
    for (order, difficulty) in [(5, "hard"), (3, "easy")] {
        let made = |start, count| {
            let target = json!({"order": order, "difficulty": difficulty, "seed": "s", "start": start, "count": count});
            column(&json!(puzzles(&target)), "grid")
        };
        assert_eq!(made(20, 8).as_array().unwrap()[..], made(0, 30).as_array().unwrap()[20..28]);
    }
}

#[test]
fn a_target_that_cannot_be_met_is_refused_with_the_reason() {
    for (query, word) in [
        ("order=7&difficulty=easy", "3 to 6"),
        ("difficulty=diabolical", "hard"),
        ("step=0", "step"),
        ("difficulty=easy&min_blanks=6", "from 1 to 5 blanks"),
        ("order=4&difficulty=hard&max_blanks=3", "from 7 to 12 blanks"),
        ("min_blanks=4&max_blanks=3", "above"),
        ("min_effort=200", "163"),
        ("order=6&max_effort=10", "24"),
        ("max_blanks=2&min_effort=30", "together"),
        ("first=1e10", "10^10"),
        ("order=1001", "1000"),
        ("order=1000&count=5", "room for"),
        ("order=8&properties=bimagic", "no construction"),
    ] {
        post(&format!("{GENERATE}?{query}"), "").assert_problem("invalid_option", &[word]);
    }
}

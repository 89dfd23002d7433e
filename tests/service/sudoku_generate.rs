//! `/sudoku/generate` gives what was asked for, and the same again for the same seed.

use std::collections::BTreeSet;

use loshu::core::base::budget::{Budget, StopConditions, WORK_PER_MS};
use serde_json::{Value, json};

use crate::client::{RUNTIME, app, column, post, request, send_to};
use crate::sudoku_deducer::{flat, request_for, shape_of};

fn puzzles(options: &str) -> Vec<Value> {
    let mut reply = post(&format!("/sudoku/generate?timeout_ms=60000&{options}"), "").verdict();
    assert_eq!(reply["complete"], true, "{options}");
    serde_json::from_value(reply["puzzles"].take()).unwrap()
}

fn grade(puzzle: &Value) -> Value {
    post("/sudoku/grade", request_for(puzzle)).verdict()
}

#[test]
fn each_difficulty_comes_on_each_shape_and_grade_repeats_it() {
    for shape in
        ["size=9", "size=6", "size=7&jigsaw=true", "diagonals=true", "size=6&box_rows=1", "size=12"]
    {
        for difficulty in ["easy", "medium", "hard", "diabolical"] {
            for puzzle in puzzles(&format!("seed=1&count=2&{shape}&difficulty={difficulty}")) {
                let grade = grade(&puzzle);
                assert_eq!(
                    (&grade["verdict"], &grade["rating"]),
                    (&json!("unique"), &puzzle["rating"])
                );
                assert!(grade["difficulty"] == difficulty && puzzle["difficulty"] == difficulty);
                let mut request = puzzle["rules"].clone();
                request["grid"] = puzzle["line"].clone();
                assert_eq!(
                    post("/sudoku/solutions", request).verdict()["solutions"][0]["grid"],
                    puzzle["solution"]
                );
            }
        }
    }
}

#[test]
fn a_rating_or_a_technique_can_be_asked_for() {
    for puzzle in puzzles("seed=2&count=5&min_rating=4.15&max_rating=4.4") {
        assert!((4.2..=4.4).contains(&grade(&puzzle)["rating"].as_f64().unwrap()));
    }
    for technique in ["naked-single", "x-wing", "skyscraper", "bug"] {
        let used = column(
            &grade(&puzzles(&format!("seed=3&technique={technique}"))[0])["techniques"],
            "technique",
        );
        assert_eq!(used.as_array().unwrap().last().unwrap(), technique);
    }
}

#[test]
fn puzzles_depend_only_on_the_seed_and_their_place() {
    let many = puzzles("seed=7&count=40");
    assert_eq!(puzzles("seed=7&count=3"), many[..3]);
    assert_ne!(puzzles("seed=8"), many[..1]);
    let alone = request("POST", "/sudoku/generate", &[], r#"{"seed": 7, "count": 40}"#);
    let alone = RUNTIME.block_on(send_to(app(|config| config.workers = 1), alone)).verdict();
    assert_eq!((&alone["seed"], &alone["puzzles"]), (&json!("7"), &json!(many)));

    let [first, second] = [0; 2].map(|_| post("/sudoku/generate", "").verdict());
    assert_ne!(first["seed"], second["seed"]);
    assert_eq!(post("/sudoku/generate", json!({"seed": first["seed"]})).verdict(), first);
}

#[test]
fn no_puzzle_repeats() {
    let lines: BTreeSet<_> =
        puzzles("seed=1&size=4&count=1000").iter().map(|it| it["line"].to_string()).collect();
    assert_eq!(lines.len(), 1000);
}

#[test]
fn givens_are_symmetric_and_an_easy_puzzle_is_roomy() {
    type Partner = fn(usize) -> usize;
    let partners: [(_, Partner); 3] = [
        ("rotational", |cell| 80 - cell),
        ("mirror", |cell| cell / 9 * 9 + 8 - cell % 9),
        ("diagonal", |cell| cell % 9 * 9 + cell / 9),
    ];
    for (symmetry, partner) in partners {
        for puzzle in puzzles(&format!("seed=4&count=20&difficulty=easy&symmetry={symmetry}")) {
            let givens = flat(&puzzle["grid"]);
            assert!((0..81).all(|cell| (givens[cell] == 0) == (givens[partner(cell)] == 0)));
            assert!((34..=45).contains(&givens.iter().filter(|&&value| value != 0).count()));
        }
    }
}

#[test]
fn a_jigsaw_has_connected_regions_that_are_no_boxes() {
    for puzzle in ["size=5", "size=9", "size=11"]
        .iter()
        .flat_map(|it| puzzles(&format!("seed=5&count=3&jigsaw=true&{it}")))
    {
        let shape = shape_of(&puzzle["rules"]);
        let (size, regions) = (shape.size, &shape.regions);
        let touch =
            |a: usize, b: usize| (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) == 1;
        for region in 0..size {
            let mut left: Vec<_> =
                (0..size * size).filter(|&cell| regions[cell] == region).collect();
            let mut reached = vec![left.remove(0)];
            while let Some(at) = left.iter().position(|&a| reached.iter().any(|&b| touch(a, b))) {
                reached.push(left.remove(at));
            }
            assert_eq!(reached.len(), size);
        }
        let is_rectangle = |region: usize| {
            let cells = || (0..size * size).filter(move |&cell| regions[cell] == region);
            let count = |of: &dyn Fn(usize) -> usize| BTreeSet::from_iter(cells().map(of)).len();
            count(&|cell| cell / size) * count(&|cell| cell % size) == size
        };
        assert!(2 * (0..size).filter(|&region| is_rectangle(region)).count() < size, "{regions:?}");
    }
}

#[test]
fn when_time_runs_out_the_first_puzzles_are_given() {
    // A cap on work stands in for the clock, so that the cut is the same on every machine.
    let call = loshu::api::route("/sudoku/generate").unwrap();
    let call = call.parse(String::new(), "seed=6&count=1000&difficulty=hard").unwrap();
    let reply = call.answer(
        &Budget::capped(StopConditions::default(), 10 * WORK_PER_MS),
        loshu::api::Lent::NOTHING,
    );
    let reply: Value = serde_json::from_slice(&reply.unwrap()).unwrap();
    let first = reply["puzzles"].as_array().unwrap();
    assert!(reply["complete"] == false && (2..1000).contains(&first.len()), "{}", first.len());
    let more = puzzles(&format!("seed=6&count={}&difficulty=hard", first.len() + 1));
    assert_eq!(first[..], more[..first.len()]);
    let late = post("/sudoku/generate?count=1000&min_rating=8.3&timeout_ms=1", "").verdict();
    assert_eq!(late["complete"], false);
}

#[test]
fn what_cannot_be_made_is_refused_with_the_reason() {
    for (options, words) in [
        ("size=4&difficulty=hard", "every 4×4"),
        ("min_rating=2.1&max_rating=2.2", "no technique"),
        ("min_rating=2.11&max_rating=2.12", "no technique"),
        ("min_rating=5&max_rating=4", "above max_rating"),
        ("min_rating=13", "from 0 to 12"),
        ("difficulty=easy&technique=x-wing", "just one of"),
        ("technique=pointing&box_rows=1", "needs boxes"),
        ("technique=jellyfish&size=6", "size of 8"),
        ("jigsaw=true&box_rows=3", "leave out"),
        ("count=1001", "from 1 to 1000"),
        (&format!("seed={}", "a".repeat(201)), "200 characters"),
    ] {
        post(&format!("/sudoku/generate?{options}"), "").assert_problem("invalid_option", &[words]);
    }
}

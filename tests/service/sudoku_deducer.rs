//! Every step is sound on every shape, and each technique is found, rated and explained.

use std::collections::BTreeSet;

use fastrand::Rng;
use loshu::core::base::budget::Budget;
use loshu::core::sudoku::{
    Boxes, Deducer, Grid, Knowledge, Puzzle, Rating, Regions, Shape, Technique,
};
use serde_json::{Value, json};

use crate::client::{column, post, rounds};
use crate::reference::sudoku as reference;

/// The numbers of some rows, in reading order.
pub fn flat(rows: &Value) -> Vec<u8> {
    serde_json::from_value::<Vec<Vec<u8>>>(rows.clone()).unwrap().concat()
}

/// The shape that a generated puzzle's `rules` describe.
pub fn shape_of(rules: &Value) -> reference::Shape {
    let number = |name: &str| rules[name].as_u64().map(|number| number as usize);
    let mut shape =
        reference::Shape::boxed(number("size").unwrap(), number("box_rows").unwrap_or(1));
    if rules["regions"].is_array() {
        shape.regions = flat(&rules["regions"]).into_iter().map(usize::from).collect();
    }
    shape.diagonals = rules["diagonals"] == true;
    shape
}

/// The puzzle as a request to another route.
pub fn request_for(puzzle: &Value) -> Value {
    let mut request = puzzle["rules"].clone();
    request["grid"] = puzzle["grid"].clone();
    request
}

/// A diabolical puzzle, of a shape that has such.
pub fn hard_puzzle(random: &mut Rng) -> Value {
    let shapes = [
        json!({"size": 6}),
        json!({"size": 6, "diagonals": true}),
        json!({"size": 6, "jigsaw": true}),
        json!({"size": 7, "box_rows": 1}),
        json!({"size": 7, "jigsaw": true, "diagonals": true}),
        json!({"size": 8}),
        json!({}),
        json!({"diagonals": true}),
        json!({"jigsaw": true}),
    ];
    let mut request = random.choice(shapes).unwrap();
    request["seed"] = json!(random.u32(..));
    (request["min_rating"], request["symmetry"]) = (json!(random.u8(4..=7)), json!("none"));
    request["timeout_ms"] = json!(60_000);
    post("/sudoku/generate", request).verdict()["puzzles"][0].take()
}

/// Asserts that `steps` only place what all `solutions` have, and only remove what none has.
#[track_caller]
pub fn assert_sound(steps: &Value, solutions: &[Vec<u8>]) {
    let size = solutions[0].len().isqrt() as u64;
    for step in steps.as_array().unwrap() {
        for (field, must_hold) in [("place", true), ("remove", false)] {
            for entry in step[field].as_array().unwrap() {
                let cell = entry["row"].as_u64().unwrap() * size + entry["col"].as_u64().unwrap();
                let holds = |solution: &Vec<u8>| entry["value"] == solution[cell as usize];
                assert!(solutions.iter().all(|solution| holds(solution) == must_hold), "{step}");
            }
        }
    }
}

#[test]
fn the_way_to_a_unique_solution_is_sound_on_every_shape() {
    let mut used = BTreeSet::new();
    for mut random in rounds(30) {
        let puzzle = hard_puzzle(&mut random);
        let mut request = request_for(&puzzle);
        (request["steps"], request["timeout_ms"]) = (json!(true), json!(60_000));
        let grade = post("/sudoku/grade", request).verdict();
        let (givens, steps) = (flat(&puzzle["grid"]), grade["steps"].as_array().unwrap());
        let solutions = shape_of(&puzzle["rules"]).solve(&givens, 2);
        assert_eq!(solutions, [flat(&puzzle["solution"])]);
        assert_sound(&grade["steps"], &solutions);
        let placed = steps.iter().filter(|step| step["place"] != json!([])).count();
        assert_eq!(placed, givens.iter().filter(|&&value| value == 0).count());
        assert_eq!(grade["rating"], puzzle["rating"]);
        for step in steps {
            used.insert(step["technique"].to_string());
        }
    }
    assert!(used.len() >= 25, "only {used:?}");
}

#[test]
fn with_several_solutions_the_steps_lead_to_just_what_they_all_share() {
    const MOST: usize = 400;
    let mut compared = 0;
    for mut random in rounds(24) {
        let puzzle = hard_puzzle(&mut random);
        let (plain, mut givens) = (shape_of(&puzzle["rules"]), flat(&puzzle["grid"]));
        let filled: Vec<_> = (0..givens.len()).filter(|&cell| givens[cell] != 0).collect();
        givens[random.choice(filled).unwrap()] = 0;
        let solutions = plain.solve(&givens, MOST);
        if solutions.len() == MOST {
            continue;
        }
        let regions = Regions::new(plain.regions.iter().map(|&region| region as u8).collect());
        let shape =
            Shape::new(plain.size, &Boxes::Jigsaw(regions.unwrap()), plain.diagonals).unwrap();
        let position = Puzzle::new(Grid::new(givens.clone()).unwrap(), &shape).unwrap();
        let (mut deducer, mut reached) =
            (Deducer::new(&position, Knowledge::Nothing), givens.clone());
        while let Some(step) =
            deducer.next_step(Rating::HIGHEST, &Budget::endless()).continue_value().unwrap()
        {
            for gone in &step.remove {
                let is_gone = |solution: &Vec<u8>| solution[gone.cell.index()] != gone.digit.get();
                assert!(solutions.iter().all(is_gone), "{step:?} in {givens:?}");
            }
            step.place.iter().for_each(|place| reached[place.cell.index()] = place.digit.get());
            deducer.apply(&step);
        }
        let values_of = |cell: usize| solutions.iter().map(|it| it[cell]).collect::<BTreeSet<_>>();
        let values: Vec<_> = (0..givens.len()).map(values_of).collect();
        let shared =
            |values: &BTreeSet<u8>| if values.len() == 1 { values.iter().sum() } else { 0 };
        assert_eq!(reached, values.iter().map(shared).collect::<Vec<u8>>());

        let mut request = puzzle["rules"].clone();
        (request["grid"], request["candidates"]) = (json!(givens), json!(true));
        let rows: Vec<_> = values.chunks(plain.size).collect();
        assert_eq!(post("/sudoku/solutions", request).verdict()["candidates"], json!(rows));
        compared += usize::from(solutions.len() > 1);
    }
    assert!(compared >= 8, "{compared}");
}

/// The puzzles are the generator's, but for Arto Inkala's of 2012, which needs a trial.
#[test]
fn each_technique_is_found_rated_explained_and_in_the_manual() {
    let cases = include_str!("techniques.jsonl").lines();
    let cases: Vec<Value> = cases.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(column(&json!(cases), "technique"), json!(Technique::ALL[..]));
    for case in cases {
        let puzzle = json!({"grid": case["grid"], "constraints": case["constraints"]});
        let mut request = puzzle.clone();
        (request["steps"], request["timeout_ms"]) = (json!(true), json!(60_000));
        let grade = post("/sudoku/grade", request).verdict();
        let steps = grade["steps"].as_array().unwrap();
        let step = steps.iter().find(|step| step["technique"] == case["technique"]).unwrap();
        assert_eq!((&step["text"], &step["rating"]), (&case["text"], &case["rating"]));
        let solved = post("/sudoku/solutions", puzzle).verdict();
        assert_sound(&grade["steps"], &[flat(&solved["solutions"][0]["grid"])]);
        assert_eq!(grade["exact"], steps.iter().all(|step| step["technique"] != "trial"));
        let name = format!("`{}`", case["technique"].as_str().unwrap());
        assert!(include_str!("../../docs/sudoku-techniques.md").contains(&name), "{name}");
    }
}

#[test]
fn a_grade_needs_a_unique_solution_and_time() {
    let grids = ["1..4.4..2..3..2.", "1...............", "11..............", "1"];
    let batch = post("/sudoku/grade/batch", json!({"grids": grids})).verdict();
    assert_eq!(column(&batch["results"], "verdict"), json!(["unique", "multiple", "none", null]));
    assert_eq!(column(&batch["results"], "difficulty"), json!(["easy", null, null, null]));
    let summary =
        json!({"easy": 1, "medium": 0, "hard": 0, "diabolical": 0, "ungraded": 2, "error": 1});
    assert_eq!(batch["summary"], summary);

    let inkala =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let cut_short = post("/sudoku/grade?timeout_ms=0", inkala).verdict();
    assert_eq!((&cut_short["complete"], &cut_short["exact"]), (&json!(false), &json!(false)));
}

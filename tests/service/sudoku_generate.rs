//! `/sudoku/generate` gives what was asked for, and the same again for the same seed.

use std::collections::BTreeSet;

use loshu::core::base::budget::{Budget, StopConditions, WORK_PER_MS};
use serde_json::{Value, json};

use crate::client::{RUNTIME, app, column, post, request, rounds, send_to};
use crate::reference::constraint::cells;
use crate::sudoku_deducer::{flat, request_for, shape_of};

/// The image of a cell in a grid of some size.
type Partner = fn(usize, usize) -> usize;

const PARTNERS: [(&str, Partner); 4] = [
    ("rotational", |cell, size| size * size - 1 - cell),
    ("mirror", |cell, size| cell / size * size + size - 1 - cell % size),
    ("diagonal", |cell, size| cell % size * size + cell / size),
    ("none", |cell, _| cell),
];

/// A star of 25 givens.
pub const STAR: &str =
    "x...x...x.x..x..x...x...x.....x.x...xx..x..xx...x.x.....x...x...x..x..x.x...x...x";

pub fn puzzles(options: &str) -> Vec<Value> {
    let mut reply = post(&format!("/sudoku/generate?timeout_ms=60000&{options}"), "").verdict();
    assert_eq!(reply["complete"], true, "{options}");
    serde_json::from_value(reply["puzzles"].take()).unwrap()
}

pub fn grade(puzzle: &Value) -> Value {
    post("/sudoku/grade", request_for(puzzle)).verdict()
}

/// The places of the givens, which the reference solver finds to have just the puzzle's solution.
#[track_caller]
pub fn checked_givens(puzzle: &Value) -> Vec<usize> {
    let givens = flat(&puzzle["grid"]);
    assert_eq!(shape_of(&puzzle["rules"]).solve(&givens, 2), [flat(&puzzle["solution"])]);
    (0..givens.len()).filter(|&cell| givens[cell] != 0).collect()
}

/// The cells of each cage, and its sum.
fn cages_of(puzzle: &Value) -> Vec<(Vec<usize>, u64)> {
    let size = puzzle["grid"].as_array().unwrap().len();
    let cage = |it: &Value| (cells(&it["cells"], size), it["sum"].as_u64().unwrap());
    puzzle["rules"]["constraints"].as_array().unwrap().iter().map(cage).collect()
}

/// Every solution of a killer, by plain trial in the order of its cages.
fn killer_solutions(puzzle: &Value) -> Vec<Vec<u8>> {
    let (shape, cages) = (shape_of(&puzzle["rules"]), cages_of(puzzle));
    let mut grids = vec![vec![0; shape.size.pow(2)]];
    for (cage, sum) in &cages {
        for &cell in cage {
            let tried = grids.iter().flat_map(|grid| {
                let unused = (1..=shape.size as u8)
                    .filter(|value| cage.iter().all(|&it| grid[it] != *value));
                unused.map(|value| [&grid[..cell], &[value], &grid[cell + 1..]].concat())
            });
            grids = tried.filter(|grid| !shape.clashes(grid, cell)).collect();
        }
        grids.retain(|grid| cage.iter().map(|&cell| u64::from(grid[cell])).sum::<u64>() == *sum);
    }
    grids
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
                    (&grade["verdict"], &grade["rating"], &grade["effort"]),
                    (&json!("unique"), &puzzle["rating"], &puzzle["effort"])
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
    assert_eq!(puzzles("seed=7&start=10&count=5"), many[10..15]);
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
    for (symmetry, partner) in &PARTNERS[..3] {
        for puzzle in puzzles(&format!("seed=4&count=20&difficulty=easy&symmetry={symmetry}")) {
            let givens = flat(&puzzle["grid"]);
            assert!((0..81).all(|cell| (givens[cell] == 0) == (givens[partner(cell, 9)] == 0)));
            assert!((34..=45).contains(&givens.iter().filter(|&&value| value != 0).count()));
        }
    }
}

#[test]
fn no_easy_puzzle_has_an_empty_unit() {
    for options in ["size=4", "size=6", "size=9", "size=6&jigsaw=true", "max_givens=30"] {
        for puzzle in puzzles(&format!("seed=4&count=30&difficulty=easy&{options}")) {
            let (shape, givens) = (shape_of(&puzzle["rules"]), flat(&puzzle["grid"]));
            let count = |unit_of: &dyn Fn(usize) -> usize| {
                BTreeSet::from_iter(
                    (0..givens.len()).filter(|&cell| givens[cell] != 0).map(unit_of),
                )
                .len()
            };
            let size = shape.size;
            let counts =
                [count(&|it| it / size), count(&|it| it % size), count(&|it| shape.regions[it])];
            assert_eq!(counts, [size; 3], "{}", puzzle["line"]);
        }
    }
}

#[test]
fn a_hard_puzzle_has_two_hard_steps() {
    for puzzle in puzzles("seed=4&count=40&difficulty=hard") {
        let mut request = request_for(&puzzle);
        request["steps"] = json!(true);
        let ratings = column(&post("/sudoku/grade", request).verdict()["steps"], "rating");
        assert!(
            ratings.as_array().unwrap().iter().filter(|it| it.as_f64() >= Some(2.5)).count() >= 2
        );
    }
}

#[test]
fn the_number_of_givens_is_as_asked() {
    for mut random in rounds(24) {
        let (shape, counts) = random
            .choice([
                ("size=9", 23..70),
                ("difficulty=easy", 28..70),
                ("difficulty=medium", 24..45),
                ("difficulty=hard", 25..38),
                ("size=6", 10..30),
                ("size=7&jigsaw=true", 14..40),
            ])
            .unwrap();
        let (least, symmetry) = (random.usize(counts), random.choice(PARTNERS).unwrap().0);
        let options = format!(
            "seed={}&{shape}&symmetry={symmetry}&min_givens={least}&max_givens={}",
            random.u32(..),
            least + 1
        );
        let puzzle = &puzzles(&options)[0];
        assert!((least..=least + 1).contains(&checked_givens(puzzle).len()), "{options}");
        let difficulty = shape.strip_prefix("difficulty=");
        assert!(difficulty.is_none_or(|it| grade(puzzle)["difficulty"] == it), "{options}");
    }
    assert_eq!(checked_givens(&puzzles("seed=1&min_givens=22&max_givens=22")[0]).len(), 22);
}

#[test]
fn the_givens_lie_just_on_the_pattern() {
    for mut random in rounds(12) {
        // The givens of one puzzle are a pattern that can be met.
        let shape =
            random.choice(["size=6", "size=9&difficulty=medium", "size=9&min_givens=30"]).unwrap();
        let model = &puzzles(&format!("seed={}&symmetry=none&{shape}", random.u32(..)))[0];
        let request = json!({"seed": 1, "pattern": model["grid"], "timeout_ms": 60_000});
        let puzzle = &post("/sudoku/generate", request).verdict()["puzzles"][0];
        assert_eq!(checked_givens(puzzle), checked_givens(model));
        assert_ne!(puzzle["solution"], model["solution"]);
    }
    let star = Vec::from_iter(STAR.match_indices('x').map(|(cell, _)| cell));
    let hard = puzzles(&format!("seed=1&difficulty=hard&pattern={STAR}"));
    assert_eq!((checked_givens(&hard[0]), &grade(&hard[0])["difficulty"]), (star, &json!("hard")));
}

#[test]
fn a_pattern_may_be_written_with_crosses_or_with_any_values() {
    let made = |pattern| post("/sudoku/generate", json!({"seed": 1, "pattern": pattern})).verdict();
    let usual = made(json!("1..4.4..2..3..2."));
    assert_eq!(checked_givens(&usual["puzzles"][0]), [0, 3, 5, 8, 11, 14]);
    for pattern in [
        json!("#..#\n.#..\n#..#\n..#."),
        json!(["X . . X", ". X . .", "X . . X", ". . X ."]),
        json!([[1, 0, 0, 1], [0, 1, 0, 0], [1, 0, 0, 1], [0, 0, 1, 0]]),
        json!([
            ["*", null, null, "*"],
            [null, "*", null, null],
            ["*", null, null, "*"],
            [null, null, "*", null]
        ]),
    ] {
        assert_eq!(made(pattern), usual);
    }
}

#[test]
fn cages_have_their_sizes_and_their_symmetry() {
    for (mut random, (symmetry, partner)) in rounds(8).zip(PARTNERS.into_iter().cycle()) {
        let (options, lengths) = random
            .choice([
                ("size=6&difficulty=medium", 2..=5),
                ("size=6&difficulty=easy", 2..=5),
                ("size=6&min_cage=1&max_cage=3", 1..=3),
                ("size=6&min_cage=3&max_cage=4", 3..=4),
                ("size=5&jigsaw=true&max_cage=4", 2..=4),
            ])
            .unwrap();
        let options = format!("seed={}&killer=true&symmetry={symmetry}&{options}", random.u32(..));
        let puzzle = &puzzles(&options)[0];
        let size = puzzle["grid"].as_array().unwrap().len();
        let cages =
            BTreeSet::from_iter(cages_of(puzzle).into_iter().map(|it| BTreeSet::from_iter(it.0)));
        for cage in &cages {
            let image = BTreeSet::from_iter(cage.iter().map(|&cell| partner(cell, size)));
            assert!(lengths.contains(&cage.len()) && cages.contains(&image), "{options}");
        }
        assert_eq!(killer_solutions(puzzle), [flat(&puzzle["solution"])], "{options}");
    }
}

#[test]
fn a_killer_of_each_difficulty_is_symmetric_with_cages_of_two_to_five_cells() {
    for difficulty in ["easy", "medium", "hard", "diabolical"] {
        let puzzle = &puzzles(&format!("seed=1&killer=true&difficulty={difficulty}"))[0];
        let cages = Vec::from_iter(cages_of(puzzle).into_iter().map(|it| it.0));
        for cage in &cages {
            let image = Vec::from_iter(cage.iter().rev().map(|cell| 80 - cell));
            assert!((2..=5).contains(&cage.len()) && cages.contains(&image));
        }
        let grade = grade(puzzle);
        assert_eq!(
            (&grade["difficulty"], &grade["effort"]),
            (&json!(difficulty), &puzzle["effort"])
        );
    }
}

#[test]
fn the_hints_of_a_killer_are_short() {
    for (difficulty, most) in [("easy", 100), ("medium", 200), ("hard", 300)] {
        let puzzle = &puzzles(&format!("seed=2&killer=true&difficulty={difficulty}"))[0];
        let mut request = request_for(puzzle);
        request["givens"] = puzzle["grid"].clone();
        while request["grid"] != puzzle["solution"] {
            let hint = post("/sudoku/hint", &request).verdict();
            let steps = hint["steps"].as_array().unwrap();
            let words = steps.iter().flat_map(|it| it["text"].as_str().unwrap().split_whitespace());
            assert!(words.count() <= most, "{hint}");
            let place = &steps.last().unwrap()["place"][0];
            let [row, col] = ["row", "col"].map(|it| place[it].as_u64().unwrap() as usize);
            request["grid"][row][col] = place["value"].clone();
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
        ("technique=jellyfish", "nearly always replaces"),
        ("max_givens=16", "fewer than 17"),
        ("max_givens=18", "too rare"),
        ("min_givens=30&max_givens=29", "above max_givens"),
        ("min_givens=81", "at most 80"),
        ("min_givens=75&difficulty=hard", "at most"),
        ("size=6&min_givens=15&max_givens=15", "in pairs"),
        ("killer=true&min_givens=3", "a killer has 0 givens"),
        (&format!("pattern={STAR}&max_givens=24"), "the pattern has 25 givens"),
        (&format!("pattern={STAR}&symmetry=mirror"), "leave out symmetry"),
        (&format!("pattern={STAR}&killer=true"), "leave out pattern"),
        (&format!("pattern={:x<81}", ".".repeat(18)), "rows 0 and 1 empty"),
        (&format!("pattern={:.<81}", "x".repeat(9)), "fewer than 17"),
        ("max_cage=3", "set killer"),
        ("killer=true&min_cage=4&max_cage=3", "above max_cage"),
        ("killer=true&max_cage=2", "cannot cover"),
        ("killer=true&max_cage=3&symmetry=diagonal", "cannot cover"),
        ("killer=true&min_cage=4&difficulty=easy", "smaller cages"),
        ("killer=true&min_cage=4&size=4&difficulty=hard", "smaller cages"),
        ("killer=true&size=6&min_rating=7.6", "rating"),
        ("max_effort=60&difficulty=hard", "allow an effort from"),
        ("min_effort=2000&difficulty=easy", "allow an effort from"),
        ("max_effort=100&killer=true", "allow an effort from"),
        ("min_effort=100000", "allow an effort from"),
        ("count=1001", "from 1 to 1000"),
        (&format!("seed={}", "a".repeat(201)), "200 characters"),
    ] {
        post(&format!("/sudoku/generate?{options}"), "").assert_problem("invalid_option", &[words]);
    }
}

#[test]
fn a_roomy_pattern_is_kept_at_a_difficulty() {
    let pattern =
        "x.xx..xx..x..x....xxx..x.x....xx...x.xx.x.xx.x...xx....x.x..xxx....x..x..xx..xx.x";
    let request = json!({"seed": "a", "difficulty": "medium", "pattern": pattern, "count": 20, "timeout_ms": 60_000});
    let made = post("/sudoku/generate", request).verdict();
    let places = |puzzle: &Value| puzzle["line"].as_str().unwrap().replace(char::is_numeric, "x");
    assert_eq!(
        Vec::from_iter(made["puzzles"].as_array().unwrap().iter().map(places)),
        [pattern; 20]
    );
}

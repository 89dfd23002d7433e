//! Each option of the generator, against the plain reference.

use std::collections::BTreeSet;

use fastrand::Rng;
use num_rational::BigRational;
use serde_json::{Value, json};

use crate::client::{post, rounds};
use crate::reference::equation::{Puzzle, number, parse};

const GENERATE: &str = "/equation-grid/generate";
const DIFFICULTIES: [&str; 4] = ["easy", "medium", "hard", "diabolical"];

/// A generated puzzle as a request, with every token as text, which is how the reference takes it.
pub fn request_of(puzzle: &Value, grid: &str) -> Value {
    let text = |cell: &Value| match cell {
        Value::Null => ".".to_owned(),
        Value::String(text) => text.clone(),
        number => number.to_string(),
    };
    let row = |row: &Value| row.as_array().unwrap().iter().map(text).collect::<Value>();
    let mut request = puzzle["rules"].clone();
    request["grid"] = puzzle[grid].as_array().unwrap().iter().map(row).collect();
    request
}

pub fn generated(target: &Value) -> Vec<Value> {
    let mut target = target.clone();
    target["timeout_ms"] = json!(60_000);
    let reply = post(GENERATE, &target).verdict();
    assert_eq!(reply["complete"], true, "{target}");
    reply["puzzles"].as_array().unwrap().clone()
}

/// The tokens of each line.
fn lines(puzzle: &Value, grid: &str) -> Vec<Vec<String>> {
    let request = request_of(puzzle, grid);
    let board = Puzzle::new(&request);
    board
        .lines
        .iter()
        .map(|line| line.iter().map(|it| board.tokens[it].to_owned()).collect())
        .collect()
}

fn frame(puzzle: &Value) -> [usize; 2] {
    [&puzzle["grid"], &puzzle["grid"][0]].map(|list| list.as_array().unwrap().len())
}

/// Asserts that the puzzle is unique, is graded as it says, and meets every option of the `target`.
fn check(target: &Value, puzzle: &Value) {
    let (mut request, context) = (request_of(puzzle, "grid"), format!("{target} {puzzle}"));
    let values: Vec<_> = puzzle["values"].as_array().unwrap().iter().map(number).collect();
    let is_within = |name: &str, count: u64| {
        let bound = |end: &str| target[format!("{end}_{name}")].as_u64();
        (bound("min").unwrap_or(0)..=bound("max").unwrap_or(u64::MAX)).contains(&count)
    };
    assert!(is_within("blanks", values.len() as u64), "{context}");
    assert!(is_within("effort", puzzle["effort"].as_u64().unwrap()), "{context}");
    assert_eq!(Puzzle::new(&request).solve(), [values], "{context}");
    request["timeout_ms"] = json!(60_000);
    let grade = post("/equation-grid/grade", &request).verdict();
    assert!(["difficulty", "effort"].iter().all(|it| grade[it] == puzzle[it]), "{grade} {context}");
    assert!(
        target["difficulty"].is_null() || target["difficulty"] == puzzle["difficulty"],
        "{context}"
    );
    for (name, side) in ["rows", "cols"].into_iter().zip(frame(puzzle)) {
        assert!(target[name].is_null() || target[name] == side, "{context}");
    }

    let option = |name: &str| target.get(name).map(number);
    let (step, is_full) = (option("step").unwrap_or(number(&json!(1))), target["layout"] == "full");
    let is_decimal = target["step"].to_string().contains('.');
    for line in lines(puzzle, "solution") {
        let mut numbers = Vec::from_iter(line.iter().step_by(2).map(|it| parse(it).unwrap()));
        assert!(numbers.iter().all(|it| (it / &step).is_integer()), "{context}");
        assert!(
            line.iter().step_by(2).all(|it| !it.contains(if is_decimal { '/' } else { '.' })),
            "{context}"
        );
        if is_full {
            let result = numbers.pop();
            assert!(option("max_result").is_none_or(|most| result <= Some(most)), "{context}");
        }
        let is_in_range = |it: &BigRational| {
            option("min").unwrap_or(step.clone()) <= *it
                && option("max").is_none_or(|max| *it <= max)
        };
        assert!(numbers.iter().all(is_in_range), "{context}");
        let signs = || line.iter().skip(1).step_by(2).filter(|it| *it != "=");
        assert!(
            target["operators"]
                .as_array()
                .is_none_or(|all| signs().all(|it| all.contains(&json!(it)))),
            "{context}"
        );
        if let Some(tables) = target["tables"].as_array() {
            let is_fact = |table: usize, times: usize| {
                tables.iter().any(|it| number(it) == numbers[table])
                    && numbers[times] <= number(&json!(12))
            };
            match &*line[1] {
                "*" => assert!(is_fact(0, 1) || is_fact(1, 0), "{context}"),
                "/" => assert!(is_fact(1, 2), "{context}"),
                _ => assert!(numbers.iter().all(|it| {
                    tables.iter().any(|table| *it <= number(table) * number(&json!(12)))
                })),
            }
        }
    }
    let all = lines(puzzle, "grid");
    let bare = all.iter().filter(|line| line.iter().step_by(2).all(|it| it == "?"));
    assert!(2 * bare.count() <= all.len(), "{context}");
}

/// Checks a puzzle for each of so many random targets.
fn check_all(count: u64, target: impl Fn(&mut Rng) -> Value) {
    for mut random in rounds(count) {
        let mut target = target(&mut random);
        target["seed"] = json!(random.u32(..));
        check(&target, &generated(&target)[0]);
    }
}

#[test]
fn boards_are_unique_and_as_hard_as_asked() {
    check_all(20, |random| {
        let (min, max) = random.choice([(1, 12), (0, 14), (1, 20), (-9, 9)]).unwrap();
        let mut target = json!({
            "min": min, "max": max, "negative_steps": min < 0,
            "operators": random.choice([&["+", "-", "*", "/"][..], &["+", "-"], &["+", "*"]]),
            "difficulty": random.choice(DIFFICULTIES),
            "evaluation": random.choice(["precedence", "left-to-right"]),
        });
        if random.usize(..3) == 0 {
            (target["layout"], target["distinct"]) = (json!("full"), json!(random.bool()));
            (target["fractional_steps"], target["bank"]) =
                (json!(random.bool()), json!(random.bool()));
        } else {
            target["equations"] = json!(random.usize(6..9));
            // Without a bank, a crossword's line with two blanks hardly ever settles one of them.
            target["bank"] = json!(target["difficulty"] != "easy" || random.bool());
        }
        target
    });
}

#[test]
fn products_and_quotients_keep_to_the_tables() {
    check_all(24, |random| {
        json!({
            "tables": Vec::from_iter((0..random.usize(1..4)).map(|_| random.usize(2..=12))),
            "operators": random.choice([&["+", "-", "*", "/"][..], &["*", "/"], &["*"]]),
            "difficulty": random.choice(["easy", "medium"]), "equations": random.usize(4..9),
        })
    });
}

#[test]
fn numbers_are_multiples_of_the_step_and_are_written_as_it_is() {
    check_all(24, |random| {
        let steps = [json!(0.1), json!("0.25"), json!(0.5), json!("1/4"), json!("2/3"), json!(5)];
        let mut target =
            json!({"step": random.choice(steps), "difficulty": random.choice(&DIFFICULTIES[..3])});
        if random.usize(..3) == 0 {
            (target["layout"], target["bank"]) = (json!("full"), json!(true));
        }
        target
    });
    check_all(4, |_| json!({"step": 0.5, "min": -3, "max": 4, "negative_steps": true}));
}

#[test]
fn a_crossword_has_the_frame_that_is_asked_for() {
    check_all(24, |random| match random.usize(..3) {
        0 => json!({"rows": random.usize(5..14), "equations": random.usize(1..16)}),
        1 => json!({"cols": random.usize(5..14), "equations": random.usize(1..16)}),
        _ => {
            let (rows, cols) = (random.usize(5..14), random.usize(5..14));
            json!({"rows": rows, "cols": cols, "equations": rows.div_ceil(2) * cols.div_ceil(2) * 2 / 5})
        }
    });
    check_all(1, |_| json!({"rows": 64, "cols": 64}));
}

#[test]
fn blanks_and_results_keep_to_their_bounds() {
    check_all(24, |random| {
        let (difficulty, least) =
            random.choice([("easy", 1..7), ("medium", 3..10), ("hard", 5..11)]).unwrap();
        let least = random.usize(least);
        json!({"difficulty": difficulty, "min_blanks": least, "max_blanks": least + random.usize(..2)})
    });
    check_all(12, |random| {
        json!({
            "layout": "full", "size": random.usize(2..5), "max_result": random.usize(12..60),
            "max_blanks": random.usize(1..6),
        })
    });
}

#[test]
fn a_band_of_effort_is_met_with_or_without_a_difficulty() {
    check_all(8, |random| {
        let least = random.usize(10..450);
        json!({"min_effort": least, "max_effort": least + 20})
    });
    check_all(4, |_| json!({"difficulty": "medium", "max_effort": 70}));
    check_all(4, |_| json!({"layout": "full", "difficulty": "hard", "min_effort": 300}));
}

#[test]
fn the_middle_efforts_of_each_difficulty_lie_above_those_of_the_one_before() {
    // A diabolical full board of these numbers takes seconds to find.
    for (layout, difficulties) in [("crossword", &DIFFICULTIES[..]), ("full", &DIFFICULTIES[..3])] {
        let middles = Vec::from_iter(difficulties.iter().flat_map(|difficulty| {
            let target =
                json!({"seed": 1, "count": 20, "layout": layout, "difficulty": difficulty});
            let mut efforts =
                Vec::from_iter(generated(&target).iter().map(|it| it["effort"].as_u64()));
            efforts.sort_unstable();
            [efforts[2], efforts[17]]
        }));
        assert!(middles.is_sorted_by(|a, b| a < b), "{layout} {middles:?}");
    }
}

/// The requests in the tables of a page of the manual, with a seed.
pub fn recipes(page: &str) -> Vec<Value> {
    let rows = page.lines().filter(|line| line.starts_with('|'));
    let request = |recipe| {
        let mut target: Value = serde_json::from_str(recipe).unwrap();
        target["seed"] = json!("monday");
        target
    };
    rows.filter_map(|row| row.split('`').find(|it| it.starts_with("{\""))).map(request).collect()
}

#[test]
fn the_recipes_of_the_manual_give_what_they_ask_for() {
    let recipes = recipes(include_str!("../../docs/equation-play.md"));
    assert!(recipes.len() >= 9, "{recipes:?}");
    for target in recipes {
        generated(&target).iter().for_each(|puzzle| check(&target, puzzle));
    }
}

#[test]
fn crosswords_are_connected_varied_and_in_one_compact_frame() {
    for (equations, most_cells, mut target) in [
        (8, 81, json!({})),
        (12, 99, json!({})),
        (20, 195, json!({"max": 50})),
        (8, 81, json!({"operators": ["+", "-"], "max": 10})),
        (8, 81, json!({"operators": ["*", "/"], "max": 100})),
        (8, 81, json!({"min": -20, "negative_steps": true})),
        (40, 361, json!({"max": 1_000_000_000})),
    ] {
        (target["seed"], target["count"], target["equations"]) =
            (json!(1), json!(10), json!(equations));
        let puzzles = generated(&target);
        for puzzle in &puzzles {
            let [rows, cols] = frame(puzzle);
            assert!([rows, cols] == frame(&puzzles[0]) && rows * cols <= most_cells, "{puzzle}");
            let texts = BTreeSet::from_iter(lines(puzzle, "solution"));
            assert!(
                texts.len() == equations && texts.iter().all(|line| line.len() == 5),
                "{puzzle}"
            );
            let is_dull = |line: &Vec<String>| {
                matches!([&*line[1], &*line[2]], ["*" | "/", "1"] | ["+" | "-", "0"])
            };
            assert!(!texts.iter().any(is_dull), "{puzzle}");
            let used = BTreeSet::from_iter(texts.iter().map(|line| &line[1]));
            assert_eq!(used.len(), target["operators"].as_array().map_or(4, Vec::len), "{puzzle}");

            let request = request_of(puzzle, "solution");
            let board = Puzzle::new(&request);
            let mut reached = BTreeSet::from([board.lines[0][0]]);
            for line in board.lines.iter().cycle().take(equations * equations) {
                if line.iter().any(|cell| reached.contains(cell)) {
                    reached.extend(line);
                }
            }
            // A tree of equations has four cells for each, and one more. Each loop saves one.
            assert!(
                reached.len() == board.tokens.len() && reached.len() <= 4 * equations,
                "{puzzle}"
            );
        }
    }
}

#[test]
fn a_full_board_can_use_each_number_once() {
    for size in [3, 4] {
        let target = json!({"seed": 1, "layout": "full", "size": size, "max": size * size, "distinct": true, "difficulty": "hard"});
        let solution = &generated(&target)[0]["solution"];
        let numbers: BTreeSet<_> = (0..size * size)
            .map(|at| solution[at / size * 2][at % size * 2].as_u64().unwrap() as usize)
            .collect();
        assert_eq!(numbers, (1..=size * size).collect());
    }
}

#[test]
fn a_seed_gives_the_same_boards_whatever_the_count_and_the_start() {
    for mut target in [json!({"difficulty": "medium"}), json!({"equations": 1, "max": 9})] {
        (target["seed"], target["count"]) = (json!("class 3b"), json!(30));
        let thirty = generated(&target);
        assert_eq!(BTreeSet::from_iter(thirty.iter().map(|it| it["grid"].to_string())).len(), 30);
        (target["start"], target["count"]) = (json!(20), json!(8));
        assert_eq!(generated(&target), thirty[20..28]);
    }
}

#[test]
fn impossible_targets_are_refused_and_fruitless_ones_end_incomplete() {
    for (target, words) in [
        (json!({"distinct": true, "max": 5}), ["12 distinct", "only 5"]),
        (json!({"layout": "full", "size": 4, "distinct": true, "max": 15}), ["16 distinct", "15"]),
        (json!({"operators": ["*"], "min": 10}), ["0 different", "needs 8"]),
        (json!({"operators": ["+"], "max": 3}), ["3 different", "needs 8"]),
        (json!({"min": -9, "max": -1}), ["negative_steps", "0"]),
        (json!({"equations": 1, "difficulty": "hard"}), ["cross", "2 equations"]),
        (json!({"size": 4}), ["size", "full"]),
        (json!({"equations": 41}), ["equations", "40"]),
        (json!({"tables": [7], "operators": ["+"]}), ["tables", "* or /"]),
        (json!({"tables": [7], "max": 6}), ["no fact", "max 6"]),
        (json!({"tables": [7], "operators": ["/"], "equations": 13}), ["12 different", "needs 13"]),
        (json!({"tables": [7], "step": 0.5}), ["tables", "step"]),
        (json!({"tables": [7], "layout": "full"}), ["tables", "crossword"]),
        (json!({"tables": [0]}), ["tables[0]", "100"]),
        (json!({"step": 0}), ["step", "above 0"]),
        (json!({"step": 0.0001}), ["step", "1000"]),
        (json!({"step": 0.001, "max": 1_000_000_000}), ["max", "1000000,"]),
        (json!({"step": 7, "max": 6}), ["no number", "7"]),
        (json!({"step": 0.5, "fractional_steps": false}), ["step", "fractional_steps"]),
        (json!({"rows": 9, "cols": 11, "equations": 13}), ["frame", "12 equations"]),
        (json!({"rows": 3}), ["frame", "1 equation"]),
        (json!({"min_blanks": 9}), ["1 to 8", "blanks"]),
        (json!({"max_blanks": 2, "difficulty": "hard"}), ["from 3", "blanks"]),
        (json!({"min_blanks": 3, "max_blanks": 2}), ["min_blanks", "above"]),
        (json!({"max_result": 50}), ["max_result", "full"]),
        (
            json!({"layout": "full", "operators": ["+"], "distinct": true, "max_result": 14}),
            ["result", "15"],
        ),
        (json!({"layout": "full", "max_result": -1}), ["result", "0"]),
        (json!({"difficulty": "easy", "min_effort": 500}), ["effort", "from 4"]),
        (json!({"max_effort": 2}), ["effort", "from 4"]),
    ] {
        post(GENERATE, target).assert_problem("invalid_option", &words);
    }
    let target =
        json!({"layout": "full", "operators": ["-"], "min": 10, "max": 11, "timeout_ms": 20});
    let reply = post(GENERATE, target).verdict();
    assert_eq!((&reply["complete"], &reply["puzzles"]), (&json!(false), &json!([])));
}

#[test]
fn every_board_for_a_times_table_has_one_of_its_facts() {
    for (equations, max) in [(1, 84), (2, 84), (6, 20)] {
        let target =
            json!({"seed": "a", "tables": [7], "equations": equations, "max": max, "count": 10});
        for puzzle in generated(&target) {
            assert!(puzzle["grid"].to_string().contains(['*', '/']), "{puzzle}");
        }
    }
}

#[test]
fn a_full_board_of_tenths_may_be_harder_than_easy() {
    let target = json!({"seed": "a", "layout": "full", "step": 0.1, "difficulty": "medium"});
    assert!(generated(&target)[0]["rules"]["tiles"].is_array());
}

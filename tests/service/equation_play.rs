//! Generated boards, grades and hints, against the plain reference.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::client::{column, post, rounds};
use crate::reference::equation::{Puzzle, number};

const GENERATE: &str = "/equation-grid/generate";
const HINT: &str = "/equation-grid/hint";
const GRADE: &str = "/equation-grid/grade";

/// A generated puzzle as a request, with every token as text, which is how the reference takes it.
fn request_of(puzzle: &Value, grid: &str) -> Value {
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

fn generated(target: Value) -> Vec<Value> {
    let reply = post(GENERATE, &target).verdict();
    assert_eq!(reply["complete"], true, "{target}");
    reply["puzzles"].as_array().unwrap().clone()
}

/// Asks for hints until there are no more, and checks each step against all of the `solutions`.
/// Gives the last status, and the techniques.
fn play_out(request: &Value, positions: &[Value], solutions: &[Value]) -> (Value, Vec<Value>) {
    let (mut request, mut techniques) = (request.clone(), Vec::new());
    request["values"] = json!(vec![Value::Null; positions.len()]);
    let blank = |at: &Value| {
        positions
            .iter()
            .position(|it| ["row", "col", "name"].iter().all(|key| it[key] == at[key]))
            .unwrap()
    };
    loop {
        let reply = post(HINT, &request).verdict();
        let Some(last) = reply["steps"].as_array().unwrap().last() else {
            return (reply["status"].clone(), techniques);
        };
        for step in reply["steps"].as_array().unwrap() {
            for (list, is_true) in [("place", true), ("remove", false)] {
                for at in step[list].as_array().unwrap() {
                    assert!(
                        solutions.iter().all(|it| (it[blank(at)] == at["value"]) == is_true),
                        "{step} {request}"
                    );
                }
            }
            assert_eq!(step["place"] != json!([]), step == last, "{request}");
            techniques.push(step["technique"].clone());
        }
        request["values"][blank(&last["place"][0])] = last["place"][0]["value"].clone();
    }
}

fn solved(request: &Value) -> (Vec<Value>, Vec<Value>) {
    let reply = post("/equation-grid/solutions", request).verdict();
    let list = |list: Value| list.as_array().unwrap().clone();
    (list(reply["positions"].clone()), list(column(&reply["solutions"], "values")))
}

fn random_target(random: &mut Rng) -> Value {
    let (min, max) = random.choice([(1, 12), (0, 14), (1, 20), (-9, 9)]).unwrap();
    let mut target = json!({
        "seed": random.u32(..), "min": min, "max": max, "negative_steps": min < 0, "timeout_ms": 60_000,
        "operators": random.choice([&["+", "-", "*", "/"][..], &["+", "-"], &["+", "*"]]),
        "difficulty": random.choice(["easy", "medium", "hard", "diabolical"]),
        "evaluation": random.choice(["precedence", "left-to-right"]),
    });
    if random.usize(..3) == 0 {
        (target["layout"], target["distinct"]) = (json!("full"), json!(random.bool()));
        target["fractional_steps"] = json!(random.bool());
    } else {
        target["equations"] = json!(random.usize(5..8));
    }
    // Without a bank, a crossword's line with two blanks hardly ever settles one of them.
    let needs_bank = target["difficulty"] == "medium" && target.get("layout").is_none();
    if target["operators"] != json!(["+", "-"]) && !needs_bank {
        target["bank"] = json!(random.bool());
    }
    target
}

#[test]
fn generated_boards_are_unique_and_as_hard_as_asked_and_hints_play_them_out() {
    let mut seen = BTreeSet::new();
    for mut random in rounds(60) {
        let target = random_target(&mut random);
        let puzzle = &generated(target.clone())[0];
        let request = request_of(puzzle, "grid");
        let values: Vec<_> = puzzle["values"].as_array().unwrap().iter().map(number).collect();
        assert_eq!(Puzzle::new(&request).solve(), [values], "{target}");
        let grade = post(GRADE, &request).verdict();
        assert_eq!(grade["difficulty"], target["difficulty"], "{target}");
        let (status, techniques) =
            play_out(&request, &solved(&request).0, &[puzzle["values"].clone()]);
        assert_eq!(status, "solved", "{target}");
        let graded: BTreeSet<_> = grade["techniques"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["technique"].to_string())
            .collect();
        assert_eq!(graded, techniques.iter().map(Value::to_string).collect(), "{target}");
        seen.extend(graded);
    }
    for technique in ["last-blank", "one-line", "crossing", "last-place", "trial"] {
        assert!(seen.contains(&json!(technique).to_string()), "{seen:?}");
    }
}

#[test]
fn lines_with_too_many_fillings_to_list_are_combined() {
    let grid = ["A + B = 100000", ". . . . .", "A - B = 2"];
    let reply = post(HINT, json!({"grid": grid, "letters": true, "max": 1_000_000})).verdict();
    assert_eq!(reply["steps"][0]["technique"], "combine");
    assert_eq!(
        reply["steps"][0]["place"],
        json!([{"row": 0, "col": 0, "name": "A", "value": 50_001}])
    );
}

#[test]
fn steps_are_sound_on_every_kind_of_board_with_any_number_of_solutions() {
    let mut played_out = 0;
    for mut random in rounds(1500) {
        let mut request = if random.bool() {
            crate::equation_boards::random_request(&mut random)
        } else {
            crate::equation_engine::random_request(&mut random)
        };
        request["timeout_ms"] = json!(60_000);
        let (positions, solutions) = solved(&request);
        request
            .as_object_mut()
            .unwrap()
            .retain(|name, _| !["limit", "count_all"].contains(&&**name));
        let status = play_out(&request, &positions, &solutions).0;
        assert_eq!(status, if solutions.len() == 1 { "solved" } else { "stuck" }, "{request}");
        played_out += usize::from(status == "solved");
    }
    assert!(played_out > 200, "{played_out}");
}

#[test]
fn crosswords_are_connected_compact_and_varied() {
    for (equations, target) in [
        (8, json!({})),
        (20, json!({"max": 50})),
        (8, json!({"operators": ["+", "-"], "max": 10})),
        (8, json!({"operators": ["*", "/"], "max": 100})),
        (8, json!({"min": -20, "negative_steps": true})),
        (40, json!({"max": 1_000_000_000})),
    ] {
        let mut target = target;
        (target["seed"], target["count"], target["equations"]) =
            (json!(1), json!(10), json!(equations));
        for puzzle in generated(target.clone()) {
            let request = request_of(&puzzle, "solution");
            let board = Puzzle::new(&request);
            let texts: BTreeSet<Vec<&str>> = board
                .lines
                .iter()
                .map(|line| line.iter().map(|it| board.tokens[it]).collect())
                .collect();
            assert!(
                texts.len() == equations && texts.iter().all(|line| line.len() == 5),
                "{request}"
            );
            assert!(
                !texts.iter().any(|line| matches!(line[1..3], ["*" | "/", "1"] | ["+" | "-", "0"])),
                "{request}"
            );
            let mut reached = BTreeSet::from([board.lines[0][0]]);
            for line in board.lines.iter().cycle().take(equations * equations) {
                if line.iter().any(|cell| reached.contains(cell)) {
                    reached.extend(line);
                }
            }
            // A tree of equations has four cells for each, and one more. Each loop saves one.
            assert!(
                reached.len() == board.tokens.len() && reached.len() <= 4 * equations,
                "{request}"
            );
            let (rows, cols) = board
                .tokens
                .keys()
                .fold((0, 0), |size, cell| (size.0.max(cell.0), size.1.max(cell.1)));
            assert!(rows * cols <= 16 * equations, "{request}");
            let used: BTreeSet<_> = texts.iter().map(|line| line[1]).collect();
            assert_eq!(used.len(), target["operators"].as_array().map_or(4, Vec::len), "{request}");
        }
    }
}

#[test]
fn a_full_board_can_use_each_number_once() {
    for size in [3, 4] {
        let target = json!({"seed": 1, "layout": "full", "size": size, "max": size * size, "distinct": true, "difficulty": "hard"});
        let solution = &generated(target)[0]["solution"];
        let numbers: BTreeSet<_> = (0..size * size)
            .map(|at| solution[at / size * 2][at % size * 2].as_u64().unwrap() as usize)
            .collect();
        assert_eq!(numbers, (1..=size * size).collect());
    }
}

#[test]
fn a_seed_gives_the_same_boards_whatever_the_count() {
    let boards =
        |count| generated(json!({"seed": "class 3b", "count": count, "difficulty": "medium"}));
    let thirty = boards(30);
    assert_eq!(boards(2), thirty[..2]);
    assert_eq!(thirty.iter().map(|it| it["grid"].to_string()).collect::<BTreeSet<_>>().len(), 30);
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
    ] {
        post(GENERATE, target).assert_problem("invalid_option", &words);
    }
    let target =
        json!({"layout": "full", "operators": ["-"], "min": 10, "max": 11, "timeout_ms": 20});
    let reply = post(GENERATE, target).verdict();
    assert_eq!((&reply["complete"], &reply["puzzles"]), (&json!(false), &json!([])));
}

#[test]
fn steps_show_their_arithmetic() {
    for (request, text) in [
        (json!({"grid": "7 + ? = 12"}), "Row 1 is 7 + ? = 12, so the blank is 12 − 7 = 5."),
        (
            json!({"grid": "? * 3 + 2 * 2 = 19"}),
            "Row 1 is ? × 3 + 2 × 2 = 19. Since 2 × 2 = 4 and 19 − 4 = 15, the blank is 15 ÷ 3 = 5.",
        ),
        (
            json!({"grid": "2 + ? * -3 = -15", "evaluation": "left-to-right"}),
            "Row 1 is (2 + ?) × (−3) = −15. Since −15 ÷ (−3) = 5, the blank is 5 − 2 = 3.",
        ),
        (
            json!({"grid": "8 ? 2 = 4"}),
            "Row 1 is 8 ○ 2 = 4, and only ÷ makes that true: 8 ÷ 2 = 4.",
        ),
        (
            json!({"grid": "? * ? = 49", "max": 9}),
            "Row 1 is ? × ? = 49. With the values that are left, it can only be 7 × 7 = 49. So r1c1 is 7.",
        ),
        (
            json!({"grid": "a + b = 10\n.\na - b = 4", "letters": true, "min": -100_000, "max": 100_000}),
            "Take row 1 (a + b = 10) and add row 3 (a − b = 4). All other blanks cancel, which leaves 2 × a = 14. So a is 7.",
        ),
    ] {
        assert_eq!(column(&post(HINT, request).verdict()["steps"], "text"), json!([text]));
    }
}

#[test]
fn mistakes_are_found_before_they_complete_a_line() {
    let hint = |request: Value| {
        let reply = post(HINT, request).verdict();
        json!([reply["verdict"], reply["status"], column(&reply["mistakes"], "col")])
    };
    let grid = "? + ? = 5\n* . - . .\n? + ? = 5\n= . = . .\n8 . 2 . .";
    assert_eq!(
        hint(json!({"grid": grid, "values": [null, 4, 4, null]})),
        json!(["unique", "mistake", [2]])
    );
    assert_eq!(
        hint(json!({"grid": "? + ? + ? = 5", "values": [3, 4, null]})),
        json!(["multiple", "mistake", [2]])
    );
    assert_eq!(
        hint(json!({"grid": "? + ? + ? = 5", "values": [-1, 4, null]})),
        json!(["multiple", "mistake", [0]])
    );
    assert_eq!(hint(json!({"grid": "? * 0 = 5"})), json!(["none", "stuck", []]));
    let long = ["? * ?"; 12].join(" + ") + " = 5000";
    assert_eq!(hint(json!({"grid": long, "timeout_ms": 0}))[1], "stuck");
}

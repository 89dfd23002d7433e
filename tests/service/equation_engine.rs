//! The equation engine, under each of its strategies, and the judge, against the plain reference.

use std::collections::BTreeSet;

use fastrand::Rng;
use loshu::core::base::budget::Budget;
use loshu::core::base::collector::Quota;
use loshu::core::equation::{
    self, Bounds, Evaluation, Operator, Override, Rules, StepRules, Strategy, Supply, TableLimits,
    Turns,
};
use loshu::read::equation::{BoardReader, Notation};
use loshu::read::json::Json;
use loshu::read::{GridReader, Place, Source};
use num_rational::BigRational;
use serde_json::{Value, json};

use crate::client::{column, post, rounds};
use crate::reference::equation::{Puzzle, number};

const FASTEST: Strategy = Strategy::FASTEST;
const TABLES: Strategy = Strategy::WITHOUT_ENGINE;
const BOUNDS: Strategy = Strategy { uses_tables: false, ..TABLES };

/// Every table is indexed, however small, and factors are guessed first on any tight board.
const INDEXED_TABLES: Strategy = Strategy {
    table_limits: |usual| TableLimits {
        indexed: 2,
        scans_per_index: 0,
        bundled: 0,
        factors_first: 0,
        ..usual
    },
    ..TABLES
};

pub const STRATEGIES: [Strategy; 8] = [
    // The engine gets all the work from its first turn on.
    Strategy { engine: Some(|_| Turns { head_start: 0, share: 1e12, shortest: 0 }), ..BOUNDS },
    // The searches take very short turns.
    Strategy { engine: Some(|_| Turns { head_start: 0, share: 1.0, shortest: 1 }), ..FASTEST },
    FASTEST,
    BOUNDS,
    // Tables come late and in a tiny space, so that lines go without and tables overflow.
    Strategy {
        table_limits: |usual| TableLimits {
            at_root: 1,
            when_stuck: 40,
            always: 3,
            table: 4,
            total: 12,
            ..usual
        },
        ..TABLES
    },
    Strategy { least_mask_width: 128, ..TABLES },
    Strategy { uses_vectors: false, ..TABLES },
    INDEXED_TABLES,
];

/// What the engine finds by `strategy`, in the form of a reply. No route chooses a strategy.
pub fn solve(strategy: Strategy, request: &Value) -> Value {
    let (grid, budget) = (request["grid"].to_string(), Budget::endless());
    let notation =
        Notation { digits: request["digits"] == true, letters: request["letters"] == true };
    let board = BoardReader::new(notation, Vec::new(), [None; 2])
        .read(&Source { value: Json::new(&grid), place: Place::body() }, &budget);
    let puzzle = equation::Puzzle::new(board.unwrap(), rules(request)).unwrap();
    let limit = request["limit"].as_u64().unwrap_or(1000) as usize;
    let quota = Quota { count_all: request["count_all"] == true, ..Quota::up_to(limit) };
    let mut solutions = Vec::new();
    let mut reply = json!(puzzle.solve_by(strategy, quota, &budget, &mut |values| {
        solutions.push(values);
        true
    }));
    solutions.sort();
    reply["solutions"] = solutions.iter().map(|values| json!({"values": values})).collect();
    reply
}

fn rules(request: &Value) -> Rules {
    let integer = |value: &Value| value.as_f64().map(|number| number as i64);
    let bounds = |of: &Value| Bounds {
        min: integer(&of["min"]),
        max: integer(&of["max"]),
        max_denominator: integer(&of["max_denominator"]),
    };
    let own = |own: &Value| Override {
        row: integer(&own["row"]).unwrap(),
        col: integer(&own["col"]).unwrap(),
        bounds: bounds(own),
    };
    Rules {
        bounds: bounds(request),
        overrides: request["overrides"].as_array().into_iter().flatten().map(own).collect(),
        supply: match request["tiles"].as_array() {
            Some(tiles) => Supply::Tiles(tiles.iter().map(|it| number(it).into()).collect()),
            None if request["distinct"] == true => Supply::Distinct,
            None => Supply::Endless,
        },
        evaluation: match request["evaluation"].as_str() {
            Some("left-to-right") => Evaluation::LeftToRight,
            _ => Evaluation::Precedence,
        },
        operators: (Operator::ALL.into_iter())
            .filter(|it| {
                request["operators"].as_array().is_none_or(|list| list.contains(&json!(it)))
            })
            .collect(),
        steps: StepRules {
            fractional: request["fractional_steps"] != false,
            negative: request["negative_steps"] != false,
        },
    }
}

fn values(reply: &Value) -> Vec<Vec<BigRational>> {
    let numbers =
        |solution: &Value| solution["values"].as_array().unwrap().iter().map(number).collect();
    reply["solutions"].as_array().unwrap().iter().map(numbers).collect()
}

fn random_rules(random: &mut Rng) -> Value {
    let mut rules = json!({
        "evaluation": random.choice(["precedence", "left-to-right"]),
        "fractional_steps": random.usize(..3) > 0,
        "negative_steps": random.usize(..4) > 0,
        "count_all": true, "limit": 10_000, "timeout_ms": 0,
    });
    if random.usize(..4) == 0 {
        rules["tiles"] = (0..random.usize(2..9))
            .map(|_| random.choice([-2, 0, 1, 1, 2, 3, 4, 6, 12, 1_000_000_000]))
            .collect();
        if random.usize(..3) == 0 {
            rules["tiles"][0] = json!(random.choice(["1/2", "-7/3", "1/1000", "999999999/2"]));
        }
        return rules;
    }
    let max_denominator = random.choice([1, 1, 1, 1, 2, 4]).unwrap();
    let min = random.choice([-3, -1, 0, 0, 1, 1, 999_999_990, -1_000_000_000]).unwrap();
    rules["min"] = json!(min);
    rules["max"] = json!(min + random.i64(1..=6 / max_denominator));
    rules["max_denominator"] = json!(max_denominator);
    rules["distinct"] = json!(random.usize(..3) == 0);
    rules
}

/// The numbers of a small lattice, with most rows and columns made true equations between them.
pub fn random_request(random: &mut Rng) -> Value {
    let mut request = random_rules(random);
    request["grid"] = json!([]);
    let choices: Vec<String> =
        Puzzle::new(&request).choices((0, 0)).iter().map(ToString::to_string).collect();
    let (rows, cols) =
        random.choice([(1, 2), (1, 4), (1, 6), (1, 9), (2, 2), (2, 3), (3, 2), (3, 3)]).unwrap();
    let mut lattice = vec![vec![".".to_owned(); 2 * cols + 1]; 2 * rows + 1];
    let mut unused = choices.clone();
    for (row, col) in (0..rows * cols).map(|cell| (cell / cols, cell % cols)) {
        lattice[2 * row][2 * col] = match random.usize(..8) {
            0 => random
                .choice(["0", "1/2", "-7/3", "1000000000", "-1/999999937"])
                .unwrap()
                .to_owned(),
            _ if unused.is_empty() => random.choice(&choices).unwrap().clone(),
            _ => unused.swap_remove(random.usize(..unused.len())),
        };
    }
    let across = (0..rows).map(|row| (0..=2 * cols).map(|col| (2 * row, col)).collect::<Vec<_>>());
    let down = (0..cols).map(|col| (0..=2 * rows).map(|row| (row, 2 * col)).collect());
    let mut in_lines = BTreeSet::new();
    for (index, line) in across.chain(down.filter(|_| rows > 1)).enumerate() {
        if index == 0 || random.usize(..4) > 0 {
            let numbers =
                line.iter().step_by(2).map(|&(row, col)| lattice[row][col].clone()).collect();
            for (&(row, col), token) in
                line.iter().zip(equation(numbers, &request["evaluation"], random))
            {
                lattice[row][col] = token;
            }
            in_lines.extend(line.into_iter().step_by(2));
        }
    }
    let mut cells: Vec<_> = in_lines.into_iter().collect();
    random.shuffle(&mut cells);
    cells.truncate(random.usize(1..=if rows == 1 { 4 } else { 6 }));
    cells.iter().for_each(|&(row, col)| lattice[row][col] = "?".to_owned());
    if request["tiles"].is_null() && random.usize(..4) == 0 {
        let (min, (row, col)) = (random.i64(-2..=2), cells[0]);
        let own = json!({"row": row, "col": col, "min": min, "max": min + 2, "max_denominator": random.i64(1..=3)});
        request["overrides"] = json!([own]);
    }
    request["grid"] = json!(lattice);
    request
}

/// Signs between `numbers`, with a new last number that makes the equation true if a search finds one.
fn equation(mut numbers: Vec<String>, evaluation: &Value, random: &mut Rng) -> Vec<String> {
    *numbers.last_mut().unwrap() = "?".to_owned();
    let mut signs: Vec<_> = (1..numbers.len())
        .map(|_| random.choice(["+", "+", "-", "*", "*", "/"]).unwrap())
        .collect();
    let equals_at = if random.bool() { signs.len() - 1 } else { random.usize(..signs.len()) };
    signs[equals_at] = "=";
    let mut tokens = vec![numbers.remove(0)];
    tokens.extend(
        signs.into_iter().zip(numbers).flat_map(|(sign, number)| [sign.to_owned(), number]),
    );
    let any = json!({"grid": [tokens], "evaluation": evaluation, "min": -1e9, "max": 1e9, "max_denominator": 1000, "limit": 1, "timeout_ms": 0});
    let closing = values(&solve(BOUNDS, &any)).pop().map(|values| values[0].to_string());
    *tokens.last_mut().unwrap() =
        closing.filter(|text| text.len() < 11).unwrap_or_else(|| random.i8(0..3).to_string());
    tokens
}

#[test]
fn every_strategy_finds_the_reference_solutions() {
    let mut counts = [0; 3];
    for mut random in rounds(1200) {
        let mut request = random_request(&mut random);
        let expected = Puzzle::new(&request).solve();
        counts[expected.len().min(2)] += 1;
        for strategy in STRATEGIES {
            let reply = solve(strategy, &request);
            assert!(
                reply["count"] == expected.len() && reply["complete"] == true,
                "{strategy:?} {request}"
            );
            assert!(
                expected.len() > 10_000 || values(&reply) == expected,
                "{strategy:?} {request}"
            );
        }
        let limit = random.usize(..4);
        (request["limit"], request["count_all"]) = (json!(limit), json!(false));
        request["timeout_ms"] = json!(5000);
        let (reply, enough) =
            (post("/equation-grid/solutions", &request).verdict(), (limit + 1).max(2));
        assert_eq!(reply["count"], expected.len().min(enough), "{request}");
        assert_eq!(
            reply["stopped_by"],
            if expected.len() < enough { json!(null) } else { json!("limit") },
            "{request}"
        );
        let listed: BTreeSet<_> = values(&reply).into_iter().collect();
        assert!(
            listed.len() == expected.len().min(limit)
                && listed.iter().all(|one| expected.contains(one)),
            "{request}"
        );
    }
    assert!(
        counts.iter().all(|&count| count > 75),
        "none, one and many should all be common: {counts:?}"
    );
}

/// Every value must be placed, which is where hidden singles, parity and guesses at sets come in.
#[test]
fn full_stocks_are_searched_as_the_reference_does() {
    for mut random in rounds(10) {
        let mut tiles: Vec<i64> = if random.bool() {
            (1..=9).collect()
        } else {
            (0..9).map(|_| random.i64(-1..6)).collect()
        };
        random.shuffle(&mut tiles);
        let mut lattice = vec![vec![".".to_owned(); 7]; 7];
        for (line, is_across) in (0..3).flat_map(|line| [(line, true), (line, false)]) {
            let [a, b, c] = [0, 1, 2]
                .map(|step| tiles[if is_across { 3 * line + step } else { 3 * step + line }]);
            let forms = [
                ("+", "+", a + b + c),
                ("+", "-", a + b - c),
                ("*", "+", a * b + c),
                ("*", "*", a * b * c),
            ];
            let (first, second, result) = random.choice(forms).unwrap();
            for (step, token) in
                ["?", first, "?", second, "?", "=", &result.to_string()].into_iter().enumerate()
            {
                let (row, col) = if is_across { (2 * line, step) } else { (step, 2 * line) };
                lattice[row][col] = token.to_owned();
            }
        }
        let request = json!({"grid": lattice, "tiles": tiles, "evaluation": "precedence"});
        let expected = Puzzle::new(&request).solve();
        assert!(!expected.is_empty());
        for strategy in STRATEGIES {
            assert_eq!(values(&solve(strategy, &request)), expected, "{strategy:?} {request}");
        }
    }
}

/// A lattice with `side` blanks to a side, whose lines are true of `values` by random signs.
pub fn planted(side: usize, values: &[i64], random: &mut Rng) -> Vec<Vec<String>> {
    let mut lattice = vec![vec![".".to_owned(); 2 * side + 1]; 2 * side + 1];
    for (line, is_across) in (0..side).flat_map(|line| [(line, true), (line, false)]) {
        let value = |step| values[if is_across { line * side + step } else { step * side + line }];
        let (mut result, mut tokens) = (value(0), vec!["?".to_owned()]);
        for value in (1..side).map(value) {
            let steps = [("+", result + value), ("-", result - value), ("*", result * value)];
            let (sign, next) = random.choice(steps).unwrap();
            result = next;
            tokens.extend([sign, "?"].map(str::to_owned));
        }
        tokens.extend(["=".to_owned(), result.to_string()]);
        for (step, token) in tokens.into_iter().enumerate() {
            let (row, col) = if is_across { (2 * line, step) } else { (step, 2 * line) };
            lattice[row][col] = token;
        }
    }
    lattice
}

/// A mask has 30, 62 or 126 values, and an index has a row for each. These fill each to its last.
#[test]
fn masks_and_indexes_of_every_width_find_the_reference_solutions() {
    let widths = [29, 30, 31, 61, 62, 63, 125, 126, 127].into_iter().cycle();
    for (mut random, max) in rounds(9).zip(widths) {
        let mut values = vec![1, max, random.i64(2..max / 2), random.i64(max / 2..max)];
        random.shuffle(&mut values);
        let mut lattice = planted(2, &values, &mut random);
        // Without its last column the board has a free blank, and so many solutions.
        [1, 3, 4].into_iter().for_each(|row| lattice[row][2] = ".".to_owned());
        let request = json!({
            "grid": lattice, "evaluation": "left-to-right", "distinct": random.bool(),
            "min": 1, "max": max, "max_denominator": 1, "limit": 10_000,
        });
        let one_line = json!({
            "grid": [["?", "+", "?", "=", (max + 1).to_string()]], "evaluation": "precedence",
            "distinct": random.bool(), "min": 1, "max": max, "max_denominator": 1,
        });
        for request in [request, one_line] {
            let expected = Puzzle::new(&request).solve();
            for strategy in STRATEGIES {
                assert_eq!(
                    self::values(&solve(strategy, &request)),
                    expected,
                    "{strategy:?} {request}"
                );
            }
        }
    }
}

/// The reference cannot search these, so it checks each solution. The strategies must agree, which is tried
/// where they are all quick.
#[test]
fn large_boards_with_no_given_are_solved() {
    for (mut random, side) in rounds(4).zip([4, 5, 4, 4].into_iter().cycle()) {
        let mut filling: Vec<i64> = (1..=(side * side) as i64).collect();
        random.shuffle(&mut filling);
        let mut request = json!({
            "grid": planted(side, &filling, &mut random), "evaluation": "left-to-right",
            "min": 1, "max": side * side, "max_denominator": 1, "distinct": true,
        });
        let found = values(&solve(FASTEST, &request));
        assert!(found.contains(&filling.iter().map(|value| number(&json!(value))).collect()));
        for vectored in [FASTEST, INDEXED_TABLES].into_iter().filter(|_| side < 5) {
            let reply = solve(vectored, &request);
            assert_eq!(values(&reply), found, "{request}");
            let portable = solve(Strategy { uses_vectors: false, ..vectored }, &request);
            assert_eq!(portable, reply, "the builds of the scan differ: {request}");
        }
        for solution in found {
            let only = |(cell, value): (usize, &BigRational)| {
                let value: i64 = value.to_string().parse().unwrap();
                json!({"row": cell / side * 2, "col": cell % side * 2, "min": value, "max": value})
            };
            request["overrides"] = solution.iter().enumerate().map(only).collect();
            assert_eq!(Puzzle::new(&request).solve(), [solution]);
        }
    }
}

#[test]
fn guessing_factors_first_loses_no_solution() {
    let factors_first =
        Strategy { table_limits: |usual| TableLimits { factors_first: 0, ..usual }, ..TABLES };
    for mut random in rounds(30) {
        let mut filling: Vec<i64> = (1..=16).collect();
        random.shuffle(&mut filling);
        // Each line has a product of three, and a fourth number that is added or taken away.
        let mut lattice = vec![vec![".".to_owned(); 9]; 9];
        for (line, is_across) in (0..4).flat_map(|line| [(line, true), (line, false)]) {
            let [a, b, c, d] = [0, 1, 2, 3]
                .map(|at| filling[if is_across { 4 * line + at } else { 4 * at + line }]);
            let text = match random.usize(..3) {
                0 => format!("? * ? * ? - ? = {}", a * b * c - d),
                1 => format!("? + ? * ? * ? = {}", a + b * c * d),
                _ => format!("? + ? - ? + ? = {}", a + b - c + d),
            };
            for (at, token) in text.split(' ').enumerate() {
                let (row, col) = if is_across { (2 * line, at) } else { (at, 2 * line) };
                lattice[row][col] = token.to_owned();
            }
        }
        let request = json!({"grid": lattice, "min": 1, "max": 16, "max_denominator": 1, "distinct": true, "evaluation": "precedence"});
        let expected = values(&solve(TABLES, &request));
        assert!(!expected.is_empty());
        for strategy in [factors_first, INDEXED_TABLES] {
            assert_eq!(values(&solve(strategy, &request)), expected, "{request}");
        }
    }
}

#[test]
fn the_judge_accepts_just_the_reference_solutions() {
    for mut random in rounds(300) {
        let mut request = random_request(&mut random);
        request
            .as_object_mut()
            .unwrap()
            .retain(|name, _| !["count_all", "limit", "timeout_ms"].contains(&&**name));
        let puzzle = Puzzle::new(&request);
        let solutions = puzzle.solve();
        let any = |blank: &_| random.choice(puzzle.choices(*blank)).unwrap();
        let guess: Vec<_> = puzzle.blanks.iter().map(any).collect();
        for filling in solutions.iter().take(2).chain([&guess]) {
            request["values"] = filling.iter().map(ToString::to_string).collect();
            assert_eq!(
                post("/equation-grid/validate", &request).verdict()["valid"],
                solutions.contains(filling),
                "{request}"
            );
        }
    }
}

#[test]
fn each_suggestion_gives_a_solution() {
    let mut tried = BTreeSet::new();
    for mut random in rounds(300) {
        let mut request = random_request(&mut random);
        request["timeout_ms"] = json!(200);
        let reply = post("/equation-grid/solutions", &request).verdict();
        for suggestion in reply["suggestions"].as_array().unwrap() {
            let (name, value) = suggestion.as_object().unwrap().iter().next().unwrap();
            let mut changed = reply["rules"].clone();
            (changed["grid"], changed["limit"], changed[name]) =
                (request["grid"].clone(), json!(1), value.clone());
            assert_eq!(
                values(&post("/equation-grid/solutions", &changed).verdict()).len(),
                1,
                "{changed}"
            );
            tried.insert(name.clone());
        }
    }
    assert_eq!(tried.len(), 7, "{tried:?}");
}

#[test]
fn wide_ranges_are_halved_and_inverted() {
    let wide = |grid: Value| {
        let reply =
            post("/equation-grid/solutions", json!({"grid": grid, "min": -1e9, "max": 1e9}))
                .verdict();
        assert_eq!(reply["complete"], true);
        column(&reply["solutions"], "values")
    };
    assert_eq!(
        wide(json!("? * ? = 999999937")),
        json!([[-999999937, -1], [-1, -999999937], [1, 999999937], [999999937, 1]])
    );
    let ring = json!([
        "? + ? = 700000000",
        "- . * . .",
        "? - ? = 1",
        "= . = . .",
        "499999996 . 600000000 . ."
    ]);
    assert_eq!(
        wide(ring),
        json!([[500000000, 200000000, 4, 3], [699999997, 3, 200000001, 200000000]])
    );
    assert_eq!(wide(json!("? * 0 = 1")), json!([]));
}

#[test]
fn independent_parts_multiply_past_any_machine_integer() {
    let grid = ["? + ? = 99", "."].repeat(12);
    let reply =
        post("/equation-grid/solutions", json!({"grid": grid, "count_all": true, "limit": 3}))
            .verdict();
    assert_eq!(
        (&reply["count"], &reply["complete"]),
        (&json!(format!("1{}", "00".repeat(12))), &json!(true))
    );
    assert_eq!(values(&reply).len(), 3);
}

#[test]
fn an_impossible_part_or_too_few_values_settle_it_at_once() {
    let loose = ["? + ? + ? + ? + ? + ? = ? + ? + ? + ? + ? + ?", ".", "? * ? = 199"];
    let crowded = ["? + ".repeat(15) + "? = " + &"? + ".repeat(15) + "?", ".".to_owned()].to_vec();
    for request in [
        json!({"grid": loose, "max": 100}),
        json!({"grid": loose, "max": 100, "distinct": true}),
        json!({"grid": ([&crowded[..]; 5].concat()), "distinct": true, "max": 150}),
    ] {
        assert_eq!(
            post("/equation-grid/solutions", &request).verdict()["verdict"],
            "none",
            "{request}"
        );
    }
}

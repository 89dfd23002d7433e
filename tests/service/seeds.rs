//! A generated puzzle depends on all of its options, and on nothing else.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::client::{column, post};

/// These say how many puzzles are made, and not what they are like.
const OF_THE_SERIES: [&str; 4] = ["seed", "count", "start", "timeout_ms"];

/// One option: what must stand beside it, its default if it can be written, and another value.
struct Choice {
    name: &'static str,
    beside: Value,
    default: Value,
    other: Value,
}

fn choice(name: &'static str, default: Value, other: Value) -> Choice {
    Choice { name, beside: json!({}), default, other }
}

fn puzzles(route: &str, parts: &[&Value]) -> Value {
    let mut request = json!({"seed": "book", "count": 12, "timeout_ms": 60000});
    for (name, value) in parts.iter().flat_map(|part| part.as_object().unwrap()) {
        request[name] = value.clone();
    }
    post(route, request).verdict()["puzzles"].take()
}

/// The options that the spec lists for `route`.
fn options_of(route: &str) -> BTreeSet<String> {
    let spec = crate::manual::spec();
    let parameters = column(&spec["paths"][route]["post"]["parameters"], "name");
    let request = &spec["paths"][route]["post"]["requestBody"]["content"]["application/json"];
    let name = request["schema"]["$ref"].as_str().unwrap().rsplit('/').next().unwrap();
    let fields = spec["components"]["schemas"][name]["properties"].as_object().unwrap().keys();
    let in_query = parameters.as_array().unwrap().iter().map(|name| name.as_str().unwrap());
    let all = fields.map(String::as_str).chain(in_query);
    all.filter(|name| !OF_THE_SERIES.contains(name)).map(str::to_owned).collect()
}

/// Which of any two numbers of a solution is the greater. That outlasts a change of `first` or `step`.
fn outline(puzzle: &Value) -> Vec<usize> {
    let rows = puzzle["solution"].as_array().unwrap().iter();
    let cells = rows.flat_map(|row| row.as_array().unwrap());
    let numbers = Vec::from_iter(cells.filter_map(Value::as_i64));
    numbers.iter().map(|own| numbers.iter().filter(|&other| other < own).count()).collect()
}

fn check(route: &str, base: Value, choices: &[Choice]) {
    let tried = BTreeSet::from_iter(choices.iter().map(|choice| choice.name.to_owned()));
    assert_eq!(tried, options_of(route), "a new option needs its place in the recipe, and here");
    for Choice { name, beside, default, other } in choices {
        let with = |value: &Value| puzzles(route, &[&base, beside, &json!({*name: value})]);
        let usual = with(&Value::Null);
        assert_eq!(with(default), usual, "{name} at its default");
        let outlines =
            |puzzles: &Value| BTreeSet::from_iter(puzzles.as_array().unwrap().iter().map(outline));
        let others = outlines(&with(other));
        assert!(!others.is_empty() && others.is_disjoint(&outlines(&usual)), "{name}");
    }
}

#[test]
fn every_option_of_a_sudoku_gives_other_solutions() {
    let boxes: Vec<Vec<usize>> =
        (0..9).map(|row| (0..9).map(|col| row / 3 * 3 + col / 3).collect()).collect();
    let mut regions = boxes.clone();
    (regions[0][3], regions[2][2]) = (0, 1);
    let small_killer = json!({"killer": true, "size": 6, "difficulty": "easy"});
    let choices = [
        choice("difficulty", json!("medium"), json!("easy")),
        choice("size", json!(9), json!(8)),
        Choice { beside: json!({"size": 8}), ..choice("box_rows", json!(2), json!(4)) },
        choice("regions", Value::Null, json!(regions)),
        choice("diagonals", json!(false), json!(true)),
        choice("symbols", json!("123456789"), json!("ABCDEFGHI")),
        choice("symmetry", json!("rotational"), json!("mirror")),
        choice("jigsaw", json!(false), json!(true)),
        Choice {
            beside: json!({"size": 6, "difficulty": "easy"}),
            ..choice("killer", json!(false), json!(true))
        },
        choice("min_effort", json!(0), json!(300)),
        choice("max_effort", json!(1_000_000), json!(300)),
        choice("min_givens", json!(0), json!(30)),
        choice("max_givens", json!(81), json!(30)),
        choice("pattern", Value::Null, json!(crate::sudoku_generate::STAR)),
        Choice { beside: small_killer.clone(), ..choice("min_cage", json!(2), json!(1)) },
        Choice { beside: small_killer, ..choice("max_cage", json!(5), json!(4)) },
        choice("constraints", json!([]), json!([{"type": "anti-king"}])),
        Choice { beside: json!({"size": 6}), ..choice("clues", json!([]), json!(["thermometer"])) },
        choice("technique", Value::Null, json!("naked-single")),
        Choice { beside: json!({"max_rating": 3}), ..choice("min_rating", json!(0), json!(1.5)) },
        Choice { beside: json!({"min_rating": 1}), ..choice("max_rating", json!(12), json!(3)) },
    ];
    check("/sudoku/generate", json!({}), &choices);
}

#[test]
fn every_option_of_an_equation_grid_gives_other_solutions() {
    let choices = [
        choice("difficulty", json!("easy"), json!("medium")),
        choice("layout", json!("crossword"), json!("full")),
        choice("equations", json!(8), json!(9)),
        Choice { beside: json!({"layout": "full"}), ..choice("size", json!(3), json!(4)) },
        choice("operators", json!(["/", "*", "-", "+"]), json!(["+", "-", "*"])),
        choice("min", json!(1), json!(2)),
        choice("max", json!(20), json!(21)),
        Choice { beside: json!({"max": 99}), ..choice("distinct", json!(false), json!(true)) },
        choice("evaluation", json!("precedence"), json!("left-to-right")),
        choice("fractional_steps", json!(false), json!(true)),
        choice("negative_steps", json!(false), json!(true)),
        choice("bank", json!(false), json!(true)),
        choice("rows", json!(9), json!(11)),
        choice("cols", json!(9), json!(11)),
        Choice { beside: json!({"max": 72}), ..choice("tables", Value::Null, json!([3, 6])) },
        choice("step", json!("1.0"), json!(2)),
        choice("min_blanks", json!(1), json!(2)),
        choice("max_blanks", Value::Null, json!(99)),
        choice("min_effort", json!(0), json!(1)),
        choice("max_effort", json!(1_000_000), json!(9999)),
        Choice {
            beside: json!({"layout": "full"}),
            ..choice("max_result", json!(1_000_000_000), json!(9999))
        },
    ];
    check("/equation-grid/generate", json!({}), &choices);
}

#[test]
fn every_option_of_a_magic_square_gives_other_solutions() {
    let of_worksheet = |name, default, other| Choice {
        beside: json!({"order": 5, "difficulty": "easy"}),
        ..choice(name, default, other)
    };
    let choices = [
        of_worksheet("min_blanks", json!(6), json!(5)),
        of_worksheet("max_blanks", json!(8), json!(9)),
        of_worksheet("min_effort", json!(0), json!(1)),
        of_worksheet("max_effort", json!(1_000_000), json!(9999)),
        choice("order", json!(3), json!(4)),
        choice("properties", json!([]), json!(["pandiagonal"])),
        choice("first", json!(1), json!(2)),
        choice("step", json!("1.0"), json!(2)),
        Choice { beside: json!({"order": 5}), ..choice("difficulty", Value::Null, json!("easy")) },
    ];
    check("/magic-squares/generate", json!({"order": 7}), &choices);
}

#[test]
fn a_later_page_is_part_of_the_series_where_puzzles_are_few() {
    for route in [
        "/sudoku/generate?seed=a&pattern=x.x..x.xx..x.xx.",
        "/equation-grid/generate?seed=a&tables=7&equations=1&max=5000",
    ] {
        let page = |query: &str| post(&format!("{route}&{query}"), "").verdict()["puzzles"].take();
        assert_eq!(page("start=20&count=20"), json!(page("count=40").as_array().unwrap()[20..]));
    }
}

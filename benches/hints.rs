//! How long the hints of each puzzle are, in words and in time, for a player who asks for nothing else.
//!
//! `cargo bench --bench hints -- [FILE]`. It plays generated puzzles. Each line of a file is `{"name", "json",
//! "iss_guesses"}`, with a published variant: of those that take fewer than 100 guesses, it counts the ones that
//! need a `contradiction` or a `trial`.

mod common;
mod requests;

use common::{arguments, timed};
use loshu::core::base::budget::Budget;
use requests::cases;
use serde_json::{Value, json};

/// That of the service.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// So many sudokus are played. The other puzzles have fewer blanks, and get four times as many games.
const GAMES: usize = 10;

/// The milliseconds from a request's text to its reply's, on one thread, and the reply.
fn answer(route: &str, request: &Value) -> (f64, Value) {
    let (route, body) = (loshu::api::route(route).unwrap(), request.to_string());
    let (seconds, reply) = timed(|| {
        route.parse(body, "").unwrap().answer(&Budget::endless(), loshu::api::Lent::NOTHING)
    });
    (seconds * 1e3, serde_json::from_slice(&reply.unwrap()).unwrap())
}

/// The words and the milliseconds of each hint, for a generated `puzzle` of this `kind`.
fn play(kind: &str, puzzle: &Value) -> Vec<(f64, f64)> {
    let (mut request, mut hints) = (puzzle["rules"].clone(), Vec::new());
    let mut grid = puzzle["grid"].clone();
    let cells = |grid: &Value| {
        let rows = grid.as_array().unwrap().iter();
        Vec::from_iter(rows.flat_map(|row| row.as_array().unwrap().clone()))
    };
    while grid != puzzle["solution"] {
        if kind == "equation-grid" {
            let pairs = cells(&puzzle["grid"]).into_iter().zip(cells(&grid));
            let entries = pairs.filter(|it| it.0 == "?").map(|it| (it.1 != "?").then_some(it.1));
            (request["grid"], request["values"]) = (puzzle["grid"].clone(), entries.collect());
        } else {
            (request["givens"], request["grid"]) = (puzzle["grid"].clone(), grid.clone());
        }
        let (ms, hint) = answer(&format!("/{kind}/hint"), &request);
        let steps = hint["steps"].as_array().unwrap();
        let words: usize = steps
            .iter()
            .map(|step| step["text"].as_str().unwrap().split_whitespace().count())
            .sum();
        let place = &steps.last().unwrap()["place"][0];
        let [row, col] = ["row", "col"].map(|it| place[it].as_u64().unwrap() as usize);
        grid[row][col] = place["value"].clone();
        hints.push((words as f64, ms));
    }
    hints
}

/// The 95th percentile, and the greatest.
fn top(mut values: Vec<f64>) -> (f64, f64) {
    values.sort_by(f64::total_cmp);
    (values[values.len() * 95 / 100], values[values.len() - 1])
}

fn main() {
    println!(
        "{:22}{:>12}{:>9}{:>10}{:>9}",
        "puzzles", "words, 95%", "longest", "ms, 95%", "slowest"
    );
    let all = ["easy", "medium", "hard", "diabolical"];
    for (name, kind, mut target, difficulties) in [
        ("killer", "sudoku", json!({"killer": true}), &all[..3]),
        ("9×9", "sudoku", json!({}), &all[1..3]),
        ("crossword", "equation-grid", json!({}), &all[1..]),
        ("full 3×3", "equation-grid", json!({"layout": "full"}), &all[1..3]),
        ("magic 4×4", "magic-squares", json!({"order": 4}), &all[1..]),
    ] {
        for difficulty in difficulties {
            let games = if kind == "sudoku" { GAMES } else { 4 * GAMES };
            (target["seed"], target["count"]) = (json!(1), json!(games));
            target["difficulty"] = json!(difficulty);
            let made = answer(&format!("/{kind}/generate"), &target).1;
            let puzzles = made["puzzles"].as_array().unwrap().iter();
            let (words, times) = puzzles.flat_map(|puzzle| play(kind, puzzle)).unzip();
            let (name, (words, longest), (ms, slowest)) =
                (format!("{difficulty} {name}"), top(words), top(times));
            println!("{name:22}{words:12}{longest:9}{ms:10.1}{slowest:9.1}");
        }
    }
    for file in arguments() {
        let easier = Vec::from_iter(
            cases(&file)
                .into_iter()
                .filter(|case| case["iss_guesses"].as_u64().is_some_and(|it| it < 100)),
        );
        let needs_guess = |case: &&Value| {
            let used = answer("/sudoku/grade", &case["json"]).1["techniques"].take();
            used.as_array()
                .unwrap()
                .iter()
                .any(|it| it["technique"] == "contradiction" || it["technique"] == "trial")
        };
        println!(
            "{} of {} variants need a contradiction or a trial",
            easier.iter().filter(needs_guess).count(),
            easier.len()
        );
    }
}

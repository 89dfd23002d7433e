//! Drawing and printing inside this process, beside `sgt-solo --print` from Debian's `sgt-puzzles`.

mod common;

use std::io::Write;
use std::process::{Command, Stdio};

use common::{least, timed};
use loshu::api::{Lent, route};
use loshu::core::base::budget::Budget;
use serde_json::{Value, json};

/// The reply's bytes, on this thread.
fn answer(path: &str, query: &str, body: &str) -> Vec<u8> {
    let call = route(path).unwrap().parse(body.to_owned(), query).unwrap();
    call.answer(&Budget::endless(), Lent::NOTHING).unwrap()
}

fn generate(puzzle: &str, mut options: Value) -> Vec<Value> {
    options["seed"] = json!("printing");
    let reply = answer(&format!("/{puzzle}/generate"), "", &options.to_string());
    serde_json::from_slice::<Value>(&reply).unwrap()["puzzles"].as_array().unwrap().clone()
}

/// Prints the least time of some `runs`, and the size of what they make.
fn report(name: &str, runs: usize, make: impl Fn() -> Vec<u8>) {
    let (ms, bytes) = (1e3 * least((0..runs).map(|_| timed(&make).0)), make().len());
    println!("{name:44}{ms:10.3}{bytes:12}");
}

/// A classic sudoku as Solo names it: a letter stands for a run of blanks, and `_` for none.
fn game_id(puzzle: &Value) -> String {
    let cells = puzzle["grid"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
    let cells = cells.map(|cell| cell.as_u64().filter(|&digit| digit > 0));
    let written = |run: &[Option<u64>]| match run[0] {
        Some(_) => Vec::from_iter(run.iter().flatten().map(u64::to_string)).join("_"),
        None => run.chunks(26).map(|blanks| char::from(b'a' - 1 + blanks.len() as u8)).collect(),
    };
    let runs = String::from_iter(
        Vec::from_iter(cells).chunk_by(|a, b| a.is_some() == b.is_some()).map(written),
    );
    format!("3x3:{runs}\n")
}

/// PostScript with six to a page, and the solutions. `None` if Solo is not installed.
fn solo(game_ids: &str) -> Option<Vec<u8>> {
    let start = |program| {
        let mut command = Command::new(program);
        command
            .args(["--print", "2x3", "--with-solutions"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        command.spawn().ok()
    };
    let mut process = ["sgt-solo", "/usr/games/sgt-solo"].into_iter().find_map(start)?;
    // It reads all of its input before it writes.
    process.stdin.take()?.write_all(game_ids.as_bytes()).unwrap();
    let output = process.wait_with_output().unwrap();
    assert!(output.status.success());
    Some(output.stdout)
}

fn main() {
    let sudokus = generate("sudoku", json!({"count": 1000, "difficulty": "medium"}));
    println!("{:44}{:>10}{:>12}", "", "ms", "bytes");
    for (name, puzzle, made) in [
        ("sudoku", "sudoku", &sudokus),
        ("killer", "sudoku", &generate("sudoku", json!({"killer": true, "difficulty": "easy"}))),
        ("crossword", "equation-grid", &generate("equation-grid", json!({"difficulty": "medium"}))),
        (
            "magic square",
            "magic-squares",
            &generate("magic-squares", json!({"order": 4, "difficulty": "easy"})),
        ),
    ] {
        let mut request = made[0]["rules"].clone();
        request["grid"] = made[0]["grid"].clone();
        let (path, body) = (format!("/{puzzle}/draw"), request.to_string());
        report(&format!("SVG of a {name}"), 200, || answer(&path, "", &body));
    }
    for count in [10, 100, 1000] {
        let body = json!({"grids": sudokus[..count]}).to_string();
        report(&format!("PDF of {count} sudokus, with its key"), 7, || {
            answer("/sudoku/print", "", &body)
        });
    }
    let game_ids = String::from_iter(sudokus.iter().map(game_id));
    match solo(&game_ids) {
        Some(_) => {
            report("the same 1000 by sgt-solo, as PostScript", 5, || solo(&game_ids).unwrap())
        }
        None => println!("sgt-solo is not installed"),
    }
}

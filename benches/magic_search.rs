//! Times the completing and making of magic squares, beside CP-SAT if `CPSAT_PYTHON` is set.
//!
//! `cargo bench --bench magic_search -- [FILE...]`. A file has one normal square a line, with a `name`
//! and a `grid`. CP-SAT stops at its first solution, while loshu goes on to a second.

mod common;
mod requests;

use common::{least, timed};
use requests::ask;
use serde_json::{Value, json};

/// The same as the service's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    let race =
        |cases: &[Value]| requests::race("/magic-squares/solutions", "cpsat_magic.py", cases);
    let empty = vec![vec![Value::Null; 4]; 4];
    race(&[
        json!({"name": "all of order 4", "json": {"grid": empty, "limit": 1, "count_all": true}}),
    ]);
    race(&[(12, 1), (12, 2), (20, 1), (20, 2)].map(|(order, seed)| a_tenth_given(order, seed)));
    for file in common::arguments() {
        let to_case = |square: &Value| completion(&square["name"], &square["grid"]);
        race(&Vec::from_iter(requests::cases(&file).iter().map(to_case)));
    }
    for order in [998, 999, 1000] {
        let (ms, made) = ask("/magic-squares/generate", &json!({"order": order, "seed": 1}));
        let grid = made["puzzles"][0]["grid"].clone();
        let grid: Vec<Vec<u32>> = serde_json::from_value(grid).unwrap();
        let writing = least((0..5).map(|_| timed(|| serde_json::to_vec(&[&grid, &grid])).0)) * 1e3;
        println!("order {order} in {ms:.0} ms; serde_json writes its numbers in {writing:.0} ms");
    }
}

fn completion(name: &Value, grid: &Value) -> Value {
    json!({"name": name, "json": {"grid": grid, "limit": 1, "timeout_ms": 10_000}})
}

/// Cut from a generated square.
fn a_tenth_given(order: usize, seed: u64) -> Value {
    let (_, made) = ask("/magic-squares/generate", &json!({"order": order, "seed": seed}));
    let mut grid = made["puzzles"][0]["grid"].clone();
    let mut cells = Vec::from_iter(0..order * order);
    fastrand::Rng::with_seed(seed).shuffle(&mut cells);
    cells[order * order / 10..]
        .iter()
        .for_each(|cell| grid[cell / order][cell % order] = Value::Null);
    completion(&json!(format!("order {order}, a tenth given, seed {seed}")), &grid)
}

//! Times the equation engine, beside CP-SAT if `CPSAT_PYTHON` names a Python that has OR-Tools.
//!
//! `cargo bench --bench equation -- [FILE...]`. A file has one case a line, with a `name` and the
//! request as `json`. Without a file, it makes seeded boards of its own.

mod common;
mod requests;

use serde_json::{Value, json};

/// The same as the service's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    let race = |cases: Vec<Value>| requests::race("/equation-grid/solutions", "cpsat.py", &cases);
    let files = common::arguments();
    if files.is_empty() {
        race(planted_cases());
    }
    for file in files {
        println!("\n{file}");
        race(requests::cases(&file));
    }
}

fn planted_cases() -> Vec<Value> {
    let mut random = fastrand::Rng::with_seed(1);
    let boards = [3, 4, 5].into_iter().flat_map(|side| (0..8).map(move |number| (side, number)));
    let case = |(side, number): (usize, usize)| {
        let evaluation = ["precedence", "left-to-right"][number % 2];
        let request = json!({
            "grid": planted(side, evaluation, &mut random), "evaluation": evaluation, "fractional_steps": false,
            "min": 1, "max": side * side, "distinct": true, "count_all": true, "limit": 1, "timeout_ms": 15000,
        });
        json!({"name": format!("{side}x{side}-{evaluation}-{}", number / 2), "json": request})
    };
    boards.map(case).collect()
}

/// Random operators around a random filling with 1 to `side`², which is then blanked.
fn planted(side: usize, evaluation: &str, random: &mut fastrand::Rng) -> Vec<String> {
    let mut values: Vec<i64> = (1..).take(side * side).collect();
    random.shuffle(&mut values);
    let mut lattice = vec![vec![".".to_owned(); 2 * side + 1]; 2 * side + 1];
    for (line, is_across) in (0..side).flat_map(|line| [(line, true), (line, false)]) {
        let value = |step| values[if is_across { line * side + step } else { step * side + line }];
        let (mut sum, mut term, mut tokens) = (0, value(0), vec!["?".to_owned()]);
        for value in (1..side).map(value) {
            let sign = ["+", "-", "*", "/"][random.usize(..if term % value == 0 { 4 } else { 3 })];
            let signed = if sign == "-" { -value } else { value };
            (sum, term) = match sign {
                "*" => (sum, term * value),
                "/" => (sum, term / value),
                _ if evaluation == "precedence" => (sum + term, signed),
                _ => (sum, term + signed),
            };
            tokens.extend([sign, "?"].map(str::to_owned));
        }
        tokens.extend(["=".to_owned(), (sum + term).to_string()]);
        for (step, token) in tokens.into_iter().enumerate() {
            let (row, col) = if is_across { (2 * line, step) } else { (step, 2 * line) };
            lattice[row][col] = token;
        }
    }
    lattice.iter().map(|row| row.join(" ")).collect()
}

//! Times the equation engine, beside CP-SAT if `CPSAT_PYTHON` names a Python that has OR-Tools.
//!
//! `cargo bench --bench equation -- [FILE...]`. A file has one case a line, with a `name` and the
//! request as `json`. Without a file, it makes seeded boards of its own.

mod common;

use std::collections::HashMap;
use std::process::Command;
use std::time::Instant;

use loshu::core::base::budget::{Budget, StopConditions};
use serde_json::{Value, json};

/// The same as the service's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    let files = Some(common::arguments())
        .filter(|files| !files.is_empty())
        .unwrap_or_else(|| vec![planted_file()]);
    for file in files {
        let peer = peer(&file);
        let mut ratios = Vec::new();
        println!(
            "\n{file}\n{:32}{:>12}{:>9}{:>12}{:>8}",
            "board", "loshu ms", "count", "CP-SAT ms", "ratio"
        );
        for line in std::fs::read_to_string(&file).expect("the file should be readable").lines() {
            let case: Value = serde_json::from_str(line).unwrap();
            let (name, body) = (case["name"].as_str().unwrap(), case["json"].to_string());
            let (first, reply) = common::timed(|| answer(&body));
            let repeats = if first < 0.5 { 4 } else { 0 };
            let ms = 1e3
                * common::least(
                    (0..repeats).map(|_| common::timed(|| answer(&body)).0).chain([first]),
                );
            let reply: Value = serde_json::from_slice(&reply).unwrap();
            let is_complete = reply["complete"] == true;
            print!(
                "{name:32}{ms:12.3}{:>8}{}",
                reply["count"].to_string(),
                if is_complete { ' ' } else { '+' }
            );
            match peer.get(name) {
                Some(peer) if peer["complete"] == true && is_complete => {
                    assert_eq!(peer["count"], reply["count"], "the counts should agree");
                    let peer_ms = peer["ms"].as_f64().unwrap();
                    ratios.push(peer_ms / ms);
                    println!("{peer_ms:12.2}{:8.0}", peer_ms / ms);
                }
                Some(peer) => println!("{:>12} with {} found", "timed out", peer["count"]),
                None => println!(),
            }
        }
        if !ratios.is_empty() {
            let mean =
                (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
            println!("geometric mean {mean:.0}×, least {:.0}×", common::least(ratios));
        }
    }
}

/// From the request's text to the reply's, on this thread.
fn answer(body: &str) -> Vec<u8> {
    let call =
        loshu::api::route("/equation-grid/solutions").unwrap().parse(body.to_owned(), "").unwrap();
    let deadline = Some(Instant::now() + call.timeout(u32::MAX).unwrap());
    call.answer(&Budget::new(StopConditions { deadline, supervisor: None }), None).unwrap()
}

fn peer(file: &str) -> HashMap<String, Value> {
    let Some(python) = std::env::var_os("CPSAT_PYTHON") else { return HashMap::new() };
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/cpsat.py");
    let output = Command::new(python).args([script, file]).output().expect("Python should start");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let results =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().flatten();
    results.map(|result| (result["name"].as_str().unwrap().to_owned(), result)).collect()
}

fn planted_file() -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let boards = [3, 4, 5].into_iter().flat_map(|side| (0..8).map(move |number| (side, number)));
    let case = |(side, number): (usize, usize)| {
        let evaluation = ["precedence", "left-to-right"][number % 2];
        let request = json!({
            "grid": planted(side, evaluation, &mut random), "evaluation": evaluation, "fractional_steps": false,
            "min": 1, "max": side * side, "distinct": true, "count_all": true, "limit": 1, "timeout_ms": 15000,
        });
        format!(
            "{}\n",
            json!({"name": format!("{side}x{side}-{evaluation}-{}", number / 2), "json": request})
        )
    };
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/planted.jsonl");
    std::fs::write(path, boards.map(case).collect::<String>()).unwrap();
    path.to_owned()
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

//! Settling variant sudokus, beside the recorded times of Interactive Sudoku Solver (ISS).
//!
//! `cargo bench --bench variants -- FILE DIABOLICAL`. Each line of the first file is `{"name", "text", "expect",
//! "iss_ms"}`, with a link. ISS is not run. Its times are scaled by what qqwing needs here for the classic
//! puzzles in the second file.

mod common;
mod requests;

use std::fs::File;
use std::process::{Command, Stdio};

use common::{arguments, least, median, timed};
use requests::{ask, ask_once, cases};
use serde_json::{Value, json};

/// That of the service.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// What qqwing took on the machine, and in the hour, of ISS's times.
const RECORDED_QQWING_SECONDS: f64 = 0.61;

fn qqwing_seconds(file: &str) -> f64 {
    let solve = || {
        let mut command = Command::new("qqwing");
        command.arg("--solve").stdin(File::open(file).unwrap()).stdout(Stdio::null());
        assert!(command.status().expect("qqwing should be installed").success());
    };
    least((0..5).map(|_| timed(solve).0))
}

fn main() {
    let [links, classic] = &arguments()[..] else {
        return println!(
            "give a file of links with ISS's times, and the classic puzzles to scale those by"
        );
    };
    let (scale, mut ratios) = (qqwing_seconds(classic) / RECORDED_QQWING_SECONDS, Vec::new());
    println!("{:52}{:>10}{:>10}{:>8}", "puzzle", "loshu ms", "ISS ms", "ratio");
    for case in cases(links) {
        let (ms, reply) =
            ask("/sudoku/solutions", &json!({"grid": case["text"], "timeout_ms": 60_000}));
        let (name, iss_ms) =
            (case["name"].as_str().unwrap(), scale * case["iss_ms"].as_f64().unwrap());
        assert_eq!(reply["verdict"], case["expect"]["verdict"], "{name}");
        println!("{name:52}{ms:10.2}{iss_ms:10.2}{:8.1}", iss_ms / ms);
        ratios.push(iss_ms / ms);
    }
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let slower = ratios.iter().filter(|&&ratio| ratio < 1.0).count();
    println!(
        "ISS's times × {scale:.2}: geometric mean {mean:.1}×, least {:.2}×, slower on {slower}",
        least(ratios)
    );
    time_diagnoses(links);
}

/// Each has two seconds.
fn time_diagnoses(links: &str) {
    let diagnose = |case: &Value| {
        let request = json!({"grid": case["text"], "diagnose": true, "timeout_ms": 2000});
        ask_once("/sudoku/solutions", &request).0
    };
    let times = Vec::from_iter(cases(links).iter().map(diagnose));
    let quick = times.iter().filter(|&&ms| ms < 1000.0).count();
    println!(
        "diagnose: {quick} of {} within a second, median {:.0} ms",
        times.len(),
        median(times.clone())
    );
}

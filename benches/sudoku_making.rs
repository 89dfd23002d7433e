//! How long a sudoku takes to make to order, and what comes out.
//!
//! `cargo bench --bench sudoku_making -- [SEEDS QUERY...]`. Each query has options of `/sudoku/generate`, and is
//! sent with so many seeds. Times are the CPU time of one thread. A puzzle that takes longer than the default budget
//! is missed. With the one argument `latin`, it races Simon Tatham's generators instead, which must be installed.

mod common;

use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use common::{arguments, least, thread_seconds, timed};
use loshu::core::base::budget::{Budget, Deadline, StopConditions};
use loshu::core::sudoku::ClueType;
use serde_json::Value;

/// That of the service.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const DEFAULT_BUDGET_SECONDS: f64 = 5.0;

const SEEDS: usize = 41;
const QUERIES: [&str; 20] = [
    "difficulty=easy",
    "difficulty=medium",
    "difficulty=hard",
    "difficulty=diabolical",
    "killer=true&difficulty=easy",
    "killer=true&difficulty=medium",
    "killer=true&difficulty=hard",
    "killer=true&difficulty=diabolical",
    "killer=true&difficulty=diabolical&count=6",
    "min_effort=150&max_effort=170",
    "min_effort=400&max_effort=420",
    "min_effort=900&max_effort=920",
    "min_effort=1500&max_effort=1520",
    "max_givens=22",
    "max_givens=22&symmetry=none",
    "pattern=x...x...x.x..x..x...x...xx....x.x...xx..x..xx...x.x....xx...x...x..x..x.x...x...x",
    "technique=naked-quad",
    "technique=nishio",
    "technique=x-chain",
    "min_rating=9",
];

/// Each type of clue for a Latin square, with Simon Tatham's generator of such puzzles and its levels. Like `medium`, the first
/// is the second of that generator's levels.
const PEERS: [(&str, &str, &[&str]); 3] = [
    ("arithmetic", "sgt-keen", &["6dn"]),
    ("greater", "sgt-unequal", &["6de", "6dk"]),
    ("skyscraper", "sgt-towers", &["6dh"]),
];
const LATIN_SQUARES: usize = 500;

/// A reading of [`thread_seconds`], and how often it was asked for until it had passed.
struct CpuDeadline(f64, AtomicU32);

impl Deadline for CpuDeadline {
    fn has_passed(&self) -> bool {
        // The reading takes as long as the work between two polls, so most are skipped.
        let has_passed = self.1.load(Relaxed).is_multiple_of(256) && thread_seconds() > self.0;
        self.1.fetch_add((!has_passed).into(), Relaxed);
        has_passed
    }
}

/// The milliseconds from the request's text to the reply's, and the reply. `Err` has a refusal.
fn make(query: &str) -> Result<(f64, Value), String> {
    let (route, start) = (loshu::api::route("/sudoku/generate").unwrap(), thread_seconds());
    let deadline = Arc::new(CpuDeadline(start + DEFAULT_BUDGET_SECONDS, AtomicU32::new(1)));
    let budget = Budget::new(StopConditions { deadline: Some(deadline), supervisor: None });
    let reply = route
        .parse(String::new(), query)
        .and_then(|call| call.answer(&budget, loshu::api::Lent::NOTHING));
    let ms = (thread_seconds() - start) * 1e3;
    Ok((ms, serde_json::from_slice(&reply.map_err(|error| error.detail)?).unwrap()))
}

/// The values below which so many per cent lie.
fn percentiles(mut values: Vec<f64>, shares: &[usize]) -> String {
    values.sort_by(f64::total_cmp);
    let at = |share: &usize| values.get(values.len().saturating_sub(1) * share / 100).copied();
    Vec::from_iter(shares.iter().filter_map(at).map(|it| ((it * 10.0).round() / 10.0).to_string()))
        .join(" ")
}

fn report(query: &str, seeds: usize) -> Result<String, String> {
    let (mut times, mut puzzles, mut missed) = (Vec::new(), Vec::new(), 0);
    for seed in 0..seeds {
        let (ms, mut reply) = make(&format!("seed={seed}&{query}"))?;
        times.push(ms);
        missed += usize::from(reply["complete"] == false);
        puzzles.append(reply["puzzles"].as_array_mut().unwrap());
    }
    let spread =
        |of: &dyn Fn(&Value) -> f64| percentiles(puzzles.iter().map(of).collect(), &[10, 50, 90]);
    let clues = |puzzle: &Value| match puzzle["rules"]["constraints"].as_array() {
        Some(cages) => cages.len(),
        None => puzzle["line"].as_str().unwrap().matches(|it| it != '.').count(),
    };
    Ok(format!(
        "{missed} missed | {} | {} | {} | {}",
        percentiles(times, &[50, 90, 100]),
        spread(&|it| it["effort"].as_f64().unwrap()),
        spread(&|it| it["rating"].as_f64().unwrap()),
        spread(&|it| clues(it) as f64),
    ))
}

/// The least of three rounds, in each of which both make the same number of puzzles.
fn race_latin_squares() {
    for (clue, peer, levels) in PEERS {
        let query = format!("seed=1&size=6&box_rows=1&clues={clue}&count={LATIN_SQUARES}");
        let own = least((0..3).map(|_| make(&query).unwrap().0)) / LATIN_SQUARES as f64;
        for level in levels {
            let mut command = Command::new(peer);
            command.args(["--generate", &LATIN_SQUARES.to_string(), level]).stdout(Stdio::null());
            let mut run =
                || assert!(command.status().expect("sgt-puzzles should be installed").success());
            let theirs = least((0..3).map(|_| timed(&mut run).0 * 1e3)) / LATIN_SQUARES as f64;
            println!("{clue}: {own:.2} ms, {peer} {level}: {theirs:.2} ms, {:.1}×", theirs / own);
        }
    }
}

fn main() {
    let arguments = arguments();
    let of_each_clue = ClueType::ALL.map(|it| format!("clues={}", it.kind().name));
    let (seeds, queries) = match arguments.split_first() {
        Some((word, _)) if word == "latin" => return race_latin_squares(),
        Some((seeds, queries)) => (seeds.parse().unwrap(), queries.to_vec()),
        None => (SEEDS, QUERIES.map(str::to_owned).into_iter().chain(of_each_clue).collect()),
    };
    println!(
        "ms at 50%, 90%, 100% | and at 10%, 50%, 90%: effort | rating | givens or constraints"
    );
    for query in queries {
        println!("{query}: {}", report(&query, seeds).unwrap_or_else(|refusal| refusal));
    }
}

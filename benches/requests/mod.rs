//! Timing requests inside this process, beside CP-SAT in Python.
#![allow(dead_code, reason = "each benchmark uses a part")]

use std::collections::HashMap;
use std::process::Command;
use std::time::Instant;

use loshu::core::base::budget::{Budget, StopConditions};
use serde_json::Value;

use crate::common::{least, timed};

/// The milliseconds from a request's text to the reply's, on this thread, and the reply. A quick one is
/// the least of five runs.
pub fn ask(route: &str, request: &Value) -> (f64, Value) {
    let body = request.to_string();
    let answer = || {
        let call = loshu::api::route(route).unwrap().parse(body.clone(), "").unwrap();
        let deadline =
            Some(std::sync::Arc::new(Instant::now() + call.timeout(u32::MAX).unwrap()) as _);
        call.answer(
            &Budget::new(StopConditions { deadline, supervisor: None }),
            loshu::api::Lent::NOTHING,
        )
        .unwrap()
    };
    let (first, reply) = timed(answer);
    let repeats = if first < 0.5 { 4 } else { 0 };
    let seconds = least((0..repeats).map(|_| timed(answer).0).chain([first]));
    (seconds * 1e3, serde_json::from_slice(&reply).unwrap())
}

/// The cases in a file of one JSON object a line.
pub fn cases(file: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(file).expect("the file should be readable");
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// What `script` makes of each case, by name: `ms`, `count` and whether it `answered`. Nothing unless
/// `CPSAT_PYTHON` names a Python that has OR-Tools.
pub fn cp_sat(script: &str, cases: &[Value]) -> HashMap<String, Value> {
    let Some(python) = std::env::var_os("CPSAT_PYTHON") else { return HashMap::new() };
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/cases.jsonl");
    std::fs::write(file, String::from_iter(cases.iter().map(|case| format!("{case}\n")))).unwrap();
    let script = format!("{}/benches/{script}", env!("CARGO_MANIFEST_DIR"));
    let output = Command::new(python).args([&script, file]).output().expect("Python should start");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let results =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().flatten();
    results.map(|result| (result["name"].as_str().unwrap().to_owned(), result)).collect()
}

/// Prints the times of `route` and of CP-SAT on each case, which has a `name` and its request as `json`.
/// The mean leaves out the cases in which either timed out.
pub fn race(route: &str, script: &str, cases: &[Value]) {
    let (peer, mut ratios) = (cp_sat(script, cases), Vec::new());
    println!("{:44}{:>12}{:>9}{:>12}{:>8}", "case", "loshu ms", "count", "CP-SAT ms", "ratio");
    for case in cases {
        let name = case["name"].as_str().unwrap();
        let (ms, reply) = ask(route, &case["json"]);
        let is_answered = reply["stopped_by"] != "timeout";
        let count = reply["count"].to_string();
        print!("{name:44}{ms:12.3}{count:>8}{}", if is_answered { ' ' } else { '+' });
        match peer.get(name) {
            Some(peer) if peer["answered"] == true => {
                let peer_ms = peer["ms"].as_f64().unwrap();
                if is_answered {
                    let is_counted = !peer["count"].is_null();
                    assert!(!is_counted || peer["count"] == reply["count"], "CP-SAT: {peer}");
                    ratios.push(peer_ms / ms);
                }
                println!("{peer_ms:12.2}{:8.1}", peer_ms / ms);
            }
            Some(_) => println!("{:>12}", "timed out"),
            None => println!(),
        }
    }
    if !ratios.is_empty() {
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        println!("geometric mean {mean:.0}×, least {:.1}×", least(ratios));
    }
}

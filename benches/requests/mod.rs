//! Timing requests inside this process, beside CP-SAT in Python.
#![allow(dead_code, reason = "each benchmark uses a part")]

use std::collections::HashMap;
use std::process::Command;
use std::time::Instant;

use loshu::core::base::budget::{Budget, StopConditions};
use serde_json::Value;

use crate::common::{Connection, Server, least, timed};

/// The milliseconds from a request's text to the reply's, on this thread, and the reply.
pub fn ask_once(route: &str, request: &Value) -> (f64, Value) {
    let body = request.to_string();
    let (seconds, reply) = timed(|| {
        let call = loshu::api::route(route).unwrap().parse(body, "").unwrap();
        let deadline =
            Some(std::sync::Arc::new(Instant::now() + call.timeout(u32::MAX).unwrap()) as _);
        let budget = Budget::new(StopConditions { deadline, supervisor: None });
        call.answer(&budget, loshu::api::Lent::NOTHING).unwrap()
    });
    (seconds * 1e3, serde_json::from_slice(&reply).unwrap())
}

/// The same, but a quick one is the least of five runs.
pub fn ask(route: &str, request: &Value) -> (f64, Value) {
    let (first, reply) = ask_once(route, request);
    let repeats = if first < 500.0 { 4 } else { 0 };
    (least((0..repeats).map(|_| ask_once(route, request).0).chain([first])), reply)
}

/// The milliseconds of a quick request over an open connection: the least of five.
fn over_http(connection: &mut Connection, route: &str, request: &Value) -> f64 {
    let body = request.to_string();
    least((0..5).map(|_| timed(|| connection.post(route, body.as_bytes())).0 * 1e3))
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
    let (peer, mut all) = (cp_sat(script, cases), Vec::new());
    let server = Server::start(Command::new(env!("CARGO_BIN_EXE_loshu")));
    println!(
        "{:44}{:>12}{:>12}{:>9}{:>12}{:>8}",
        "case", "loshu ms", "over HTTP", "count", "CP-SAT ms", "ratio"
    );
    for case in cases {
        let name = case["name"].as_str().unwrap();
        let (ms, reply) = ask(route, &case["json"]);
        // Beside a long search, HTTP counts for nothing.
        let http_ms =
            if ms < 100.0 { over_http(&mut server.connect(), route, &case["json"]) } else { ms };
        let is_answered = reply["stopped_by"] != "timeout";
        let count = reply["count"].to_string();
        print!("{name:44}{ms:12.3}{http_ms:12.3}{count:>8}{}", if is_answered { ' ' } else { '+' });
        match peer.get(name) {
            Some(peer) if peer["answered"] == true => {
                let peer_ms = peer["ms"].as_f64().unwrap();
                if is_answered {
                    let is_counted = !peer["count"].is_null();
                    assert!(!is_counted || peer["count"] == reply["count"], "CP-SAT: {peer}");
                    all.push([peer_ms / ms, peer_ms / http_ms]);
                }
                println!("{peer_ms:12.2}{:8.1}", peer_ms / ms);
            }
            Some(_) => println!("{:>12}", "timed out"),
            None => println!(),
        }
    }
    for (at, way) in ["in this process", "over HTTP"].iter().enumerate().filter(|_| !all.is_empty())
    {
        let ratios = all.iter().map(|both| both[at]);
        let mean = (ratios.clone().map(f64::ln).sum::<f64>() / all.len() as f64).exp();
        println!("{way}: geometric mean {mean:.1}×, least {:.1}×", least(ratios));
    }
}

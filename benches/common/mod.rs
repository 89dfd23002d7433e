//! What the benchmarks share: timing, peers in Python, and a server in a process of its own. Needs Linux's `/proc`.
#![allow(dead_code, reason = "each benchmark uses a part")]

use std::collections::HashMap;
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use loshu::core::base::budget::{Budget, StopConditions};
use serde_json::Value;

/// The arguments, without the flag that `cargo bench` adds.
pub fn arguments() -> Vec<String> {
    std::env::args().skip(1).filter(|argument| argument != "--bench").collect()
}

/// The seconds that `work` takes, and its result.
pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (start.elapsed().as_secs_f64(), result)
}

pub fn least(seconds: impl IntoIterator<Item = f64>) -> f64 {
    seconds.into_iter().fold(f64::INFINITY, f64::min)
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The milliseconds from a request's text to the reply's, on this thread, and the reply. A quick one is
/// the least of five runs.
pub fn ask(route: &str, request: &Value) -> (f64, Value) {
    let body = request.to_string();
    let answer = || {
        let call = loshu::api::route(route).unwrap().parse(body.clone(), "").unwrap();
        let deadline = Some(Instant::now() + call.timeout(u32::MAX).unwrap());
        call.answer(&Budget::new(StopConditions { deadline, supervisor: None }), None).unwrap()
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

/// A server on loopback. It is ended when this is dropped.
pub struct Server {
    process: Child,
    pub port: u16,
}

impl Server {
    /// `command` must listen on `$PORT`.
    pub fn start(mut command: Command) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let process = command.env("PORT", port.to_string()).env("RUST_LOG", "warn").spawn();
        let server = Self { process: process.expect("the server should start"), port };
        let is_up = |_| {
            std::thread::sleep(Duration::from_millis(20));
            TcpStream::connect(("127.0.0.1", port)).is_ok()
        };
        assert!((0..250).any(is_up), "the server should listen");
        server
    }

    /// The body of the reply, which must have status 200.
    pub fn post(&self, route: &str, body: &[u8]) -> String {
        let mut socket = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        let length = body.len();
        let head = format!(
            "POST {route} HTTP/1.1\r\nHost: x\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n"
        );
        socket.write_all(head.as_bytes()).and_then(|()| socket.write_all(body)).unwrap();
        let mut reply = String::new();
        socket.read_to_string(&mut reply).unwrap();
        assert!(reply.starts_with("HTTP/1.1 200"), "{reply:.400}");
        reply.split_off(reply.find("\r\n\r\n").unwrap() + 4)
    }

    /// User and system time so far, in steps of 10 ms.
    pub fn cpu_seconds(&self) -> f64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id())).unwrap();
        let after_name = stat.rsplit(')').next().unwrap().split_whitespace();
        after_name.skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
    }

    /// The most resident memory that the process has had.
    pub fn peak_bytes(&self) -> f64 {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with("VmHWM")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

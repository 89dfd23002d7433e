//! Times whole requests to `/magic-squares/count`, each grid on a fresh server, beside serde_json
//! only parsing the same body. `cargo bench --bench magic`.

mod common;

use std::process::Command;

use common::{Server, least, timed};
use serde_json::{Value, json};

#[derive(serde::Deserialize)]
struct Parsed {
    grid: Vec<Vec<i64>>,
}

fn main() {
    println!("{:34}{:>9}{:>9}{:>11}{:>12}", "request", "body MB", "ms", "peak MB", "count");
    let mut random = fastrand::Rng::with_seed(1);
    for side in [949, 3000] {
        let grid: Vec<Vec<u8>> =
            (0..side).map(|_| (0..side).map(|_| random.u8(..16)).collect()).collect();
        let body = json!({"grid": grid}).to_string();
        let (seconds, peak) = measure(&format!("{side}², 0 to 15, JSON"), "", &body);
        let parse = || serde_json::from_str::<Parsed>(&body).unwrap().grid;
        let peer = least((0..7).map(|_| timed(parse).0));
        let (time, memory) = (seconds / peer, peak / body.len() as f64);
        println!(
            "    {time:.2}× serde_json's {:.0} ms; the process peaks at {memory:.1}× the body",
            peer * 1e3
        );

        let line =
            |row: &Vec<u8>| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n";
        let text: String = grid.iter().map(line).collect();
        measure(&format!("{side}², 0 to 15, text"), "", &text);
        measure(
            &format!("{side}², 0 to 15, JSON, order 4, any"),
            "?order=4&numbers=any",
            &json!(grid).to_string(),
        );
    }
    let ones = json!(vec![vec![1; 500]; 500]).to_string();
    measure("500², all ones, every order", "?min_order=1&numbers=any", &ones);
    measure("the same, with wrapped diagonals", "?min_order=1&numbers=any&diagonals=all", &ones);
}

/// The least time of seven, and the server's peak memory after the first.
fn measure(name: &str, query: &str, body: &str) -> (f64, f64) {
    let server = Server::start(Command::new(env!("CARGO_BIN_EXE_loshu")));
    let post = || server.post(&format!("/magic-squares/count{query}"), body.as_bytes());
    let reply: Value = serde_json::from_str(&post()).unwrap();
    assert_eq!(reply["complete"], true);
    let peak = server.peak_bytes();
    let seconds = least((0..7).map(|_| timed(post).0));
    let (megabytes, count) = (body.len() as f64 / 1e6, reply["count"].to_string());
    println!("{name:34}{megabytes:9.1}{:9.1}{:11.1}{count:>12}", seconds * 1e3, peak / 1e6);
    (seconds, peak)
}

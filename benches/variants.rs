//! Proving variant sudokus unique, and making killers.
//!
//! `cargo bench --bench variants -- FILE`. Each line is `{"name", "json"}`, with a request for
//! `/sudoku/solutions`.

mod common;

use common::{arguments, timed};
use loshu::core::base::budget::Budget;
use serde_json::Value;

/// That of the service.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The milliseconds from a request's text to its reply's, on one thread, and the reply.
fn answer(route: &str, body: String) -> (f64, Value) {
    let route = loshu::api::route(route).unwrap();
    let (seconds, reply) = timed(|| {
        route.parse(body, "").unwrap().answer(&Budget::endless(), loshu::api::Lent::NOTHING)
    });
    (seconds * 1e3, serde_json::from_slice(&reply.unwrap()).unwrap())
}

fn main() {
    for file in arguments() {
        let mut logarithms = Vec::new();
        for line in std::fs::read_to_string(file).unwrap().lines() {
            let case: Value = serde_json::from_str(line).unwrap();
            let (ms, reply) = answer("/sudoku/solutions", case["json"].to_string());
            assert_eq!(reply["verdict"], "unique", "{}", case["name"]);
            println!("{ms:9.2} ms {}", case["name"]);
            logarithms.push(ms.ln());
        }
        let mean = (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp();
        println!("{mean:.1} ms in the geometric mean");
    }
    for difficulty in ["easy", "medium", "hard"] {
        let request =
            format!(r#"{{"seed": 1, "count": 20, "killer": true, "difficulty": "{difficulty}"}}"#);
        println!("{difficulty} killer: {:.1} ms", answer("/sudoku/generate", request).0 / 20.0);
    }
}

//! Times the making of an equation grid and its first hint, beside the time that CP-SAT needs only to
//! prove the same board unique. `cargo bench --bench equation_making`, with `CPSAT_PYTHON` set.

mod common;
mod requests;

use common::median;
use requests::{ask, cp_sat};
use serde_json::{Value, json};

/// The same as the service's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const SEEDS: u32 = 21;

fn main() {
    let kinds = [
        ("default", json!({})),
        ("hard crossword of 20", json!({"equations": 20, "difficulty": "hard"})),
        ("full 4x4", json!({"layout": "full", "size": 4})),
        (
            "hard full 4x4, 1 to 16",
            json!({"layout": "full", "size": 4, "max": 16, "distinct": true, "difficulty": "hard"}),
        ),
    ];
    println!("{:26}{:>13}{:>10}{:>12}", "median of 21", "generate ms", "hint ms", "CP-SAT ms");
    for (name, mut target) in kinds {
        let (mut making, mut hinting, mut cases) = (Vec::new(), Vec::new(), Vec::new());
        for seed in 0..SEEDS {
            target["seed"] = seed.into();
            let (ms, made) = ask("/equation-grid/generate", &target);
            making.push(ms);
            let mut request = request_for(&made["puzzles"][0]);
            let (ms, hint) = ask("/equation-grid/hint", &request);
            assert_eq!(hint["status"], "step");
            hinting.push(ms);
            request["limit"] = 1.into();
            cases.push(json!({"name": seed.to_string(), "json": request}));
        }
        print!("{name:26}{:13.3}{:10.3}", median(making), median(hinting));
        let proofs = cp_sat("cpsat.py", &cases);
        assert!(proofs.values().all(|proof| proof["count"] == 1), "each board should be unique");
        let times = Vec::from_iter(proofs.values().filter_map(|proof| proof["ms"].as_f64()));
        if times.is_empty() { println!() } else { println!("{:12.2}", median(times)) }
    }
}

/// A generated puzzle's rules, with its grid as lines of text.
fn request_for(puzzle: &Value) -> Value {
    let word = |token: &Value| match token {
        Value::Null => ".".to_owned(),
        Value::String(sign) => sign.clone(),
        number => number.to_string(),
    };
    let line = |row: &Value| Vec::from_iter(row.as_array().unwrap().iter().map(word)).join(" ");
    let mut request = puzzle["rules"].clone();
    request["grid"] = puzzle["grid"].as_array().unwrap().iter().map(line).collect();
    request
}

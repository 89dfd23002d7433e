//! No route does much work without telling its budget, and a deadline ends reading too.
//!
//! There is no clock here. Work is measured by what is allocated between two reports to the supervisor.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use loshu::api::{route, routes};
use loshu::core::base::budget::{Budget, Directive, StopConditions, Supervisor, WORK_PER_MS};
use serde_json::{Value, json};

use crate::client::post;
use crate::sudoku_forms::SOLVED;
use crate::sudoku_links::link;

thread_local! {
    /// One for each allocation of this thread, and one more for each of its kilobytes.
    static ALLOCATED: Cell<u64> = const { Cell::new(0) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[allow(unsafe_code)]
// SAFETY: every call is passed on to the system's allocator as it is.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATED.set(ALLOCATED.get() + 1 + layout.size() as u64 / 1024);
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        ALLOCATED.set(ALLOCATED.get() + 1 + size.saturating_sub(layout.size()) as u64 / 1024);
        // SAFETY: as above.
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}

/// A few milliseconds of allocating.
const MOST_BETWEEN_REPORTS: u64 = 40_000;

/// Remembers the longest silence, and stops the job after so much work, as if its caller had left.
struct Watch {
    longest: AtomicU64,
    work: AtomicU64,
}

impl Supervisor for Watch {
    fn report(&self, work: u64) -> Directive {
        self.longest.fetch_max(ALLOCATED.take(), Relaxed);
        if self.work.fetch_add(work, Relaxed) < 20 * WORK_PER_MS {
            Directive::GoOn
        } else {
            Directive::Stop
        }
    }

    fn grant_memory(&self, _: usize) -> bool {
        true
    }
}

/// The most that was allocated with no report. What comes after the last may also write the reply.
fn longest_silence(path: &str, body: &Value) -> u64 {
    let call = route(path).unwrap().parse(body.to_string(), "").unwrap();
    let watch = Arc::new(Watch { longest: 0.into(), work: 0.into() });
    let budget = Budget::new(StopConditions { deadline: None, supervisor: Some(watch.clone()) });
    ALLOCATED.set(0);
    let reply = call.answer(&budget, loshu::api::Lent::NOTHING);
    let at_the_end = ALLOCATED.take().saturating_sub(reply.as_ref().map_or(0, Vec::len) as u64 / 8);
    if let Err(problem) = reply {
        assert_eq!(problem.status, 503, "{path} refuses its request: {}", problem.detail);
    }
    watch.longest.load(Relaxed).max(at_the_end)
}

const HEAVY_LINK: &str = include_str!("cases/heavy-link.txt");

fn extreme_sudokus() -> Vec<Value> {
    let names = |cells: &mut dyn Iterator<Item = usize>| {
        Vec::from_iter(cells.map(|cell| format!("r{}c{}", cell / 25 + 1, cell % 25 + 1))).join(" ")
    };
    let whole = |kind: &str, stride: usize| {
        let line = json!({"type": kind, "cells": names(&mut (0..625).map(|at| at * stride % 625))});
        json!({"grid": ".".repeat(625), "constraints": vec![line; 16]})
    };
    let sums = (0..2000).map(|at| {
        json!({"type": "sum", "sum": 60, "cells": names(&mut (0..5).map(|step| (7 * at + 26 * step) % 625))})
    });
    let thermometers = vec![json!({"lines": vec![["R1C1", "R1C2"]; 50]}); 90];
    vec![
        json!({"grid": HEAVY_LINK.trim()}),
        json!({"grid": link(json!({"thermometer": thermometers}))}),
        json!({"grid": link(json!({"ruleset": "a b ".repeat(200_000)}))}),
        whole("region-sum", 1),
        whole("region-sum", 131),
        whole("whisper", 1),
        whole("between", 1),
        json!({"grid": ".".repeat(625), "constraints": Vec::from_iter(sums)}),
        json!({"grid": ".".repeat(625), "constraints": vec![json!({"type": "anti-knight"}); 16]}),
        json!({"grid": ".".repeat(625), "diagonals": true}),
    ]
}

fn extreme_equation_grids() -> Vec<Value> {
    let row = "? + ".repeat(15) + "? = " + &"? * ".repeat(15) + "? .";
    let tiles = Vec::from_iter((0..4096).rev());
    vec![
        json!({"grid": ([&row[..], "."].repeat(32))}),
        json!({"grid": ([&row[..], "."].repeat(32)), "tiles": tiles}),
        json!({"grid": "? + 1 = 3", "tiles": tiles}),
        json!({"grid": "1 ? ".repeat(30) + "1 = 77"}),
    ]
}

fn extreme_squares(path: &str) -> Vec<Value> {
    let tiles = Vec::from_iter((0..4096).rev());
    let empty = |order| json!(vec![vec![Value::Null; order]; order]);
    if path.contains("count") {
        vec![
            json!({"grid": vec![vec![1; 250]; 250], "min_order": 3}),
            json!({"grid": "1 2 3\n".repeat(3000)}),
        ]
    } else if path.contains("validate") {
        let played = |order: usize| json!({"grid": vec![vec![1; order]; order], "givens": empty(order), "tiles": tiles});
        vec![played(3), played(32), played(200)]
    } else {
        vec![
            json!({"grid": empty(32)}),
            json!({"grid": empty(32), "tiles": tiles}),
            json!({"grid": empty(32), "numbers": "distinct"}),
        ]
    }
}

fn extreme_requests(path: &str) -> Vec<Value> {
    let singles = match path.split('/').nth(1).unwrap() {
        "sudoku" if path.ends_with("generate") => {
            vec![
                json!({"size": 25, "count": 100, "jigsaw": true}),
                json!({"size": 16, "killer": true, "count": 100}),
            ]
        }
        "equation-grid" if path.ends_with("generate") => vec![
            json!({"equations": 40, "difficulty": "hard", "max": 1_000_000, "count": 100}),
            json!({"layout": "full", "size": 5, "difficulty": "hard", "count": 100}),
        ],
        "magic-squares" if path.ends_with("generate") => {
            vec![json!({"order": 1000}), json!({"order": 6, "difficulty": "hard", "count": 1000})]
        }
        "sudoku" => extreme_sudokus(),
        "equation-grid" => extreme_equation_grids(),
        _ => extreme_squares(path),
    };
    let is_book = path.ends_with("/print");
    let as_batch = |mut request: Value| {
        let grid = request.as_object_mut().unwrap().remove("grid").unwrap();
        let most = if is_book { 1000 } else { 2000 };
        request["grids"] = json!(vec![&grid; (200_000 / grid.to_string().len()).clamp(2, most)]);
        if is_book {
            request["answers"] = json!(false);
        }
        request
    };
    if path.ends_with("/batch") || is_book {
        singles.into_iter().map(as_batch).collect()
    } else {
        singles
    }
}

#[test]
fn no_route_works_for_long_without_a_report() {
    let mut silent = Vec::new();
    for path in routes().map(|route| route.about().path) {
        for request in extreme_requests(path) {
            let longest = longest_silence(path, &request);
            if longest > MOST_BETWEEN_REPORTS {
                silent.push(format!("{path} allocates {longest} for {:.150}", request.to_string()));
            }
        }
    }
    assert!(silent.is_empty(), "{}", silent.join("\n"));
}

#[test]
fn the_deadline_ends_reading_and_leaves_the_rest_unknown() {
    let call = route("/sudoku/solutions/batch")
        .unwrap()
        .parse(format!("{HEAVY_LINK}\n").repeat(300), "")
        .unwrap();
    let watch = Arc::new(Tally(0.into()));
    let conditions = StopConditions {
        deadline: Some(Arc::new(Instant::now())),
        supervisor: Some(watch.clone()),
    };
    let reply: Value = serde_json::from_slice(
        &call.answer(&Budget::new(conditions), loshu::api::Lent::NOTHING).unwrap(),
    )
    .unwrap();
    assert_eq!(reply["summary"]["unknown"], 300);
    assert!(watch.0.load(Relaxed) < 60 * WORK_PER_MS);

    let large = "1 2 3 4 5 6 7 8\n".repeat(1_000_000);
    let reply = post("/magic-squares/count?timeout_ms=0", &large).verdict();
    assert_eq!((&reply["complete"], &reply["rows"]), (&json!(false), &json!(0)));
    post("/magic-squares/count/batch?timeout_ms=0", &large)
        .assert_problem("request_timeout", &["timeout_ms"]);
    // A grid of any usual size is still read, and refused if it is bad.
    post("/sudoku/solutions?timeout_ms=0", &SOLVED[1..]).assert_problem("invalid_grid", &["80"]);
}

/// Each reading of a line again is charged, so a charge in step with the text shows that the work is too.
#[test]
fn the_work_of_reading_grows_as_the_text_does() {
    let grid = "1..4\n.4..\n2..3\n..2.\n";
    let texts: [(&str, &dyn Fn(usize) -> String); 3] = [
        ("/sudoku/validate", &|n| format!("# a{}\n{grid}", ":".repeat(10 * n))),
        ("/sudoku/validate", &|n| format!("# {}\n{grid}", "a= b. ".repeat(2 * n))),
        ("/sudoku/validate/batch", &|n| format!("{grid}\n{}1..4", grid.repeat(n))),
    ];
    for (path, text) in texts {
        let [small, large] = [500, 5000].map(|n| {
            let tally = Arc::new(Tally(0.into()));
            let budget =
                Budget::new(StopConditions { deadline: None, supervisor: Some(tally.clone()) });
            let call = route(path).unwrap().parse(text(n), "size=4").unwrap();
            assert!(call.answer(&budget, loshu::api::Lent::NOTHING).is_ok());
            tally.0.load(Relaxed)
        });
        assert!((5 * small..15 * small).contains(&large), "{:.20}: {small}, {large}", text(9));
    }
}

/// Adds up the work that is reported.
struct Tally(AtomicU64);

impl Supervisor for Tally {
    fn report(&self, work: u64) -> Directive {
        self.0.fetch_add(work, Relaxed);
        Directive::GoOn
    }

    fn grant_memory(&self, _: usize) -> bool {
        true
    }
}

//! Input past each limit is refused by name, and lists past theirs are cut in order.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;

use crate::client::{RUNTIME, app, gzip, post, request, send_to};
use crate::sudoku_forms::SOLVED;

#[test]
fn a_body_is_limited_before_and_after_decompression() {
    let app = app(|config| config.max_body_mib = 1);
    let upload = |headers: &[_], body| {
        RUNTIME.block_on(send_to(app.clone(), request("POST", "/sudoku/validate", headers, body)))
    };
    let padded = |length: usize| (SOLVED.to_owned() + &" ".repeat(length - 81)).into_bytes();
    let packed = [("content-encoding", "gzip")];
    assert_eq!(upload(&[], padded(1 << 20)).verdict()["valid"], true);
    assert_eq!(upload(&packed, gzip(&padded(1 << 20))).verdict()["valid"], true);
    upload(&[], padded((1 << 20) + 1)).assert_problem("too_large", &["1 MiB"]);
    upload(&packed, gzip(&padded((1 << 20) + 1))).assert_problem("too_large", &["1 MiB"]);
}

#[test]
fn each_limit_is_named() {
    let digits = "7".repeat(1_000_000);
    let (sudoku, equation, magic) =
        ("/sudoku/validate", "/equation-grid/solutions", "/magic-squares/count");
    let wide_sudoku = ("1 ".repeat(1000) + "\n").repeat(1000);
    let titles = |count| "a title\n".repeat(count);
    assert_eq!(post(equation, titles(1000) + "? = 1").verdict()["count"], 1);
    assert_eq!(post(sudoku, titles(1000) + SOLVED).verdict()["valid"], true);
    for (route, body, code, limit) in [
        (sudoku, "[".repeat(100_000), "invalid_json", "16"),
        (sudoku, json!(vec![vec![1; 1000]; 1000]).to_string(), "invalid_grid", "25"),
        (sudoku, json!(vec![1; 10_000]).to_string(), "invalid_grid", "25"),
        (sudoku, wide_sudoku, "invalid_grid", "25"),
        (sudoku, ".".repeat(26 * 26), "invalid_grid", "25"),
        (sudoku, (".".repeat(26) + "\n").repeat(26), "invalid_grid", "25"),
        (sudoku, format!("[{digits}{}]", ",0".repeat(15)), "invalid_grid", "40"),
        (equation, "? + ".repeat(100_000) + "? = 1", "invalid_grid", "64"),
        (equation, "?\n+\n".repeat(40), "invalid_grid", "64"),
        (equation, format!("? = {digits}"), "invalid_grid", "40"),
        (equation, format!(r#"{{"grid": "? = 1", "max": {digits}}}"#), "invalid_option", "40"),
        (
            equation,
            json!({"grid": "? = 1", "tiles": vec![1; 4097]}).to_string(),
            "invalid_option",
            "4096",
        ),
        (
            equation,
            json!({"grid": "? = 1", "timeout_ms": 60_001}).to_string(),
            "invalid_option",
            "60000",
        ),
        (magic, format!("1 {digits}\n1 1"), "invalid_grid", "40"),
        (magic, "[[1e41]]".to_owned(), "invalid_grid", "40"),
        (magic, "[[1000000000000001]]".to_owned(), "invalid_grid", "10^15"),
        (magic, titles(1001) + "1 1\n1 1", "invalid_grid", "1000 title"),
        (sudoku, "1".repeat(3 << 20), "invalid_grid", "2 MiB"),
        (equation, "a".repeat(3 << 20), "invalid_grid", "2 MiB"),
        (sudoku, titles(1001) + SOLVED, "invalid_grid", "1000 title"),
        (equation, titles(1001) + "? = 1", "invalid_grid", "1000 title"),
        ("/sudoku/validate/batch", titles(1001) + SOLVED, "invalid_grid", "1000 title"),
        ("/sudoku/validate/batch", format!("{SOLVED}\n").repeat(100_001), "invalid_grid", "100000"),
        ("/sudoku/validate/batch", json!(vec![""; 100_001]).to_string(), "invalid_grid", "100000"),
    ] {
        post(route, body).assert_problem(code, &[limit]);
    }
}

#[test]
fn an_operator_can_lower_the_longest_budget() {
    let app = app(|config| config.max_timeout_ms = 30);
    let solve = |query| {
        RUNTIME.block_on(send_to(
            app.clone(),
            request("POST", &format!("/sudoku/solutions?{query}"), &[], ".".repeat(81)),
        ))
    };
    solve("timeout_ms=31").assert_problem("invalid_option", &["timeout_ms", "30"]);
    assert_eq!(solve("count_all=true").verdict()["stopped_by"], "timeout");
}

#[test]
fn a_full_reply_keeps_every_verdict_and_cuts_its_lists_in_order() {
    #[derive(Deserialize)]
    struct Batch {
        results: Vec<Judged>,
    }
    #[derive(Deserialize)]
    struct Judged {
        status: String,
        violations: Vec<IgnoredAny>,
        truncated: bool,
    }
    let reply = post("/sudoku/validate/batch?size=25", ("1".repeat(625) + "\n").repeat(2500));
    assert!((60 << 20..68 << 20).contains(&reply.bytes.len()), "{}", reply.bytes.len());
    let results = serde_json::from_slice::<Batch>(&reply.bytes).unwrap().results;
    assert!(results.len() == 2500 && results.iter().all(|result| result.status == "broken"));
    let (whole, cut) =
        results.split_at(results.iter().position(|result| result.truncated).unwrap());
    assert!(whole.iter().all(|result| result.violations.len() == 75));
    assert!(cut[1..].iter().all(|result| result.truncated && result.violations.is_empty()));
}

#[test]
fn a_search_counts_on_when_its_list_is_full() {
    #[derive(Deserialize)]
    struct Solved {
        count: u64,
        solutions: Vec<IgnoredAny>,
        truncated: bool,
    }
    let row = "? + ".repeat(15) + "? = " + &"? + ".repeat(15) + "? .";
    let request =
        json!({"grid": ([&row[..], "."].repeat(32)), "limit": 10_000, "timeout_ms": 60_000});
    let reply = post("/equation-grid/solutions", request);
    assert!((60 << 20..68 << 20).contains(&reply.bytes.len()), "{}", reply.bytes.len());
    let solved: Solved = serde_json::from_slice(&reply.bytes).unwrap();
    assert!(solved.truncated && solved.count == 10_001 && solved.solutions.len() < 10_000);
}

/// These are replayed on the npm package, where `usize` has 32 bits.
#[test]
fn numbers_past_32_bits_are_not_cut_short() {
    let count = |query: &str| post(&format!("/magic-squares/count?{query}"), "4 9 2\n3 5 7\n8 1 6");
    assert_eq!(count("order=4294967299").verdict()["count"], 0);
    assert_eq!(count("max_order=4294967298").verdict()["count"], 1);
    count("min_order=4294967299&max_order=4294967298")
        .assert_problem("invalid_option", &["4294967299", "4294967298"]);
    post("/sudoku/solutions?limit=4294967297", SOLVED).assert_problem("invalid_option", &["limit"]);
}

#[test]
fn a_text_of_endless_comments_is_refused_at_their_limit() {
    for route in ["/sudoku/validate/batch", "/equation-grid/validate", "/magic-squares/validate"] {
        post(route, "# a\n".repeat(100_001)).assert_problem("invalid_grid", &["100000 comments"]);
    }
}

#[test]
fn a_whole_spreadsheet_of_empty_rows_is_a_margin_and_one_more_is_refused() {
    let below = |rows: usize| format!("4,9,2\n3,5,7\n8,1,6\n{}", ",,\n".repeat(rows));
    assert_eq!(post("/magic-squares/count", below(1 << 20)).verdict()["count"], 1);
    post("/magic-squares/count", below((1 << 20) + 1))
        .assert_problem("invalid_grid", &["1048576 rows"]);
    post("/sudoku/validate/batch", "--+--\n".repeat((1 << 20) + 1))
        .assert_problem("invalid_grid", &["1048576 rows"]);
}

#[test]
fn ever_new_tags_are_refused_at_the_limit_of_titles() {
    let tagged = |count| String::from_iter((1..=count).map(|it| format!("<{}>\n", "z".repeat(it))));
    assert_eq!(post("/sudoku/validate", tagged(1000) + SOLVED).verdict()["status"], "solved");
    post("/sudoku/validate", tagged(1001) + SOLVED).assert_problem("invalid_grid", &["1000 title"]);
}

#[test]
fn endless_rows_or_cages_are_refused_where_they_pass_the_limit_of_a_batch() {
    for (puzzle, line) in [("sudoku", "r1c1 r1c2 = 3\n"), ("equation-grid", "1 + x ? = . 7 |\n")] {
        let reply = post(&format!("/{puzzle}/validate/batch"), line.repeat(250_000));
        reply.assert_problem("invalid_grid", &["limit of 100000 grids"]);
    }
}

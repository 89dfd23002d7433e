//! Sudokus and files of them as people keep them: read right, or refused with the cause.

use serde_json::{Value, json};

use crate::client::{column, post};

pub const PUZZLE: &str =
    "..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3";
pub const SOLVED: &str =
    "519283467728964351346571928892145736473628195651739284934816572167352849285497613";

/// The rows of a 9×9, with `blank` for each dot and `between` its cells.
fn rows(line: &str, blank: &str, between: &str) -> Vec<String> {
    let cell = |c: &u8| if *c == b'.' { blank.to_owned() } else { char::from(*c).to_string() };
    line.as_bytes()
        .chunks(9)
        .map(|row| row.iter().map(cell).collect::<Vec<_>>().join(between))
        .collect()
}

fn block(line: &str) -> String {
    rows(line, ".", "").join("\n")
}

#[test]
fn every_form_gives_the_same_puzzle() {
    let csv = rows(PUZZLE, "", ",");
    let plain = rows(PUZZLE, ".", "");
    let ruled = "+---".repeat(9) + "+";
    for text in [
        format!("9\n{}", block(PUZZLE)),
        format!("9 9\n{}", rows(PUZZLE, "0", " ").join("\n")),
        format!("Sunday sudoku, no. 12\n2026-03-09\n=====\n{}", block(PUZZLE)),
        format!("A,B,C,D,E,F,G,H,I\r\n{}\r\n,,,,,,,,\r\n", csv.join("\r\n")),
        format!("Sudoku,,,,,,,,\n,,,,,,,,\n{}", csv.join("\n")),
        csv.join(",\n") + ",",
        format!("{}\n\n{}", plain[..5].join("\n"), plain[5..].join("\n")),
        plain.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join("\n\n"),
        plain.iter().map(|row| format!("{} {} {}\n", &row[..3], &row[3..6], &row[6..])).collect(),
        rows(PUZZLE, " ", " | ").iter().map(|row| format!("{ruled}\n| {row} |\n")).collect(),
        format!(".-------.\n{}\n'-------'", rows(PUZZLE, "x", " ").join("\n")),
        rows(PUZZLE, "-", " ").join("\n---------+---\n"),
        format!("```\n{}\n```", rows(PUZZLE, "０", "").join("\n").replace('9', "９")),
        PUZZLE.replace('9', "９"),
        plain.join(" "),
        plain.join("|"),
        rows(PUZZLE, "0", ",").join(","),
        rows(PUZZLE, "?", " ").join(" "),
        format!("id;puzzle\n\"17\";\"{}\"", PUZZLE.replace('.', "X")),
        format!("17:{PUZZLE}:{SOLVED}: a b c d e f g h i j k l m n o p"),
        json!([PUZZLE]).to_string(),
        json!(PUZZLE.chars().map(String::from).collect::<Vec<_>>()).to_string(),
    ] {
        let reply = post(
            "/sudoku/validate",
            json!({"grid": serde_json::from_str(&text).unwrap_or(json!(text)), "givens": PUZZLE}),
        );
        assert_eq!(reply.status, 200, "{text}\n{}", reply.text());
        assert_eq!(
            (&reply.verdict()["status"], &reply.verdict()["blanks"]),
            (&json!("incomplete"), &json!(57)),
            "{text}"
        );
    }
}

#[test]
fn a_row_of_dashes_is_a_row_only_where_dashes_are_blanks() {
    let gapped = format!("{}{}{}", &PUZZLE[..27], ".".repeat(9), &PUZZLE[36..]);
    assert_eq!(post("/sudoku/validate", rows(&gapped, "-", "").join("\n")).verdict()["blanks"], 58);
    assert_eq!(
        post("/sudoku/validate", rows(PUZZLE, ".", "").join("\n---------\n")).verdict()["blanks"],
        57
    );
    assert_eq!(
        post("/sudoku/validate", rows(&".".repeat(81), "-", " ").join("\n")).verdict()["blanks"],
        81
    );
}

#[test]
fn symbols_outrank_blank_marks_and_digits() {
    let reply = post("/sudoku/solutions?symbols=wxyz", "W....Z...YZ.....").verdict();
    assert_eq!(reply["solutions"][0]["line"], "wxyzyzwxxyzwzwxy");
    assert_eq!(
        post("/sudoku/validate?symbols=%E2%99%A0%E2%99%A5%E2%99%A6%E2%99%A3", "♠♥♦♣....X...0...")
            .verdict()["blanks"],
        12
    );
    post("/sudoku/validate?symbols=0123", "0124............")
        .assert_problem("invalid_grid", &["`4`", "0123"]);
    post("/sudoku/validate?symbols=abca", ".".repeat(16))
        .assert_problem("invalid_option", &["symbols", "twice"]);
    post("/sudoku/validate?symbols=abcd", PUZZLE)
        .assert_problem("invalid_option", &["symbols", "9"]);
}

#[test]
fn damage_is_named_and_never_passed_over() {
    let csv = rows(PUZZLE, "", ",");
    for (text, words) in [
        (block(PUZZLE).replacen("..9.83.6.", "..9.83.6", 1), ["line 1", "8 cells"]),
        (block(PUZZLE).replacen("4.3", "4O3", 1), ["line 5, cell 2", "`O`"]),
        (format!("O.9.83.6.\n{}", block(PUZZLE)), ["line 1", "10 rows"]),
        (rows(SOLVED, "", " ").join("\n").replacen("5 1 9", "51 9", 1), ["line 1", "8 cells"]),
        (format!(",,,,,,,,\n{}\n,,,,,,,,", csv[1..].join("\n")), ["line 1", "10 rows"]),
        (csv.join("\n").replacen(",,9,", ",,,9,", 1), ["line 1", "10 cells"]),
        (format!("{PUZZLE}\n{PUZZLE}"), ["/sudoku/validate/batch", "more than one"]),
        (json!([PUZZLE, PUZZLE]).to_string(), ["/sudoku/validate/batch", "more than one"]),
        (json!([[[1, 2], [2, 1]]]).to_string(), ["/sudoku/validate/batch", "more than one"]),
        (json!({"grids": [PUZZLE]}).to_string(), ["/sudoku/validate/batch", "grids"]),
        (format!("{} {}", &PUZZLE[..64], &PUZZLE[64..]), ["64 cells", "81"]),
        ("1 2 3\n2 3 1\n3 1 2".to_owned(), ["4×4", "25×25"]),
    ] {
        post("/sudoku/validate", &text).assert_problem("invalid_grid", &words);
    }
}

#[test]
fn a_huge_stray_is_a_violation_that_javascript_cannot_round() {
    let reply =
        post("/sudoku/validate", format!("[18446744073709551616{}]", ",0".repeat(15))).verdict();
    assert_eq!(column(&reply["violations"], "value"), json!(["18446744073709551616"]));
}

fn statuses(text: &str) -> Value {
    let reply = post("/sudoku/validate/batch", text).verdict();
    let status = |result: &Value| result.get("status").cloned().unwrap_or(json!("error"));
    reply["results"].as_array().unwrap().iter().map(status).collect()
}

#[test]
fn a_bad_grid_shifts_no_other() {
    let (open, full) = (block(PUZZLE), block(SOLVED));
    let short = &full[10..];
    let worded = full.replacen("473628195", "#N/A", 1);
    let banded = |text: &str| {
        text.lines()
            .collect::<Vec<_>>()
            .chunks(3)
            .map(|band| band.join("\n"))
            .collect::<Vec<_>>()
            .join("\n\n")
    };
    for text in [
        format!("Grid 1\n{open}\nGrid 2\n{short}\nGrid 3\n{full}"),
        format!("3\n\n{open}\n\n{full}\n123456789\n\n{full}"),
        format!("{open}\n{worded}\n{full}"),
        format!("{open}\n{}\n{full}", full.replacen("473628195", "missing", 1)),
        format!("{open}\n\n{}\n\n{full}", full.replacen("473628195", "missing", 1)),
        format!("{open}\n{}\n{full}", full.replacen("473", "47", 1)),
        format!("{}\n\n\n{}\n\n\n{}", banded(&open), banded(short), banded(&full)),
        format!("{PUZZLE}\nnull\n{SOLVED}"),
        format!("id,puzzle\n1,{PUZZLE}\n2,\n3,{SOLVED}\n,\n"),
        json!([PUZZLE, null, SOLVED]).to_string(),
    ] {
        assert_eq!(statuses(&text), json!(["incomplete", "error", "solved"]), "{text}");
    }
    assert_eq!(statuses(&format!("{}\n{SOLVED}", &PUZZLE[..30])), json!(["error", "solved"]));
    let csv = |line| rows(line, "", ",").join("\n");
    assert_eq!(
        statuses(&format!("{}\n,,,,,,,,\n{}", csv(PUZZLE), csv(SOLVED))),
        json!(["incomplete", "solved"])
    );
}

#[test]
fn rows_that_cannot_be_dealt_out_are_refused() {
    let full = block(SOLVED);
    let text = format!("{full}\n{}\n{full}", &full[10..]);
    post("/sudoku/validate/batch", text).assert_problem("invalid_grid", &["26 rows"]);
    post("/sudoku/validate/batch", "[]").assert_problem("invalid_grid", &["no grid"]);
    post("/sudoku/validate/batch", "a title").assert_problem("invalid_grid", &["no grid"]);
}

/// One grid never ends, so those after it can only have been solved on another thread.
#[test]
fn a_large_batch_keeps_its_order_across_threads() {
    let kinds = [(PUZZLE, json!("unique")), ("?", json!(null)), (&"1".repeat(16), json!("none"))];
    let (mut grids, mut expected): (Vec<&str>, Vec<Value>) =
        (0..3000).map(|index| kinds[index * index % 7 % 3].clone()).unzip();
    let endless = ".".repeat(81);
    (grids[0], expected[0]) = (&endless, json!("multiple"));
    let route = "/sudoku/solutions/batch?count_all=true&limit=0&timeout_ms=2000";
    let reply = post(route, json!(grids)).verdict();
    assert_eq!(column(&reply["results"], "verdict"), json!(expected));
}

#[test]
fn grids_that_the_budget_did_not_reach_are_unknown() {
    let text = format!("{}\n", ".".repeat(81)).repeat(200);
    let reply =
        post("/sudoku/solutions/batch?count_all=true&limit=0&timeout_ms=50", text).verdict();
    assert_eq!(reply["results"][199]["verdict"], "unknown");
    assert_eq!(column(&reply["results"], "stopped_by"), json!(vec!["timeout"; 200]));
}

#[test]
fn a_mark_for_blanks_that_is_not_known_is_named() {
    for text in [
        PUZZLE.replace('.', "e"),
        rows(PUZZLE, "e", "").join("\n"),
        rows(PUZZLE, "e", ",").join("\n"),
    ] {
        post("/sudoku/validate", text).assert_problem("invalid_grid", &["`e`"]);
    }
}

#[test]
fn every_element_like_the_first_puzzle_keeps_its_place() {
    let game = |data: &str| format!("<game created=\"1700000000000\" data=\"{data}\"/>");
    let games = [game(PUZZLE), game("123"), "<note>x</note>".to_owned(), game(SOLVED)];
    let text = format!("<?xml version=\"1.0\"?>\n<games>\n{}\n</games>", games.join("\n"));
    assert_eq!(statuses(&text), json!(["incomplete", "error", "solved"]));
    post("/sudoku/validate/batch", game(PUZZLE) + &game(SOLVED))
        .assert_problem("invalid_grid", &["2 long fields"]);
}

#[test]
fn regions_may_be_counted_from_1_or_named_by_letters() {
    let boxes = |regions: Value| {
        post("/sudoku/validate", json!({"grid": ".".repeat(16), "regions": regions, "echo": true}))
    };
    let expected = json!([[0, 0, 0, 1], [0, 1, 1, 1], [2, 2, 3, 3], [2, 2, 3, 3]]);
    for regions in [json!("1112122233443344"), json!(["AAAB", "a b b b", "CCDD", "CCDD"])] {
        assert_eq!(boxes(regions).verdict()["echo"]["boxes"], expected);
    }
    boxes(json!("AAABABBBCCDDCDDD")).assert_problem("invalid_option", &["`C` has 3 cells"]);
}

/// A space at the end of the last line takes the file to the general reader.
#[test]
fn a_file_of_plain_lines_gives_what_the_general_reader_gives() {
    let (dots, ones) = (".".repeat(81), "1".repeat(81));
    for (blank, ending) in [(".", "\n"), (".", "\r\n"), ("0", "\n")] {
        for lines in [
            [PUZZLE, &dots, &ones, SOLVED],
            [&dots, SOLVED, PUZZLE, &dots],
            [&ones, &ones, PUZZLE, PUZZLE],
        ] {
            let text = lines.join(ending).replace('.', blank);
            for route in ["/sudoku/validate/batch", "/sudoku/solutions/batch?diagonals=true"] {
                let general = post(route, format!("{text} ")).verdict();
                assert_eq!(post(route, &text).verdict(), general);
                assert_eq!(post(route, format!("{text}{ending}")).verdict(), general);
            }
        }
    }
}

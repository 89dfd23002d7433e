//! Equation grids as people write them: read right, or refused with the cause.

use serde_json::json;

use crate::client::{column, post};

const ROUTE: &str = "/equation-grid/solutions";

#[test]
fn untidy_text_gives_the_clean_result() {
    let clean = post(ROUTE, "? + ? = 5\n* . - . .\n? + ? = 5\n= . = . .\n8 . 2 . .").verdict();
    assert_eq!(column(&clean["solutions"], "values"), json!([[2, 3, 4, 1]]));
    for text in [
        "？＋？＝５\n×．－．．\n？＋？＝５\n＝．＝．．\n８．２．．".replace('．', " ． "),
        "Puzzle 3\n2026-03-09\n--------\n_+_=5\nX -\n_+_=5\n= =\n8 2".to_owned(),
        "Puzzle;;;;\r\n;;;;\r\n?;+;?;=;5\r\n*;;-;;\r\n?;+;?;=;5.0\r\n=;;=\r\n8;;2\r\n;;;;\r\n"
            .to_owned(),
        "?+?=5\n*.-..\n?+?=5\n=.=..\n8 . 2".to_owned(),
        "?+?=5\n*.-\n?+?=5\n=.=\n8.2.".to_owned(),
        "? + ? = 5\n* · - · ·\n? + ? = 5\n= · = · ·\n8 · 2 · ·".to_owned(),
        "? + ? = 5\n· -\n? + ? = 5\n= =\n8 2".to_owned(),
        "grid=%3F+%2B+%3F+%3D+5%0D%0A*+-%0D%0A%3F%2B%3F%3D5%0D%0A%3D+%3D%0D%0A8+2".to_owned(),
        "```csv\n?,+,?,=,5,\n*,,-,,,\n?,+,?,=,5,\n=,,=,,,\n8,,2,,,\n```".to_owned(),
    ] {
        assert_eq!(post(ROUTE, &text).verdict(), clean, "{text:?}");
    }
}

#[test]
fn a_minus_is_a_sign_only_where_no_number_stands_before_it() {
    for (text, value) in [
        ("5-3=?", 2),
        ("-3+5=?", 2),
        ("5--3=?", 8),
        ("?-1=−1", 0),
        ("2 * -3 + 7 = ?", 1),
        ("6:2·3=?", 9),
    ] {
        assert_eq!(post(ROUTE, text).verdict()["solutions"][0]["values"], json!([value]), "{text}");
    }
}

#[test]
fn a_solution_can_be_posted_back_though_a_given_is_a_long_fraction() {
    for given in ["33699999.99999999999999999999995", "1e-40", "1/3e40"] {
        let reply = post(ROUTE, json!([["?", "*", given, "=", 0]])).verdict();
        let filled = &reply["solutions"][0]["grid"];
        assert_eq!(filled, &json!([[0, "*", given, "=", 0]]));
        assert_eq!(post("/equation-grid/validate", filled).verdict()["valid"], true);
    }
}

#[test]
fn damage_is_named_and_never_passed_over() {
    for (text, words) in [
        ("5 -3 = ?", ["line 1, cell 2", "operator"]),
        ("□+□%9=4\n. . .\n?+1=2", ["line 1", "%"]),
        ("? * 0,5 = 1", ["line 1", "? * 0"]),
        ("?+?=5\n*.-\n?+?=5\n=.=\n8.2.3", ["line 5", "gap"]),
        ("?+?%5\n.\n?+1=2", ["line 1", "%"]),
        ("?+?=?\n  + +\n?+?=?\n  = =\n  9 8", ["line 2", "another"]),
        ("? + ? = ?\n+      +\n3      1\n=      =\n5      8", ["line 2", "line up"]),
        ("? + ? = ?\n+      +\n? + ? = 4\n=      =\n5      8", ["line 2", "line up"]),
        ("| ? | + | 1 | = | 3 |\n| + |", ["line 2", "5 columns"]),
        ("5 = ? + ?\n+ +\n1 = ? - ?\n= =\n6 3", ["line 2", "gap"]),
        ("? = 1 = = ?", ["cell 5", "number"]),
        ("? + 1 = 2 . +", ["cell 7", "no equation"]),
        ("? + 1000000001 = 2", ["cell 3", "10^9"]),
        ("?\t*\t1/0\t=\t3", ["1/0", "zero"]),
        ("7", ["no equation", ""]),
    ] {
        post(ROUTE, text).assert_problem("invalid_grid", &words);
    }
}

#[test]
fn faulty_rules_are_refused_by_their_path() {
    for (options, words) in [
        (
            json!({"max": 100, "overrides": [{"row": 0, "col": 0, "min": 200}]}),
            ["overrides[0].min", "100"],
        ),
        (
            json!({"overrides": [{"row": 0, "col": 0}, {"row": 0, "col": 0}]}),
            ["overrides[1]", "already"],
        ),
        (json!({"overrides": [{"row": 0, "col": 0, "mx": 1}]}), ["overrides[0]", "mx"]),
        (json!({"overrides": [{"row": 0}]}), ["overrides[0]", "col"]),
        (json!({"tiles": [1, "two"]}), ["tiles[1]", "two"]),
        (json!({"max_denominator": 1001}), ["max_denominator", "1000"]),
        (json!({"distinct": "yes"}), ["distinct", "true"]),
    ] {
        let mut request = options;
        request["grid"] = json!("? + ? = 3");
        post(ROUTE, request).assert_problem("invalid_option", &words);
    }
}

#[test]
fn violations_name_their_cells() {
    let request = json!({"grid": "? / 2 * ? = 3", "values": [3, "2"], "fractional_steps": false, "distinct": true, "min": 3});
    let reply = post("/equation-grid/validate", request).verdict();
    assert_eq!(column(&reply["violations"], "rule"), json!(["step", "range", "distinct"]));
    assert_eq!(column(&reply["violations"], "value"), json!(["3/2", 2, 2]));
    assert_eq!(column(&reply["violations"][2]["cells"], "col"), json!([2, 4]));
}

//! What `hint` says beside its proofs, which `equation_steps` checks.

use serde_json::{Value, json};

use crate::client::{column, post};

const HINT: &str = "/equation-grid/hint";

#[test]
fn lines_with_too_many_fillings_to_list_are_combined() {
    let grid = ["A + B = 100000", ". . . . .", "A - B = 2"];
    let reply = post(HINT, json!({"grid": grid, "letters": true, "max": 1_000_000})).verdict();
    assert_eq!(reply["steps"][0]["technique"], "combine");
    assert_eq!(
        reply["steps"][0]["place"],
        json!([{"row": 0, "col": 0, "name": "A", "value": 50_001}])
    );
}

#[test]
fn mistakes_are_found_before_they_complete_a_line() {
    let hint = |request: Value| {
        let reply = post(HINT, request).verdict();
        json!([reply["verdict"], reply["status"], column(&reply["mistakes"], "col")])
    };
    let grid = "? + ? = 5\n* . - . .\n? + ? = 5\n= . = . .\n8 . 2 . .";
    assert_eq!(
        hint(json!({"grid": grid, "values": [null, 4, 4, null]})),
        json!(["unique", "mistake", [2]])
    );
    assert_eq!(
        hint(json!({"grid": "? + ? + ? = 5", "values": [3, 4, null]})),
        json!(["multiple", "mistake", [2]])
    );
    assert_eq!(
        hint(json!({"grid": "? + ? + ? = 5", "values": [-1, 4, null]})),
        json!(["multiple", "mistake", [0]])
    );
    assert_eq!(hint(json!({"grid": "? * 0 = 5"})), json!(["none", "stuck", []]));
    let long = ["? * ?"; 12].join(" + ") + " = 5000";
    assert_eq!(hint(json!({"grid": long, "timeout_ms": 0}))[1], "stuck");
}

#[test]
fn a_line_is_told_from_others_that_look_the_same() {
    let grid = ["? * ? = 9", ". . . . .", "? * ? = 9"];
    let reply = post(HINT, json!({"grid": grid, "tiles": [3, 3, 3, 3]})).verdict();
    let text = reply["steps"].to_string();
    assert!(text.contains("A × B = 9 (the first one across)"), "{text}");
    assert_eq!(column(&reply["steps"][0]["because"], "label"), json!(["A", "B", null]));
}

#[test]
fn a_list_of_ways_ends_in_the_values_that_it_shows() {
    let grid = ["? + 4 = ?", "- . . . .", "? . . . .", "= . . . .", "? . . . ."];
    let reply = post(HINT, json!({"grid": grid, "tiles": [2, 2, 3, 4, 6, 8, 16]})).verdict();
    let text = reply["steps"].to_string();
    assert!(text.contains("can only be 2 + 4 = 6 or 4 + 4 = 8. So A is 2 or 4."), "{text}");
}

#[test]
fn tiles_may_be_decimals_or_fractions_and_keep_their_form() {
    for (tiles, value) in [(json!(["0.25", "0.5", 2]), "0.25"), (json!(["1/4", "1/2", 2]), "1/4")] {
        let reply = post(HINT, json!({"grid": "4 * ? = 1", "tiles": tiles})).verdict();
        assert_eq!(reply["rules"]["tiles"], tiles);
        assert_eq!(
            reply["steps"][0]["text"],
            format!("In 4 × ? = 1, the blank is 1 ÷ 4 = {value}.")
        );
    }
    let refused = post(HINT, json!({"grid": "? = 1", "tiles": [1, "1/1001"]}));
    refused.assert_problem("invalid_option", &["tiles[1]", "denominator"]);
}

#[test]
fn a_letter_sum_starts_with_its_first_digits_and_is_not_given_away() {
    for (grid, text) in [
        (
            "SEND + MORE = MONEY",
            "the sum is at most 9999 + 9999 = 19998. With unused digits, only one value of M stays within that. So M is 1.",
        ),
        ("TO + GO = OUT", "the sum is at most 99 + 99 = 198."),
        ("ABCD * 4 = DCBA", "list the one way"),
    ] {
        let reply = post(HINT, json!({"grid": grid, "letters": true, "digits": true})).verdict();
        assert!(reply["steps"][0]["text"].as_str().unwrap().contains(text), "{reply}");
    }
    let way =
        post("/equation-grid/grade?letters=true&digits=true&steps=true", "SEND + MORE = MONEY")
            .verdict();
    assert!(way["steps"][1]["text"].as_str().unwrap().contains("9999 + 1999 = 11998"), "{way}");
}

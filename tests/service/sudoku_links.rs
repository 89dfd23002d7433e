//! f-puzzles links.

use serde_json::{Value, json};

use crate::client::{column, post, rounds};

/// The payload of a 4×4 with a given 1 in its corner, and these further keys.
fn payload(mut keys: Value) -> String {
    if keys["grid"].is_null() {
        keys["grid"] = json!(vec![vec![json!({}); 4]; 4]);
    }
    (keys["size"], keys["grid"][0][0]) = (json!(4), json!({"value": 1, "given": true}));
    lz_str::compress_to_base64(keys.to_string().as_str())
}

pub fn link(keys: Value) -> String {
    format!("https://www.f-puzzles.com/?load={}", payload(keys))
}

#[test]
fn each_key_becomes_its_constraints() {
    let (pair, line) = (json!(["R1C1", "R1C2"]), json!([{"lines": [["R1C1", "R1C2", "R1C3"]]}]));
    let three = "r1c1 r1c2 r1c3";
    for (keys, constraints) in [
        (
            json!({"killercage": [{"cells": pair, "value": "5"}]}),
            json!([{"type": "cage", "cells": "r1c1 r1c2", "sum": 5}]),
        ),
        (
            json!({"littlekillersum": [{"cells": pair, "value": 4}, {"cells": pair}]}),
            json!([{"type": "sum", "cells": "r1c1 r1c2", "sum": 4}]),
        ),
        (json!({"thermometer": line}), json!([{"type": "thermometer", "cells": three}])),
        (json!({"betweenline": line}), json!([{"type": "between", "cells": three}])),
        (json!({"whispers": line}), json!([{"type": "whisper", "cells": three}])),
        (
            json!({"arrow": [{"cells": ["R1C1"], "lines": line[0]["lines"]}]}),
            json!([{"type": "arrow", "circle": "r1c1", "cells": "r1c2 r1c3"}]),
        ),
        (
            json!({"xv": [{"cells": pair, "value": "V"}, {"cells": pair}]}),
            json!([{"type": "v", "cells": "r1c1 r1c2"}]),
        ),
        (
            json!({"minimum": [{"cell": "R1C1"}]}),
            json!([{"type": "greater", "cells": "r1c2 r1c1"}, {"type": "greater", "cells": "r2c1 r1c1"}]),
        ),
        (
            json!({"clone": [{"cells": ["R1C1"], "cloneCells": ["R3C3"]}]}),
            json!([{"type": "clone", "cells": "r1c1", "copy": "r3c3"}]),
        ),
        (
            json!({"sandwichsum": [{"cell": "R0C2", "value": "0"}]}),
            json!([{"type": "sandwich", "col": 1, "sum": 0}]),
        ),
        (
            json!({"diagonal+": true, "antiking": false}),
            json!([{"type": "region", "cells": "r1c4 r2c3 r3c2 r4c1"}]),
        ),
        (json!({"entropicline": line}), json!([{"type": "entropic", "cells": three}])),
        (
            json!({"ratio": [{"cells": pair, "value": "3"}]}),
            json!([{"type": "ratio", "cells": "r1c1 r1c2", "value": 3}]),
        ),
        (
            json!({"nonconsecutive": true, "ratio": [{"cells": pair}]}),
            json!([{"type": "double", "cells": "r1c1 r1c2"}, {"type": "no-other", "of": ["consecutive"], "except": ["double"]}]),
        ),
    ] {
        let plain = json!({"grid": "1...............", "constraints": constraints, "echo": true});
        assert_eq!(
            post("/sudoku/validate?echo=true", link(keys)).verdict(),
            post("/sudoku/validate", plain).verdict()
        );
    }
}

#[test]
fn every_form_of_a_link_reads_alike() {
    let payload = payload(
        json!({"antiknight": true, "title": "<b>~~~???>>></b>", "circle": [{"cells": ["R1C1"]}]}),
    );
    let forms = [
        format!("https://www.f-puzzles.com/?load={payload}"),
        format!("f-puzzles.com/?load={}", payload.replace('+', " ").trim_end_matches('=')),
        format!(
            "https://sudokupad.app/fpuzzles{}?setting=1",
            payload.replace('+', "%2B").replace('/', "%2F")
        ),
        format!("fpuzzles{payload}"),
        format!("https:/sudokupad.app/fpuz{payload}"),
        format!("My puzzle\r\nhttps://sudokupad.app/?puzzleid=fpuzzles{payload}&x=1\r\n"),
    ];
    for form in &forms {
        let reply = post("/sudoku/solutions?count_all=true&ignore_unread=true", form).verdict();
        assert_eq!((&reply["count"], &reply["ignored"]), (&json!(6), &json!(["circle"])), "{form}");
    }
    let batch =
        post("/sudoku/solutions/batch?count_all=true&ignore_unread=true", forms[..3].join("\n"))
            .verdict();
    assert_eq!(column(&batch["results"], "count"), json!([6, 6, 6]));
    let played = post(
        "/sudoku/validate",
        json!({"givens": forms[0], "grid": "1.....1.........", "ignore_unread": true}),
    )
    .verdict();
    assert_eq!(column(&played["violations"], "rule"), json!(["anti-knight"]));
}

#[test]
fn what_cannot_be_followed_is_refused_by_name() {
    for (link, words) in [
        (link(json!({"yinyang": [{}]})), "lacks: `yinyang`"),
        (
            link(json!({"killercage": [{"cells": ["R1C1"], "value": "<9"}]})),
            "`killercage` cannot be read",
        ),
        (link(json!({"odd": [{"cell": "R5C5"}]})), "the link's odd: r5c5"),
        (link(json!({"title": "a".repeat(1 << 20)})), "limit"),
        (link(json!({}))[..60].to_owned(), "cut short"),
        ("https://sudokupad.app/abc123xyz".to_owned(), "fetches nothing"),
    ] {
        post("/sudoku/solutions", link).assert_problem("invalid_grid", &[words]);
    }
}

#[test]
fn a_link_with_unread_parts_is_answered_only_if_it_is_unique() {
    let cell = |value: u8| {
        if value == b'.' { json!({}) } else { json!({"value": value - b'0', "given": true}) }
    };
    let grid = |line: &str| {
        json!(Vec::from_iter(
            line.as_bytes().chunks(4).map(|row| Vec::from_iter(row.iter().copied().map(cell)))
        ))
    };
    for (keys, part) in [
        (json!({"line": [{"lines": [["R1C1", "R1C2"]]}]}), "line"),
        (json!({"cage": [{"cells": ["R1C1"], "value": "DR4"}]}), "cage"),
        (json!({"ruleset": "Digits a king's move apart differ."}), "king"),
        (json!({"cage": [{"value": "rules: Both diagonals hold 1 to 4."}]}), "diagonal"),
        (json!({"metadata": {"antiknight": true}}), "knight"),
        (json!({"ruleset": "Normal sudoku rules apply. The corners must be even."}), "rules"),
        (json!({"ruleset": "No two cells that share an edge may sum to 7."}), "rules"),
        (json!({"ruleset": "R1C2 is greater than R1C3."}), "rules"),
    ] {
        let with = |line| {
            let mut keys = keys.clone();
            keys["grid"] = grid(line);
            link(keys)
        };
        for route in ["validate", "solutions", "hint", "grade"].map(|it| format!("/sudoku/{it}")) {
            assert_eq!(post(&route, with("1..4.4..2..3..2.")).verdict()["ignored"], json!([part]));
            for line in ["1...............", "1.1............."] {
                post(&route, with(line)).assert_problem("invalid_grid", &[part, "ignore_unread"]);
                let allowed = post(&route, json!({"grid": with(line), "ignore_unread": true}));
                assert_eq!(allowed.verdict()["ignored"], json!([part]));
            }
        }
        let played = json!({"givens": with("1..............."), "grid": "12.............."});
        post("/sudoku/validate", played).assert_problem("invalid_grid", &[part]);
    }
    let renban = json!({"renban": [{"lines": [["R1C1", "R1C2"]]}], "ruleset": "Lines hold consecutive digits."});
    let knight = json!({"grid": link(json!({"ruleset": "Anti-knight"})), "constraints": [{"type": "anti-knight"}]});
    for request in [json!({"grid": link(renban)}), knight] {
        let reply = post("/sudoku/solutions", request).verdict();
        assert!(reply["verdict"] == "multiple" && reply.get("ignored").is_none(), "{reply}");
    }
}

#[test]
fn the_entries_in_a_link_are_the_players_progress() {
    let mut grid = json!(vec![vec![json!({}); 4]; 4]);
    grid[0][1] = json!({"value": 1});
    let link = link(json!({"grid": grid}));
    let judged = post("/sudoku/validate?echo=true", &link).verdict();
    assert_eq!(
        (&judged["status"], &judged["echo"]["givens"][0]),
        (&json!("broken"), &json!([1, 0, 0, 0]))
    );
    assert_eq!(post("/sudoku/hint", &link).verdict()["mistakes"], json!([{"row": 0, "col": 1}]));
    assert_eq!(post("/sudoku/solutions?count_all=true", &link).verdict()["count"], 72);
}

#[test]
fn a_payload_that_has_lost_a_slash_is_repaired() {
    let mut repaired = 0;
    for mut random in rounds(30) {
        // A slash is six 1 bits, and the code of this character has fifteen in a row.
        let mut title = String::from_iter((0..random.usize(..4000)).map(|_| random.alphanumeric()));
        title.insert(random.usize(..=title.len()), '\u{7fff}');
        let payload = payload(json!({"title": title, "antiknight": true}));
        if payload.contains("//") && !payload.contains("///") {
            let damaged = format!("https://sudokupad.app/fpuzzles{}", payload.replace("//", "/"));
            assert_eq!(post("/sudoku/solutions?count_all=true", damaged).verdict()["count"], 6);
            repaired += 1;
        }
    }
    assert!(repaired >= 5, "{repaired}");
}

#[test]
fn nothing_after_a_link_is_dropped() {
    let link = link(json!({}));
    for after in [&link, " https://sudokupad.app/abc", " 1004040020030020", &format!("&x=1 {link}")]
    {
        post("/sudoku/solutions", format!("{link}{after}"))
            .assert_problem("invalid_grid", &["more than one"]);
    }
}

//! f-puzzles links.

use serde_json::{Value, json};

use crate::client::{column, post};

/// The payload of a 4×4 with a given 1 in its corner, an entered 2 beside it, and these further keys.
fn payload(mut keys: Value) -> String {
    (keys["size"], keys["grid"]) = (json!(4), json!(vec![vec![json!({}); 4]; 4]));
    (keys["grid"][0][0], keys["grid"][0][1]) =
        (json!({"value": 1, "given": true}), json!({"value": 2}));
    lz_str::compress_to_base64(keys.to_string().as_str())
}

fn link(keys: Value) -> String {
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
            json!([{"type": "palindrome", "cells": "r1c1 r3c3"}]),
        ),
        (
            json!({"sandwichsum": [{"cell": "R0C2", "value": "0"}]}),
            json!([{"type": "sandwich", "col": 1, "sum": 0}]),
        ),
        (
            json!({"diagonal+": true, "antiking": false}),
            json!([{"type": "cage", "cells": "r1c4 r2c3 r3c2 r4c1"}]),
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
        format!("My puzzle\r\nhttps://sudokupad.app/?puzzleid=fpuzzles{payload}&x=1\r\n"),
    ];
    for form in &forms {
        let reply = post("/sudoku/solutions?count_all=true", form).verdict();
        assert_eq!((&reply["count"], &reply["ignored"]), (&json!(6), &json!(["circle"])), "{form}");
    }
    let batch = post("/sudoku/solutions/batch?count_all=true", forms[..3].join("\n")).verdict();
    assert_eq!(column(&batch["results"], "count"), json!([6, 6, 6]));
    let played =
        post("/sudoku/validate", json!({"givens": forms[0], "grid": "1.....1........."})).verdict();
    assert_eq!(column(&played["violations"], "rule"), json!(["anti-knight"]));
}

#[test]
fn what_cannot_be_followed_is_refused_by_name() {
    for (link, words) in [
        (link(json!({"xsum": [{}]})), "lacks: `xsum`"),
        (link(json!({"ratio": [{"cells": ["R1C1", "R1C2"], "value": "3"}]})), "lacks: `ratio`"),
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

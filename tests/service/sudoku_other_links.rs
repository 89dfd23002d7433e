//! The links of SudokuMaker, Interactive Sudoku Solver and puzz.link, and those that loshu makes.

use std::collections::BTreeSet;

use loshu::core::sudoku::kinds;
use serde_json::{Value, json};

use crate::client::{column, post, rounds};
use crate::reference::sudoku::Shape;
use crate::sudoku_constraints::random_constraint;

fn iss(query: &str) -> String {
    format!("https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Shape~4x4.~R1C1_1{query}")
}

/// A 4×4 with a given 1 in its corner, and with these further constraints and fields.
fn sudoku_maker(constraints: Value, mut puzzle: Value) -> String {
    let usual = [
        json!({"type": 0}),
        json!({"type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]}),
    ];
    (puzzle["size"], puzzle["constraints"]) =
        (json!(4), json!([&usual[..], constraints.as_array().unwrap()].concat()));
    if puzzle["cells"].is_null() {
        puzzle["cells"] = json!([{"given": true, "value": 1}]);
    }
    let packed = lz_str::compress_to_encoded_uri_component(
        json!({"formatVersion": "1.5.0", "puzzle": puzzle}).to_string().as_str(),
    );
    format!("https://sudokumaker.app/?puzzle={}", packed.replace('+', "%2B"))
}

#[track_caller]
fn assert_reads_as(link: &str, constraints: &Value) {
    let plain = json!({"grid": "1...............", "constraints": constraints, "echo": true});
    assert_eq!(
        post("/sudoku/validate?echo=true", link).verdict(),
        post("/sudoku/validate", plain).verdict(),
        "{link}"
    );
}

#[test]
fn each_name_of_iss_becomes_its_constraints() {
    let pair = |kind: &str, cells: &str| json!({"type": kind, "cells": cells});
    for (query, constraints) in [
        (
            ".Cage~5~R1C1~R1C2.Cage~0~R2C1~R3C1",
            json!([{"type": "cage", "cells": "r1c1 r1c2", "sum": 5}, pair("cage", "r2c1 r3c1")]),
        ),
        (".Whisper~R1C1~R1C2", json!([pair("whisper", "r1c1 r1c2")])),
        (
            ".GreaterThan~R2C2~R1C2~R2C3~R4C4",
            json!([pair("greater", "r2c2 r1c2"), pair("greater", "r2c2 r2c3")]),
        ),
        (
            ".PillArrow~2~R1C2~R1C1~R2C2",
            json!([{"type": "arrow", "circle": "r1c1 r1c2", "cells": "r2c2"}]),
        ),
        (
            ".Quad~R2C2~1~4",
            json!([{"type": "quadruple", "cells": "r2c2 r2c3 r3c2 r3c3", "values": [1, 4]}]),
        ),
        (
            ".LittleKiller~5~R1C2.LittleKiller~6~R3C4",
            json!([{"type": "sum", "cells": "r1c2 r2c1", "sum": 5}, {"type": "sum", "cells": "r3c4 r2c3 r1c2", "sum": 6}]),
        ),
        (".Sandwich~0~C2", json!([{"type": "sandwich", "col": 1, "sum": 0}])),
        (".XSum~R2~~5", json!([{"type": "x-sum", "row": 1, "reverse": true, "value": 5}])),
        (
            ".SumLine~5~R1C1~R1C2~R2C2~LOOP",
            json!([{"type": "sum-line", "cells": "r1c1 r1c2 r2c2", "sum": 5, "loop": true}]),
        ),
        (".Indexing~R~R1C1", json!([{"type": "indexer", "cells": "r1c1", "of": "row"}])),
        (".~R2C2_2_4", json!([{"type": "allowed", "cells": "r2c2", "values": [2, 4]}])),
        (
            ".Windoku.Diagonal~1",
            json!([pair("region", "r2c2 r2c3 r3c2 r3c3"), pair("region", "r1c4 r2c3 r3c2 r4c1")]),
        ),
        (
            ".StrictXV.V~R1C1~R1C2",
            json!([pair("v", "r1c1 r1c2"), {"type": "no-other", "of": ["x", "v"]}]),
        ),
    ] {
        assert_reads_as(&iss(query), &constraints);
        assert_reads_as(iss(query).split_once("q=").unwrap().1, &constraints);
    }
}

#[test]
fn each_type_of_sudoku_maker_becomes_its_constraints() {
    let pair = |kind: &str, cells: &str| json!({"type": kind, "cells": cells});
    for (own, constraints) in [
        (
            json!([{"type": 301, "cages": [{"cells": [0, 1], "value": 0}]}, {"type": 13, "disabled": true}]),
            json!([pair("cage", "r1c1 r1c2")]),
        ),
        (
            json!([{"type": 300, "slow": true, "thermometers": [[0, 4]]}]),
            json!([{"type": "thermometer", "cells": "r1c1 r2c1", "slow": true}]),
        ),
        (
            json!([{"type": 200, "clues": [{"edge": 1, "value": 1}, {"edge": 4, "value": 2}]}]),
            json!([pair("consecutive", "r1c1 r1c2"), {"type": "difference", "cells": "r1c1 r2c1", "value": 2}]),
        ),
        (
            json!([{"type": 200, "clues": [], "negative": [1]}, {"type": 201, "clues": [{"edge": 1, "value": 2}], "overrideNegativeDifferences": true}]),
            json!([pair("double", "r1c1 r1c2"), {"type": "no-other", "of": ["consecutive"], "except": ["double"]}]),
        ),
        (
            json!([{"type": 303, "clues": [{"corner": 6, "digits": [2]}]}]),
            json!([{"type": "quadruple", "cells": "r1c1 r1c2 r2c1 r2c2", "values": [2]}]),
        ),
        (
            json!([{"type": 406, "lines": [[0, 1]], "groups": [10, 20]}]),
            json!([{"type": "modular", "cells": "r1c1 r1c2", "modulus": 2}]),
        ),
        (
            json!([{"type": 408, "bulbsWithArrows": [{"bulbCells": [5], "arrows": [[5, 0, 1]]}]}]),
            json!([{"type": "arrow", "circle": "r2c2", "cells": "r1c1 r1c2"}]),
        ),
        (
            json!([{"type": 500, "clues": [{"outerCell": 3, "diagonal": 1, "value": 5}]}]),
            json!([{"type": "sum", "cells": "r1c2 r2c1", "sum": 5}]),
        ),
        (
            json!([{"type": 503, "clues": [{"outerCell": 11, "value": 2}, {"outerCell": 1}]}]),
            json!([{"type": "skyscraper", "row": 0, "reverse": true, "value": 2}]),
        ),
        (
            json!([{"type": 103, "cells": [0]}]),
            json!([pair("greater", "r1c2 r1c1"), pair("greater", "r2c1 r1c1")]),
        ),
        (
            json!([{"type": 10}, {"type": 4000, "cells": [3]}]),
            json!([pair("region", "r1c1 r2c2 r3c3 r4c4")]),
        ),
    ] {
        assert_reads_as(&sudoku_maker(own, json!({})), &constraints);
    }
}

#[test]
fn a_stored_solution_is_no_clue_and_no_progress() {
    let cells = Vec::from_iter(
        [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]
            .iter()
            .enumerate()
            .map(|(at, value)| json!({"value": value, "given": at == 0})),
    );
    assert_reads_as(&sudoku_maker(json!([]), json!({"cells": cells})), &json!(null));
}

#[test]
fn puzz_link_has_only_givens() {
    let links = "https://puzz.link/p?sudoku/4/4/1u\nhttp://pzv.jp/p.html?sudoku/4/4/1.t";
    assert_eq!(
        column(
            &post("/sudoku/solutions/batch?count_all=true", links).verdict()["results"],
            "count"
        ),
        json!([72, 72])
    );
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    let newer = lz_str::compress_to_encoded_uri_component(r#"{"formatVersion": "9.0.0"}"#);
    for (link, words) in [
        (format!("https://sudokumaker.app/?puzzle={newer}"), "version `9.0.0` of SudokuMaker"),
        (iss(".Regex~abc~R1C1"), "lacks: `Regex`"),
        (iss(".Cage~5_1_-1~R1C1~R1C2"), "`Cage` cannot be read"),
        (iss(".Thermo~3~R1C1"), "`Thermo` cannot be read"),
        (iss(".Shape~4x6"), "Shape~4x6"),
        (
            sudoku_maker(json!([{"type": 1000, "definition": {"name": "Yin-yang"}}]), json!({})),
            "lacks: `Yin-yang`",
        ),
        (sudoku_maker(json!([{"type": 777}]), json!({})), "type 777"),
        (sudoku_maker(json!([{"type": 2000}]), json!({})), "(line)"),
        (sudoku_maker(json!([]), json!({"comment": "Anti-knight."})), "(knight)"),
        ("https://puzz.link/p?nurikabe/4/4/1u".to_owned(), "`nurikabe`"),
        ("https://puzz.link/p?sudoku/4/4/1t".to_owned(), "cannot be read"),
        ("https://sudokupad.app/sclN4IgxghgTiBcBsAa".to_owned(), "SudokuPad's own format"),
        ("https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRb".to_owned(), "Penpa+'s format"),
        (format!("{} {}", iss(""), iss("")), "more than one"),
    ] {
        post("/sudoku/solutions", link).assert_problem("invalid_grid", &[words]);
    }
}

#[test]
fn a_link_that_is_made_reads_back_as_the_same_puzzle() {
    let shape = Shape::boxed(4, 2);
    let (grids, mut read_back) = (shape.solve(&[0; 16], 1000), BTreeSet::new());
    for (mut random, kind) in rounds(4 * kinds::ALL.len() as u64).zip(kinds::ALL.iter().cycle()) {
        let full = random.choice(&grids).unwrap();
        let mut constraints =
            [kind.name, "double", "v"].map(|name| random_constraint(name, full, &mut random));
        if kind.name == "sum" && random.bool() {
            constraints[0]["cells"] = json!("r3c1 r2c2 r1c3");
        }
        let constraints = &constraints[..random.usize(1..=3)];
        let mut request = json!({"grid": format!("{}{}", full[0], ".".repeat(15)), "constraints": constraints, "diagonals": random.usize(..9) == 0});
        if random.usize(..5) == 0 {
            request["regions"] = json!([[1, 1, 1, 0], [1, 0, 0, 0], [2, 2, 3, 3], [2, 2, 3, 3]]);
        }
        let mut solving = request.clone();
        solving["limit"] = json!(300);
        let expected = post("/sudoku/solutions", solving).verdict()["solutions"].take();
        request["title"] = json!("<b>\"Tuesday\"</b> 数独");
        let links = post("/sudoku/link", &request).verdict();
        let [first, second] = ["sudokupad", "fpuzzles"].map(|site| {
            post("/sudoku/solutions?limit=300&ignore_unread=true", links[site].as_str().unwrap())
                .verdict()
        });
        assert_eq!(first, second);
        // Without a key, a rule is a drawing, which is listed as ignored.
        if first["ignored"].is_null() {
            assert_eq!(first["solutions"], expected, "{request}");
            read_back.insert(kind.name);
        }
        assert!(
            expected
                .as_array()
                .unwrap()
                .iter()
                .all(|it| first["solutions"].as_array().unwrap().contains(it)),
            "{request}"
        );
    }
    let lost = Vec::from_iter(kinds::ALL.iter().filter(|kind| {
        !kind.keys.fpuzzles.is_empty() && kind.name != "modular" && !read_back.contains(kind.name)
    }));
    assert!(lost.is_empty(), "{lost:?}");
}

/// What the link for this request holds.
fn linked(request: Value) -> Value {
    let link = post("/sudoku/link", request).verdict()["fpuzzles"].take();
    let payload = link.as_str().unwrap().split_once("load=").unwrap().1;
    let packed = lz_str::decompress_from_base64(payload).unwrap();
    serde_json::from_str(&String::from_utf16(&packed).unwrap()).unwrap()
}

#[test]
fn a_link_shows_the_badges_and_letters_that_its_rules_name() {
    let puzzle = linked(json!({"constraints": [
        {"type": "whisper", "cells": "r1c1 r1c2"},
        {"type": "whisper", "cells": "r2c1 r2c2", "difference": 4},
        {"type": "cage", "cells": "r4c1 r4c3", "sum": 5},
        {"type": "sum", "cells": "r5c1 r5c2", "sum": 7},
    ]}));
    assert_eq!(column(&puzzle["text"], "value"), json!(["W1", "W2", "a", "a", "Σ"]));
    let rules = puzzle["ruleset"].as_str().unwrap();
    for words in [
        "\nW2: Neighbours on a whisper line differ by at least 4.",
        "\nΣ: The numbers in an outline",
    ] {
        assert!(rules.contains(words), "{rules}");
    }
}

#[test]
fn a_link_holds_each_allowed_value_once() {
    let allowed = json!({"type": "allowed", "cells": "r1c1 r1c2", "values": ([4, 3].repeat(2000))});
    let puzzle = linked(json!({"size": 4, "constraints": [allowed, allowed]}));
    assert_eq!(puzzle["grid"][0][1]["givenPencilMarks"], json!([3, 4]));
    assert_eq!(column(&puzzle["text"], "value"), json!(["3 4", "3 4"]));
}

#[test]
fn the_manual_names_the_types_that_a_link_has_no_key_for() {
    let manual = include_str!("../../docs/sudoku-variants.md");
    let listed = manual.lines().find(|line| line.starts_with("| never |")).unwrap();
    // These go under keys that are not their own.
    let is_lost = |name| !["allowed", "no-other"].contains(&name);
    for kind in kinds::ALL {
        let has_no_key = kind.keys.fpuzzles.is_empty() && is_lost(kind.name);
        assert_eq!(listed.contains(&format!("`{}`", kind.name)), has_no_key, "{kind:?}");
    }
}

#[test]
fn a_link_has_its_rules_in_words_and_its_one_solution() {
    let request = json!({"grid": "1..4.4..2..3..2.", "author": "A. Setter", "constraints": [{"type": "greater", "cells": "r1c4 r1c3"}]});
    let puzzle = linked(request);
    assert_eq!(
        (&puzzle["author"], &puzzle["solution"][1], &puzzle["text"][0]["value"]),
        (&json!("A. Setter"), &json!(2), &json!("<"))
    );
    assert!(
        puzzle["ruleset"]
            .as_str()
            .unwrap()
            .ends_with("once.\nA sign between two cells opens towards the greater number.")
    );
    post("/sudoku/link", json!({"grid": "1..4.4..2..3..2.", "title": "a".repeat(201)}))
        .assert_problem("invalid_option", &["title", "200"]);
}

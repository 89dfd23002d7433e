//! Grids of numbers as people save them: read right, or refused with the cause.

use serde_json::json;

use crate::client::{post, rounds};

const ROUTE: &str = "/magic-squares/count";

#[test]
fn untidy_text_gives_the_clean_result() {
    let clean = post(ROUTE, "4 3 8 4\n9 5 1 9\n2 7 6 2").verdict();
    for text in [
        "4 3 8 4\r9 5 1 9\r2 7 6 2\r",
        "4,3,8,4,\n9,5,1,9,\n2,7,6,2,\n",
        ",,,,\n,4,3,8,4\n,9,5,1,9\n,2,7,6,2\n,,,,\n",
        "Week 12,,,\n,,,\n4,3,8,4\n9,5,1,9\n2,7,6,2",
        "Homework\n2026-03-09\n========\n3 x 4\n4 3 8 4\n9 5 1 9\n2 7 6 2",
        "```text\n４ ３ ８ ４\n9 5 1 9\n2 7 6 2\n```\n",
        "3,4,,\n4,3,8,4\n9,5,1,9\n2,7,6,2",
        "\t4 3 8 4\n\t9 5 1 9\t\n\t2 7 6 2",
        "+4\u{a0}3.0 8e0 04\n9 5 1 9\n2 7 6 2",
        "4.000 3.000 8.000 4.000\n9.000 5.000 1.000 9.000\n2.000 7.000 6.000 2.000",
        "#4 3 8 4\n4 3 8 4\n9 5 1 9\n2 7 6 2\n# the end",
    ] {
        assert_eq!(post(ROUTE, text).verdict(), clean, "{text:?}");
    }
}

#[test]
fn damage_is_named_and_never_passed_over() {
    for (text, words) in [
        ("#N/A,3,8\n4,3,8\n9,5,1\n2,7,6", ["line 1", "#N/A"]),
        ("4,3,8\n###,5,1\n9,5,1\n2,7,6", ["line 2", "###"]),
        ("? ? 8\n4 3 8\n9 5 1\n2 7 6", ["line 1", "?"]),
        ("1,004 1,009 1,002\n903 905 907\n908 901 906", ["line 1", "004 1"]),
        ("1.000 999 998\n903 905 907\n908 901 906", ["line 1", "thousands"]),
        ("4,3,8\n,,\n9,5,1\n2,7,6", ["line 2", "empty"]),
        ("4,3,\n9,5,1\n2,7,6", ["line 1", "too short"]),
        (",3,8\n9,5,1\n2,7,6", ["line 1", "too short"]),
        (",3,8,1\n9,5,1,1\n2,7,6,1", ["line 2", "first row"]),
        ("4 3\n4 3 8\n9 5 1\n2 7 6", ["line 1", "size"]),
        ("4 3 8\n9 5 1\n2 7 6\ntotal", ["line 4", "total"]),
        ("4;3;8\n9;5,5;1\n2;7;6", ["line 2", "5,5"]),
    ] {
        post(ROUTE, text).assert_problem("invalid_grid", &words);
    }
}

#[test]
fn numbers_of_every_length_and_spacing_are_read_exactly() {
    for mut random in rounds(200) {
        let row: Vec<i64> = (0..random.usize(1..60))
            .map(|_| {
                random.i64(..=999_999_999_999_999).rem_euclid(10_i64.pow(random.u32(1..16)))
                    * if random.usize(..8) == 0 { -1 } else { 1 }
            })
            .collect();
        let comma = random.choice([",", ", ", " ,", ",\r\n    "]).unwrap();
        let body =
            format!("[[{}]]", row.iter().map(i64::to_string).collect::<Vec<_>>().join(comma));
        let reply = post("/magic-squares/count?order=1&numbers=any", &body).verdict();
        assert_eq!(crate::client::column(&reply["squares"], "sum"), json!(row), "{body}");
    }
}

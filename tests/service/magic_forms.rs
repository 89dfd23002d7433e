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
        "x,y,z,w\n4,3,8,4\n9,5,1,9\n2,7,6,2",
        "Grid 1 of 2\n09/03/2026\nQ1 2026\n4 3 8 4\n\n9 5 1 9\n# a remark\n2 7 6 2",
        ",north,east,south,west\n0,4,3,8,4\n1,9,5,1,9\n2,2,7,6,2",
        "row,A,B,C,D\n1,4,3,8,4\n2,9,5,1,9\n3,2,7,6,2",
        "c1 c2 c3 c4\n4 3 8 4\n9 5 1 9\n2 7 6 2",
        "a: 4 3 8 4\nb: 9 5 1 9\nc: 2 7 6 2",
        "array([[4., 3., 8., 4.],\n       [9., 5., 1., 9.],\n       [2., 7., 6., 2.]], dtype=float32)",
        "int[][] g = {{4, 3, 8, 4}, // top\n {9, 5, 1, 9}, {2, 7, 6, 2}};",
        "[4, 3, 8, 4]\n[9, 5, 1, 9]\n[2, 7, 6, 2]\n",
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
        ("1,04 1,009 1,002\n903 905 907\n908 901 906", ["line 1", "04 1"]),
        ("1.000 999 998\n903 905 907\n908 901 906", ["line 1", "thousands"]),
        ("4,3,8\n,,\n9,5,1\n2,7,6", ["line 2", "empty"]),
        ("4,3,\n9,5,1\n2,7,6", ["line 1", "too short"]),
        (",3,8\n9,5,1\n2,7,6", ["line 1", "too short"]),
        (",3,8,1\n9,5,1,1\n2,7,6,1", ["line 2", "first row"]),
        ("4 3\n4 3 8\n9 5 1\n2 7 6", ["line 1", "size"]),
        ("4 3 8\n9 5 1\n2 7 6\ntotal", ["line 4", "total"]),
        ("NaN NaN 8\n9 5 1\n2 7 6", ["line 1", "NaN"]),
        ("x x x\n9 5 1\n2 7 6", ["line 1", "`x`"]),
        ("abc,def,8\n9,5,1\n2,7,6", ["line 1", "abc"]),
        (",A,B%,C\n1,4,3,8\n2,9,5,1\n3,2,7,6", ["line 1", "label"]),
        ("4:3:8\n9 5 1\n2 7 6", ["line 1", "4:3:8"]),
        ("4 3 8\n- - -\n9 5 1\n2 7 6", ["line 2", "`-`"]),
        ("1 1 1\n1 1 1\n4 3 8\nCase 2\n9 5 1\n2 7 6\n1 1 1", ["line 5", "second grid"]),
        ("1 1\n\n1 1\n\n\n1 1\n\n1 1", ["line 6", "second grid"]),
        ("1 1\n1 1\n-----\n1 1\n1 1", ["line 4", "second grid"]),
        ("|5|1|\n|-|-|\n|1|1|\n\n|5|1|\n|-|-|\n|1|1|", ["line 5", "second grid"]),
        (",A,B,C\n1,4,3,8\n2,9,5,1\n4,2,7,6", ["line 4", "label"]),
        ("|1|2|3|\n|-|-|-|\n|4|3|8|", ["line 1", "header"]),
        ("grid=4+3%0A9+5&order=2", ["order=2", "query string"]),
        (&format!("{}4 3\r\n9 x", "\r\n".repeat(99)), ["line 101,", "`x`"]),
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

#[test]
fn a_first_column_that_counts_up_is_not_taken_for_labels() {
    for text in
        ["1 2 3\n1 5 9\n2 7 6", "A B C\n1 5 9\n2 7 6\n3 4 8", " 1  2  3\n 1 15  9\n 2  7  6"]
    {
        assert_eq!(post(ROUTE, text).verdict()["cols"], 3, "{text}");
    }
}

#[test]
fn a_tie_between_sums_goes_to_rows_and_columns_then_to_the_normal_sum_then_to_the_least() {
    let sum = |query, text| {
        post(&format!("/magic-squares/validate?{query}"), text).verdict()["sum"].clone()
    };
    assert_eq!(sum("numbers=any", "2 7 6\n9 4 1\n4 3 8"), 15);
    assert_eq!(sum("diagonals=none", "1 1\n1 4"), 5);
    assert_eq!(sum("diagonals=none&numbers=any", "1 1\n1 4"), 2);
}

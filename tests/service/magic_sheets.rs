//! Worksheets and files of squares as people save them.

use serde_json::{Value, json};

use crate::client::{column, post};

const VALIDATE: &str = "/magic-squares/validate";

fn echo(text: &str) -> Value {
    post(&format!("{VALIDATE}?echo=true"), text).verdict()["echo"]["grid"].take()
}

#[test]
fn a_worksheet_reads_the_same_however_it_is_written() {
    let clean = json!([[4, "9/2", null], [null, 5, null], [null, null, null]]);
    for text in [
        "4 4.5 ?\n? 5 ?\n? ? ?",
        "4 9/2 _\r\n__ 5 _\r\n\r\n. . .\r\n",
        "4,4.5,\n,5,\n,,\n",
        "4;4,5;\n;5;\n;;",
        "4\t4.5\t\n\t5\t\n\t\t\n",
        "Week 3,,\n4,4.5,\n,5,\n,,",
        "3\n4 4.5 ?\n? 5 ?\n? ? ?",
        "3x3\n4,4.5,\n,5,\n,,",
        ",,,,\n,4,4.5,?,\n,?,5,?,\n,?,?,?,\n,,,,",
        "| 4 | 4.5 |  |\n|---|---|---|\n|  | 5 |  |\n|  |  |  |",
        "+---+-----+---+\n| 4 | 4.5 |   |\n+---+-----+---+\n|   | 5   |   |\n+---+-----+---+\n|   |     |   |\n+---+-----+---+",
        "[[4, 4.5, None], [None, 5, None], [None, None, None]]",
        r#"[[4, "4.5", ""], [null, 5, "?"], "□ □ □"]"#,
    ] {
        assert_eq!(echo(text), clean, "{text:?}");
        let solved =
            |body: String| post("/magic-squares/solutions?numbers=any&limit=1", body).verdict();
        assert_eq!(solved(text.into()), solved(clean.to_string()), "{text:?}");
    }
}

#[test]
fn empty_cells_round_the_numbers_are_kept_where_the_square_needs_them() {
    assert_eq!(
        echo(",,\n,5,\n,,"),
        json!([[null, null, null], [null, 5, null], [null, null, null]])
    );
    assert_eq!(echo("4,9,\n3,5,\n,,"), json!([[4, 9, null], [3, 5, null], [null, null, null]]));
    assert_eq!(echo(",,\n3,5,7\n8,1,6"), json!([[null, null, null], [3, 5, 7], [8, 1, 6]]));
    assert_eq!(
        echo("4,9,2\n,,\n8,1,\n,,\n,,"),
        json!([[4, 9, 2], [null, null, null], [8, 1, null]])
    );
    assert_eq!(echo("4,9,2,\n3,5,7,\n8,1,6,\n,,,"), json!([[4, 9, 2], [3, 5, 7], [8, 1, 6]]));
}

#[test]
fn what_is_ambiguous_or_damaged_is_named() {
    for (text, words) in [
        (",,,\n,4,,2\n,,5,\n,8,,", ["margin", "`?`"]),
        (",,\n4,9,2\n,5,\n,,", ["margin", "`?`"]),
        ("4 ? 2\n3 5\n8 ? 6", ["line 2", "2 cells"]),
        ("4 ? 2\n3 % 7\n8 ? 6", ["line 2", "`%`"]),
        ("a ? 2\n3 5 7\n8 a 6", ["line 3", "`a`"]),
        ("4 ? 2\n3 5 7", ["2×3", "not a square"]),
        ("1.000 ? 2\n3 5 7\n8 ? 6", ["line 1", "thousands"]),
        ("1,004\t?\t2\n3\t5\t7\n8\t?\t6", ["line 1", "1,004"]),
        ("4 ? 2\n3 5 7\n8 ? 6\n\n4 ? 2\n3 5 7\n8 ? 6", ["line 5", "validate/batch"]),
        ("3\n4 9 2\n3 5 7\n8 1 6\n3\n4 9 2\n3 5 7\n8 1 6", ["line 6", "validate/batch"]),
        ("A\n4 ? 2\n3 5 7\n8 ? 6\nSecond\n1 ?\n? 1", ["line 6", "validate/batch"]),
    ] {
        for route in [VALIDATE, "/magic-squares/solutions"] {
            post(route, text).assert_problem("invalid_grid", &words);
        }
    }
    post("/magic-squares/solutions", ",,,,\n,4,9,2,\n,3,5,7,\n,8,1,6,\n,,,,")
        .assert_problem("invalid_grid", &["margin"]);
    post("/magic-squares/count", "[[1, null]]").assert_problem("invalid_grid", &["solutions"]);
}

#[test]
fn a_file_gives_the_results_of_its_grids() {
    let squares =
        ["4 9 2\n3 5 7\n8 1 6", "1 2 3\n4 5 6\n7 8 9", "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1"];
    let each = |write: &dyn Fn(usize, &str) -> String| -> String {
        squares.iter().enumerate().map(|(index, it)| write(index, it)).collect()
    };
    let order = |square: &str| square.lines().count();
    let files = [
        squares.join("\n\n"),
        squares.join("\n-----\n").replace('\n', "\r\n"),
        squares.join("\n,,\n").replace(' ', ","),
        squares.map(|it| it.replace('\n', "\n\n")).join("\n\n\n"),
        each(&|index, it| format!("Case {index}:\n{it}\n")),
        each(&|index, it| format!("# {index}\n{it}\n")),
        each(&|_, it| format!("{}\n{it}\n", order(it))),
        format!("3\n{}", each(&|_, it| format!("{0} {0}\n{it}\n", order(it)))),
        each(&|_, it| {
            it.lines()
                .map(|row| format!("+--+\n| {} |\n", row.replace(' ', " | ")))
                .collect::<String>()
                + "+--+\n\n"
        }),
    ];
    for (route, field) in
        [("/magic-squares/validate", "violations"), ("/magic-squares/count", "squares")]
    {
        let clean = json!(squares.map(|it| post(route, it).verdict()[field].take()));
        let batch = format!("{route}/batch");
        assert_eq!(column(&post(&batch, json!(squares)).verdict()["results"], field), clean);
        for file in &files {
            assert_eq!(
                column(&post(&batch, file).verdict()["results"], field),
                clean,
                "{route} {file}"
            );
        }
    }
}

#[test]
fn a_damaged_or_half_filled_square_keeps_its_place() {
    let text = "4,9,2\n3,,\n,,\n\n4,9,2\n3,5\n8,1,6\n\n,,\n3,5,7\n8,1,6\n\n4,9,2\n3,5,7\n\n2,7,6\n9,5,1\n4,3,8";
    let reply = post("/magic-squares/validate/batch", text).verdict();
    assert_eq!(column(&reply["results"], "blanks"), json!([5, null, 3, null, 0]));
    assert_eq!(reply["summary"], json!({"solved": 1, "incomplete": 2, "broken": 0, "error": 2}));
    post("/magic-squares/count/batch", "5\n4 9 2\n3 5 7\n8 1 6")
        .assert_problem("invalid_grid", &["announces 5"]);
}

#[test]
fn a_fault_in_one_of_many_long_rows_is_still_found() {
    let row = format!("[{}7]", "10, -3,".repeat(500));
    let body = |last: &str| format!(r#"{{"grid": [{}{last}]}}"#, format!("{row},").repeat(20));
    assert_eq!(post("/magic-squares/count", body(&row)).verdict()["rows"], 21);
    for (good, bad) in
        [("7]", "07]"), ("7]", "7,]"), ("7]", "7 7]"), ("7]", "-]"), ("[", ",["), ("[", "1[")]
    {
        post("/magic-squares/count", body(&row.replace(good, bad)))
            .assert_problem("invalid_json", &["column"]);
    }
}

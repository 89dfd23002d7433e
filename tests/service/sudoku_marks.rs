//! Pencil marks, as people paste them.

use serde_json::{Value, json};

use crate::client::post;

const PUZZLE: &str =
    "..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3";
const SOLUTION: &str =
    "519283467728964351346571928892145736473628195651739284934816572167352849285497613";

/// Each blank has its value, and every value from its column's number up.
fn groups() -> Vec<String> {
    let group = |(cell, (given, value)): (usize, (char, char))| {
        let is_marked =
            |&(at, digit): &(usize, char)| digit == value || given == '.' && at >= cell % 9;
        ('1'..='9').enumerate().filter(is_marked).map(|(_, digit)| digit).collect()
    };
    PUZZLE.chars().zip(SOLUTION.chars()).enumerate().map(group).collect()
}

fn long_line(blank: char) -> String {
    let cell =
        |group: String| ('1'..='9').map(move |it| if group.contains(it) { it } else { blank });
    groups().into_iter().flat_map(cell).collect()
}

fn rows(separator: &str) -> String {
    groups().chunks(9).map(|row| row.join(separator) + "\n").collect()
}

fn drawn() -> String {
    let padded: Vec<_> = groups().iter().map(|group| format!("{group:10}")).collect();
    let row = |row: &[String]| {
        format!("| {}| {}| {}|\n", row[..3].concat(), row[3..6].concat(), row[6..].concat())
    };
    let bands: Vec<String> =
        padded.chunks(27).map(|band| band.chunks(9).map(row).collect()).collect();
    let border =
        |ends: &str, joint: &str| format!("{ends}{}{ends}\n", vec!["-".repeat(31); 3].join(joint));
    border(".", ".") + &bands.join(&border(":", "+")) + &border("'", "'")
}

#[test]
fn every_form_gives_the_same_marks() {
    let digits = |group: &String| group.bytes().map(|byte| byte - b'0').collect::<Vec<_>>();
    let marks: Vec<_> = groups().iter().map(digits).collect();
    let expected = json!(marks.chunks(9).collect::<Vec<_>>());
    for form in [
        long_line('.'),
        long_line('0'),
        format!("My puzzle\r\n{}\r\n", long_line('.')),
        rows(" "),
        rows(","),
        rows("\t"),
        drawn(),
        groups().join(" "),
        groups().join(","),
        json!(groups()).to_string(),
        json!(groups().chunks(9).collect::<Vec<_>>()).to_string(),
    ] {
        let judged = post("/sudoku/validate?echo=true", &form).verdict();
        assert_eq!(
            (&judged["status"], &judged["echo"]["candidates"]),
            (&json!("incomplete"), &expected),
            "{form}"
        );
        assert_eq!(post("/sudoku/solutions", &form).verdict()["solutions"][0]["line"], SOLUTION);
        assert_eq!(post("/sudoku/hint", &form).verdict()["status"], "step");
    }
    for text in [long_line('.') + "\n", drawn() + "\n", rows(" ")] {
        assert_eq!(
            post("/sudoku/solutions/batch", text.repeat(3)).verdict()["summary"]["unique"],
            3
        );
        assert_eq!(post("/sudoku/grade/batch", text.repeat(3)).verdict()["summary"]["ungraded"], 0);
    }
}

#[test]
fn marks_bind_the_solver_but_for_a_hint_they_are_the_players() {
    let grid = "1 34 23 4\n3 4 12 2\n2 1 4 3\n4 3 2 1";
    assert_eq!(post("/sudoku/solutions", grid).verdict()["verdict"], "none");
    assert_eq!(post("/sudoku/hint", grid).verdict()["mistakes"], json!([{"row": 0, "col": 1}]));
}

#[test]
fn what_is_not_plainly_marks_is_out_of_range() {
    let ranges = |grid: &str| {
        let violations = post("/sudoku/validate", grid).verdict()["violations"].take();
        violations.as_array().unwrap().iter().filter(|it: &&Value| it["rule"] == "range").count()
    };
    assert_eq!(ranges("1 23 23 4\n3 4 12 2\n2 1 4 3\n4 3 2 1"), 0);
    assert_eq!(ranges("1 23 23 4\n3 4 1 2\n2 1 4 3\n4 3 2 1"), 2);
    assert_eq!(ranges("1 23 32 4\n3 4 12 2\n2 1 4 3\n4 3 2 1"), 3);
    assert_eq!(ranges("1 23 23 4\n3 4 12 2\n2 1 4 3\n4 3 2 ."), 3);
    assert_eq!(ranges("[[1,23,23,4],[3,4,12,2],[2,1,4,3],[4,3,2,1]]"), 3);
}

#[test]
fn a_damaged_line_of_marks_is_refused_with_its_place() {
    let line = long_line('.');
    let with = |start: &str| post("/sudoku/solutions", format!("{start}{}", &line[9..]));
    with(".3.......").assert_problem("invalid_grid", &["character 2 must be 2 or a blank"]);
    with(".........").assert_problem("invalid_grid", &["r1c1 has no candidate"]);
}

//! Nothing that could change the answer is skipped, and what people keep is read: killers, records, pencil
//! marks and written answers.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::client::{column, post, rounds};

const PUZZLE: &str = "1..4.4..2..3..2.";
const SOLVED: &str = "1234341221434321";

/// A route, the rows of a grid for it, that grid in a record, and lines that mean something beside it.
struct Subject {
    route: &'static str,
    rows: &'static [&'static str],
    /// In each, `@` stands for the sign between a label and its value.
    meaningful: &'static [&'static str],
    /// Fields of a record that mean something.
    fields: &'static [(&'static str, &'static str)],
}

/// Each grid has several solutions, and each addition would change their number.
const SUBJECTS: [Subject; 3] = [
    Subject {
        route: "/sudoku/solutions",
        rows: &["1 . . .", ". . . .", ". . . .", ". . . 2"],
        meaningful: &[
            "anti knight",
            "non consecutive",
            "this is a sudoku x",
            "thermo sudoku",
            "diagonals@true",
            "box_rows@1",
            "x@3",
            "latin square",
            "miracle sudoku",
            "greater-than sudoku",
            "no touch sudoku",
            "girandola",
            "sum line",
            "the four corners must be even",
            "shaded cells also contain 1-4",
            "neighbouring digits differ by at least 2",
            "the centre cell is 3",
            "cell (1,2) is 3",
            "the last digit should be 3",
            "r1c2@3",
            "5@r1c2 r1c3",
            "r1c2 < r1c3",
            "r1c2 = r1c3 + 1",
            "row 1, column 2 is 3",
            "r1 c2@3",
            "b1 is 3",
            "cell 2@3",
            "\"constraints\": [{\"type\": \"odd\"}]",
            "1..4.4..2..3..2.",
            "also 1..4.4..2..3..2.",
            "or [[1,0,0,4],[0,4,0,0],[2,0,0,3],[0,0,2,0]]",
        ],
        fields: &[
            ("diagonals", "true"),
            ("diagonal", "true"),
            ("box_rows", "1"),
            ("variant", "anti knight"),
            ("cages", "5: r1c2 r1c3"),
            ("r1c2", "3"),
            ("other", PUZZLE),
            ("boxRows", "1"),
            ("is_diagonal", "true"),
            ("is_killer", "true"),
            ("variant", "X"),
            ("lines", "[[[0,1],[0,2]]]"),
        ],
    },
    Subject {
        route: "/equation-grid/solutions",
        rows: &["? + ? = 6", "+ . . . .", "? . . . .", "= . . . .", "8 . . . ."],
        meaningful: &[
            "max@4",
            "max 4",
            "min@2",
            "distinct@true",
            "each number once",
            "use 1 to 5",
            "numbers from 1 to 5",
            "no zeros",
            "only odd numbers",
            "ignore bodmas",
            "tiles@1 5 7",
            "r1c1@2",
            "row 1 col 1 is 2",
            "and ? + 1 = 3",
        ],
        fields: &[("max", "4"), ("maximum", "4"), ("distinct", "true"), ("note", "use 1 to 5")],
    },
    Subject {
        route: "/magic-squares/solutions",
        rows: &["13 8 ?", "? ? ?", "? ? ?"],
        meaningful: &[
            "magic sum@36",
            "sum 36",
            "total@36",
            "target 36",
            "the magic number is 36",
            "each row makes 36",
            "all lines come to 36",
            "make 36",
            "each row adds to 36",
            "make every line equal 36",
            "the magic constant is 36",
            "use 8 to 16",
            "pandiagonal",
            "semi magic",
            "r2c2@12",
            "row 2 column 2 holds 12",
            "or [[4, 9, 2], [3, 5, 7], [8, 1, 6]]",
        ],
        fields: &[("sum", "36"), ("total", "36"), ("note", "adds to 36"), ("r2c2", "12")],
    },
];

const HARMLESS: [&str; 21] = [
    "The Times Sudoku",
    "The King Street Times",
    "Puzzles by Sarah Knight",
    "Ann's Sudoku",
    "Copyright: 2024",
    "# generated with depth=3",
    "For personal use only",
    "Fill in each empty cell.",
    "# Exported: 2023-09-23",
    "Puzzle 12",
    "Level: hard",
    "Difficulty: 3/5",
    "Best time: 4:32",
    "Hints: 3",
    "2024-03-09",
    "9/3/2024",
    "9 March 2024",
    "Sudoku 9x9",
    "Summer 2024, by Ann",
    "Here is the puzzle:",
    "# saved on Monday",
];

fn pick<T: Copy>(choices: &[T], random: &mut Rng) -> T {
    choices[random.usize(..choices.len())]
}

impl Subject {
    /// What the reply says of its one grid, or `None` if that was refused with its place or its option.
    fn answer(&self, is_batch: bool, body: &str) -> Option<Value> {
        let own = match self.route {
            "/sudoku/solutions" => "size=4&count_all=true",
            "/magic-squares/solutions" => "numbers=any&limit=2",
            _ => "count_all=true",
        };
        let batch = if is_batch { "/batch" } else { "" };
        let reply = post(&format!("{}{batch}?{own}", self.route), body);
        let mut json: Value = serde_json::from_slice(&reply.bytes).unwrap();
        if reply.status != 200 {
            reply.assert_problem(json["code"].as_str().unwrap(), &[]);
            let is_located = json["place"].is_object()
                || json["option"].is_string()
                || json["detail"].as_str().unwrap().contains("grids[0]");
            // Some faults are those of a whole grid.
            let of_whole =
                ["no-grid", "not-square", "not-an-equation", "lost-separators", "grid-too-small"];
            assert!(is_located || of_whole.iter().any(|it| json["cause"] == *it), "{body}\n{json}");
            return None;
        } else if is_batch {
            // A further result, readable or not, shows that the addition was seen.
            let [only] = &json["results"].as_array().unwrap()[..] else { return None };
            json = only.clone();
        }
        Some(json!([json["count"], json["solutions"]]))
    }
}

fn respelled(text: &str, random: &mut Rng) -> String {
    let text = text.replace('@', pick(&["=", " = ", ": ", " : "], random));
    let text = match random.usize(..4) {
        0 => text.to_uppercase(),
        1 => text[..1].to_uppercase() + &text[1..],
        _ => text,
    };
    let wrappings =
        ["@", "@", "# @", "// @", "**@**", "Note: @", "(@)", "  @.", "- @", "> @", "@,,,"];
    pick(&wrappings, random).replace('@', &text)
}

#[test]
fn a_line_with_a_meaning_is_honoured_or_refused() {
    let mut skipped = Vec::new();
    for mut random in rounds(3000) {
        let (subject, is_batch) = (&SUBJECTS[random.usize(..3)], random.bool());
        let between = pick(&[" ", " ", ",", "\t"], &mut random);
        let mut lines = Vec::from_iter(subject.rows.iter().map(|row| row.replace(' ', between)));
        if subject.route.starts_with("/sudoku") && random.usize(..3) == 0 {
            lines = vec![subject.rows.concat().replace(' ', "")];
        }
        if random.bool() {
            lines.insert(0, pick(&HARMLESS, &mut random).to_owned());
        }
        let line_break = pick(&["\n", "\r\n"], &mut random);
        let clean = subject.answer(is_batch, &lines.join(line_break));
        assert!(clean.is_some(), "{}: {lines:?}", subject.route);

        let (added, at) = (pick(subject.meaningful, &mut random), random.usize(..=lines.len()));
        let added = respelled(added, &mut random);
        match random.usize(..5) {
            0 if at < lines.len() => lines[at] += &format!(" {added}"),
            1 => lines.insert(at, format!("{line_break}{added}{line_break}")),
            _ => lines.insert(at, added),
        }
        if subject.answer(is_batch, &lines.join(line_break)) == clean {
            skipped.push(format!("{} {is_batch}: {lines:?}", subject.route));
        }
    }
    assert!(skipped.is_empty(), "{} were skipped:\n{}", skipped.len(), skipped.join("\n"));
}

#[test]
fn a_title_may_restate_only_the_rules_in_force() {
    let solve = |title| post("/magic-squares/solutions", format!("{title}\n8 ? ?\n? ? ?\n? 9 ?"));
    assert_eq!(solve("Use the numbers 1 to 9").verdict()["verdict"], "unique");
    solve("Use the numbers 8 to 16").assert_problem("invalid_grid", &["line 1", "tiles"]);
    let titled = json!({"grid": format!("Sudoku X\n{PUZZLE}"), "diagonals": true, "echo": true});
    let skipped = &post("/sudoku/validate", titled).verdict()["echo"]["skipped"];
    assert_eq!(skipped, &json!([{"line": 1, "text": "Sudoku X"}]));
}

#[test]
fn a_field_with_a_meaning_is_honoured_or_refused() {
    for mut random in rounds(300) {
        let (subject, form) = (&SUBJECTS[random.usize(..3)], random.usize(..3));
        let written = |fields: &[(String, String)]| {
            let members =
                fields.iter().map(|(name, value)| format!("{}: {}", json!(name), json!(value)));
            let object = format!("{{{}}}", Vec::from_iter(members).join(", "));
            let (names, values): (Vec<_>, Vec<_>) = fields.iter().cloned().unzip();
            match form {
                0 => format!("{object}\n"),
                1 => format!("[{object}]"),
                _ => format!("{}\r\n\"{}\"\r\n", names.join(";"), values.join("\";\"")),
            }
        };
        let mut fields =
            vec![("id".into(), "7".into()), ("puzzle".into(), subject.rows.join("\n"))];
        let clean = subject.answer(true, &written(&fields));
        assert!(clean.is_some(), "{}", written(&fields));

        let (name, value) = pick(subject.fields, &mut random);
        let name = if random.bool() { name.to_uppercase() } else { name.to_owned() };
        fields.insert(random.usize(..=2), (name, value.to_owned()));
        assert_ne!(subject.answer(true, &written(&fields)), clean, "{}", written(&fields));
    }
}

const CAGES: [(u8, [(u8, u8); 2]); 8] = [
    (3, [(0, 0), (0, 1)]),
    (7, [(0, 2), (0, 3)]),
    (5, [(1, 0), (2, 0)]),
    (5, [(1, 1), (1, 2)]),
    (5, [(1, 3), (2, 3)]),
    (5, [(2, 1), (2, 2)]),
    (7, [(3, 0), (3, 1)]),
    (3, [(3, 2), (3, 3)]),
];

/// Each cage as `form` has it, with `S` for its sum, and `P` and `Q` for its cells as `cell` writes them.
fn cages(form: &str, cell: fn(u8, u8) -> String) -> Vec<String> {
    let write = |(sum, [p, q]): (u8, [(u8, u8); 2])| {
        form.replace('S', &sum.to_string())
            .replace('P', &cell(p.0, p.1))
            .replace('Q', &cell(q.0, q.1))
    };
    CAGES.map(write).into()
}

fn name(row: u8, col: u8) -> String {
    format!("r{}c{}", row + 1, col + 1)
}

#[test]
fn a_killer_reads_alike_in_every_form() {
    let from_0 = |row, col| format!("[{row}, {col}]");
    let from_1 = |row, col| format!("[{}, {}]", row + 1, col + 1);
    let list = |cell| format!("[{}]", cages(r#"{"sum": S, "cells": [P, Q]}"#, cell).join(","));
    let sums = "a=3 b=7 c=5 d=5 e=5 f=5 g=7 h=3";
    let constraints = cages(r#"{"type": "cage", "sum": S, "cells": "P Q"}"#, name).join(",");
    let request = format!(r#"{{"size": 4, "echo": true, "constraints": [{constraints}]}}"#);
    let expected = &post("/sudoku/validate", request).verdict()["echo"];
    for text in [
        cages("S: P Q", name).join("\n"),
        cages("S: P Q", name).join("; "),
        cages("P + Q = S", name).join("\r\n"),
        cages("S,P,Q,,", name).join("\r\n"),
        cages("- Cage A (sum S): P, Q", name).join("\n"),
        format!("Killer 12\n{}{}", "....\n".repeat(4), cages("Cage 1: PQ = S", name).join("\n")),
        json!([vec!["....".to_owned(); 4], cages("S: P Q", name)].concat()).to_string(),
        cages("S: P Q", from_0).join("\n").replace('[', "(").replace(']', ")"),
        cages("S: P Q", from_1).join("\n"),
        list(from_0),
        list(from_1),
        format!("aabb\ncdde\ncffe\ngghh\n{sums}"),
        format!("aabbcddecffegghh\n{sums}"),
        format!(
            "a,a,b,b\nc,d,d,e\nc,f,f,e\ng,g,h,h\n{}",
            sums.replace(' ', ",,\n").replace('=', ",")
        ),
    ] {
        let reply = post("/sudoku/validate?echo=true", &text);
        assert_eq!(reply.status, 200, "{text}\n{}", reply.text());
        for field in ["grid", "constraints"] {
            assert_eq!(reply.verdict()["echo"][field], expected[field], "{text}");
        }
    }
    let killer = cages("S: P Q", name).join("\n");
    let batch = format!("Killer 1\n{killer}\n\nKiller 2\n{}", killer.replace("7:", "6:"));
    let reply = post("/sudoku/solutions/batch?size=4", batch).verdict();
    assert_eq!(column(&reply["results"], "verdict"), json!(["multiple", "none"]));
}

#[test]
fn what_only_resembles_a_cage_is_refused_as_a_killer() {
    let killer = cages("S: P Q", name)[1..].join("\n");
    for line in ["2÷ r1c1 r1c2", "1− r1c1 r1c2", "2x r1c1 r1c2", "r1c1 = r1c2 + 1", "r1c1 r1c2 2.5"]
    {
        post("/sudoku/solutions", format!("{killer}\n{line}"))
            .assert_problem("invalid_grid", &["line 8", "killer"]);
    }
    for (text, words) in [
        ("3: (1, 1) (1, 2)\n7: (1, 3) (1, 4)", "from 0 or from 1"),
        ("aabb\ncdde\ncffe\na=3 b=7 c=5 d=5 e=5 f=5", "no square map"),
        ("aabb\naabb\nccdd\nccdd\na=10 b=10 c=10 d=10 e=1", "`e`"),
        (&"3=A1+A2\n".repeat(8), "its form"),
    ] {
        post("/sudoku/solutions", text).assert_problem("invalid_grid", &["killer", words]);
    }
}

#[test]
fn each_record_is_a_request_of_its_own() {
    let other = "4123234112343412";
    let records =
        [json!({"grid": SOLVED}), json!({"grid": other, "box_rows": 1}), json!({"id": 3})];
    let lines = records.map(|record| record.to_string());
    let table = format!("id,Puzzle,box_rows\r\n1,{SOLVED},\r\n2,{other},1\r\n3,,\r\n");
    for body in [
        lines.join("\n"),
        lines.join("\r"),
        format!("// exported today\n{}", lines.join("\n")),
        format!("Answers of class 4b,,\n,,\n{table}"),
        format!("```csv\n{table}```"),
        format!("[{}]", lines.join(",")),
        format!("\u{feff}{table}"),
        format!("sep=;\r\n{}", table.replace(',', ";")),
        table.replace(',', "\t"),
    ] {
        let results = &post("/sudoku/validate/batch", &body).verdict()["results"];
        assert_eq!(column(results, "status"), json!(["solved", "solved", null]), "{body}");
        assert_eq!(results[2]["error"]["cause"], "no-grid", "{body}");
    }
    let graded = format!("puzzle,givens\n{SOLVED},{PUZZLE}\n{SOLVED},2...............\n");
    let results = &post("/sudoku/validate/batch", graded).verdict()["results"];
    assert_eq!(column(results, "status"), json!(["solved", "broken"]));
}

#[test]
fn the_reply_of_generate_is_a_batch() {
    for puzzle in ["sudoku", "equation-grid", "magic-squares"] {
        let request = json!({"seed": 1, "count": 2, "difficulty": "easy", "timeout_ms": 60_000});
        let made = post(&format!("/{puzzle}/generate"), request);
        let solved = post(&format!("/{puzzle}/solutions/batch?timeout_ms=60000"), made.text());
        assert_eq!(solved.verdict()["summary"]["unique"], 2, "{puzzle}");
    }
}

#[test]
fn pencil_marks_read_alike_in_every_form() {
    // The first cell holds a 5, and the second has lost its 1 and its 2.
    let mut cells = vec!["123456789"; 81];
    (cells[0], cells[1]) = ("5", "3456789");
    let echo = |text: &str| post("/sudoku/validate?echo=true", text).verdict()["echo"].clone();
    let slots = |cell: &&str| {
        String::from_iter(('1'..='9').map(|d| if cell.contains(d) { d } else { '.' }))
    };
    let packed = |cell: &&str| {
        let bits: u32 = cell.bytes().map(|digit| 1 << (digit - b'0')).sum();
        String::from_iter([bits / 32, bits % 32].map(|it| char::from_digit(it, 32).unwrap()))
    };
    let sdx = Vec::from_iter(cells.chunks(9).map(|row| row.join(" "))).join("\r\n");
    let expected = echo(&String::from_iter(cells.iter().map(slots)));
    assert_eq!(expected["candidates"][0][1], json!([3, 4, 5, 6, 7, 8, 9]));
    for text in [
        format!("u{sdx}"),
        format!(":0000:x:+5{}:112 212::", ".".repeat(80)),
        format!(
            "https://www.sudokuwiki.org/sudoku.htm?bd={}",
            String::from_iter(cells.iter().map(packed))
        ),
    ] {
        assert_eq!(echo(&text), expected, "{text}");
    }
}

#[test]
fn a_written_answer_is_read() {
    let rows = ["1 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1"];
    let each = |form: &str, between: &str, line_break: &str| {
        let write = |(at, row): (usize, &&str)| {
            form.replace('N', &(at + 1).to_string()).replace('@', &row.replace(' ', between))
        };
        Vec::from_iter(rows.iter().enumerate().map(write)).join(line_break)
    };
    let plain = each("@", " ", "\n");
    for text in [
        format!("Here is the solution:\n\n```\n{plain}\n```\n\nI hope that helps!"),
        format!("<answer>{plain}</answer>"),
        format!("[code]\n{plain}\n[/code]"),
        format!("The answer is [{}].", each("[@]", ",", ",")),
        format!("$$\\begin{{bmatrix}} {} \\end{{bmatrix}}$$", each("@", " & ", " \\\\ ")),
        format!("\\boxed{{{SOLVED}}}"),
        format!("`{SOLVED}`"),
        format!("**{SOLVED}**"),
        format!("Answer: {SOLVED}\nI hope that helps!"),
        each("- **Row N:** @", ", ", "\n"),
        each("Row N: [@]", ", ", "\n"),
        each("| **@** |", "** | **", "\n"),
        each("[@]", ",", ",\n"),
        each("@", ",", ",\n"),
        each("> @", " ", "\n"),
        each("- @", " ", "\n"),
        format!("The answer is {SOLVED}."),
        json!({"grid": format!("```json\n{{\"solution\": [{}]}}\n```", each("[@]", ",", ","))})
            .to_string(),
        format!(
            "<table border=\"1\">\n{}\n</table>",
            each("<tr><td>@</td></tr>", "</td>\n<td>", "\n")
        ),
        format!(
            "\\begin{{sudoku}}\n{}\n\\end{{sudoku}}",
            each("|@|.", "|", "\n").replacen('2', " ", 1)
        ),
        each("@", "", "/"),
        each("@", " ", " / "),
        each("@", "", "\\n"),
    ] {
        let reply = post("/sudoku/solutions", &text);
        assert!(reply.text().contains(SOLVED), "{text}\n{}", reply.text());
    }
    for text in
        ["[ ] + 3 = 7", "( ) + 3 = 7", "☐ + 3 = 7", "$\\square \\times 3 = 12$", "___ + 3 == 7"]
    {
        let reply = post("/equation-grid/solutions", text).verdict();
        assert_eq!(column(&reply["solutions"], "values"), json!([[4]]), "{text}");
    }
}

#[test]
fn a_fault_has_only_the_place_that_is_known() {
    for (text, cause, place) in [
        (&PUZZLE[1..], "wrong-cell-count", json!({"line": 1})),
        ("The answer is 123434122143432.", "wrong-cell-count", json!({"line": 1})),
        ("1..4.4.z2..3..2.", "bad-cell", json!({"line": 1, "row": 1, "col": 3})),
        ("Easy\n1 . . 4\n. 4 .\n2 . . 3\n. . 2 .", "ragged-row", json!({"line": 3, "row": 1})),
        ("Sandwich: 5 0 2 3\n1..4\n.4..\n2..3\n..2.", "rule-in-text", json!({"line": 1})),
    ] {
        let problem: Value =
            serde_json::from_slice(&post("/sudoku/solutions", text).bytes).unwrap();
        assert_eq!((&problem["cause"], &problem["place"]), (&json!(cause), &place), "{problem}");
    }
}

/// The reply to `text`, be it a verdict or a problem.
fn reply_to(route: &str, text: &str) -> Value {
    serde_json::from_slice(&post(route, text).bytes).unwrap()
}

/// Each row is a route, a body, a JSON pointer into the reply, and what stands there.
fn assert_replies(rows: &[(&str, &str, &str, Value)]) {
    let wrong = Vec::from_iter(rows.iter().filter_map(|(route, text, pointer, expected)| {
        let text =
            text.replace("<P>", PUZZLE).replace("<S>", SOLVED).replace("<E>", "1..............2");
        let reply = reply_to(route, &text);
        (reply.pointer(pointer) != Some(expected)).then(|| {
            format!("{route} {text:?}: {pointer} is not {expected} in {:.400}", reply.to_string())
        })
    }));
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn arithmetic_is_read_as_it_is_meant_or_refused() {
    let (solve, batch) = ("/equation-grid/solutions", "/equation-grid/solutions/batch");
    let (value, unclear) = ("/solutions/0/values/0", || json!("unclear-number"));
    assert_replies(&[
        (solve, "12 ÷ 3/4 = ?", value, json!(16)),
        (solve, "1/2 ÷ 1/4 = ?", value, json!(2)),
        (solve, "12 ÷ 3/? = 16", "/cause", unclear()),
        (solve, r"$6\div\frac{1}{2} = \square$", value, json!(12)),
        (
            "/equation-grid/solutions?evaluation=left-to-right",
            r"$\frac{1}{2} + \frac{3}{2} = \square$",
            value,
            json!(2),
        ),
        (solve, r"$2\frac{1}{2} \times 2 = \square$", "/cause", unclear()),
        (solve, r"\frac{8}{2+2} \times 1 = ?", "/cause", unclear()),
        (solve, r"8 \div {2+2} = ?", "/cause", unclear()),
        (solve, "345 + 278 = ???", "/suggestions", json!([{"digits": true}])),
        (solve, "  345\n+ ???\n-----\n  623", "/suggestions", json!([{"digits": true}])),
        (solve, "  345\n+ 278\n-----\n  ___", value, json!(623)),
        (solve, "  345\n+ ___\n-----\n  623", value, json!(278)),
        (solve, "  ___\n+ 278\n_____\n  623", value, json!(345)),
        (solve, " 1\n 47\n+25\n---\n  ?", value, json!(72)),
        (solve, "  1\n 47\n+25\n---\n  ?", "/cause", unclear()),
        (solve, "  1 1\n  345\n+ 278\n-----\n    ?", "/cause", unclear()),
        (solve, "  3\n 47\n+25\n---\n  ?", value, json!(75)),
        (solve, "1. 7 + ___ = 12", "/solutions/0/grid", json!([[7, "+", 5, "=", 12]])),
        (solve, "12: 4 = ?", value, json!(3)),
        (solve, "1: 8 + ? = 12", "/cause", json!("unclear-labels")),
        (solve, "2a + 3 = 27", "/cause", unclear()),
        (batch, "1: 8 + ___ = 12\n2: 2 + ___ = 4", "/results/1/solutions/0/values", json!([2])),
        (batch, "a) 7 + ___ = 12\nb) 7 + 5 =", "/results/1/solutions/0/values", json!([12])),
        (solve, "? + ? = 200", "/suggestions", json!([{"max": 1000}])),
        (solve, "? - ? = 100", "/suggestions", json!([{"max": 1000}])),
        (solve, "? + ? = 0", "/suggestions", json!([])),
        ("/equation-grid/solutions?max=100", "? + ? = 200", "/suggestions", json!([])),
    ]);
    post(solve, "(2 + 3) × ? = 20").assert_problem("invalid_grid", &["brackets"]);
}

#[test]
fn a_title_is_held_against_the_options() {
    let (sudoku, magic, rule) =
        ("/sudoku/solutions", "/magic-squares/solutions", || json!("rule-in-text"));
    let beside_sum = r#"{"grid": "Sudoku X\n<E>", "constraints": [{"type": "sum", "cells": "r1c2 r1c3", "sum": 5}]}"#;
    let stats = "<P>\nNumber of Givens: 6\nNumber of Hidden Singles: 1\nNumber of Box/Line Intersections: 0";
    assert_replies(&[
        (
            "/equation-grid/solutions?distinct=false",
            "Each number once\n? + ? = 6",
            "/cause",
            rule(),
        ),
        (
            "/equation-grid/solutions?distinct=true",
            "Each number once\n? + ? = 6",
            "/count",
            json!(6),
        ),
        ("/equation-grid/solutions?max=100", "Use the numbers 1 to 5\n? + ? = 6", "/cause", rule()),
        (
            "/equation-grid/solutions?min=1&max=5",
            "Use the numbers 1 to 5\n? + ? = 6",
            "/count",
            json!(5),
        ),
        (magic, "Use the numbers 1 to 17\n8 ? ?\n? ? ?\n? 9 ?", "/cause", rule()),
        (magic, "Use the numbers 1 to 16\n8 ? ?\n? ? ?\n? 9 ?", "/cause", rule()),
        (sudoku, beside_sum, "/suggestions", json!([{"diagonals": true}])),
        (sudoku, "Classic sudoku (no diagonals)\n<P>", "/verdict", json!("unique")),
        (
            sudoku,
            "<P>\nEach row, column and box must contain 1 to 4 exactly once.",
            "/verdict",
            json!("unique"),
        ),
        (sudoku, stats, "/verdict", json!("unique")),
        (sudoku, "[Puzzle]\n<P>\n[State]\ndiagonals=true", "/cause", rule()),
        ("/sudoku/solutions?size=4", "r1c1 + r2c3 = 2", "/status", json!(422)),
        ("/sudoku/validate?box_rows=1", "Latin square\n1234234134124123", "/valid", json!(true)),
        (
            "/sudoku/validate?echo=true",
            "<P> # easy one",
            "/echo/skipped/0/text",
            json!("# easy one"),
        ),
    ]);
}

#[test]
fn a_sum_or_a_cage_goes_with_its_own_grid() {
    let (one, many) =
        ("/magic-squares/solutions?numbers=any", "/magic-squares/solutions/batch?numbers=any");
    let text = |form: &str| form.replace('@', "13 8 ?\n? ? ?\n? ? ?");
    for (form, verdicts) in [
        ("Square 1\n@\n\nSquare 2\nMagic sum = 36\n@", ["multiple", "unique"]),
        ("@\n\nMagic sum = 36\n@", ["multiple", "unique"]),
        ("@\nMagic sum = 36\n\n@", ["unique", "multiple"]),
        ("Magic sum = 36\n@\n\n@", ["unique", "multiple"]),
        ("@\n\nMagic sum = 36\n\n@\n\nMagic sum = 39", ["unique", "unique"]),
    ] {
        assert_eq!(
            column(&post(many, text(form)).verdict()["results"], "verdict"),
            json!(verdicts),
            "{form}"
        );
    }
    assert_replies(&[
        (many, &text("Magic sum = 36\n\n@\n\n@"), "/cause", json!("unread-text")),
        (many, &text("@\n\nMagic sum = 36\n\n@"), "/cause", json!("unread-text")),
        (one, &text("Every line must make 36\n@"), "/rules/sum", json!(36)),
        (one, &text("The corners add up to 36\n@"), "/cause", json!("rule-in-text")),
        (one, &text("Rows do not add up to 36\n@"), "/cause", json!("rule-in-text")),
        (one, &text("Magic square (21)\n@"), "/cause", json!("unread-text")),
        (one, "800 100 600\n? 500 ?\n? ? ?\nMagic sum = 1,500", "/rules/sum", json!(1500)),
        (one, "8,000 1,000 6,000\n? 5,000 ?\n? ? ?", "/solutions/0/grid/1/0", json!(3000)),
        (
            "/sudoku/solutions/batch?size=4&count_all=true",
            "1...\n....\n....\n...2\n\n3: r1c1 r1c2\n1...\n....\n....\n...2",
            "/results/0/count",
            json!(18),
        ),
    ]);
}

#[test]
fn no_field_of_a_record_is_lost() {
    let (judge, solve) = ("/sudoku/validate/batch", "/sudoku/solutions/batch?size=4");
    let with_tiles = r#"{"tiles": [6], "grids": [{"grid": "4 9 2\n3 5 7\n8 1 6", "givens": "4 9 2\n3 5 7\n8 1 ?"}]}"#;
    assert_replies(&[
        (
            judge,
            r#"[{"grid": "<S>", "givens": "2...............", "rules": {"size": 4}, "solution": [[1]]}]"#,
            "/results/0/status",
            json!("broken"),
        ),
        (solve, r#"[{"grid": "<E>", "options": {"box_rows": 1}}]"#, "/cause", json!("unread-text")),
        (solve, r#"[{"grid": "<E>", "isKiller": true}]"#, "/cause", json!("rule-in-text")),
        (
            solve,
            r#"[{"grid": "<P>", "meta": {"isKiller": false, "page": 3}}]"#,
            "/summary/unique",
            json!(1),
        ),
        (solve, r#"{"grid": "<P>"}"#, "/summary/unique", json!(1)),
        (
            solve,
            "puzzle,source,killer,size\n<P>,King Features,FALSE,4x4",
            "/summary/unique",
            json!(1),
        ),
        (judge, "Puzzle,Givens,Singles\n<P>,6,10,", "/summary/incomplete", json!(1)),
        (
            "/magic-squares/solutions/batch",
            r#"[{"grid": "8 ? ?\n? ? ?\n? 9 ?", "magicSum": 36}]"#,
            "/cause",
            json!("rule-in-text"),
        ),
        (
            "/equation-grid/solutions/batch",
            r#"[{"grid": "? + ? = 6", "maxValue": 4}]"#,
            "/cause",
            json!("rule-in-text"),
        ),
        (
            "/equation-grid/solutions/batch",
            r#"[{"grid": "? + 1 = 6", "grid": "? + 2 = 6"}]"#,
            "/cause",
            json!("several-grids"),
        ),
        ("/magic-squares/validate/batch", with_tiles, "/summary/solved", json!(1)),
        (solve, &format!("[{}\"<P>\"]", "{},".repeat(1000)), "/cause", json!("no-grid")),
    ]);
}

#[test]
fn a_magic_square_under_the_wrong_default_gets_a_suggestion() {
    let played = r#"{"givens": ["? 24 ?", "18 ? ?", "25 ? 21"], "grid": ["23 24 19", "18 22 26", "25 20 21"]}"#;
    assert_replies(&[
        (
            "/magic-squares/count",
            "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1",
            "/suggestions",
            json!([{"order": 4}]),
        ),
        ("/magic-squares/validate", played, "/suggestions", json!([{"numbers": "distinct"}])),
    ]);
}

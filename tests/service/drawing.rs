//! `draw` and `print`. Pictures are read back with an XML parser here, and PDFs with poppler in `tests/print`.

use std::collections::{BTreeMap, BTreeSet};

use loshu::core::sudoku::{Field, Kind, Look, kinds};
use loshu::draw::book::Fonts;
use loshu::words::{Language, sources};
use roxmltree::{Document, Node};
use serde_json::{Value, json};

use crate::client::{RUNTIME, Reply, app, post, request, send, send_to};

const SUDOKU: &str =
    "..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3";

struct Cell {
    /// Its texts, in order.
    text: String,
    is_entry: bool,
    is_violated: bool,
    /// Its left, top, width and height.
    bounds: [f64; 4],
}

struct Picture {
    svg: String,
    cells: BTreeMap<(usize, usize), Cell>,
    /// The texts outside the cells' groups, each with its place.
    clues: Vec<(String, f64, f64)>,
    title: String,
    description: String,
}

fn number(node: Node, name: &str) -> f64 {
    node.attribute(name).unwrap().parse().unwrap()
}

fn holds([left, top, width, height]: [f64; 4], x: f64, y: f64) -> bool {
    (left..left + width).contains(&x) && (top..top + height).contains(&y)
}

/// Also checks that the picture stands alone, and that each text is in its cell and in view.
#[track_caller]
fn draw(puzzle: &str, request: Value) -> Picture {
    let reply = post(&format!("/{puzzle}/draw"), request);
    assert_eq!(reply.header("content-type"), "image/svg+xml", "{:.300}", reply.text());
    let document = Document::parse(reply.text()).unwrap();
    let root = document.root_element();
    assert!(root.has_tag_name(("http://www.w3.org/2000/svg", "svg")));
    let known = ["svg", "title", "desc", "style", "g", "rect", "path", "circle", "text"];
    let mut elements = root.descendants().filter(Node::is_element);
    assert!(elements.all(|node| known.contains(&node.tag_name().name())));
    assert!(!["href", "url(", "NaN"].iter().any(|word| reply.text().contains(word)));
    let view = root.attribute("viewBox").unwrap().split(' ').map(|it| it.parse().unwrap());
    let view = Vec::from_iter(view).try_into().unwrap();
    let texts = |parent: Node, bounds| {
        let texts = parent.children().filter(|node| node.has_tag_name("text"));
        let texts =
            texts.map(|it| (it.text().unwrap().to_owned(), number(it, "x"), number(it, "y")));
        Vec::from_iter(texts.inspect(|(text, x, y)| assert!(holds(bounds, *x, *y), "{text}")))
    };
    let cell = |group: Node| {
        let frame = group.first_element_child().unwrap();
        let bounds = ["x", "y", "width", "height"].map(|name| number(frame, name));
        assert!(holds(view, bounds[0], bounds[1]));
        let cell = Cell {
            text: texts(group, bounds).into_iter().map(|it| it.0).collect(),
            is_entry: group.children().any(|it| it.attribute("class") == Some("entry-fill")),
            is_violated: group.attribute("class") == Some("violation"),
            bounds,
        };
        ((number(group, "data-row") as usize, number(group, "data-col") as usize), cell)
    };
    let text_of = |name| root.children().find(|it| it.has_tag_name(name)).unwrap().text().unwrap();
    Picture {
        cells: root.children().filter(|node| node.has_attribute("data-row")).map(cell).collect(),
        clues: texts(root, view),
        title: text_of("title").to_owned(),
        description: text_of("desc").to_owned(),
        svg: reply.text().to_owned(),
    }
}

impl Picture {
    /// In reading order, with `.` for a blank.
    fn texts(&self, between: &str) -> String {
        let texts = self.cells.values().map(|it| if it.text.is_empty() { "." } else { &it.text });
        Vec::from_iter(texts).join(between)
    }

    fn cells_that(&self, are: impl Fn(&Cell) -> bool) -> Vec<(usize, usize)> {
        self.cells.iter().filter(|(_, cell)| are(cell)).map(|(at, _)| *at).collect()
    }

    fn clue_texts(&self) -> Vec<&str> {
        self.clues.iter().map(|clue| &*clue.0).collect()
    }

    /// The cell that a clue stands in, counted on past the edges.
    fn place_of(&self, text: &str) -> (i32, i32) {
        let (_, x, y) = self.clues.iter().find(|clue| clue.0 == text).unwrap();
        let side = self.cells[&(0, 0)].bounds[2];
        ((y / side).floor() as i32, (x / side).floor() as i32)
    }
}

fn blank_with(constraints: Value) -> Picture {
    draw("sudoku", json!({"grid": ".".repeat(81), "constraints": constraints}))
}

#[test]
fn a_sudokus_digits_stand_in_their_cells() {
    let picture = draw("sudoku", json!({"grid": SUDOKU}));
    assert_eq!((&*picture.texts(""), &*picture.title), (SUDOKU, "Sudoku, 9 by 9"));
    assert!(picture.description.contains("Row 1: blank, blank, 9, blank, 8, 3, blank, 6, blank."));
    for (&(row, col), cell) in &picture.cells {
        assert_eq!(cell.bounds, [100.0 * col as f64, 100.0 * row as f64, 100.0, 100.0]);
    }
    assert!(picture.svg.contains("var(--loshu-given,#000000)"));
    let solved = draw("sudoku", json!({"grid": SUDOKU, "solution": true, "labels": true}));
    let solution = &post("/sudoku/solutions", SUDOKU).verdict()["solutions"][0]["line"];
    assert_eq!(solved.texts(""), *solution);
    assert_eq!(solved.cells_that(|it| it.is_entry), picture.cells_that(|it| it.text.is_empty()));
    assert_eq!(solved.clue_texts().concat(), "123456789123456789");
}

#[test]
fn entries_violations_and_pencil_marks_show() {
    let mut marks = vec![vec![json!(null); 9]; 9];
    marks[1][0] = json!([1, 2, 7]);
    let request =
        json!({"grid": format!("59{}", &SUDOKU[2..]), "givens": SUDOKU, "candidates": marks});
    let picture = draw("sudoku", request);
    assert_eq!(picture.cells_that(|it| it.is_entry), [(0, 0)]);
    assert_eq!(picture.cells_that(|it| it.is_violated), [(0, 1), (0, 2)]);
    assert_eq!(picture.cells[&(1, 0)].text, "127");
}

#[test]
fn every_size_is_drawn_in_numbers_or_in_the_callers_symbols() {
    for size in [4, 6, 8, 12, 16, 25] {
        let mut grid = vec![vec![0; size]; size];
        grid[size - 1][1] = size;
        let picture = draw("sudoku", json!({"grid": grid}));
        assert_eq!(picture.cells.len(), size * size);
        assert_eq!(picture.cells[&(size - 1, 1)].text, size.to_string());
    }
    let picture = draw("sudoku", json!({"grid": "<..&.&..>..a..>.", "symbols": "<>a&"}));
    assert_eq!(picture.texts(""), "<..&.&..>..a..>.");
}

/// One on a 9×9 grid, made from its type's fields alone.
fn example_of(kind: &Kind) -> Value {
    let mut constraint = json!({"type": kind.name});
    for field in kind.fields {
        let (name, value) = match field {
            Field::Cells(_) => ("cells", json!(["R2C2", "R2C3"])),
            Field::OtherCells(name) => (*name, json!(["R3C2", "R3C3"])),
            Field::Number { name, .. } => (*name, json!(3)),
            Field::Values => ("values", json!([1, 2])),
            Field::Line => ("row", json!(4)),
            Field::Flag(name) => (*name, json!(true)),
            Field::Markers(markers) => ("of", json!(markers)),
            Field::Word(name, words) => (*name, json!(words[0])),
        };
        constraint[name] = value;
    }
    constraint
}

#[test]
fn each_type_of_constraint_has_a_look_and_a_rule_of_its_own() {
    let shapes = |picture: &Picture| picture.svg.split_once("</style>").unwrap().1.to_owned();
    let plain = blank_with(json!([]));
    let (mut looks, mut rules) =
        (BTreeSet::from([shapes(&plain)]), BTreeSet::from([plain.description]));
    for kind in kinds::ALL {
        let picture = blank_with(json!([example_of(kind)]));
        match kind.look {
            // Alone, these need no badge.
            Look::Outside { .. } => assert_eq!(picture.clue_texts(), ["3"]),
            look => assert_eq!(looks.insert(shapes(&picture)), look != Look::Nothing, "{kind:?}"),
        }
        assert!(rules.insert(picture.description), "{kind:?}");
        let request =
            json!({"grids": [{"constraints": [example_of(kind)], "size": 9}], "answers": false});
        assert_eq!(pages(&post("/sudoku/print", request)), 1, "{kind:?}");
    }
}

#[test]
fn clues_stand_where_setters_put_them() {
    let picture = blank_with(json!([
        {"type": "cage", "cells": ["R5C5", "R4C5", "R5C4"], "sum": 17},
        {"type": "sum", "cells": ["R1C3", "R2C2", "R3C1"], "sum": 11},
        {"type": "x-sum", "row": 6, "value": 25},
        {"type": "x-sum", "col": 2, "reverse": true, "value": 31},
        {"type": "x-sum", "col": 2, "reverse": true, "value": 32},
    ]));
    let places = ["17", "11", "25", "31", "32"].map(|clue| picture.place_of(clue));
    assert_eq!(places, [(3, 4), (-1, 3), (6, -1), (9, 2), (10, 2)]);
}

#[test]
fn lines_bear_badges_only_where_they_could_be_mixed_up() {
    let line = |kind, row: u32| json!({"type": kind, "cells": [[row, 0], [row, 1], [row, 2]]});
    let badges = |lines: &[Value]| blank_with(json!(lines)).clue_texts().join(" ");
    assert_eq!(badges(&[line("renban", 0), line("renban", 1), line("thermometer", 2)]), "");
    assert_eq!(badges(&[line("renban", 0), line("whisper", 1)]), "R W");
    let mut softer = line("whisper", 1);
    softer["difference"] = json!(4);
    assert_eq!(badges(&[line("whisper", 0), softer]), "W1 W2");
}

/// The values of an attribute of the shapes that have this class, from the back to the front.
fn attributes(picture: &Picture, class: &str, name: &str) -> Vec<String> {
    let document = Document::parse(&picture.svg).unwrap();
    let has_class = |node: &Node| node.attribute("class").is_some_and(|it| it.contains(class));
    document
        .descendants()
        .filter(has_class)
        .filter_map(|it| Some(it.attribute(name)?.into()))
        .collect()
}

#[test]
fn constraints_in_the_same_cells_do_not_hide_each_other() {
    let on = |kind, cells| json!({"type": kind, "cells": cells});
    let lines =
        blank_with(json!([on("whisper", "r1c1 r1c2 r1c3"), on("renban", "r1c3 r1c2 r1c1")]));
    assert_eq!(attributes(&lines, "whisper-stroke", "d"), ["M50 41.5L150 41.5L250 41.5"]);
    assert_eq!(attributes(&lines, "renban-stroke", "d"), ["M250 58.5L150 58.5L50 58.5"]);
    assert_eq!(attributes(&lines, "renban-stroke", "stroke-width"), ["13.1"]);
    let branches = blank_with(json!([
        on("thermometer", "r1c1 r1c2 r1c3"),
        on("thermometer", "r1c1 r1c2 r2c2")
    ]));
    assert_eq!(attributes(&branches, "thermometer-stroke", "stroke-width"), ["27", "27"]);

    let ends = blank_with(json!([
        on("odd", "r1c1"),
        on("thermometer", "r1c1 r2c1"),
        on("between", "r1c1 r1c2 r1c3")
    ]));
    assert_eq!(attributes(&ends, "fill", "r"), ["39", "39", "31.5", "21"]);

    let corner =
        json!({"type": "quadruple", "cells": "r3c2 r3c3 r4c2 r4c3", "values": [1, 2, 3, 4]});
    let cage = json!({"type": "cage", "cells": "r4c3 r4c4", "sum": 7});
    assert_eq!(blank_with(json!([cage, corner])).place_of("7"), (3, 3));
}

#[test]
fn different_puzzles_have_different_pictures() {
    let jump = blank_with(json!([{"type": "renban", "cells": "r1c5 r1c9"}]));
    assert_eq!(attributes(&jump, "renban-fill", "cx"), ["450", "850"]);
    assert!(jump.svg.contains("dasharray") && jump.description.contains("cells with a spot"));

    let pill =
        |circle| blank_with(json!([{"type": "arrow", "circle": circle, "cells": "r8c1 r7c1"}]));
    let (usual, reversed) = (pill("r9c1 r9c2"), pill("r9c2 r9c1"));
    assert!(usual.clues.is_empty() && usual.description.contains("a digit in each cell"));
    assert_eq!(["#1", "#2"].map(|it| reversed.place_of(it)), [(8, 1), (8, 0)]);

    let parts = blank_with(json!([
        {"type": "cage", "cells": "r4c1 r4c3", "sum": 5},
        {"type": "sum", "cells": "r5c1 r5c3", "sum": 7},
    ]));
    assert_eq!(parts.clue_texts(), ["5a", "5a", "Σ:7b", "Σ:7b"]);
    assert!(parts.description.contains("\nΣ: The numbers in an outline"));
}

#[test]
fn the_rules_are_enough_to_solve_by() {
    let dot = |kind, row: u32| json!({"type": kind, "cells": [[row, 0], [row, 1]]});
    let numbered = json!({"type": "difference", "cells": "r3c1 r3c2", "value": 3});
    let barring = |of: &[&str]| json!({"type": "no-other", "of": of});
    for (constraints, words) in [
        (
            json!([barring(&["consecutive"]), dot("double", 0)]),
            "share a side cannot be consecutive.",
        ),
        (
            json!([barring(&["consecutive"]), dot("double", 0), dot("consecutive", 1)]),
            "with no white dot between them, cannot be consecutive.",
        ),
        (json!([barring(&["consecutive"]), dot("consecutive", 1), numbered]), "no plain white dot"),
        (json!([barring(&["difference"]), numbered]), "cannot differ by 3."),
        (json!([barring(&[]), barring(&["ratio"])]), "once.\nRow 1"),
        (json!([dot("entropic", 0)]), "from 1–3, 4–5 and 6–8."),
        (json!([{"type": "global-entropy"}]), "from 1–3, 4–5 and 6–8."),
        (json!([dot("cage", 0)]), "\nNo number repeats in a dashed cage.\n"),
    ] {
        let said = ["de", "es", "ja", "zh", "en"].map(|lang| {
            draw("sudoku", json!({"size": 8, "constraints": constraints, "lang": lang})).description
        });
        assert!(said[4].contains(words), "{}", said[4]);
    }
}

#[test]
fn pencil_marks_keep_clear_of_each_other_and_of_a_cages_sum() {
    let marked = |size: usize, constraints: Value| {
        let mut marks = vec![vec![json!(null); size]; size];
        marks[0][0] = json!(Vec::from_iter(1..=size));
        let picture = draw(
            "sudoku",
            json!({"size": size, "grid": vec![vec![0; size]; size], "candidates": marks, "constraints": constraints}),
        );
        ["x", "y", "font-size"].map(|name| {
            Vec::from_iter(
                attributes(&picture, "note-fill", name).iter().map(|it| it.parse::<f64>().unwrap()),
            )
        })
    };
    let [xs, _, sizes] = marked(16, json!([]));
    assert!(xs[15] - xs[14] > 1.3 * (2.0 * 0.572 * sizes[15]), "two figures, and a gap");
    let [_, ys, sizes] = marked(9, json!([{"type": "cage", "cells": "r1c1 r1c2", "sum": 12}]));
    assert!(ys[0] - 0.714 * sizes[0] > 30.0, "a sum ends at 27");
}

#[test]
fn an_equations_numbers_stand_as_they_were_written() {
    let solved = |grid: Value| {
        draw("equation-grid", json!({"grid": grid, "max_denominator": 12, "solution": true}))
            .description
    };
    assert!(solved(json!([["1/2", "+", "1/4", "=", "?"]])).ends_with("1/2, +, 1/4, =, 3/4."));
    assert!(solved(json!([["0.5", "+", "1/4", "=", "?"]])).ends_with("0.5, +, 1/4, =, 0.75."));
    let sum = draw("equation-grid", json!({"grid": "  3?5\n+ 27?\n-----\n  623", "digits": true}));
    let [first, result] =
        [sum.cells.values().next(), sum.cells.values().last()].map(|it| it.unwrap().bounds);
    assert!(result[1] > first[1] + 200.0 && (result[0], result[2]) == (first[0], 300.0));
}

#[test]
fn a_magic_worksheet_shows_its_letters_and_states_no_impossible_rule() {
    let named = draw("magic-squares", json!({"grid": "4 9 a\n? 5 ?\nb ? ?"}));
    assert_eq!(["a", "b"].map(|it| named.place_of(it)), [(0, 2), (2, 0)]);
    assert!(draw("magic-squares", json!({"grid": "4 9 x\nx 5 x\nx x x"})).clues.is_empty());
    let print = |grid, numbers| {
        post("/magic-squares/print", json!({"grids": [grid], "answers": false, "numbers": numbers}))
    };
    let (tens, repeats) = ("40 90 20\n? 50 ?\n? ? ?", "5 5 ?\n? ? ?\n? ? ?");
    print(tens, "normal")
        .assert_problem("invalid_option", &["given 20", "1 to 9", "distinct or any"]);
    print(repeats, "distinct").assert_problem("invalid_option", &["no number twice"]);
    assert_eq!([print(tens, "distinct"), print(repeats, "any")].map(|it| pages(&it)), [1, 1]);
}

#[test]
fn nobody_is_told_to_fill_a_full_square() {
    let rules = |grid| post("/magic-squares/draw", json!({"grid": grid})).text().to_owned();
    assert!(rules("4 9 2\n3 5 7\n8 1 ?").contains("Fill the square"));
    assert!(rules("4 9 2\n3 5 7\n8 1 6").contains("All rows, all columns"));
}

#[test]
fn latin_squares_look_like_kenken_and_futoshiki() {
    let latin = |constraint| {
        draw("sudoku", json!({"grid": ".".repeat(16), "box_rows": 1, "constraints": [constraint]}))
    };
    let cells = ["R1C1", "R1C2"];
    let kenken = latin(json!({"type": "arithmetic", "cells": cells, "operator": "/", "value": 2}));
    assert!(kenken.clue_texts() == ["2÷"] && !kenken.svg.contains("dasharray"));
    let futoshiki = latin(json!({"type": "greater", "cells": cells}));
    assert!(futoshiki.cells[&(0, 1)].bounds[0] > 130.0);
}

#[test]
fn an_equation_grid_shows_its_filling_its_faults_and_its_tiles() {
    let grid = ["? + ? = 5", "* . - . .", "? + ? = 5", "= . = . .", "8 . 2 . ."];
    let picture = draw(
        "equation-grid",
        json!({"grid": grid, "values": [2, 4, null, null], "tiles": [4, 2, 1, 3]}),
    );
    assert_eq!(picture.texts(""), "2+4=5×−.+.=5==82");
    assert_eq!(picture.cells_that(|it| it.is_violated), [0, 1, 2, 3, 4].map(|col| (0, col)));
    assert_eq!(picture.clue_texts(), ["1", "2", "3", "4"]);
    let altered = draw("equation-grid", json!({"grid": "5 + 3 = 8", "givens": "? + 4 = 8"}));
    assert_eq!(
        (&*altered.texts(""), altered.cells_that(|it| it.is_violated)),
        ("5+3=8", vec![(0, 2)])
    );
    let solved = |mut request: Value| {
        request["solution"] = json!(true);
        draw("equation-grid", request)
    };
    assert_eq!(solved(json!({"grid": "8 ? 2 = 4"})).texts(" "), "8 ÷ 2 = 4");
    assert_eq!(solved(json!({"grid": "? * 0.25 = 1.5"})).texts(" "), "6 × 0.25 = 1.5");
    let words = solved(json!({"grid": "TO + GO = OUT", "letters": true, "digits": true}));
    assert_eq!(words.texts(" "), "2T1O + 8G1O . 1O0U2T");
    assert!(words.cells[&(0, 2)].bounds[1] > words.cells[&(0, 0)].bounds[1], "it is a column sum");
}

#[test]
fn a_magic_square_keeps_its_notation_and_its_solution_shows_the_sum() {
    let solved = |grid: Value| {
        draw("magic-squares", json!({"grid": grid, "numbers": "any", "solution": true}))
    };
    let decimals = solved(json!("0.4 0.9 0.2\n? 0.5 ?\n? ? ?"));
    assert_eq!(decimals.texts(" "), "0.4 0.9 0.2 0.3 0.5 0.7 0.8 0.1 0.6");
    assert_eq!(decimals.clue_texts(), ["Sum: 1.5"]);
    let fractions = solved(json!("4/3 3 2/3\n? 5/3 ?\n? ? ?"));
    assert_eq!(fractions.texts(" "), "43 3 23 1 53 73 83 13 2");
    assert!(fractions.description.contains("Row 1: 4/3, 3, 2/3."));
    let first = |notation: Value| {
        let request = json!({"grid": "1/4 ? ?\n? ? ?\n? ? ?", "notation": notation});
        draw("magic-squares", request).cells[&(0, 0)].text.clone()
    };
    assert_eq!([json!(null), json!("decimals")].map(first), ["14", "0.25"]);
    let played = draw(
        "magic-squares",
        json!({"grid": "4 9 3\n? 5 ?\n? ? 6", "givens": "4 9 ?\n? 5 ?\n? ? ?"}),
    );
    assert_eq!(played.cells_that(|it| it.is_violated), [(0, 0), (0, 1), (0, 2)]);
    assert_eq!(played.cells_that(|it| it.is_entry), [(2, 2)]);
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    for (route, grid, why) in [
        ("/sudoku/draw", &*".".repeat(16), "several"),
        ("/equation-grid/draw", "? * 0 = 1", "none"),
        ("/magic-squares/draw", "? ? ?\n? 5 ?\n? ? ?", "several"),
    ] {
        post(&format!("{route}?solution=true"), grid)
            .assert_problem("invalid_option", &["solution", why]);
    }
    post("/magic-squares/draw", json!(vec![vec![1; 101]; 101]))
        .assert_problem("invalid_grid", &["limit of 100"]);
}

#[track_caller]
fn pages(reply: &Reply) -> usize {
    let file = String::from_utf8_lossy(&reply.bytes);
    assert_eq!(reply.header("content-type"), "application/pdf", "{file:.300}");
    assert!(file.starts_with("%PDF-") && file.trim_end().ends_with("%%EOF"));
    file.matches("/Type /Page\n").count()
}

#[test]
fn a_page_holds_as_many_puzzles_as_stay_legible() {
    let twelve = format!("{SUDOKU}\n").repeat(12);
    let count = |query: &str| pages(&post(&format!("/sudoku/print?{query}"), &twelve));
    assert_eq!(
        ["a4", "letter", "a5", "6x9"].map(|it| count(&format!("answers=false&paper={it}"))),
        [2, 2, 6, 6]
    );
    assert_eq!(
        [1, 2, 4, 6].map(|it| count(&format!("answers=false&per_page={it}"))),
        [12, 6, 3, 2]
    );
    assert_eq!(count(""), 3);
    let large = json!({"grids": vec![".".repeat(256); 3], "size": 16, "answers": false});
    assert_eq!(pages(&post("/sudoku/print", large)), 2);
}

#[test]
fn what_generate_makes_is_printed_as_it_is_with_its_difficulty() {
    for puzzle in ["sudoku", "equation-grid", "magic-squares"] {
        let options = json!({"seed": "a", "count": 2, "difficulty": "easy", "timeout_ms": 60000});
        let mut made = post(&format!("/{puzzle}/generate"), options).verdict();
        let print = |made: &Value| post(&format!("/{puzzle}/print?title=Monday"), made);
        let book = print(&made);
        assert_eq!((pages(&book), &book.bytes), (2, &print(&made).bytes));
        made["puzzles"][1]["difficulty"] = json!("hard");
        assert_ne!(book.bytes, print(&made).bytes);
    }
    let records = format!("title,puzzle,answer,difficulty\nFirst,{SUDOKU},,2.5\n");
    assert_eq!(pages(&post("/sudoku/print", records)), 2);
}

#[test]
fn one_bad_puzzle_or_option_refuses_a_book() {
    let print = |query: &str, grids: Value| post(&format!("/sudoku/print?{query}"), grids);
    let with_open = json!([SUDOKU, ".".repeat(81)]);
    print("first_number=7", with_open.clone())
        .assert_problem("invalid_option", &["puzzle 8", "several"]);
    assert_eq!(pages(&print("answers=false", with_open)), 1);
    print("", json!([SUDOKU, "12345"])).assert_problem("invalid_grid", &["[1]"]);
    print("", json!(vec![SUDOKU; 1001])).assert_problem("invalid_grid", &["limit of 1000"]);
    for (query, words) in [
        ("per_page=3", "1, 2, 4 or 6"),
        ("paper=a3", "6x9"),
        ("first_page=0", "first_page"),
        (&format!("title={}", "a".repeat(201)), "200"),
        ("title=%F0%9F%8D%8E", "`🍎` (U+1F34E)"),
    ] {
        print(query, json!([SUDOKU])).assert_problem("invalid_option", &[words]);
    }
    let lines = (0..100).map(|it| json!({"type": "sum-line", "cells": [[0, 0]], "sum": it + 1}));
    let request = json!({"grids": [SUDOKU], "constraints": Vec::from_iter(lines), "answers": false, "paper": "a5"});
    post("/sudoku/print", request).assert_problem("invalid_option", &["no room"]);
}

#[test]
fn svg_is_gzipped_and_pdf_is_not() {
    let encoding = |route| {
        let reply = send(request("POST", route, &[("accept-encoding", "gzip")], SUDOKU));
        (reply.status, reply.header("content-encoding").to_owned())
    };
    assert_eq!(encoding("/sudoku/draw"), (200, "gzip".into()));
    assert_eq!(encoding("/sudoku/print"), (200, "".into()));
}

#[test]
fn the_operators_font_outranks_the_built_in_chinese_one() {
    assert!(loshu::Font::new(b"no font".to_vec()).is_err());
    // It is renamed, so that the book shows which of the two it has.
    let mut file = include_bytes!("../../src/draw/book/fonts/cjk.ttf").to_vec();
    let name = Vec::from_iter("DroidSans".encode_utf16().flat_map(u16::to_be_bytes));
    while let Some(at) = file.windows(name.len()).position(|bytes| bytes == name) {
        file[at + 1] = b'X';
    }
    let service = app(|config| config.font = Some(loshu::Font::new(file).unwrap()));
    let reply = RUNTIME
        .block_on(send_to(service, request("POST", "/sudoku/print?title=%E6%95%B0", &[], SUDOKU)));
    let book = String::from_utf8_lossy(&reply.bytes);
    assert!(book.contains("+XroidSans") && !book.contains("+DroidSans"));
}

#[test]
fn the_fonts_have_every_character_that_is_printed() {
    for language in Language::ALL {
        let is_printed = |file: &&&str| {
            ["print-answers", "cage-rule", "list-separator"]
                .iter()
                .any(|id| file.contains(&format!("{id} =")))
        };
        let files = Vec::from_iter(sources(language).iter().filter(is_printed));
        assert!(!files.is_empty());
        for line in files.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with('#'))
        {
            assert_eq!(
                Fonts::new(None).first_lacking(line),
                None,
                "run tools/fonts/cut.py for {line}"
            );
        }
    }
}

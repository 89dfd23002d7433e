//! A random grid in a random form is read as that very grid. With one line damaged, it is read as
//! that grid or refused, and never as another.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::client::{post, rounds};

/// The text of each cell. An empty one is a blank or a gap.
type Cells = Vec<Vec<String>>;

fn pick<T: Copy, const N: usize>(choices: [T; N], random: &mut Rng) -> T {
    choices[random.usize(..N)]
}

fn with_mark(cells: &Cells, mark: &str) -> Cells {
    let marked = |cell: &String| if cell.is_empty() { mark.to_owned() } else { cell.clone() };
    cells.iter().map(|row| row.iter().map(marked).collect()).collect()
}

fn padded(cells: &Cells) -> Cells {
    let width = cells.iter().flatten().map(|cell| cell.chars().count()).max().unwrap().max(1);
    cells.iter().map(|row| row.iter().map(|cell| format!("{cell:>width$}")).collect()).collect()
}

fn joined(cells: &Cells, between: &str) -> Vec<String> {
    cells.iter().map(|row| row.join(between)).collect()
}

/// With a header, an empty corner, and a label before each row.
fn labelled(cells: &Cells, random: &mut Rng) -> Cells {
    let styles: [fn(usize) -> String; 4] = [
        |at| (at + 1).to_string(),
        |at| at.to_string(),
        |at| char::from(b'A' + at as u8).to_string(),
        |at| format!("r{}", at + 1),
    ];
    let (across, down) = (pick(styles, random), pick(styles, random));
    let header = [String::new()].into_iter().chain((0..cells[0].len()).map(across)).collect();
    let rows = cells.iter().enumerate().map(|(at, row)| [&[down(at)], &row[..]].concat());
    [header].into_iter().chain(rows).collect()
}

/// One of the forms that all puzzles share. `mark` stands for an empty cell where that must show.
fn shared_form(cells: &Cells, mark: &str, random: &mut Rng) -> Vec<String> {
    let has_labels = random.usize(..4) == 0;
    let mut table =
        |cells: &Cells| if has_labels { labelled(cells, random) } else { cells.clone() };
    let (bare, marked) = (table(cells), table(&with_mark(cells, mark)));
    let cols = bare[0].len();
    let barred = |cells: &Cells, bar: &str| {
        let rows = joined(&padded(cells), &format!(" {bar} "));
        rows.iter().map(|row| format!("{bar} {row} {bar}")).collect::<Vec<_>>()
    };
    match random.usize(..7) {
        0 => joined(&bare, pick([",", ";", "\t", ", "], random)),
        1 => joined(&padded(&marked), pick([" ", "  "], random)),
        2 | 3 => {
            let mut lines = barred(&bare, "|");
            if !has_labels && random.bool() {
                lines.insert(0, format!("|{}", pick(["   |", " col |"], random).repeat(cols)));
            } else if !has_labels && bare[0].iter().all(String::is_empty) {
                return lines;
            }
            lines.insert(1, format!("|{}", pick(["---|", " :-: |", "-|"], random).repeat(cols)));
            lines
        }
        4 => {
            let (bar, dash, joint) =
                pick([("|", "-", "+"), ("|", "–", "+"), ("│", "─", "┼"), ("|", "—", "+")], random);
            let border = format!("{joint}{}", format!("{}{joint}", dash.repeat(4)).repeat(cols));
            let rows = barred(&bare, bar).into_iter().flat_map(|row| [row, border.clone()]);
            [border.clone()].into_iter().chain(rows).collect()
        }
        5 => {
            let quote = pick(["'", "\""], random);
            let cell = |cell: &String| {
                if cell.is_empty() { "None".to_owned() } else { format!("{quote}{cell}{quote}") }
            };
            let row = |row: &Vec<String>| {
                format!("    [{}],", row.iter().map(cell).collect::<Vec<_>>().join(", "))
            };
            [vec!["board = [".to_owned()], cells.iter().map(row).collect(), vec!["]".to_owned()]]
                .concat()
        }
        _ => joined(&with_mark(cells, mark), " "),
    }
}

/// Puts something that is no cell into a line, or in the place of one of its characters.
fn damage(line: &mut String, random: &mut Rng) {
    let mut characters: Vec<char> = line.chars().collect();
    let at = random.usize(..=characters.len());
    let replaced = usize::from(at < characters.len() && random.bool());
    characters
        .splice(at..at + replaced, pick(["%", "&", "ß", "q q", "\"8;1\"", "§§"], random).chars());
    *line = characters.into_iter().collect();
}

/// Sends `lines` whole and then damaged, and compares the echo with `expected`.
fn check(route: &str, mut lines: Vec<String>, expected: &Value, random: &mut Rng) {
    let is_code = lines[0].starts_with("board");
    let title = pick(["", "", "Puzzle of the day\n", "# saved on Monday\n", "\n"], random);
    let title = if is_code && title.starts_with('P') { "" } else { title };
    let line_break = pick(["\n", "\r\n"], random);
    let text = |lines: &[String]| format!("{title}{}{line_break}", lines.join(line_break));
    let reply = post(route, text(&lines));
    assert!(
        reply.status == 200 && reply.verdict()["echo"]["grid"] == *expected,
        "{}\n{}",
        text(&lines),
        reply.text()
    );

    let line = if random.bool() { 0 } else { random.usize(..lines.len()) };
    damage(&mut lines[line], random);
    let reply = post(route, text(&lines));
    let is_right = reply.status == 200 && reply.verdict()["echo"]["grid"] == *expected;
    assert!(is_right || matches!(reply.status, 400 | 422), "{}\n{}", text(&lines), reply.text());
}

#[test]
fn a_sudoku_is_never_read_as_another() {
    for mut random in rounds(1500) {
        let (size, box_cols) = pick([(4, 2), (6, 3), (9, 3), (9, 3)], &mut random);
        let mut value = |_| if random.bool() { 0 } else { random.usize(1..=size) };
        let mut values: Vec<Vec<usize>> =
            (0..size).map(|_| (0..size).map(&mut value).collect()).collect();
        values[size - 1][0] = size;
        let text = |value: &usize| if *value == 0 { String::new() } else { value.to_string() };
        let cells: Cells = values.iter().map(|row| row.iter().map(text).collect()).collect();
        let mark = pick([".", "0", "_", "·"], &mut random);
        let line = joined(&with_mark(&cells, mark), "").concat();
        let lines = match random.usize(..10) {
            0 => joined(&with_mark(&cells, mark), "")
                .iter()
                .map(|row| row.replace("...", "…"))
                .collect(),
            1 => {
                let wrapping = pick(
                    [
                        "@",
                        "grid=@",
                        "https://example.org/play?level=2&bd=@",
                        "<game id=\"7\" data=\"@\"/>",
                    ],
                    &mut random,
                );
                vec![wrapping.replace('@', &line)]
            }
            2 => {
                let boxed = |row: &Vec<String>| {
                    row.chunks(box_cols)
                        .map(|part| format!("| {} ", part.join(" ")))
                        .collect::<String>()
                        + "|"
                };
                let border =
                    format!("+{}", "-".repeat(2 * box_cols + 1)).repeat(size / box_cols) + "+";
                let rows: Vec<String> =
                    with_mark(&cells, pick([" ", mark], &mut random)).iter().map(boxed).collect();
                let bands = rows
                    .chunks(size / box_cols)
                    .map(|band| [band, std::slice::from_ref(&border)].concat());
                [vec![border.clone()]].into_iter().chain(bands).flatten().collect()
            }
            _ => shared_form(&cells, mark, &mut random),
        };
        check("/sudoku/validate?echo=true", lines, &json!(values), &mut random);
    }
}

#[test]
fn a_grid_of_integers_is_never_read_as_another() {
    for mut random in rounds(1500) {
        let (rows, cols) = (random.usize(3..7), random.usize(3..7));
        let range = if random.bool() { 2..10 } else { -99..1000 };
        let values: Vec<Vec<i64>> =
            (0..rows).map(|_| (0..cols).map(|_| random.i64(range.clone())).collect()).collect();
        let cells: Cells =
            values.iter().map(|row| row.iter().map(i64::to_string).collect()).collect();
        let lines = if random.usize(..8) == 0 {
            let rows = joined(&padded(&cells), " ").join("]\n [");
            format!("board = [[{rows}]]").lines().map(str::to_owned).collect()
        } else {
            shared_form(&cells, "", &mut random)
        };
        check("/magic-squares/count?echo=true", lines, &json!(values), &mut random);
    }
}

/// Equations across some rows and down some columns, with a frame of them so that none is empty.
fn random_board(random: &mut Rng) -> Cells {
    let (height, width) = (2 * random.usize(2..4) + 1, 2 * random.usize(2..4) + 1);
    let mut cells = vec![vec![String::new(); width]; height];
    let across =
        (0..height).step_by(2).map(|row| (0..width).map(|col| (row, col)).collect::<Vec<_>>());
    let down = (0..width).step_by(2).map(|col| (0..height).map(|row| (row, col)).collect());
    let (certain, greatest) =
        ([0, height / 2 + 1 + random.usize(..=width / 2)], pick([9, 300], random));
    for (index, line) in across.chain(down).enumerate() {
        if certain.contains(&index) || random.usize(..3) == 0 {
            for (step, &(row, col)) in line.iter().enumerate() {
                cells[row][col] = match step % 2 {
                    0 if random.bool() => "?".to_owned(),
                    0 => random.u32(..=greatest).to_string(),
                    _ if step + 2 == line.len() => "=".to_owned(),
                    _ => pick(["+", "-", "*", "/"], random).to_owned(),
                };
            }
        }
    }
    cells
}

#[test]
fn an_equation_grid_is_never_read_as_another() {
    const ROUTE: &str = "/equation-grid/validate?echo=true";
    let mut lined_up = 0;
    for mut random in rounds(1500) {
        let cells = random_board(&mut random);
        let token = |cell: &String| {
            if cell.is_empty() {
                json!(null)
            } else {
                cell.parse::<u32>().map_or(json!(cell), Value::from)
            }
        };
        let expected: Value =
            cells.iter().map(|row| row.iter().map(token).collect::<Value>()).collect();
        if random.usize(..3) > 0 {
            let lines = shared_form(&cells, pick([".", "■", "·"], &mut random), &mut random);
            check(ROUTE, lines, &expected, &mut random);
            continue;
        }
        let is_narrow = cells.iter().flatten().all(|cell| cell.len() < 2 && cell != "-");
        let lines = joined(&padded(&cells), if is_narrow && random.bool() { "" } else { " " });
        // A full board that can also be read in order is refused.
        if !post(ROUTE, lines.join("\n")).text().contains("and another") {
            lined_up += 1;
            check(
                ROUTE,
                lines.iter().map(|line| line.trim_end().to_owned()).collect(),
                &expected,
                &mut random,
            );
        }
    }
    assert!(lined_up > 400, "{lined_up}");
}

//! The cages of a killer, in the forms that people keep them in.
//!
//! ```text
//! cage lines           a map of letters, and its sums     a list                           JSudoku
//!
//! 3: r1c1 r1c2         .... aabb                          [{"sum": 3,                      3x3::k:768:768:…
//! r1c3 r1c4 = 7        .... ccdd                            "cells": [[0, 0], [0, 1]]}]
//!                      a=3 b=7 c=7 d=3
//! ```
//!
//! The cages are taken out of a text, and what is left is read as the givens. There need be none.

use std::collections::BTreeMap;

use super::notation;
use super::with_rules::{CarriedRules, Sudoku};
use crate::core::base::position::Position;
use crate::core::sudoku::kinds::cage::CAGE;
use crate::core::sudoku::{Grid, MAX_SIZE, MIN_SIZE};
use crate::read::decoration::cell_name;
use crate::read::fault::{Cause, Excerpt, Fault, KillerFault, Result};
use crate::read::json::Node;
use crate::read::place::Place;
use crate::read::rows::{Row, Rows, rewrite_lines};

const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;

/// No killer's text is longer.
const MAX_BYTES: usize = 1 << 17;

/// Each cage's cells, and its sum.
#[derive(Default)]
pub struct Cages(Vec<(Vec<Position>, Option<i64>)>);

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The letters and their sums, if the line has nothing else: `a=14 b=6`, or `a: 14`.
fn sums_of_letters(line: &str) -> Option<Vec<(&str, i64)>> {
    let line = Some(line.trim()).filter(|line| line.contains(['=', ':']) && line.len() < 5000)?;
    let line = ["sums:", "Sums:"].iter().find_map(|label| line.strip_prefix(label)).unwrap_or(line);
    let parts = Vec::from_iter(words(line));
    let is_name =
        |name: &str| name.len() <= 2 && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    let pairs = parts
        .chunks(2)
        .map(|pair| Some((Some(pair[0]).filter(|it| is_name(it))?, pair.get(1)?.parse().ok()?)));
    pairs
        .collect::<Option<Vec<_>>>()
        .filter(|pairs| !pairs.is_empty() && !line.contains(['-', '.']))
}

/// The cage on a line that has one sum and some cells, beside a few words and perhaps the cage's number.
fn cage_line(line: &str) -> Option<(Vec<Position>, Option<i64>)> {
    cell_name(line)?;
    let (mut cells, mut numbers) = (Vec::new(), Vec::new());
    for word in words(line) {
        if let Ok(number) = word.parse::<i64>() {
            numbers.push(number);
        } else if !["cage", "sum", "total", "cell", "cells", "and"].contains(&&*word.to_lowercase())
        {
            cells.extend(notation::names(word).map(notation::cell).collect::<Option<Vec<_>>>()?);
        }
    }
    let is_numbered = numbers.len() == 2 && line.trim_start().to_lowercase().starts_with("cage");
    // `r1c1 = 5` alone may be a given, which a cage of one cell is too. Other signs state other rules.
    let is_plain = !line.contains(['<', '>', '*', '×', '/', '≠', '!'])
        && !line.trim_start_matches(['-', ' ']).contains('-');
    ((numbers.len() == 1 || is_numbered) && is_plain).then(|| (cells, numbers.pop()))
}

/// Each number of JSudoku's line is 256 times a cage's sum, plus the number of that cage.
fn jsudoku(line: &str) -> Option<Cages> {
    let numbers = line.trim().strip_prefix("3x3::k:")?.split(':').filter(|part| !part.is_empty());
    let numbers: Vec<i64> =
        numbers.take(82).map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let mut cages: BTreeMap<i64, Vec<Position>> = BTreeMap::new();
    numbers
        .iter()
        .enumerate()
        .for_each(|(cell, &number)| cages.entry(number).or_default().push(Position::of(cell, 9)));
    let is_plain = numbers.len() == 81 && numbers.iter().all(|&number| number >= 256);
    is_plain.then(|| {
        Cages(cages.into_iter().map(|(number, cells)| (cells, Some(number / 256))).collect())
    })
}

pub fn is_statement(line: &str) -> bool {
    line.len() < MAX_BYTES
        && (cage_line(line).is_some()
            || sums_of_letters(line).is_some_and(|it| it.len() > 1 || it[0].0 != "n")
            || jsudoku(line).is_some())
}

/// A text that is no sudoku but speaks of cages is refused as a killer, since its own fault would mislead.
pub fn blamed(fault: Fault, text: &str) -> Fault {
    let start = String::from_iter(text.chars().take(2000)).to_lowercase();
    let speaks_of_cages = ["cage", "killer", ":k:"].iter().any(|word| start.contains(word));
    match fault.cause {
        Cause::Interrupted | Cause::Link(_) | Cause::NotDecoration(_) | Cause::SecondGrid => fault,
        _ if speaks_of_cages => fault.place.fault(Cause::Killer(KillerFault::UnknownForm)),
        _ => fault,
    }
}

impl Cages {
    /// The cages in a text, and the text without them. `None` if it has none.
    pub fn taken_from(rows: Rows) -> Result<Option<(Self, String)>> {
        let text = rows.whole();
        if text.len() > MAX_BYTES || !text.contains(char::is_alphabetic) {
            return Ok(None);
        }
        let lines = rows
            .clone()
            .filter_map(|row| if let Ok(Row::Line(line)) = row { Some(line) } else { None });
        let lines = Vec::from_iter(lines.filter(|line| !line.is_comment()));
        let Some(first) = lines.iter().find(|line| is_statement(&line.text)) else {
            return Ok(None);
        };
        let refuse = |fault| first.place.fault(Cause::Killer(fault));
        let mut sums = BTreeMap::new();
        for (letter, sum) in lines.iter().filter_map(|line| sums_of_letters(&line.text)).flatten() {
            if sums.insert(letter, (Vec::new(), Some(sum))).is_some() {
                return Err(refuse(KillerFault::Letter(Excerpt::new(letter))));
            }
        }
        let letters = Vec::from_iter(sums.keys().copied());
        let size =
            lines.iter().filter(|line| map_row(&line.text, &letters, None).is_some()).count();
        let (mut cages, mut row) = (Self::default(), 0);
        let rest = rewrite_lines(rows, |line, out| {
            if line.is_comment() {
                out.push_str(&line.text);
            } else if let Some((givens, names)) = map_row(&line.text, &letters, Some(size)) {
                for (col, name) in names.into_iter().enumerate() {
                    sums.get_mut(name)
                        .into_iter()
                        .for_each(|cage| cage.0.push(Position::of(row * size + col, size)));
                }
                row += 1;
                out.push_str(givens);
            } else if is_statement(&line.text) {
                cages.0.extend(
                    jsudoku(&line.text)
                        .unwrap_or_default()
                        .0
                        .into_iter()
                        .chain(cage_line(&line.text)),
                );
            } else if cell_name(&line.text).is_some() {
                return Err(line
                    .place
                    .fault(Cause::Killer(KillerFault::NotACage(Excerpt::new(line.text.trim())))));
            } else {
                out.push_str(&line.text);
            }
            Ok(true)
        })?;
        if let Some((letter, _)) =
            sums.iter().find(|(_, cage)| cage.0.is_empty()).filter(|_| row == size && row > 0)
        {
            return Err(refuse(KillerFault::Letter(Excerpt::new(letter))));
        } else if row == 0 && cages.0.is_empty() && sums.len() < MIN_SIZE {
            // Such as `x = 5`, which is no killer, and no decoration either.
            return Ok(None);
        } else if !sums.is_empty() && (row != size || row < MIN_SIZE) {
            return Err(refuse(KillerFault::MapHeight(size)));
        }
        cages.0.extend(sums.into_values());
        Ok(rest.map(|rest| (cages, rest)))
    }

    /// `list` is JSON, and each of its entries has a `sum` and `cells`.
    pub fn of_list(list: &str, place: Place) -> Result<Self> {
        let is_known = |(name, value): (std::borrow::Cow<str>, Node)| match &*name {
            "sum" | "total" | "cells" | "id" => true,
            "type" => value.text().as_deref() == Some("cage"),
            _ => false,
        };
        let cage = |entry: Node| {
            let sum = entry.member("sum").or(entry.member("total"))?.integer()?;
            Some((notation::cells(entry.get("cells"), MAX_CELLS)?, Some(sum)))
                .filter(|_| entry.members().all(is_known))
        };
        let entry = |(index, entry): (usize, Node)| match index {
            MAX_CELLS => Err(place.fault(Cause::Killer(KillerFault::TooManyCells))),
            _ => cage(entry).ok_or(
                place
                    .entry(index)
                    .fault(Cause::Killer(KillerFault::NotACage(Excerpt::new(entry.raw())))),
            ),
        };
        Node::new(list).items().enumerate().map(entry).collect::<Result<_>>().map(Self)
    }

    /// That of the grid which they cover exactly, if they do.
    pub fn size(&self) -> Option<usize> {
        let cells: usize = self.0.iter().map(|cage| cage.0.len()).sum();
        let is_inside = |cell: &Position| (cell.row.max(cell.col) as usize) < cells.isqrt();
        let do_cover =
            cells.isqrt().pow(2) == cells && self.0.iter().flat_map(|cage| &cage.0).all(is_inside);
        Some(cells.isqrt()).filter(|size| do_cover && (MIN_SIZE..=MAX_SIZE).contains(size))
    }

    pub fn on(self, mut sudoku: Sudoku) -> Sudoku {
        let mut rules =
            sudoku.carried.take().map_or_else(CarriedRules::default, |carried| carried.rules);
        rules
            .constraints
            .extend(self.0.into_iter().map(|(cells, sum)| CAGE.on(cells).with_number(sum)));
        Sudoku::with_rules(sudoku.grid, rules)
    }

    pub fn on_empty_grid(self, size: Option<usize>, place: Place) -> Result<Sudoku> {
        let grid = Grid::new(vec![0; size.or(self.size()).unwrap_or(9).pow(2)]);
        Ok(self.on(grid.ok_or(place.fault(Cause::NoGrid))?.into()))
    }
}

/// What stands before the `letters` that a line ends with, and those. They are in one run, or spaced.
fn map_row<'t>(
    line: &'t str,
    letters: &[&str],
    size: Option<usize>,
) -> Option<(&'t str, Vec<&'t str>)> {
    let last = words(line).last().filter(|last| last.len() >= MIN_SIZE);
    let mut names = match last {
        Some(run) => Vec::from_iter(run.split_inclusive(|_| true)),
        None => Vec::from_iter(words(line).skip_while(|word| !letters.contains(word))),
    };
    names.truncate(MAX_SIZE + 1);
    let fits = size.map_or(names.len() >= MIN_SIZE, |size| size >= MIN_SIZE && names.len() == size);
    (fits && names.iter().all(|name| letters.contains(name))).then_some(())?;
    let givens = &line[..names[0].as_ptr().addr() - line.as_ptr().addr()];
    Some((givens.trim_end_matches([' ', '\t', '|', ',', ';']), names))
}

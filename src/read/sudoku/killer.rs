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
use crate::read::rule_words::is_among;

const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;

/// No killer's text is longer.
const MAX_BYTES: usize = 1 << 17;

/// Its cells, and its sum.
type Cage = (Vec<Position>, Option<i64>);

#[derive(Default)]
pub struct Cages(Vec<Cage>);

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The letters and their sums, if the line has nothing else: `a=14 b=6`, or just `a 14`.
fn sums_of_letters(line: &str) -> Option<Vec<(&str, i64)>> {
    let line = Some(line.trim()).filter(|line| line.len() < 5000 && !line.contains(['-', '.']))?;
    let line = ["sums:", "Sums:"].iter().find_map(|label| line.strip_prefix(label)).unwrap_or(line);
    let longest_name = match words(line).take(3).count() {
        2.. if line.contains(['=', ':']) => 2,
        // A longer one may be a row of a large grid, with empty cells for blanks.
        2 if line.trim_end_matches([',', ';']).len() <= 5
            && line.matches([',', ';']).count() < 9 =>
        {
            1
        }
        _ => return None,
    };
    let is_name =
        |it: &str| it.len() <= longest_name && it.bytes().all(|b| b.is_ascii_alphabetic());
    let parts = Vec::from_iter(words(line));
    parts
        .chunks(2)
        .map(|it| Some((it[0], it.get(1)?.parse().ok().filter(|_| is_name(it[0]))?)))
        .collect()
}

/// The line with a name for each pair such as `(0, 3)`, as if it counted from 0. `None` if it has none.
fn with_names_for_pairs(line: &str) -> Option<String> {
    let mut has_pair = false;
    let mut parts = line.split_inclusive(['(', '[']);
    let start = parts.next().filter(|start| start.len() < line.len())?;
    let named = |part: &str| {
        let (pair, rest) = part.split_once([')', ']'])?;
        let [row, col] =
            <[_; 2]>::from(pair.split_once(',')?).map(|it| it.trim().parse::<u8>().ok());
        Some(format!("r{}c{}){rest}", u32::from(row?) + 1, u32::from(col?) + 1))
    };
    let rest: String = parts
        .map(|part| named(part).inspect(|_| has_pair = true).unwrap_or_else(|| part.to_owned()))
        .collect();
    has_pair.then(|| format!("{start}{rest}"))
}

/// The cage in a text that has one sum and some cells, beside a few words and perhaps the cage's own name.
/// `r1c1 = 5` may be a given, which a cage of one cell is too.
fn cage(text: &str) -> Option<Cage> {
    let text = text.trim_start_matches(['-', '•', ' ']);
    // Other signs state other rules, and so do cells on both sides of `=` or of the number.
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || " \t:=,;+()[]{}|\"'".contains(c))
        && text.split('=').filter(|side| cell_name(side).is_some()).count() == 1;
    let (mut cells, mut numbers, mut words) = (Vec::new(), Vec::new(), words(text).peekable());
    let is_headed = words.next_if(|word| is_among(word, "cage")).is_some();
    words.next_if(|name| is_headed && name.len() <= 2 && name.chars().all(char::is_alphabetic));
    for word in words.filter(|word| is_plain && !is_among(word, "cage sum total cell cells and")) {
        match word.parse::<i64>() {
            Ok(number) => numbers.push((number, cells.len())),
            _ => {
                cells.extend(notation::names(word).map(notation::cell).collect::<Option<Vec<_>>>()?)
            }
        }
    }
    match numbers[..] {
        [(_, 0), _] if !is_headed => None,
        // Cells that lie apart may as well be a sum, in which a digit can repeat.
        _ if !are_joined(&cells) && !text.to_lowercase().contains("cage") => None,
        [(sum, at)] | [(_, 0), (sum, at)] if at == 0 || at == cells.len() => {
            Some((cells, Some(sum)))
        }
        _ => None,
    }
}

/// Whether each of the `cells` can be reached from the first, side by side. Too many for a cage pass here.
fn are_joined(cells: &[Position]) -> bool {
    let (mut reached, mut apart) = (Vec::from_iter(cells.first().copied()), cells.to_vec());
    while let Some(from) = reached.pop().filter(|_| cells.len() <= MAX_SIZE) {
        let touches =
            |it: &mut Position| it.row.abs_diff(from.row) + it.col.abs_diff(from.col) <= 1;
        reached.extend(apart.extract_if(.., touches));
    }
    apart.is_empty() || cells.len() > MAX_SIZE
}

/// The cages on a line: one, several with semicolons between them, or those of JSudoku.
fn cages_on(line: &str) -> Option<Vec<Cage>> {
    let named = with_names_for_pairs(line);
    let line = named.as_deref().unwrap_or(line).trim_end().trim_end_matches(['.', ';']);
    if cell_name(line).is_none() {
        return jsudoku(line);
    }
    cage(line).map(|cage| vec![cage]).or_else(|| line.split(';').map(cage).collect())
}

/// Each number of JSudoku's line is 256 times a cage's sum, plus the number of that cage.
fn jsudoku(line: &str) -> Option<Vec<Cage>> {
    let numbers = line.trim().strip_prefix("3x3::k:")?.split(':').filter(|part| !part.is_empty());
    let numbers: Vec<i64> =
        numbers.take(82).map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let mut cages: BTreeMap<i64, Vec<Position>> = BTreeMap::new();
    numbers
        .iter()
        .enumerate()
        .for_each(|(cell, &number)| cages.entry(number).or_default().push(Position::of(cell, 9)));
    let is_plain = numbers.len() == 81 && numbers.iter().all(|&number| number >= 256);
    is_plain.then(|| cages.into_iter().map(|(number, cells)| (cells, Some(number / 256))).collect())
}

pub fn is_statement(line: &str) -> bool {
    line.len() < MAX_BYTES
        && (cages_on(line).is_some()
            || sums_of_letters(line).is_some_and(|it| it.len() > 1 || it[0].0 != "n"))
}

/// A text that is no sudoku but speaks of cages is refused as a killer, since its own fault would mislead.
pub fn blamed(fault: Fault, text: &str) -> Fault {
    let start = String::from_iter(text.chars().take(2000)).to_lowercase();
    let speaks_of_cages = ["cage", "killer", ":k:"].iter().any(|word| start.contains(word))
        || cell_name(&start).is_some()
        || fault.cause == Cause::NoGrid && start.matches(['=', '+']).count() > 2 * MIN_SIZE;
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
        if text.len() > MAX_BYTES
            || !text.contains(|c: char| c.is_alphabetic() || ":=(".contains(c))
        {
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
        let map = lines.iter().filter_map(|line| map_row(&line.text, &letters));
        let widths = Vec::from_iter(map.map(|(_, names)| names.len()));
        let size = if let [all] = widths[..] { all.isqrt() } else { widths.len() };
        let (mut cages, mut by_pairs, mut mapped) = (Self::default(), Self::default(), 0);
        let rest = rewrite_lines(rows, |line, out| {
            if line.is_comment() {
                out.push_str(&line.text);
            } else if let Some((givens, names)) = map_row(&line.text, &letters) {
                for name in names {
                    sums.get_mut(name)
                        .into_iter()
                        .for_each(|it| it.0.push(Position::of(mapped, size)));
                    mapped += 1;
                }
                out.push_str(givens);
            } else if is_statement(&line.text) {
                let has_pairs = with_names_for_pairs(&line.text).is_some();
                let own = if has_pairs { &mut by_pairs } else { &mut cages };
                own.0.extend(cages_on(&line.text).unwrap_or_default());
            } else if cell_name(&line.text).is_some() {
                return Err(line
                    .place
                    .fault(Cause::Killer(KillerFault::NotACage(Excerpt::new(line.text.trim())))));
            } else {
                out.push_str(&line.text);
            }
            Ok(true)
        })?;
        let is_square = size >= MIN_SIZE
            && mapped == size * size
            && widths.iter().all(|&width| width == widths[0]);
        if mapped == 0 && cages.0.is_empty() && by_pairs.0.is_empty() && sums.len() < MIN_SIZE {
            // Such as `x = 5`, which is no killer, and no decoration either.
            return Ok(None);
        } else if !sums.is_empty() && !is_square {
            return Err(refuse(KillerFault::MapHeight(widths.len())));
        } else if let Some((letter, _)) = sums.iter().find(|(_, cage)| cage.0.is_empty()) {
            return Err(refuse(KillerFault::Letter(Excerpt::new(letter))));
        } else if by_pairs.counts_from_one() {
            by_pairs = by_pairs.moved_back(None).ok_or(refuse(KillerFault::UnclearPairs))?;
        }
        cages.0.extend(by_pairs.0);
        cages.0.extend(sums.into_values());
        Ok(rest.map(|rest| (cages, rest)))
    }

    /// `list` is JSON, and each of its entries has a `sum` and `cells`.
    pub fn of_list(list: &str, size: Option<usize>, place: Place) -> Result<Self> {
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
        let cages = Self(Node::new(list).items().enumerate().map(entry).collect::<Result<_>>()?);
        let may_move = cell_name(list).is_none() && cages.counts_from_one();
        Ok(may_move.then(|| cages.moved_back(size)).flatten().unwrap_or(cages))
    }

    /// Whether there are cells, but none in row 0 or column 0.
    fn counts_from_one(&self) -> bool {
        self.0.iter().flat_map(|cage| &cage.0).map(|cell| cell.row.min(cell.col)).min() > Some(0)
    }

    /// With each cell one up and one to the left, if they then cover a whole grid, of the `wanted` size.
    fn moved_back(&self, wanted: Option<usize>) -> Option<Self> {
        let back = |cell: &Position| Position { row: cell.row - 1, col: cell.col - 1 };
        let moved = Self(self.0.iter().map(|it| (it.0.iter().map(back).collect(), it.1)).collect());
        moved.size().filter(|&size| wanted.is_none_or(|it| it == size)).map(|_| moved)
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
fn map_row<'t>(line: &'t str, letters: &[&str]) -> Option<(&'t str, Vec<&'t str>)> {
    let is_letter = |name: &&str| letters.binary_search(name).is_ok();
    let names = match words(line).last().filter(|last| last.len() >= MIN_SIZE) {
        Some(run) => Vec::from_iter(run.split_inclusive(|_| true).take(MAX_CELLS + 1)),
        None => Vec::from_iter(words(line).skip_while(|it| !is_letter(it)).take(MAX_CELLS + 1)),
    };
    (names.len() >= MIN_SIZE && names.iter().all(is_letter)).then_some(())?;
    let givens = &line[..names[0].as_ptr().addr() - line.as_ptr().addr()];
    Some((givens.trim_end_matches([' ', '\t', '|', ',', ';']), names))
}

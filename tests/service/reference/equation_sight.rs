//! What a player sees of an equation grid, and all that some of its lines allow, by brute force.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::equation::{Puzzle, parse};
use super::equation_text::is_true;

pub type Cell = (usize, usize);

/// A value for some blanks. Values are text: integers, fractions in lowest terms, and signs.
pub type Entries = BTreeMap<usize, String>;

/// The candidates of those blanks that have fewer than the rules allow.
pub type Notes = BTreeMap<usize, BTreeSet<String>>;

#[derive(Clone, PartialEq)]
pub enum Part {
    Given(String),
    Blank(usize),
}

pub struct Blank {
    pub letter: Option<char>,
    pub is_sign: bool,
    allowed: BTreeSet<String>,
}

pub struct Sight<'a> {
    /// Its rows are lists of strings, and its rules are all given.
    pub request: &'a Value,
    pub cells: BTreeMap<Cell, Vec<Part>>,
    pub lines: Vec<Vec<Cell>>,
    pub blanks: Vec<Blank>,
    /// How often a number may still be placed, where that is not the usual.
    copies: BTreeMap<String, usize>,
    usual_copies: usize,
}

/// A number or a sign as [`Entries`] have it.
pub fn plain(text: &str) -> String {
    let text = text.replace('−', "-").replace('×', "*").replace('÷', "/");
    parse(&text).filter(|_| text.contains(['.', '/'])).map_or(text, |number| number.to_string())
}

pub fn plain_value(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), plain)
}

impl<'a> Sight<'a> {
    pub fn new(request: &'a Value) -> Self {
        let (board, has_digits) = (Puzzle::new(request), request["digits"] == true);
        let (mut blanks, mut cells) = (Vec::<Blank>::new(), BTreeMap::new());
        for (&cell, token) in &board.tokens {
            let mut signs = board.lines.iter().flat_map(|line| line.iter().skip(1).step_by(2));
            let is_sign = !has_digits && signs.any(|&at| at == cell);
            let mut part = |symbol: char| {
                if symbol.is_ascii_digit() {
                    return Part::Given(symbol.to_string());
                }
                let letter = Some(symbol.to_ascii_uppercase()).filter(|&it| it != '?');
                let earlier = blanks.iter().position(|it| letter.is_some() && it.letter == letter);
                Part::Blank(earlier.unwrap_or_else(|| {
                    let allowed = match request["operators"].as_array() {
                        Some(signs) if is_sign => signs.iter().map(plain_value).collect(),
                        _ => board.choices(cell).iter().map(ToString::to_string).collect(),
                    };
                    blanks.push(Blank { letter, is_sign, allowed });
                    blanks.len() - 1
                }))
            };
            let is_open = token.contains(|it: char| it == '?' || it.is_alphabetic());
            let parts = if is_open {
                token.chars().map(&mut part).collect()
            } else {
                vec![Part::Given(plain(token))]
            };
            cells.insert(cell, parts);
        }
        let (mut copies, mut usual_copies) = (BTreeMap::new(), usize::MAX);
        if let Some(tiles) = request["tiles"].as_array() {
            tiles.iter().for_each(|tile| *copies.entry(plain_value(tile)).or_default() += 1);
            usual_copies = 0;
        } else if request["distinct"] == true {
            let sides =
                board.lines.iter().flat_map(|line| line.split(|it| board.tokens[it] == "="));
            let operands = sides.filter(|side| side.len() > 1 && !has_digits).flatten();
            let numbers = operands.filter_map(|cell| parse(board.tokens[cell]));
            (copies, usual_copies) = (numbers.map(|it| (it.to_string(), 0)).collect(), 1);
        }
        let mut sight = Self { request, cells, lines: board.lines, blanks, copies, usual_copies };
        for line in (0..sight.lines.len()).filter(|_| has_digits) {
            for word in sight.words(line) {
                for (index, part) in word.iter().enumerate() {
                    let Part::Blank(blank) = *part else { continue };
                    let leads = index == 0 && word.len() > 1;
                    sight.blanks[blank].allowed.retain(|it| it.len() == 1 && !(leads && it == "0"));
                }
            }
        }
        sight
    }

    /// Its numbers and signs. Digits that touch are one word.
    pub fn words(&self, line: usize) -> Vec<Vec<Part>> {
        let is_digit = |parts: &[Part]| match &parts[0] {
            Part::Given(text) => self.request["digits"] == true && text.parse::<u64>().is_ok(),
            Part::Blank(_) => self.request["digits"] == true,
        };
        let cells =
            self.lines[line].chunk_by(|a, b| is_digit(&self.cells[a]) && is_digit(&self.cells[b]));
        cells.map(|word| word.iter().flat_map(|cell| self.cells[cell].clone()).collect()).collect()
    }

    pub fn blanks_in(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let blank = |part: &Part| if let Part::Blank(blank) = part { Some(*blank) } else { None };
        self.cells[&cell].iter().filter_map(blank)
    }

    pub fn open_in(&self, line: usize, entries: &Entries) -> BTreeSet<usize> {
        let blanks = self.lines[line].iter().flat_map(|&cell| self.blanks_in(cell));
        blanks.filter(|blank| !entries.contains_key(blank)).collect()
    }

    /// The `entries` fill the line.
    pub fn holds(&self, line: usize, entries: &Entries) -> bool {
        self.holds_under(self.request, line, entries)
    }

    pub fn holds_under(&self, rules: &Value, line: usize, entries: &Entries) -> bool {
        let text = |part: &'_ Part| match part {
            Part::Given(text) => text.clone(),
            Part::Blank(blank) => entries[blank].clone(),
        };
        is_true(
            self.lines[line].iter().map(|cell| self.cells[cell].iter().map(text).collect()),
            rules,
        )
    }

    pub fn copies_left(&self, value: &str, entries: &Entries) -> usize {
        let all = self.copies.get(value).copied().unwrap_or(self.usual_copies);
        all.saturating_sub(entries.values().filter(|it| *it == value).count())
    }

    pub fn candidates(&self, blank: usize, entries: &Entries, notes: &Notes) -> BTreeSet<String> {
        let own = &self.blanks[blank];
        let is_left = |value: &&String| {
            (own.is_sign || self.copies_left(value, entries) > 0)
                && notes.get(&blank).is_none_or(|left| left.contains(*value))
        };
        own.allowed.iter().filter(is_left).cloned().collect()
    }

    /// Up to `most` ways to add to the `entries`, so that the `lines` are full and true.
    pub fn ways(
        &self,
        lines: &[usize],
        entries: &Entries,
        notes: &Notes,
        most: usize,
    ) -> Vec<Entries> {
        let open = lines.iter().map(|&line| (self.open_in(line, entries), line));
        let (full, open): (Vec<_>, Vec<_>) = open.partition(|it| it.0.is_empty());
        if !full.iter().all(|it| self.holds(it.1, entries)) {
            return Vec::new();
        }
        let Some(&blank) = open.iter().min_by_key(|it| it.0.len()).and_then(|it| it.0.first())
        else {
            return vec![entries.clone()];
        };
        let (lines, mut ways) = (Vec::from_iter(open.iter().map(|it| it.1)), Vec::new());
        let mut more = entries.clone();
        for value in self.candidates(blank, entries, notes) {
            if ways.len() < most {
                more.insert(blank, value);
                ways.extend(self.ways(&lines, &more, notes, most - ways.len()));
            }
        }
        ways
    }

    /// Whether the `lines` can be true with this value in the blank.
    pub fn allows(
        &self,
        lines: &[usize],
        entries: &Entries,
        notes: &Notes,
        blank: usize,
        value: &str,
    ) -> bool {
        let mut more = entries.clone();
        more.insert(blank, value.to_owned());
        self.candidates(blank, entries, notes).contains(value)
            && !self.ways(lines, &more, notes, 1).is_empty()
    }

    /// The blanks that may be `value`, if every number that is left must be used.
    pub fn places(&self, value: &str, entries: &Entries, notes: &Notes) -> Vec<usize> {
        let is_open = |blank: &usize| !entries.contains_key(blank) && !self.blanks[*blank].is_sign;
        let open = Vec::from_iter((0..self.blanks.len()).filter(is_open));
        let stock = BTreeSet::from_iter(
            open.iter().flat_map(|&it| self.candidates(it, entries, &Notes::new())),
        );
        assert_eq!(stock.iter().map(|it| self.copies_left(it, entries)).sum::<usize>(), open.len());
        open.into_iter()
            .filter(|&blank| self.candidates(blank, entries, notes).contains(value))
            .collect()
    }
}

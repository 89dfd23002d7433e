//! A text, split into its grids. Their cells are read later, each on the thread that grades it.

use std::ops::Range;

use super::blocks::{self, Block, Break};
use super::cut::Cut;
use super::kind::{Classifier, Kind};
use super::{MAX_GRIDS, cells};
use crate::core::error::{Error, Many, Result};
use crate::core::grid::{Line, Place, Row, Rows, check_titles};
use crate::core::request::Source;
use crate::core::sudoku::alphabet::Alphabet;
use crate::core::sudoku::grid::Grid;
use crate::core::sudoku::rules::Rules;

/// How many lines tell whether a text has a puzzle on each line.
const SAMPLE: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// Read only far enough to see that there is more than one grid.
    Single,
    Batch,
}

/// The grids of a request, each still unread.
#[derive(Default)]
pub struct Entries<'a> {
    entries: Vec<Entry<'a>>,
    /// The rows of all grids that take several lines.
    rows: Vec<Line<'a>>,
    size: usize,
}

enum Entry<'a> {
    Json(Source<'a>),
    Whole(Line<'a>),
    Rows(Range<usize>),
    /// So many rows from this place on, which make no grid.
    Misfit(Place, usize),
}

impl<'a> Entries<'a> {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn push_json(&mut self, source: Source<'a>) -> Result<()> {
        self.push(Entry::Json(source))
    }

    pub fn grid(&self, index: usize, rules: &Rules) -> Result<Grid> {
        let size = self.size;
        match &self.entries[index] {
            Entry::Json(source) => super::one(source, rules),
            Entry::Whole(line) => cells::whole_line(line, size, &rules.alphabet),
            Entry::Rows(rows) => cells::block(&self.rows[rows.clone()], size, &rules.alphabet),
            Entry::Misfit(place, rows) => Err(place.error(format_args!(
                "the block that starts here has {}, and a {size}×{size} grid needs {size}",
                Many(*rows, "row")
            ))),
        }
    }

    pub fn source_line(&self, index: usize) -> Option<u32> {
        match &self.entries[index] {
            Entry::Json(_) => None,
            Entry::Whole(Line { place, .. }) | Entry::Misfit(place, _) => place.line_number(),
            Entry::Rows(rows) => self.rows[rows.start].place.line_number(),
        }
    }

    fn push(&mut self, entry: Entry<'a>) -> Result<()> {
        self.entries.push(entry);
        if self.len() > MAX_GRIDS { Err(too_many()) } else { Ok(()) }
    }

    /// Ends a run of rows, whose grids come next in order.
    fn push_rows(&mut self, marks: &mut Vec<blocks::Mark>) -> Result<()> {
        let start = self.rows.len() - marks.len();
        for block in blocks::group(marks, self.size) {
            self.push(match block {
                Block::Grid(first) => Entry::Rows(start + first..start + first + self.size),
                Block::Misfit(rows) => {
                    Entry::Misfit(self.rows[start + rows.start].place, rows.len())
                }
            })?;
        }
        marks.clear();
        Ok(())
    }
}

fn too_many() -> Error {
    Error::grid(format_args!("the batch holds more than the limit of {MAX_GRIDS} grids"))
}

pub fn text<'a>(
    rows: Rows<'a>,
    size: usize,
    alphabet: &Alphabet,
    goal: Goal,
) -> Result<Entries<'a>> {
    let classifier = Classifier::new(rows.clone(), size, alphabet);
    let mut lines = rows.map(|row| match row? {
        Row::Line(line) => Ok(line),
        Row::Cells(_, place) => Err(place.error("a list stands among lines of text")),
    });
    let content = |line: &Result<Line>| line.as_ref().is_ok_and(|l| classifier.filler(l).is_none());
    let first = lines.clone().enumerate().find(|(_, line)| content(line));
    let mut stated = None;
    if let Some((index, Ok(line))) = first {
        stated = stated_number(&line, size).map(|number| (number, line.place));
        if stated.is_some() {
            lines.nth(index);
        }
    }
    let sample = lines.clone().filter(content).take(SAMPLE).flatten();
    let kinds: Vec<Kind> = sample.map(|line| classifier.kind(&line)).collect();
    let count = |kind| kinds.iter().filter(|&&other| other == kind).count();
    let is_one_a_line = count(Kind::Whole) > 0 && count(Kind::Row) < size;

    let mut entries = Entries { size, ..Entries::default() };
    let most = if goal == Goal::Single { SAMPLE } else { MAX_GRIDS };
    if is_one_a_line {
        take_lines(&mut entries, lines, &classifier, most)?;
    } else {
        take_blocks(&mut entries, lines, &classifier, most)?;
    }
    match (stated, goal, entries.len()) {
        (None, ..) | (_, Goal::Single, 2..) => Ok(entries),
        (Some((number, _)), Goal::Single, _) if number == size => Ok(entries),
        (Some((number, _)), _, found) if number == found => Ok(entries),
        (Some((number, place)), _, found) => Err(place.error(format_args!(
            "the first line announces {}, but the text holds {found}",
            Many(number, "grid")
        ))),
    }
}

/// The number on a first line that gives a count of grids, or a size as `9` or `9 9`.
fn stated_number(line: &Line, size: usize) -> Option<usize> {
    let mut fields = line.fields();
    let first = fields
        .next()
        .filter(|first| first.len() < 8 && first.bytes().all(|b| b.is_ascii_digit()))?;
    let number = first.parse().ok()?;
    let is_alone = match fields.next() {
        None => true,
        Some(second) => second == first && number == size && fields.next().is_none(),
    };
    (is_alone && Cut::fitting(&line.text, size).is_none()).then_some(number)
}

/// Titles come only before the first puzzle: a later line of words stands for one that was lost.
fn take_lines<'a>(
    entries: &mut Entries<'a>,
    lines: impl Iterator<Item = Result<Line<'a>>>,
    classifier: &Classifier,
    most: usize,
) -> Result<()> {
    let mut titles = 0;
    for line in lines {
        let line = line?;
        if entries.len() == 0 && classifier.kind(&line) == Kind::Title {
            titles += 1;
            check_titles(titles, line.place)?;
        } else if classifier.filler(&line).is_none() {
            entries.push(Entry::Whole(line))?;
        }
        if entries.len() > most {
            break;
        }
    }
    Ok(())
}

fn take_blocks<'a>(
    entries: &mut Entries<'a>,
    mut lines: impl Iterator<Item = Result<Line<'a>>> + Clone,
    classifier: &Classifier,
    most: usize,
) -> Result<()> {
    let size = entries.size;
    let mut marks = Vec::new();
    let mut before = Break::None;
    // The rows since the last title or empty line.
    let mut run = 0;
    let mut titles = 0;
    while let Some(line) = lines.next().transpose()? {
        let mut kind = classifier.kind(&line);
        if kind == Kind::Title && run % size != 0 {
            // Words in the middle of a grid stand for a lost row, if that makes the rows add up.
            let kinds = lines.clone().flatten().map(|line| classifier.kind(&line));
            let below = kinds
                .filter(|&kind| kind != Kind::Ignored)
                .take_while(|kind| kind.is_row())
                .count();
            if (run + 1 + below) % size == 0 && (below == 0 || below % size != 0) {
                kind = Kind::Damaged;
            }
        }
        match kind {
            Kind::Ignored => continue,
            Kind::Gap => before = before.widened(),
            Kind::Title => {
                (before, titles) = (Break::Title, titles + 1);
                check_titles(titles, line.place)?;
            }
            Kind::Whole => {
                titles = 0;
                entries.push_rows(&mut marks)?;
                entries.push(Entry::Whole(line))?;
            }
            Kind::Row | Kind::EmptyRow | Kind::Damaged => {
                marks.push(blocks::Mark { before, is_empty: kind == Kind::EmptyRow });
                entries.rows.push(line);
                (before, titles) = (Break::None, 0);
            }
        }
        run = if kind.is_row() { run + 1 } else { 0 };
        // Each grid may have one empty row after it.
        if entries.rows.len() > (most + 1) * (size + 1) || entries.len() > most {
            if most == MAX_GRIDS {
                return Err(too_many());
            }
            break;
        }
    }
    entries.push_rows(&mut marks)
}

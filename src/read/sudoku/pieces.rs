//! A text, split into the pieces that each stand for one grid.

use super::alphabet::Alphabet;
use super::blocks::{self, Block, RowStart, Spacing};
use super::cell_split::CellSplit;
use super::line_kind::{Classifier, LineKind};
use crate::read::fault::{Cause, Result};
use crate::read::line::TextLine;
use crate::read::place::Place;
use crate::read::reader::MAX_GRIDS;
use crate::read::rows::{Row, Rows};
use crate::read::title::check_titles;

/// How many lines tell whether a text has a puzzle on each line.
const SAMPLE: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Expected {
    /// Read only far enough to see that there is more than one grid.
    Single,
    Batch,
}

pub enum Piece<'a> {
    OneLine(TextLine<'a>),
    Rows(Vec<TextLine<'a>>),
    /// So many rows, which make no grid.
    WrongHeight(usize),
}

struct Pieces<'a> {
    size: usize,
    found: Vec<(Place, Piece<'a>)>,
    /// The rows that have not been divided into grids yet.
    rows: Vec<TextLine<'a>>,
    starts: Vec<RowStart>,
}

impl<'a> Pieces<'a> {
    fn len(&self) -> usize {
        self.found.len()
    }

    fn push(&mut self, place: Place, piece: Piece<'a>) -> Result<()> {
        self.found.push((place, piece));
        if self.len() > MAX_GRIDS { Err(place.fault(Cause::TooManyGrids)) } else { Ok(()) }
    }

    /// Ends a run of rows, whose grids come next in order.
    fn divide_rows(&mut self) -> Result<()> {
        let rows = std::mem::take(&mut self.rows);
        for block in blocks::group(&std::mem::take(&mut self.starts), self.size) {
            let (first, piece) = match block {
                Block::Grid(first) => (first, Piece::Rows(rows[first..][..self.size].to_vec())),
                Block::WrongHeight(rows) => (rows.start, Piece::WrongHeight(rows.len())),
            };
            self.push(rows[first].place, piece)?;
        }
        Ok(())
    }
}

pub fn split<'a>(
    rows: Rows<'a>,
    size: usize,
    alphabet: &Alphabet,
    expected: Expected,
) -> Result<Vec<(Place, Piece<'a>)>> {
    let classifier = Classifier::new(rows.clone(), size, alphabet);
    let mut lines = rows.map(|row| match row? {
        Row::Line(line) => Ok(line),
        Row::Cells(_, place) => Err(place.fault(Cause::ListAmongLines)),
    });
    let content =
        |line: &Result<TextLine>| line.as_ref().is_ok_and(|l| classifier.filler(l).is_none());
    let first = lines.clone().enumerate().find(|(_, line)| content(line));
    let (has_content, mut stated) = (first.is_some(), None);
    if let Some((index, Ok(line))) = first {
        stated = stated_number(&line, size).map(|number| (number, line.place));
        if stated.is_some() {
            lines.nth(index);
        }
    }
    let sample = lines.clone().filter(content).take(if has_content { SAMPLE } else { 0 }).flatten();
    let kinds: Vec<LineKind> = sample.map(|line| classifier.kind(&line)).collect();
    let count = |kind| kinds.iter().filter(|&&other| other == kind).count();
    let is_one_a_line = count(LineKind::OneLine) > 0 && count(LineKind::Row) < size;

    let mut pieces = Pieces { size, found: Vec::new(), rows: Vec::new(), starts: Vec::new() };
    let most = if expected == Expected::Single { SAMPLE } else { MAX_GRIDS };
    if is_one_a_line {
        take_lines(&mut pieces, lines, &classifier, most)?;
    } else {
        take_blocks(&mut pieces, lines, &classifier, most)?;
    }
    match (stated, expected, pieces.len()) {
        (None, ..) | (_, Expected::Single, 2..) => Ok(pieces.found),
        (Some((number, _)), Expected::Single, _) if number == size => Ok(pieces.found),
        (Some((number, _)), _, found) if number == found => Ok(pieces.found),
        (Some((stated, place)), _, found) => Err(place.fault(Cause::StatedCount { stated, found })),
    }
}

/// The number on a first line that gives a count of grids, or a size as `9` or `9 9`.
fn stated_number(line: &TextLine, size: usize) -> Option<usize> {
    let mut fields = line.fields();
    let first = fields
        .next()
        .filter(|first| first.len() < 8 && first.bytes().all(|b| b.is_ascii_digit()))?;
    let number = first.parse().ok()?;
    let is_alone = match fields.next() {
        None => true,
        Some(second) => second == first && number == size && fields.next().is_none(),
    };
    (is_alone && CellSplit::fitting(&line.text, size).is_none()).then_some(number)
}

/// Titles come only before the first puzzle: a later line of words stands for one that was lost.
fn take_lines<'a>(
    pieces: &mut Pieces<'a>,
    lines: impl Iterator<Item = Result<TextLine<'a>>>,
    classifier: &Classifier,
    most: usize,
) -> Result<()> {
    let mut titles = 0;
    for line in lines {
        let line = line?;
        if pieces.len() == 0 && classifier.kind(&line) == LineKind::Title {
            titles += 1;
            check_titles(titles, line.place)?;
        } else if classifier.filler(&line).is_none() {
            pieces.push(line.place, Piece::OneLine(line))?;
        }
        if pieces.len() > most {
            break;
        }
    }
    Ok(())
}

fn take_blocks<'a>(
    pieces: &mut Pieces<'a>,
    mut lines: impl Iterator<Item = Result<TextLine<'a>>> + Clone,
    classifier: &Classifier,
    most: usize,
) -> Result<()> {
    let size = pieces.size;
    let mut before = Spacing::None;
    // The rows since the last title or empty line.
    let mut run = 0;
    let mut titles = 0;
    while let Some(line) = lines.next().transpose()? {
        let (mut kind, line_place) = (classifier.kind(&line), line.place);
        if kind == LineKind::Title && run % size != 0 {
            // Words in the middle of a grid stand for a lost row, if that makes the rows add up.
            let kinds = lines.clone().flatten().map(|line| classifier.kind(&line));
            let below = kinds
                .filter(|&kind| kind != LineKind::Ignored)
                .take_while(|kind| kind.is_row())
                .count();
            if (run + 1 + below) % size == 0 && (below == 0 || below % size != 0) {
                kind = LineKind::Damaged;
            }
        }
        match kind {
            LineKind::Ignored => continue,
            LineKind::Gap => before = before.widened(),
            LineKind::Title => {
                (before, titles) = (Spacing::Title, titles + 1);
                check_titles(titles, line.place)?;
            }
            LineKind::OneLine => {
                titles = 0;
                pieces.divide_rows()?;
                pieces.push(line.place, Piece::OneLine(line))?;
            }
            LineKind::Row | LineKind::EmptyRow | LineKind::Damaged => {
                pieces.starts.push(RowStart { before, is_empty: kind == LineKind::EmptyRow });
                pieces.rows.push(line);
                (before, titles) = (Spacing::None, 0);
            }
        }
        run = if kind.is_row() { run + 1 } else { 0 };
        // Each grid may have one empty row after it.
        if pieces.rows.len() > (most + 1) * (size + 1) || pieces.len() > most {
            if most == MAX_GRIDS {
                return Err(line_place.fault(Cause::TooManyGrids));
            }
            break;
        }
    }
    pieces.divide_rows()
}

//! Telling the rows of an equation grid from what stands around them.

use super::layout::lay_out;
use super::parting::BoardParting;
use super::tokens::{self, BoardRow, Gaps, Notation, Style};
use crate::core::base::budget::Budget;
use crate::core::equation::{Board, MAX_SIDE};
use crate::read::blocks::{self, Block, is_heading};
use crate::read::drawing::{has_bar, is_border};
use crate::read::fault::{Cause, Result};
use crate::read::json::Json;
use crate::read::line::TextLine;
use crate::read::place::Place;
use crate::read::reader::{BatchReader, GridReader};
use crate::read::rows::{Row, Rows};
use crate::read::source::Source;
use crate::read::title::{check_titles, is_date, is_title};

#[derive(Clone, Copy, Default)]
pub struct BoardReader(pub Notation);

impl GridReader for BoardReader {
    type Grid = Board;

    /// A fault says so if the text is a board in another notation.
    fn read_bare(&self, source: &Source, budget: &Budget) -> Result<Board> {
        let own = self.0;
        read_in(own, source, budget).map_err(|fault| {
            let others = [(true, false), (false, true), (true, true)].map(|(digits, letters)| {
                Notation { digits: digits || own.digits, letters: letters || own.letters }
            });
            let may_help = matches!(
                fault.cause,
                Cause::Board(_) | Cause::Cell(..) | Cause::NoGrid | Cause::UnclearGaps { .. }
            );
            let reads = |&other: &Notation| {
                may_help && other != own && read_in(other, source, budget).is_ok()
            };
            let Some(other) = others.into_iter().find(reads) else { return fault };
            fault.place.fault(Cause::OtherNotation {
                cause: Box::new(fault.cause),
                lacks_digits: other.digits != own.digits,
                lacks_letters: other.letters != own.letters,
            })
        })
    }
}

impl BatchReader for BoardReader {
    type Piece<'a> = Block<'a>;

    fn split<'a>(&self, rows: Rows<'a>) -> Result<Vec<(Place, Block<'a>)>> {
        blocks::split(rows.with_short_lines(), BoardParting::new(self.0))
    }

    fn read_piece(&self, _: Place, block: &Block, budget: &Budget) -> Result<Board> {
        self.read(&block.source(), budget)
    }
}

/// A point between digits is a decimal point, and `·` multiplies. Only where that makes no board
/// may they be gaps, and then only if it leaves no number outside the equations. In the same way,
/// words above a board of letters are a title only where they cannot be its first row.
fn read_in(notation: Notation, source: &Source, budget: &Budget) -> Result<Board> {
    let is_text = matches!(source.value, Json::Text(_));
    let read = |gaps, worded_titles| {
        let rows = rows(source, Style { notation, gaps }, worded_titles, budget)?;
        lay_out(&rows, source.place, is_text, notation.digits)
    };
    let read = |gaps| {
        let counts: &[usize] = if notation.letters { &[1, 2, usize::MAX] } else { &[] };
        read(gaps, 0)
            .or_else(|fault| counts.iter().find_map(|&count| read(gaps, count).ok()).ok_or(fault))
    };
    read(Gaps::Usual).or_else(|fault| {
        let has = |mark| match &source.value {
            Json::Text(text) => text.contains(mark),
            Json::List(list) => list.contains(mark),
            _ => false,
        };
        let mut others = [('·', Gaps::AlsoMiddleDots), ('.', Gaps::AlsoBetweenDigits)]
            .into_iter()
            .filter(|&(mark, _)| has(mark))
            .flat_map(|(_, gaps)| read(gaps));
        others.find(|board| !board.has_lone_given()).ok_or(fault)
    })
}

/// So many `worded_titles` are skipped, though they can be read as letters.
fn rows(
    source: &Source,
    style: Style,
    worded_titles: usize,
    budget: &Budget,
) -> Result<Vec<BoardRow>> {
    // Without a frame, `+-+` is a row of operators.
    let is_framed = matches!(&source.value, Json::Text(text) if has_bar(text))
        || matches!(source.value, Json::List(list) if has_bar(list));
    let mut rows: Vec<BoardRow> = Vec::new();
    let mut titles = Vec::new();
    let mut has_begun = false;
    // A spreadsheet pads a title, and the end of a sheet, with rows of empty cells.
    let mut padding = 0;
    for row in Rows::new(source, budget)?.with_short_lines().with_content() {
        let (row, is_padding) = match row? {
            Row::Cells(list, place) => (tokens::of_list(list, place, style)?, false),
            // A sheet may end in a million rows of empty cells.
            Row::Line(line) if rows.len() == MAX_SIDE && line.is_separators() => continue,
            Row::Line(line) if is_framed && is_frame(&line.text) => continue,
            Row::Line(line)
                if style.notation.letters
                    && line.text.contains(|c: char| c.is_alphanumeric())
                    && line.text.contains(['=', '＝'])
                    && !line.names_the_separator() =>
            {
                (tokens::of_line(&line, style)?, false)
            }
            Row::Line(line) => match tokens::of_line(&line, style) {
                Ok(_)
                    if titles.len() < worded_titles
                        && !has_begun
                        && is_heading(&line, tokens::is_tokens) =>
                {
                    check_titles(titles.len() + 1, line.place)?;
                    (rows, padding) = (Vec::new(), 0);
                    titles.push((line, None));
                    continue;
                }
                read if !has_begun && is_above_the_grid(&line, read.is_ok()) => {
                    (rows, padding) = (Vec::new(), 0);
                    check_titles(titles.len() + 1, line.place)?;
                    titles.push((line, read.err()));
                    continue;
                }
                read => (read?, line.is_padding()),
            },
        };
        has_begun |= !is_padding;
        padding = if is_padding { padding + 1 } else { 0 };
        if has_begun || titles.is_empty() {
            if rows.len() < MAX_SIDE {
                rows.push(row);
            } else if is_padding {
                padding -= 1;
            } else {
                return Err(row.place.fault(Cause::TooManyBoardRows));
            }
        }
    }
    rows.truncate(rows.len().saturating_sub(padding));
    let width = rows.iter().map(|row| row.tokens.len()).max();
    let is_damaged = |line: &TextLine| width.is_none() || !is_title(line, width, tokens::is_tokens);
    match titles.into_iter().find_map(|(line, error)| error.filter(|_| is_damaged(&line))) {
        Some(error) => Err(error),
        None if rows.is_empty() => Err(source.place.fault(Cause::NoGrid)),
        None => Ok(rows),
    }
}

/// In a text with bars: a border, and not a framed row of operators such as `|+-+|`.
fn is_frame(text: &str) -> bool {
    is_border(text)
        && (!has_bar(text)
            || !text.contains(['+', '=', '.'])
            || text.contains("---")
            || text.contains("==="))
}

/// Whether a line may be a title, as far as can be told before the grid's width is known.
fn is_above_the_grid(line: &TextLine, is_readable: bool) -> bool {
    let text = line.text.trim();
    if is_readable {
        let is_underline = |stroke| text.len() > 2 && text.bytes().all(|byte| byte == stroke);
        return is_date(text) || is_underline(b'=') || is_underline(b'-');
    }
    is_title(line, None, tokens::is_tokens) && !tokens::is_mostly_an_equation(text)
}

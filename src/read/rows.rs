//! The rows of a grid in any form: lines of a text, or entries of a JSON list.

use std::borrow::Cow;
use std::ops::Range;

use memchr::memchr2;

use super::fault::{Cause, Result};
use super::json::{Json, Values};
use super::line::TextLine;
use super::place::Place;
use super::source::Source;
use crate::core::base::budget::Budget;

/// The work of looking at one row, beside one unit for each byte of a line or two of a list.
const WORK_PER_ROW: usize = 8;

/// The budget hears of reading only in steps of this much, so a small grid is never interrupted.
const WORK_PER_REPORT: usize = 16 << 10;

pub const MAX_LINE_BYTES: usize = 2 << 20;

/// No reader tells more line breaks in a row from this many, so the others are skipped at once.
const KEPT_BREAKS: usize = 16;

#[derive(Clone, Debug)]
pub enum Row<'a> {
    Line(TextLine<'a>),
    /// A JSON list.
    Cells(&'a str, Place),
}

impl<'a> Row<'a> {
    /// `raw` is a line of a text, or else an entry of a list.
    pub fn new(raw: &'a str, is_entry: bool, place: Place) -> Result<Self> {
        let line = |text| Ok(Self::Line(TextLine { text: with_dots(text), place }));
        match if is_entry { Json::new(raw) } else { return line(raw.into()) } {
            Json::List(cells) => Ok(Self::Cells(cells, place)),
            Json::Text(text) if text.trim().contains(['\n', '\r']) => {
                Err(place.fault(Cause::SeveralLinesInRow))
            }
            Json::Text(text) => line(text),
            other => Err(place.fault(Cause::NotARow((&other).into()))),
        }
    }

    pub fn place(&self) -> Place {
        match self {
            Self::Line(TextLine { place, .. }) | Self::Cells(_, place) => *place,
        }
    }

    /// Whether this is neither an empty line nor a comment.
    pub fn has_content(&self) -> bool {
        !matches!(self, Self::Line(line) if line.is_empty() || line.is_comment())
    }
}

/// Every row, empty lines and comments included.
#[derive(Clone)]
pub struct Rows<'a> {
    /// The whole text or list, and the part of it that the last row was.
    whole: &'a str,
    last: &'a str,
    rest: Rest<'a>,
    place: Place,
    count: usize,
    budget: &'a Budget,
    unreported_work: usize,
    longest_line: usize,
}

#[derive(Clone)]
enum Rest<'a> {
    Text(&'a str),
    List(Values<'a>),
}

impl<'a> Rows<'a> {
    /// If the place of a text has a line, that is the number of its first.
    pub fn new(source: &'a Source<'_>, budget: &'a Budget) -> Result<Self> {
        let (whole, rest) = match &source.value {
            Json::Text(text) => (&**text, Rest::Text(text)),
            Json::List(list) => (*list, Rest::List(Values::inside(list))),
            other => return Err(source.place.fault(Cause::NotAGrid(other.into()))),
        };
        Ok(Self {
            whole,
            last: &whole[..0],
            rest,
            place: source.place,
            count: source.place.line_number().map_or(0, |line| line as usize - 1),
            budget,
            unreported_work: 0,
            longest_line: usize::MAX,
        })
    }

    /// For a puzzle of bounded size: refuses a line past [`MAX_LINE_BYTES`] without looking into it.
    pub fn with_short_lines(self) -> Self {
        Self { longest_line: MAX_LINE_BYTES, ..self }
    }

    /// What is left of a text. A list has none.
    pub fn text(&self) -> &'a str {
        if let Rest::Text(text) = self.rest { text } else { "" }
    }

    pub fn whole(&self) -> &'a str {
        self.whole
    }

    /// Where the row that came last stands in [the whole](Self::whole).
    pub fn last_span(&self) -> Range<usize> {
        let start = self.last.as_ptr().addr() - self.whole.as_ptr().addr();
        start..start + self.last.len()
    }

    /// The rows that are neither empty lines nor comments.
    pub fn with_content(self) -> impl Iterator<Item = Result<Row<'a>>> + Clone {
        self.filter(|row| row.as_ref().map_or(true, Row::has_content))
    }

    fn next_row(&mut self) -> Option<Result<Row<'a>>> {
        let index = self.count;
        self.count += 1;
        match &mut self.rest {
            Rest::Text("") => None,
            Rest::Text(rest) => {
                let end = memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
                let (text, after) = rest.split_at(end);
                *rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or_default();
                if end == 0 && after.len() > 2 * KEPT_BREAKS {
                    let (lines, bytes) = surplus_empty_lines(rest.as_bytes());
                    (self.count, *rest) = (self.count + lines, &rest[bytes..]);
                    self.unreported_work += bytes / 8;
                }
                self.unreported_work += WORK_PER_ROW + end;
                let place = self.place.line(index + 1);
                if end > self.longest_line && text.trim().len() > self.longest_line {
                    return Some(Err(place.fault(Cause::LineTooLong)));
                }
                self.last = text;
                Some(Row::new(text, false, place))
            }
            Rest::List(values) => {
                let (value, place) = (values.next()?, self.place.entry(index));
                self.unreported_work += WORK_PER_ROW + value.len() / 2;
                self.last = value;
                Some(Row::new(value, true, place))
            }
        }
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>>;

    /// If the job is stopped, the rows end with a fault, and the budget remembers the interruption.
    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let row = self.next_row()?;
        if self.unreported_work >= WORK_PER_REPORT
            && self.budget.spend_essential(std::mem::take(&mut self.unreported_work)).is_break()
        {
            self.rest = Rest::Text("");
            return Some(Err(self.place.fault(Cause::Interrupted)));
        }
        Some(row)
    }
}

/// Phones and word processors join three dots into an ellipsis.
#[inline]
fn with_dots(text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.is_ascii() && text.contains('…') { text.replace('…', "...").into() } else { text }
}

/// The empty lines at the start of `text` that no reader needs to see, and their bytes.
fn surplus_empty_lines(text: &[u8]) -> (usize, usize) {
    let breaks = text.iter().take_while(|byte| matches!(byte, b'\n' | b'\r')).count();
    let mut bytes = breaks.saturating_sub(KEPT_BREAKS);
    bytes -= usize::from(bytes > 0 && text[bytes - 1..].starts_with(b"\r\n"));
    let pairs = text[..bytes].windows(2).filter(|pair| pair == b"\r\n").count();
    (bytes - pairs, bytes)
}

/// Makes a new text in which every line keeps its number. `rewrite` writes one line, without its
/// line break, and gives `false` to give up.
pub fn rewrite_lines(
    rows: Rows,
    mut rewrite: impl FnMut(&TextLine, &mut String) -> Result<bool>,
) -> Result<Option<String>> {
    let (mut text, mut number) = (String::new(), rows.count as u32 + 1);
    let is_list = matches!(rows.rest, Rest::List(_));
    for row in rows {
        let line = match row? {
            Row::Line(line) if line.text.len() <= MAX_LINE_BYTES => line,
            _ => return Ok(None),
        };
        let own = line.place.line_number().unwrap_or(number);
        text.extend(std::iter::repeat_n('\n', (own - number) as usize));
        number = own;
        if !rewrite(&line, &mut text)? {
            return Ok(None);
        }
        text.extend(is_list.then_some('\n'));
    }
    Ok(Some(text))
}

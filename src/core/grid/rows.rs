//! The rows of a grid in any form: lines of a text, or entries of a JSON list.

use std::borrow::Cow;

use memchr::memchr2;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Fields, Place, Separator, is_spreadsheet_error};
use crate::core::error::{Error, Result};
use crate::core::request::Source;
use crate::core::request::json::{Json, Values};

/// A grid: a list of rows, or one string that holds its text form. A row is a list of cells, or a
/// string that holds one line of the text form. A sudoku may also be a flat list of all its cells.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = Grid)]
pub enum WireGrid {
    Text(String),
    List(#[schema(inline)] Vec<WireRow>),
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum WireRow {
    Cells(#[schema(inline)] Vec<WireCell>),
    Line(Option<String>),
    Number(f64),
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum WireCell {
    Number(f64),
    Text(Option<String>),
}

/// One line of the text form.
#[derive(Clone, Debug)]
pub struct Line<'a> {
    pub text: Cow<'a, str>,
    pub place: Place,
}

impl Line<'_> {
    pub fn fields(&self) -> Fields<'_> {
        Fields::new(&self.text)
    }

    /// Nothing but spaces. A tab makes it a row of empty cells instead.
    pub fn is_empty(&self) -> bool {
        self.text.chars().all(|c| c != '\t' && c.is_whitespace())
    }

    /// Nothing but empty cells.
    pub fn is_padding(&self) -> bool {
        self.fields().all(str::is_empty)
    }

    /// A `#` line, or the fence around a block of Markdown. A row whose first cell a spreadsheet
    /// wrote as `#N/A` or `###` is damaged, not a comment.
    pub fn is_comment(&self) -> bool {
        let text = self.text.trim();
        if !text.starts_with('#') {
            let is_language = |rest: &str| rest.bytes().all(|byte| byte.is_ascii_lowercase());
            return text.strip_prefix("```").is_some_and(is_language);
        }
        let mut fields = self.fields();
        let is_parted = fields.separator() != Separator::Space;
        let first = fields.next().unwrap_or_default();
        let is_overflow = is_parted && first.len() > 1 && first.bytes().all(|b| b == b'#');
        !is_overflow && !is_spreadsheet_error(first)
    }
}

#[derive(Clone, Debug)]
pub enum Row<'a> {
    Line(Line<'a>),
    /// A JSON list.
    Cells(&'a str, Place),
}

impl Row<'_> {
    /// Whether this is neither an empty line nor a comment.
    pub fn has_content(&self) -> bool {
        !matches!(self, Self::Line(line) if line.is_empty() || line.is_comment())
    }
}

/// Every row, empty lines and comments included.
#[derive(Clone)]
pub struct Rows<'a> {
    rest: Rest<'a>,
    place: Place,
    count: usize,
}

#[derive(Clone)]
enum Rest<'a> {
    Text(&'a str),
    List(Values<'a>),
}

impl<'a> Rows<'a> {
    pub fn new(source: &'a Source<'_>) -> Result<Self> {
        let rest = match &source.value {
            Json::Text(text) => Rest::Text(text),
            Json::List(list) => Rest::List(Values::inside(list)),
            other => {
                let why = format_args!("{other} is not a grid: give a list of rows, or a string");
                return Err(source.place.error(why));
            }
        };
        Ok(Self { rest, place: source.place, count: 0 })
    }

    /// The rows that are neither empty lines nor comments.
    pub fn with_content(self) -> impl Iterator<Item = Result<Row<'a>>> + Clone {
        self.filter(|row| row.as_ref().map_or(true, Row::has_content))
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        let index = self.count;
        self.count += 1;
        match &mut self.rest {
            Rest::Text("") => None,
            Rest::Text(rest) => {
                let end = memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
                let (text, after) = rest.split_at(end);
                *rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or_default();
                Some(Ok(Row::Line(Line { text: text.into(), place: self.place.line(index + 1) })))
            }
            Rest::List(values) => {
                let place = self.place.entry(index);
                Some(match Json::new(values.next()?) {
                    Json::List(cells) => Ok(Row::Cells(cells, place)),
                    Json::Text(text) if text.trim().contains(['\n', '\r']) => {
                        Err(place.error("a row holds one line, and this string has several"))
                    }
                    Json::Text(text) => Ok(Row::Line(Line { text, place })),
                    other => Err(place.error(format_args!(
                        "{other} is not a row: give a list of cells, or a string"
                    ))),
                })
            }
        }
    }
}

/// `curl -d @file` strips line breaks, so an unreadable body of one line says how to keep them.
pub fn with_line_break_hint(mut error: Error, source: &Source<'_>) -> Error {
    if let (Json::Text(text), true) = (&source.value, source.place.is_in_body_text()) {
        let text = text.trim();
        if !text.is_empty()
            && !text.contains(['\n', '\r'])
            && !error.detail.contains("--data-binary")
        {
            error.detail += ". The text is a single line: if it is a file, send it with \
                             curl --data-binary, since -d strips line breaks";
        }
    }
    error
}

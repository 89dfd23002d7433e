//! Why a request got no answer, and the pieces that such messages are made of.

use std::fmt::{self, Display, Write};
use std::ops::RangeInclusive;

use crate::read::json::{JsonFault, MAX_DEPTH};
use crate::read::{Excerpt, Found};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    Json,
    Grid,
    Option,
    /// Nothing in the request: the job was stopped before it had an answer.
    Interrupted,
    /// The time budget ran out before there was anything to answer for.
    Overdue,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub kind: ErrorKind,
    /// The cause and the place, in words for the caller.
    pub detail: String,
}

impl Error {
    pub fn grid(detail: impl Display) -> Self {
        Self { kind: ErrorKind::Grid, detail: detail.to_string() }
    }

    pub fn option(detail: impl Display) -> Self {
        Self { kind: ErrorKind::Option, detail: detail.to_string() }
    }

    pub fn interrupted() -> Self {
        Self { kind: ErrorKind::Interrupted, detail: String::new() }
    }

    pub fn overdue() -> Self {
        let detail =
            "the time budget ran out while the body was read: raise timeout_ms, or send less";
        Self { kind: ErrorKind::Overdue, detail: detail.to_owned() }
    }

    /// The option `name` has a `value` outside its `range`.
    pub fn out_of_range(name: impl Display, value: i64, range: RangeInclusive<i64>) -> Self {
        let (least, most) = range.into_inner();
        Self::option(format_args!("{name} must be from {least} to {most}, not {value}"))
    }

    /// The same words, blamed on an option that holds a grid.
    pub fn in_option(self) -> Self {
        if self.kind == ErrorKind::Grid { Self { kind: ErrorKind::Option, ..self } } else { self }
    }
}

impl From<JsonFault> for Error {
    fn from(fault: JsonFault) -> Self {
        let detail = match fault {
            JsonFault::Syntax(why) => format!("the body is not valid JSON: {why}"),
            JsonFault::TooDeep(at) => {
                format!("the JSON is nested past the limit of {MAX_DEPTH} deep, at byte {at}")
            }
        };
        Self { kind: ErrorKind::Json, detail }
    }
}

/// Checks that the option `name`, where it was given, lies in `range`.
pub fn within<T: TryFrom<i64>>(
    name: impl Display,
    value: Option<i64>,
    range: RangeInclusive<i64>,
) -> Result<Option<T>> {
    let Some(value) = value else { return Ok(None) };
    match T::try_from(value) {
        Ok(checked) if range.contains(&value) => Ok(Some(checked)),
        _ => Err(Error::out_of_range(name, value, range)),
    }
}

/// The caller's text inside a message: in quotes, cut short, and with control characters escaped.
pub struct Quote<'a>(pub &'a str);

impl Display for Quote<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Excerpt::new(self.0).fmt(f)
    }
}

impl Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('`')?;
        for c in self.0.chars() {
            if c.is_control() { write!(f, "{}", c.escape_default()) } else { f.write_char(c) }?;
        }
        f.write_char('`')
    }
}

impl Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(excerpt) => excerpt.fmt(f),
            Self::List => f.write_str("a list"),
            Self::Object => f.write_str("an object"),
        }
    }
}

/// A number with its noun: "1 cell", "9 cells".
pub struct Plural(pub usize, pub &'static str);

impl Display for Plural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}

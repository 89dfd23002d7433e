//! Why a request got no answer, and the pieces that such messages are made of.

use std::fmt::{self, Display, Write};
use std::ops::RangeInclusive;

use crate::read::json::{JsonFault, MAX_DEPTH};
use crate::read::{Excerpt, Found, Place};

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

/// It is boxed, so that a result is no larger than its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub Box<Particulars>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Particulars {
    pub kind: ErrorKind,
    /// A stable name in kebab case.
    pub cause: &'static str,
    /// The path of the option at fault.
    pub option: Option<String>,
    pub place: Option<Place>,
    /// Options to turn on, with which the request could be read.
    pub to_turn_on: Vec<&'static str>,
    /// The words for the place, for what is wrong there, and for what a programmer can do about it.
    pub preamble: String,
    pub reason: String,
    pub advice: String,
}

impl Error {
    fn new(kind: ErrorKind, cause: &'static str, reason: impl Display) -> Self {
        let (preamble, reason, advice) = (String::new(), reason.to_string(), String::new());
        Self(Box::new(Particulars {
            kind,
            cause,
            option: None,
            place: None,
            to_turn_on: Vec::new(),
            preamble,
            reason,
            advice,
        }))
    }

    pub fn grid(cause: &'static str, reason: impl Display) -> Self {
        Self::new(ErrorKind::Grid, cause, reason)
    }

    /// `option` is the path of the one at fault, or empty if no single one is.
    pub fn option(cause: &'static str, option: impl Display, reason: impl Display) -> Self {
        let mut error = Self::new(ErrorKind::Option, cause, reason);
        error.0.option = Some(option.to_string()).filter(|path| !path.is_empty());
        error
    }

    /// The `option` cannot stand with another one, or with the grid.
    pub fn conflict(option: impl Display, reason: impl Display) -> Self {
        Self::option("conflicting-options", option, reason)
    }

    /// No puzzle is as the options ask.
    pub fn impossible(option: &str, reason: impl Display) -> Self {
        Self::option("impossible-puzzle", option, reason)
    }

    pub fn interrupted() -> Self {
        Self::new(ErrorKind::Interrupted, "interrupted", "")
    }

    pub fn overdue() -> Self {
        Self::new(
            ErrorKind::Overdue,
            "out-of-time",
            "the time budget ran out while the body was read",
        )
        .advising("Raise timeout_ms, or send less")
    }

    /// The option `name` has a `value` outside its `range`.
    pub fn out_of_range(name: impl Display, value: i64, range: RangeInclusive<i64>) -> Self {
        let (least, most) = range.into_inner();
        Self::option(
            "out-of-range",
            &name,
            format_args!("{name} must be from {least} to {most}, not {value}"),
        )
    }

    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// With these words and a colon before all that it says.
    pub fn after(mut self, words: impl Display) -> Self {
        self.0.preamble = format!("{words}: {}", self.0.preamble);
        self
    }

    pub fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self.after(place)
    }

    pub fn advising(mut self, advice: impl Display) -> Self {
        self.0.advice += &format!(". {advice}");
        self
    }

    pub fn suggesting(mut self, to_turn_on: impl IntoIterator<Item = &'static str>) -> Self {
        self.0.to_turn_on.extend(to_turn_on);
        self
    }

    /// The same words, blamed on an option that holds a grid.
    pub fn in_option(mut self, name: &str) -> Self {
        if self.kind() == ErrorKind::Grid {
            (self.0.kind, self.0.option) = (ErrorKind::Option, Some(name.to_owned()));
        }
        self
    }

    /// All its words.
    pub fn detail(&self) -> String {
        [&*self.0.preamble, &self.0.reason, &self.0.advice].concat()
    }
}

impl From<JsonFault> for Error {
    fn from(fault: JsonFault) -> Self {
        match fault {
            JsonFault::Syntax(why) => {
                let mut error = Self::new(
                    ErrorKind::Json,
                    "bad-json",
                    format_args!("the body is not valid JSON: {why}"),
                );
                error.0.place = Some(Place::body().line(why.line()));
                error
            }
            JsonFault::TooDeep(at) => {
                let reason =
                    format!("the JSON is nested past the limit of {MAX_DEPTH} deep, at byte {at}");
                Self::new(ErrorKind::Json, "nested-too-deep", reason)
            }
        }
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

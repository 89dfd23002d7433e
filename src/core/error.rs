//! Why a request could not be understood.

use std::fmt::{self, Display, Write};
use std::ops::RangeInclusive;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The part of the request that is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Json,
    Grid,
    Option,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Error {
    pub fault: Fault,
    /// The cause and the place, in words for the caller.
    pub detail: String,
}

impl Error {
    pub fn json(detail: impl Display) -> Self {
        Self { fault: Fault::Json, detail: detail.to_string() }
    }

    pub fn grid(detail: impl Display) -> Self {
        Self { fault: Fault::Grid, detail: detail.to_string() }
    }

    pub fn option(detail: impl Display) -> Self {
        Self { fault: Fault::Option, detail: detail.to_string() }
    }

    /// The same words, blamed on an option that holds a grid.
    pub fn in_option(self) -> Self {
        Self { fault: Fault::Option, ..self }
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
        _ => Err(Error::option(format_args!(
            "{name} must be from {} to {}, not {value}",
            range.start(),
            range.end()
        ))),
    }
}

/// The caller's text inside a message: in quotes, cut short, and with control characters escaped.
pub struct Quote<'a>(pub &'a str);

impl Display for Quote<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LONGEST: usize = 40;
        f.write_char('`')?;
        for (index, c) in self.0.chars().enumerate() {
            match c {
                _ if index == LONGEST => return f.write_str("…`"),
                _ if c.is_control() => write!(f, "{}", c.escape_default())?,
                _ => f.write_char(c)?,
            }
        }
        f.write_char('`')
    }
}

/// A number with its noun: "1 cell", "9 cells".
pub struct Many(pub usize, pub &'static str);

impl Display for Many {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}

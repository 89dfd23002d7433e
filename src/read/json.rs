//! A view of JSON text that builds no tree and keeps each number as it was written.
//!
//! serde_json checks the syntax once. All else here walks text that has passed. A grid may be tens
//! of megabytes, and to read its rows through serde_json would check each of them again.

use std::borrow::Cow;

use memchr::memchr3;
use serde::de::IgnoredAny;

use super::plain_rows::{DigitTable, outline};
use super::strings::string_end;

pub const MAX_DEPTH: usize = 16;

#[derive(Debug)]
pub enum JsonFault {
    /// It nests past [`MAX_DEPTH`], at this byte.
    TooDeep(usize),
    Syntax(serde_json::Error),
}

/// Checks that `text` is one JSON value.
pub fn check(text: &str) -> Result<(), JsonFault> {
    let check_whole = |text: &str| {
        check_depth(text.as_bytes())?;
        serde_json::from_str(text).map(|IgnoredAny| ()).map_err(JsonFault::Syntax)
    };
    // A fault is looked for again in the text itself, to get its place right.
    if outline(text).is_some_and(|it| check_whole(&it).is_ok()) {
        Ok(())
    } else {
        check_whole(text)
    }
}

fn check_depth(bytes: &[u8]) -> Result<(), JsonFault> {
    // Setting bit 5 folds the brackets onto the braces, and no other byte onto either.
    let openers =
        |block: &[u8]| usize::from(block.iter().fold(0, |sum, b| sum + u8::from(b | 0x20 == b'{')));
    if bytes.len() <= 4096 && bytes.chunks(128).map(openers).sum::<usize>() <= MAX_DEPTH {
        return Ok(());
    }
    let is_structural = |b: u8| (b | 0x20 == b'{') | (b | 0x20 == b'}') | (b == b'"');
    let (mut at, mut depth) = (0, 0_usize);
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'"' => at = string_end(bytes, at) - 1,
            b'[' | b'{' if depth == MAX_DEPTH => return Err(JsonFault::TooDeep(at)),
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            // Rows of numbers are most of a large body: pass them a vector at a time.
            _ if at % 32 == 0 => {
                let blocks = bytes[at..].as_chunks::<32>().0.iter();
                let is_plain =
                    |block: &&[u8; 32]| !block.iter().fold(false, |any, &b| any | is_structural(b));
                at += (32 * blocks.take_while(is_plain).count()).saturating_sub(1);
            }
            _ => {}
        }
        at += 1;
    }
    Ok(())
}

/// One JSON value. Lists and objects are still text, brackets included.
#[derive(Clone, Debug, PartialEq)]
pub enum Json<'a> {
    Null,
    Bool(bool),
    Number(&'a str),
    Text(Cow<'a, str>),
    List(&'a str),
    Object(&'a str),
}

impl<'a> Json<'a> {
    /// `raw` is exactly one value of checked JSON.
    #[inline]
    pub fn new(raw: &'a str) -> Self {
        match raw.as_bytes().first() {
            None | Some(b'n') => Self::Null,
            Some(b't') => Self::Bool(true),
            Some(b'f') => Self::Bool(false),
            Some(b'"') => Self::Text(unquote(raw)),
            Some(b'[') => Self::List(raw),
            Some(b'{') => Self::Object(raw),
            Some(_) => Self::Number(raw),
        }
    }
}

fn unquote(raw: &str) -> Cow<'_, str> {
    if raw.contains('\\') {
        // Only half a surrogate pair passes the check and fails here. No reader takes U+FFFD.
        Cow::Owned(serde_json::from_str(raw).unwrap_or_else(|_| '\u{fffd}'.to_string()))
    } else {
        Cow::Borrowed(&raw[1..raw.len() - 1])
    }
}

/// The entries of a list.
pub fn items(list: &str) -> impl Iterator<Item = Json<'_>> + Clone {
    Values::inside(list).map(Json::new)
}

/// The names of an object, each with the text of its value.
pub fn members(object: &str) -> impl Iterator<Item = (Cow<'_, str>, &str)> {
    let mut values = Values::inside(object.trim_start());
    std::iter::from_fn(move || Some((unquote(values.next()?), values.next()?)))
}

/// One value of checked JSON, to be looked into by name. What is missing is `null`.
#[derive(Clone, Copy)]
pub struct Node<'a>(&'a str);

impl<'a> Node<'a> {
    pub fn new(raw: &'a str) -> Self {
        Self(raw.trim())
    }

    /// None, unless this is an object.
    pub fn members(self) -> impl Iterator<Item = (Cow<'a, str>, Self)> {
        members(if self.0.starts_with('{') { self.0 } else { "{}" })
            .map(|(name, it)| (name, Self(it)))
    }

    /// This walks the whole object. Of two members with one name the last counts, as in JavaScript.
    pub fn member(self, name: &str) -> Option<Self> {
        self.members().filter(|member| member.0 == name).last().map(|member| member.1)
    }

    pub fn get(self, name: &str) -> Self {
        self.member(name).unwrap_or(Self("null"))
    }

    pub fn list(self) -> Option<impl Iterator<Item = Self> + Clone> {
        self.0.starts_with('[').then(|| Values::inside(self.0).map(Self))
    }

    /// None, unless this is a list.
    pub fn items(self) -> impl Iterator<Item = Self> + Clone {
        self.list().into_iter().flatten()
    }

    pub fn raw(self) -> &'a str {
        self.0
    }

    pub fn is_null(self) -> bool {
        self.0 == "null"
    }

    /// Whether it is more than `null`, `false`, or an empty string or list.
    pub fn is_set(self) -> bool {
        let is_empty_list = self.0.strip_prefix('[').is_some_and(|rest| rest.trim_start() == "]");
        !(matches!(self.0, "null" | "false" | "\"\"") || is_empty_list)
    }

    pub fn text(self) -> Option<Cow<'a, str>> {
        self.0.starts_with('"').then(|| unquote(self.0))
    }

    /// It may be written as a string.
    pub fn integer(self) -> Option<i64> {
        self.text().as_deref().unwrap_or(self.0).trim().parse().ok()
    }
}

/// The text of each value directly inside a list, or of each name and value inside an object.
#[derive(Clone)]
pub struct Values<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Values<'a> {
    pub fn inside(list: &'a str) -> Self {
        Self { text: list, at: 1 }
    }

    /// What has not been read yet, for a reader with a faster way through it.
    pub fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// Skips `bytes` that hold only whole values and separators.
    pub fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }
}

impl<'a> Iterator for Values<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let bytes = self.text.as_bytes();
        let is_between = |b: &u8| *b <= b' ' || *b == b',' || *b == b':';
        let start = self.at + self.rest().iter().position(|b| !is_between(b))?;
        self.at = match bytes[start] {
            b']' | b'}' => return None,
            b'"' => string_end(bytes, start),
            b'[' => match DigitTable::at_start(&bytes[start..]) {
                Some(table) => start + table.text.len(),
                None => container_end(bytes, start, b'[', b']'),
            },
            b'{' => container_end(bytes, start, b'{', b'}'),
            _ => {
                let ends = |b: &u8| is_between(b) || *b == b']' || *b == b'}';
                start + bytes[start..].iter().position(ends)?
            }
        };
        Some(&self.text[start..self.at])
    }
}

/// In valid JSON the other kind of bracket nests properly, so only one kind needs counting.
fn container_end(bytes: &[u8], start: usize, open: u8, close: u8) -> usize {
    let (mut at, mut depth) = (start + 1, 1);
    while depth > 0 {
        let Some(offset) = memchr3(open, close, b'"', &bytes[at..]) else { break };
        at += offset;
        match bytes[at] {
            b'"' => at = string_end(bytes, at) - 1,
            byte if byte == open => depth += 1,
            _ => depth -= 1,
        }
        at += 1;
    }
    at
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_and_escapes_inside_strings_are_text() {
        let list = r#"[1.50, "]\\", {"b": "}"}, [[]] ,null]"#;
        let expected = [
            Json::Number("1.50"),
            Json::Text("]\\".into()),
            Json::Object(r#"{"b": "}"}"#),
            Json::List("[[]]"),
            Json::Null,
        ];
        assert_eq!(items(list).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn depth_is_counted_at_every_alignment() {
        for padding in 0..100 {
            let open = format!("[{}", " ".repeat(padding));
            let nested = |depth| open.repeat(depth) + &"]".repeat(depth);
            assert!(check(&nested(16)).is_ok());
            assert!(matches!(check(&nested(17)), Err(JsonFault::TooDeep(_))));
        }
    }
}

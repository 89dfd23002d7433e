//! A request's text, split into its grid and its options.

pub mod json;
mod options;

use std::borrow::Cow;
use std::ops::Range;
use std::time::Duration;

use serde::de::DeserializeOwned;

use super::error::{Error, Quote, Result};
use super::grid::Place;
use super::search;
use json::Json;
pub use options::GridOption;

/// More fields than any route has. Past this, the first unknown one is already in hand.
const MAX_FIELDS: usize = 32;

/// The options of one route: a flat struct of `Option`s that denies unknown fields.
pub trait Options: DeserializeOwned {
    /// The field of a request object that holds the input.
    const INPUT: &'static str = "grid";

    fn timeout_ms(&self) -> Option<i64> {
        None
    }
}

/// A grid as the caller wrote it, and where it stands in the request.
#[derive(Clone, Debug)]
pub struct Source<'a> {
    pub value: Json<'a>,
    pub place: Place,
}

/// A request whose options have been read. Its grid is left for the puzzle's reader.
pub struct Request<O> {
    body: String,
    input: Input,
    pub options: O,
    pub timeout: Duration,
}

enum Input {
    Text,
    Json(Range<usize>),
}

impl<O: Options> Request<O> {
    /// The body's first visible character decides what it is.
    pub fn parse(body: String, query: &str) -> Result<Self> {
        let visible = body.trim_start();
        let (input, options): (_, O) = match visible.as_bytes().first() {
            Some(b'{') if !query.is_empty() => {
                return Err(Error::option(format_args!(
                    "the query string {} stands beside a request object: \
                     move its options into the object",
                    Quote(query)
                )));
            }
            Some(b'{') => {
                let (input, options) = split_object::<O>(json::check(&body)?)?;
                (Input::Json(span(&body, input)), options)
            }
            Some(b'[') => (Input::Json(span(&body, json::check(&body)?)), from_query(query)?),
            _ => (Input::Text, from_query(query)?),
        };
        Ok(Self { timeout: search::timeout(options.timeout_ms())?, body, input, options })
    }

    pub fn source(&self) -> Source<'_> {
        match &self.input {
            Input::Text => {
                Source { value: Json::Text(Cow::Borrowed(&self.body)), place: Place::body() }
            }
            Input::Json(span) => {
                Source { value: Json::new(&self.body[span.clone()]), place: Place::field(O::INPUT) }
            }
        }
    }
}

/// Where `part`, a slice of `whole`, lies in it.
fn span(whole: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

fn split_object<O: Options>(object: &str) -> Result<(&str, O)> {
    let mut input = None;
    let mut fields = Vec::new();
    for (name, value) in json::fields(object).take(MAX_FIELDS) {
        if name == O::INPUT {
            if input.replace(value).is_some() {
                return Err(Error::grid(format_args!("`{name}` is given twice")));
            }
        } else if name == "grids" {
            return Err(Error::grid(
                "this route takes one `grid`; `grids` is for \
                 /sudoku/validate/batch and /sudoku/solutions/batch",
            ));
        } else if name == "grid" {
            return Err(Error::grid("a batch takes `grids`, not `grid`"));
        } else {
            fields.push((name, Json::new(value)));
        }
    }
    let options = options::read(fields, options::Origin::Object)?;
    let missing = || Error::grid(format_args!("the request object has no `{}`", O::INPUT));
    Ok((input.filter(|&input| input != "null").ok_or_else(missing)?, options))
}

fn from_query<O: Options>(query: &str) -> Result<O> {
    let pairs = form_urlencoded::parse(query.as_bytes()).take(MAX_FIELDS);
    let fields = pairs.map(|(name, value)| (name, Json::Text(value))).collect();
    options::read(fields, options::Origin::Query)
}

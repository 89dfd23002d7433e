//! A request's text, split into its grid and its options.

use std::ops::Range;

use super::error::{Error, Quote, Result};
use super::options::{OptionFields, Options};
use crate::read::json::{self, Json};
use crate::read::{GRID_NAMES, Place, Source, is_text_in_brackets, without_fence};

/// The option with which a request may leave out its grid.
pub const IN_PLACE_OF_GRID: &str = "constraints";

/// What a route takes beside its options.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Grid,
    Grids,
    Nothing,
}

impl Input {
    /// The field of a request object that holds it.
    pub fn field(self) -> &'static str {
        if self == Self::Grids { "grids" } else { "grid" }
    }

    /// The input in `body`, which [`Request::grid`] has located.
    pub fn source(self, body: &str, location: Location) -> Source<'_> {
        let value = match location {
            Location::WholeBody => return Source::of_text(body, Place::body()),
            Location::Json(span) => Json::new(&body[span]),
            Location::LeftOut => Json::Null,
        };
        Source { value, place: Place::field(self.field()) }
    }
}

/// Where a body has its input.
#[derive(Clone)]
pub enum Location {
    /// As text.
    WholeBody,
    Json(Range<usize>),
    LeftOut,
}

pub struct Request<'a> {
    pub fields: OptionFields<'a>,
    body: &'a str,
    input: Input,
    form: Form<'a>,
}

enum Form<'a> {
    Text,
    Json(&'a str),
    ObjectWithoutGrid,
}

impl<'a> Request<'a> {
    /// The body's first visible character decides what it is.
    pub fn split(body: &'a str, query: &'a str, input: Input) -> Result<Self> {
        let inside = without_fence(body).unwrap_or(body);
        let (form, fields) = match inside.trim_start().as_bytes().first() {
            Some(b'{') => match OptionFields::of_object(inside) {
                Ok(fields) if input == Input::Grids && is_one_record(&fields, body, query) => {
                    (Form::Text, OptionFields::of_query(query))
                }
                Ok(fields) => split_object(fields, query, input)?,
                Err(_) if input != Input::Nothing && starts_with_record(inside) => {
                    (Form::Text, OptionFields::of_query(query))
                }
                Err(fault) => return Err(fault.into()),
            },
            Some(_) if input == Input::Nothing => return Err(takes_no_grid()),
            Some(b'[') => match json::check(body) {
                Ok(()) => (Form::Json(body.trim()), OptionFields::of_query(query)),
                Err(_) if is_text_in_brackets(body) => (Form::Text, OptionFields::of_query(query)),
                Err(fault) => return Err(fault.into()),
            },
            _ => (Form::Text, OptionFields::of_query(query)),
        };
        Ok(Self { fields, body, input, form })
    }

    /// An unknown option may be the grid under another name.
    pub fn options<O: Options>(&self) -> Result<O> {
        self.fields.read_all().map_err(|refusal| {
            let mut error = Error::from(refusal);
            if let Err(missing) = self.grid() {
                error.0.preamble = format!("{}, and {}", missing.detail(), error.0.preamble);
            }
            error
        })
    }

    pub fn grid(&self) -> Result<Location> {
        let is_replaced = || self.input == Input::Grid && self.fields.has(IN_PLACE_OF_GRID);
        match self.form {
            Form::Json(part) => {
                let start = part.as_ptr().addr() - self.body.as_ptr().addr();
                Ok(Location::Json(start..start + part.len()))
            }
            Form::ObjectWithoutGrid if is_replaced() => Ok(Location::LeftOut),
            Form::ObjectWithoutGrid if self.input != Input::Nothing => Err(Error::grid(
                "no-grid",
                format_args!("the request object has no `{}`", self.input.field()),
            )),
            _ => Ok(Location::WholeBody),
        }
    }
}

/// Whether a body that is no JSON is JSON Lines.
fn starts_with_record(body: &str) -> bool {
    let (first, rest) = body.trim_start().split_once(['\n', '\r']).unwrap_or_default();
    json::check(first).is_ok() && rest.trim_start().starts_with('{')
}

/// Whether an object is JSON Lines with only one line. A lone `grid` with no sign of a file is a slip for `grids`.
fn is_one_record(fields: &OptionFields, body: &str, query: &str) -> bool {
    let is_list = fields.has("grids") || fields.has("puzzles") && fields.has("seed");
    let is_file = body.ends_with('\n') || !query.is_empty() || !fields.has("grid");
    !is_list
        && GRID_NAMES.iter().any(|name| fields.has(name))
        && is_file
        && !body.trim().contains('\n')
}

fn split_object<'a>(
    mut fields: OptionFields<'a>,
    query: &'a str,
    input: Input,
) -> Result<(Form<'a>, OptionFields<'a>)> {
    let (grid, mut grids) = (fields.take("grid"), fields.take("grids"));
    if input != Input::Nothing && grids.is_empty() && fields.has("puzzles") && fields.has("seed") {
        // The reply of `generate` comes through a pipe as it is, so options must be able to stand beside it.
        grids = fields.take("puzzles");
        fields.0.retain(|(name, _)| name != "seed" && name != "complete");
        fields.0.extend(OptionFields::of_query(query).0);
    } else if !query.is_empty() {
        let reason = format!(
            "the query string {} stands beside a request object: move its options into the object",
            Quote(query)
        );
        return Err(Error::option("query-beside-object", "", reason));
    }
    let (own, other) = if input == Input::Grids { (grids, grid) } else { (grid, grids) };
    let form = match (input, &own[..], other.is_empty()) {
        (_, [], true) => Form::ObjectWithoutGrid,
        (Input::Nothing, ..) => return Err(takes_no_grid()),
        (_, ["null"], true) => Form::ObjectWithoutGrid,
        (_, [value], true) => Form::Json(value),
        (_, _, true) => {
            return Err(Error::grid(
                "several-grids",
                format_args!("`{}` is given twice", input.field()),
            ));
        }
        (Input::Grids, _, false) => {
            return Err(Error::grid("no-grid", "a batch takes `grids`, not `grid`"));
        }
        (Input::Grid, _, false) => {
            return Err(Error::grid(
                "several-grids",
                "this route takes one `grid`; a list of `grids` or `puzzles` is for the routes that end in /batch, \
                 such as /sudoku/validate/batch",
            ));
        }
    };
    Ok((form, fields))
}

fn takes_no_grid() -> Error {
    Error::option(
        "unexpected-grid",
        "",
        "this route takes no grid: send an object of options, or an empty body",
    )
}

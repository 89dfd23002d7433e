//! Named JSON values, and the groups of options that are read from them.

use std::borrow::Cow;
use std::fmt::Display;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::de::value::{BorrowedStrDeserializer, MapDeserializer};
use serde::de::{self, DeserializeOwned};
use serde_aux::serde_introspection::serde_introspect;
use utoipa::ToSchema;
use utoipa::openapi::schema::Object;
use utoipa::openapi::{RefOr, Schema};

use crate::api::error::{Error, Quote};
use crate::read::json::{self, JsonFault};

/// More fields than any route has. Past this, the first unknown one is already in hand.
const MAX_FIELDS: usize = 32;

/// The fields of an object or a query string, each value still as its JSON text.
pub struct OptionFields<'a>(Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl<'a> OptionFields<'a> {
    /// Every value becomes a JSON string, which each type of option reads as it would its own form.
    pub fn of_query(query: &'a str) -> Self {
        let string = |text: &str| Cow::Owned(serde_json::Value::from(text).to_string());
        let pairs = form_urlencoded::parse(query.as_bytes()).take(MAX_FIELDS);
        Self(pairs.map(|(name, value)| (name, string(&value))).collect())
    }

    pub fn of_object(object: &'a str) -> Result<Self, JsonFault> {
        json::check(object)?;
        let fields = json::members(object).take(MAX_FIELDS);
        Ok(Self(fields.map(|(name, value)| (name, value.into())).collect()))
    }

    /// Takes every field with this name out of an object, and gives their values.
    pub fn take(&mut self, wanted: &str) -> Vec<&'a str> {
        let taken = self.0.extract_if(.., |(name, _)| name == wanted);
        taken
            .filter_map(|(_, value)| if let Cow::Borrowed(raw) = value { Some(raw) } else { None })
            .collect()
    }

    pub fn has(&self, wanted: &str) -> bool {
        self.0.iter().any(|(name, value)| name == wanted && value != "null")
    }

    /// Reads options that must account for every field.
    pub fn read_all<O: Options>(&self) -> Result<O, Refusal> {
        let known = if self.0.is_empty() { Vec::new() } else { O::names() };
        for (index, (name, _)) in self.0.iter().enumerate() {
            if !known.contains(&&**name) {
                let known = known.join(", ");
                return Err(Refusal::new(format_args!(
                    "{} is no option here; there are {known}",
                    Quote(name)
                )));
            } else if self.0[..index].iter().any(|(earlier, _)| earlier == name) {
                return Err(Refusal::new(format_args!("`{name}` is given twice")));
            }
        }
        O::read(self)
    }

    pub fn hash_with(&self, other: impl Hash) -> u64 {
        let mut hasher = DefaultHasher::new();
        other.hash(&mut hasher);
        self.0.iter().for_each(|(name, value)| (name, value).hash(&mut hasher));
        hasher.finish()
    }
}

/// Why a value is refused, after the path to it: `.overrides[0].min: …`, or just `: …`.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl Refusal {
    pub fn new(why: impl Display) -> Self {
        Self(format!(": {why}"))
    }

    /// The same, seen from the list that holds the value.
    pub fn in_entry(self, index: usize) -> Self {
        Self(format!("[{index}]{self}"))
    }
}

impl From<serde_path_to_error::Error<de::value::Error>> for Refusal {
    fn from(error: serde_path_to_error::Error<de::value::Error>) -> Self {
        let why = error.inner().to_string();
        match why.strip_prefix("missing field ") {
            Some(name) => Self::new(format_args!("{name} is missing")),
            None => Self(format!(".{}{why}", error.path())),
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::option(refusal.0.trim_start_matches(['.', ':', ' ']))
    }
}

/// A struct of options, each field of which is read by [`lenient`](super::lenient).
pub trait OptionGroup: DeserializeOwned + ToSchema {
    /// The option with which a request may leave out its grid.
    const IN_PLACE_OF_GRID: Option<&'static str> = None;
}

/// One [`OptionGroup`], or a tuple of options.
pub trait Options: Sized {
    fn names() -> Vec<&'static str>;

    fn in_place_of_grid() -> Option<&'static str>;

    /// Reads its own fields, and ignores the others.
    fn read(fields: &OptionFields) -> Result<Self, Refusal>;

    /// Adds its fields to `object`, and the schemas that they refer to to `schemas`.
    fn describe(object: &mut Object, schemas: &mut Vec<(String, RefOr<Schema>)>);
}

impl<G: OptionGroup> Options for G {
    fn in_place_of_grid() -> Option<&'static str> {
        G::IN_PLACE_OF_GRID
    }

    fn names() -> Vec<&'static str> {
        serde_introspect::<G>().to_vec()
    }

    fn read(fields: &OptionFields) -> Result<Self, Refusal> {
        let names = serde_introspect::<G>();
        // serde picks each field's place in the struct, and hands `lenient` its JSON text.
        let own =
            fields.0.iter().map(|(name, value)| (&**name, BorrowedStrDeserializer::new(value)));
        let own = own.filter(|(name, _)| names.contains(name));
        Ok(serde_path_to_error::deserialize(MapDeserializer::<_, de::value::Error>::new(own))?)
    }

    fn describe(object: &mut Object, schemas: &mut Vec<(String, RefOr<Schema>)>) {
        let RefOr::T(Schema::Object(own)) = G::schema() else {
            unreachable!("a group is a struct")
        };
        object.properties.extend(own.properties);
        G::schemas(schemas);
    }
}

impl<A: Options, B: Options> Options for (A, B) {
    fn in_place_of_grid() -> Option<&'static str> {
        A::in_place_of_grid().or(B::in_place_of_grid())
    }

    fn names() -> Vec<&'static str> {
        [A::names(), B::names()].concat()
    }

    fn read(fields: &OptionFields) -> Result<Self, Refusal> {
        Ok((A::read(fields)?, B::read(fields)?))
    }

    fn describe(object: &mut Object, schemas: &mut Vec<(String, RefOr<Schema>)>) {
        A::describe(object, schemas);
        B::describe(object, schemas);
    }
}

impl<A: Options, B: Options, C: Options> Options for (A, B, C) {
    fn in_place_of_grid() -> Option<&'static str> {
        <(A, (B, C))>::in_place_of_grid()
    }

    fn names() -> Vec<&'static str> {
        <(A, (B, C))>::names()
    }

    fn read(fields: &OptionFields) -> Result<Self, Refusal> {
        Ok((A::read(fields)?, B::read(fields)?, C::read(fields)?))
    }

    fn describe(object: &mut Object, schemas: &mut Vec<(String, RefOr<Schema>)>) {
        <(A, (B, C))>::describe(object, schemas);
    }
}

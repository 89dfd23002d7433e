//! One serde deserializer for a route's options, whether they came in an object or a query string.
//!
//! It differs from serde_json's in what callers need here: `5.0` and `"5"` are integers, lists have
//! a limit, and every error names its option and quotes little.

use std::borrow::Cow;
use std::fmt::{self, Display};

use serde::de::value::CowStrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Visitor};
use serde::{Deserialize, forward_to_deserialize_any};

use super::Source;
use super::json::{self, Json};
use crate::core::error::{Error, Quote};
use crate::core::grid::Place;
use crate::core::number::Exact;

const MAX_ENTRIES: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Object,
    /// Every value is a string.
    Query,
}

type Field<'a> = (Cow<'a, str>, Json<'a>);

pub fn read<O: DeserializeOwned>(fields: Vec<Field<'_>>, origin: Origin) -> Result<O, Error> {
    let fields = Fields { rest: fields.into_iter(), current: None, origin };
    O::deserialize(de::value::MapAccessDeserializer::new(fields)).map_err(Error::option)
}

/// An option that holds a grid in any form, kept as JSON text for the puzzle's reader.
#[derive(Clone, Debug)]
pub struct GridOption(String);

impl GridOption {
    pub fn source(&self, name: &'static str) -> Source<'_> {
        Source { value: Json::new(&self.0), place: Place::field(name) }
    }
}

impl<'de> Deserialize<'de> for GridOption {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Raw;
        impl Visitor<'_> for Raw {
            type Value = GridOption;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a grid")
            }

            fn visit_str<E>(self, json: &str) -> Result<GridOption, E> {
                Ok(GridOption(json.to_owned()))
            }
        }
        deserializer.deserialize_any(Raw)
    }
}

/// An error, and the path to the value that it is about.
#[derive(Debug, thiserror::Error)]
#[error("{}{}{why}", path.trim_start_matches('.'), if path.is_empty() { "" } else { ": " })]
struct Refusal {
    path: String,
    why: String,
}

impl Refusal {
    fn under(self, step: impl Display) -> Self {
        Self { path: format!("{step}{}", self.path), ..self }
    }
}

impl de::Error for Refusal {
    fn custom<T: Display>(why: T) -> Self {
        Self { path: String::new(), why: why.to_string() }
    }

    fn unknown_field(name: &str, known: &'static [&'static str]) -> Self {
        Self::custom(format_args!(
            "{} is no option here; there are {}",
            Quote(name),
            known.join(", ")
        ))
    }

    fn unknown_variant(name: &str, known: &'static [&'static str]) -> Self {
        Self::custom(format_args!("{} is not one of {}", Quote(name), known.join(", ")))
    }

    fn duplicate_field(name: &'static str) -> Self {
        Self::custom(format_args!("`{name}` is given twice"))
    }

    fn missing_field(name: &'static str) -> Self {
        Self::custom(format_args!("`{name}` is missing"))
    }
}

struct Fields<'a, I> {
    rest: I,
    current: Option<Field<'a>>,
    origin: Origin,
}

impl<'de, 'a, I: Iterator<Item = Field<'a>>> de::MapAccess<'de> for Fields<'a, I> {
    type Error = Refusal;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Refusal> {
        self.current = self.rest.next();
        let name = self.current.as_ref().map(|(name, _)| de::value::StrDeserializer::new(name));
        name.map(|name| seed.deserialize(name)).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Refusal> {
        let (name, json) = self.current.take().expect("serde asks for a name before its value");
        let value = seed.deserialize(Value { json, origin: self.origin });
        value.map_err(|refusal| refusal.under(format_args!(".{name}")))
    }
}

struct Entries<I>(std::iter::Enumerate<I>);

impl<'de, 'a, I: Iterator<Item = Json<'a>>> de::SeqAccess<'de> for Entries<I> {
    type Error = Refusal;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Refusal> {
        match self.0.next() {
            None => Ok(None),
            Some((MAX_ENTRIES, _)) => Err(de::Error::custom(format_args!(
                "the list is longer than the limit of {MAX_ENTRIES} entries"
            ))),
            Some((index, json)) => (seed.deserialize(Value { json, origin: Origin::Object }))
                .map(Some)
                .map_err(|refusal| refusal.under(format_args!("[{index}]"))),
        }
    }
}

struct Value<'a> {
    json: Json<'a>,
    origin: Origin,
}

impl<'a> Value<'a> {
    fn refuse<T>(&self, why: impl Display) -> Result<T, Refusal> {
        Err(de::Error::custom(format_args!("{} {why}", self.json)))
    }

    /// A string, or a number as it was written.
    fn text(&self, expected: &str) -> Result<&str, Refusal> {
        match &self.json {
            Json::Number(text) => Ok(text),
            Json::Text(text) => Ok(text),
            _ => self.refuse(format_args!("is not {expected}")),
        }
    }
}

impl<'de> Deserializer<'de> for Value<'_> {
    type Error = Refusal;

    /// Only a [`GridOption`] takes any value, and it wants the JSON text.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        match &self.json {
            Json::List(raw) => visitor.visit_str(raw),
            Json::Text(text) => visitor.visit_str(&serde_json::Value::from(&**text).to_string()),
            _ => self.refuse("is not a grid"),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        if self.json == Json::Null { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let flag = match &self.json {
            Json::Bool(flag) => Some(*flag),
            Json::Text(text) if self.origin == Origin::Query => text.to_lowercase().parse().ok(),
            _ => None,
        };
        flag.map_or_else(
            || self.refuse("is not the boolean true or false"),
            |f| visitor.visit_bool(f),
        )
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        match Exact::parse_whole(self.text("a number")?).map(|whole| whole.to_integer()) {
            Ok(Some(integer)) => visitor.visit_i64(integer),
            Ok(None) => self.refuse("is far outside this option's range"),
            Err(why) => self.refuse(why),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_str(self.text("a string or a number")?)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        choices: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        match self.json {
            Json::Text(text) => visitor.visit_enum(CowStrDeserializer::new(text)),
            _ => self.refuse(format_args!("is not one of {}", choices.join(", "))),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        match (&self.json, self.origin) {
            (Json::List(list), _) => visitor.visit_seq(Entries(json::items(list).enumerate())),
            (_, Origin::Object) => self.refuse("is not a list"),
            (_, Origin::Query) => Err(de::Error::custom(
                "a list cannot go in the query string: send a request object, {\"grid\": …}",
            )),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        _fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        let Json::Object(object) = self.json else { return self.refuse("is not an object") };
        let rest = json::fields(object).map(|(name, raw)| (name, Json::new(raw)));
        visitor.visit_map(Fields { rest, current: None, origin: self.origin })
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i128 u8 u16 u32 u64 u128 f32 f64 char str bytes byte_buf unit unit_struct
        newtype_struct tuple tuple_struct map identifier ignored_any
    }
}

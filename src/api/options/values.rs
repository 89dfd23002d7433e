//! The types of value that an option may have.
//!
//! Each is read from its JSON text, and not as serde_json would: `5`, `5.0` and `"5"` are all an
//! integer, no decimal passes through a float, and an error quotes little of the input.

use std::fmt::Display;

use serde::Serialize;

use super::fields::{FromJson, OptionFields, Options, Refusal};
use crate::api::error::{Error, Quote};
use crate::core::base::number::Exact;
use crate::read::Found;
use crate::read::json::{self, Json};

const MAX_ENTRIES: usize = 4096;

fn refuse<T>(json: &Json, why: impl Display) -> Result<T, Refusal> {
    Err(Refusal::new(format_args!("{} {why}", Found::from(json))))
}

/// A string, or a number as it was written.
fn text<'a>(json: &'a Json, expected: &str) -> Result<&'a str, Refusal> {
    match json {
        Json::Number(text) => Ok(text),
        Json::Text(text) => Ok(text),
        _ => refuse(json, format_args!("is not {expected}")),
    }
}

impl<T: FromJson> FromJson for Option<T> {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        if json == Json::Null { Ok(None) } else { T::from_json(json).map(Some) }
    }
}

impl FromJson for bool {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        match &json {
            Json::Bool(flag) => Ok(*flag),
            Json::Text(text) if text.eq_ignore_ascii_case("true") => Ok(true),
            Json::Text(text) if text.eq_ignore_ascii_case("false") => Ok(false),
            _ => refuse(&json, "is not the boolean true or false"),
        }
    }
}

impl FromJson for i64 {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        match Exact::parse_whole(text(&json, "a number")?).map(|whole| whole.to_integer()) {
            Ok(Some(integer)) => Ok(integer),
            Ok(None) => refuse(&json, "is far outside this option's range"),
            Err(why) => refuse(&json, why),
        }
    }
}

impl FromJson for u32 {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        let integer = i64::from_json(json)?;
        integer
            .try_into()
            .map_err(|_| Refusal::new(format_args!("{integer} is negative or far too large")))
    }
}

impl FromJson for String {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        text(&json, "a string or a number").map(str::to_owned)
    }
}

impl FromJson for Exact {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        let text = text(&json, "a string or a number")?;
        Self::parse_fraction(text.trim())
            .map_err(|why| Refusal::new(format_args!("{} {why}", Quote(text))))
    }
}

impl<T: FromJson> FromJson for Vec<T> {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        let entry = |(index, json)| match index {
            MAX_ENTRIES => Err(Refusal::because(
                "too-many-entries",
                format_args!("the list is longer than the limit of {MAX_ENTRIES} entries"),
            )),
            _ => T::from_json(json).map_err(|refusal| refusal.in_entry(index)),
        };
        match &json {
            Json::List(list) => json::items(list).enumerate().map(entry).collect(),
            Json::Text(text) => text.split(',').map(entry_in_text).enumerate().map(entry).collect(),
            _ => refuse(&json, "is not a list"),
        }
    }
}

/// One of the values that a query string separates by commas.
fn entry_in_text(text: &str) -> Json<'_> {
    match text.trim() {
        "" | "null" => Json::Null,
        text => Json::Text(text.into()),
    }
}

/// The name that a variant of an enum has in a reply.
pub fn name_of(choice: &impl Serialize) -> String {
    serde_json::json!(choice).as_str().unwrap_or_default().to_owned()
}

/// Reads one of `all`, by the name that it has in a reply.
pub fn choice<T: Copy + Serialize>(json: Json, all: &[T]) -> Result<T, Refusal> {
    match all.iter().find(|choice| matches!(&json, Json::Text(text) if *text == name_of(choice))) {
        Some(choice) => Ok(*choice),
        None => {
            let names: Vec<String> = all.iter().map(name_of).collect();
            refuse(&json, format_args!("is not one of {}", names.join(", ")))
        }
    }
}

/// The fields of an object within an option.
pub fn fields_of(json: Json<'_>) -> Result<OptionFields<'_>, Refusal> {
    let Json::Object(object) = json else {
        return refuse(
            &json,
            "is not an object. Such an option needs a request object, and cannot go in the query string",
        );
    };
    OptionFields::of_object(object).map_err(|fault| Refusal::new(Error::from(fault).detail()))
}

/// Reads an object within an option.
pub fn object<G: Options>(json: Json) -> Result<G, Refusal> {
    fields_of(json)?.read_all()
}

//! A grid before it is read.

use super::json::Json;
use super::place::Place;

/// A grid as the caller wrote it, and where it stands in the request.
#[derive(Clone, Debug)]
pub struct Source<'a> {
    pub value: Json<'a>,
    pub place: Place,
}

impl<'a> Source<'a> {
    pub fn of_text(text: &'a str, place: Place) -> Self {
        Self { value: Json::Text(text.into()), place }
    }
}

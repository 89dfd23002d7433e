//! A grid before it is read.

use super::json::Json;
use super::place::Place;

/// A grid as the caller wrote it, and where it stands in the request.
#[derive(Clone, Debug)]
pub struct Source<'a> {
    pub value: Json<'a>,
    pub place: Place,
}

//! The reply of a batch: a result for each grid, and a count of each kind of result.

use std::borrow::Cow;
use std::ops::Range;

use serde::{Serialize, Serializer};
use utoipa::openapi::schema::{AllOfBuilder, ArrayBuilder, ObjectBuilder};
use utoipa::openapi::{Ref, RefOr, ResponseBuilder, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::api::error::Result;
use crate::api::payload::{MediaType, Payload, describe_json, write_json};
use crate::api::plain_schema::merged;
use crate::api::problem::Problem;
use crate::api::reply_limit::ReplyLimit;
use crate::api::schemas::Schemas;

/// The reply of a single route, as one result of a batch.
pub trait BatchResult: Serialize + ToSchema {
    /// What the spec's names for the batch start with.
    fn batch_name() -> String;

    /// What the summary counts, beside `error`.
    const KINDS: &'static [&'static str];

    /// Its place among [`Self::KINDS`].
    fn kind(&self) -> usize;

    /// Whether it is quickly seen to have the same JSON as `other`.
    fn is_like(&self, _other: &Self) -> bool {
        false
    }

    /// Cuts its lists to what fits, and tells whether anything is missing from them.
    fn fit(&mut self, limit: &ReplyLimit) -> bool;
}

/// What came of one grid.
pub struct Outcome<R> {
    pub result: Result<R>,
    pub source_line: Option<u32>,
}

pub struct BatchReply<R> {
    results: Vec<Outcome<R>>,
    summary: Vec<(&'static str, usize)>,
}

/// Each entry is the object of the single route, or else one with an `error`, and then has its `source_line`. In a large
/// batch most results are just like the one before, so its bytes are copied.
impl<R: BatchResult> Payload for BatchReply<R> {
    const MEDIA_TYPE: MediaType = MediaType::Json;

    fn into_bytes(self) -> Vec<u8> {
        let mut json = Vec::with_capacity(128 * (1 + self.results.len()));
        let mut last: Option<(&R, Range<usize>)> = None;
        json.extend(br#"{"results":["#);
        for (index, Outcome { result, source_line }) in self.results.iter().enumerate() {
            json.extend((index > 0).then_some(b','));
            let start = json.len();
            match (result, &last) {
                (Ok(own), Some((other, bytes))) if own.is_like(other) => {
                    json.extend_from_within(bytes.clone())
                }
                (Ok(own), _) => {
                    write_json(own, &mut json);
                    // The object is left open.
                    json.pop();
                    last = Some((own, start..json.len()));
                }
                (Err(error), _) => {
                    json.extend(br#"{"error":"#);
                    write_json(&Problem::from(error.clone()), &mut json);
                }
            }
            if let Some(line) = source_line {
                json.extend(br#","source_line":"#);
                write_json(line, &mut json);
            }
            json.push(b'}');
        }
        json.extend(br#"],"summary":"#);
        write_json(&Counts(&self.summary), &mut json);
        json.extend(b"}\n");
        json
    }

    fn describe(example: &[u8], schemas: &mut Schemas) -> ResponseBuilder {
        describe_json::<Self>(example, schemas)
    }
}

struct Counts<'a>(&'a [(&'static str, usize)]);

impl Serialize for Counts<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}

fn kinds<R: BatchResult>() -> impl Iterator<Item = &'static str> {
    R::KINDS.iter().copied().chain(["error"])
}

impl<R: BatchResult> BatchReply<R> {
    pub fn new(results: Vec<Outcome<R>>) -> Self {
        let mut summary: Vec<_> = kinds::<R>().map(|kind| (kind, 0)).collect();
        for Outcome { result, .. } in &results {
            summary[result.as_ref().map_or(R::KINDS.len(), R::kind)].1 += 1;
        }
        Self { results, summary }
    }
}

#[derive(ToSchema)]
#[allow(dead_code, reason = "only its schema is used")]
struct EntrySchema {
    /// Only for a grid that could not be read, which then has no other result.
    #[schema(required = false)]
    error: Problem,
    /// Where the grid starts in a text, counted from 1.
    #[schema(nullable = false)]
    source_line: Option<u32>,
}

impl<R: BatchResult> PartialSchema for BatchReply<R> {
    fn schema() -> RefOr<Schema> {
        let results =
            ArrayBuilder::new().items(Ref::from_schema_name(format!("{}Grid", R::batch_name())));
        ObjectBuilder::new()
            .description(Some("The results of a batch."))
            .property("results", results.description(Some("One for each grid, in order.")))
            .property("summary", Ref::from_schema_name(format!("{}Summary", R::batch_name())))
            .required("results")
            .required("summary")
            .into()
    }
}

impl<R: BatchResult> ToSchema for BatchReply<R> {
    fn name() -> Cow<'static, str> {
        format!("{}Batch", R::batch_name()).into()
    }

    fn schemas(schemas: &mut Schemas) {
        R::schemas(schemas);
        EntrySchema::schemas(schemas);
        let parts = AllOfBuilder::new().item(R::schema()).item(EntrySchema::schema());
        let mut entry = merged(&parts.into(), &schemas.iter().cloned().collect());
        entry.description =
            Some("What the single route answers for one grid, or else an `error`.".into());
        entry.required.clear();
        schemas.push((format!("{}Grid", R::batch_name()), entry.into()));
        let summary =
            ObjectBuilder::new().description(Some("How many results there are of each kind."));
        let summary = kinds::<R>()
            .fold(summary, |summary, kind| summary.property(kind, usize::schema()).required(kind));
        schemas.push((format!("{}Summary", R::batch_name()), summary.into()));
    }
}

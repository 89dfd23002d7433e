//! The body of a reply: JSON, or a file.

use serde::Serialize;
use utoipa::ToSchema;
use utoipa::openapi::schema::{KnownFormat, ObjectBuilder, SchemaFormat};
use utoipa::openapi::{ContentBuilder, ResponseBuilder, Type};

use super::schemas::{Schemas, register};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MediaType {
    Json,
    Svg,
    Pdf,
}

impl MediaType {
    /// The value of `Content-Type`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Json => "application/json",
            Self::Svg => "image/svg+xml",
            Self::Pdf => "application/pdf",
        }
    }

    /// Whether gzip would gain next to nothing.
    pub fn is_compressed(self) -> bool {
        self == Self::Pdf
    }
}

/// What a route answers with.
pub trait Payload {
    const MEDIA_TYPE: MediaType;

    fn into_bytes(self) -> Vec<u8>;

    /// For the spec. `example` is a real reply.
    fn describe(example: &[u8], schemas: &mut Schemas) -> ResponseBuilder;
}

impl<R: Serialize + ToSchema> Payload for R {
    const MEDIA_TYPE: MediaType = MediaType::Json;

    fn into_bytes(self) -> Vec<u8> {
        let mut json = Vec::with_capacity(256);
        write_json(&self, &mut json);
        json.push(b'\n');
        json
    }

    fn describe(example: &[u8], schemas: &mut Schemas) -> ResponseBuilder {
        describe_json::<R>(example, schemas)
    }
}

pub fn write_json(value: &impl Serialize, json: &mut Vec<u8>) {
    serde_json::to_writer(json, value).expect("a reply is plain data");
}

pub fn describe_json<R: ToSchema>(example: &[u8], schemas: &mut Schemas) -> ResponseBuilder {
    let example = serde_json::from_slice(example).expect("a reply is JSON");
    let content = ContentBuilder::new().schema(Some(register::<R>(schemas)));
    let content = content.example(Some(example)).build();
    ResponseBuilder::new().description("The verdict.").content(MediaType::Json.name(), content)
}

/// Generated clients hand a reply over as it is only if the spec calls it binary, so even an SVG is.
pub fn describe_file(description: &str, media_type: MediaType) -> ResponseBuilder {
    let binary = SchemaFormat::KnownFormat(KnownFormat::Binary);
    let schema = ObjectBuilder::new().schema_type(Type::String).format(Some(binary));
    let content = ContentBuilder::new().schema(Some(schema)).build();
    ResponseBuilder::new().description(description).content(media_type.name(), content)
}

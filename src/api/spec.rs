//! One route's part of the OpenAPI document, made from its own types and a real reply.

use serde_json::{Value, json};
use utoipa::PartialSchema;
use utoipa::openapi::path::{OperationBuilder, ParameterBuilder, ParameterIn, ParameterStyle};
use utoipa::openapi::request_body::{RequestBody, RequestBodyBuilder};
use utoipa::openapi::schema::{
    AdditionalProperties, AnyOfBuilder, ArrayBuilder, Object, SchemaType,
};
use utoipa::openapi::{Content, ContentBuilder, Ref, RefOr, Required, Schema, Type};

use super::options::{GridSchema, GridsSchema, Options};
use super::payload::Payload;
use super::request::{IN_PLACE_OF_GRID, Input};
use super::schemas::{Schemas, register};

/// One route's operation without its problems, and the schemas that it refers to.
pub struct Description {
    pub operation: OperationBuilder,
    pub schemas: Schemas,
}

impl Description {
    /// `reply` is what the request object `example` is answered with.
    pub fn new<O: Options, R: Payload>(
        path: &str,
        input: Input,
        example: &str,
        reply: &[u8],
    ) -> Self {
        let (mut options, mut schemas) = (Object::new(), Schemas::new());
        O::describe(&mut options, &mut schemas);
        let name: String = path.split(['/', '-']).map(capitalised).collect();
        let example = serde_json::from_str(example).expect("the example is JSON");
        if input == Input::Grids || input == Input::Grid && !O::names().contains(&IN_PLACE_OF_GRID)
        {
            options.required = vec![input.field().to_owned()];
        }
        let body =
            request_body(format!("{name}Input"), options.clone(), input, example, &mut schemas);

        let mut operation = OperationBuilder::new()
            .operation_id(Some(name[..1].to_lowercase() + &name[1..]))
            .tag(path.split('/').nth(1).unwrap_or_default())
            .request_body(Some(body))
            .response("200", R::describe(reply, &mut schemas).build());
        for (name, schema) in options.properties {
            if let Some((schema, description)) = query_schema(schema, &schemas) {
                let mut parameter =
                    ParameterBuilder::new().name(name).parameter_in(ParameterIn::Query);
                if matches!(schema, Schema::Array(_)) {
                    parameter = parameter.style(Some(ParameterStyle::Form)).explode(Some(false));
                }
                operation =
                    operation.parameter(parameter.description(description).schema(Some(schema)));
            }
        }
        Self { operation, schemas }
    }

    pub fn explained(self, summary: &str, description: &str) -> Self {
        Self {
            operation: self.operation.summary(Some(summary)).description(Some(description)),
            ..self
        }
    }
}

fn content(schema: impl Into<RefOr<Schema>>, example: Value) -> Content {
    ContentBuilder::new().schema(Some(schema)).example(Some(example)).build()
}

/// The request object, which is registered as `name`, and the input alone as JSON or text.
fn request_body(
    name: String,
    mut object: Object,
    input: Input,
    example: Value,
    schemas: &mut Schemas,
) -> RequestBody {
    object.additional_properties = Some(Box::new(AdditionalProperties::FreeForm(false)));
    let reference = Ref::from_schema_name(&name);
    if input == Input::Nothing {
        schemas.push((name, object.into()));
        let body =
            RequestBodyBuilder::new().content("application/json", content(reference, example));
        return body.required(Some(Required::False)).build();
    }
    let field = if input == Input::Grid {
        register::<GridSchema>(schemas)
    } else {
        register::<GridsSchema>(schemas)
    };
    let bare = ArrayBuilder::new()
        .items(Value::schema())
        .description(Some("The input alone. Options go in the query string."));
    object.properties.shift_insert(0, input.field().to_owned(), field);
    schemas.push((name, object.into()));
    let text = match (input, &example[input.field()]) {
        (Input::Grids, Value::Array(grids)) => {
            Vec::from_iter(grids.iter().map(|grid| as_text(grid).trim_end().to_owned() + "\n"))
                .join("\n")
        }
        (_, grid) => as_text(grid),
    };
    RequestBodyBuilder::new()
        .required(Some(Required::True))
        .content(
            "application/json",
            content(AnyOfBuilder::new().item(reference).item(bare), example),
        )
        .content("text/plain", content(Object::with_type(Type::String), json!(text)))
        .build()
}

/// An option's schema and description as a query parameter: never null, and a list only of plain values.
fn query_schema(schema: RefOr<Schema>, known: &Schemas) -> Option<(Schema, Option<String>)> {
    let mut object = match schema {
        RefOr::T(Schema::Object(object)) => object,
        RefOr::T(Schema::OneOf(choices)) => {
            let is_reference = |choice: &RefOr<Schema>| matches!(choice, RefOr::Ref(_));
            return query_schema(choices.items.into_iter().find(is_reference)?, known);
        }
        RefOr::Ref(reference)
            if ["/Grid", "/Number"].iter().any(|name| reference.ref_location.ends_with(name)) =>
        {
            return Some((Object::with_type(Type::String).into(), Some(reference.description)));
        }
        RefOr::Ref(reference) => {
            let name = reference.ref_location.rsplit('/').next()?;
            return query_schema(known.iter().find(|(known, _)| known == name)?.1.clone(), known);
        }
        RefOr::T(Schema::Array(mut list)) => {
            let items = json!(list.items);
            if let Some(reference) = items["$ref"].as_str() {
                let (item, _) = query_schema(Ref::new(reference).into(), known)?;
                list.items = RefOr::T(item).into();
            }
            let is_plain =
                !["array", "object"].iter().any(|kind| json!(list.items)["type"] == *kind);
            (list.schema_type, list.max_items) = (Type::Array.into(), None);
            let description = list.description.take();
            return is_plain.then_some((list.into(), description));
        }
        RefOr::T(_) => return None,
    };
    if let SchemaType::Array(types) = &object.schema_type {
        object.schema_type = types.first()?.clone().into();
    }
    let description = object.description.take();
    Some((object.into(), description))
}

/// An example's grid in the text form.
fn as_text(input: &Value) -> String {
    let word = |cell: &Value| match cell {
        Value::Null => "?".to_owned(),
        Value::String(text) => text.clone(),
        _ => cell.to_string(),
    };
    let line = |row: &Value| {
        row.as_array()
            .map_or_else(|| word(row), |cells| cells.iter().map(word).collect::<Vec<_>>().join(" "))
    };
    input
        .as_array()
        .map_or_else(|| word(input), |rows| rows.iter().map(|row| line(row) + "\n").collect())
}

fn capitalised(word: &str) -> String {
    word.split_at_checked(1).map(|(first, rest)| first.to_uppercase() + rest).unwrap_or_default()
}

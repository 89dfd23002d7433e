//! The OpenAPI document, made from the routes' own types and from their real replies.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::openapi::path::{HttpMethod, OperationBuilder, ParameterBuilder, ParameterIn};
use utoipa::openapi::request_body::RequestBodyBuilder;
use utoipa::openapi::schema::{ArrayBuilder, Object, OneOfBuilder, SchemaType};
use utoipa::openapi::{
    ComponentsBuilder, Content, ContentBuilder, InfoBuilder, LicenseBuilder, OpenApiBuilder,
    PathItem, Paths, Ref, RefOr, Required, Response, ResponseBuilder, Schema, SecurityRequirement,
    ServerBuilder, Type,
};
use utoipa::{PartialSchema, ToSchema};

use super::endpoint::{Endpoint, Route};
use super::health::{HEALTHY, Health};
use super::metrics;
use super::problem::{self, Problem};
use crate::core::budget::Budget;
use crate::core::grid::{WireGrid, WireRow};
use crate::core::request::{Options, Request};

const INTRODUCTION: &str = "Exact, explained verdicts on sudokus, equation grids and magic squares.

No `Content-Type` is needed: the body's first visible character decides. `{` starts a request \
object, which holds its own options. `[` starts a bare JSON grid, and anything else is a grid as \
text; the options of those two go in the query string.

A grid that breaks its puzzle's rules is a verdict, with status 200. A request that cannot be \
understood is an RFC 9457 problem. Replies may gain fields, and `rule`, `code` and `properties` \
may gain values.";

/// Each status of a problem, with its name among the components and its meaning.
const PROBLEMS: [(&str, &str, &str); 7] = [
    (
        "400",
        "InvalidJson",
        "`invalid_json`: the body starts like JSON but is not, or nests too deep.",
    ),
    ("408", "RequestTimeout", "`request_timeout`: the body came too slowly."),
    ("413", "TooLarge", "`too_large`: the body is past the limit, before or after decompression."),
    ("415", "UnsupportedEncoding", "`unsupported_encoding`: only whole gzip data can be decoded."),
    (
        "422",
        "InvalidRequest",
        "`invalid_grid` or `invalid_option`: `detail` names the cause and the place.",
    ),
    ("500", "Internal", "`internal`: a fault of the service."),
    ("503", "Overloaded", "`overloaded`: try again after the seconds in `Retry-After`."),
];

type Schemas = Vec<(String, RefOr<Schema>)>;

/// One route's operation, and the schemas that it refers to.
pub struct Description {
    operation: OperationBuilder,
    schemas: Schemas,
}

impl Description {
    pub fn of<O: Options + ToSchema, R: Serialize + ToSchema>(endpoint: &Endpoint<O, R>) -> Self {
        let RefOr::T(Schema::Object(options)) = O::schema() else {
            unreachable!("options are structs")
        };
        let request =
            Request::<O>::parse(endpoint.example.to_owned(), "").expect("the example is a request");
        let reply = (endpoint.run)(&request.source(), &request.options, &Budget::endless());
        let example: Value = serde_json::from_str(endpoint.example).expect("the example is JSON");

        let name: String = endpoint.path.split(['/', '-']).map(capitalised).collect();
        let mut schemas =
            vec![(format!("{name}Request"), request_object::<O>(options.clone()).into())];
        O::schemas(&mut schemas);
        let bare = ArrayBuilder::new()
            .description(Some("The input alone. Options go in the query string."));
        let bare =
            if O::INPUT == "grid" { bare.items(WireRow::schema()) } else { bare.items(grid()) };
        let forms =
            OneOfBuilder::new().item(Ref::from_schema_name(format!("{name}Request"))).item(bare);
        let text = json!(as_text(&example[O::INPUT]));
        let body = RequestBodyBuilder::new()
            .required(Some(Required::True))
            .content("application/json", content(forms.into(), example))
            .content("text/plain", content(Object::with_type(Type::String).into(), text));

        let verdict =
            content(register::<R>(&mut schemas), json!(reply.expect("the example is readable")));
        let mut operation =
            operation(&name, endpoint.path.split('/').nth(1).unwrap_or_default(), endpoint.summary)
                .description(Some(endpoint.description))
                .request_body(Some(body.build()))
                .response("200", response("The verdict.", "application/json", verdict));
        for (status, name, _) in PROBLEMS {
            operation = operation.response(status, Ref::from_response_name(name));
        }
        for (name, schema) in options.properties {
            operation = match query_schema(schema, &schemas) {
                Some((schema, description)) => operation.parameter(
                    ParameterBuilder::new()
                        .name(name)
                        .parameter_in(ParameterIn::Query)
                        .description(description)
                        .schema(Some(schema)),
                ),
                None => operation,
            };
        }
        Self { operation, schemas }
    }
}

pub fn yaml(routes: &[&dyn Route]) -> String {
    let (mut paths, mut schemas) = (Paths::new(), Schemas::new());
    for route in routes {
        let description = route.describe();
        paths.paths.insert(
            route.path().to_owned(),
            PathItem::new(HttpMethod::Post, description.operation),
        );
        schemas.extend(description.schemas);
    }
    let health = content(register::<Health>(&mut schemas), json!(HEALTHY));
    let metrics =
        content(Object::with_type(Type::String).into(), json!("loshu_searches_running 0\n# EOF\n"));
    for (path, name, summary, media_type, content) in [
        ("/health", "Health", "Check that the service is up", "application/json", health),
        ("/metrics", "Metrics", "Read the Prometheus metrics", metrics::MEDIA_TYPE, metrics),
    ] {
        let operation = operation(name, "service", summary)
            .response(
                "200",
                response("It is never refused, however busy the service is.", media_type, content),
            )
            .response("405", Ref::from_response_name("MethodNotAllowed"));
        paths.paths.insert(path.to_owned(), PathItem::new(HttpMethod::Get, operation));
    }
    register::<WireGrid>(&mut schemas);
    let problem = Content::new(Some(register::<Problem>(&mut schemas)));
    let problems = PROBLEMS.into_iter().chain([(
        "405",
        "MethodNotAllowed",
        "`method_not_allowed`: this route takes GET.",
    )]);
    let components =
        ComponentsBuilder::new()
            .schemas_from_iter(schemas.into_iter().collect::<BTreeMap<_, _>>())
            .responses_from_iter(problems.map(|(_, name, text)| {
                (name, response(text, problem::MEDIA_TYPE, problem.clone()))
            }));
    let license = LicenseBuilder::new().name("MIT").identifier(Some("MIT")).build();
    let info = InfoBuilder::new().title("loshu").version(env!("CARGO_PKG_VERSION"));
    let document = OpenApiBuilder::new()
        .info(info.description(Some(INTRODUCTION)).license(Some(license)))
        .servers(Some([ServerBuilder::new().url(".").description(Some("This service")).build()]))
        .security(Some(Vec::<SecurityRequirement>::new()))
        .paths(paths)
        .components(Some(components.build()));
    // To readers of YAML 1.1, such as PyYAML, a bare `=` is no string.
    document.build().to_yaml().expect("the document is plain data").replace("- =\n", "- '='\n")
}

fn operation(name: &str, tag: &str, summary: &str) -> OperationBuilder {
    let id = name[..1].to_lowercase() + &name[1..];
    OperationBuilder::new().operation_id(Some(id)).tag(tag).summary(Some(summary))
}

fn content(schema: RefOr<Schema>, example: Value) -> Content {
    ContentBuilder::new().schema(Some(schema)).example(Some(example)).build()
}

fn response(description: &str, media_type: &str, content: Content) -> Response {
    ResponseBuilder::new().description(description).content(media_type, content).build()
}

/// Adds the schemas of `T`, and refers to it.
fn register<T: ToSchema>(schemas: &mut Schemas) -> RefOr<Schema> {
    T::schemas(schemas);
    schemas.push((T::name().into_owned(), T::schema()));
    Ref::from_schema_name(T::name()).into()
}

fn grid() -> RefOr<Schema> {
    Ref::from_schema_name(WireGrid::name()).into()
}

/// The options, after the field that holds the input.
fn request_object<O: Options>(mut object: Object) -> Object {
    let input = if O::INPUT == "grid" {
        grid()
    } else {
        let grids = ArrayBuilder::new().items(grid()).max_items(Some(100_000));
        OneOfBuilder::new().item(grids).item(Object::with_type(Type::String)).into()
    };
    let options = std::mem::take(&mut object.properties);
    object.properties = [(O::INPUT.to_owned(), input)].into_iter().chain(options).collect();
    object.required = vec![O::INPUT.to_owned()];
    object
}

/// An option's schema and description as a query parameter: never null, and never a list.
fn query_schema(schema: RefOr<Schema>, known: &Schemas) -> Option<(Object, Option<String>)> {
    let mut object = match schema {
        RefOr::T(Schema::Object(object)) => object,
        RefOr::T(Schema::OneOf(choices)) => {
            let is_reference = |choice: &RefOr<Schema>| matches!(choice, RefOr::Ref(_));
            return query_schema(choices.items.into_iter().find(is_reference)?, known);
        }
        RefOr::Ref(reference) if reference.ref_location.ends_with("/Grid") => {
            return Some((Object::with_type(Type::String), Some(reference.description)));
        }
        RefOr::Ref(reference) => {
            let name = reference.ref_location.rsplit('/').next()?;
            return query_schema(known.iter().find(|(known, _)| known == name)?.1.clone(), known);
        }
        RefOr::T(_) => return None,
    };
    if let SchemaType::Array(types) = &object.schema_type {
        object.schema_type = types.first()?.clone().into();
    }
    let description = object.description.take();
    Some((object, description))
}

/// An example's input in the text form.
fn as_text(input: &Value) -> String {
    let word = |cell: &Value| cell.as_str().map_or_else(|| cell.to_string(), str::to_owned);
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

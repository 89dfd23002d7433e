//! The OpenAPI document, made from the routes' own types and from their real replies.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use utoipa::openapi::path::{HttpMethod, OperationBuilder};
use utoipa::openapi::schema::Object;
use utoipa::openapi::{
    ComponentsBuilder, Content, ContentBuilder, InfoBuilder, LicenseBuilder, OpenApiBuilder,
    PathItem, Paths, Ref, RefOr, Response, ResponseBuilder, Schema, SecurityRequirement,
    ServerBuilder, Type,
};

use super::health::{HEALTHY, Health};
use super::{metrics, problem};
use crate::api::{Problem, ROUTES, Schemas, register};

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

/// Makes the document that is kept in `openapi.yaml`. This runs every route's example.
pub fn openapi_yaml() -> String {
    let (mut paths, mut schemas) = (Paths::new(), Schemas::new());
    for route in ROUTES {
        let description = route.describe();
        let operation =
            PROBLEMS.iter().fold(description.operation, |operation, (status, name, _)| {
                operation.response(*status, Ref::from_response_name(*name))
            });
        paths
            .paths
            .insert(route.about().path.to_owned(), PathItem::new(HttpMethod::Post, operation));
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

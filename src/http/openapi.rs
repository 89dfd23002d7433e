//! The OpenAPI document, made from the routes' own types and from their real replies.

use serde_json::{Value, json};
use utoipa::openapi::path::{HttpMethod, OperationBuilder};
use utoipa::openapi::schema::Object;
use utoipa::openapi::server::ServerVariableBuilder;
use utoipa::openapi::{
    ComponentsBuilder, Content, ContentBuilder, InfoBuilder, LicenseBuilder, OpenApi,
    OpenApiBuilder, PathItem, Paths, Ref, RefOr, Response, ResponseBuilder, Schema,
    SecurityRequirement, ServerBuilder, Type,
};
use utoipa::openapi::{Header, HeaderBuilder};

use super::health::{HEALTHY, Health};
use super::metrics;
use crate::api::{PROBLEM_MEDIA_TYPE, Problem, Schemas, register, routes, simplified};

const INTRODUCTION: &str = "Exact, explained verdicts on sudokus, equation grids and magic squares.

No `Content-Type` is needed. A body is a request object, which holds its own options, or else the grid \
alone, as a JSON list or as text, with its options in the query string.

A grid that breaks its puzzle's rules is a verdict, with status 200. A request that cannot be \
understood is an RFC 9457 problem. Replies may gain fields, and `rule`, `code` and `properties` \
may gain values.";

/// Each status of a problem, with its name among the components and its meaning.
const PROBLEMS: [(&str, &str, &str); 7] = [
    (
        "400",
        "InvalidJson",
        "`invalid_json`: the body is meant as JSON but is broken, or nests too deep. \
         `bad_request`: the `Host` header is missing or doubled.",
    ),
    (
        "408",
        "RequestTimeout",
        "`request_timeout`: the body came too slowly, or a search's time ran out while it was read.",
    ),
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
    for route in routes() {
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
    let components = ComponentsBuilder::new()
        .schemas_from_iter(simplified(schemas))
        .responses_from_iter(
            problems
                .map(|(_, name, text)| (name, response(text, PROBLEM_MEDIA_TYPE, problem.clone()))),
        );
    let address = ServerVariableBuilder::new()
        .default_value("http://localhost:8080")
        .description(Some("Where the service runs, with any prefix."));
    let server = ServerBuilder::new()
        .url("{address}")
        .description(Some("Your own loshu"))
        .parameter("address", address);
    let license = LicenseBuilder::new().name("MIT").identifier(Some("MIT")).build();
    let info = InfoBuilder::new().title("loshu").version(env!("CARGO_PKG_VERSION"));
    let mut document = OpenApiBuilder::new()
        .info(info.description(Some(INTRODUCTION)).license(Some(license)))
        .servers(Some([server.build()]))
        .security(Some(Vec::<SecurityRequirement>::new()))
        .paths(paths)
        .components(Some(components.build()))
        .build();
    declare_headers(&mut document);
    // To readers of YAML 1.1, such as PyYAML, a bare `=` or `on` is no string.
    let yaml = document.to_yaml().expect("the document is plain data");
    yaml.replace("- =\n", "- '='\n").replace("- on\n", "- 'on'\n").replace("  on:\n", "  'on':\n")
}

/// Every reply has a request id, and a 503 says when to try again.
fn declare_headers(document: &mut OpenApi) {
    let header = |kind, meaning| -> Header {
        HeaderBuilder::new()
            .schema(Some(Object::with_type(kind)))
            .description(Some(meaning))
            .build()
    };
    let problems = document.components.iter_mut().flat_map(|all| &mut all.responses);
    let operations = document
        .paths
        .paths
        .values_mut()
        .flat_map(|path| path.get.iter_mut().chain(&mut path.post));
    for (name, response) in
        operations.flat_map(|operation| &mut operation.responses.responses).chain(problems)
    {
        let RefOr::T(Response { headers, .. }) = response else { continue };
        let id = header(Type::String, "The id under which the log has this request.");
        headers.insert("X-Request-Id".to_owned(), id.into());
        if name == "Overloaded" {
            headers.insert(
                "Retry-After".to_owned(),
                header(Type::Integer, "The seconds to wait.").into(),
            );
        }
    }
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

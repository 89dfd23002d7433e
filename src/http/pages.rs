//! The playground, the reference page and the spec, all served from the binary.

use std::io::read_to_string;
use std::sync::LazyLock;

use axum::Router;
use axum::extract::Path;
use axum::http::Uri;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS,
};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use bytes::Bytes;
use flate2::read::GzDecoder;
use tower_http::compression::{CompressionLayer, CompressionLevel};

use super::problem::not_found;
use crate::web::{ASSETS, DOCS, INDEX, SWAGGER_UI};

/// A test keeps this the same as what [`openapi_yaml`](super::openapi_yaml) makes.
const SPEC: &str = include_str!("../../openapi.yaml");

const NOTICES: &str = include_str!("../../NOTICES.txt");

const STRICT: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Swagger UI draws its icons from `data:` URLs, and has styles inline.
const FOR_SWAGGER: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; \
                           img-src 'self' data:; connect-src 'self'; base-uri 'none'; \
                           form-action 'none'; frame-ancestors 'none'";

static SWAGGER_ASSETS: LazyLock<[(&str, String); 2]> = LazyLock::new(|| {
    SWAGGER_UI.map(|(name, packed)| {
        (name, read_to_string(GzDecoder::new(packed)).expect("the embedded files are whole"))
    })
});

pub fn pages<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/", get(async || file("index.html", INDEX.into(), STRICT)))
        .route("/docs", get(async || file("docs.html", DOCS.into(), FOR_SWAGGER)))
        .route("/docs/", get(Redirect::permanent("../docs")))
        .route("/openapi.yaml", get(async || file("openapi.yaml", SPEC.into(), STRICT)))
        .route("/notices.txt", get(async || file("notices.txt", NOTICES.into(), STRICT)))
        .route("/assets/{*name}", get(asset))
        .layer(compression())
}

/// For what is sent in answer to a GET. A puzzle's reply is compressed by its worker.
pub fn compression() -> CompressionLayer {
    CompressionLayer::new().quality(CompressionLevel::Fastest)
}

async fn asset(
    name: Result<Path<String>, axum::extract::rejection::PathRejection>,
    uri: Uri,
) -> Response {
    let name = name.map(|Path(name)| name).unwrap_or_default();
    match own_asset(&name).or_else(|| swagger_asset(&name)) {
        Some(bytes) => file(&name, bytes, STRICT),
        None => not_found(uri).await.into_response(),
    }
}

fn own_asset(name: &str) -> Option<Bytes> {
    ASSETS
        .iter()
        .find(|(known, _)| *known == name)
        .map(|(_, text)| Bytes::from_static(text.as_bytes()))
}

fn swagger_asset(name: &str) -> Option<Bytes> {
    let (_, text) = SWAGGER_ASSETS.iter().find(|(known, _)| *known == name)?;
    Some(Bytes::from_static(text.as_bytes()))
}

fn file(name: &str, bytes: Bytes, policy: &'static str) -> Response {
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/yaml",
    };
    let headers = [
        (CONTENT_TYPE, media_type),
        (CONTENT_SECURITY_POLICY, policy),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (CACHE_CONTROL, "no-cache"),
    ];
    (headers, bytes).into_response()
}

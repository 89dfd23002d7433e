//! Problems as responses.

use axum::http::header::{ACCEPT_ENCODING, CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderValue, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};

use crate::api::{self, Code, Problem, Quote, ROUTES};

pub const MEDIA_TYPE: &str = "application/problem+json";

pub fn respond(problem: &Problem) -> Response {
    let mut json = serde_json::to_vec(problem).expect("a problem is plain data");
    json.push(b'\n');
    let status = StatusCode::from_u16(problem.status).expect("every code has a status");
    let content_type = [(CONTENT_TYPE, HeaderValue::from_static(MEDIA_TYPE))];
    let mut response = (status, content_type, json).into_response();
    if problem.code == Code::Overloaded {
        response.headers_mut().insert(RETRY_AFTER, HeaderValue::from_static("1"));
    } else if problem.code == Code::UnsupportedEncoding {
        response.headers_mut().insert(ACCEPT_ENCODING, HeaderValue::from_static("gzip"));
    }
    response
}

pub async fn not_found(uri: Uri) -> Response {
    let routes =
        ROUTES.iter().map(|route| route.about().path).filter(|path| !path.ends_with("/batch"));
    let routes = Vec::from_iter(routes).join(", ");
    let detail = format!(
        "there is no route {}. The puzzles are at {routes}. /docs has their batch routes too",
        Quote(uri.path())
    );
    respond(&Problem::new(Code::NotFound, detail))
}

pub async fn method_not_allowed(method: Method, uri: Uri) -> Response {
    let allowed = if api::route(uri.path()).is_some() { "POST" } else { "GET" };
    let detail = format!("{} takes {allowed}, not {}", Quote(uri.path()), Quote(method.as_str()));
    respond(&Problem::new(Code::MethodNotAllowed, detail))
}

//! Problems as responses.

use axum::http::header::{ACCEPT_ENCODING, CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderValue, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};

use crate::api::{self, Code, PROBLEM_MEDIA_TYPE, Problem};

pub fn respond(problem: &Problem) -> Response {
    let status = StatusCode::from_u16(problem.status).expect("every code has a status");
    let content_type = [(CONTENT_TYPE, HeaderValue::from_static(PROBLEM_MEDIA_TYPE))];
    let mut response = (status, content_type, problem.to_json()).into_response();
    if problem.code == Code::Overloaded {
        response.headers_mut().insert(RETRY_AFTER, HeaderValue::from_static("1"));
    } else if problem.code == Code::UnsupportedEncoding {
        response.headers_mut().insert(ACCEPT_ENCODING, HeaderValue::from_static("gzip"));
    }
    response
}

pub async fn not_found(uri: Uri) -> Response {
    respond(&api::no_such_route(uri.path()))
}

pub async fn method_not_allowed(method: Method, uri: Uri) -> Response {
    respond(&api::wrong_method(uri.path(), method.as_str()))
}

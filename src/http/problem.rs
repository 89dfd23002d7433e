//! Errors as RFC 9457 problems.

use axum::http::header::{CONNECTION, CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::core::error::{Error, Fault};

pub const MEDIA_TYPE: &str = "application/problem+json";

/// The kind of a problem. A later release may add more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ProblemCode)]
pub enum Code {
    InvalidJson,
    NotFound,
    MethodNotAllowed,
    RequestTimeout,
    TooLarge,
    UnsupportedEncoding,
    InvalidGrid,
    InvalidOption,
    Internal,
    Overloaded,
}

impl Code {
    fn status_and_title(self) -> (StatusCode, &'static str) {
        match self {
            Self::InvalidJson => (StatusCode::BAD_REQUEST, "Invalid JSON"),
            Self::NotFound => (StatusCode::NOT_FOUND, "Not found"),
            Self::MethodNotAllowed => (StatusCode::METHOD_NOT_ALLOWED, "Method not allowed"),
            Self::RequestTimeout => (StatusCode::REQUEST_TIMEOUT, "Request timeout"),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "Body too large"),
            Self::UnsupportedEncoding => {
                (StatusCode::UNSUPPORTED_MEDIA_TYPE, "Unsupported encoding")
            }
            Self::InvalidGrid => (StatusCode::UNPROCESSABLE_ENTITY, "Invalid grid"),
            Self::InvalidOption => (StatusCode::UNPROCESSABLE_ENTITY, "Invalid option"),
            Self::Internal => (StatusCode::INTERNAL_SERVER_ERROR, "Internal error"),
            Self::Overloaded => (StatusCode::SERVICE_UNAVAILABLE, "Overloaded"),
        }
    }
}

/// Why a request got no verdict (RFC 9457).
#[derive(Debug, Serialize, ToSchema)]
pub struct Problem {
    status: u16,
    title: &'static str,
    pub code: Code,
    /// The cause and the place, for a person to read.
    detail: String,
    #[serde(skip)]
    ends_connection: bool,
}

impl Problem {
    pub fn new(code: Code, detail: impl Into<String>) -> Self {
        let (status, title) = code.status_and_title();
        Self { status: status.as_u16(), title, code, detail: detail.into(), ends_connection: false }
    }

    pub fn internal() -> Self {
        Self::new(
            Code::Internal,
            "the service failed on this request; its log has the cause, under the request id",
        )
    }

    /// `lacking` is what the service has run out of.
    pub fn overloaded(lacking: &str) -> Self {
        Self::new(
            Code::Overloaded,
            format!("the service has no {lacking} to spare now; try again shortly"),
        )
    }

    /// For a problem that leaves some of the body unread.
    pub fn closing(self) -> Self {
        Self { ends_connection: true, ..self }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let code = match error.fault {
            Fault::Json => Code::InvalidJson,
            Fault::Grid => Code::InvalidGrid,
            Fault::Option => Code::InvalidOption,
        };
        Self::new(code, error.detail)
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let mut json = serde_json::to_vec(&self).expect("a problem is plain data");
        json.push(b'\n');
        let content_type = [(CONTENT_TYPE, HeaderValue::from_static(MEDIA_TYPE))];
        let mut response = (self.code.status_and_title().0, content_type, json).into_response();
        if self.code == Code::Overloaded {
            response.headers_mut().insert(RETRY_AFTER, HeaderValue::from_static("1"));
        }
        if self.ends_connection {
            response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
        }
        response
    }
}

//! Errors as RFC 9457 problems.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::error::{Error, ErrorKind};
use super::options::Refusal;

/// The kind of a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ProblemCode)]
pub enum Code {
    BadRequest,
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
    fn status_and_title(self) -> (u16, &'static str) {
        match self {
            Self::BadRequest => (400, "Bad request"),
            Self::InvalidJson => (400, "Invalid JSON"),
            Self::NotFound => (404, "Not found"),
            Self::MethodNotAllowed => (405, "Method not allowed"),
            Self::RequestTimeout => (408, "Request timeout"),
            Self::TooLarge => (413, "Body too large"),
            Self::UnsupportedEncoding => (415, "Unsupported encoding"),
            Self::InvalidGrid => (422, "Invalid grid"),
            Self::InvalidOption => (422, "Invalid option"),
            Self::Internal => (500, "Internal error"),
            Self::Overloaded => (503, "Overloaded"),
        }
    }
}

/// Why a request got no verdict (RFC 9457).
#[derive(Debug, Serialize, ToSchema)]
pub struct Problem {
    /// `urn:loshu:problem:` and then the `code`.
    #[serde(rename = "type", serialize_with = "as_uri")]
    #[schema(value_type = String, format = "uri")]
    kind: Code,
    pub status: u16,
    title: &'static str,
    pub code: Code,
    /// The cause and the place, for a person to read.
    pub detail: String,
}

fn as_uri<S: Serializer>(code: &Code, serializer: S) -> Result<S::Ok, S::Error> {
    let name = serde_json::json!(code);
    serializer.collect_str(&format_args!("urn:loshu:problem:{}", name.as_str().unwrap_or_default()))
}

impl Problem {
    pub fn new(code: Code, detail: impl Into<String>) -> Self {
        let (status, title) = code.status_and_title();
        Self { kind: code, status, title, code, detail: detail.into() }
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
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let code = match error.kind {
            ErrorKind::Json => Code::InvalidJson,
            ErrorKind::Grid => Code::InvalidGrid,
            ErrorKind::Option => Code::InvalidOption,
            ErrorKind::Overdue => Code::RequestTimeout,
            ErrorKind::Interrupted => return Self::overloaded("worker"),
        };
        Self::new(code, error.detail)
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Error::from(refusal).into()
    }
}

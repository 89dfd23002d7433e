//! Errors as RFC 9457 problems.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::error::{Error, ErrorKind};
use super::options::Refusal;
use crate::core::base::order::map_of;
use crate::read::Place;

pub const PROBLEM_MEDIA_TYPE: &str = "application/problem+json";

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
    /// A stable name for what is wrong, in kebab case, such as `ragged-row`. Every 400 and 422 has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub cause: Option<&'static str>,
    #[serde(flatten)]
    #[schema(value_type = Particulars)]
    particulars: Option<Box<Particulars>>,
}

/// What a client needs to show a fault in its own terms.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = ProblemParticulars)]
struct Particulars {
    /// `detail` without the place before it and the advice to programmers after it.
    #[schema(required = false)]
    reason: String,
    /// The option at fault, as a path such as `constraints[3].sum`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    option: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    place: Option<FaultPlace>,
    /// Changes of option under which the request could be read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    suggestions: Vec<BTreeMap<&'static str, bool>>,
}

/// Where a fault is, as far as that is known.
#[derive(Debug, Serialize, ToSchema)]
struct FaultPlace {
    /// Of a text, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    line: Option<u32>,
    /// Of the grid, counted from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    row: Option<u32>,
    /// Of the grid, counted from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    col: Option<u32>,
}

impl FaultPlace {
    fn new(place: Place) -> Option<Self> {
        let (line, (row, col)) = (place.line_number(), place.in_grid());
        line.or(row).map(|_| Self { line, row, col })
    }
}

fn as_uri<S: Serializer>(code: &Code, serializer: S) -> Result<S::Ok, S::Error> {
    let name = serde_json::json!(code);
    serializer.collect_str(&format_args!("urn:loshu:problem:{}", name.as_str().unwrap_or_default()))
}

impl Problem {
    pub fn new(code: Code, detail: impl Into<String>) -> Self {
        let (status, title) = code.status_and_title();
        Self {
            kind: code,
            status,
            title,
            code,
            detail: detail.into(),
            cause: None,
            particulars: None,
        }
    }

    pub fn with_cause(self, cause: &'static str) -> Self {
        Self { cause: Some(cause), ..self }
    }

    pub fn to_json(&self) -> Vec<u8> {
        let mut json = serde_json::to_vec(self).expect("a problem is plain data");
        json.push(b'\n');
        json
    }

    pub fn internal() -> Self {
        Self::new(
            Code::Internal,
            "the service failed on this request; its log has the cause, under the request id",
        )
    }

    pub fn too_large(limit_mib: u32) -> Self {
        let detail = format!(
            "the body is larger than the limit of {limit_mib} MiB, which also holds after decompression"
        );
        Self::new(Code::TooLarge, detail)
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
        let code = match error.kind() {
            ErrorKind::Json => Code::InvalidJson,
            ErrorKind::Grid => Code::InvalidGrid,
            ErrorKind::Option => Code::InvalidOption,
            ErrorKind::Overdue => Code::RequestTimeout,
            ErrorKind::Interrupted => return Self::overloaded("worker"),
        };
        let (problem, own) = (Self::new(code, error.detail()).with_cause(error.0.cause), *error.0);
        let change = map_of(own.to_turn_on.into_iter().map(|option| (option, true)));
        let particulars = Particulars {
            reason: own.reason,
            option: own.option,
            place: own.place.and_then(FaultPlace::new),
            suggestions: Vec::from_iter(Some(change).filter(|change| !change.is_empty())),
        };
        Self { particulars: Some(Box::new(particulars)), ..problem }
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Error::from(refusal).into()
    }
}

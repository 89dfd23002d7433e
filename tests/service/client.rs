//! Calling the router in-process.

use std::io::Write;
use std::sync::LazyLock;
use std::time::Instant;

use axum::Router;
use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::http::{HeaderMap, Request};
use serde_json::Value;
use tokio::runtime::Runtime;
use tower::ServiceExt;

use crate::recording;

pub static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

/// One service for the tests that do not load it. It has room for all of them at once.
pub static APP: LazyLock<Router> = LazyLock::new(|| {
    app(|config| {
        config.workers = 64;
        config.memory_mib = 1 << 16;
    })
});

pub fn app(configure: impl FnOnce(&mut loshu::Config)) -> Router {
    let mut config = loshu::Config::default();
    configure(&mut config);
    loshu::router(&config)
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Bytes,
}

impl Reply {
    pub fn text(&self) -> &str {
        std::str::from_utf8(&self.bytes).unwrap()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn verdict(&self) -> Value {
        assert_eq!(
            (self.status, self.header("content-type")),
            (200, "application/json"),
            "{}",
            self.text()
        );
        serde_json::from_slice(&self.bytes).unwrap()
    }

    /// Asserts that this is a problem with `code`, whose detail holds each of `words`.
    #[track_caller]
    pub fn assert_problem(&self, code: &str, words: &[&str]) {
        assert_eq!(self.header("content-type"), "application/problem+json", "{:.300}", self.text());
        let problem: Value = serde_json::from_slice(&self.bytes).unwrap();
        let status = match code {
            "invalid_json" | "bad_request" => 400,
            "not_found" => 404,
            "method_not_allowed" => 405,
            "request_timeout" => 408,
            "too_large" => 413,
            "unsupported_encoding" => 415,
            "overloaded" => 503,
            _ => 422,
        };
        assert!(
            problem["code"] == code && problem["status"] == status && self.status == status,
            "{problem}"
        );
        assert_eq!(problem["type"], format!("urn:loshu:problem:{code}"));
        assert!(problem["title"].is_string());
        let is_kebab = |name: &str| {
            name.split('-')
                .all(|word| word.bytes().all(|it| it.is_ascii_lowercase()) && !word.is_empty())
        };
        let has_cause = problem["cause"].as_str().is_some_and(is_kebab);
        assert!(has_cause || !matches!(status, 400 | 422), "{problem}");
        let detail = problem["detail"].as_str().unwrap();
        assert!(
            words.iter().all(|word| detail.contains(word)),
            "{detail:?} lacks one of {words:?}"
        );
        assert!(detail.len() < 500, "{detail}");
    }
}

pub fn request(
    method: &str,
    route: &str,
    headers: &[(&str, &str)],
    body: impl Into<Body>,
) -> Request<Body> {
    let builder = Request::builder().method(method).uri(route);
    headers
        .iter()
        .fold(builder, |builder, &(name, value)| builder.header(name, value))
        .body(body.into())
        .unwrap()
}

pub async fn send_to(app: Router, request: Request<Body>) -> Reply {
    let (head, body) = app.oneshot(request).await.unwrap().into_parts();
    // A copy, so that the service's own buffer and the memory that it holds are given back.
    let bytes = Bytes::copy_from_slice(&to_bytes(body, usize::MAX).await.unwrap());
    Reply { status: head.status.as_u16(), headers: head.headers, bytes }
}

pub fn send(request: Request<Body>) -> Reply {
    let answer = |request| RUNTIME.block_on(send_to(APP.clone(), request));
    let Some(file) = &*recording::FILE else { return answer(request) };
    let (head, body) = request.into_parts();
    // A body of unknown length is a stream, which may break off or never end.
    if body.size_hint().exact().is_none() {
        return answer(Request::from_parts(head, body));
    }
    let body = RUNTIME.block_on(to_bytes(body, usize::MAX)).unwrap();
    let start = Instant::now();
    let reply = answer(Request::from_parts(head.clone(), body.clone().into()));
    recording::record(file, &head, &body, &reply, start.elapsed());
    reply
}

pub fn post(route: &str, body: impl ToString) -> Reply {
    send(request("POST", route, &[], body.to_string()))
}

pub fn get(route: &str) -> Reply {
    send(request("GET", route, &[], ()))
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// One field of each entry of a list.
pub fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
}

/// A seeded generator for each round of a property test. `LOSHU_TEST_EFFORT` multiplies their number.
pub fn rounds(count: u64) -> impl Iterator<Item = fastrand::Rng> {
    let effort = std::env::var("LOSHU_TEST_EFFORT").map_or(1, |effort| effort.parse().unwrap());
    (0..count * effort).map(fastrand::Rng::with_seed)
}

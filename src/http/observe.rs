//! What surrounds every request: its id, its line in the log, its metrics, and a net for panics.
//!
//! These are one layer, since each further layer costs every request an allocation or more.

use std::convert::Infallible;
use std::hash::{BuildHasher, RandomState};
use std::panic::AssertUnwindSafe;
use std::pin::{Pin, pin};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};
use std::task::{Context, Poll};
use std::time::Instant;

use axum::extract::Request;
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, Uri};
use axum::response::Response;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tracing::Instrument;

use super::problem::respond;
use super::service::Service;
use crate::api::Problem;

pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

#[derive(Clone)]
pub struct ObserveLayer(Arc<Service>);

impl ObserveLayer {
    pub fn new(service: Arc<Service>) -> Self {
        Self(service)
    }
}

impl<S> tower::Layer<S> for ObserveLayer {
    type Service = Observe<S>;

    fn layer(&self, inner: S) -> Observe<S> {
        Observe { inner, service: Arc::clone(&self.0) }
    }
}

#[derive(Clone)]
pub struct Observe<S> {
    inner: S,
    service: Arc<Service>,
}

impl<S> tower::Service<Request> for Observe<S>
where
    S: tower::Service<Request, Response = Response, Error = Infallible, Future: Send + 'static>,
{
    type Response = Response;
    type Error = Infallible;
    type Future = BoxFuture<'static, Result<Response, Infallible>>;

    fn poll_ready(&mut self, context: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        self.inner.poll_ready(context)
    }

    fn call(&mut self, request: Request) -> Self::Future {
        let (observation, service) = (Observation::of(&request), Arc::clone(&self.service));
        let reply = self.inner.call(request).map(|Ok(response)| response);
        Box::pin(async move { Ok(observation.until(pin!(reply), &service).await) })
    }
}

/// A request that has begun.
pub struct Observation {
    started: Instant,
    id: HeaderValue,
    method: Method,
    uri: Uri,
}

impl Observation {
    pub fn of(request: &Request) -> Self {
        let (method, uri) = (request.method().clone(), request.uri().clone());
        Self { started: Instant::now(), id: request_id(request), method, uri }
    }

    pub async fn until(
        self,
        reply: Pin<&mut impl Future<Output = Response>>,
        service: &Service,
    ) -> Response {
        let Self { started, id, method, uri } = self;
        let span = tracing::info_span!("request", id = id.to_str().unwrap_or_default());
        let reply = AssertUnwindSafe(reply).catch_unwind().instrument(span).await;
        let mut response = reply.unwrap_or_else(|_| respond(&Problem::internal()));
        let (status, took) = (response.status(), started.elapsed());
        service.metrics.note_reply(uri.path(), status, took);
        // The log quotes and escapes fields that are strings, so the caller's text stays text.
        macro_rules! log {
            ($level:ident) => {
                tracing::$level!(
                    id = id.to_str().unwrap_or_default(),
                    method = clipped(method.as_str()),
                    path = clipped(uri.path()),
                    status = status.as_u16(),
                    ms = took.as_micros() as f64 / 1000.0,
                    "answered"
                )
            };
        }
        match status {
            StatusCode::INTERNAL_SERVER_ERROR => log!(error),
            StatusCode::SERVICE_UNAVAILABLE => log!(warn),
            _ => log!(info),
        }
        response.headers_mut().insert(REQUEST_ID, id);
        response
    }
}

fn clipped(text: &str) -> &str {
    text.char_indices().nth(80).map_or(text, |(end, _)| &text[..end])
}

/// The caller's own id if that is fit to keep, or else a new one.
pub fn request_id(request: &Request) -> HeaderValue {
    request.headers().get(REQUEST_ID).filter(|id| is_plain(id)).cloned().unwrap_or_else(new_id)
}

/// Whether an id from the caller, or from a proxy, is fit to keep.
fn is_plain(id: &HeaderValue) -> bool {
    (1..=128).contains(&id.len())
        && id.as_bytes().iter().all(|b| b.is_ascii_alphanumeric() || b"-_.:=".contains(b))
}

/// Sixteen hex digits that do not repeat within a process, and start at random in each.
fn new_id() -> HeaderValue {
    static NEXT: LazyLock<AtomicU64> =
        LazyLock::new(|| AtomicU64::new(RandomState::new().hash_one(0)));
    let number = NEXT.fetch_add(0x9e37_79b9_7f4a_7c15, Ordering::Relaxed);
    let digits: [u8; 16] =
        std::array::from_fn(|at| b"0123456789abcdef"[(number >> (60 - 4 * at)) as usize & 15]);
    HeaderValue::from_bytes(&digits).expect("hex digits fit a header")
}

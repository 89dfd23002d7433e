//! The one path that every puzzle request takes: receive, parse, run, write.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::header::{CONNECTION, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, Uri};
use axum::response::Response;
use axum::routing::{MethodRouter, post};
use bytes::Bytes;
use tokio::time::Instant;

use super::encoding::Gzip;
use super::memory::{CountedBytes, KIB, MemoryPermit};
use super::problem::respond;
use super::schedule::{Job, SMALL_BODY};
use super::service::Service;
use super::{body, encoding};
use crate::api::{Lent, MediaType, Problem, Route, SpareWorkers};
use crate::config::Font;
use crate::core::base::budget::Budget;

/// A smaller reply goes out in a packet or two whether it is compressed or not.
const WORTH_COMPRESSING: usize = 4 * KIB;

pub fn handler(route: &'static dyn Route) -> MethodRouter<Arc<Service>> {
    post(move |State(service): State<Arc<Service>>, request: Request| async move {
        handle(route, request, &service).await
    })
}

/// What waits for a worker is boxed, so that a request which is answered in place has little to carry.
pub async fn handle(
    route: &'static dyn Route,
    request: Request,
    service: &Arc<Service>,
) -> Response {
    let refuse = |problem: Problem| {
        service.metrics.note_problem(&problem);
        respond(&problem)
    };
    let (Parts { uri, headers, .. }, body) = request.into_parts();
    let received = match encoding::gzip_layers(&headers) {
        Ok(gzip_layers) => body::receive(body, service).await.map(|body| (gzip_layers, body)),
        Err(problem) => Err(problem),
    };
    match received {
        Ok((gzip_layers, body)) => {
            let answer = answer(route, uri, &headers, gzip_layers, body, service).await;
            answer.map_or_else(refuse, |(reply, permit)| reply.into_response(permit, headers))
        }
        // Some of the body is unread, so the connection can serve no further request.
        Err(problem) => {
            let mut response = refuse(problem);
            response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
            response
        }
    }
}

async fn answer(
    route: &'static dyn Route,
    uri: Uri,
    headers: &HeaderMap,
    gzip_layers: usize,
    body: CountedBytes,
    service: &Arc<Service>,
) -> Result<(Reply, MemoryPermit), Problem> {
    let arrival = Instant::now();
    let (gzip, charset) = (encoding::accepted_gzip(headers), encoding::charset(headers));
    let is_small = gzip_layers == 0 && body.bytes.len() <= SMALL_BODY;
    let parse = move |service: &Service| {
        let body =
            (0..gzip_layers).try_fold(body, |body, _| encoding::gunzip(&body.bytes, service))?;
        let (text, permit) = encoding::text(body, charset, service)?;
        Ok::<_, Problem>((text.len(), route.parse(text, uri.query().unwrap_or_default())?, permit))
    };
    let (size, call, body_permit) = if is_small {
        parse(service)?
    } else {
        let shared = Arc::clone(service);
        Box::pin(service.scheduler.decode(move || parse(&shared))).await??
    };
    let job = Job {
        effort: route.about().effort,
        kind: call.kind(),
        body_bytes: size,
        // A reader may make a copy of a text, to take its wrapping off.
        memory: size + (route.about().memory)(size),
        deadline: arrival + call.timeout(service.config.max_timeout_ms)?,
    };
    let font = service.config.font.clone();
    let compute = move |budget: &Budget, spare_workers: Option<&dyn SpareWorkers>| {
        let _body_memory = &body_permit;
        let lent = Lent { spare_workers, random: &random, font: font.as_ref().map(Font::bytes) };
        Ok(Reply::new(call.answer(budget, lent)?, route.media_type(), gzip))
    };
    service.scheduler.run(job, compute).await
}

/// The standard library keys each of its hashers from the system's randomness.
fn random() -> u64 {
    RandomState::new().hash_one(())
}

/// A reply's body, perhaps compressed.
struct Reply {
    bytes: Vec<u8>,
    media_type: MediaType,
    may_vary: bool,
    is_gzipped: bool,
}

impl AsRef<[u8]> for Reply {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Reply {
    fn new(plain: Vec<u8>, media_type: MediaType, gzip: Gzip) -> Self {
        let is_worth_it = plain.len() >= WORTH_COMPRESSING && !media_type.is_compressed();
        let may_vary = is_worth_it || gzip == Gzip::Required;
        let is_gzipped = may_vary && gzip != Gzip::Unwanted;
        let bytes = if is_gzipped { encoding::gzip(&plain) } else { plain };
        Self { bytes, media_type, may_vary, is_gzipped }
    }

    /// It takes over the request's `headers`, for their memory.
    fn into_response(self, permit: MemoryPermit, mut headers: HeaderMap) -> Response {
        // The memory stays counted until the last byte has left.
        let body = Bytes::from_owner(CountedBytes { bytes: self.bytes, permit });
        headers.clear();
        headers.insert(CONTENT_TYPE, HeaderValue::from_static(self.media_type.name()));
        if self.may_vary {
            headers.insert(VARY, HeaderValue::from_static("accept-encoding"));
        }
        if self.is_gzipped {
            headers.insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        }
        let mut response = Response::new(Body::from(body));
        *response.headers_mut() = headers;
        response
    }
}

//! The one path that every puzzle request takes: receive, parse, run, write.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::State;
use axum::http::HeaderValue;
use axum::http::header::{CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::response::Response;
use axum::routing::{MethodRouter, post};
use bytes::Bytes;
use serde::Serialize;
use tokio::time::Instant;
use utoipa::ToSchema;

use super::memory::{Counted, Held, KIB};
use super::openapi::Description;
use super::problem::Problem;
use super::router::Service;
use super::work::{self, Effort, Job};
use super::{body, encoding};
use crate::core::budget::Budget;
use crate::core::error::{Result, within};
use crate::core::request::{Options, Request, Source};

/// A smaller reply goes out in a packet or two whether it is compressed or not.
const WORTH_COMPRESSING: usize = 4 * KIB;

/// A puzzle route: what it computes, what that costs, and how the spec describes it.
pub struct Endpoint<O, R> {
    pub path: &'static str,
    pub summary: &'static str,
    pub description: &'static str,
    /// A request object. The spec shows it with its real reply.
    pub example: &'static str,
    pub effort: Effort,
    /// The most memory that it needs, reply included, for a body of so many bytes.
    pub memory: fn(usize) -> usize,
    pub run: fn(&Source, &O, &Budget) -> Result<R>,
}

/// An [`Endpoint`] of any type.
pub trait Route: Sync {
    fn path(&self) -> &'static str;
    fn handler(&'static self) -> MethodRouter<Arc<Service>>;
    fn describe(&self) -> Description;
}

impl<O, R> Route for Endpoint<O, R>
where
    O: Options + ToSchema + Send + Sync + 'static,
    R: Serialize + ToSchema + 'static,
{
    fn path(&self) -> &'static str {
        self.path
    }

    fn handler(&'static self) -> MethodRouter<Arc<Service>> {
        post(move |State(service), request| async move {
            let answer = self.answer(request, &service).await;
            answer.inspect_err(|problem| service.metrics.note_problem(problem))
        })
    }

    fn describe(&self) -> Description {
        Description::of(self)
    }
}

/// A reply's JSON, perhaps compressed.
pub struct Reply {
    pub body: Counted,
    is_large: bool,
    is_gzipped: bool,
}

impl<O: Options + Send + Sync + 'static, R: Serialize + 'static> Endpoint<O, R> {
    async fn answer(
        &'static self,
        request: axum::extract::Request,
        service: &Arc<Service>,
    ) -> Result<Response, Problem> {
        let (head, body) = request.into_parts();
        let is_gzipped = encoding::is_gzipped(&head.headers).map_err(Problem::closing)?;
        let accepts_gzip = encoding::accepts_gzip(&head.headers);
        let body = body::receive(body, service).await.map_err(Problem::closing)?;
        let arrival = Instant::now();

        let is_small = !is_gzipped && body.bytes.len() <= work::SMALL_BODY;
        let uri = head.uri;
        let parse = move |service: &Service| {
            let body = if is_gzipped { encoding::gunzip(&body.bytes, service)? } else { body };
            let (text, held) = encoding::text(body, service)?;
            Ok((text.len(), Request::<O>::parse(text, uri.query().unwrap_or_default())?, held))
        };
        let (size, request, held) = work::read(service, is_small, parse).await?;

        let longest = service.config.max_timeout_ms;
        within::<i64>("timeout_ms", request.options.timeout_ms(), 0..=longest.into())?;
        let deadline = arrival + request.timeout.min(Duration::from_millis(longest.into()));
        let job = Job { effort: self.effort, size, memory: (self.memory)(size), deadline };
        let compute = move |budget: &Budget| {
            let _body_memory = &held;
            let reply = (self.run)(&request.source(), &request.options, budget)?;
            Ok(Reply::new(&reply, accepts_gzip))
        };
        work::run(service, job, compute).await.map(Reply::into_response)
    }
}

impl Reply {
    fn new(reply: &impl Serialize, may_compress: bool) -> Self {
        let mut bytes = serde_json::to_vec(reply).expect("a reply is plain data");
        bytes.push(b'\n');
        let is_large = bytes.len() >= WORTH_COMPRESSING;
        let is_gzipped = is_large && may_compress;
        let bytes = if is_gzipped { encoding::gzip(&bytes) } else { bytes };
        Self { body: Counted { bytes, held: Held::default() }, is_large, is_gzipped }
    }

    fn into_response(self) -> Response {
        // The memory stays counted until the last byte has left.
        let mut response = Response::new(Body::from(Bytes::from_owner(self.body)));
        let headers = response.headers_mut();
        headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
        if self.is_large {
            headers.insert(VARY, HeaderValue::from_static("accept-encoding"));
        }
        if self.is_gzipped {
            headers.insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        }
        response
    }
}

//! What the binary's own server does with a request.
//!
//! Nearly every request is a POST to a puzzle's route, on a service that allows any origin. The router and the layers
//! would only find its handler and add two constant headers, for a dozen allocations. So such a request goes straight to
//! its handler. All others take the way of [`router`](super::router::router).

use std::convert::Infallible;
use std::future::{Ready, ready};
use std::sync::Arc;
use std::task::{Context, Poll};

use axum::Router;
use axum::extract::Request;
use axum::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, ACCESS_CONTROL_EXPOSE_HEADERS, HOST};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, Method, Version};
use axum::response::Response;
use futures_util::future::Either;
use tower::{Layer, Service as _};
use tower_http::cors::Cors;

use super::handler::handle;
use super::observe::{Observation, Observe};
use super::preflight::PreflightId;
use super::problem::respond;
use super::router::{allows_any_origin, layers, routes};
use super::service::Service;
use crate::api::{self, Code, Problem};

pub struct Front {
    service: Arc<Service>,
    allows_any_origin: bool,
    /// Inside the router the layers would be cloned for every request.
    layered: PreflightId<Cors<Observe<CheckHost>>>,
}

impl Front {
    pub fn new(service: &Arc<Service>) -> Self {
        Self {
            service: Arc::clone(service),
            allows_any_origin: allows_any_origin(&service.config),
            layered: layers(service).layer(CheckHost(routes(service))),
        }
    }

    pub async fn answer(&self, request: Request) -> Result<Response, Infallible> {
        let is_usual = self.allows_any_origin
            && request.method() == Method::POST
            && host_fault(&request).is_none();
        let Some(route) = is_usual.then(|| api::route(request.uri().path())).flatten() else {
            // The layers are always ready, so they are called without being polled.
            return Box::pin(self.layered.clone().call(request)).await;
        };
        let observation = Observation::of(&request);
        let reply = std::pin::pin!(handle(route, request, &self.service));
        let mut response = observation.until(reply, &self.service).await;
        let headers = response.headers_mut();
        headers.insert(ACCESS_CONTROL_ALLOW_ORIGIN, const { HeaderValue::from_static("*") });
        let exposed = const { HeaderValue::from_static("retry-after,x-request-id") };
        headers.insert(ACCESS_CONTROL_EXPOSE_HEADERS, exposed);
        Ok(response)
    }
}

#[derive(Clone)]
struct CheckHost(Router);

/// RFC 9112 asks a server to refuse a request without exactly one `Host`. One that is made in-process needs none.
fn host_fault(request: &Request) -> Option<&'static str> {
    let mut hosts = request.headers().get_all(HOST).iter();
    match (hosts.next(), hosts.next()) {
        (None, _) if request.version() == Version::HTTP_10 => None,
        (None, _) => Some("the request has no Host header"),
        (Some(_), Some(_)) => Some("the request has more than one Host header"),
        (Some(host), None) if host.is_empty() || is_authority(host.as_bytes()) => None,
        (Some(_), None) => Some("the Host header is no host name or address"),
    }
}

/// To parse one takes a copy, so a plain name with or without a port is told first.
fn is_authority(host: &[u8]) -> bool {
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-');
    host.splitn(2, |&byte| byte == b':').flatten().all(is_plain)
        || Authority::try_from(host).is_ok()
}

impl tower::Service<Request> for CheckHost {
    type Response = Response;
    type Error = Infallible;
    type Future =
        Either<<Router as tower::Service<Request>>::Future, Ready<Result<Response, Infallible>>>;

    fn poll_ready(&mut self, context: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        tower::Service::<Request>::poll_ready(&mut self.0, context)
    }

    fn call(&mut self, request: Request) -> Self::Future {
        match host_fault(&request) {
            None => Either::Left(self.0.call(request)),
            Some(detail) => Either::Right(ready(Ok(respond(
                &Problem::new(Code::BadRequest, detail).with_cause("bad-host"),
            )))),
        }
    }
}

//! Refusing a request without exactly one `Host`, as RFC 9112 asks of a server.
//!
//! Only the binary's own server does this. A request that is made in-process has no need of the header.

use std::convert::Infallible;
use std::future::{Ready, ready};
use std::task::{Context, Poll};

use axum::Router;
use axum::extract::Request;
use axum::http::Version;
use axum::http::header::HOST;
use axum::http::uri::Authority;
use axum::response::Response;
use futures_util::future::Either;
use tower::Service;

use super::problem::respond;
use crate::api::{Code, Problem};

#[derive(Clone)]
pub struct CheckHost(pub Router);

fn fault(request: &Request) -> Option<&'static str> {
    let mut hosts = request.headers().get_all(HOST).iter();
    match (hosts.next(), hosts.next()) {
        (None, _) if request.version() == Version::HTTP_10 => None,
        (None, _) => Some("the request has no Host header"),
        (Some(_), Some(_)) => Some("the request has more than one Host header"),
        (Some(host), None) if host.is_empty() || Authority::try_from(host.as_bytes()).is_ok() => {
            None
        }
        (Some(_), None) => Some("the Host header is no host name or address"),
    }
}

impl Service<Request> for CheckHost {
    type Response = Response;
    type Error = Infallible;
    type Future = Either<<Router as Service<Request>>::Future, Ready<Result<Response, Infallible>>>;

    fn poll_ready(&mut self, context: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        Service::<Request>::poll_ready(&mut self.0, context)
    }

    fn call(&mut self, request: Request) -> Self::Future {
        match fault(&request) {
            None => Either::Left(self.0.call(request)),
            Some(detail) => Either::Right(ready(Ok(respond(
                &Problem::new(Code::BadRequest, detail).with_cause("bad-host"),
            )))),
        }
    }
}

//! A request id for the replies that the CORS layer makes by itself, which no inner layer sees.

use std::task::{Context, Poll};

use axum::extract::Request;
use axum::http::Method;
use axum::response::Response;
use futures_util::TryFutureExt;
use futures_util::future::{BoxFuture, Either};

use super::observe::{REQUEST_ID, request_id};

#[derive(Clone)]
pub struct PreflightIdLayer;

impl<S> tower::Layer<S> for PreflightIdLayer {
    type Service = PreflightId<S>;

    fn layer(&self, inner: S) -> PreflightId<S> {
        PreflightId(inner)
    }
}

#[derive(Clone)]
pub struct PreflightId<S>(S);

impl<S> tower::Service<Request> for PreflightId<S>
where
    S: tower::Service<Request, Response = Response, Future: Send + 'static>,
{
    type Response = Response;
    type Error = S::Error;
    type Future = Either<S::Future, BoxFuture<'static, Result<Response, S::Error>>>;

    fn poll_ready(&mut self, context: &mut Context<'_>) -> Poll<Result<(), S::Error>> {
        self.0.poll_ready(context)
    }

    fn call(&mut self, request: Request) -> Self::Future {
        if request.method() != Method::OPTIONS {
            return Either::Left(self.0.call(request));
        }
        let id = request_id(&request);
        Either::Right(Box::pin(self.0.call(request).map_ok(|mut response| {
            response.headers_mut().entry(REQUEST_ID).or_insert(id);
            response
        })))
    }
}

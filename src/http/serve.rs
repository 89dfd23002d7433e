//! Accepting connections, and ending them in good order.

use std::cell::RefCell;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;
use tower::{Layer, Service as _};
use tower_http::cors::Cors;

use super::host::CheckHost;
use super::memory::KIB;
use super::observe::Observe;
use super::preflight::PreflightId;
use super::router::{layers, routes};
use super::service::Service;
use super::stream::Stream;
use crate::config::Config;

/// Serves until `stop` resolves. Then ends the searches, and waits up to `grace` for their replies.
pub async fn serve(
    listener: TcpListener,
    config: &Config,
    max_connections: u32,
    grace: Duration,
    dropped_log_lines: impl Fn() -> u64 + Send + Sync + 'static,
    stop: impl Future,
) {
    let service = super::router::service(config);
    service.metrics.watch_log(dropped_log_lines);
    // Inside the router the layers would be cloned for every request.
    let app = layers(&service).layer(CheckHost(routes(&service)));
    let (slots, connections) =
        (Arc::new(Semaphore::new(max_connections as usize)), TaskTracker::new());
    let accept = async {
        while let Ok(slot) = Arc::clone(&slots).acquire_owned().await {
            match listener.accept().await {
                Ok((socket, _)) => {
                    let connection = serve_connection(socket, app.clone(), Arc::clone(&service));
                    connections.spawn(async move {
                        connection.await;
                        drop(slot);
                    });
                }
                // Most likely the process is out of file descriptors until some connection ends.
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(Duration::from_millis(100)).await;
                }
            }
        }
    };
    tokio::select! {
        () = accept => {}
        _ = stop => {}
    }
    drop(listener);
    tracing::info!("shutting down");
    service.scheduler.shutdown.cancel();
    connections.close();
    if timeout(grace, connections.wait()).await.is_err() {
        tracing::warn!(
            connections = connections.len(),
            "some connections outlived the shutdown timeout"
        );
    }
}

async fn serve_connection(
    socket: TcpStream,
    app: PreflightId<Cors<Observe<CheckHost>>>,
    service: Arc<Service>,
) {
    // A token of its own, since each poll of a shared one would take the same lock.
    let shutdown = service.scheduler.shutdown.child_token();
    let mut stream = Stream::new(socket, service.stall_timeout());
    // The layers are always ready, so they are called without being polled.
    let app = RefCell::new(app);
    let app =
        service_fn(move |request: Request<Incoming>| app.borrow_mut().call(request.map(Body::new)));
    let ended = {
        let mut connection = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(service.stall_timeout())
                .max_buf_size(64 * KIB)
                .serve_connection(TokioIo::new(&mut stream), app)
        );
        tokio::select! {
            biased;
            ended = &mut connection => ended,
            () = shutdown.cancelled() => {
                connection.as_mut().graceful_shutdown();
                connection.await
            }
        }
    };
    match ended {
        Ok(()) => stream.linger().await,
        Err(error) => tracing::debug!(%error, "a connection ended badly"),
    }
}

//! Accepting connections, and ending them in good order.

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

use super::front::Front;
use super::memory::KIB;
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
    let front = Arc::new(Front::new(&service));
    let (slots, connections) =
        (Arc::new(Semaphore::new(max_connections as usize)), TaskTracker::new());
    let accept = async {
        while let Ok(slot) = Arc::clone(&slots).acquire_owned().await {
            match listener.accept().await {
                Ok((socket, _)) => {
                    let connection =
                        serve_connection(socket, Arc::clone(&front), Arc::clone(&service));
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

async fn serve_connection(socket: TcpStream, front: Arc<Front>, service: Arc<Service>) {
    // A token of its own, since each poll of a shared one would take the same lock.
    let shutdown = service.scheduler.shutdown.child_token();
    let mut stream = Stream::new(socket, service.stall_timeout());
    let app = service_fn(|request: Request<Incoming>| front.answer(request.map(Body::new)));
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

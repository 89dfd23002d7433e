//! Receiving a request's body, within the limits on its size, its pace and the service's memory.

use axum::body::{Body, HttpBody};
use futures_util::FutureExt;
use http_body_util::BodyExt;
use tokio::time::timeout_at;

use super::memory::{CountedBytes, MIB};
use super::service::Service;
use super::transfer_timer::TransferTimer;
use crate::api::{Code, Problem};

pub async fn receive(mut body: Body, service: &Service) -> Result<CountedBytes, Problem> {
    // Memory is counted as bytes arrive, so a caller cannot hold any by only announcing them.
    let announced = usize::try_from(body.size_hint().lower()).unwrap_or(usize::MAX);
    check_size(announced, service)?;
    let mut received = CountedBytes::default();
    let mut timer = TransferTimer::new(service.stall_timeout());
    while !body.is_end_stream() {
        let frame = match body.frame().now_or_never() {
            Some(frame) => frame,
            None => Box::pin(timeout_at(timer.wait(), body.frame()))
                .await
                .map_err(|_| too_slow(service))?,
        };
        let Some(frame) = frame else { break };
        let frame = frame.map_err(|_| {
            Problem::new(Code::InvalidGrid, "the body broke off before its end")
                .with_cause("broken-body")
        })?;
        let bytes = frame.data_ref().map_or(&[][..], |bytes| bytes);
        timer.advance(bytes.len());
        if received.bytes.len() >= MIB {
            received.bytes.reserve_exact(announced.saturating_sub(received.bytes.len()));
        }
        append(&mut received, bytes, service)?;
    }
    Ok(received)
}

/// Adds to a body, as it arrives or as it is decompressed.
pub fn append(body: &mut CountedBytes, bytes: &[u8], service: &Service) -> Result<(), Problem> {
    let size = body.bytes.len() + bytes.len();
    check_size(size, service)?;
    service.memory.bodies.resize(&mut body.permit, size)?;
    body.bytes.extend_from_slice(bytes);
    Ok(())
}

fn check_size(bytes: usize, service: &Service) -> Result<(), Problem> {
    let limit = service.config.max_body_mib;
    if bytes <= limit as usize * MIB { Ok(()) } else { Err(Problem::too_large(limit)) }
}

fn too_slow(service: &Service) -> Problem {
    let limit = service.stall_timeout().as_secs_f64();
    let detail = format!(
        "the body came too slowly: it may not stall for {limit} s, nor trickle below 1 KiB/s"
    );
    Problem::new(Code::RequestTimeout, detail)
}

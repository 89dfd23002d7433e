//! `/health`, and the client that an image without curl checks it with.

use std::io::{self, Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, TcpStream, ToSocketAddrs};
use std::time::Duration;

use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use serde::Serialize;
use utoipa::ToSchema;

const TIMEOUT: Duration = Duration::from_secs(2);

/// A sign of life.
#[derive(Serialize, ToSchema)]
pub struct Health {
    /// Always `ok`.
    status: &'static str,
    /// The release that is running.
    version: &'static str,
}

pub const HEALTHY: Health = Health { status: "ok", version: env!("CARGO_PKG_VERSION") };

pub async fn health() -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/json")], format!("{}\n", serde_json::json!(HEALTHY)))
}

/// Asks the service that listens on `host` and `port` whether it is healthy.
pub fn healthcheck(host: &str, port: u16) -> Result<(), String> {
    match status_line(host, port) {
        Ok(line) if line.ends_with(b" 200") => Ok(()),
        Ok(line) => {
            Err(format!("{host}:{port} is not healthy: it answers {}", line.escape_ascii()))
        }
        Err(why) => Err(format!("{host}:{port} is not healthy: {why}")),
    }
}

fn status_line(host: &str, port: u16) -> io::Result<[u8; 12]> {
    let mut address = (host, port).to_socket_addrs()?.next().ok_or(io::ErrorKind::NotFound)?;
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    let mut socket = TcpStream::connect_timeout(&address, TIMEOUT)?;
    socket.set_read_timeout(Some(TIMEOUT))?;
    socket.write_all(b"GET /health HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
    let mut line = [0; "HTTP/1.1 200".len()];
    socket.read_exact(&mut line)?;
    Ok(line)
}

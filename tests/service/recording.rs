//! Keeps requests and their replies, for `js/test/replay.test.js` to put to the npm package.
//!
//! `LOSHU_RECORDING` names the file. Each exchange in it is a line of JSON, and then the two bodies.

use std::fs::File;
use std::io::Write;
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use axum::http::request::Parts;
use loshu::api::Effort;
use serde_json::json;

use crate::client::Reply;

/// It is added to, because a runner may give each test a process of its own.
pub static FILE: LazyLock<Option<Mutex<File>>> = LazyLock::new(|| {
    let path = std::env::var_os("LOSHU_RECORDING")?;
    Some(Mutex::new(File::options().create(true).append(true).open(path).unwrap()))
});

/// Leaves out what only HTTP has, and a reply that the clock may have cut short.
pub fn record(file: &Mutex<File>, head: &Parts, body: &[u8], reply: &Reply, taken: Duration) {
    let Some(route) = loshu::api::route(head.uri.path()) else { return };
    let media_type = head.headers.get("content-type").map(|it| it.as_bytes().to_ascii_lowercase());
    let is_encoded = head.headers.contains_key("content-encoding")
        || reply.headers.contains_key("content-encoding")
        || media_type.is_some_and(|it| memchr::memmem::find(&it, b"charset").is_some());
    let text = encoding_rs::UTF_8.decode(body).0.into_owned();
    let timeout = (route.parse(text, head.uri.query().unwrap_or_default()))
        .and_then(|call| call.timeout(u32::MAX))
        .ok()
        .filter(|_| route.about().effort == Effort::Searching);
    if head.method != "POST" || is_encoded || timeout.is_some_and(|timeout| taken >= timeout) {
        return;
    }
    let line = json!({
        "test": std::thread::current().name(),
        "address": head.uri.to_string(),
        "timeoutMs": timeout.map(|timeout| timeout.as_millis()),
        "status": reply.status,
        "type": reply.header("content-type"),
        "lengths": [body.len(), reply.bytes.len()],
    });
    let exchange = [format!("{line}\n").as_bytes(), body, &reply.bytes].concat();
    file.lock().unwrap().write_all(&exchange).unwrap();
}

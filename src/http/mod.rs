//! The transport: the only code that knows HTTP, axum or tokio. It knows no puzzle.

mod body;
mod encoding;
mod front;
mod handler;
mod health;
mod memory;
mod metrics;
mod observe;
mod openapi;
mod pages;
mod preflight;
mod problem;
mod router;
mod schedule;
mod serve;
mod service;
mod stream;
mod transfer_timer;

pub use health::healthcheck;
pub use openapi::openapi_yaml;
pub use router::router;
pub use serve::serve;

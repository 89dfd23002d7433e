//! The only code that knows HTTP, axum or tokio.

mod body;
mod encoding;
mod endpoint;
mod equation;
mod gate;
mod health;
mod magic;
mod memory;
mod metrics;
mod observe;
mod openapi;
mod pace;
mod problem;
mod router;
mod serve;
mod stream;
mod sudoku;
mod web;
mod work;

pub use health::healthcheck;
pub use router::router;
pub use serve::serve;

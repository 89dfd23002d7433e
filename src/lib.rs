//! Exact, explained verdicts on sudokus, equation grids and magic squares, over HTTP.
//!
//! Most people run the `loshu` binary. To serve the same routes from an axum application of your
//! own, mount `router`:
//!
//! ```
//! let mut config = loshu::Config::default();
//! config.workers = 1;
//! let app: axum::Router = axum::Router::new().nest_service("/puzzles", loshu::router(&config));
//! ```
//!
//! Those two belong to the feature `server`, which is on by default. With no server at all, [`call`]
//! answers one request.

#[cfg(feature = "server")]
mod config;
#[cfg(feature = "server")]
mod http;
#[cfg(feature = "server")]
mod web;

pub use self::core::base::budget::Deadline;
pub use api::{Host, Reply, call};
#[cfg(feature = "server")]
pub use config::{Config, Font};
#[cfg(feature = "server")]
pub use http::router;

// The rest is public only for the binary, the benchmarks, the tests and the fuzzers. It may change
// in any release.
#[doc(hidden)]
pub mod api;
#[doc(hidden)]
pub mod core;
#[doc(hidden)]
pub mod draw;
#[doc(hidden)]
pub mod read;
#[doc(hidden)]
pub mod words;
#[cfg(feature = "server")]
#[doc(hidden)]
pub use http::{healthcheck, openapi_yaml, serve};

//! The wire: one [`Endpoint`](endpoint::Endpoint) for each route, with its options and its reply.
//!
//! This layer turns a request's text into checked puzzles, and their results into JSON or a
//! file. It words every error. It has no sockets, threads, clock or randomness beyond those that it is lent.

mod batch;
mod call;
mod context;
mod draw;
mod endpoint;
mod entry;
mod equation;
mod error;
mod grid_job;
mod magic;
mod options;
mod payload;
mod plain_schema;
mod play;
mod problem;
mod reply_limit;
mod request;
mod routes;
mod schemas;
mod spec;
mod sudoku;
mod wording;

pub use call::{Host, MAX_BODY_MIB, Reply, admit, call};
pub use context::{Lent, SpareWorkers};
pub use endpoint::{About, Call, Effort, Endpoint, Route, Run};
pub use error::Quote;
pub use payload::MediaType;
pub use plain_schema::simplified;
pub use problem::{Code, PROBLEM_MEDIA_TYPE, Problem};
pub use routes::{MAX_GROWTH_BYTES, no_such_route, route, routes, wrong_method};
pub use schemas::{Schemas, register};
pub use spec::Description;

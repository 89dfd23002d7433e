//! The wire: one [`Endpoint`](endpoint::Endpoint) for each route, with its options and its reply.
//!
//! This layer turns a request's text into checked puzzles, and their results into JSON. It words
//! every error. It knows nothing of sockets or threads beyond the helpers that it is lent.

mod batch;
mod context;
mod endpoint;
mod equation;
mod error;
mod generating;
mod grid_job;
mod magic;
mod options;
mod plain_schema;
mod playing;
mod problem;
mod prose;
mod reply_limit;
mod request;
mod routes;
mod spec;
mod sudoku;
mod wording;

pub use context::SpareWorkers;
pub use endpoint::{About, Call, Effort, Endpoint, Route, Run};
pub use error::Quote;
pub use plain_schema::simplified;
pub use problem::{Code, Problem};
pub use routes::{MAX_GROWTH_BYTES, ROUTES, route};
pub use spec::{Description, Schemas, register};
